"""`truhla games`."""

import json

from truhla.cli.arguments import AsJson
from truhla.registry import catalog, game_class


def command(as_json: AsJson = False) -> None:
    """List the games in the box."""
    games = [game_class(game_id) for game_id in catalog()]
    if as_json:
        print(json.dumps([game.describe() for game in games]))
        return
    rows = [("GAME", "NAME", "CZECH NAME", "PLAYERS", "RULES")]
    rows += [
        (game.id, game.name.en, game.name.cs, str(game.seats), ", ".join(game.presets)) for game in games
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    print("\nRead one with `truhla rules GAME`, and play it with `truhla play GAME`.")
