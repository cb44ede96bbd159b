"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from truhla.core.game import Game
from truhla.registry import game_class

GameId = Annotated[str, typer.Argument(metavar="GAME", help="A game's id, as `truhla games` lists them.")]
Rules = Annotated[str | None, typer.Option("--rules", help="A preset.")]
PlayerCount = Annotated[int | None, typer.Option("--players", help="The number of players.")]
Options = Annotated[
    list[str] | None, typer.Option("-o", "--option", metavar="NAME=VALUE", help="Change an option.")
]
Seed = Annotated[int | None, typer.Option("--seed", help="Makes the run repeatable.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
GameFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="A game file in any format; - is standard input.")
]
FileEncoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help="The file's encoding, such as cp1250.")
]
GameNumber = Annotated[int | None, typer.Option("--game", metavar="N", help="Only the file's Nth game.")]


def chosen_game(game_id: str, players: int | None, rules: str | None, options: list[str] | None) -> Game:
    kind = game_class(game_id.strip().lower())
    return kind(players, rules and rules.strip().lower(), kind.parsed(options or ()))
