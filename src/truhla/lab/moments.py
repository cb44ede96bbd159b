"""A game as both environments see it: one seat at a time, which picks one numbered word a step."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache, reduce
from typing import Any, Protocol, Self, runtime_checkable

from truhla.core.encoding import WAIT, Encoding, Features, Words, one_of
from truhla.core.errors import IllegalAction, OptionError, quoted
from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.core.state import CHANCE, Json, State

MOST_STEPS = 100_000


@runtime_checkable
class Encoded(Protocol):
    ENCODING: type[Encoding[Any]]


ENCODED: Part[Encoded] = Part("encoding", Encoded)


class Codebook:
    """A game's encoding, with its words and chance outcomes numbered."""

    def __init__(self, game: Game) -> None:
        module = ENCODED.of(type(game))
        if module is None:
            raise OptionError(f"{game.id} has no encoding module, which an environment needs")
        self.encoding = module.ENCODING(game)
        self.spell = lru_cache(maxsize=2**14)(self.encoding.words)
        self.words = tuple(dict.fromkeys(self.encoding.vocabulary()))
        self.outcomes = tuple(sorted(set(self.encoding.outcomes())))
        self.word_numbers = {word: number for number, word in enumerate(self.words)}
        self.outcome_numbers = {outcome: number for number, outcome in enumerate(self.outcomes)}


@lru_cache(maxsize=64)
def codebook(game: Game) -> Codebook:
    return Codebook(game)


@dataclass(frozen=True)
class Moment:
    state: State
    #: The words picked so far towards the next action. Only the seat that picks them sees them.
    begun: Words = ()
    #: The seat that last finished an action or waited.
    previous: int = -1
    steps: int = 0
    notes: Json = field(default_factory=dict)

    @property
    def book(self) -> Codebook:
        return codebook(self.state.game)

    @property
    def seat(self) -> int:
        """Where several seats may act, they take turns clockwise. CHANCE at a chance step."""
        actors = self.state.actors
        if len(actors) == 1:
            return actors[0]
        return min((seat for seat in actors if seat > self.previous), default=min(actors))

    def choices(self) -> list[int]:
        """The numbers of the words that may come next, in rising order."""
        return sorted(map(self.book.word_numbers.__getitem__, self._branches(self.begun)))

    def after_choice(self, number: int) -> Self:
        words, seat = self.book.words, self.seat
        word = words[number] if 0 <= number < len(words) else None
        actions = self._branches(self.begun).get(word or "")
        if word is None or actions is None:
            raise IllegalAction("not_an_action", f"Action {number} ({quoted(word)}) is not legal now")
        if not actions:
            return replace(self, previous=seat, steps=self.steps + 1)
        if self.book.spell(actions[0]) != (*self.begun, word):
            return replace(self, begun=(*self.begun, word), steps=self.steps + 1)
        return self._at(self.state.apply(seat, actions[0]), seat, self.steps + 1)

    def after_chance(self, outcome: str) -> Self:
        return self._at(self.state.apply(CHANCE, outcome), self.previous, self.steps)

    def _at(self, state: State, previous: int, steps: int) -> Self:
        notes = reduce(self.book.encoding.note, state.events(None), self.notes)
        return type(self)(state, (), previous, steps, notes)

    def view(self, seat: int | None) -> Json:
        return self.state.view(seat) | self.notes

    def begun_by(self, seat: int) -> Words:
        return self.begun if self.begun and seat == self.seat else ()

    def features(self, seat: int) -> Features:
        features = self.book.encoding.features(self.view(seat), seat, self.begun_by(seat))
        return {"seat": one_of(seat, range(self.state.game.players)), **features}

    def rewards(self) -> list[float]:
        result = self.state.result
        return self.book.encoding.rewards(result) if result else [0.0] * self.state.game.players

    def text(self, seat: int | None) -> str:
        lines = [self.book.encoding.text(self.view(seat))]
        if seat is not None and self.begun_by(seat):
            lines.append(f"begun: {' '.join(self.begun)}")
        if result := self.state.result:
            lines.append(f"over ({result.reason}), won by: {' '.join(map(str, result.winners)) or 'nobody'}")
        return "\n".join(lines)

    def _branches(self, begun: Words) -> dict[str, list[str]]:
        """The legal actions that begin with these words, by their next word."""

        def branches() -> dict[str, list[str]]:
            actions = self._branches(begun[:-1])[begun[-1]] if begun else self.state.actions(self.seat)
            spell, at = self.book.spell, len(begun)
            found = defaultdict(list)
            for action in actions:
                found[spell(action)[at]].append(action)
            if not begun and self.book.encoding.may_wait(actions):
                found[WAIT] = []
            return dict(found)

        return self.state.remember((self.seat, begun), branches)

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by copying it deeply, and nothing here ever changes."""
        return self
