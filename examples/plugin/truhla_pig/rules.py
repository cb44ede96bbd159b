"""Pig: throw as often as you dare. A one costs you all that you threw this turn."""

from dataclasses import dataclass
from random import Random
from typing import Self

from truhla import CHANCE, Game, IllegalAction, Observation, State
from truhla.core.dice import ONE_DIE
from truhla.core.options import Number, Players
from truhla.core.parts import Parts
from truhla.core.state import Chances, Json, put
from truhla.core.text import Text


class Pig(Game):
    id = "pig"
    name = Text("Pig", "Prasátko")
    tagline = Text("Throw as often as you dare", "Házej, dokud si troufáš")
    seats = Players(2, 4, default=2)
    parts = Parts(lesson=".lesson")

    target = Number(100, 1, 1000, Text("Points that win the game", "Počet bodů k vítězství"))

    def start(self) -> State:
        return PigState(game=self, banked=(0,) * self.players)

    def sample(self, observation: Observation, random: Random) -> State:
        view = observation.view
        return PigState(game=self, banked=tuple(view["banked"]), turn=view["turn"], stake=view["stake"])


@dataclass(frozen=True, kw_only=True)
class PigState(State):
    game: Pig
    banked: tuple[int, ...]
    turn: int = 0
    stake: int = 0
    rolling: bool = False

    def to_act(self) -> tuple[int, ...]:
        return (CHANCE if self.rolling else self.turn,)

    def legal(self, seat: int) -> tuple[str, ...]:
        return ("roll", "bank") if self.stake else ("roll",)

    def after_action(self, seat: int, action: str) -> Self:
        if action == "roll":
            return self.but(rolling=True)
        banked = put(self.banked, seat, self.banked[seat] + self.stake)
        state = self.but(banked=banked).tell("bank", seat=seat, points=self.stake).next_turn()
        return state.end([seat], "target", banked) if banked[seat] >= self.game.target else state

    def outcomes(self) -> Chances:
        return ONE_DIE

    def after_chance(self, outcome: str) -> Self:
        die = int(outcome)
        state = self.but(rolling=False).tell("roll", seat=self.turn, die=die)
        return state.next_turn() if die == 1 else state.but(stake=self.stake + die)

    def next_turn(self) -> Self:
        return self.but(turn=self.game.left_of(self.turn), stake=0)

    def interpret(self, seat: int, text: str) -> None:
        if text == "bank":
            raise IllegalAction("roll_first", "Throw the die first")

    def view(self, seat: int | None) -> Json:
        return {"banked": list(self.banked), "turn": self.turn, "stake": self.stake}

    def standings(self) -> tuple[int, ...]:
        return self.banked
