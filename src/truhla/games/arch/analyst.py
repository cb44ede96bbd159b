"""ARCH on the study board."""

from truhla.bots.analysis import Findings, Wish, ranked
from truhla.core.observation import Observation
from truhla.core.state import CHANCE
from truhla.games.arch.bots.search import Coach, Hard, by_seat
from truhla.games.arch.rules import ArchState

#: For each effort, how many actions are followed later in this turn, in the reply, and so on.
WIDTHS: tuple[tuple[int, ...], ...] = ((2,), (3, 2), (4, 3))


def analyse(state: ArchState, wish: Wish) -> Findings:
    seat, widths = state.turn if state.actors == (CHANCE,) else state.actors[0], WIDTHS[min(wish.effort, 2)]
    player = (Coach if wish.compiled else Hard)(state.game, seat)
    player.advising = True
    if isinstance(player, Coach):
        player.widths = widths
    if state.actors == (CHANCE,):
        throws = [state.but(rolling=False, pips=pips) for pips in (1, 2, 3)]
        return Findings(by_seat(state, sum(map(player.value, throws)) / len(throws)))
    candidates = ranked(state, player.values(Observation.of(state, seat)))
    own = candidates[0]["chances"]
    final = not wish.compiled or widths == WIDTHS[-1]
    return Findings(
        (1 - own, own) if seat else (own, 1 - own), candidates, wish.compiled * len(widths), final
    )
