"""Games that a table stops: how they are ranked, and that every reader and writer keeps the result."""

import json
from itertools import islice

import pytest

import truhla
from tests.support.steps import after, random_states
from tests.support.terminal import truhla_command
from truhla import formats
from truhla.bots import playout

DRAUGHTS = truhla.load("draughts", rules="international")
OPENING = ["0 32-28", "1 19-23", "0 28x19"]
ENDED = {"winners": [0], "scores": [20, 19], "reason": "ended"}
ON_TIME = {"winners": [0], "scores": [1, 0], "reason": "time"}
FORFEIT = {"winners": [1], "scores": [0, 1], "reason": "forfeit"}
STOPPED = [
    (OPENING, ENDED, "The game was ended early. Eva won, 1 piece ahead."),
    ([], {"winners": [], "scores": [20, 20], "reason": "ended"}, "The game was ended early. Nobody won."),
    (OPENING, ON_TIME, "Eva won on time."),
    ([*OPENING, "1 resign"], ON_TIME, "Eva won on time."),
    (OPENING, FORFEIT, "Jan won by forfeit."),
]


def stopped(steps, result, **extra):
    return truhla.record(DRAUGHTS, steps, names=["Eva", "Jan"], result=result, **extra)


@pytest.mark.parametrize("game_id", truhla.catalog())
def test_an_unfinished_game_is_ranked_in_counts_that_agree_with_its_standings(game_id):
    for state in islice(random_states(truhla.load(game_id).start(), seed=1), 0, 300, 7):
        ranking, standings, leaders = state.ranking(), state.standings(), state.leaders()
        assert min(ranking["counts"]) >= 0
        assert all(standings[seat] == max(standings) for seat in leaders)
        assert bool(ranking["lead"]) == (leaders in state.game.teams)
        assert state.adjudged().result == (leaders, standings, "ended")


def test_backgammon_is_ranked_by_the_score_and_then_by_pips():
    state = after(truhla.load("backgammon", rules="standard", match=3).start(), "* 6-5", "0 24/13")
    assert state.ranking() == {"unit": "pip", "counts": [156, 167], "order": [0, 1], "lead": 11}
    assert state.adjudged().result == ((0,), (-156, -167), "ended")
    state = after(state, "1 double", "0 drop")
    assert state.ranking() == {"unit": "point", "counts": [0, 1], "order": [1, 0], "lead": 1}


def test_equal_biggest_piles_draw_a_war_however_it_is_stopped(monkeypatch):
    game = truhla.load("war", players=3)
    states = playout.playout(game, ["random"] * 3, seed=1)
    steps, tied = next(
        (steps, state)
        for steps, state in enumerate(states, 1)
        if steps > 60 and state.standings().count(max(state.standings())) == 2
    )
    monkeypatch.setattr(playout, "MOST_STEPS", steps)
    assert tied.adjudged().result.winners == playout.play(game, ["random"] * 3, seed=1).result.winners == ()


def test_a_forfeit_is_lost_with_ones_partner():
    assert truhla.load("manille").start().lost_by(2, "forfeit").result == ((1, 3), (0, 1, 0, 1), "forfeit")


@pytest.mark.parametrize("name", ["json", "pdn"])
@pytest.mark.parametrize(("steps", "result", "words"), STOPPED)
def test_a_stopped_game_keeps_its_result_in_a_file(tmp_path, name, steps, result, words):
    text = formats.write([stopped(steps, result)], name)
    (read,) = formats.read(text.encode())
    assert read["result"] == truhla.replay(read).result.as_json() == result
    assert formats.write([read], name) == text
    file = tmp_path / "game"
    file.write_text(text)
    assert json.loads(truhla_command("replay", file, "--json").out)["result"] == result
    for told in truhla_command("replay", file, "--steps"), truhla_command("play", "--resume", file):
        assert words in told.out
        assert "resigned" not in told.out


def test_a_game_that_was_played_on_after_its_early_end_is_not_over():
    assert not truhla.replay(stopped([*OPENING, "1 14x23"], ENDED, seats=["human", "easy"])).result
    assert truhla.replay(stopped([*OPENING, "0 resign"], ENDED)).result == ((1,), (0, 1), "resignation")


@pytest.mark.parametrize("change", [{"winners": [2]}, {"winners": [0, 0]}, {"scores": [1]}, {"scores": None}])
def test_an_ending_that_does_not_fit_the_seats_is_refused(change):
    with pytest.raises(truhla.RecordError, match='"result"'):
        truhla.replay(stopped(OPENING, ON_TIME | change))
