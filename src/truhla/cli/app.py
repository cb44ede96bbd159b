"""Finds the commands, and turns bad input into one line and exit status 2."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from truhla.cli import commands
from truhla.core.errors import TruhlaError


def main() -> None:
    app = typer.Typer(
        help="A box of twelve family games. With no command, it serves them.",
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    for module in iter_modules(commands.__path__):
        app.command(module.name)(import_module(f"{commands.__name__}.{module.name}").command)
    try:
        app(sys.argv[1:] or ["serve"], prog_name="truhla")
    except TruhlaError as error:
        print(f"truhla: {error}", file=sys.stderr)
        sys.exit(2)
