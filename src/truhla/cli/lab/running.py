"""Long runs from the command line: their arguments, their progress, and Ctrl-C."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from truhla.core.game import Game
from truhla.core.options import spelled

Workers = Annotated[int | None, typer.Option("--workers", help="Processes to use.  [default: all cores]")]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
]
Plot = Annotated[Path | None, typer.Option("--plot", metavar="FILE", help="Draw it, as .png, .svg or .pdf.")]


def run_and_report(
    text: str,
    run: Callable[[Callable[[int, int], None]], None],
    played: Callable[[], int],
    report: Callable[[], None],
) -> None:
    """Run with a progress bar. A run that Ctrl-C cuts short still reports what it has."""
    from truhla.cli.progress import progress

    try:
        with progress(text) as advance:
            run(advance)
    except KeyboardInterrupt:
        print(f"Stopped after {counted(played(), 'game')}.", file=sys.stderr)
        if played():
            report()
        raise
    report()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def title(game: Game, but: str = "") -> str:
    """The game in a few words, with the options that differ from its preset. `but` is left out."""
    preset = type(game)(game.players, game.rules).options
    words = {
        "players": counted(game.players, "player"),
        "rules": f"{game.rules} rules",
        **{name: f"{name}={spelled(value)}" for name, value in game.options.items() if value != preset[name]},
    }
    return ", ".join([game.name.en, *(text for name, text in words.items() if name != but)])
