from random import Random

import pytest

import truhla
from truhla.core.errors import RecordError
from truhla.desk.board import board, board_parts
from truhla.registry import game_classes

DRAUGHTS = {"game": "draughts", "steps": ["0 32-28", "1 19-23", "0 28x19"]}
BACKGAMMON = {"game": "backgammon", "steps": ["* 3-1"]}


@pytest.mark.parametrize("kind", list(game_classes()), ids=lambda kind: kind.id)
def test_every_game_can_be_played_from_what_the_board_offers(kind):
    record, random = {"game": kind.id, "steps": []}, Random(1)
    shown = board(record)
    while not shown["result"] and shown["step"] < 80:
        outcomes = [f"* {each['outcome']}" for each in shown["outcomes"]]
        actions = truhla.replay(record).actions(shown["seat"])
        assert shown["parts"] or shown["actions"] == actions
        shown = board(record, play=[random.choice(outcomes or [f"{shown['seat']} {one}" for one in actions])])
        record["steps"] += shown["played"]
    assert shown["view"] == truhla.replay(record).view(shown["seat"])


def test_a_step_goes_back_and_another_line_leaves_the_first_as_it_was():
    end = board(DRAUGHTS)
    other = board(DRAUGHTS, 1, ["1 18 - 23"])
    assert (other["step"], other["played"], other["seat"]) == (2, ["1 18-23"], 0)
    assert [event["action"] for event in other["history"]] == ["32-28", "18-23"]
    assert [event["action"] for event in other["events"]] == ["18-23"]
    assert board(DRAUGHTS | {"steps": ["0 32-28", "1 18-23"]})["view"] == other["view"]
    assert board(DRAUGHTS) == end


def test_a_bad_step_of_the_record_is_named_by_its_number_after_a_shared_beginning():
    board(DRAUGHTS)
    with pytest.raises(RecordError, match="step 3"):
        board(DRAUGHTS | {"steps": ["0 32-28", "1 19-23", "0 31-26"]})


def test_a_play_is_offered_part_by_part():
    assert "6/5" in board_parts(BACKGAMMON, None, 0)["parts"]["8/5"]
    assert board_parts(BACKGAMMON, None, 1) == {"parts": {}}
    with pytest.raises(RecordError, match="no seat 2"):
        board(BACKGAMMON, seat=2)


def test_the_routes_pass_on_the_referees_own_refusal(server):
    assert server.request("POST", "/api/board", {"record": BACKGAMMON, "step": 0}).json()["outcomes"]
    assert server.request("POST", "/api/board/parts", {"record": BACKGAMMON, "seat": 0}).json()["parts"]
    refused = server.request("POST", "/api/board", {"record": BACKGAMMON, "play": ["0 13/12 8/5"]})
    assert refused.json()["error"]["details"]["cause"]["code"] == "closed_point"
