"""The page's files: ours, and those of the plug-ins."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from truhla.registry import catalog, web_folder

WEB = Path(__file__).parents[1] / "web"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'self'; form-action 'self'; connect-src 'self'"
)
#: No part begins with a dot, so no path leads out of the folder.
_PLAIN_PATH = re.compile(r"([\w-][\w.-]{0,99}/){0,8}[\w-][\w.-]{0,99}", re.ASCII)


def static_file(path: str) -> Path | None:
    """The file at `static/PATH`."""
    if not _PLAIN_PATH.fullmatch(path):
        return None
    match path.split("/"):
        case ["games", game_id, _, *_] if game_id in catalog():
            file = web_folder(game_id) / path
        case _:
            file = WEB / path
    return file if file.is_file() else None


def static_files(games: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Every path that the page may ask for, with its file. Texts come to it through routes."""
    for folder in dict.fromkeys((WEB, *map(web_folder, games))):
        for path in sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*")):
            unasked = path.endswith((".ts", ".md", ".html")) or path.startswith("locales/")
            if not unasked and (file := static_file(path)):
                yield path, file
