"""The files of the site."""

import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from truhla.core.errors import TruhlaError
from truhla.core.state import Json
from truhla.desk.pages import POLICY, WEB, static_files
from truhla.pocket.building import bundles
from truhla.pocket.building.runtime import VERSION, integrity_of
from truhla.pocket.routes import ROUTES

CREDITS = f"""\
Truhla is under the MIT licence.
runtime/ is Pyodide {VERSION}, unchanged, under the Mozilla Public License 2.0: https://github.com/pyodide/pyodide
It contains CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html
The libraries in python/ have their licences inside their archives.
"""


class Site(NamedTuple):
    files: dict[str, bytes]
    #: Why each plug-in that cannot run in a browser is missing.
    left_out: dict[str, str]


def build(runtime: Mapping[str, bytes]) -> Site:
    python = bundles.box()
    answers = _answers(python)
    games = [game["id"] for game in answers["files"]["games"]["games"]]
    files = {f"static/{name}": file.read_bytes() for name, file in static_files(games)}
    service = files.pop("static/pocket/service.js")
    files |= {f"runtime/{name}": content for name, content in runtime.items()}
    files |= {f"answers/{name}.json": _json(answer) for name, answer in answers["files"].items()}
    files |= {f"python/{name}.zip": bundles.zipped(bundles.library(name)) for name in bundles.LIBRARIES}
    files |= {
        "python/box.zip": bundles.zipped(python),
        "index.html": _page(),
        "credits.txt": CREDITS.encode(),
    }
    awaited = ("runtime/pyodide.asm.wasm", "runtime/python_stdlib.zip", "python/box.zip")
    edition = {
        "routes": list(ROUTES),
        "languages": answers["languages"],
        "libraries": list(bundles.LIBRARIES),
        "bytes": sum(len(files[name]) for name in awaited),
    }
    files["edition.json"] = _json(edition)
    files["service.js"] = _release(files) + service
    return Site(files, answers["left_out"])


def _page() -> bytes:
    """A static host sends no headers of ours, so the policy stands in the page."""
    page = (WEB / "index.html").read_text("utf-8").replace("static/shell/main.js", "static/pocket/main.js")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
    return page.replace('<base href="/">', f'{policy}\n    <base href="./">').encode()


def _release(files: Mapping[str, bytes]) -> bytes:
    """Any change to a file changes the service worker, which is how a browser learns of a new version."""
    checksums = {name: integrity_of(files[name]) for name in sorted(files)}
    return b"self.release = %s;\n" % _json({"version": integrity_of(_json(checksums)), "files": checksums})


def _answers(python: Mapping[str, bytes]) -> Json:
    with TemporaryDirectory() as folder:
        for name, content in python.items():
            (file := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        program = "import sys; sys.path.append(sys.argv[2]); from truhla.pocket.answers import main; main()"
        result = Path(folder, "answers.json")
        command = [sys.executable, "-I", "-S", "-B", "-c", program, str(result), folder]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise TruhlaError(f"the box does not run on the standard library alone: {cause}")
        answers: Json = json.loads(result.read_bytes())
        return answers


def _json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
