"""Running the command in the test's own process, with someone at the keyboard."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from truhla.cli.app import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def truhla_command(*arguments, typing=()):
    """`typing` is the lines to type, or a function from the output so far to the next line."""
    out, err = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), io.StringIO()
    lines = None if callable(typing) else iter(typing)

    def read(prompt=""):
        line = typing(out.buffer.getvalue().decode()) if lines is None else next(lines, EOFError)
        out.write(prompt)
        if not isinstance(line, str):
            raise line
        return line

    wide_and_plain = patch.dict(os.environ, COLUMNS="200", TTY_COMPATIBLE="0")
    with wide_and_plain, redirect_stdout(out), redirect_stderr(err), patch("builtins.input", read):
        status = run(list(map(str, arguments)))
    return Ran(status, out.buffer.getvalue().decode(), err.getvalue())


def refused(*arguments):
    """The one line with which a command refuses."""
    ran = truhla_command(*arguments)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1), ran
    return ran.err.removeprefix("truhla: ").strip()
