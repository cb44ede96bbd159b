"""`truhla review`."""

import json
from typing import Annotated, cast

import typer

from truhla.cli.arguments import AsJson, FileEncoding, GameFile, GameNumber, Rules
from truhla.core.errors import TruhlaError
from truhla.core.state import Json
from truhla.records import Record, states
from truhla.terminal.output import print_file

GRAPH_COLUMNS, GRAPH_ROWS = 60, 8
UNSAID = ("unknown", "no_fault_known")


def command(
    file: GameFile,
    rules: Rules = None,
    only: GameNumber = None,
    as_json: AsJson = False,
    encoding: FileEncoding = None,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="Print the game, annotated, in this format.")
    ] = None,
) -> None:
    """Show the winning chances over a game, and the moves that cost most."""
    from truhla import formats
    from truhla.bots.coach import review
    from truhla.cli.files import GoodGames
    from truhla.cli.progress import progress

    name = to and formats.checked_name(to.strip().lower().removeprefix("."))
    games = GoodGames(file, rules, encoding, only)
    for number, record in games:
        try:
            with progress(f"Reviewing game {number}") as report:
                found = review(record, report)
        except TruhlaError as error:
            games.reject(f"game {number}: {error}")
            continue
        if name:
            plain = cast(Json, record)
            notes = {key: [*plain.get(key, ()), *found[key]] for key in ("notes", "branches")}
            print_file(formats.write([cast(Record, plain | notes)], name) + "\n")
        elif as_json:
            print(json.dumps({"number": number, "game": record["game"], **found}), flush=True)
        else:
            show(number, record, found)
    games.finish()


def show(number: int, record: Record, review: Json) -> None:
    from truhla.terminal.paints import count, new_console, plain
    from truhla.terminal.screen import screen_for

    console, history = new_console(), list(states(record))
    game = history[0].game
    screen = screen_for(game, record.get("names") or ())
    lines = [f"Game {number}: {plain(game.name.en)} ({plain(game.rules)}). {screen.conclusion(history[-1])}"]
    for team in game.teams[: 1 if len(game.teams) == 2 else None]:
        chances = [point["chances"][team[0]] for point in review["chances"]]
        lines += ["", f"Winning chances of {screen.all_of(team)}", *graph(chances)]
    for mark in review["marks"]:
        seat, state = mark["seat"], history[mark["step"]]
        lines += [
            "",
            f"Step {mark['step'] + 1}: {screen.who(seat)} played {plain(mark['played'])}, "
            f"which cost {mark['cost']:.0%}. Better was {plain(mark['better'])}.",
            *(plain(said) for said in _reasons(mark)),
            *screen.picture(state.view(seat), seat),
        ]
    lines += [""] if review["marks"] else ["", "No move cost much.", ""]
    for seat, found in enumerate(review["seats"]):
        luck = "" if found["luck"] is None else f"; luck {found['luck']:+.0%}"
        lines.append(
            f"{screen.label(seat)}lost {found['lost']:.0%} in {count(found['decisions'], 'decision')}{luck}"
        )
    for error in review.get("errors", ()):
        move = f"{screen.who(error['seat'])} {plain(error['played'])}"
        lines.append(f"Game {error['game']}: {move}, {-error['lost']:+.3f}; better {plain(error['better'])}")
    for seat, rates in enumerate(review.get("rates", ())):
        parts = ", ".join(f"{kind} {rates[kind]['pr']:.1f}" for kind in ("checkers", "cube"))
        by_game = " ".join(f"{each[seat]['overall']['pr']:.1f}" for each in review["rates_by_game"])
        lines.append(f"{screen.label(seat)}PR {rates['overall']['pr']:.1f} ({parts}); by game {by_game}")
    console.print("\n".join(lines), soft_wrap=True)


def _reasons(mark: Json) -> list[str]:
    reasons = mark["reasons"].items()
    return [f"{mark[which]}: {each['message']}" for which, each in reasons if each["code"] not in UNSAID]


def graph(chances: list[float]) -> list[str]:
    """Columns that are filled up to the chances, from the start of the game to its end."""
    columns = min(GRAPH_COLUMNS, len(chances))
    shown = [chances[round(column * (len(chances) - 1) / max(1, columns - 1))] for column in range(columns)]
    labels = {GRAPH_ROWS: "100%", GRAPH_ROWS // 2: "50%", 1: "0%"}
    return [
        f"{labels.get(row, ''):>4} |"
        + "".join("#" if each * GRAPH_ROWS > row - 0.5 else " " for each in shown).rstrip()
        for row in range(GRAPH_ROWS, 0, -1)
    ]
