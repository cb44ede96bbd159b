"""What Windows and Intel Macs need, as far as it can be tested without them."""

import asyncio
import socket
import sys
import tomllib
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import pytest
from packaging.requirements import Requirement

from tools import environment
from truhla.cli.app import main
from truhla.server.run import keep_accepting


def test_a_failed_accept_is_tried_again_while_the_listener_is_open():
    gone = OSError(22, "The specified network name is no longer available")
    with socket.socket() as listener:
        assert asyncio.run(keep_accepting(AsyncMock(side_effect=[gone, gone, "Eva"]), listener)) == "Eva"
    with pytest.raises(OSError, match="no longer available"):
        asyncio.run(keep_accepting(AsyncMock(side_effect=[gone, "Eva"]), listener))


def test_a_command_turns_on_the_escape_codes_of_a_windows_console(monkeypatch):
    monkeypatch.setitem(sys.modules, "colorama", colorama := Mock())
    monkeypatch.setattr("truhla.cli.app.run", lambda _: colorama.just_fix_windows_console.call_count)
    monkeypatch.setattr("truhla.terminal.output.sys", Mock(platform="win32"))
    with pytest.raises(SystemExit, match="1"):
        main()


@pytest.mark.parametrize(("machine", "newest"), [("x86_64", "0.62.1"), ("arm64", "0.68.1")])
def test_a_mac_gets_a_numba_that_has_a_wheel_for_it(machine, newest):
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
    mac, versions = {"sys_platform": "darwin", "platform_machine": machine}, ["0.62.1", "0.63.0", "0.68.1"]
    for each in map(Requirement, project["dependencies"]):
        if each.name == "numba" and (not each.marker or each.marker.evaluate(mac)):
            versions = list(each.specifier.filter(versions))
    assert versions[-1] == newest


def test_play_prefers_wheels(monkeypatch):
    monkeypatch.setattr(environment, "run", run := Mock())
    environment.pip(".")
    assert "--prefer-binary" in run.call_args.args
