"""`truhla backup`."""

from typing import Annotated

import typer

from truhla.cli.commands.serve import Database


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A new file, or an empty PostgreSQL database.")],
    db: Database = None,
) -> None:
    """Copy every table, even while the server runs."""
    from truhla.server.store import default_location
    from truhla.server.store.backup import back_up

    count = back_up(db or default_location(), file)
    print(f"Copied {count:,} {'table' if count == 1 else 'tables'}.")
