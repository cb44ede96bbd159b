"""A club's results, standings and files."""

import csv
import io

import pytest

from tests.support.clubs import Club
from truhla import formats


@pytest.fixture
def club(server):
    return Club(server, "Eva", "Jan", "Ota", "Lída")


def ratings(club, **query):
    return {row["name"]: row["rating"] for row in club.ok("GET", "/standings", **query)["rows"]}


def test_standings_are_by_game_and_overall(club):
    club.duel("Jan", "Eva")
    club.wooden(["Eva", "Jan", "Ota", "Lída"], ["Eva"], "manille")
    club.wooden(["Eva", "Ota"], [])
    assert club.sums(game="draughts") == {
        "Jan": (1, 0, 0),
        "Ota": (0, 1, 0),
        "Eva": (0, 1, 1),
        "Lída": (0, 0, 0),
    }
    assert club.sums(period="evening")["Ota"] == (1, 1, 0)
    assert ratings(club, game="manille")["Ota"] > 1000 > ratings(club, game="manille")["Lída"]
    rows = club.ok("GET", f"/members/{club.ids['Eva']}/opponents")["rows"]
    assert (rows[0]["name"], rows[0]["won"], rows[0]["lost"]) == ("Jan", 1, 1)
    chart = {each["name"]: each["points"][-1]["rating"] for each in club.ok("GET", "/ratings")["series"]}
    assert chart == ratings(club)


def test_a_game_with_a_bot_a_hint_a_take_back_or_a_stand_in_is_listed_but_not_rated(club):
    club.table("draughts", "Eva", "bot:easy").act(0, "resign")
    hinted, undone, helped = (club.table("draughts", "Eva", "Jan") for _ in range(3))
    hinted.ok("POST", "/hint", who=0)
    undone.act(0, "32-28")
    undone.ok("POST", "/takeback", who=0)
    undone.ok("POST", "/takeback/answer", {"accept": True}, 1)
    helped.ok("PUT", "/seats/0", {"kind": "bot:easy"}, "organiser")
    helped.until(lambda shot: shot["actors"] == [1])
    for table in (hinted, undone, helped):
        table.act(1, "resign")
    unrated = [each["unrated"] for each in club.ok("GET", "/results")["results"]]
    assert unrated == [["stand_in"], ["takeback"], ["hint"], ["bot"]]
    assert set(club.sums().values()) == {(0, 0, 0)}


def test_striking_a_result_out_leaves_the_ratings_as_if_it_had_never_been(server, club):
    other = Club(server, *club.ids)
    for each in (club, other):
        each.wooden(["Eva", "Jan"], ["Eva"])
    wrong = club.wooden(["Eva", "Ota"], ["Ota"], who="Ota")
    for each in (club, other):
        each.wooden(["Jan", "Ota"], ["Jan"])
    before, path = ratings(club), f"/results/{wrong['id']}"
    assert wrong["entered_by"] == club.ids["Ota"]
    assert club.refusal("PATCH", path, {"struck": True}, "Jan") == (403, "not_organiser")
    club.ok("PATCH", path, {"struck": True}, "Ota")
    assert (ratings(club), club.sums()) == (ratings(other), other.sums())
    club.ok("PATCH", path, {"struck": False})
    assert ratings(club) == before


def test_a_wooden_game_is_entered_once_by_somebody_who_played(club):
    body = {"game": "draughts", "members": [club.ids["Eva"], club.ids["Jan"]], "winners": [club.ids["Eva"]]}
    assert club.refusal("POST", "/results", body, "Ota") == (403, "not_participant")
    assert club.refusal("POST", "/results", body | {"winners": [club.ids["Ota"]]}) == (422, "bad_winners")
    for _ in range(2):
        club.ok("POST", "/results", body | {"key": "tap"}, "Jan")
    assert club.sums()["Eva"] == (1, 0, 0)


def test_a_deleted_table_takes_its_replay_and_leaves_its_result(club):
    kept, deleted = club.duel("Eva", "Jan"), club.duel("Eva", "Ota")
    deleted.ok("DELETE", who="organiser")
    assert [each["table"] for each in club.ok("GET", "/results")["results"]] == [None, kept.id]
    assert club.sums()["Eva"] == (2, 0, 0)
    [record] = formats.read(club.request("GET", "/records.jsonl").content)
    assert record["names"] == ["Eva", "Jan"]


@pytest.mark.parametrize("path", ["/standings.csv", "/results.csv"])
def test_names_stay_text_in_a_czech_excel(server, path):
    names = ["=1+1", '@x;"y', "1.2.", "Žofie"]
    club = Club(server, *names)
    club.wooden(names, names[:1], "goose")
    content = club.request("GET", path, language="cs").content
    assert content.startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")
    assert [row["Jméno"] for row in rows] == ["'=1+1", "'@x;\"y", "'1.2.", "Žofie"]
