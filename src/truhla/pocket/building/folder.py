"""The folder that takes the site. Nothing in it is touched that an earlier build did not write."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from truhla.core.errors import TruhlaError

LIST = ".truhla-pocket"
#: A file manager leaves these in any folder that it shows.
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def check(folder: Path) -> list[str]:
    """The files of an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise TruhlaError(f"{folder} is a file: name a new or empty folder")
    listed = (folder / LIST).read_text("utf-8", "replace").splitlines() if (folder / LIST).is_file() else []
    ours = {*listed, *(parent.as_posix() for name in listed for parent in Path(name).parents)}
    found = []
    for entry in _entries(folder):
        name = entry.relative_to(folder).as_posix()
        if name not in ours or entry.is_symlink():
            raise TruhlaError(f"{folder} holds other things, such as {name}: name a new or empty folder")
        if entry.is_file():
            found.append(name)
    return found


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """The list comes first, so that a build that is cut short can be run again."""
    earlier = check(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _list(folder, {*earlier, *files})
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in earlier:
        if name not in files:
            (folder / name).unlink()
    for entry in sorted(_entries(folder), reverse=True):
        if entry.is_dir() and not any(entry.iterdir()):
            entry.rmdir()
    _list(folder, files)


def _entries(folder: Path) -> Iterator[Path]:
    return (entry for entry in folder.rglob("*") if entry.name not in (LIST, *LITTER))


def _list(folder: Path, names: Iterable[str]) -> None:
    (folder / LIST).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")
