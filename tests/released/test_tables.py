"""Tables that the release stored, in every situation, open as they were and go on."""

from random import Random

import pytest

from tests.released.promise import breaches, pinned
from tests.released.readings import table_as_seen
from tests.support.server import Table

SITUATIONS = pinned("situations")


def opened(server, name):
    """The table, once it is seen to be as it was left. Each is opened by one test, which may play on."""
    kept = SITUATIONS["tables"][name]
    table = Table(server, kept["id"], tokens=dict(kept["tokens"]))
    for shot in kept["snapshots"].values():
        if shot["status"] != "lobby":
            shot.pop("code", None)  # it may outlive the lobby
    was = {key: kept[key] for key in ("snapshots", "record")}
    assert list(breaches(was, table_as_seen(table))) == []
    watched = Table(server, kept["snapshots"]["host"]["watch"]).look()
    assert (watched["watching"], watched["version"]) == (True, kept["snapshots"]["host"]["version"])
    return table


def offer_is_answered(table):
    table.set(paused=False)
    assert table.act(1, "accept")["result"]["winners"] == []


def clock_runs_on(table):
    before = table.look()["clocks"]["left"]
    assert table.set(paused=False)["clocks"]["running"] == 0
    after = table.act(0, "37-32")["clocks"]
    assert after["running"] == 1
    assert before[0] - 30 < after["left"][0] <= before[0] + 3


def take_back_is_granted(table):
    table.ok("POST", "/takeback/answer", {"accept": True}, 1)
    assert table.record()["steps"] == []


def used_key_is_remembered(table):
    assert table.act(0, "33-29", key="0 33-29")["version"] == table.look()["version"]
    assert table.record()["steps"] == ["0 33-29"]


def lobby_fills(table):
    assert table.server.request("GET", f"/api/codes/{table.look()['code']}").json()["id"] == table.id
    table.join(1)
    assert table.look()["status"] == "playing"


def rematch_starts(table):
    for seat in table.tokens.keys() - {"host"}:
        table.ok("POST", "/ready", {}, seat)
    assert table.look()["status"] != "lobby"


def seat_is_given_back(table):
    table.ok("PUT", "/seats/0", {"kind": "human"}, "host")
    play_goes_on(table)


def claim_is_answered(table):
    (claim,) = table.look("host")["claims"]
    assert table.ok("POST", f"/claims/{claim['id']}", {"approve": False}, "host")["claims"] == []


def play_goes_on(table):
    shot = table.look()
    if shot["result"]:
        assert table.ok("POST", "/next", {}, "host")["id"] == (shot["next"] or table.look()["next"])
    else:
        version = table.set(paused=False, countdown="none")["version"]
        assert table.step(Random(1))["version"] > version


SEQUELS = {
    "clocked, with an offer standing": offer_is_answered,
    "clocked, after an offer and a take-back": clock_runs_on,
    "take-back asked": take_back_is_granted,
    "taken back": used_key_is_remembered,
    "lobby": lobby_fills,
    "rematch in the lobby": rematch_starts,
    "stand-in": seat_is_given_back,
    "rearranged": claim_is_answered,
}


@pytest.mark.parametrize("name", SITUATIONS["tables"])
def test_an_old_table_opens_as_it_was_for_every_token_and_goes_on(old_server, name):
    SEQUELS.get(name, play_goes_on)(opened(old_server, name))


def test_the_owners_old_token_lists_every_old_table(old_server):
    listed = old_server.request("GET", "/api/owner/tables", token=SITUATIONS["owner"]).json()["tables"]
    now = {table["id"]: table for table in listed}
    for table in SITUATIONS["listed"]:
        assert table.keys() <= now[table["id"]].keys()
        if table["status"] == "over":
            assert list(breaches(table | {"updated": 0}, now[table["id"]] | {"updated": 0})) == []
