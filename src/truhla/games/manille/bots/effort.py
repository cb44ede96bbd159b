"""How hard a level thinks, in numbers of sampled deals."""

from typing import NamedTuple


class Effort(NamedTuple):
    played_out: int
    #: With eight cards in the hand. With fewer, solving is cheaper and more deals are solved.
    solved: int
    #: The solver's share in a value.
    weight: float
