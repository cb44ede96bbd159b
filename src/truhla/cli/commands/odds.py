"""`truhla odds`"""

import json
from collections.abc import Sequence

from truhla.cli.arguments import AsJson, GameId, Options, PlayerCount, Rules, chosen_game
from truhla.cli.lab.running import Plot, title


def command(
    game_id: GameId,
    players: PlayerCount = None,
    rules: Rules = None,
    options: Options = None,
    plot: Plot = None,
    as_json: AsJson = False,
) -> None:
    """Work out a game's exact odds, where it is small enough."""
    from truhla.cli.lab.layout import columns
    from truhla.lab import plots
    from truhla.lab.odds import odds

    game = chosen_game(game_id, players, rules, options)
    if plot:
        plots.check(plot)
    solved = odds(game)
    if plot:
        plots.draw_odds(title(game), solved, plot)
    if as_json:
        print(json.dumps(solved.summary()))
        return
    rows = [[f"Seat {seat} wins", f"{chance:.8f}"] for seat, chance in enumerate(solved.wins)]
    if game.players > 1:
        rows.append(["Drawn", f"{solved.draw:.8f}"])
    rows.append(["Actions, mean", "depends on the play" if solved.length is None else f"{solved.length:.5f}"])
    print(f"{title(game)}: exact odds\n\n{columns(rows)}")
    if solved.squares:
        print("\nThrows a game that end on each square")
        print_heat_map(solved.squares, plots.SQUARES_A_ROW)


def print_heat_map(squares: Sequence[float], across: int) -> None:
    from rich.console import Console
    from rich.text import Text

    def cell(square: int, heat: float) -> Text:
        if not heat:
            return Text(f" {square:2}:    -", "dim")
        warmth = heat / max(squares)
        paint = f"rgb(255,{round(245 - 175 * warmth)},{round(215 - 185 * warmth)})"
        return Text(f" {square:2}: {heat:.2f}", f"black on {paint}")

    console, cells = Console(), [cell(*each) for each in enumerate(squares)]
    for first in range(0, len(cells), across):
        console.print(Text(" ").join(cells[first : first + across]), soft_wrap=True)
