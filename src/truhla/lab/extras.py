"""The optional dependencies."""

from importlib.util import find_spec

from truhla.core.errors import TruhlaError


class MissingExtra(TruhlaError, ImportError):
    """A feature whose libraries are not installed."""


def require(module: str, extra: str, feature: str) -> None:
    if find_spec(module) is None:
        raise MissingExtra(
            f"{feature} needs {module}, which comes with truhla[{extra}]: "
            f'in Truhla\'s folder, run pip install ".[{extra}]"'
        )
