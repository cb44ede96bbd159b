"""`truhla convert`."""

from pathlib import Path
from typing import Annotated

import typer

from truhla.cli.arguments import FileEncoding, GameFile, GameNumber, Rules
from truhla.core.errors import RecordError
from truhla.terminal.output import print_file


def command(
    file: GameFile,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="json, or a format of the game's own.")],
    rules: Rules = None,
    only: GameNumber = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="Write to this new file.")] = None,
    encoding: FileEncoding = None,
) -> None:
    """Print the games of a file in another format."""
    from truhla import formats
    from truhla.cli.files import GoodGames, write_file

    name = formats.checked_name(to.strip().lower().removeprefix("."))
    games = GoodGames(file, rules, encoding, only)
    writable = []
    for number, record in games.counted():
        try:
            formats.write([record], name)
        except RecordError as error:
            games.reject(f"game {number}: {error}")
        else:
            writable.append(record)
    if writable:
        text = formats.write(writable, name)
        if output:
            write_file(output, text)
        else:
            print_file(text)
    games.finish()
