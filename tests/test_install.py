"""The wheel, in an environment that has only what the project declares. Nothing is downloaded."""

import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch
from tests.support.server import Server, eventually

ROOT = Path(__file__).parents[1]


def needed_by(package, extras=()):
    """Every distribution that installing this one would bring."""
    for requirement in map(Requirement, package.requires or ()):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            found = distribution(requirement.name)
            yield found
            yield from needed_by(found, requirement.extras)


def installed(source, folder):
    """Build `source`, install it in a new environment, and return its `truhla` command."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    building = ["wheel", "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    subprocess.run([*pip, *building, "--wheel-dir", folder, source], check=True)
    (wheel,) = folder.glob("*.whl")
    home = folder / "environment"
    venv.create(home, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    (info,) = (each for each in zipfile.Path(wheel).iterdir() if each.name.endswith(".dist-info"))
    for package in needed_by(PathDistribution(info)):
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(package.locate_file(name))
    into = ["--python", home / "bin" / "python", "install", "--no-index", "--no-compile"]
    subprocess.run([*pip, *into, wheel], check=True)
    return home / "bin" / "truhla"


@pytest.mark.parametrize(
    "source",
    [str(ROOT), pytest.param(f"git+{ROOT.as_uri()}", marks=pytest.mark.full)],
    ids=["checkout", "git URL"],
)
def test_an_installed_truhla_plays_a_move_through_its_page(tmp_path, source):
    command = installed(source, tmp_path)
    with (
        Server(tmp_path, command=[command], env={"PYTHONPATH": ""}) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        phone = Device(browser, server).open_table("horses", ["here", "bot:random"])
        phone.tap("roll")
        record = f"/api/tables/{phone.table}/record"
        assert eventually(lambda: server.http.get(record).json()["steps"])[0] == "0 roll"
        assert server.request("POST", "/api/frames", {"record": server.http.get(record).json()}).is_success
        assert server.http.get("/api/games/horses/rulebook").is_success
        assert (phone.errors, server.log) == ([], "")
