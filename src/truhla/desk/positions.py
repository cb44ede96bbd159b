"""Positions: pasted, set up in an editor, or taken from a record. Each comes back with its ids."""

from collections.abc import Iterable
from typing import Any, Protocol, TypedDict, runtime_checkable

from truhla import records
from truhla.core.errors import OptionError, TruhlaError, quoted
from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.core.state import Json, State
from truhla.desk.board import states_to
from truhla.registry import game_class, game_classes


@runtime_checkable
class Editor(Protocol):
    """A setup is JSON in the words of the game's view. It may describe what cannot be."""

    def recognises(self, text: str) -> bool: ...

    def choice_for(self, text: str) -> tuple[str | None, Json]:
        """The preset that a position's text suggests, and the options that it states."""

    def setup_of(self, state: Any) -> Json: ...

    def position_of(self, state: Any) -> str | None:
        """The `position` of a record that begins in this state."""

    def faults(self, game: Any, setup: Json) -> Iterable[TruhlaError]: ...

    def names(self, game: Any, setup: Json) -> dict[str, str]:
        """The ids of a setup without faults, by their kind. `Game.position` takes each."""

    def oddities(self, state: Any, text: str) -> Iterable[TruhlaError]:
        """What to warn of in a position that was read from the text."""


EDITOR: Part[Editor] = Part("editor", Editor)


class PositionId(TypedDict):
    kind: str
    text: str


class PositionInfo(TypedDict):
    #: A game that begins in the position. There is none if it has faults.
    record: records.Record | None
    ids: list[PositionId]
    setup: Json
    faults: list[Json]
    warnings: list[Json]


def position(
    text: str | None = None,
    setup: Json | None = None,
    record: Json | None = None,
    step: int | None = None,
    game: str | None = None,
    rules: str | None = None,
    options: Json | None = None,
) -> PositionInfo:
    """
    >>> position("B:Wc3:BKf6")["ids"]
    [{'kind': 'fen', 'text': 'B:W22:BK11'}]
    """
    if record is not None:
        return _of_state(states_to(record, step)[-1])
    if text is not None:
        return _of_state(pasted(text, game, rules, options), text)
    if setup is None or game is None:
        raise OptionError("give a text, a record, or a game and a setup", code="bad_setup")
    chosen = game_class(game)(None, rules, options)
    editor = _editor(chosen)
    if faults := [fault.as_json() for fault in editor.faults(chosen, setup)]:
        return {"record": None, "ids": [], "setup": setup, "faults": faults, "warnings": []}
    names = editor.names(chosen, setup)
    text = next(iter(names.values()))
    state = pasted(text, game, chosen.rules, {**chosen.options, **editor.choice_for(text)[1]})
    return _of_state(state, text) | {"setup": setup, "ids": _listed(names)}


def pasted(
    text: str, game: str | None = None, rules: str | None = None, options: Json | None = None
) -> State:
    """The state that a text describes. What is not given is told from the text."""
    kinds = [game_class(game)] if game else [kind for kind in game_classes() if EDITOR.is_in(kind)]
    for kind in kinds:
        editor = EDITOR.of(kind)
        if game or (editor and editor.recognises(text)):
            suggested, stated = editor.choice_for(text) if editor else (None, {})
            return kind(None, rules or suggested, (options or {}) | stated).position(text)
    raise OptionError(f"{quoted(text)} is not a position of any game here", code="position_unknown")


def ids_of(state: State) -> list[PositionId]:
    editor = EDITOR.of(type(state.game))
    return _listed(editor.names(state.game, editor.setup_of(state))) if editor else []


def oddities(state: State, text: str) -> list[TruhlaError]:
    editor = EDITOR.of(type(state.game))
    return list(editor.oddities(state, text)) if editor and not state.result else []


def _of_state(state: State, text: str = "") -> PositionInfo:
    editor = _editor(state.game)
    over = OptionError("the game is already over in that position", code="position_over")
    start: Json = {"position": written} if (written := editor.position_of(state)) else {}
    return {
        "record": None if state.result else records.record(state.game, [], **start),
        "ids": ids_of(state),
        "setup": editor.setup_of(state),
        "faults": [over.as_json()] if state.result else [],
        "warnings": [each.as_json() for each in oddities(state, text)],
    }


def _editor(game: Game) -> Editor:
    if editor := EDITOR.of(type(game)):
        return editor
    raise OptionError(f"{game.id} cannot start from a position", code="no_positions")


def _listed(names: dict[str, str]) -> list[PositionId]:
    return [{"kind": kind, "text": text} for kind, text in names.items()]
