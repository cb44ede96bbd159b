"""The example plug-in, built and installed into a folder of its own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import sync_playwright

from tests.support.browser import Device, launch, play
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "plugin"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which Python finds the plug-in."""
    folder = tmp_path_factory.mktemp("plugin")
    (wheel,) = WheelBuilder(str(EXAMPLE)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return {"PYTHONPATH": str(folder / "site"), "PYTHONUTF8": "1"}


@pytest.fixture
def python(installed):
    """Runs a Python that has the plug-in, and returns what it printed."""

    def run(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, env=os.environ | installed, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_it_is_found_through_its_entry_point_and_keeps_the_contract(python):
    script = "import truhla.testing; truhla.testing.check_game('pig', games=2); print(*truhla.catalog())"
    assert python("-c", script).split()[-2:] == ["arch", "pig"]


def test_a_one_wipes_out_the_stake_and_banking_the_target_wins(python):
    steps = ["0 roll", "* 6", "0 roll", "* 1", "1 roll", "* 4", "1 roll", "* 3", "1 bank"]
    record = {"game": "pig", "options": {"target": 7}, "steps": steps}
    printed = python("-c", f"import json, truhla; print(json.dumps(truhla.replay({record}).result))")
    assert json.loads(printed) == [[1], [0, 7], "target"]


def test_bots_play_it_to_the_end(python):
    script = """
import truhla
from truhla.bots.playout import play
print(play(truhla.load("pig", target=10), ["easy", "random"], seed=1).result.reason)
"""
    assert python("-c", script).strip() == "target"


def test_it_brings_its_rulebook(python):
    assert "Throw the die as often as you dare" in python("-m", "truhla", "rules", "pig")


def test_it_is_played_to_the_end_in_the_page_by_taps(installed, tmp_path):
    with (
        Server(tmp_path, env=installed) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        phone = Device(browser, server).open_table("pig", ["here", "here"], options={"target": 2})
        play(phone, choose=lambda moves: moves[-1])
        assert "The target is reached." in phone.page.locator(".result").inner_text()
        assert phone.errors == []


def test_the_guide_quotes_the_example_as_it_is():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    source = (EXAMPLE / "truhla_pig" / "rules.py").read_text("utf-8") + (
        EXAMPLE / "pyproject.toml"
    ).read_text()
    quotes = re.findall(r"^```(?:py|toml)\n(.*?)^```", guide, re.MULTILINE | re.DOTALL)
    assert quotes
    assert [quote for quote in quotes if quote not in source] == []
