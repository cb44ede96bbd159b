"""`truhla perft`."""

import json
import time
from typing import Annotated

import typer

from truhla.cli.arguments import AsJson, Options, Rules, chosen_game
from truhla.core.errors import OptionError

DEEPEST = 30
#: Below this depth a count is over too soon to need a progress bar.
LONG = 9


def command(
    depth: Annotated[int, typer.Argument(metavar="DEPTH", help="The number of plies.")],
    rules: Rules = None,
    fen: Annotated[str | None, typer.Option("--fen", help="The position. The start if left out.")] = None,
    options: Options = None,
    as_json: AsJson = False,
) -> None:
    """Count the lines of play in draughts to a depth, with the engine's move generator."""
    if not 0 <= depth <= DEEPEST:
        raise OptionError(f"the depth must be from 0 to {DEEPEST}, not {depth}")
    from concurrent.futures import ThreadPoolExecutor

    from truhla.cli.progress import progress
    from truhla.games.draughts.engine.engine import Engine
    from truhla.games.draughts.rules import Draughts

    game = chosen_game("draughts", None, rules, options)
    assert isinstance(game, Draughts)
    state = game.start() if fen is None else game.position(fen)
    branches, below = [state], depth
    for _ in range(2 if depth >= LONG else 0):
        playing = (branch.but(result=None) for branch in branches)
        branches, below = (
            [each.apply(each.turn, action) for each in playing for action in each.moves],
            below - 1,
        )

    engine = Engine(game.options, learned=False)
    engine.perft(state, 1)  # compiling is not counted in the time
    began, nodes = time.perf_counter(), 0
    # The count runs in a thread, so that this one can hear Ctrl-C.
    with ThreadPoolExecutor(1) as pool, progress("Counting") as report:
        try:
            for done, branch in enumerate(branches, 1):
                nodes += pool.submit(engine.perft, branch, below).result()
                report(done, len(branches))
        finally:
            engine.stop()
    seconds = round(time.perf_counter() - began, 6)
    facts = {"rules": game.rules, "options": dict(game.options), "fen": state.fen, "depth": depth}
    print(json.dumps({**facts, "nodes": nodes, "seconds": seconds}) if as_json else nodes)
