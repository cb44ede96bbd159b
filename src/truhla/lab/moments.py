"""A game as the environments see it: one seat at a time, which picks one numbered word a step."""

from collections.abc import Callable
from random import Random
from typing import Any, Self

from truhla.bots.playout import draw
from truhla.core.codebook import Codebook, codebook
from truhla.core.encoding import WAIT, Branches, Features, Words
from truhla.core.errors import IllegalAction, OptionError, quoted
from truhla.core.game import Game
from truhla.core.state import CHANCE, Json, State
from truhla.registry import load

MOST_STEPS = 100_000


def loaded(game: str | Game, settings: dict[str, Any]) -> Game:
    if isinstance(game, Game) and settings:
        raise OptionError("give either a loaded game, or a game's id and its settings")
    return game if isinstance(game, Game) else load(game, **settings)


def first_state(game: Game, options: dict[str, Any] | None) -> State:
    """Where `reset` begins. Other options are ignored, as the libraries' own tests require."""
    position = (options or {}).get("position")
    state = game.start() if position is None else game.position(position)
    if state.result:
        raise OptionError(f"in the position {quoted(position)} the game is over")
    return state


class Moment:
    """It never changes, and keeps what it has worked out."""

    __slots__ = ("_branches", "_view", "begun", "book", "notes", "previous", "seat", "state", "steps")

    def __init__(
        self,
        state: State,
        begun: Words = (),
        previous: int = -1,
        steps: int = 0,
        notes: Json | None = None,
        book: Codebook | None = None,
    ) -> None:
        self.state = state
        #: The words picked so far towards the next action. Only the seat that picks them sees them.
        self.begun = begun
        #: The seat that last finished an action or waited.
        self.previous = previous
        self.steps = steps
        self.notes = notes or {}
        self.book = book or codebook(state.game)
        actors = () if state.result else state.to_act()
        #: Where several seats may act, they take turns clockwise. CHANCE at a chance step, and at the end.
        self.seat = actors[0] if actors else CHANCE
        if len(actors) > 1:
            self.seat = min([seat for seat in actors if seat > previous] or actors)
        self._branches: Branches | None = None
        self._view: Json | None = None

    def branches(self) -> Branches:
        if self._branches is None:
            self._branches = self._shortcut() or self._listed()
        return self._branches

    def _shortcut(self) -> Branches | None:
        return (
            self.book.encoding.shortcut(self._seen(self.seat), self.begun) if self.book.has_shortcut else None
        )

    def _listed(self) -> Branches:
        actions, at = self.state.actions(self.seat), len(self.begun)
        begun = (
            [action for action in actions if self.book.spell(action)[:at] == self.begun] if at else actions
        )
        return self.book.branches(begun, at)

    def choices(self) -> list[int]:
        """The numbers of the words that may come next, in rising order."""
        return sorted(map(self.book.word_numbers.__getitem__, self.branches()))

    def after_choice(self, number: int, luck: Random | None = None) -> Self:
        """With `luck`, the chance steps that follow are taken too."""
        word = self.book.words[number] if 0 <= number < len(self.book.words) else None
        following = self.branches().get(word or "")
        if word is None or following is None:
            raise IllegalAction("not_an_action", f"Action {number} ({quoted(word)}) is not legal now")
        if isinstance(following, str):
            return self._at(self.state.after_legal(self.seat, following), self.seat, self.steps + 1, luck)
        if word == WAIT and not following:
            return type(self)(self.state, (), self.seat, self.steps + 1, self.notes, self.book)
        longer = type(self)(
            self.state, (*self.begun, word), self.previous, self.steps + 1, self.notes, self.book
        )
        longer._view = self._view
        if following:
            longer._branches = self.book.branches(following, len(longer.begun))
        return longer

    def after_chance(self, outcome: str) -> Self:
        return self._at(self.state.apply(CHANCE, outcome), self.previous, self.steps, None)

    def settled(self, luck: Random, watch: Callable[[State], object] | None = None) -> Self:
        """The moment after all the chance steps that are due. `watch` is shown the state after each."""
        moment = self
        while moment.state.actors == (CHANCE,):
            state = moment.state.after_legal(CHANCE, draw(moment.state.outcomes(), luck))
            moment = moment._at(state, self.previous, self.steps, None if watch else luck)
            if watch:
                watch(state)
        return moment

    def _at(self, state: State, previous: int, steps: int, luck: Random | None) -> Self:
        notes, book = self.notes, self.book
        while True:
            if book.takes_notes:
                for told in state.told:
                    notes = book.encoding.note(notes, told.event)
            if luck is None or state.result or state.to_act()[0] != CHANCE:
                return type(self)(state, (), previous, steps, notes, book)
            state = state.after_legal(CHANCE, draw(state.outcomes(), luck))

    def _seen(self, seat: int) -> Json:
        if seat == self.seat and self._view is not None:
            return self._view
        view = self.book.encoding.seen(self.state, seat)
        view = view | self.notes if self.notes else view
        if seat == self.seat:
            self._view = view
        return view

    def begun_by(self, seat: int) -> Words:
        return self.begun if seat == self.seat else ()

    def features(self, seat: int) -> Features:
        return self.book.features(self._seen(seat), seat, self.begun_by(seat))

    def rewards(self) -> list[float]:
        result = self.state.result
        return self.book.encoding.rewards(result) if result else [0.0] * self.state.game.players

    def text(self, seat: int | None) -> str:
        lines = [self.book.encoding.text(self.state.view(seat) | self.notes)]
        if seat is not None and self.begun_by(seat):
            lines.append(f"begun: {' '.join(self.begun)}")
        if result := self.state.result:
            lines.append(f"over ({result.reason}), won by: {' '.join(map(str, result.winners)) or 'nobody'}")
        return "\n".join(lines)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.state, self.begun, self.previous, self.steps, self.notes)

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state by copying it deeply."""
        return self
