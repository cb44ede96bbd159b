"""Bots by name: `random`, a level, a step such as `3`, or someone's own as `module:Class`."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType

from truhla.bots import LEVELS, Bot
from truhla.bots.playout import Player, fault
from truhla.core.errors import OptionError, quoted

NAMES = ("random", *LEVELS)


def find_player(player: Player) -> Player:
    """Check a bot's name, and import it if it is a class. The current folder is searched first."""
    if not isinstance(player, str):
        return player
    if player.strip().lower() in NAMES or player.strip().isdecimal():
        return player.strip().lower()
    module_name, _, class_name = player.strip().rpartition(":")
    module_name = module_name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if not all(word.isidentifier() for word in (*module_name.split("."), class_name)):
        raise OptionError(f"there is no bot {quoted(player)}; name {', '.join(NAMES)} or module:Class")
    found = getattr(_imported(module_name), class_name, None)
    if found is None:
        raise OptionError(f"the module {module_name} has no class {class_name}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise OptionError(f"{module_name}:{class_name} is not a subclass of truhla.bots.Bot")
    return found


def name_of(player: Player) -> str:
    if isinstance(player, str):
        return player
    return f"{player.__module__}:{player.__name__}" if isinstance(player, type) else repr(player)


def _imported(name: str) -> ModuleType:
    folder = str(Path.cwd())
    # The folder stays last on the path, where workers find the bot and none of its files hides a library.
    if folder not in sys.path:
        sys.path.append(folder)
    sys.path.insert(0, folder)
    invalidate_caches()
    try:
        return import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise OptionError(f"there is no module {name}, here or installed") from error
        raise OptionError(f"importing {name} failed with {fault(error)}") from error
    finally:
        sys.path.remove(folder)
