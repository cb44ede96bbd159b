"""`truhla pocket`."""

from pathlib import Path
from typing import Annotated

import typer

from truhla.terminal.output import complain


def command(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="New, empty, or an earlier site.")],
    runtime: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A copy of the npm package pyodide, to fetch nothing.")
    ] = None,
) -> None:
    """Write the box as a static site that plays with no network."""
    from truhla.pocket.building.folder import check, write
    from truhla.pocket.building.runtime import from_folder, from_registry
    from truhla.pocket.building.site import build

    check(folder)
    files, left_out = build(from_folder(runtime) if runtime else from_registry())
    write(folder, files)
    for game_id, cause in left_out.items():
        complain(f"{game_id} is left out, since it cannot run in a browser: {cause}")
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files, {megabytes:.0f} MB, to {folder}. Put them on a static host with https.")
