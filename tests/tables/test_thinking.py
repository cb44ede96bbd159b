import pickle

import pytest

from tests.support.tables import Rig
from truhla.core.observation import Observation
from truhla.core.state import Told
from truhla.tables import moves, thinking


@pytest.mark.parametrize("level", ["medium", "expert"])
@pytest.mark.parametrize("game", ["cheat", "kent"])
def test_a_bot_that_is_sent_only_the_new_events_plays_as_if_it_had_them_all(game, level):
    rig = Rig(game, bots=range(4), countdown="none")
    play, sent = rig.table.play, 0
    for step in range(120):
        seat = rig.random.choice(rig.table.actors)
        asked, keep = thinking.question(rig.table, seat, level, step)
        thought = thinking.think(pickle.loads(pickle.dumps(asked)))
        keep(thought)
        afresh = asked._replace(
            observation=Observation.of(play.state, seat, play.game_events(seat, 0)), memory=None
        )
        assert thinking.think(afresh)[:2] == thought[:2]
        sent += len(asked.observation.events)
        if thought.action:
            rig.run(moves.act_as_bot, seat, thought.action, rig.table.version)
    assert sent <= 4 * len(play.shown)


def test_a_bot_gets_the_games_events_whatever_their_names_and_none_of_the_tables():
    rig = Rig("draughts")
    rig.run(moves.take_hint, "0", rig.table.version)
    own = [{"type": name} for name in ("hint", "timeout", "takeback")]
    play = rig.table.play
    play.advance(rig.table.version, None, [play.state.but(last="0 32-28", told=tuple(map(Told, own)))])
    asked, _ = thinking.question(rig.table, 0, "easy", 1)
    assert asked.observation.events == own


def test_an_offer_of_resignation_is_no_move_to_take_back():
    rig = Rig("backgammon")
    first = rig.table.actors[0]
    rig.act(first)
    rig.act(1 - first, "offer resignation")
    rig.act(first, "decline")
    assert [rig.table.play.can_take_back(seat) for seat in (first, 1 - first)] == [True, False]
