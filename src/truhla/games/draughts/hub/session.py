"""The engine's end of a Hub conversation. A search runs in a thread, so `stop` and `ping` are heard."""

import math
import random
import threading
from collections.abc import Callable, Iterable
from importlib.metadata import version

from truhla.core.errors import TruhlaError, quoted
from truhla.games.draughts import book
from truhla.games.draughts.engine.engine import Engine, Limits, Thought
from truhla.games.draughts.hub.levels import limits_of
from truhla.games.draughts.hub.syntax import read_line, read_move, read_position, write_line, write_move
from truhla.games.draughts.rules import Draughts, DraughtsState

#: Hub's word for international draughts is "normal".
VARIANTS = {"normal": "international", "leaflet": "leaflet", "czech": "czech"}
#: Hub's score for a win, in hundredths of a man, less one for each ply until then.
WON = 10_000
MOST_THREADS = 64

Arguments = dict[str, str]


class Session:
    game: Draughts
    state: DraughtsState | None
    engine: Engine

    def __init__(self, game: Draughts, send: Callable[[str], None]) -> None:
        self._send = send
        self._sending = threading.Lock()
        self._search: Search | None = None
        self._level: Arguments = {}
        self._level_used = False
        self._threads, self._book = 1, True
        self._begin(game)

    def run(self, lines: Iterable[str]) -> None:
        """Answer lines until `quit` or their end. Unknown commands are ignored, as the protocol asks."""
        try:
            for command, arguments in map(read_line, lines):
                if command == "quit":
                    break
                try:
                    getattr(self, "on_" + command.replace("-", "_"), lambda _: None)(arguments)
                except TruhlaError as error:
                    self.say("error", message=error)
        finally:
            self.on_stop({})

    def say(self, command: str, /, **arguments: object) -> None:
        with self._sending:
            self._send(write_line(command, **arguments))

    def on_hub(self, _: Arguments) -> None:
        variant = next(name for name, rules in VARIANTS.items() if rules == self.game.rules)
        self.say("id", name="Truhla", version=version("truhla"))
        self.say("param", name="variant", value=variant, type="enum", values=" ".join(VARIANTS))
        self.say("param", name="book", value=str(self._book).lower(), type="bool")
        self.say("param", name="threads", value=self._threads, type="int", min=1, max=MOST_THREADS)
        self.say("wait")

    def on_set_param(self, arguments: Arguments) -> None:
        setters = {"variant": self._set_variant, "book": self._set_book, "threads": self._set_threads}
        if setter := setters.get(arguments.get("name", "")):
            setter(arguments.get("value", ""))

    def _set_book(self, value: str) -> None:
        if value not in ("true", "false"):
            raise TruhlaError(f"book must be true or false, not {quoted(value)}")
        self._book = value == "true"

    def _set_threads(self, value: str) -> None:
        if value not in map(str, range(1, MOST_THREADS + 1)):
            raise TruhlaError(f"threads must be 1 to {MOST_THREADS}, not {quoted(value)}")
        self._threads = int(value)
        self.on_new_game({})

    def _set_variant(self, variant: str) -> None:
        if variant not in VARIANTS:
            raise TruhlaError(f"there is no variant {quoted(variant)}; there are {', '.join(VARIANTS)}")
        if VARIANTS[variant] != self.game.rules:
            self._begin(Draughts(rules=VARIANTS[variant]))

    def on_init(self, _: Arguments) -> None:
        """Compile now, while no clock runs."""
        start = self.game.start()
        Engine(self.game.options).think(start.but(earlier=(start.pieces,)), Limits(depth=2))
        self.say("ready")

    def on_new_game(self, _: Arguments) -> None:
        self.engine = Engine(self.game.options, threads=self._threads, endgames=True)

    def on_ping(self, _: Arguments) -> None:
        self.say("pong")

    def on_pos(self, arguments: Arguments) -> None:
        self.state = None  # after a bad position, a move for the last good one would be worse than none
        state = read_position(self.game, arguments["pos"]) if "pos" in arguments else self.game.start()
        for text in arguments.get("moves", "").split():
            state = _playing_on(state)
            state = state.apply(state.turn, read_move(state, text))
        self.state = _playing_on(state)

    def on_level(self, arguments: Arguments) -> None:
        """Lines before one search add up. The first line after it starts afresh."""
        level = arguments if self._level_used else self._level | arguments
        limits_of(level)
        self._level, self._level_used = level, False

    def on_go(self, arguments: Arguments) -> None:
        self.on_stop({})
        self._level_used = True
        if self.state is None or not self.state.moves:
            self.say("error", message="there is no position with a move to search")
            self.say("done")
            return
        limits = limits_of(self._level)
        timed = limits == Limits(limits.seconds) and limits.seconds < math.inf
        if "think" in arguments and timed and self._book and (known := book.moves_for(self.state)):
            move = write_move(self.state.moves[random.choice(known)].effect)
            self.say("info", depth=0, score="0.00", nodes=0, time="0.000", nps="0.0", pv=move)
            self.say("done", move=move)
            return
        if len(self.state.moves) == 1 and "analyze" not in arguments:
            limits = Limits(depth=2)
        self._search = Search(self, self.state, limits, pondering="ponder" in arguments)

    def on_ponder_hit(self, _: Arguments) -> None:
        if self._search:
            self._search.start_clock()

    def on_stop(self, _: Arguments) -> None:
        if self._search:
            self._search.finish()
            self._search = None

    def _begin(self, game: Draughts) -> None:
        self.game = game
        self.state = game.start()
        self.on_new_game({})


class Search:
    """One `go`, from its start to its `done`."""

    def __init__(self, session: Session, state: DraughtsState, limits: Limits, pondering: bool) -> None:
        self._say, self._engine, self._seconds = session.say, session.engine, limits.seconds
        self._halt = threading.Event()
        self._may_answer = threading.Event()
        self._alarm: threading.Timer | None = None
        if pondering:
            limits = limits._replace(seconds=math.inf)
        else:
            self._may_answer.set()
        self._thread = threading.Thread(target=self._run, args=(state, limits), daemon=True)
        self._thread.start()

    def start_clock(self) -> None:
        if not self._may_answer.is_set():
            self._alarm = threading.Timer(min(self._seconds, threading.TIMEOUT_MAX), self._stop)
            self._alarm.start()
            self._may_answer.set()

    def finish(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm.join()
        self._stop()
        self._may_answer.set()
        self._thread.join()

    def _stop(self) -> None:
        self._halt.set()
        self._engine.stop()

    def _run(self, state: DraughtsState, limits: Limits) -> None:
        thought = self._engine.think(state, limits, self._report)
        self._report(thought)
        self._may_answer.wait()
        self._say("done", **dict(zip(("move", "ponder"), map(write_move, thought.line), strict=False)))

    def _report(self, thought: Thought) -> None:
        if self._halt.is_set():  # it may have come before the search began
            self._engine.stop()
        plies = thought.plies_to_end
        score = thought.score if plies is None else math.copysign(WON - plies, thought.score)
        self._say(
            "info",
            depth=thought.depth,
            score=f"{score / 100:.2f}",
            nodes=thought.nodes,
            time=f"{thought.seconds:.3f}",
            nps=f"{thought.nodes / max(thought.seconds, 1e-6) / 1e6:.1f}",
            pv=" ".join(map(write_move, thought.line)),
        )


def _playing_on(state: DraughtsState) -> DraughtsState:
    """The other program is the arbiter: where it plays on past a draw by our rules, so do we."""
    return state.but(result=None, earlier=(), plies_left=None) if state.result else state
