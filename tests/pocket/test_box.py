"""The pocket's Python, with no browser around it."""

import asyncio
import json
from functools import wraps

import pytest

from tests.support.pocket import Pocket


def run(test):
    return wraps(test)(lambda *given, **named: asyncio.run(test(*given, **named)))


async def duel(pocket):
    table = (
        "tables/" + (await pocket.ask("POST", "tables", {"game": "draughts", "rules": "international"}))["id"]
    )
    seats = [await pocket.ask("POST", f"{table}/seats/{seat}", {"name": "AB"[seat]}) for seat in (0, 1)]
    return table, [seat["token"] for seat in seats]


async def steps(pocket, table):
    return (await pocket.ask("GET", f"{table}/record"))["steps"]


def archive_of(pocket):
    logs = {name: list(map(json.loads, log)) for name, log in pocket.logs.logs.items()}
    return json.dumps({"truhla_pocket": 1, "logs": logs, "kept": {}}).encode()


@run
async def test_of_two_tabs_that_move_at_once_one_counts():
    one = Pocket()
    (table, tokens), other = await duel(one), Pocket(one.logs)
    await other.ask("GET", table)
    moves = {one: "32-28", other: "31-26"}
    answers = await asyncio.gather(
        *(tab.ask("POST", f"{table}/actions", {"action": move}, tokens[0]) for tab, move in moves.items())
    )
    assert ["error" in answer for answer in answers] == [False, True]
    assert await steps(Pocket(one.logs), table) == await steps(other, table) == ["0 32-28"]


@run
async def test_a_move_that_cannot_be_stored_does_not_count_and_can_be_made_later():
    pocket = Pocket()
    table, tokens = await duel(pocket)
    pocket.logs.fault = OSError("QuotaExceededError")
    assert "error" in await pocket.ask("POST", f"{table}/actions", {"action": "32-28"}, tokens[0])
    pocket.logs.fault = None
    assert await steps(pocket, table) == []
    await pocket.ask("POST", f"{table}/actions", {"action": "31-26"}, tokens[0])
    assert await steps(Pocket(pocket.logs), table) == ["0 31-26"]


@run
async def test_a_game_that_went_on_differently_on_two_devices_is_kept_both_ways():
    one, other = Pocket(), Pocket()
    table, tokens = await duel(one)
    assert [(await other.ask("POST", "archive", archive_of(one)))["games"] for _ in range(2)] == [1, 0]
    for device, move in ((one, "32-28"), (other, "31-26")):
        await device.ask("POST", f"{table}/actions", {"action": move}, tokens[0])
    await other.ask("POST", "archive", archive_of(one))
    assert [await steps(other, f"tables/{name}") for name in other.logs.logs] == [["0 31-26"], ["0 32-28"]]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b'{"truhla_pocket": 2}', "archive_too_new"),
        (b'{"truhla_pocket": 1, "logs": {"a": [', "not_an_archive"),
        (b'{"truhla_pocket": 1, "logs": {"a": 1}, "kept": {}}', "not_an_archive"),
        (b"\x89PNG\0\0", "not_an_archive"),
    ],
)
@run
async def test_a_file_that_is_no_export_is_refused_by_cause(content, code):
    pocket = Pocket()
    assert (await pocket.ask("POST", "archive", content))["error"]["code"] == code
    assert pocket.logs.logs == {}
