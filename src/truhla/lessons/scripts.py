"""Having the referee play a scene's scripts, along every way that the learner may take."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from random import Random
from typing import NamedTuple

from truhla import records
from truhla.core.errors import IllegalAction, OptionError, TruhlaError, quoted
from truhla.core.game import Game
from truhla.core.state import CHANCE, State
from truhla.lessons import Move, Scene

#: The states that a game has gone through, the first one too.
Line = tuple[State, ...]

_WITH_SEAT = re.compile(r"(\*|[0-9]+) ")


class PlayedMove(NamedTuple):
    move: Move
    #: Where the learner may stand, by the choices made before. The first follows the actions that are shown.
    before: list[State]
    actions: list[str]
    then: list[str]


class PlayedScene(NamedTuple):
    scene: Scene
    position: str | None
    #: What leads to the learner's first move, and how many of its last steps the learner watches.
    line: Line
    watched: int
    moves: list[PlayedMove]
    #: Every way through the scene.
    ways: list[Line]


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def steps_of(states: Sequence[State]) -> list[str]:
    return [state.last for state in states if state.last]


def play_scenes(kind: type[Game], rules: str, scenes: Sequence[Scene]) -> list[PlayedScene]:
    """The preset's scenes. OptionError names the scene in which the referee refuses a step."""
    played: list[PlayedScene] = []
    for scene in scenes:
        if scene.only and rules not in scene.only:
            continue
        try:
            played.append(_play(scene, *_beginning(scene, kind(scene.players, rules), played)))
        except TruhlaError as error:
            raise OptionError(f"the lesson of {kind.id} ({rules}), scene {scene.name}: {error}") from error
    return played


def _beginning(scene: Scene, game: Game, earlier: Sequence[PlayedScene]) -> tuple[str | None, Line]:
    if not scene.goes_on:
        return scene.position, (game.start() if scene.position is None else game.position(scene.position),)
    if not earlier:
        raise OptionError("it goes on, but no scene comes before it")
    return earlier[-1].position, earlier[-1].ways[0]


def _play(scene: Scene, position: str | None, line: Line) -> PlayedScene:
    scripts = (scene.setup, scene.watch, *(move.then for move in scene.moves))
    stand_in = _StandIn({step.removeprefix("* ") for script in scripts for step in items(script)})
    line += tuple(_follow(line[-1], items(scene.setup), stand_in))
    watched = tuple(_follow(line[-1], items(scene.watch), stand_in))
    line += watched
    ways, moves = [line], []
    for move in scene.moves:
        before = [way[-1] for way in ways]
        choices = [(way, action) for way in ways for action in _accepted(way[-1], scene.seat, move)]
        ways = [(*way, way[-1].apply(scene.seat, action)) for way, action in choices]
        then = steps_of(list(_follow(ways[0][-1], items(move.then), stand_in)))
        ways = [(*way, *_follow(way[-1], then, stand_in)) for way in ways]
        moves.append(PlayedMove(move, before, list(dict.fromkeys(action for _, action in choices)), then))
    return PlayedScene(scene, position, line, len(watched), moves, ways)


def _accepted(state: State, seat: int, move: Move) -> list[str]:
    found: list[str] = []
    for pattern in items(move.accepts):
        if not (matching := [action for action in state.actions(seat) if fnmatchcase(action, pattern)]):
            raise OptionError(f"no legal action of seat {seat} is {quoted(pattern)}")
        found += matching
    return list(dict.fromkeys(found))


class _StandIn:
    """Chooses the steps that a script leaves open, alike on every run, and spares those that it names."""

    def __init__(self, named: set[str]) -> None:
        self.named = named
        self.random = Random(0)

    def choose(self, state: State, seat: int) -> str:
        legal = [outcome for outcome, _ in state.chances()] if seat == CHANCE else state.actions(seat)
        free = [step for step in legal if step not in self.named] or legal
        if not free:
            raise OptionError(f"seat {seat} has no step to take")
        # Of all methods, only `random` is promised to stay the same from one Python to the next.
        return free[int(self.random.random() * len(free))]


def _follow(state: State, script: Sequence[str], stand_in: _StandIn) -> Iterator[State]:
    for step in script:
        if step == "...":
            while state.actors == (CHANCE,):
                yield (state := state.apply(CHANCE, stand_in.choose(state, CHANCE)))
            continue
        acting = next(iter(state.actors), 0)
        seat, action = records.split_step(step) if _WITH_SEAT.match(step) else (acting, step)
        try:
            state = state.apply(seat, stand_in.choose(state, seat) if action == "?" else action)
        except IllegalAction as error:
            raise OptionError(f"{quoted(step)} after {quoted(state.last)}: {error}") from error
        yield state
