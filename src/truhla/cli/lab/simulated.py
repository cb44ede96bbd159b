"""The variants, the table and the CSV file of `truhla simulate`."""

import csv
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from truhla.cli.arguments import chosen_game
from truhla.cli.lab.layout import bars, columns
from truhla.cli.lab.running import counted
from truhla.core.errors import OptionError, quoted
from truhla.core.game import Game
from truhla.core.options import spelled
from truhla.lab.players import name_of
from truhla.lab.plots import check_folder
from truhla.lab.runs import Outcome
from truhla.lab.simulation import Simulation
from truhla.lab.statistics import quantile


def variants(
    game_id: str, players: int | None, rules: str | None, options: list[str], vary: list[str]
) -> tuple[str, dict[str, Game]]:
    """The name that is varied, and a game for each of its values, by label."""
    if not vary:
        return "", {"": chosen_game(game_id, players, rules, options)}
    name, _, typed = vary[0].lower().partition("=")
    name, values = name.strip(), [value.strip() for value in typed.split(",") if value.strip()]
    if len(vary) > 1 or not values:
        raise OptionError(
            f"--vary takes one name and its values, as name=a,b,c, not {quoted(' '.join(vary))}"
        )
    if name == "players":
        if wrong := [value for value in values if not value.isdecimal() or len(value) > 9]:
            raise OptionError(f"players must be a number, not {quoted(wrong[0])}")
        games = [chosen_game(game_id, int(value), rules, options) for value in values]
    elif name == "rules":
        games = [chosen_game(game_id, players, value, options) for value in values]
    else:
        games = [chosen_game(game_id, players, rules, [*options, f"{name}={value}"]) for value in values]
    return name, {f"{name}={spelled(getattr(game, name))}": game for game in games}


def in_words(heading: str, simulations: Mapping[str, Simulation]) -> str:
    each = list(simulations.values())
    first, lengths = each[0], [simulation.lengths for simulation in each]
    bots = list(map(name_of, first.bots))
    rows = [["", *simulations]] if any(simulations) else []
    for seat in range(max(simulation.game.players for simulation in each)):
        shares = [one.wins[seat].percent() if seat < one.game.players else "" for one in each]
        rows.append([f"Seat {seat} wins", *shares])
    if first.game.players > 1:
        rows.append(["Drawn", *(one.draw.percent() for one in each)])
    for reason in {reason: None for one in each for reason in one.reasons}:
        shares = [f"{one.reasons.get(reason, 0) / one.games:.1%}" for one in each]
        rows.append([f"Ended by {reason}", *shares])
    rows.append(["Actions, mean", *(_mean(one) for one in each)])
    for label, parts in (("median", [0.5]), ("middle 80%", [0.1, 0.9]), ("range", [0, 1])):
        spans = [" to ".join(f"{quantile(counts, part):,}" for part in parts) for counts in lengths]
        rows.append([f"Actions, {label}", *spans])
    return "\n".join(
        [
            f"{heading}: {counted(first.games, 'game')}{' each' * (len(each) > 1)}, seed {first.seed}",
            f"Bots: {', '.join(bots if len(set(bots)) > 1 else bots[:1])}. In brackets: 95% intervals.\n",
            columns(rows),
            *([f"\nGames by their number of actions\n{bars(lengths[0])}"] if len(each) == 1 else []),
        ]
    )


def _mean(simulation: Simulation) -> str:
    value, low, high = simulation.length
    return f"{value:,.1f}" + (f" ({low:,.1f} to {high:,.1f})" if simulation.games > 1 else "")


class Rows(ExitStack):
    """The CSV file. An older file of its name is kept until there is a game to write."""

    def __init__(self, path: Path | None, varied: str, games: Sequence[Game]) -> None:
        super().__init__()
        if path:
            check_folder(path)
        self.path = path
        self.labels = [[spelled(getattr(game, varied))] if varied else [] for game in games]
        self.seats = max(game.players for game in games)
        scores = [f"score_{seat}" for seat in range(self.seats)]
        self.header = ["game", *([varied] if varied else []), "winners", "reason", "length", *scores]
        self.writer: Any = None

    def write(self, variant: int, number: int, played: Outcome) -> None:
        if self.writer is None:
            assert self.path
            self.writer = csv.writer(self.enter_context(self.path.open("w", encoding="utf-8", newline="")))
            self.writer.writerow(self.header)
        winners = " ".join(map(str, played.winners))
        scores = [*played.scores, *[""] * (self.seats - len(played.scores))]
        self.writer.writerow(
            [number + 1, *self.labels[variant], winners, played.reason, played.length, *scores]
        )
