"""The engines that meet in `draughts.py`, each as a function from a state to an action, and their games."""

import math
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from benchmarks.hub_position import write_position
from truhla import Observation
from truhla.bots import create
from truhla.games.draughts.bots import Expert
from truhla.games.draughts.engine.engine import Effect, Engine, Limits
from truhla.games.draughts.hub.session import VARIANTS
from truhla.games.draughts.hub.syntax import read_line, read_move, write_line, write_move
from truhla.games.draughts.rules import Draughts, DraughtsState

#: Gets every state of the game so far, and returns the move to play in the last.
Mover = Callable[[list[DraughtsState]], str]
#: Seats a mover for one game, given a seed.
Player = Callable[[Draughts, int], AbstractContextManager[Mover]]

OPENING_PLIES = 6


def effect_of(state: DraughtsState) -> Effect:
    """Of the move that led to the state."""
    assert state.last_move
    return state.last_move.effect


@contextmanager
def truhla_engine(game: Draughts, seed: int, *, limits: Limits, **settings: Any) -> Iterator[Mover]:
    engine = Engine(game.options, endgames=True, **settings)
    yield lambda states: read_move(states[-1], write_move(engine.think(states[-1], limits).line[0]))


@contextmanager
def truhla_bot(game: Draughts, seed: int, *, level: str, expert_nodes: int) -> Iterator[Mover]:
    bot = create(game, level, 0, seed)
    if isinstance(bot, Expert):
        bot.seconds, bot.nodes = math.inf, expert_nodes
    yield lambda states: str(bot.act(Observation.of(states[-1], states[-1].turn)))


@contextmanager
def dame_rs(game: Draughts, seed: int, *, seconds: float) -> Iterator[Mover]:
    import dame

    engine, board = dame.Engine(), dame.Board()

    def move(states: list[DraughtsState]) -> str:
        for state in states[board.ply + 1 :]:
            board.push(write_move(effect_of(state)))
        return read_move(states[-1], engine.search(board, time=seconds).best_move.hub())

    yield move


@contextmanager
def py_draughts(game: Draughts, seed: int, *, seconds: float) -> Iterator[Mover]:
    from draughts import StandardBoard
    from draughts.engines.turbo import TurboEngine

    engine, board = TurboEngine(depth_limit=None, time_limit=seconds), StandardBoard()
    pushed: list[Any] = []

    def effect(move: Any) -> Effect:
        return (
            move.square_list[0] + 1,
            move.square_list[-1] + 1,
            frozenset(at + 1 for at in move.captured_list),
        )

    def move(states: list[DraughtsState]) -> str:
        for state in states[len(pushed) + 1 :]:
            pushed.append(next(move for move in board.legal_moves if effect(move) == effect_of(state)))
            board.push(pushed[-1])
        return read_move(states[-1], write_move(effect(engine.get_best_move(board))))

    yield move


class HubEngine:
    """Any engine that speaks Hub. One that is named by its path starts in its own folder, as Scan must."""

    def __init__(self, command: str, rules: str = "international") -> None:
        program, *arguments = [command, "hub"] if Path(command).is_file() else shlex.split(command)
        path = Path(program).resolve() if Path(program).is_file() else None
        pipes: dict[str, Any] = {
            "stdin": subprocess.PIPE,
            "stdout": subprocess.PIPE,
            "text": True,
            "bufsize": 1,
        }
        self.process = subprocess.Popen([path or program, *arguments], cwd=path and path.parent, **pipes)
        self.info: dict[str, str] = {}
        self.ask("wait", "hub")
        variant = next(name for name, preset in VARIANTS.items() if preset == rules)
        self.ask(
            "ready", f"set-param name=variant value={variant}", "set-param name=book value=false", "init"
        )

    def ask(self, awaited: str, *lines: str) -> dict[str, str]:
        assert self.process.stdout
        print(*lines, sep="\n", file=self.process.stdin)
        for command, arguments in map(read_line, self.process.stdout):
            if command == "info":
                self.info |= arguments
            if command == awaited:
                return arguments
        raise RuntimeError(f"the Hub engine ended before it said {awaited!r}")

    def move(self, states: list[DraughtsState], seconds: float) -> str:
        root, *since = states[-len(states[-1].earlier) - 1 :]
        moves = " ".join(write_move(effect_of(state)) for state in since)
        position = write_line("pos", pos=write_position(root), moves=moves)
        return read_move(
            states[-1], self.ask("done", position, f"level move-time={seconds}", "go think")["move"]
        )

    def close(self) -> None:
        self.process.communicate("quit\n")


#: One serves all games of a worker, and ends with it.
_running = cache(HubEngine)


@contextmanager
def hub_engine(game: Draughts, seed: int, *, seconds: float, command: str) -> Iterator[Mover]:
    engine = _running(command, game.rules)
    engine.ask("pong", "new-game", "ping")
    yield lambda states: engine.move(states, seconds)


def opening(game: Draughts, number: int) -> list[DraughtsState]:
    """Random first moves, after which neither side wins material within eight plies."""
    random, engine = Random(number), Engine(game.options, learned=False, table_bits=14)
    while True:
        states = [game.start()]
        for _ in range(OPENING_PLIES):
            states.append(states[-1].apply(states[-1].turn, random.choice(list(states[-1].moves))))
        if engine.think(states[-1], Limits(depth=8)).score == 0:
            return states


class Played(NamedTuple):
    #: The first player's points, from 0 to 1.
    points: float
    #: Each player's longest think, and all its thinking, in seconds.
    longest: list[float]
    total: list[float]


def play(game: Draughts, players: tuple[Player, Player], seed: int, number: int) -> Played:
    """Two games in a row share an opening, with colours swapped. Forced moves are made for the players."""
    pair, first_seat = divmod(number, 2)
    states = opening(game, seed + pair)
    longest, total = [0.0, 0.0], [0.0, 0.0]
    with ExitStack() as stack:
        movers = [stack.enter_context(player(game, seed + number)) for player in players]
        while not (state := states[-1]).result:
            who, began = state.turn ^ first_seat, time.perf_counter()
            action = movers[who](states) if len(state.moves) > 1 else next(iter(state.moves))
            spent = time.perf_counter() - began
            longest[who], total[who] = max(longest[who], spent), total[who] + spent
            states.append(state.apply(state.turn, action))
    winners = state.result.winners
    return Played(float(first_seat in winners) if winners else 0.5, longest, total)
