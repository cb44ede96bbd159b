"""`truhla replay`."""

import json
from typing import Annotated

import typer

from truhla.cli.arguments import AsJson, FileEncoding, GameFile, GameNumber, Rules
from truhla.core.state import Json
from truhla.records import Record, replay, states


def command(
    file: GameFile,
    rules: Rules = None,
    only: GameNumber = None,
    steps: Annotated[bool, typer.Option("--steps", help="Tell what happened at each step.")] = False,
    as_json: AsJson = False,
    encoding: FileEncoding = None,
) -> None:
    """Check the games in a file, and show how each ended."""
    from truhla.cli.files import GoodGames

    games = GoodGames(file, rules, encoding, only)
    for number, record in games.counted():
        if as_json:
            print(json.dumps(summary(number, record)))
        else:
            show(number, record, steps, picture=steps or games.single)
    games.finish()


def summary(number: int, record: Record) -> Json:
    state = replay(record)
    return {
        "number": number,
        **{key: record.get(key) for key in ("game", "players", "rules", "options", "names")},
        "steps": len(record["steps"]),
        "result": state.result and state.result._asdict(),
        "ranking": state.result and state.ranking(),
        "view": state.view(None),
    }


def show(number: int, record: Record, steps: bool, picture: bool) -> None:
    from truhla.terminal.paints import count, new_console, plain
    from truhla.terminal.screen import screen_for

    console, played = new_console(), states(record)
    state = next(played)
    screen = screen_for(state.game, record.get("names") or ())
    title = plain(f"{state.game.name.en} ({state.game.rules})")
    seats = " - ".join(map(screen.who, range(state.game.players)))
    heading = f"Game {number}: {title}, {seats}, {count(len(record['steps']), 'step')}."
    if picture:
        console.print(heading, soft_wrap=True)
    for step, state in enumerate(played, 1):
        if steps and (news := screen.narrate(state.events(None))):
            console.print(f"[dim]{step:>4}[/] {news}")
    stated = (record.get("tags") or {}).get("Result", "*")
    only_stated = stated != "*" and not state.result
    ending = f"Not played out; the file says {plain(stated)}." if only_stated else screen.conclusion(state)
    if picture:
        view = state.open_view() if state.result else state.view(None)
        console.print("\n".join(["", *screen.picture(view, None), "", ending]))
    else:
        console.print(heading, ending, soft_wrap=True)
