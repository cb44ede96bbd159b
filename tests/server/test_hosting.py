from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import Table

HOST_ACTIONS = [
    ("PATCH", "", {"settings": {"locked": True}}),
    ("PUT", "/seats/1", {"kind": "bot:random"}),
    ("PATCH", "/seats/1", {"name": "Other"}),
    ("DELETE", "/seats/1", None),
    ("POST", "/claims/any", {"approve": True}),
    ("POST", "/end", None),
    ("DELETE", "", None),
]


@pytest.mark.parametrize(("method", "path", "body"), HOST_ACTIONS)
def test_only_the_hosts_token_does_the_hosts_actions(server, method, path, body):
    table, another = server.table("draughts"), server.table("draughts")
    before = table.look("host")
    assert table.refusal(method, path, body) == (401, "not_host")
    assert table.refusal(method, path, body, 0) == (403, "not_host")
    assert table.refusal(method, path, body, another.tokens["host"]) == (403, "not_host")
    assert Table(server, before["watch"]).refusal(method, path, body, table.tokens["host"]) == (
        403,
        "watching",
    )
    assert table.look("host") == before


def test_a_watch_link_only_watches_and_never_tells_the_way_in(server):
    table = server.table("draughts", join=False)
    table.join(0)
    hosts = table.look("host")
    watched = Table(server, hosts["watch"], tokens=table.tokens)
    assert table.look(0)["watch"] is None
    assert watched.refusal("POST", "/seats/1", {"name": "Ota"}) == (403, "watching")
    with watched.socket(0, tokens=[table.tokens["host"]]) as socket:
        assert (socket.first["watching"], socket.first["seat"], socket.first["host"]) == (True, None, False)
        table.join(1)
        assert socket.act("32-28")["error"]["code"] == "no_seat"
        table.act(0, "resign")
        following = table.ok("POST", "/next", who=0)["id"]
        assert Table(server, socket.until(lambda shot: shot["next"])["next"]).look()["watching"]
    heard = "".join(socket.heard) + str(watched.record())
    assert not [secret for secret in (table.id, hosts["code"], following) if secret in heard]


def test_a_code_finds_its_table_while_it_is_in_play_and_unlocked(server):
    table = server.table("draughts", join=False)
    code = table.look()["code"]
    assert server.request("GET", f"/api/codes/{code[:3].lower()} {code[3:]}").json() == {"id": table.id}
    table.join(0)
    table.join(1)

    def found():
        answer = server.request("GET", f"/api/codes/{code}")
        assert table.look()["code"] == (code if answer.is_success else None)
        return answer.json().get("id")

    assert found() == table.id
    table.set(locked=True)
    assert not found()
    table.set(locked=False)
    assert found() == table.id
    table.act(0, "resign")
    assert not found()


def test_filling_the_last_seat_with_a_bot_starts_the_game(server):
    table = server.table("draughts", join=False)
    table.join(0)
    assert table.ok("PUT", "/seats/1", {"kind": "bot:random"}, "host")["status"] == "playing"


def test_a_bot_stands_in_for_an_absent_player_until_the_seat_is_given_back(server):
    table = server.table("draughts")
    table.ok("PUT", "/seats/0", {"kind": "bot:random"}, "host")
    seat = table.until(lambda shot: shot["actors"] == [1])["seats"][0]
    assert (seat["name"], seat["stand_in"]) == ("Player 0", "random")
    assert table.refusal("POST", "/actions", {"action": "resign"}, 0) == (409, "stand_in")
    table.ok("PUT", "/seats/0", {"kind": "human"}, "host")
    table.act(1, table.look(1)["actions"][0])
    table.act(0, table.look(0)["actions"][0])
    assert len(table.record()["steps"]) == 3


def test_a_removed_player_loses_the_seat_and_its_cards(server):
    table = server.table("manille", ["human"] * 4)
    with table.socket(2) as socket:
        table.ok("DELETE", "/seats/2", who="host")
        after = socket.receive()
    assert (after["seat"], after["view"]["hand"], after["seats"][2]["taken"]) == (None, None, False)
    assert table.refusal("GET", who=2) == (401, "bad_token")
    table.join(2, "Ota")
    assert table.look(2)["view"]["hand"] == socket.first["view"]["hand"]


def test_a_locked_table_lets_nobody_in_but_through_its_host(server):
    table = server.table("horses", ["human"] * 3, join=False)
    table.join(0)
    table.set(locked=True)
    assert table.refusal("POST", "/seats/1", {"name": "Ota"}) == (403, "locked")
    assert table.refusal("POST", "/seats/0/claims", {}) == (403, "locked")
    table.ok("POST", "/seats/1", {"name": "Ota"}, "host")


def test_a_paused_table_takes_no_action_and_its_bots_wait(server):
    table = server.table("draughts", ["bot:random", "human"], settings={"paused": True})
    assert table.refusal("POST", "/actions", {"action": "resign"}, 1) == (409, "paused")
    assert (table.look()["status"], table.record()["steps"]) == ("paused", [])
    assert table.set(paused=False)["status"] == "playing"
    table.until(lambda shot: shot["actors"] == [1])


def test_ending_a_game_shows_the_standings(server):
    table = server.table("draughts", position="W:W31,32:B1")
    result = table.ok("POST", "/end", who="host")["result"]
    assert (result["winners"], result["reason"]) == ([0], "ended")
    assert table.refusal("POST", "/actions", {"action": "32-28"}, 0) == (422, "game_over")


def test_a_deleted_table_leaves_no_name_in_the_files(server):
    def stored():
        return b"".join(path.read_bytes() for path in Path(server.db).parent.glob("tables.db*"))

    table = server.table("draughts", join=False)
    table.join(0, "Kunhuta")
    server.request("GET", "/api/owner/tables", token=server.owner)
    assert b"Kunhuta" in stored()
    with table.socket(0) as socket:
        table.ok("DELETE", who="host")
        assert socket.receive()["error"]["code"] == "no_table"
        with pytest.raises(ConnectionClosed):
            socket.receive()
    assert table.refusal("GET") == (404, "no_table")
    assert b"Kunhuta" not in stored()


def test_a_claim_gives_nothing_until_the_host_approves_it(server):
    table = server.table("manille", ["human"] * 4)
    eva = table.ok("POST", "/seats/0/claims", {"key": "new phone"})
    assert table.ok("POST", "/seats/0/claims", {"key": "new phone"}) == eva
    stranger = table.ok("POST", "/seats/1/claims", {"key": "new phone"})
    with table.socket(eva["token"], tokens=[eva["token"], stranger["token"]]) as socket:
        assert (socket.first["held"], socket.first["view"]["hand"]) == ([None, None], None)
        assert socket.first["claims"] == [{"id": eva["id"], "seat": 0}, {"id": stranger["id"], "seat": 1}]
        table.ok("POST", f"/claims/{stranger['id']}", {"approve": False}, "host")
        table.ok("POST", f"/claims/{eva['id']}", {"approve": True}, "host")
        after = socket.until(lambda shot: not shot["claims"])
    assert (after["held"], len(after["view"]["hand"]), after["seats"][0]["online"]) == ([0, None], 8, True)
    assert table.refusal("GET", who=0) == (401, "bad_token")


def test_a_connected_player_is_asked_before_their_seat_is_taken_and_told_afterwards(server):
    table = server.table("draughts")
    with table.socket(0, tokens=[table.tokens[0]]) as phone:
        for agrees in (False, True):
            claim = table.ok("POST", "/seats/0/claims", {})
            path = f"/claims/{claim['id']}"
            assert table.refusal("POST", path, {"approve": True}, 0) == (403, "not_host")
            table.ok("POST", path, {"approve": True, "ask": True}, "host")
            assert phone.until(lambda shot: shot["handovers"])["seat"] == 0
            assert table.refusal("POST", path, {"approve": True}, 1) == (403, "not_host")
            table.ok("POST", path, {"approve": agrees}, 0)
            after = phone.until(lambda shot: not shot["claims"])
            assert after["lost"] == [{"seat": 0, "cause": "claimed"}] * agrees
    assert table.look(claim["token"])["seat"] == 0


def test_a_forfeit_loses_for_the_whole_side(server):
    table = server.table("manille", ["human"] * 4)
    assert table.refusal("POST", "/end", {"forfeit": 4}, "host") == (422, "bad_request")
    result = table.ok("POST", "/end", {"forfeit": 3}, "host")["result"]
    assert (result["winners"], result["reason"]) == ([0, 2], "forfeit")


def test_a_shared_phone_is_noticed_at_the_rematch(server):
    table = server.table("draughts")
    table.act(0, "resign")
    with table.socket(0, tokens=[table.tokens[0], table.tokens[1]]):
        assert following(table, game="cheat").look()["settings"]["countdown"] == "none"


def test_a_game_that_only_bots_play_out_is_skipped_to_its_result(server):
    table = server.table("war", ["bot:random"] * 8, settings={"paused": True})
    assert table.refusal("POST", "/skip") == (401, "no_seat")
    assert table.set(paused=False)["skip"] == "possible"
    table.ok("POST", "/skip", who="host")
    assert table.until(lambda shot: shot["result"])["skip"] == "running"


def test_the_owner_lists_the_tables_and_hosts_them_all(server):
    table = server.table("draughts")
    newest = server.request("GET", "/api/owner/tables", token=server.owner).json()["tables"]
    listed = next(each for each in newest if each["id"] == table.id)
    assert (listed["names"], listed["status"]) == (["Player 0", "Player 1"], "playing")
    assert server.request("GET", "/api/owner/tables", token=table.tokens["host"]).status_code == 403
    assert table.ok("POST", "/end", who=server.owner)["host"]


def following(table, **body):
    return Table(table.server, table.ok("POST", "/next", body, 0)["id"], tokens=table.tokens)


def test_a_rematch_is_one_table_with_everyone_a_seat_further(server):
    table = server.table("draughts", rules="czech", settings={"pace": "quick"})
    assert table.refusal("POST", "/next", who=0) == (409, "not_over")
    table.act(1, "resign")
    assert table.refusal("POST", "/next") == (401, "no_seat")
    with ThreadPoolExecutor(3) as pool:
        asked = set(pool.map(lambda who: table.ok("POST", "/next", who=who)["id"], (0, 1, "host")))
    assert asked == {table.look()["next"]}
    again = following(table)
    shot = again.ok("POST", "/ready", {"nonce": "a"}, 0)
    assert (shot["seat"], shot["rules"], shot["settings"]["pace"]) == (1, "czech", "quick")
    assert [(s["name"], s["wins"], s["ready"]) for s in shot["seats"]] == [
        ("Player 1", 0, False),
        ("Player 0", 1, True),
    ]
    assert again.ok("POST", "/ready", {"nonce": "b"}, 1)["status"] == "playing"
    assert again.look("host")["commitment"] != table.look()["commitment"]
    again.ok("POST", "/end", who="host")
    assert again.record()["dice"]["nonces"] == ["b", "a"]


def test_the_company_can_switch_to_another_game(server):
    table = server.table("horses", ["human", "bot:random", "human", "human"])
    table.ok("POST", "/end", who="host")
    assert table.refusal("POST", "/next", {"game": "draughts"}, 0) == (422, "too_few_seats")
    smaller = following(table, game="jack", players=3)
    assert [seat["name"] for seat in smaller.look()["seats"]] == ["Player 3", "Player 0", "Player 2"]
    smaller.ok("POST", "/end", who="host")
    larger = following(smaller, game="war", players=5)
    assert [seat["kind"] for seat in larger.look()["seats"]] == ["bot", "human", "human", "human", "bot"]
    larger.ok("POST", "/ready", who=0)
    larger.ok("POST", "/ready", who=2)
    assert larger.ok("PUT", "/seats/1", {"kind": "bot:easy"}, "host")["status"] == "playing"
    assert larger.look(3)["seat"] == 1
