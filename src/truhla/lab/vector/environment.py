"""The `VectorEnv`: its arrays, its threads, and who answers for the other seats."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from operator import index
from typing import Any, cast

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from truhla.bots import Bot
from truhla.core.errors import IllegalAction, OptionError, quoted
from truhla.core.game import Game
from truhla.engines.batch import (
    RESTART,
    SKIP,
    TERMINATED,
    TRUNCATED,
    Features,
    Mask,
    Numbers,
    Sheet,
    pick_words,
)
from truhla.lab.players import find_player
from truhla.lab.spaces import Shape
from truhla.lab.vector.compiled import Compiled, batch_of
from truhla.lab.vector.refereed import Refereed

#: From rows of observations and of masks to a word for each row.
Policy = Callable[[Features, Mask], ArrayLike]
Opponent = str | type[Bot] | Policy | None
Seen = dict[str, Any]

MOST_TABLES, MOST_THREADS = 1_000_000, 256


class Tables(VectorEnv[Seen, Any, Any]):
    def __init__(
        self,
        game: Game,
        count: int,
        opponent: Opponent,
        threads: int,
        copy: bool,
        compiled: bool,
        max_steps: int,
    ) -> None:
        count, threads = _within("count", count, MOST_TABLES), _within("threads", threads, MOST_THREADS)
        self.game, self.num_envs, self.copy = game, count, copy
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        shape = Shape(game)
        self.words, self.layout = shape.words, shape.layout
        self.single_observation_space, self.single_action_space = shape.observations(), shape.actions()
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)

        player, self._policy = _understood(opponent)
        bots = None if player == "random" else player
        batch = batch_of(type(game)) if compiled and bots is None else None
        #: Whether the compiled path is in use. Only it gains from threads.
        self.compiled = batch is not None
        threads = min(threads, count) if batch else 1
        self._tables = Compiled(batch, game, count, threads) if batch else Refereed(game, bots)
        self._shares = list(pairwise(count * thread // threads for thread in range(threads + 1)))
        self._pool = ThreadPoolExecutor(threads - 1) if threads > 1 else None
        self._rows = np.arange(count)
        self._begun = False
        teams = [range(game.players)] if opponent is None else game.teams
        self._sheet = Sheet(
            sides=np.array([sum(1 << seat for seat in team) for team in teams]),
            answers=player is not None,
            max_steps=_within("max_steps", max_steps, 2**62),
            observations=np.zeros((count, shape.size), np.float32),
            masks=np.zeros((count, len(self.words)), np.int8),
            seats=np.zeros(count, np.int64),
            asked=np.zeros(count, np.bool_),
            endings=np.zeros(count, np.int8),
            rewards=np.zeros((count, game.players), np.float32),
            last_observations=np.zeros((count, shape.size), np.float32),
        )

    def reset(self, *, seed: int | None = None, options: Seen | None = None) -> tuple[Seen, Seen]:
        """Table N gets the seed `seed + N`."""
        if options:
            raise OptionError(f"a vector environment takes no option {quoted(next(iter(options)))}")
        if seed is not None or not self._begun:
            first = None if seed is None else index(seed)
            super().reset(seed=first)
            self._tables.seed([None if first is None else first + row for row in range(self.num_envs)])
        self._advance(np.full(self.num_envs, RESTART))
        self._begun = True
        return self._seen(), {"seat": self._sheet.seats.copy()}

    def step(self, actions: ArrayLike) -> tuple[Seen, Any, Any, Any, Seen]:
        """A reward is for the seat that picked the word. After a game that ends, the next begins at once."""
        if not self._begun:
            raise ResetNeeded("call reset before step")
        sheet = self._sheet
        pickers = sheet.seats.copy()
        self._advance(self._checked(actions, self._rows))
        info: Seen = {"seat": sheet.seats.copy(), "rewards": sheet.rewards.copy()}
        if len(ended := np.flatnonzero(sheet.endings)):
            last = np.full(self.num_envs, None)
            masks = np.zeros((len(ended), len(self.words)), np.int8)
            last[ended] = [
                {"observation": observation, "action_mask": mask}
                for observation, mask in zip(sheet.last_observations[ended], masks, strict=True)
            ]
            over = sheet.endings != 0
            info |= {"final_obs": last, "_final_obs": over, "final_info": {}, "_final_info": over}
        rewards = sheet.rewards[self._rows, pickers]
        return self._seen(), rewards, sheet.endings == TERMINATED, sheet.endings == TRUNCATED, info

    def random_words(self) -> Numbers:
        """A legal word for each table, each as likely as any other."""
        words, shares = np.empty(self.num_envs, np.int64), self.np_random.random(self.num_envs)
        self._in_threads(lambda thread, rows: pick_words(self._sheet.masks, shares, words, rows))
        return words

    def close_extras(self, **kwargs: Any) -> None:
        if self._pool:
            self._pool.shutdown()

    def _advance(self, words: Numbers) -> None:
        sheet = self._sheet
        sheet.endings.fill(0)
        sheet.rewards.fill(0)
        self._in_threads(partial(self._tables.advance, sheet, words))
        while self._policy and len(rows := np.flatnonzero(~sheet.asked)):
            words = np.full(self.num_envs, SKIP)
            words[rows] = self._checked(self._policy(sheet.observations[rows], sheet.masks[rows]), rows)
            self._in_threads(partial(self._tables.advance, sheet, words))

    def _in_threads(self, work: Callable[[int, tuple[int, int]], None]) -> None:
        (_, own), *others = enumerate(self._shares)
        started = [self._pool.submit(work, *share) for share in others] if self._pool else []
        work(0, own)
        for each in started:
            each.result()

    def _checked(self, actions: ArrayLike, rows: Numbers) -> Numbers:
        """Kernels check nothing, so a word that is not legal must never reach one."""
        given = np.asarray(actions)
        if given.shape != rows.shape or given.dtype.kind not in "iu":
            raise IllegalAction(
                "not_an_action", f"The actions must be {len(rows)} whole numbers, one a table"
            )
        words = given.astype(np.int64)
        known = words.clip(0, len(self.words) - 1)
        legal = (known == words) & (self._sheet.masks[rows, known] != 0)
        if not legal.all():
            at = legal.argmin()
            raise IllegalAction("not_an_action", f"Action {given[at]} is not legal now at table {rows[at]}")
        return words

    def _seen(self) -> Seen:
        arrays: Seen = {"observation": self._sheet.observations, "action_mask": self._sheet.masks}
        return {name: array.copy() if self.copy else _read_only(array) for name, array in arrays.items()}


def _understood(opponent: Opponent) -> tuple[Any, Policy | None]:
    """A bot's name or class, or else a policy."""
    if isinstance(opponent, str):
        return find_player(opponent), None
    if opponent is None or (isinstance(opponent, type) and issubclass(opponent, Bot)):
        return opponent, None
    if not callable(opponent):
        raise OptionError(f"an opponent is a bot's name or class, a function or None, not {quoted(opponent)}")
    return None, cast(Policy, opponent)


def _within(name: str, number: Any, most: int) -> int:
    if not isinstance(number, int | np.integer) or not 1 <= number <= most:
        raise OptionError(f"{name} must be a whole number from 1 to {most:,}, not {quoted(number)}")
    return int(number)


def _read_only(array: Any) -> Any:
    view = array.view()
    view.flags.writeable = False
    return view
