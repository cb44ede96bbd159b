from concurrent.futures import ThreadPoolExecutor

import pytest

import truhla
from tests.support.server import Table


def test_play_starts_when_the_last_seat_is_taken(server):
    table = server.table("draughts", join=False)
    table.join(0)
    assert (table.look(0)["status"], table.look(0)["actions"]) == ("lobby", [])
    assert table.refusal("POST", "/actions", {"action": "32-28"}, 0) == (409, "not_started")
    table.join(1)
    assert (table.look()["status"], table.look()["actors"]) == ("playing", [0])
    assert "32-28" in table.look(0)["actions"]


def test_a_taken_seat_is_refused_unless_the_key_is_the_same(server):
    table = server.table("horses", ["human", "bot:random"], join=False)
    table.join(0, key="mine")
    assert table.ok("POST", "/seats/0", {"name": "Eva", "key": "mine"}) == {"token": table.tokens[0]}
    assert table.refusal("POST", "/seats/0", {"name": "Ota", "key": "his"}) == (409, "seat_taken")
    assert table.refusal("POST", "/seats/1", {"name": "Ota"}) == (409, "seat_taken")
    assert table.refusal("POST", "/seats/2", {"name": "Ota"}) == (404, "no_such_seat")


def test_of_many_who_reach_for_one_seat_one_gets_it(server):
    table = server.table("horses", join=False)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: table.request("POST", "/seats/0", {"name": str(n)}), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "chess"}, "the games are horses"),
        ({"game": "horses", "players": 9}, "players must be 2 to 4"),
        ({"game": "horses", "options": {"track": 41}}, "track must be 56 or 40"),
        ({"game": "horses", "players": 3, "seats": ["human"]}, "3 players need 3 seats"),
        ({"game": "horses", "seats": ["human", "bot:genius"]}, "bot:expert"),
        ({"game": "horses", "settings": {"clock": {"minutes": 5}}}, "not played with a clock"),
        ({"game": "horses", "settings": {"pace": "fast"}}, "'settings.pace'"),
        ({"game": "horses", "position": "W:W1:B2"}, "cannot start from a position"),
        ({"game": "horses", "player": 2}, "'player'"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(server, body, words):
    answer = server.request("POST", "/api/tables", body)
    assert answer.status_code == 422
    assert words in answer.json()["error"]["message"]


def test_a_refused_action_names_its_cause_and_changes_nothing(server):
    table = server.table("draughts")
    before = table.look()["version"]
    move = {"action": "32-28"}
    assert table.refusal("POST", "/actions", move) == (401, "no_seat")
    assert table.refusal("POST", "/actions", move, "host") == (403, "no_seat")
    assert table.refusal("POST", "/actions", move, 1) == (422, "not_your_turn")
    assert table.refusal("POST", "/actions", {"action": "28-23"}, 0) == (422, "no_piece")
    assert table.refusal("POST", "/actions", {**move, "version": before - 1}, 0) == (409, "stale")
    assert table.refusal("POST", "/actions", {**move, "version": before + 1}, 0) == (409, "stale")
    assert table.refusal("GET", who="not a token") == (401, "bad_token")
    assert Table(server, "a" * 26).refusal("GET") == (404, "no_table")
    assert table.look()["version"] == before


def test_a_repeated_key_is_answered_as_before_and_acts_once(server):
    table = server.table("goose")
    body = {"version": table.look()["version"], "key": "tap"}
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: table.act(0, "roll", **body), range(4))
    assert first["events"]
    assert others == [first] * 3
    assert len(table.record()["steps"]) == 2


def test_a_change_beside_the_game_does_not_make_an_action_stale(server):
    table = server.table("draughts")
    version = table.look()["version"]
    table.ok("PATCH", "/seats/1", {"name": "Ota"}, "host")
    table.set(pace="quick")
    assert table.act(0, "32-28", version=version)["version"] == version + 3


def test_a_socket_gets_each_event_once_and_acknowledges_the_actor(server):
    table = server.table("draughts")
    with table.socket(0) as white, table.socket() as spectator:
        answer = white.act("32-28", key="first")
        table.act(1, "19-23")
        assert answer["ack"] == "first"
        assert [event["action"] for _ in "12" for event in spectator.receive()["events"]] == [
            "32-28",
            "19-23",
        ]
        assert white.act("31-27")["error"]["code"] == "must_capture"
        assert spectator.act("28x19")["error"]["code"] == "no_seat"
        white.send(ping=7)
        assert white.receive() == {"pong": 7, "version": answer["version"] + 1}
    with table.socket(1, since=answer["version"]) as late:
        assert [event["action"] for event in late.first["events"]] == ["19-23"]


def test_one_device_holds_several_seats_and_switches_between_them(server):
    table = server.table("manille", ["human"] * 4)
    held = [table.tokens[0], "unknown", table.tokens[2], table.tokens["host"]]
    with table.socket() as other:
        with table.socket(0, tokens=held, tag=1) as device:
            assert (device.first["held"], device.first["host"]) == ([0, None, 2, None], True)
            assert [seat["online"] for seat in other.receive()["seats"]] == [True, False, True, False]
            device.send(token=table.tokens[2], tokens=held, tag=2)
            switched = device.receive()
            assert (switched["tag"], switched["seat"]) == (2, 2)
            assert switched["view"]["hand"] == table.look(2)["view"]["hand"]
        gone = other.receive()
        assert not any(seat["online"] for seat in gone["seats"])
        assert gone["version"] == other.first["version"]


def test_a_long_list_of_actions_can_be_asked_for_in_parts(server):
    table = server.table("cheat")
    with table.socket(0, tokens=[], lean=True) as socket:
        assert (socket.first["actions"], socket.first["parts"]) == ([], ["play"])
    hand = table.look(0)["view"]["hand"]
    parts = table.ok("GET", "/parts", who=0, prefix="play")["parts"]
    assert list(parts) == hand
    assert {"S", f"+{hand[1]}"} <= set(parts[hand[0]])
    assert table.ok("GET", "/parts", who=1, prefix="play") == {"parts": {}}


def test_a_table_can_start_from_a_position(server):
    table = server.table("draughts", position="W:W32:B27")
    assert table.act(0, "32x21")["result"]["winners"] == [0]
    assert truhla.replay(table.record()).result.winners == (0,)


SHORT = {
    "horses": {"pieces": 1, "track": 40},
    "war": {"tricks": 10},
    "manille": {"deals": 1},
    "coinche": {"deals": 1},
    "cheat": {"plays": 6},
    "kent": {"target": 1},
    "arch": {"turns": 20},
    "backgammon": {"entry": "any"},
    "patience": {"mode": "chain"},
}


@pytest.mark.parametrize("game", truhla.catalog())
def test_bots_play_a_game_to_its_end_and_its_dice_verify(server, game):
    seats = ["bot:random"] * truhla.load(game).players
    table = server.table(game, seats, options=SHORT.get(game), settings={"countdown": "none"})
    with table.socket() as socket:
        result = (socket.first if socket.first["result"] else socket.until(lambda shot: shot["result"]))[
            "result"
        ]
    record = table.record()
    assert list(truhla.replay(record).result.scores) == result["scores"]
    assert server.request("POST", "/api/verify", {"record": record}).json()["verified"]
    assert record["dice"]["commitment"] == table.look()["commitment"]


def test_a_take_back_needs_the_other_persons_consent(server):
    table = server.table("draughts")
    assert table.refusal("POST", "/takeback", who=0) == (409, "no_takeback")
    table.act(0, "32-28")
    version = table.act(1, "17-22")["version"]
    assert table.ok("POST", "/takeback", who=0)["takeback"] == {
        "possible": True,
        "asked_by": 0,
        "waiting": [1],
    }
    assert table.ok("POST", "/takeback/answer", {"accept": True}, 0)["takeback"]["waiting"] == [1]
    assert table.ok("POST", "/takeback/answer", {"accept": False}, 1)["takeback"]["asked_by"] is None
    assert len(table.record()["steps"]) == 2
    table.ok("POST", "/takeback", who=0)
    table.ok("POST", "/takeback/answer", {"accept": True}, 1)
    assert table.record()["steps"] == []
    assert [(event["type"], event["seat"]) for event in table.look(since=0)["events"]] == [("takeback", 0)]
    assert table.refusal("POST", "/actions", {"action": "32-28", "version": version}, 0) == (409, "stale")


def test_against_a_bot_a_take_back_is_done_at_once(server):
    table = server.table("draughts", ["human", "bot:random"])
    table.act(0, "32-28")
    table.until(lambda shot: shot["actors"] == [0])
    assert table.ok("POST", "/takeback", who=0)["view"]["position"] == truhla.load("draughts").start().fen


def test_a_take_back_keeps_the_throw_and_never_crosses_one(server):
    table = server.table("backgammon")
    seat = table.look()["actors"][0]
    before = table.look(seat)
    table.act(seat, before["actions"][0])
    table.ok("POST", "/takeback", who=seat)
    assert table.ok("POST", "/takeback/answer", {"accept": True}, 1 - seat)["view"] == before["view"]
    table.act(seat, before["actions"][0])
    table.act(1 - seat, "roll")
    assert table.refusal("POST", "/takeback", who=seat) == (409, "no_takeback")


def test_a_card_that_was_shown_cannot_be_taken_back(server):
    table = server.table("manille", ["human"] * 4)
    table.act(0, table.look(0)["actions"][0])
    assert table.refusal("POST", "/takeback", who=0) == (409, "no_takeback")


def test_the_table_sees_a_hint_but_not_what_it_was(server):
    table = server.table("draughts", position="W:W32,50:B27,1")
    version = table.look()["version"]
    assert table.refusal("POST", "/hint", who=1) == (422, "not_your_turn")
    hint = table.ok("POST", "/hint", who=0)
    assert (hint["action"], hint["reason"]["code"]) == ("32x21", "only")
    assert table.look(1, since=0)["events"] == [{"type": "hint", "seat": 0, "version": version + 1}]
    table.set(hints=False)
    assert table.refusal("POST", "/hint", who=0) == (403, "no_hints")
    table.act(0, "32x21", version=version)
