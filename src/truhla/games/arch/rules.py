"""ARCH: marbles cross a rocking board, which must never touch the table."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Self

from truhla.core.courtesy import ANSWERS, COURTESIES, DuelState
from truhla.core.errors import IllegalAction
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import Choice, Number, Players, Switch
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Chances, Json, put
from truhla.core.text import Catalogue
from truhla.games.arch.board import GOALS, LEVERS, MIDDLES, NAMES, NEIGHBOURS, PIT_NAMED, rows_of

TEXTS = Catalogue.beside(__file__)

MARBLES = 10
TO_WIN = 5
DIE: Chances = (("1", 1), ("2", 1), ("3", 1))

Marbles = tuple[frozenset[int], ...]


class Arch(Game):
    id = "arch"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 2, default=2)
    unit = "marble"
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

    middle = Choice((4, 2, 6), TEXTS["option.middle"])
    captures = Switch(True, TEXTS["option.captures"])
    tip = Number(44, 1, 300, TEXTS["option.tip"])
    crowd = Number(10, 1, 10, TEXTS["option.crowd"])
    turns = Number(400, 1, 10_000, TEXTS["option.turns"])

    def start(self) -> "ArchState":
        return ArchState(game=self)

    def sample(self, observation: Observation, random: Random) -> "ArchState":
        view = observation.view
        marbles = tuple(frozenset(PIT_NAMED[name] for name in own) for own in view["marbles"])
        fields = {name: view[name] for name in ("turn", "offering", "offered", "pips", "turns")}
        return self.start().but(marbles=marbles, **fields)

    def is_dark(self, pit: int) -> bool:
        return pit in MIDDLES[self.middle] or pit in GOALS[0] or pit in GOALS[1]


@dataclass(frozen=True, kw_only=True)
class ArchState(DuelState):
    game: Arch
    #: Each seat's pits; the rest of its marbles are its reserve.
    marbles: Marbles = (frozenset(), frozenset())
    rolling: bool = False
    #: The pips of the throw that are yet to be used.
    pips: int = 0
    turns: int = 0

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE,) if self.rolling else super().to_act()

    def legal(self, seat: int) -> Iterable[str]:
        if self.offering:
            return ANSWERS
        if self.pips:
            return self.moves()
        return [*self.placings(), *(["roll"] if self.marbles[seat] else [])]

    def crowded(self) -> bool:
        return len(self.marbles[self.turn] & MIDDLES[self.game.middle]) >= self.game.crowd

    def placings(self) -> list[str]:
        """A marble from the reserve goes into a free pit of the middle."""
        if len(self.marbles[self.turn]) == MARBLES or self.crowded():
            return []
        free = MIDDLES[self.game.middle].difference(*self.marbles)
        return [f"place {NAMES[pit]}" for pit in sorted(free)]

    def moves(self) -> list[str]:
        """A step to a free pit, or a jump over an enemy to one, but never into the other's goal."""
        own, enemy = self.marbles[self.turn], self.marbles[1 - self.turn]
        middle = MIDDLES[self.game.middle]
        closed = own | enemy | GOALS[1 - self.turn]
        closed_from_outside = closed | middle if self.crowded() else closed
        found = []
        for origin in sorted(own):
            barred, start = closed if origin in middle else closed_from_outside, NAMES[origin]
            for near in NEIGHBOURS[origin]:
                if near in enemy:
                    beyond = [far for far in NEIGHBOURS[near] if far not in barred]
                    found += [f"{start}-{NAMES[near]}-{NAMES[far]}" for far in beyond]
                elif near not in barred:
                    found.append(f"{start}-{NAMES[near]}")
        return found

    def outcomes(self) -> Chances:
        return DIE

    def after_chance(self, outcome: str) -> Self:
        return (
            self.but(rolling=False, pips=int(outcome)).tell("roll", seat=self.turn, die=int(outcome)).go_on()
        )

    def after_action(self, seat: int, action: str) -> Self:
        if action in COURTESIES:
            return self.after_courtesy(seat, action)
        if action == "roll":
            return self.but(rolling=True)
        path = path_of(action)
        marbles, names = self.marbles_after(path), [NAMES[pit] for pit in path]
        state, tilt = self.but(marbles=marbles, pips=max(0, self.pips - 1)), tilt_of(marbles)
        if len(path) == 1:
            state = state.tell("place", seat=seat, pit=names[0], tilt=tilt)
        else:
            captured = names[1] if marbles[1 - seat] != self.marbles[1 - seat] else None
            state = state.tell("move", seat=seat, path=names, captured=captured, tilt=tilt, pips=state.pips)
        if abs(tilt) > self.game.tip:
            return state.tell("tip", seat=seat, tilt=tilt).end([1 - seat], "tipped")
        if len(marbles[seat] & GOALS[seat]) >= TO_WIN:
            return state.end([seat], "five_home")
        return state.go_on()

    def marbles_after(self, path: list[int]) -> Marbles:
        """A marble jumped on a light pit goes back to its owner's reserve."""
        marbles = put(self.marbles, self.turn, self.marbles[self.turn] - {path[0]} | {path[-1]})
        if len(path) == 3 and self.game.captures and not self.game.is_dark(path[1]):
            return put(marbles, 1 - self.turn, marbles[1 - self.turn] - {path[1]})
        return marbles

    def go_on(self) -> Self:
        """All pips must be used; they lapse only when nothing can move."""
        if not self.pips:
            return self.next_turn()
        return (
            self
            if self.actions(self.turn)
            else self.tell("stuck", seat=self.turn, pips=self.pips).next_turn()
        )

    def next_turn(self) -> Self:
        state = self.but(turn=1 - self.turn, pips=0, offered=False, turns=self.turns + 1)
        if state.turns == self.game.turns:
            return state.end([], "turns")
        return (
            state if state.actions(state.turn) else state.tell("stuck", seat=state.turn, pips=0).next_turn()
        )

    def interpret(self, seat: int, text: str) -> None:
        self.check_courtesy(text)
        placing = text.startswith("place ")
        if self.pips and (placing or text == "roll"):
            raise IllegalAction("use_pips", "You must use all the pips of your throw", pips=self.pips)
        if text == "roll":
            raise IllegalAction("place_marble", "You have no marble on the board: place one")
        try:
            path = path_of(text)
        except KeyError:
            return
        if len(path) in ((1,) if placing else (2, 3)):
            code = self.fault_of_placing(path[0]) if placing else self.fault_of_move(path)
            raise IllegalAction(code, FAULTS[code])

    def fault_of_placing(self, pit: int) -> str:
        if len(self.marbles[self.turn]) == MARBLES:
            return "no_reserve"
        return self.fault_of_landing(pit) if pit in MIDDLES[self.game.middle] else "middle_only"

    def fault_of_move(self, path: list[int]) -> str:
        if not self.pips:
            return "roll_first"
        if path[0] not in self.marbles[self.turn]:
            return "no_marble"
        if any(after not in NEIGHBOURS[before] for before, after in pairwise(path)):
            return "not_adjacent"
        if len(path) == 3 and path[1] not in self.marbles[1 - self.turn]:
            return "jump_enemy"
        return self.fault_of_landing(path[-1])

    def fault_of_landing(self, pit: int) -> str:
        if any(pit in own for own in self.marbles):
            return "pit_taken"
        return "other_goal" if pit in GOALS[1 - self.turn] else "crowd"

    def view(self, seat: int | None) -> Json:
        choices = [action for action in self.actions(self.turn) if action != "roll"]
        return {
            **self.view_of_board(),
            "goals": [rows_of(goal) for goal in GOALS],
            "middle": rows_of(MIDDLES[self.game.middle]),
            "tilts": {action: tilt_of(self.marbles_after(path_of(action))) for action in choices},
        }

    def view_of_board(self) -> Json:
        return {
            **self.view_of_turn(),
            "marbles": [[NAMES[pit] for pit in sorted(own)] for own in self.marbles],
            "reserves": [MARBLES - len(own) for own in self.marbles],
            "home": list(self.standings()),
            "pips": self.pips,
            "turns": self.turns,
            "tilt": tilt_of(self.marbles),
            "tip": self.game.tip,
        }

    def inventory(self) -> Iterable[int]:
        # Marbles that shared a pit, or one too many, would show as a different count.
        shared = self.marbles[0] & self.marbles[1]
        return [
            seat for seat, own in enumerate(self.marbles) for _ in range(max(MARBLES, len(own)) - len(shared))
        ]

    def standings(self) -> tuple[int, ...]:
        return tuple(len(own & goal) for own, goal in zip(self.marbles, GOALS, strict=True))


FAULTS = {
    "no_reserve": "Your reserve is empty",
    "middle_only": "A new marble goes into the middle",
    "roll_first": "Throw the die first",
    "no_marble": "You have no marble there",
    "not_adjacent": "A marble moves to the next pit, never diagonally",
    "jump_enemy": "A marble jumps only over an enemy marble",
    "pit_taken": "That pit is taken",
    "other_goal": "Nobody enters the other's goal",
    "crowd": "You may have no more marbles in the middle",
}


def path_of(action: str) -> list[int]:
    """The pits that an action names: one for a placing, two for a step, three for a jump."""
    return [PIT_NAMED[name] for name in action.removeprefix("place ").split("-")]


def tilt_of(marbles: Marbles) -> int:
    return sum([LEVERS[pit] for own in marbles for pit in own])
