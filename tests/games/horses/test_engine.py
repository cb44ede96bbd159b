import pytest

import truhla
from tests.support.steps import random_states
from truhla.engines.jit import kernel
from truhla.games.horses.engine.engine import chances
from truhla.games.horses.engine.moves import (
    Rules,
    after_miss,
    after_move,
    movable,
    position_of,
    rivals,
    winner,
)
from truhla.games.horses.rules import spell


def rules_of(game):
    return Rules(game.players, game.pieces, game.track, game.stable, game.jumping)


@kernel
def successors(rules, position, die):
    origins = movable(rules, position.ways[position.turn], rivals(rules, position.ways, position.turn), die)
    found = [(at, after_move(rules, position, at, die)) for at in range(63) if origins >> at & 1]
    if not found:
        found.append((-1, after_miss(rules, position, die)))
    return [(at, following, winner(rules, following.ways)) for at, following in found]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": 2},
        {"rules": "czech", "players": 3},
        {"track": 40, "pieces": 2},
        {"jumping": True, "stable": 4},
    ],
    ids=str,
)
def test_the_engine_moves_as_the_referee_does(options):
    game = truhla.load("horses", **options)
    for state in random_states(game.start(), 1):
        for die, _ in state.chances():
            thrown, seat = state.apply(truhla.CHANCE, die), state.turn
            moves = {action: thrown.apply(seat, action) for action in thrown.actions(seat) if thrown.die}
            found = successors(rules_of(game), position_of(state.horses, seat, state.misses), int(die))
            assert {spell(at) for at, _, _ in found if at >= 0} == set(moves)
            for at, position, won in found:
                expected = moves.get(spell(at), thrown)
                assert won == (seat if expected.result else -1)
                assert expected.result or position == position_of(
                    expected.horses, expected.turn, expected.misses
                )


@pytest.mark.parametrize("rules", ["leaflet", "czech"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_chances_are_near_even_at_the_start_and_favour_one_who_is_nearly_home(rules, players):
    game = truhla.load("horses", players, rules)
    start = game.start().horses
    assert chances(rules_of(game), start, 0, 0, 1) == pytest.approx([1 / players] * players, abs=0.06)
    last = game.track + game.stable
    ahead = chances(rules_of(game), (*start[1:], (game.track - 5, last - 2, last - 1, last)), 0, 0, 1)
    assert ahead[-1] > 0.8
    assert sum(ahead) == pytest.approx(1)
