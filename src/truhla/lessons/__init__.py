"""What a lesson is written with. A game's part `lesson` is a module with `SCENES`, a sequence of `Scene`.

A script is steps parted by commas, as records spell them: "0 roll, * 6". A step without a seat is taken by
whoever is to act. "?" is any step that the scene does not name. "..." lets chance go on until a seat acts.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from truhla.core.state import Json

__all__ = ["Move", "Scene", "dealt"]


@dataclass(frozen=True)
class Move:
    """One thing that the learner does."""

    #: The actions that are right, parted by commas, with `*` and `?` as in file names. The first is shown.
    accepts: str
    #: The script that follows, whichever of them is played.
    then: str = ""
    #: Where to tap, if not on the action's own control. "A > B" draws an arrow.
    tap: str = ""
    #: What else on the board the text speaks of.
    look: str = ""
    #: Actions that the text says are illegal here, each with the code of its refusal.
    refused: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Scene:
    #: The key of its texts.
    name: str
    moves: Sequence[Move]
    #: It begins at the game's start, at this position, or where the scene before it ended.
    position: str | None = None
    goes_on: bool = False
    #: The script that leads on from there: first unseen, and then before the learner's eyes.
    setup: str = ""
    watch: str = ""
    #: Events that the texts promise, each by some of its facts, and the reason for which the game ends.
    shows: Sequence[Json] = ()
    ends: str | None = None
    #: The presets that it belongs to, if not all.
    only: Sequence[str] = ()
    players: int | None = None
    seat: int = 0


def dealt(*hands: str, each: int = 0) -> str:
    """The script that deals these hands a card at a time, and fills each up to `each` cards.

    >>> dealt("AH KH", "7S")
    '* AH, * 7S, * KH'
    """
    cards = [hand.split() + ["?"] * (each - len(hand.split())) for hand in hands]
    return ", ".join(f"* {card}" for layer in zip_longest(*cards) for card in layer if card)
