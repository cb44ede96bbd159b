"""What release 0.1 stored, and every later release must open. Add to tests/fixtures; never replace it."""

import json
import shutil
from pathlib import Path

import pytest

import truhla
from tests.support.server import Server, Table
from truhla.core.fairness import verify
from truhla.records import states

FIXTURES = Path(__file__).parents[1] / "fixtures" / "0.1"
RECORDS = sorted((FIXTURES / "records").glob("*.json"))


def test_there_is_a_record_of_each_of_the_twelve_games():
    assert len(RECORDS) == 12
    assert {path.stem for path in RECORDS} <= set(truhla.catalog())


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_an_old_record_replays_to_its_result_and_verifies(path):
    record = json.loads(path.read_bytes())
    result = truhla.replay(record).result
    assert [list(result.winners), list(result.scores)] == [
        record["result"][key] for key in ("winners", "scores")
    ]
    assert verify(record["dice"], states(record)).verified


def test_an_old_database_opens_and_its_games_go_on(tmp_path, random):
    shutil.copy(FIXTURES / "tables.db", tmp_path)
    with Server(tmp_path) as server:
        for kept in json.loads((FIXTURES / "tables.json").read_bytes()):
            table = Table(server, kept["id"], kept["host"], dict(enumerate(kept["tokens"])))
            shot = table.look(0)
            assert {key: shot[key] for key in kept["snapshot"]} == kept["snapshot"]
            if shot["status"] == "paused":
                table.set(paused=False, countdown="none")
                assert table.step(random)["version"] > shot["version"] + 1
        assert not server.log
