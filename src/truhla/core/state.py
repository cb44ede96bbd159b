"""A moment of a game. The public methods check and dispatch; a referee fills in the hooks at the end."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypedDict, TypeVar

from truhla.core.errors import IllegalAction, quoted
from truhla.core.spelling import find, tidy

if TYPE_CHECKING:
    from truhla.core.game import Game

CHANCE = -1
LONGEST_ACTION = 200
#: The reasons for which a table stops a game. No step of the rules leads to them.
ENDINGS = ("ended", "time", "forfeit")
_NESTING = (dict, list)

Json = dict[str, Any]
Chances = Sequence[tuple[str, int]]
T = TypeVar("T")


class ResultJson(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: str


class Result(NamedTuple):
    """How a game ended. A draw has no winners, a higher score is better, and `reason` is a code."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str

    def as_json(self) -> ResultJson:
        return {"winners": list(self.winners), "scores": list(self.scores), "reason": self.reason}


class Ranking(TypedDict):
    """The standings as people count them: each seat's figure in a unit, and how far the best side leads."""

    unit: str
    counts: list[int]
    #: The seats, the best first.
    order: list[int]
    lead: int


class Timing(NamedTuple):
    """What a table must know where several seats act at once. The rules themselves have no clock."""

    #: Changes only when an answer given before would no longer mean the same.
    question: Hashable
    #: The action taken for a seat whose time is up.
    fallback: str | None = None
    #: The verbs that are a race: they wait for a countdown when the question changes.
    races: tuple[str, ...] = ()

    def is_race(self, action: str) -> bool:
        return action.partition(" ")[0] in self.races


class Told(NamedTuple):
    """An event, and the part of it that only some seats get."""

    event: Json
    witnesses: Collection[int] = ()
    secret: Json | None = None


@dataclass(frozen=True, kw_only=True)
class State:
    game: Game = field(repr=False)
    result: Result | None = None
    #: The step just taken, as records store it: "0 roll", "* 6".
    last: str | None = field(default=None, compare=False)
    told: tuple[Told, ...] = field(default=(), compare=False, repr=False)
    #: What has been computed for this very state. Copies and pickles leave it behind.
    _memo: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats that may act now: (CHANCE,) at a chance step, () at the end."""
        return () if self.result else self.to_act()

    def actions(self, seat: int | None) -> tuple[str, ...]:
        """The seat's legal actions."""
        listed: tuple[str, ...] | None = self._memo.get(seat)
        if listed is None:
            if seat is None or seat == CHANCE or self.result or seat not in self.to_act():
                return ()
            listed = self._memo[seat] = tuple(self.legal(seat))
        return listed

    def parts(self, seat: int, prefix: str = "") -> tuple[str, ...]:
        """What may come after `prefix` in an action of several parts. Here, the parts are its words."""
        begun = tidy(prefix).split()
        spelled = (action.split() for action in self.actions(seat))
        at = len(begun)
        following = (w[at] for w in spelled if len(w) > at and [word.lower() for word in w[:at]] == begun)
        return tuple(dict.fromkeys(following))

    def chances(self) -> list[tuple[str, int]]:
        """The outcomes of a chance step with their weights, in ASCII order. For the referee's eyes only."""
        return [] if self.result or CHANCE not in self.to_act() else list(self.outcomes())

    def courtesies(self, seat: int | None) -> tuple[str, ...]:
        """Resigning and offers: `apply` takes them, and `actions` leaves them out."""
        if seat is None or seat not in range(self.game.players) or self.actors in ((), (CHANCE,)):
            return ()
        return self.allowed_courtesies(seat)

    def apply(self, seat: int, action: str) -> Self:
        """The state after the seat's action, or after an outcome if the seat is CHANCE."""
        if type(seat) is not int or not CHANCE <= seat < self.game.players:
            raise IllegalAction("no_such_seat", f"There is no seat {quoted(seat)}")
        if seat == CHANCE:
            action = self._standard_outcome(action)
        elif action not in (self._memo.get(seat) or self.actions(seat)):
            action = self._standard_action(seat, action)
        return self.after_legal(seat, action)

    def after_legal(self, seat: int, action: str) -> Self:
        """`apply` without its checks, for a step that the state itself has listed."""
        if seat == CHANCE:
            return self._retold(f"* {action}", ()).after_chance(action)
        return self._retold(f"{seat} {action}", ()).after_action(seat, action)

    def view(self, seat: int | None) -> Json:
        """What the seat sees on the table now. None is a spectator."""
        raise NotImplementedError

    def events(self, seat: int | None) -> list[Json]:
        """What the last step showed the seat."""
        return [
            _copied(event | secret if secret and seat in witnesses else event)
            for event, witnesses, secret in self.told
        ]

    def ranking(self) -> Ranking:
        (unit, figures), standings = self.tally(), self.standings()
        counts, order = list(figures), sorted(range(self.game.players), key=lambda seat: -standings[seat])
        rivals = [seat for seat in order for team in self.game.teams if seat in team and order[0] not in team]
        lead = abs(counts[order[0]] - counts[rivals[0]]) if rivals else 0
        return {"unit": unit, "counts": counts, "order": order, "lead": lead}

    def adjudged(self, reason: str = "ended") -> Self:
        """End an unfinished game as it stands."""
        return self.end(self.leaders(), reason, self.standings())

    def lost_by(self, seat: int, reason: str) -> Self:
        """End the game against a seat's side, on `time` or by `forfeit`."""
        return self.end((each for team in self.game.teams if seat not in team for each in team), reason)

    def overruled(self, seat: int, action: str) -> Self:
        """The state after a step that broke the rules but stood. Only a record can hold one."""
        if seat not in range(self.game.players):
            raise IllegalAction("no_such_seat", f"There is no seat {quoted(seat)}")
        text = self._tidied(action)
        if not (state := self.but(last=f"{seat}! {text}", told=()).after_irregularity(seat, text)):
            raise IllegalAction("not_an_action", f"{quoted(action)} cannot have happened here")
        return state

    def _standard_action(self, seat: int, typed: str) -> str:
        text = self._tidied(typed)
        if standard := find(text, (*self.actions(seat), *self.courtesies(seat))):
            return standard
        if seat not in self.actors:
            raise IllegalAction("not_your_turn", "It is not your turn")
        if standard := self.interpret(seat, text):
            return standard
        raise IllegalAction("not_an_action", f"{quoted(typed)} is not something that you can do now")

    def _standard_outcome(self, typed: str) -> str:
        chances = self.chances()
        for outcome, _ in chances:
            if outcome == typed:
                return outcome
        text = self._tidied(typed)
        if not chances:
            raise IllegalAction("not_your_turn", "A player is to act, not chance")
        if standard := find(text, dict(chances)):
            return standard
        raise IllegalAction("not_an_action", f"{quoted(typed)} is not a possible outcome now")

    def _tidied(self, typed: object) -> str:
        if self.result:
            raise IllegalAction("game_over", "The game is over")
        if not isinstance(typed, str) or len(typed) > LONGEST_ACTION:
            raise IllegalAction("not_an_action", f"An action is a text of up to {LONGEST_ACTION} characters")
        return tidy(typed)

    # Tools for referees.

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed: `dataclasses.replace`, at a fifth of its cost."""
        fields = self.__dict__ | changes
        if len(fields) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no field {changes.keys() - self.__dict__.keys()}")
        fields["_memo"] = {}
        copy = _blank(type(self))
        _fill(copy, fields)
        return copy

    def _retold(self, last: str | None, told: tuple[Told, ...]) -> Self:
        """The position is still the same, so all that was computed for it holds."""
        fields, copy = self.__dict__.copy(), _blank(type(self))
        fields["last"], fields["told"] = last, told
        _fill(copy, fields)
        return copy

    def tell(self, kind: str, /, **facts: Any) -> Self:
        """Add an event that everybody sees."""
        return self._retold(self.last, (*self.told, _named(Told, ({"type": kind, **facts}, (), None))))

    def whisper(self, witnesses: Collection[int], /, **secret: Any) -> Self:
        """Add to the latest event facts that only the witnesses get."""
        *earlier, (event, _, _) = self.told
        return self._retold(self.last, (*earlier, _named(Told, (event, witnesses, secret))))

    def just_told(self, *kinds: str) -> list[Json]:
        """The last step's events of these kinds, as everybody saw them."""
        return [told.event for told in self.told if told.event["type"] in kinds]

    def end(self, winners: Iterable[int], reason: str, scores: Iterable[int] | None = None) -> Self:
        """End the game. Without points, each winner scores 1."""
        won = tuple(sorted(winners))
        points = (int(seat in won) for seat in range(self.game.players)) if scores is None else scores
        return self.but(result=Result(won, tuple(points), reason))

    def remember(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Compute something once for this position. It must not depend on `last` or the events."""
        memo: dict[Hashable, T] = self._memo
        if key not in memo:
            memo[key] = compute()
        return memo[key]

    def __getstate__(self) -> Json:
        return self.__dict__ | {"_memo": {}}

    # Hooks that a referee fills in, with `view`. They are called only when they apply.

    def to_act(self) -> tuple[int, ...]:
        raise NotImplementedError

    def legal(self, seat: int) -> Iterable[str]:
        raise NotImplementedError

    def after_action(self, seat: int, action: str) -> Self:
        """The state after a legal action or courtesy, given in its standard spelling."""
        raise NotImplementedError

    def outcomes(self) -> Chances:
        raise NotImplementedError

    def after_chance(self, outcome: str) -> Self:
        raise NotImplementedError

    def after_irregularity(self, seat: int, action: str) -> Self | None:
        """None unless the game's files may tell of such a step."""
        return None

    def allowed_courtesies(self, seat: int) -> tuple[str, ...]:
        return ()

    def interpret(self, seat: int, text: str) -> str | None:
        """For tidied, lower-case text that is no listed action: return the action that it also spells,
        or raise IllegalAction with the rule that forbids it. None is a plain refusal."""
        return None

    def open_view(self) -> Json:
        """A spectator's view with every card shown, for stepping through a finished game."""
        return self.view(None)

    def inventory(self) -> Iterable[Hashable]:
        """Every card or piece, wherever it is. The contract test holds it constant."""
        return ()

    def hidden_from(self, seat: int | None) -> Collection[str]:
        """The cards that the seat neither sees now nor saw in the last step, for the contract test."""
        return ()

    def standings(self) -> tuple[int, ...]:
        """How well each seat stands, for a game that is ended early. Public knowledge; higher is better."""
        return (0,) * self.game.players

    def tally(self) -> tuple[str, Iterable[int]]:
        """The unit in which the seats differ, as an English noun, and each seat's count of it."""
        return self.game.unit, self.standings()

    def leaders(self) -> tuple[int, ...]:
        """Who wins if the game stops here: those who stand best, unless all stand alike."""
        standings = self.standings()
        return tuple(seat for seat, own in enumerate(standings) if own == max(standings) > min(standings))

    def is_out(self, seat: int) -> bool:
        """Whether the seat will not act again, although the game goes on. Public knowledge."""
        return False

    @property
    def offer_refusal(self) -> str | None:
        """While an offer waits for its answer, the action that turns it down."""
        return None

    @property
    def timing(self) -> Timing | None:
        """None unless several seats act at once."""
        return None

    @property
    def revealing(self) -> bool:
        """Whether the last step showed someone something new, so that it cannot be taken back."""
        return self.game.hidden or (self.last or "").startswith("*")


# A frozen dataclass sets its fields one by one, and a named tuple's constructor is Python: both are slow.
_blank, _fill, _named = object.__new__, vars(State)["__dict__"].__set__, tuple.__new__


def _copied(value: Any) -> Any:
    """A deep copy of JSON, so that no reader of an event can change it for the next."""
    if type(value) is dict:
        return {key: _copied(item) if type(item) in _NESTING else item for key, item in value.items()}
    return [_copied(item) if type(item) in _NESTING else item for item in value]


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy of a tuple with one item replaced."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def sole_leader(standings: Sequence[int]) -> tuple[int, ...]:
    """The winners where the best standing wins and equal leaders draw."""
    best = max(standings)
    return (standings.index(best),) if standings.count(best) == 1 else ()
