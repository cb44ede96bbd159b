"""All that one seat knows: the only thing that a bot is given."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from truhla.core.game import Game
from truhla.core.state import Json, State


class Observation(NamedTuple):
    game: Game
    seat: int
    view: Json
    actions: tuple[str, ...]
    #: Every event that the seat has been shown since the game began.
    events: Sequence[Json] = ()
    courtesies: tuple[str, ...] = ()

    @classmethod
    def of(cls, state: State, seat: int, events: Sequence[Json] = ()) -> Self:
        return cls(state.game, seat, state.view(seat), state.actions(seat), events, state.courtesies(seat))
