"""`truhla verify`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from truhla.cli.arguments import AsJson, FileEncoding


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A finished game's record.")],
    commitment: Annotated[
        str | None, typer.Option("--commitment", help="The commitment that the table showed before play.")
    ] = None,
    as_json: AsJson = False,
    encoding: FileEncoding = None,
) -> None:
    """Check that a game's dice and cards follow from its seed. Exit status 1 means that they do not."""
    from truhla.cli.files import read_records
    from truhla.core.errors import RecordError
    from truhla.core.fairness import verify
    from truhla.records import states

    verified = True
    for record in read_records(file, None, encoding):
        if isinstance(record, RecordError):
            raise record
        verdict = verify(record.get("dice"), states(record), commitment)
        if verdict.code == "no_seed":
            raise RecordError(verdict.message)
        verified &= verdict.verified
        if as_json:
            print(json.dumps(verdict._asdict()))
            continue
        print(f"{'Verified' if verdict.verified else 'NOT verified'}: {verdict.message}")
        print(f"  nonces, by seat: {json.dumps(record['dice']['nonces'])}")
        for throw in verdict.throws:
            print("  {outcome}: {seen} seen; fair dice give {low} to {high}".format(**throw))
    if not verified:
        raise typer.Exit(1)
