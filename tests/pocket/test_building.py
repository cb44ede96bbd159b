"""`truhla pocket`, with a stand-in for npm."""

import io
import os
import sys
import tarfile

import pytest

from tests.support.pocket import RUNTIME
from tests.support.terminal import refused, truhla_command
from truhla.core.errors import TruhlaError
from truhla.pocket.building import runtime


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """Puts a program in npm's place, and gives the cache a folder of its own."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def write(program):
        (tmp_path / "npm").write_text(f"#!{sys.executable}\n{program}")
        (tmp_path / "npm").chmod(0o755)

    return write


def package():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name in runtime.FILES:
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(name)
            archive.addfile(member, io.BytesIO(name.encode()))
    return packed.getvalue()


def test_it_writes_the_site_and_replaces_an_earlier_one_whole(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/gone.js").touch()
    (tmp_path / ".truhla-pocket").write_text("old/gone.js\n")
    assert truhla_command("pocket", tmp_path, "--runtime", RUNTIME).out.startswith("Wrote ")
    assert {"index.html", "service.js", "runtime"} <= {each.name for each in tmp_path.iterdir()}
    assert not (tmp_path / "old").exists()


def test_a_folder_that_holds_other_things_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    assert "holds other things, such as index.html" in refused("pocket", tmp_path, "--runtime", RUNTIME)
    assert "is a file" in refused("pocket", tmp_path / "index.html")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["Mine"]


def test_a_runtime_that_is_not_pyodide_is_named(tmp_path):
    assert "has no pyodide.mjs" in refused("pocket", tmp_path / "site", "--runtime", tmp_path)


def test_npms_cause_is_passed_on(npm, tmp_path):
    npm("raise SystemExit('npm error code ENOTFOUND')")
    assert "code ENOTFOUND" in refused("pocket", tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_the_package_is_checked_and_kept_for_next_time(npm, monkeypatch):
    npm(f"open('pyodide.tgz', 'wb').write({package()!r})")
    with pytest.raises(TruhlaError, match="checksum differs"):
        runtime.from_registry()
    monkeypatch.setattr(runtime, "INTEGRITY", runtime.integrity_of(package(), "sha512"))
    fetched = runtime.from_registry()
    npm("raise SystemExit(1)")
    assert runtime.from_registry() == fetched
    assert fetched["pyodide.js"] == b"pyodide.mjs"


def test_the_tests_run_the_pinned_pyodide():
    assert runtime.INTEGRITY in (RUNTIME.parents[1] / "package-lock.json").read_text()
