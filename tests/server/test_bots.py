import os
import shutil
import signal
import time
from pathlib import Path

import psutil
import pytest

from tests.support.server import Server, eventually


@pytest.fixture
def unruly(tmp_path):
    """A server with a plug-in whose bots crash (easy), cheat (medium), hang (hard) or behave (expert)."""
    shutil.copytree(Path(__file__).parent / "unruly", tmp_path / "site" / "unruly")
    info = tmp_path / "site" / "unruly-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: unruly\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[truhla.games]\nunruly = unruly.rules:Unruly\n")
    with Server(tmp_path, env={"PYTHONPATH": str(tmp_path / "site")}) as server:
        yield server


def warm_up(server):
    table = server.table("unruly", ["human"])
    eventually(lambda: table.request("POST", "/hint", who=0).is_success)


def written(path):
    return eventually(lambda: path.exists() and path.read_text().split())


def test_a_bot_that_crashes_or_cheats_is_replaced_and_logged_without_its_cards(unruly):
    warm_up(unruly)
    for level in ("easy", "medium"):
        unruly.table("unruly", [f"bot:{level}"]).until(lambda shot: shot["result"])
    assert (
        "easy bot of unruly was replaced for one move: think raised KeyError at unruly/bots.py" in unruly.log
    )
    assert (
        "medium bot of unruly was replaced for one move: think chose an action that is not legal"
        in unruly.log
    )
    assert "secret" not in unruly.log


def test_a_bot_that_hangs_is_stopped_and_holds_up_no_other_table(unruly):
    stuck = unruly.table("unruly", ["bot:hard"])
    worker = int(written(unruly.folder / "thinking")[0])
    version = stuck.look()["version"]
    unruly.table("unruly", ["bot:expert"]).until(lambda shot: shot["result"])
    stuck.until(lambda shot: shot["version"] > version)
    assert "think took over 8 s" in unruly.log
    eventually(lambda: not psutil.pid_exists(worker))


def test_a_dead_worker_is_replaced(unruly):
    table = unruly.table("unruly", ["bot:hard"])
    written(unruly.folder / "thinking")
    table.set(paused=True)
    server = psutil.Process(unruly.process.pid)
    dead = server.children()
    for child in dead:
        child.kill()
    unruly.table("unruly", ["bot:expert"]).until(lambda shot: shot["result"])
    deciders = set(map(int, written(unruly.folder / "decisions")))
    assert deciders <= {child.pid for child in server.children()} - {child.pid for child in dead}


def test_nobody_waits_for_a_compiler_and_it_is_no_overrun(unruly):
    (unruly.folder / "compiling").touch()
    (unruly.folder / "thinking").touch()
    for level in ("hard", "expert"):
        unruly.table("unruly", [f"bot:{level}"]).until(lambda shot: shot["version"] > 5)
    table = unruly.table("unruly", ["human"])
    by_expert, *_, by_hard = table.look(0)["actions"]
    assert table.request("POST", "/hint", who=0).json()["action"] == by_hard
    assert not (unruly.folder / "decisions").exists()
    (unruly.folder / "compiling").unlink()
    eventually(lambda: table.request("POST", "/hint", who=0).json()["action"] == by_expert)
    assert written(unruly.folder / "decisions")
    assert not unruly.log


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_stopping_the_server_leaves_no_process_behind(unruly, stop):
    table = unruly.table("unruly", ["bot:hard"])
    written(unruly.folder / "thinking")
    workers = psutil.Process(unruly.process.pid).children()
    with table.socket():
        os.kill(unruly.process.pid, stop)
        assert unruly.process.wait(20) == (-stop if stop == signal.SIGKILL else 0)

    def ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert workers
    eventually(lambda: all(map(ended, workers)))
    assert not unruly.log


def test_a_bot_keeps_its_pace(tmp_path):
    with Server(tmp_path, pace=0.2) as server:
        table = server.table("draughts", ["human", "bot:random"])
        began = time.monotonic()
        table.act(0, "32-28")
        table.until(lambda shot: shot["actors"] == [0])
        assert time.monotonic() - began >= 0.2


def test_in_cheat_a_person_answers_before_the_bots(server):
    table = server.table("cheat", ["bot:random", "bot:random", "human"], settings={"countdown": "none"})
    table.until(lambda shot: 2 in shot["actors"])
    since = table.act(2, "pass")["version"]
    table.until(lambda shot: shot["version"] > since)
    answers = [event["seat"] for event in table.look(since=0)["events"] if event["type"] in ("pass", "call")]
    assert answers[:2] == [2, 1]


@pytest.mark.parametrize(("game", "options"), [("cheat", {"plays": 12}), ("kent", {"target": 1})])
def test_bots_that_act_at_once_finish_their_game(server, game, options):
    table = server.table(game, ["bot:medium"] * 4, options=options, settings={"countdown": "none"})
    table.until(lambda shot: shot["result"], seconds=120)
    assert f"of {game}" not in server.log
