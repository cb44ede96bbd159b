from itertools import islice

import pytest

import truhla
from truhla.bots.playout import playout
from truhla.engines.jit import kernel
from truhla.games.arch.bots.search import spell
from truhla.games.arch.engine.engine import Search
from truhla.games.arch.engine.moves import after, handed_over, is_over, rules_for


@kernel
def successor(rules, position, move):
    following = after(rules, position, move)
    over = is_over(rules, following)
    return following if following.pips else handed_over(following), over


@pytest.mark.parametrize(
    "options",
    [{}, {"middle": 2, "crowd": 2}, {"middle": 6, "captures": False}, {"tip": 12}, {"tip": 300}],
    ids=str,
)
def test_the_engine_moves_as_the_referee_does(options):
    game = truhla.load("arch", **options)
    rules = rules_for(game.middle, game.captures, game.tip, game.crowd)

    def search(state):
        return Search(rules, state.marbles, state.turn, state.pips, (1,))

    for state in islice(playout(game, ["easy", "medium"], 1), 0, 400, 3):
        if state.result or state.rolling:
            continue
        now = search(state)
        actions = [spell(route) for route in now.values(1)]
        assert sorted(actions) == sorted(state.actions(state.turn))
        for move in now.glanced():
            expected = state.apply(state.turn, spell(now.route(move)))
            position, over = successor(rules, now.position, move)
            assert over == bool(expected.result)
            stuck = any(event["type"] == "stuck" for event in expected.events(None))
            assert over or stuck or position == search(expected).position
