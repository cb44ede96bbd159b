"""What the pairing of a round needs to know, and what it answers. Entrants are known by their indices."""

from typing import NamedTuple

from truhla.clubs.stored import System


class Contender(NamedTuple):
    entrant: int
    #: In twelfths, so that any share of a win is a whole number.
    points: int = 0
    #: Once for each meeting.
    met: tuple[int, ...] = ()
    #: Where it sat in each game. Seat 0 moves first.
    seats: tuple[int, ...] = ()
    byes: int = 0


class Field(NamedTuple):
    system: System
    #: Those who play this round, in the order of their entry.
    contenders: tuple[Contender, ...]
    #: How many rounds have been played.
    played: int = 0
    #: How many entrants there were at the first round.
    starters: int = 0
    #: The numbers of sides that a table may have, the wanted one first.
    sizes: tuple[int, ...] = (2,)
    last: bool = False


class Draw(NamedTuple):
    #: Each in the order of its seats.
    tables: list[list[int]]
    byes: list[int]
