"""Importing this registers every game with OpenSpiel, as `truhla_ID` and `truhla_ID_PRESET`.

>>> import pyspiel
>>> state = pyspiel.load_game("truhla_horses_czech(players=2)").new_initial_state()
>>> [state.action_to_string(action) for action in state.legal_actions()]
['roll']
"""

from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from truhla.core.codebook import ENCODED, codebook
from truhla.core.encoding import Features, plainly
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import CHANCE, Told
from truhla.lab.extras import require
from truhla.lab.moments import MOST_STEPS, Moment
from truhla.registry import game_classes

require("pyspiel", "rl", "OpenSpiel")

import pyspiel  # noqa: E402


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """OpenSpiel fills in every parameter that is left out, so each preset is a game with its own defaults."""

    preset: ClassVar[Game]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = dict(params or {})
        self.game = type(self.preset)(options.pop("players", None), self.preset.rules, options)
        book = codebook(self.game)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(book.words),
            max_chance_outcomes=len(book.outcomes),
            num_players=self.game.players,
            min_utility=-book.encoding.largest_reward,
            max_utility=book.encoding.largest_reward,
            utility_sum=0.0 if self.game.seats.low > 1 else None,
            max_game_length=MOST_STEPS,
        )
        super().__init__(_kind(self.game, self.name), info, params or {})

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        """No action is followed by more chance steps than two deals have cards."""
        return MOST_STEPS * 2 * len(codebook(self.game).outcomes)

    def make_py_observer(self, kind: Any = None, params: dict[str, Any] | None = None) -> "Observer":
        if isinstance(kind, dict):  # OpenSpiel's default observer passes only its parameters
            kind, params = None, kind
        own_view = kind is None or (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not own_view:
            raise OptionError("an observer takes no parameters, and sees what one player sees")
        return Observer(self.game, recalls=bool(kind and kind.perfect_recall))


class Past(NamedTuple):
    """With nothing hidden it stays empty, and OpenSpiel's own history says it all."""

    #: All that each seat has done and seen.
    memories: tuple[str, ...]
    told: tuple[Told, ...] = ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.moment: Moment = Moment(game.game.start())
        self.past = Past(("",) * game.game.players if game.game.hidden else ())

    def current_player(self) -> int:
        if self.is_terminal():
            return int(pyspiel.PlayerId.TERMINAL)
        seat = self.moment.seat
        return int(pyspiel.PlayerId.CHANCE) if seat == CHANCE else seat

    def is_terminal(self) -> bool:
        return self.moment.state.result is not None or self.moment.steps >= MOST_STEPS

    def returns(self) -> list[float]:
        return self.moment.rewards()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        chances, numbers = self.moment.state.chances(), self.moment.book.outcome_numbers
        total = sum(weight for _, weight in chances)
        return [(numbers[outcome], weight / total) for outcome, weight in chances]

    def _legal_actions(self, player: int) -> list[int]:
        return self.moment.choices()

    def _action_to_string(self, player: int, action: int) -> str:
        book = self.moment.book
        names = book.outcomes if player == int(pyspiel.PlayerId.CHANCE) else book.words
        return str(names[action])

    def _apply_action(self, action: int) -> None:
        before, book = self.moment, self.moment.book
        actor = before.seat
        word = book.outcomes[action] if actor == CHANCE else book.words[action]
        self.moment = before.after_chance(word) if actor == CHANCE else before.after_choice(action)
        if self.past.memories:
            stepped = self.moment.state is not before.state
            memories = tuple(
                memory + f"> {word}\n" * (seat == actor) + (self._shown(seat) if stepped else "")
                for seat, memory in enumerate(self.past.memories)
            )
            self.past = Past(memories, self.past.told + self.moment.state.told * stepped)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """The hidden cards are dealt afresh. The other seats then know only what they see now."""
        other: SpielState = self.clone()
        moment, past = self.moment, self.past
        if not past.memories:
            return other
        if player not in moment.state.actors:
            raise OptionError("a state can be sampled only for a seat that may act in it")
        events = [
            event | secret if secret and player in seats else event for event, seats, secret in past.told
        ]
        state = moment.state.game.sample(Observation.of(moment.state, player, events), Random(sampler()))
        other.moment = Moment(state, moment.begun_by(player), moment.previous, moment.steps, moment.notes)
        other.past = Past(
            tuple(
                own if seat == player else f"{other.moment.text(seat)}\n"
                for seat, own in enumerate(past.memories)
            ),
            tuple(each if player in each.witnesses else Told(each.event) for each in past.told),
        )
        return other

    def _shown(self, seat: int) -> str:
        state = self.moment.state
        lines = [plainly(event).removeprefix("type=") for event in state.events(seat)]
        lines.append(self.moment.book.encoding.glimpse(state.view(seat)))
        return "".join(f"{line}\n" for line in lines if line)

    def __str__(self) -> str:
        return self.moment.text(None if self.is_terminal() or self.is_chance_node() else self.moment.seat)


class Observer:
    """An information state has a tensor only where one of a fixed size can recall the whole game."""

    def __init__(self, game: Game, recalls: bool) -> None:
        self.recalls = recalls
        parts = _features(Moment(game.start()), 0, recalls)
        sizes = np.cumsum([0, *map(len, parts.values())])
        self.tensor = np.zeros(sizes[-1], np.float32)
        self.dict = {name: self.tensor[sizes[at] : sizes[at + 1]] for at, name in enumerate(parts)}

    def set_from(self, state: SpielState, player: int) -> None:
        for name, part in _features(state.moment, player, self.recalls).items():
            self.dict[name][:] = part

    def string_from(self, state: SpielState, player: int) -> str:
        if not self.recalls:
            return f"seat {player}\n{state.moment.text(player)}"
        memories = state.past.memories
        return f"seat {player}\n{memories[player] if memories else state.history_str()}"


def _features(moment: Moment, seat: int, recalls: bool) -> Features:
    if not recalls:
        return moment.features(seat)
    more = moment.book.encoding.recalled(moment.state.view(seat), seat)
    return moment.features(seat) | more if more else {}


def _kind(game: Game, name: str) -> Any:
    kinds, preset = pyspiel.GameType, type(game)(rules=game.rules)
    return kinds(
        short_name=name,
        long_name=f"Truhla: {game.name.en} ({game.rules})",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC
        if codebook(game).outcomes
        else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if game.hidden
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if game.seats.low > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.seats.high,
        min_num_players=game.seats.low,
        provides_information_state_string=True,
        provides_information_state_tensor=bool(_features(Moment(game.start()), 0, recalls=True)),
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": preset.players, **preset.options},
    )


def _register(game: Game, name: str) -> None:
    # The class has a name in this module, so that its games can be pickled.
    globals()[name] = type(name, (SpielGame,), {"preset": game, "name": name, "__module__": __name__})
    pyspiel.register_game(_kind(game, name), globals()[name])


def _register_all() -> None:
    for game in filter(ENCODED.is_in, game_classes()):
        for number, rules in enumerate(game.presets):
            _register(game(rules=rules), f"truhla_{game.id}" + f"_{rules}" * (number > 0))


_register_all()
