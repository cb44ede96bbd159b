"""The engine as Python sees it: positions and moves in squares, iterative deepening, and the clock."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from truhla.core.errors import TruhlaError
from truhla.games.draughts.engine import endgame_cache, network, weights, workspace
from truhla.games.draughts.engine.bits import Position, square_bits
from truhla.games.draughts.engine.draws import UNLIMITED
from truhla.games.draughts.engine.endgames import MOST_PIECES
from truhla.games.draughts.engine.perft import count_leaves
from truhla.games.draughts.engine.probes import follow_table, list_moves, position_key
from truhla.games.draughts.engine.search import deepen, score_move
from truhla.games.draughts.engine.table import DECIDED, MOST_DEPTH, WIN
from truhla.games.draughts.engine.tuning import Tuning
from truhla.games.draughts.engine.weights import Weights
from truhla.games.draughts.engine.workspace import ENDLESS, PAST, TABLE_BITS, Workspace

#: A move: its start, its end and the captured squares.
Effect = tuple[int, int, frozenset[int]]
#: White's pieces, Black's and the kings. Square n is bit n - 1, plus one for each two rows above it.
Pieces = tuple[int, int, int]

#: After this share of its time, a search would seldom finish another depth.
WORTH_STARTING = 0.6
#: With so few pieces left, a search may reach the exact endgames.
NEAR_THE_END = 16


class Situation(Protocol):
    """What the engine needs to know of a game. The referee's state is one."""

    @property
    def pieces(self) -> Pieces: ...
    @property
    def turn(self) -> int: ...
    @property
    def earlier(self) -> Sequence[Pieces]: ...
    @property
    def plies_left(self) -> int | None: ...


class Limits(NamedTuple):
    """A search ends at the first limit that it reaches."""

    seconds: float = math.inf
    depth: int = MOST_DEPTH
    nodes: int = ENDLESS


class Thought(NamedTuple):
    #: The best move, and the play that is expected after it.
    line: tuple[Effect, ...]
    #: For the side to move, in hundredths of a man.
    score: int
    depth: int
    nodes: int
    seconds: float

    @property
    def plies_to_end(self) -> int | None:
        """The length of a forced win or loss."""
        return WIN - abs(self.score) if abs(self.score) > DECIDED else None


def _deepen_in(position: Position, space: Workspace, depth: int) -> int:
    return deepen(space, position, depth, int(space.best_score))


class Engine:
    """One search at a time, for one choice of options. What a search learns helps the next."""

    def __init__(
        self,
        options: Mapping[str, Any],
        learned: bool | Weights = True,
        table_bits: int = TABLE_BITS,
        *,
        threads: int = 1,
        endgames: bool | NDArray[np.uint8] = False,
        tuning: Tuning = Tuning(),  # noqa: B008
    ) -> None:
        """`learned` is whether to use the shipped weights and not only count material, or other weights.
        `endgames` is whether to use the cached table once it is ready, or a table."""
        self._options, self._wants_endgames = options, endgames is True
        self._table = np.zeros(1 << table_bits, np.int64)
        #: One for each thread. The first decides, and the others help it by filling the table.
        self.spaces = [workspace.create(options) for _ in range(threads)]
        self.space = self.spaces[0]
        chosen = weights.shipped(weights.name_for(options)) if learned is True else learned
        for space in self.spaces:
            space.table, space.table_mask = self._table.ctypes.data, len(self._table) - 1
            tuning.install(space)
            if chosen:
                space.weights[:] = chosen.patterns
                network.install(space, chosen.network)
        self._consult(None if isinstance(endgames, bool) else endgames)
        bits = square_bits(options["size"])
        self._bits = (bits, bits[::-1])
        self._outer_bits = [1 << (index + index // options["size"]) for index in range(len(bits))]

    def think(
        self, situation: Situation, limits: Limits, report: Callable[[Thought], None] | None = None
    ) -> Thought:
        """The best line in an unfinished game. `report` gets each depth's result as it comes."""
        space = self.space
        position = self._begin(situation, keen=True)
        space.best_move, space.best_score = self._moves(position)[0], 0  # in case it is stopped at once
        score, reached = deepen(space, position, 1, 0), 1
        # The clock starts once every kernel has run: compiling one must not use up the time to think.
        self._line(position, situation.turn, reached)
        began = time.perf_counter()

        def thought() -> Thought:
            line = self._line(position, situation.turn, reached)
            return Thought(line, int(space.best_score), reached, self.nodes, time.perf_counter() - began)

        space.node_limit = min(limits.nodes, ENDLESS)
        with self._stopping_in(limits.seconds), self._helped(partial(_deepen_in, position)):
            while True:
                if report:
                    report(thought())
                if reached >= min(limits.depth, MOST_DEPTH) or WIN - abs(score) < reached:
                    break
                if time.perf_counter() - began > WORTH_STARTING * limits.seconds:
                    break
                score = deepen(space, position, reached + 1, score)
                if space.stopped:
                    break
                reached += 1
        return thought()

    @property
    def nodes(self) -> int:
        return sum(int(space.nodes) for space in self.spaces)

    def stop(self) -> None:
        """End the running search. Any thread may call it."""
        for space in self.spaces:
            space.stopped = True

    def scores(
        self, situation: Situation, depth: int = MOST_DEPTH, nodes: int = ENDLESS
    ) -> dict[Effect, int]:
        """Every move's score, all at one depth: the greatest that the limits allow."""
        position = self._begin(situation)
        moves = self._moves(position)
        found: list[int] = []
        for reached in range(1, depth + 1):
            deeper = [score_move(self.space, position, move, reached) for move in moves]
            if self.space.stopped:
                break
            found, self.space.node_limit = deeper, nodes
        effects = (self._effect(position, situation.turn, move) for move in moves)
        return dict(zip(effects, found, strict=True))

    def moves(self, situation: Situation) -> list[Effect]:
        position = self.position(situation.pieces, situation.turn)
        return [self._effect(position, situation.turn, move) for move in self._moves(position)]

    def perft(self, situation: Situation, depth: int) -> int:
        """The number of lines of `depth` plies. No draw rule applies."""
        position = self.position(situation.pieces, situation.turn)
        self.space.stopped = False
        leaves = count_leaves(self.space, position, depth, 0) if depth else 1
        if self.space.stopped:
            raise TruhlaError("the count was stopped, or its lines have too many moves")
        return leaves

    def position(self, pieces: Pieces, turn: int) -> Position:
        pairs = list(zip(self._outer_bits, self._bits[turn], strict=True))
        white, black, kings = (sum([bit for outer, bit in pairs if mask & outer]) for mask in pieces)
        return (black, white, kings) if turn else (white, black, kings)

    @contextmanager
    def _helped(self, search: Callable[[Workspace, int], object]) -> Iterator[None]:
        """The other threads search the same position deeper and deeper, and share the table ("lazy SMP")."""

        def help_in(space: Workspace) -> None:
            for depth in range(2, MOST_DEPTH + 1):
                if not space.stopped:
                    search(space, depth)

        with ThreadPoolExecutor(len(self.spaces)) as pool:
            for space in self.spaces[1:]:
                pool.submit(help_in, space)
            try:
                yield
            finally:
                self.stop()

    @contextmanager
    def _stopping_in(self, seconds: float) -> Iterator[None]:
        """Kernels have no clock, but they run without the GIL, so a timer's thread can stop them."""
        alarm = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self.stop)
        alarm.daemon = True
        alarm.start()
        try:
            yield
        finally:
            alarm.cancel()
            alarm.join()

    def _consult(self, endgames: NDArray[np.uint8] | None) -> None:
        self._endgames = endgames
        if endgames is not None:
            for space in self.spaces:
                space.endgames, space.endgame_pieces = endgames.ctypes.data, MOST_PIECES

    def _begin(self, situation: Situation, keen: bool = False) -> Position:
        white, black, _ = situation.pieces
        if self._wants_endgames and self._endgames is None and (white | black).bit_count() <= NEAR_THE_END:
            self._consult(endgame_cache.fetch(self._options))
        earlier = enumerate(reversed(situation.earlier[-PAST:]), 1)
        keys = [position_key(self.position(pieces, (situation.turn + ago) % 2)) for ago, pieces in earlier]
        for space in self.spaces:
            space.stopped, space.nodes, space.node_limit, space.keen = False, 0, ENDLESS, keen
            space.age += 1
            space.king_plies[0] = len(situation.earlier)
            space.plies_left[0] = UNLIMITED if situation.plies_left is None else situation.plies_left
            space.keys[PAST - len(keys) : PAST] = keys[::-1]
        return self.position(situation.pieces, situation.turn)

    def _moves(self, position: Position) -> list[int]:
        moves: list[int] = self.space.moves[: list_moves(self.space, position)].tolist()
        return moves

    def _line(self, position: Position, turn: int, length: int) -> tuple[Effect, ...]:
        line: list[Effect] = []
        move = int(self.space.best_move)
        while move and len(line) < length:
            line.append(self._effect(position, (turn + len(line)) % 2, move))
            position, move = follow_table(self.space, position, move)
        return tuple(line)

    def _effect(self, position: Position, turn: int, move: int) -> Effect:
        own, enemy, _ = position
        bits = self._bits[turn]
        origin, target = bits.index(move & own) + 1, bits.index(move & ~(own | enemy) or move & own) + 1
        taken = move & enemy
        return origin, target, frozenset(at for at, bit in enumerate(bits, 1) if bit & taken)
