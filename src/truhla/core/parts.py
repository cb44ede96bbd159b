"""What a game has besides its rules. A part is a module, which is imported only when it is first used."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec, resolve_name
from typing import Any, Generic, TypeVar

from truhla.core.errors import OptionError

P = TypeVar("P")

KINDS = (
    "bots",
    "judge",
    "engine",
    "encoding",
    "lesson",
    "batch",
    "terminal",
    "odds",
    "training",
    "formats",
    "commands",
    "reasons",
    "analyst",
    "editor",
)
#: What a subclass does not inherit: its rules differ, and these would tell its parent's.
UNSHARED = ("lesson",)
#: For a class that declares no parts: the modules beside its rules that may serve as one.
BESIDE = {"bots": "bots", "judge": "bots", "engine": "bots", "encoding": "encoding"}


class Parts:
    """A game's declaration: `parts = Parts(bots=".bots", formats={"pig": ".files"})`.

    A leading dot means the package of the rules. A subclass inherits the parts that it does not name,
    and drops one with None.
    """

    def __init__(self, **modules: str | Mapping[str, str] | None) -> None:
        if unknown := sorted(modules.keys() - KINDS):
            raise TypeError(f"a game has no part {unknown[0]!r}; the parts are {', '.join(KINDS)}")
        self.modules = modules


class Part(Generic[P]):
    """One kind of part, as the code that uses it asks for it. `protocol` is what its module must offer."""

    def __init__(self, kind: str, protocol: type) -> None:
        self.kind = kind
        self.protocol = protocol

    def is_in(self, game: type) -> bool:
        return bool(_references(self, game))

    def of(self, game: type, name: str = "") -> P | None:
        """The part's module. Formats and commands are several, and each has a name."""
        reference = _references(self, game).get(name)
        module: P | None = _loaded(self, reference) if reference else None
        return module

    def names(self, game: type) -> tuple[str, ...]:
        return tuple(_references(self, game))


@cache
def _references(part: Part[Any], game: type) -> Mapping[str, str]:
    for package, parts in _declarations(game):
        if not isinstance(parts, Parts):
            beside = f"{package}.{BESIDE.get(part.kind)}"
            found = package and part.kind in BESIDE and find_spec(beside)
            if found and isinstance(import_module(beside), part.protocol):
                return {"": beside}
        elif part.kind in parts.modules:
            declared = parts.modules[part.kind] or {}
            named = {"": declared} if isinstance(declared, str) else declared
            return {name: resolve_name(module, package) for name, module in named.items()}
        if part.kind in UNSHARED:
            break
    return {}


def _declarations(game: type) -> Iterator[tuple[str, object]]:
    for owner in game.__mro__:
        yield owner.__module__.rpartition(".")[0], vars(owner).get("parts")


@cache
def _loaded(part: Part[Any], reference: str) -> Any:
    module = import_module(reference) if find_spec(reference) else None
    if not isinstance(module, part.protocol):
        fault = f"lacks what {part.protocol.__name__} asks for" if module else "does not exist"
        raise OptionError(f"the part {part.kind} is declared as {reference}, which {fault}")
    return module
