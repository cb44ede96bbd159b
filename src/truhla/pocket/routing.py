"""From a request to a route's function and its arguments."""

from collections.abc import Callable, Mapping
from importlib import import_module
from inspect import Parameter, signature
from typing import Any, get_args
from urllib.parse import parse_qsl, unquote

from truhla.pocket.routes import ROUTES
from truhla.tables.errors import Refusal, bad_request

Handler = Callable[..., Any]


def find(method: str, address: str) -> tuple[Handler, dict[str, str]]:
    """The function, and the texts that the path and the query give it."""
    path, _, query = address.partition("?")
    asked = f"{method} {path}".split("/")
    for route, target in ROUTES.items():
        if (slots := _slots(route.split("/"), asked)) is not None:
            module, _, name = target.partition(":")
            return getattr(import_module(module), name), dict(parse_qsl(query)) | slots
    raise Refusal(404, "needs_server", "The pocket edition cannot do this: it needs a hosted box")


def arguments(
    handler: Handler, texts: Mapping[str, str], body: Mapping[str, Any], at_hand: Mapping[str, Any]
) -> dict[str, Any]:
    """Only a function that names them gets what is `at_hand`, and no client can replace that."""
    given = {**body, **texts}
    chosen: dict[str, Any] = {}
    for name, parameter in signature(handler).parameters.items():
        if parameter.kind is Parameter.VAR_KEYWORD:
            chosen |= {key: value for key, value in given.items() if key not in chosen}
        elif name in at_hand:
            chosen[name] = at_hand[name]
        elif name in given:
            chosen[name] = _read(parameter, texts[name]) if name in texts else given[name]
        elif parameter.default is Parameter.empty:
            raise bad_request(f"{name!r} is required")
    return chosen


def _slots(pattern: list[str], asked: list[str]) -> dict[str, str] | None:
    if len(pattern) != len(asked):
        return None
    pairs = list(zip(pattern, asked, strict=True))
    if any(wanted != found for wanted, found in pairs if not wanted.startswith("{")):
        return None
    return {wanted[1:-1]: unquote(found) for wanted, found in pairs if wanted.startswith("{")}


def _read(parameter: Parameter, text: str) -> object:
    kinds = get_args(parameter.annotation) or (parameter.annotation,)
    if bool in kinds:
        return text in ("true", "1")
    try:
        return int(text) if int in kinds else float(text) if float in kinds else text
    except ValueError:
        raise bad_request(f"{parameter.name!r} is a number") from None
