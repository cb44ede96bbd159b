"""What a release promises: a later one may add keys, and never changes or drops one."""

import json
import lzma
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures" / "0.1"


def pinned(name):
    return json.loads(lzma.decompress((FIXTURES / f"{name}.json.xz").read_bytes()))


def breaches(old, new, path=""):
    """Each place where JSON no longer says what it said."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from breaches(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from breaches(*pair, f"{path}[{index}]")
    elif old != new or isinstance(old, bool) != isinstance(new, bool):
        yield f"{path} was {old!r}, and is {new!r}"


def keys(value, path=""):
    """The path of every key in JSON, for answers whose values may change."""
    if isinstance(value, dict):
        found = ({f"{path}.{key}", *keys(item, f"{path}.{key}")} for key, item in value.items())
    else:
        found = (keys(item, f"{path}[]") for item in (value if isinstance(value, list) else ()))
    return set().union(*found)
