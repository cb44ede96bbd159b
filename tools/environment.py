"""The private environment behind ./play and ./check. It runs before anything is installed."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str = "") -> None:
    """Install the project. While its requirements stay the same this does nothing, and needs no network."""
    with unless_done(VENV / f"installed-{extra or 'base'}", ROOT / "pyproject.toml") as needed:
        if not needed:
            return
        print("Installing Truhla into .venv. This takes a minute or two, once.", flush=True)
        if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
            advice = "On Debian and Ubuntu, `sudo apt install python3-venv` provides what is missing."
            run(sys.executable, "-m", "venv", "--clear", VENV, advice=advice)
        pip("--editable", f".[{extra}]" if extra else ".")


def pip(*arguments: str | Path) -> None:
    quietly = ("--quiet", "--disable-pip-version-check")
    # An older wheel is better than a newer release that has to be compiled.
    command = (PYTHON, "-m", "pip", "install", "--prefer-binary", *quietly, *arguments)
    run(*command, advice="The first start needs the internet.")


@contextmanager
def unless_done(stamp: Path, source: Path) -> Iterator[bool]:
    """Says whether `source` has changed, or the project has moved, since this block last succeeded."""
    digest = hashlib.sha256(source.read_bytes() + os.fsencode(ROOT)).hexdigest()
    needed = not (PYTHON.exists() and stamp.exists() and stamp.read_text() == digest)
    yield needed
    if needed:
        stamp.write_text(digest)


def run(*command: str | Path, advice: str = "") -> None:
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(f"This failed: {' '.join(map(str, command))}\n{advice}".strip())


def become(*arguments: str) -> NoReturn:
    """Go on in the environment's Python."""
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    # Windows cannot replace a process. Ctrl-C reaches the child too, which stops by itself.
    child = subprocess.Popen([PYTHON, *arguments])
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue
