"""The routes of the study board."""

import pytest

import truhla
from truhla.bots.analysis import ANALYST
from truhla.registry import game_classes

SHOT = {"game": "draughts", "rules": "international", "steps": ["0 32-28", "1 18-23", "0 37-32"]}


def post(server, path, **body):
    return server.request("POST", f"/api/{path}", body).json()


@pytest.mark.parametrize("game", [kind.id for kind in game_classes() if ANALYST.is_in(kind)])
def test_the_candidates_are_legal_and_each_line_can_be_played(server, game):
    state, steps = truhla.load(game).start(), []
    while len(state.actions(state.actors[0])) < 2:
        chances = state.chances()
        seat = state.actors[0]
        state = state.apply(seat, chances[-1 - len(steps) // 8 % 2][0] if chances else state.actions(seat)[0])
        steps.append(state.last)
    found = post(server, "analysis", record={"game": game, "steps": steps}, effort=0, count=2)
    assert len(found["candidates"]) == 2
    assert sum(found["chances"]) == pytest.approx(1, abs=0.01)
    for candidate in found["candidates"]:
        assert candidate["line"][0] == f"{found['seat']} {candidate['action']}"
        truhla.replay({"game": game, "steps": steps + candidate["line"]})


def test_a_problem_takes_its_solution_and_refuses_a_move_that_lets_the_win_go(server):
    problem = SHOT | {"steps": [*SHOT["steps"], "1 23-29"]}
    tries = [post(server, "analysis/attempt", record=problem, step=3, action=a) for a in ("23-29", "12-18")]
    assert [(each["accepted"], each["why"]) for each in tries] == [(True, "solution"), (False, "worse")]


def test_a_problem_takes_any_move_that_wins_as_well(server):
    problem = SHOT | {"position": "W:WK46,K47,K48,K49,K50:B1", "steps": ["0 46-41"]}
    assert post(server, "analysis/attempt", record=problem, step=0, action="50-45")["why"] == "wins_too"


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("analysis", {"record": {"game": "war", "steps": []}}, "no_analysis"),
        ("analysis/rollout", {"record": SHOT}, "no_rollout"),
        ("position", {"text": "hello"}, "position_unknown"),
        ("position", {"text": "XGID=-b----E"}, "position_xgid"),
    ],
)
def test_what_cannot_be_studied_is_refused_by_cause(server, path, body, code):
    assert post(server, path, **body)["error"]["details"]["cause"]["code"] == code
