"""The tables of any game, played by its referee, and by bots in the seats that are not the agent's."""

from collections.abc import Sequence
from random import Random

import numpy as np

from truhla.bots import Bot
from truhla.bots.arrays import observation_of
from truhla.bots.playout import Player, seated
from truhla.core.encoding import WAIT, Words
from truhla.core.errors import TruhlaError
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import Json, State
from truhla.engines.batch import NOBODY, Features, Mask, Numbers, Sheet, run
from truhla.lab.moments import Moment


class Table:
    """It has the fields that `engines.batch.run` asks for."""

    moment: Moment
    seat: int
    side: int
    rewards: list[float]

    def __init__(self, seed: int | None) -> None:
        self.luck = Random(seed)
        self.games = 0
        #: Each bot, with the events that it has been shown.
        self.bots: dict[int, tuple[Bot, list[Json]]] = {}
        #: The words of the action that a bot is spelling out.
        self.intended: Words = ()

    def arrive(self, moment: Moment) -> None:
        self.moment, self.seat = moment, NOBODY if moment.state.result else moment.seat
        if moment.state.result:
            self.rewards = moment.rewards()

    def show(self, state: State) -> None:
        for seat, (_, events) in self.bots.items():
            events += state.events(seat)


class Refereed:
    def __init__(self, game: Game, opponent: Player | None) -> None:
        self._game, self._opponent = game, opponent
        self._tables: list[Table] = []

    def seed(self, seeds: Sequence[int | None]) -> None:
        self._tables = list(map(Table, seeds))

    def advance(self, sheet: Sheet, words: Numbers, thread: int, rows: tuple[int, int]) -> None:
        answer = _any_word if self._opponent is None else _bots_word
        run(None, self._tables, sheet, words.tolist(), rows, self._begin, _play, _mark, _observe, answer)

    def _begin(self, kit: None, table: Table) -> None:
        if self._opponent is not None:
            seats = [seat for seat in range(self._game.players) if not table.side >> seat & 1]
            table.bots = {
                seat: (seated(self._game, self._opponent, seat, table.luck.getrandbits(63)), [])
                for seat in seats
            }
        table.arrive(Moment(self._game.start()).settled(table.luck, table.show if table.bots else None))


def _play(kit: None, table: Table, word: int) -> None:
    if not table.bots:
        return table.arrive(table.moment.after_choice(word, table.luck))
    moment = table.moment.after_choice(word)
    if moment.state is not table.moment.state:
        table.show(moment.state)
    return table.arrive(moment.settled(table.luck, table.show))


def _mark(kit: None, table: Table, mask: Mask) -> None:
    mask[table.moment.choices()] = 1


def _observe(kit: None, table: Table, seat: int, out: Features) -> None:
    out[:] = observation_of(table.moment.features(seat))[-len(out) :]


def _any_word(table: Table, mask: Mask) -> int:
    marked = np.flatnonzero(mask)
    return int(marked[int(table.luck.random() * len(marked))])


def _bots_word(table: Table, mask: Mask) -> int:
    moment = table.moment
    if not moment.begun:
        table.intended = _bots_words(moment, *table.bots[moment.seat])
    return moment.book.word_numbers[table.intended[len(moment.begun)]]


def _bots_words(moment: Moment, bot: Bot, events: list[Json]) -> Words:
    """A bot is shown no courtesies, which have no words. Where it may not wait, time is up for it."""
    state, seat = moment.state, moment.seat
    actions = state.actions(seat)
    observation = Observation(state.game, seat, state.view(seat), actions, events)
    action = actions[0] if len(actions) == 1 else bot.act(observation)
    if action is None and WAIT in moment.branches():
        return (WAIT,)
    if action is None:
        defaults = (state.timing.fallback, *state.timing.races) if state.timing else ()
        action = next((each for each in actions if each in defaults), actions[0])
    standard = action if action in actions else (state.apply(seat, action).last or "").partition(" ")[2]
    if standard not in actions:
        raise TruhlaError(f"the bot {type(bot).__name__} chose {standard!r}, which has no words")
    return moment.book.spell(standard)
