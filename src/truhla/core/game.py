"""A game: its declaration on the class, and one choice of players and options on the instance."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

from truhla.core.errors import OptionError, quoted
from truhla.core.options import AS_IN_THE_BOX, Option, Players, Preset, Value
from truhla.core.parts import Parts
from truhla.core.text import SHARED, Wording, in_every_language

if TYPE_CHECKING:
    from random import Random

    from truhla.core.observation import Observation
    from truhla.core.state import State


class Game:
    id: ClassVar[str]
    name: ClassVar[Wording]
    tagline: ClassVar[Wording]
    seats: ClassVar[Players]
    #: The first is the default.
    presets: ClassVar[Mapping[str, Preset]] = {
        "leaflet": Preset(AS_IN_THE_BOX, SHARED["preset.leaflet.text"])
    }
    #: Some cards lie face down, so the record is secret until the end.
    hidden: ClassVar[bool] = False
    #: Seats know things that others must not, so a shared device needs a curtain.
    private_hands: ClassVar[bool] = False
    #: Seats 0 and 2 play against 1 and 3.
    partnerships: ClassVar[bool] = False
    #: Without choices, one bot is as good as another.
    has_choices: ClassVar[bool] = True
    #: A table may add a clock. A seat whose time runs out loses.
    clocked: ClassVar[bool] = False
    #: Several seats may act at once, so a table has countdowns.
    simultaneous: ClassVar[bool] = False
    #: Seats race for the same thing, so a table may offer a gentle pace.
    raced: ClassVar[bool] = False
    #: What its standings count, as an English noun.
    unit: ClassVar[str] = "point"
    #: The coach reviews its games. Declaring the part `judge` sets this.
    reviewed: ClassVar[bool] = False
    parts: ClassVar[Parts] = Parts()

    players: int
    rules: str
    options: Mapping[str, Value]
    _hash: int

    def __init_subclass__(cls) -> None:
        if isinstance(parts := vars(cls).get("parts"), Parts) and "judge" in parts.modules:
            cls.reviewed = bool(parts.modules["judge"])

    def __init__(
        self, players: int | None = None, rules: str | None = None, options: Mapping[str, Any] | None = None
    ) -> None:
        players = self.seats.default if players is None else players
        rules = next(iter(self.presets)) if rules is None else rules
        if type(players) is not int or not self.seats.low <= players <= self.seats.high:
            raise OptionError(
                f"players must be {self.seats} in {self.id}, not {quoted(players)}",
                code="no_such_players",
                players=quoted(players),
            )
        if not isinstance(rules, str) or rules not in self.presets:
            raise OptionError(
                f"{self.id} has no rules {quoted(rules)}; it has {', '.join(self.presets)}",
                code="no_such_rules",
                name=quoted(rules),
            )
        values = {name: option.default for name, option in self.declared().items()}
        for name, value in {**self.presets[rules].values, **(options or {})}.items():
            values[name] = self.option(name).check(value)
        vars(self).update(values, players=players, rules=rules, options=MappingProxyType(values))
        vars(self)["_hash"] = hash((self.id, players, *values.values()))

    def start(self) -> State:
        raise NotImplementedError

    def position(self, text: str) -> State:
        """The state that a position in the game's own notation describes."""
        raise OptionError(f"{self.id} cannot start from a position", code="no_positions")

    def sample(self, observation: Observation, random: Random) -> State:
        """A state that agrees with all that the observing seat knows, with the rest dealt at random."""
        raise NotImplementedError

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        """The sides that win or lose together."""
        return ((0, 2), (1, 3)) if self.partnerships else tuple((seat,) for seat in range(self.players))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def others(self, seat: int) -> tuple[int, ...]:
        """Every other seat, clockwise from this one's left."""
        return (*range(seat + 1, self.players), *range(seat))

    @classmethod
    def declared(cls) -> dict[str, Option[Any]]:
        members = {name: member for base in reversed(cls.__mro__) for name, member in vars(base).items()}
        return {name: member for name, member in members.items() if isinstance(member, Option)}

    @classmethod
    def option(cls, name: str) -> Option[Any]:
        declared = cls.declared()
        if name not in declared:
            raise OptionError(
                f"{cls.id} has no option {quoted(name)}; it has {', '.join(declared) or 'none'}",
                code="no_such_option",
                name=quoted(name),
            )
        return declared[name]

    @classmethod
    def parsed(cls, changes: Iterable[str]) -> dict[str, Value]:
        """The options that someone means by typing each as `name=value`."""
        values = {}
        for typed in changes:
            name, equals, value = typed.partition("=")
            if not equals:
                raise OptionError(
                    f"an option is written name=value, not {quoted(typed)}",
                    code="no_such_option",
                    name=quoted(typed),
                )
            option = cls.option(name.strip().lower())
            values[option.name] = option.parse(value)
        return values

    @classmethod
    def describe(cls) -> dict[str, Any]:
        """The whole declaration, ready for JSON."""
        return {
            "id": cls.id,
            "name": in_every_language(cls.name),
            "tagline": in_every_language(cls.tagline),
            "players": {"min": cls.seats.low, "max": cls.seats.high, "default": cls.seats.default},
            "presets": [
                {
                    "id": name,
                    "title": in_every_language(preset.title),
                    "text": in_every_language(preset.text),
                    "options": dict(cls(rules=name).options),
                }
                for name, preset in cls.presets.items()
            ],
            "options": [option.describe() for option in cls.declared().values()],
            "hidden": cls.hidden,
            "private_hands": cls.private_hands,
            "partnerships": cls.partnerships,
            "has_choices": cls.has_choices,
            "clocked": cls.clocked,
            "simultaneous": cls.simultaneous,
            "raced": cls.raced,
            "positions": cls.position is not Game.position,
        }

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a game is immutable: load another with the options that you want")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self.id, self.players, self.options) == (other.id, other.players, other.options)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.players, self.rules, dict(self.options))

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"truhla.load({self.id!r}, players={self.players}, rules={self.rules!r}{options})"
