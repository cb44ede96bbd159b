"""Members, and what their tokens can and cannot do."""

import json

import pytest

from tests.support.clubs import Club
from tests.support.server import Server, Table, eventually


@pytest.fixture
def club(server):
    return Club(server, "Eva", "Jan", "Ota")


def test_joining_twice_with_one_key_makes_one_member(club):
    first, again = (club.ok("POST", "/members", {"name": "Lída", "key": "tap"}, None) for _ in range(2))
    assert first == again
    assert [each["name"] for each in club.ok("GET", who=None)["members"]] == ["Eva", "Jan", "Ota", "Lída"]


def test_a_members_token_plays_only_that_members_seat_in_that_club(server, club):
    table = club.table("manille", "Eva", "Jan", "bot:easy", "bot:easy", settings={"paused": True})
    assert [table.look(who)["seat"] for who in ("Eva", "Jan", "Ota", "organiser", "host")] == [
        0,
        1,
        None,
        None,
        None,
    ]
    assert table.refusal("POST", "/actions", {"action": "x"}, "Ota") == (403, "no_seat")
    for stranger in (Club(server, "Eva").tokens["Eva"], f"member:{club.ids['Eva']}", club.ids["Eva"]):
        assert table.refusal("GET", who=stranger) == (401, "bad_token")
    seen = json.dumps([table.look("Jan"), table.look("organiser"), club.ok("GET", who="Jan"), club.ok("GET")])
    assert not any(token in seen for token in club.tokens.values())
    assert json.dumps(table.look("Eva")["view"]["hand"]) not in seen
    assert club.id not in json.dumps(table.look("organiser"))


def test_only_members_learn_a_tables_real_id(club):
    playing, finished = club.table("draughts", "Eva", "Jan"), club.duel("Eva", "Ota")
    path = club.tournament()
    [pairing] = club.ok("POST", f"{path}/rounds")["pairings"]
    real = [playing.id, finished.id, pairing["table"]]

    def seen(who):
        return "".join(club.request("GET", each, who=who).text for each in ("", "/results", path))

    assert [table in seen("Jan") for table in real] == [True] * 3
    assert [table in seen(None) for table in real] == [False] * 3
    link, club.id = club.id, club.ok("GET")["watch"]
    assert not any(secret in seen("organiser") for secret in (*real, link))
    assert club.refusal("POST", "/members", {"name": "Lída"}) == (403, "watching")


def test_opening_a_table_gives_no_power_over_the_other_seats(club):
    table = club.table("draughts", "Eva", "Jan", sit=False)
    powers = [
        ("DELETE", "/seats/1", None),
        ("PUT", "/seats/1", {"kind": "bot:easy"}),
        ("PATCH", "/seats/1", {"name": "Trouba"}),
        ("POST", "/end", {"forfeit": 1}),
        ("POST", "/end", None),
    ]
    for seat in (0, 1):
        claim = table.ok("POST", "/seats/1/claims")["id"]
        for who in ("host", "Eva", "Ota"):
            for method, path, body in [*powers, ("POST", f"/claims/{claim}", {"approve": True})]:
                assert table.refusal(method, path, body, who) == (403, "not_organiser")
        table.ok("POST", "/ready", who=seat)
    assert table.refusal("DELETE", who="host") == (403, "not_organiser")
    assert table.ok("PUT", "/seats/1", {"kind": "bot:easy"}, "Jan")["seats"][1]["stand_in"] == "easy"
    assert table.ok("POST", "/end", who="organiser")["status"] == "over"


def test_a_game_ends_early_once_all_agree_and_playing_on_says_no(club):
    table = club.table("draughts", "Eva", "Jan")
    assert table.ok("POST", "/end/agree", who=1)["club"]["ending"] == [1]
    assert table.act(0, "32-28")["club"]["ending"] == []
    assert table.ok("POST", "/end/agree", who=0)["status"] == "playing"
    assert table.ok("POST", "/end/agree", who=1)["result"]["reason"] == "ended"


def test_removing_a_member_ends_the_token_also_at_an_open_socket(club):
    club.duel("Eva", "Jan")
    table = club.table("draughts", "Jan", "Eva")
    with table.socket(0, tokens=[club.tokens["Jan"]]) as socket:
        club.ok("DELETE", f"/members/{club.ids['Jan']}")
        assert socket.act("32-28")["error"]["code"] == "no_seat"
    assert table.refusal("POST", "/actions", {"action": "32-28"}, 0) == (403, "no_seat")
    assert club.refusal("POST", "/tables", {"game": "goose"}, "Jan") == (403, "not_member")
    assert club.sums()["Eva"] == (1, 0, 0)
    assert "Jan" not in club.request("GET", "/results").text


@pytest.mark.parametrize("keep", [True, False])
def test_i_am_eva_works_once_the_organiser_agrees(club, keep):
    table = club.table("draughts", "Eva", "Jan")
    claim = club.ok("POST", f"/members/{club.ids['Eva']}/claims", who=None)
    assert table.refusal("GET", who=claim["token"]) == (401, "bad_token")
    assert [each["digits"] for each in club.ok("GET")["claims"]] == [claim["digits"]]
    assert club.ok("GET", who="Jan")["claims"] == []
    assert club.refusal("POST", f"/claims/{claim['id']}", {"approve": True}, "Jan") == (403, "not_organiser")
    club.ok("POST", f"/claims/{claim['id']}", {"approve": True, "keep": keep})
    assert table.look(claim["token"])["seat"] == 0
    assert table.request("GET", who="Eva").is_success == keep


def test_a_new_link_ends_the_old_one_and_keeps_the_members(club):
    old, club.id = club.id, club.ok("POST", "/link")["id"]
    assert club.ok("GET", who="Eva")["held"] == [{"role": "member", "member": club.ids["Eva"]}]
    club.id = club.key
    assert club.ok("GET", who="Eva")["name"] == "Novákovi"
    for address in (old, club.key):
        club.id = address
        assert club.refusal("GET", who=None) == (404, "no_club")


def test_a_locked_club_takes_nobody_new(club):
    club.ok("PATCH", "", {"locked": True})
    assert club.refusal("POST", "/members", {"name": "Lída"}, None) == (403, "club_locked")


def test_merging_gives_one_member_the_games_and_devices_of_both(club):
    club.duel("Eva", "Jan")
    club.duel("Ota", "Jan")
    table = club.table("draughts", "Ota", "Jan")
    club.ok("POST", f"/members/{club.ids['Ota']}/merge", {"into": club.ids["Eva"]})
    assert club.sums() == {"Eva": (2, 0, 0), "Jan": (0, 0, 2)}
    table.act("Eva", "resign")
    assert club.sums()["Eva"] == (2, 0, 1)


def test_the_owner_recovers_a_club_and_its_organiser_deletes_it_with_its_tables(server, club):
    table = club.duel("Eva", "Jan")
    listed = server.request("GET", "/api/owner/clubs", token=server.owner).json()["clubs"]
    assert club.id in [each["id"] for each in listed]
    token = club.ok("POST", "/organisers", {"keep": False}, server.owner)["token"]
    assert club.refusal("DELETE") == (403, "not_organiser")
    club.ok("DELETE", who=token)
    assert club.refusal("GET") == (404, "no_club")
    assert table.refusal("GET") == (404, "no_table")


def test_a_company_becomes_a_club_with_its_evenings_results(server):
    first = server.table("draughts")
    first.act(1, "resign")
    second = Table(server, first.ok("POST", "/next", who=0)["id"], tokens=first.tokens)
    for seat in (0, 1):
        second.ok("POST", "/ready", who=seat)
    second.act(1, "resign")
    body = {"name": "Neděle", "table": second.id}
    assert server.request("POST", "/api/clubs", body, first.tokens[0]).status_code == 403
    made, again = (server.request("POST", "/api/clubs", body, first.tokens["host"]).json() for _ in range(2))
    club = Club(server, made=made)
    assert made == again
    assert club.sums() == {"Player 0": (2, 0, 0), "Player 1": (0, 0, 2)}
    third = Table(server, second.ok("POST", "/next", who=0)["id"], tokens=first.tokens)
    for seat in (0, 1):
        third.ok("POST", "/ready", who=seat)
    third.act(0, "resign")
    assert club.sums()["Player 1"] == (1, 0, 2)


def test_the_clubs_socket_tells_who_is_here_and_whose_turn_it_is(club):
    with club.socket("Eva") as eva:
        with club.socket("Jan", "Ota"):
            eva.until(lambda view: all(each["here"] for each in view["members"]))
        eva.until(lambda view: sum(each["here"] for each in view["members"]) == 1)
        table = club.table("draughts", "Jan", "Eva", sit=False)
        eva.until(lambda view: view["tables"] and view["tables"][0]["yours"][0]["invited"])
        club.seated(table.id, ["Jan", "Eva"]).act(0, "32-28")
        assert eva.until(lambda view: view["tables"][0]["yours"][0]["turn"])["tables"][0]["id"] == table.id


@pytest.mark.full
def test_a_class_of_forty_behind_one_address_meets_no_limit(tmp_path):
    with Server(tmp_path, limits=True) as server:
        club = Club(server, *(f"Žák {number}" for number in range(40)))
        sockets = [club.socket(name) for name in club.ids]
        path = club.tournament(rounds=5)
        for _ in range(5):
            for pairing in club.ok("POST", f"{path}/rounds")["pairings"]:
                club.seated(pairing["table"], club.named(pairing["members"])).act(1, "resign")
        assert club.ok("GET", path)["status"] == "over"
        eventually(lambda: all(each["here"] for each in club.ok("GET")["members"]))
        for socket in sockets:
            socket.connection.close()
