"""Little Horses on the study board."""

from collections.abc import Sequence

from truhla.bots.analysis import Findings, Wish, ranked
from truhla.core.state import CHANCE
from truhla.games.horses.bots.search import REVIEW_THROWS, chances_ahead, glance
from truhla.games.horses.rules import HorsesState


def analyse(state: HorsesState, wish: Wish) -> Findings:
    throws = min(wish.effort + 1, REVIEW_THROWS) if wish.compiled else 0
    final = throws in (0, REVIEW_THROWS)

    def chances(before_a_throw: HorsesState) -> Sequence[float]:
        wish.pulse()
        return chances_ahead(before_a_throw, throws) if wish.compiled else glance(before_a_throw)

    if state.actors == (CHANCE,):
        return Findings(chances(state), (), throws, final)
    seat = state.turn
    after = {action: chances(state.apply(seat, action)) for action in state.actions(seat)}
    candidates = ranked(state, {action: each[seat] for action, each in after.items()})
    return Findings(after[candidates[0]["action"]], candidates, throws, final)
