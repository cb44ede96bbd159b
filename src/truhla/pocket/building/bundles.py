"""The Python that the site carries: ours, the plug-ins', and the libraries that only some requests need."""

import io
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from importlib.metadata import distribution, entry_points
from importlib.util import find_spec
from pathlib import Path

#: By the module whose import asks for them, the packages and their distributions.
LIBRARIES = {
    "markdown_it": {"markdown_it": "markdown-it-py", "mdurl": "mdurl"},
    "chardet": {"chardet": "chardet"},
    "openskill": {"openskill": "openskill"},
}
COMPILED = ("*/__pycache__/*", "*.so", "*.pyd", "*/.*")
#: What no worker can use, and what the page fetches by itself.
NOT_OURS = (
    *(f"truhla/{name}/*" for name in ("cli", "server", "lab", "terminal", "testing", "pocket/building")),
    *(f"truhla/games/*/{name}" for name in ("lab/*", "lab.py", "terminal.py", "keys.md", "engine/learned/*")),
    *(f"truhla/web/*.{kind}" for kind in ("js", "ts", "css", "html", "png")),
    "truhla/web/games/*.svg",
)


def box() -> dict[str, bytes]:
    """Plug-ins come with an entry point each, so that the worker finds them as a server does."""
    files = {name: content for name, content in _package("truhla") if not _is_any(name, NOT_OURS)}
    points = sorted(entry_points(group="truhla.games"), key=lambda point: point.name)
    for package in {point.module.partition(".")[0] for point in points} - {"truhla"}:
        files |= _package(package)
    listed = "".join(f"{point.name} = {point.value}\n" for point in points)
    return files | {
        "plug_ins-0.dist-info/METADATA": b"Name: plug-ins\nVersion: 0\n",
        "plug_ins-0.dist-info/entry_points.txt": f"[truhla.games]\n{listed}".encode(),
    }


def library(module: str) -> dict[str, bytes]:
    """With its licences."""
    files: dict[str, bytes] = {}
    for package, name in LIBRARIES[module].items():
        files |= _package(package)
        licences = (file for file in distribution(name).files or () if file.name.startswith("LICENSE"))
        files |= {f"{package}/{file.name}": file.read_binary() for file in licences}
    return files


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes, so that building again makes no new version."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def _package(name: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(name)
    for root in map(Path, (spec.submodule_search_locations or [spec.origin or ""]) if spec else ()):
        for file in root.rglob("*") if root.is_dir() else [root]:
            inside = file.relative_to(root.parent).as_posix()
            if file.is_file() and not _is_any(inside, COMPILED):
                yield inside, file.read_bytes()


def _is_any(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)
