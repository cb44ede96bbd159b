"""What a game's analyst finds in a position. `desk.analysis` asks it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, NotRequired, Protocol, TypedDict, runtime_checkable

from truhla.core.parts import Part
from truhla.core.state import State

#: An analyst calls it now and then. It raises if nobody waits for the answer any more.
Pulse = Callable[[], None]


class Odds(TypedDict):
    """A win includes the gammons, and a gammon the backgammons."""

    win: float
    gammon: float
    backgammon: float
    lose_gammon: float
    lose_backgammon: float


class Candidate(TypedDict):
    """All its figures are for the seat that acts."""

    action: str
    chances: float
    #: The steps that are expected, from the action on.
    line: list[str]
    #: In the game's own unit, such as men.
    score: NotRequired[float]
    #: The steps until a forced win or loss.
    ends_in: NotRequired[int]
    equity: NotRequired[float]
    #: Half of the 95% interval of a rollout's equity.
    error: NotRequired[float]
    odds: NotRequired[Odds]


class CubeVerdict(TypedDict):
    """Its equities are those of the seat that doubles."""

    seat: int
    no_double: float
    take: float
    drop: float
    verdict: Literal["no_double", "double_take", "double_drop", "too_good"]
    redouble: bool
    odds: Odds
    error: NotRequired[float]


class Wish(NamedTuple):
    #: From 0, a glance, to 3, which may take three seconds.
    effort: int
    candidates: int
    #: Whether the compiled engine may be used.
    compiled: bool
    pulse: Pulse = lambda: None
    #: An action that must be among the candidates, however bad.
    including: str | None = None


class Findings(NamedTuple):
    #: By seat.
    chances: Sequence[float]
    #: The best first.
    candidates: Sequence[Candidate] = ()
    #: In plies.
    depth: int = 0
    #: More effort would find nothing else.
    final: bool = True
    cube: CubeVerdict | None = None


@runtime_checkable
class Analyst(Protocol):
    def analyse(self, state: Any, wish: Wish) -> Findings:
        """For an unfinished state. Without the compiled engine it needs only the standard library."""


class Rollout(TypedDict):
    #: For each candidate.
    games: int
    most: int
    done: bool
    candidates: list[Candidate]
    cube: NotRequired[CubeVerdict]
    #: What the next round adds to.
    sums: list[list[float]]


@runtime_checkable
class Roller(Protocol):
    """An analyst that also plays positions out."""

    def roll_out(
        self, state: Any, actions: Sequence[str], games: int, sums: Sequence[Sequence[float]], pulse: Pulse
    ) -> Rollout:
        """One more round, after so many games with these sums."""


ANALYST: Part[Analyst] = Part("analyst", Analyst)


def ranked(state: State, chances: Mapping[str, float]) -> list[Candidate]:
    """Candidates that have nothing but their chances."""
    return [
        {
            "action": action,
            "chances": round(min(max(float(each), 0), 1), 4),
            "line": [f"{state.actors[0]} {action}"],
        }
        for action, each in sorted(chances.items(), key=lambda item: -item[1])
    ]
