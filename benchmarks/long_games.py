"""What a bot's move and a hint cost, early and late in a long game: python benchmarks/long_games.py

The cost is the CPU time from a table's question to its keeping the answer, with a worker's pickling.
"""

import pickle
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from statistics import median
from time import process_time

from truhla.tables import moves, thinking
from truhla.tables.opening import Wish, new_table
from truhla.tables.table import Command, Table
from truhla.tables.thinking import Question, Thought

#: Actions before each measurement: early, a long game's usual size, and ten times that.
SIZES = (20, 500, 5000)
MEASURED = 100


def run(table: Table, command: Command) -> None:
    if change := table.decide(command, 0.0, 0.0):
        table.apply(change, 0.0)


def cost(table: Table, seat: int, level: str, job: Callable[[Question], Thought]) -> float:
    began = process_time()
    asked, keep = thinking.question(table, seat, level, table.version)
    keep(pickle.loads(pickle.dumps(job(pickle.loads(pickle.dumps(asked))))))
    return process_time() - began


def drag_on(table: Table, seat: int, random: Random) -> None:
    """Keep the game from ending: nobody calls in Kent, and in Cheat a short hand is caught lying."""
    state = table.play.state
    actions = [action for action in state.actions(seat) if action not in ("kent", "double", "stop")]
    if table.game.id == "cheat":
        view = state.view(seat)
        if view["waiting"]:
            actions = ["cheat" if view["sizes"][view["turn"]] < 12 else "pass"]
        else:
            single = [action for action in actions if "+" not in action]
            actions = [a for a in single if a.split()[1][1] != (view["suit"] or a.split()[-1])] or single
    run(table, partial(moves.act_as_bot, seat, random.choice(actions), table.version))


def measure(game: str, **options: int) -> None:
    random = Random(1)
    wish = Wish(game, options=options, seats=["bot:hard"] * 4, settings={"countdown": "none"})
    table = Table("table", new_table(wish, "host", random, date.today()), 0.0)
    run(table, moves.start)
    early = None
    for size in SIZES:
        while table.version < size:
            drag_on(table, random.choice(table.actors), random)
        costs = []
        for _ in range(MEASURED):
            seat = random.choice(table.actors)
            costs.append(
                (cost(table, seat, "hard", thinking.think), cost(table, seat, "expert", thinking.hint))
            )
            drag_on(table, seat, random)
        move, hint = (1000 * median(each) for each in zip(*costs, strict=True))
        early = early or (move, hint)
        print(
            f"{game} after {size:,} actions: a move {move:.2f} ms ({move / early[0]:.2f} of early), "
            f"a hint {hint:.2f} ms ({hint / early[1]:.2f}), "
            f"a seat's first hint after that stretch {1000 * max(hint for _, hint in costs):.0f} ms"
        )


if __name__ == "__main__":
    measure("cheat", plays=10_000)
    measure("kent")
