"""The Game of the Goose: two dice, 63 squares and no choices."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from truhla.core.dice import TWO_DICE, pair
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import AS_IN_THE_BOX, Choice, Players, Preset
from truhla.core.parts import Parts
from truhla.core.state import CHANCE, Chances, Json, State, put
from truhla.core.text import Catalogue
from truhla.games.goose.boards import BOARDS, GOAL, START, Board

TEXTS = Catalogue.beside(__file__)


class Goose(Game):
    id = "goose"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 4, default=2)
    unit = "square"
    has_choices = False
    parts = Parts(encoding=".encoding", terminal=".terminal", lesson=".lesson", odds=".lab")

    board = Choice(
        {"leaflet": TEXTS["option.board.leaflet"], "dutch": TEXTS["option.board.dutch"]},
        TEXTS["option.board"],
    )
    first = Choice(
        {"throw": TEXTS["option.first.throw"], "seat": TEXTS["option.first.seat"]}, TEXTS["option.first"]
    )
    well = Choice(
        {
            "die": TEXTS["option.well.die"],
            "total": TEXTS["option.well.total"],
        },
        TEXTS["option.well"],
    )

    presets: ClassVar = {
        "leaflet": Preset(AS_IN_THE_BOX, TEXTS["preset.leaflet.text"]),
        "dutch": Preset(
            TEXTS["preset.dutch"],
            TEXTS["preset.dutch.text"],
            {"board": "dutch", "first": "seat"},
        ),
    }

    def start(self) -> "GooseState":
        contenders = tuple(range(self.players)) if self.first == "throw" else ()
        squares, waits = (START,) * self.players, (0,) * self.players
        return GooseState(game=self, squares=squares, waits=waits, contenders=contenders)

    def sample(self, observation: Observation, random: Random) -> "GooseState":
        view = observation.view
        lists = {name: tuple(view[name]) for name in ("squares", "waits", "contenders", "throws")}
        return self.start().but(turn=view["turn"], **lists)

    @cached_property
    def layout(self) -> Board:
        return BOARDS[self.board]

    @cached_property
    def dutch(self) -> bool:
        return self.board == "dutch"


@dataclass(frozen=True, kw_only=True)
class GooseState(State):
    game: Goose
    squares: tuple[int, ...]
    #: The turns that each seat has yet to miss.
    waits: tuple[int, ...]
    #: The seats that throw for the start, and their totals so far.
    contenders: tuple[int, ...]
    throws: tuple[int, ...] = ()
    turn: int = 0
    rolling: bool = False

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE if self.rolling else self.turn,)

    def legal(self, seat: int) -> Iterable[str]:
        return ("roll",)

    def after_action(self, seat: int, action: str) -> Self:
        return self.but(rolling=True)

    def outcomes(self) -> Chances:
        return TWO_DICE

    def after_chance(self, outcome: str) -> Self:
        dice = pair(outcome)
        state = self.but(rolling=False)
        state = state.tell("roll", seat=self.turn, dice=list(dice), opening=bool(self.contenders))
        if self.contenders:
            return state.throw_for_start(sum(dice))
        if self.stays_in_well(dice):
            return state.tell("stuck", seat=self.turn, why="well").next_turn()
        state = state.advance(dice)
        return state.end([self.turn], "goal") if GOAL in state.squares else state.next_turn()

    def throw_for_start(self, total: int) -> Self:
        """The highest total begins, and those tied for it throw again."""
        throws = (*self.throws, total)
        if len(throws) < len(self.contenders):
            return self.but(throws=throws, turn=self.contenders[len(throws)])
        best = tuple(
            seat for seat, throw in zip(self.contenders, throws, strict=True) if throw == max(throws)
        )
        state = self.but(throws=(), turn=best[0])
        if len(best) > 1:
            return state.but(contenders=best).tell("tie", seats=list(best))
        return state.but(contenders=()).tell("begin", seat=best[0])

    def stays_in_well(self, dice: tuple[int, int]) -> bool:
        """On the leaflet's board only a six frees a piece."""
        game = self.game
        if game.dutch or not game.layout.at(self.squares[self.turn]).holds:
            return False
        return 6 not in dice if game.well == "die" else sum(dice) != 6

    def advance(self, dice: tuple[int, int]) -> Self:
        seat, board = self.turn, self.game.layout
        state = self
        origin = square = self.squares[seat]
        for how, target in board.way(origin, dice):
            state, square = state.tell("move", seat=seat, how=how, origin=square, target=target), target
        picture = board.at(square)
        occupied = self.squares.count(square) > (square == origin)
        if self.game.dutch and occupied and not picture.holds:
            return state.tell("move", seat=seat, how="occupied", origin=square, target=origin)
        if picture.turns or picture.holds:
            state = state.tell("caught", seat=seat, why=picture.kind, turns=picture.turns)
        return state.but(squares=put(self.squares, seat, square), waits=put(self.waits, seat, picture.turns))

    def held(self, seat: int) -> bool:
        """On the Dutch board a piece that is alone in the well or the prison misses its turn."""
        square = self.squares[seat]
        return self.game.dutch and self.game.layout.at(square).holds and self.squares.count(square) == 1

    def next_turn(self) -> Self:
        """A missed turn has no steps."""
        if self.game.dutch and all(map(self.held, range(self.game.players))):
            return self.end([], "all_stuck")
        state, seat = self, self.game.left_of(self.turn)
        while state.waits[seat] or state.held(seat):
            left = max(0, state.waits[seat] - 1)
            why = self.game.layout.at(self.squares[seat]).kind
            state = state.but(waits=put(state.waits, seat, left)).tell("miss", seat=seat, why=why, turns=left)
            seat = self.game.left_of(seat)
        return state.but(turn=seat)

    def view(self, seat: int | None) -> Json:
        return {"board": self.game.layout.describe(), **self.view_of_pieces()}

    def view_of_pieces(self) -> Json:
        return {
            "squares": list(self.squares),
            "waits": list(self.waits),
            "contenders": list(self.contenders),
            "throws": list(self.throws),
            "turn": self.turn,
        }

    def inventory(self) -> Iterable[int]:
        return [seat for seat, square in enumerate(self.squares) if START <= square <= GOAL]

    def standings(self) -> tuple[int, ...]:
        return self.squares
