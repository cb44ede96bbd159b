"""Checking what the host sets at a table."""

from collections.abc import Mapping
from typing import Any, cast, get_args

from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.tables.errors import Refusal, bad_request
from truhla.tables.shapes import Settings, Speed, TimeControl

DEFAULTS = Settings(
    pace="normal",
    countdown="normal",
    gentle=False,
    hints=True,
    takebacks=True,
    locked=False,
    paused=False,
    clock=None,
)


def changed(settings: Settings, changes: Mapping[str, Any], game: Game) -> Settings:
    checked = cast(Settings, {**settings, **{name: _checked(name, value) for name, value in changes.items()}})
    if checked["clock"] and not game.clocked:
        raise OptionError(f"{game.id} is not played with a clock", code="no_clock")
    return checked


def _checked(name: str, value: object) -> object:
    if name not in DEFAULTS:
        raise _wrong(name, f"the settings are {', '.join(DEFAULTS)}")
    if name == "clock":
        return None if value is None else _time_control(value)
    if isinstance(DEFAULTS.get(name), bool):
        if not isinstance(value, bool):
            raise _wrong(name, "it is true or false")
    elif value not in get_args(Speed):
        raise _wrong(name, f"it is one of {', '.join(get_args(Speed))}")
    return value


def _time_control(value: object) -> TimeControl:
    if isinstance(value, Mapping) and value.keys() <= {"minutes", "increment"}:
        minutes, increment = value.get("minutes", 0), value.get("increment", 0)
        if {type(minutes), type(increment)} <= {int, float} and 0 < minutes <= 600 and 0 <= increment <= 600:
            return {"minutes": float(minutes), "increment": float(increment)}
    raise _wrong("clock", "it has minutes, above 0 and up to 600, and an increment of 0 to 600 seconds")


def _wrong(name: str, rule: str) -> Refusal:
    return bad_request(f"{quoted(f'settings.{name}')}: {rule}")
