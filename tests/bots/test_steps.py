"""The finer levels, wherever a level is taken."""

import pytest

import truhla
from tests.support.tables import Rig
from truhla import bots
from truhla.cli.app import run
from truhla.core.errors import OptionError
from truhla.lab.arena import arena
from truhla.tables import moves, seating

LADDERS = [game for game in map(truhla.load, truhla.catalog()) if bots.steps(game)]


def test_draughts_and_backgammon_have_steps_beside_the_four_levels():
    assert {game.id: len(bots.steps(game)) for game in LADDERS} == {"draughts": 12, "backgammon": 5}
    for game in LADDERS:
        assert bots.levels(game) == tuple(bots.nearest_steps(game)) == ("easy", "medium", "hard", "expert")
        assert set(bots.nearest_steps(game).values()) <= set(bots.steps(game))


@pytest.mark.parametrize("game", LADDERS, ids=repr)
def test_every_step_makes_legal_moves(game):
    for step in bots.steps(game):
        state = game.start()
        state = state.apply(truhla.CHANCE, "3-1") if truhla.CHANCE in state.actors else state
        for _ in range(1 if game.id == "backgammon" else 10):
            (seat,) = state.actors
            action = bots.create(game, step, seat, 1).act(truhla.Observation.of(state, seat))
            assert action in state.actions(seat)
            state = state.apply(seat, action)


def test_the_arena_takes_steps():
    assert (
        arena(truhla.load("draughts", rules="czech"), "4", "1", games=6, seed=1, workers=1).score.value > 0.7
    )


@pytest.mark.parametrize(("game", "step"), [("draughts", "13"), ("draughts", "0"), ("horses", "1")])
def test_a_step_that_the_game_lacks_is_refused_by_name(game, step, capsys):
    with pytest.raises(OptionError, match=f"no bot '{step}'"):
        bots.create(truhla.load(game), step, 0)
    with pytest.raises(OptionError, match=f"not 'bot:{step}'"):
        Rig(game).run(seating.set_kind, 1, f"bot:{step}")
    assert run(["play", game, "--bot", step]) == 2
    assert f"no bot '{step}'" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("wish", "level"),
    [({}, "4"), ({"level": "5"}, "5"), ({"game": "backgammon"}, "medium"), ({"game": "horses"}, "medium")],
)
def test_a_rematch_keeps_or_changes_the_step_and_another_game_gets_the_nearest_level(wish, level):
    rig = Rig("draughts", bots=(1,))
    rig.run(seating.set_kind, 1, "bot:4")
    rig.run(moves.end)
    rig.again(**wish)
    assert {seat["level"] for seat in rig.look()["seats"]} == {None, level}
