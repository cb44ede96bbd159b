"""Resigning and offering a draw, for games of two."""

from dataclasses import dataclass
from typing import Self

from truhla.core.errors import IllegalAction
from truhla.core.state import Json, State

ANSWERS = ("accept", "decline")
COURTESIES = ("resign", "offer draw", *ANSWERS)


@dataclass(frozen=True, kw_only=True)
class DuelState(State):
    """The referee answers `to_act`, `legal` and `after_action` from here while `offering`, or for one
    of COURTESIES, and clears `offered` when the turn passes."""

    turn: int = 0
    #: A draw offer waits for its answer.
    offering: bool = False
    #: The seat to move has made this turn's offer.
    offered: bool = False

    def to_act(self) -> tuple[int, ...]:
        return (1 - self.turn if self.offering else self.turn,)

    @property
    def offer_refusal(self) -> str | None:
        return "decline" if self.offering else None

    def allowed_courtesies(self, seat: int) -> tuple[str, ...]:
        return ("resign", "offer draw") if seat == self.turn and not self.offered else ("resign",)

    def after_courtesy(self, seat: int, courtesy: str) -> Self:
        state = self.but(offering=False).tell("courtesy", seat=seat, action=courtesy)
        if courtesy == "resign":
            return state.end([1 - seat], "resignation")
        if courtesy == "accept":
            return state.end([], "agreement")
        return state.but(offering=True, offered=True) if courtesy == "offer draw" else state

    def check_courtesy(self, text: str) -> None:
        """Raise if the rules of offers are what forbids `text`."""
        if self.offering:
            raise IllegalAction("answer_offer", "Accept or decline the offer first")
        if text == "offer draw":
            raise IllegalAction("one_offer", "You may make only one offer a turn")

    def view_of_turn(self) -> Json:
        return {"turn": self.turn, "offering": self.offering, "offered": self.offered}
