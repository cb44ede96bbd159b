"""Finds the commands, and turns bad input into one line and exit status 2."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated, Protocol, runtime_checkable

import typer

from truhla.cli import commands
from truhla.cli.help import GameCommand
from truhla.core.errors import TruhlaError
from truhla.core.parts import Part
from truhla.registry import game_classes, marked
from truhla.terminal.output import BAD_INPUT, complain, enable_escape_codes, tolerate_narrow_encodings

OWN_OPTIONS = ("-h", "--help", "--version")
INTERRUPTED = 130
PIPE_CLOSED = 1


@runtime_checkable
class Command(Protocol):
    #: A function whose parameters Typer reads.
    command: Callable[..., None]


COMMANDS: Part[Command] = Part("commands", Command)


def main() -> None:
    tolerate_narrow_encodings()
    enable_escape_codes()
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and give its exit status."""
    arguments = list(arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_OPTIONS):
        arguments.insert(0, "serve")
    try:
        status = build(arguments[0])(arguments, prog_name="truhla", standalone_mode=False)
        sys.stdout.flush()
    except TruhlaError as error:
        complain(error)
    except typer.TyperException as error:
        complain(getattr(error, "format_message", error.__str__)())
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error)
    else:
        return status if isinstance(status, int) else 0
    return BAD_INPUT


def build(wanted: str) -> typer.Typer:
    """The application. If `wanted` is a command, the others are not even imported."""
    app = typer.Typer(
        help="A box of twelve family games. With no command, it serves them.",
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(own_options)
    shared = [module.name for module in iter_modules(commands.__path__)]
    found: dict[str, Command | None] = {}
    if wanted not in shared:
        for game in marked("commands") if wanted in OWN_OPTIONS else game_classes():
            found = {name: COMMANDS.of(game, name) for name in COMMANDS.names(game)} | found
    for name in [wanted] if wanted in (*shared, *found) else sorted({*shared, *found}):
        module = import_module(f"{commands.__name__}.{name}") if name in shared else found[name]
        assert module
        app.command(name, cls=GameCommand)(module.command)
    return app


def show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"truhla {version('truhla')}")
        raise typer.Exit


def own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass
