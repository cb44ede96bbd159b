"""The registry of games: ours, and those of other packages through the entry point group `truhla.games`."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game

#: Written as entry points are. The mark spares `truhla --help` loading every game to find their commands.
_BUILT_IN = {
    "horses": "truhla.games.horses.rules:Horses",
    "goose": "truhla.games.goose.rules:Goose",
    "draughts": "truhla.games.draughts.rules:Draughts [commands]",
    "backgammon": "truhla.games.backgammon.rules:Backgammon",
    "war": "truhla.games.war.rules:War",
    "jack": "truhla.games.jack.rules:Jack",
    "manille": "truhla.games.manille.rules:Manille",
    "patience": "truhla.games.patience.rules:Patience",
    "coinche": "truhla.games.coinche.rules:Coinche",
    "cheat": "truhla.games.cheat.rules:Cheat",
    "kent": "truhla.games.kent.rules:Kent",
    "arch": "truhla.games.arch.rules:Arch",
}


@cache
def _plug_ins() -> dict[str, str]:
    from importlib.metadata import entry_points  # slow, and our own games do not need it

    found = {point.name: point.value for point in entry_points(group="truhla.games")}
    return {name: found[name] for name in sorted(found) if name not in _BUILT_IN}


def catalog() -> tuple[str, ...]:
    """The ids of all games."""
    return (*_BUILT_IN, *_plug_ins())


def game_class(game_id: str) -> type[Game]:
    target = isinstance(game_id, str) and (_BUILT_IN.get(game_id) or _plug_ins().get(game_id))
    if not target:
        raise OptionError(
            f"there is no game {quoted(game_id)}; the games are {', '.join(catalog())}",
            code="game_unknown",
            name=quoted(game_id),
        )
    module, _, name = target.partition("[")[0].strip().partition(":")
    try:
        found: type[Game] = getattr(import_module(module), name)
    except Exception as error:
        if game_id in _BUILT_IN:
            raise
        raise OptionError(
            f"the plug-in {game_id} ({target}) does not load: {error!r}", code="game_broken", name=game_id
        ) from error
    return found


def game_classes() -> Iterator[type[Game]]:
    """Every game that loads, ours first. A plug-in that is broken spoils nothing but itself."""
    yield from map(game_class, _BUILT_IN)
    for game_id in _plug_ins():
        with suppress(OptionError):
            yield game_class(game_id)


def marked(mark: str) -> Iterator[type[Game]]:
    """Our own games whose entries have the mark."""
    return (game_class(game_id) for game_id, entry in _BUILT_IN.items() if entry.endswith(f"[{mark}]"))


def load(game_id: str, /, players: int | None = None, rules: str | None = None, **options: Any) -> Game:
    """A game with its players, preset and options chosen.

    >>> load("horses", rules="czech").options["track"]
    40
    """
    return game_class(game_id)(players, rules, options)


def web_folder(game_id: str) -> Path:
    """Where a game's view, texts and rulebook are: a plug-in has its own `web/`, laid out like ours."""
    if game_id in _BUILT_IN:
        return Path(__file__).parent / "web"
    return Path(import_module(game_class(game_id).__module__).__file__ or "").parent / "web"
