"""Little Horses. A horse's position counts along its own way: 0 is the yard, 1 its start square."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from truhla.core.dice import ONE_DIE
from truhla.core.errors import IllegalAction
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import AS_IN_THE_BOX, Choice, Number, Players, Preset, Switch
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Chances, Json, State, put
from truhla.core.text import Catalogue

TEXTS = Catalogue.beside(__file__)

YARD = 0
START = 1
MISSES_ALLOWED = 3

OBSTACLES = {
    "need_six": "A horse leaves the yard only on a six",
    "too_far": "That throw would take the horse beyond the end of its stable",
    "own_horse": "A horse cannot land on its own colour",
    "no_passing": "A horse cannot pass over another",
}


class Horses(Game):
    id = "horses"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 4, default=4)
    unit = "square"
    parts = Parts(
        bots=".bots",
        judge=".bots",
        engine=".bots",
        encoding=".encoding",
        batch=".engine.batch",
        terminal=".terminal",
        lesson=".lesson",
        training=".lab",
        reasons=".reasons",
        analyst=".analyst",
    )

    pieces = Number(4, 1, 4, TEXTS["option.pieces"])
    track = Choice((56, 40), TEXTS["option.track"])
    stable = Choice((6, 4), TEXTS["option.stable"])
    jumping = Switch(False, TEXTS["option.jumping"])

    presets: ClassVar = {
        "leaflet": Preset(AS_IN_THE_BOX, TEXTS["preset.leaflet.text"]),
        "czech": Preset(
            TEXTS["preset.czech"],
            TEXTS["preset.czech.text"],
            {"track": 40, "stable": 4, "jumping": True},
        ),
    }

    def start(self) -> "HorsesState":
        return HorsesState(game=self, horses=((YARD,) * self.pieces,) * self.players)

    def sample(self, observation: Observation, random: Random) -> "HorsesState":
        view = observation.view
        horses = tuple(map(tuple, view["horses"]))
        return self.start().but(horses=horses, turn=view["turn"], die=view["die"], misses=view["misses"])

    def corner(self, seat: int) -> int:
        """Two players sit opposite each other."""
        return 2 * seat if self.players == 2 else seat

    @cached_property
    def starts(self) -> tuple[int, ...]:
        return tuple(self.square(seat, START) for seat in range(self.players))

    def square(self, seat: int, position: int) -> int:
        """The track square under a position, numbered alike for all seats."""
        return (self.corner(seat) * self.track // 4 + position - START) % self.track


@dataclass(frozen=True, kw_only=True)
class HorsesState(State):
    game: Horses
    #: Each seat's positions, in rising order.
    horses: tuple[tuple[int, ...], ...]
    turn: int = 0
    rolling: bool = False
    #: The throw that waits to be played.
    die: int | None = None
    misses: int = 0

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE if self.rolling else self.turn,)

    def legal(self, seat: int) -> Iterable[str]:
        return ["roll"] if self.die is None else self.targets(self.die)

    def targets(self, die: int) -> dict[str, int]:
        """Where each legal move lands. The actions and every seat's view ask for it."""

        def find() -> dict[str, int]:
            return {spell(at): destination(at, die) for at, why in self.obstacles(die).items() if why is None}

        return self.remember(("targets", die), find)

    def outcomes(self) -> Chances:
        return ONE_DIE

    def obstacles(self, die: int) -> dict[int, str | None]:
        """For each position with a horse of the seat to move, the rule that stops it, if one does."""
        own, rivals = self.horses[self.turn], self.rivals()
        found: dict[int, str | None] = {}
        for position in own:
            target = destination(position, die)
            if position == YARD and die != 6:
                found[position] = "need_six"
            elif target > self.game.track + self.game.stable:
                found[position] = "too_far"
            elif target in own:
                found[position] = "own_horse"
            elif not self.game.jumping and not {*own, *rivals}.isdisjoint(range(position + 1, target)):
                found[position] = "no_passing"
            else:
                found[position] = None
        return found

    def rivals(self) -> dict[int, tuple[int, int]]:
        """The other colours on the track: (seat, position), by position on the way of the seat to move."""
        track, starts, found = self.game.track, self.game.starts, {}
        for seat in self.game.others(self.turn):
            ahead = starts[seat] - starts[self.turn] - START
            for position in self.horses[seat]:
                if START <= position <= track:
                    found[(ahead + position) % track + START] = seat, position
        return found

    def after_chance(self, outcome: str) -> Self:
        die = int(outcome)
        state = self.but(rolling=False).tell("roll", seat=self.turn, die=die)
        obstacles = self.obstacles(die)
        if None in obstacles.values():
            return state.but(die=die)
        on_track = [at for at in obstacles if START <= at <= self.game.track]
        misses = self.misses + (die != 6)
        again = die == 6 or (not on_track and misses < MISSES_ALLOWED)
        why = obstacles[max(on_track, default=min(obstacles))]
        state = state.tell("stuck", seat=self.turn, die=die, why=why, again=again)
        return state.but(misses=misses) if again else state.next_turn()

    def after_action(self, seat: int, action: str) -> Self:
        if self.die is None:
            return self.but(rolling=True)
        origin = YARD if action == "enter" else int(action.removeprefix("move "))
        target = destination(origin, self.die)
        state = self.relocate(seat, origin, target).tell("move", seat=seat, origin=origin, target=target)
        if victim := self.rivals().get(target):
            owner, position = victim
            state = state.relocate(owner, position, YARD).tell("hit", seat=owner, origin=position, by=seat)
        state = state.but(die=None)
        if min(state.horses[seat]) > self.game.track:
            return state.end([seat], "all_home")
        return state if self.die == 6 else state.next_turn()

    def relocate(self, seat: int, origin: int, target: int) -> Self:
        own = self.horses[seat]
        return self.but(horses=put(self.horses, seat, tuple(sorted(put(own, own.index(origin), target)))))

    def next_turn(self) -> Self:
        return self.but(turn=self.game.left_of(self.turn), misses=0)

    def interpret(self, seat: int, text: str) -> None:
        if self.die is None:
            raise IllegalAction("roll_first", "Throw the die first")
        if text == "roll":
            raise IllegalAction("move_first", f"You must play the {self.die} that you threw")
        for position, obstacle in self.obstacles(self.die).items():
            if obstacle and text == spell(position):
                raise IllegalAction(obstacle, OBSTACLES[obstacle])
        if text == "enter" or text.startswith("move "):
            raise IllegalAction("no_horse", "You have no horse there")

    def view(self, seat: int | None) -> Json:
        return {
            "horses": [list(own) for own in self.horses],
            "corners": [self.game.corner(each) for each in range(self.game.players)],
            "turn": self.turn,
            "die": self.die,
            "misses": self.misses,
            "targets": dict(self.targets(self.die)) if self.die else {},
        }

    def inventory(self) -> Iterable[int]:
        return [seat for seat, own in enumerate(self.horses) for _ in own]

    def standings(self) -> tuple[int, ...]:
        return tuple(map(sum, self.horses))


def destination(position: int, die: int) -> int:
    return START if position == YARD else position + die


def spell(position: int) -> str:
    return "enter" if position == YARD else f"move {position}"
