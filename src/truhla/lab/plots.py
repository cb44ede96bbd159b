"""Pictures of the lab's results."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from truhla.core.errors import TruhlaError
from truhla.lab.extras import require
from truhla.lab.statistics import histogram

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from truhla.lab.odds import Odds
    from truhla.lab.simulation import Simulation

KINDS = (".png", ".svg", ".pdf")
PAINTS = ("#1f6f50", "#c8452d", "#2b5fa8", "#d9a21b", "#7a4a8c", "#6b4a2f", "#4aa3a2", "#777777")
SQUARES_A_ROW = 8


def check(path: Path) -> None:
    """Fail before a long run, not after it."""
    require("matplotlib", "lab", "a plot")
    if path.suffix.lower() not in KINDS:
        raise TruhlaError(f"cannot draw {path}: its name must end in {' or '.join(KINDS)}")
    check_folder(path)


def check_folder(path: Path) -> None:
    if path.is_dir():
        raise TruhlaError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise TruhlaError(f"cannot write {path}: its folder does not exist")


def draw_simulations(heading: str, simulations: Mapping[str, Simulation], path: Path) -> None:
    first = next(iter(simulations.values()))
    each = " each" * (len(simulations) > 1)
    figure, wins, lengths = _two_panels(f"{heading}: {first.games:,} games{each}")
    seats = max(simulation.game.players for simulation in simulations.values())
    drawn = any(simulation.draw.value for simulation in simulations.values())
    width = 0.8 / len(simulations)
    for index, (label, simulation) in enumerate(simulations.items()):
        paint = PAINTS[index % len(PAINTS)]
        shares = dict(enumerate(simulation.wins)) | ({seats: simulation.draw} if drawn else {})
        wins.bar(
            [place - 0.4 + (index + 0.5) * width for place in shares],
            [share.value for share in shares.values()],
            width * 0.92,
            yerr=[[s.value - s.low for s in shares.values()], [s.high - s.value for s in shares.values()]],
            color=paint,
            capsize=3,
        )
        bins = histogram(simulation.lengths, bins=30)
        spans = [span for span in bins if len(span) <= len(next(iter(bins)))]
        heights = [bins[span] / len(spans[0]) / simulation.games for span in spans]
        edges = [span.start - 0.5 for span in spans] + [spans[-1].stop - 0.5]
        lengths.stairs(heights, edges, color=paint, fill=True, alpha=0.15)
        lengths.stairs(heights, edges, color=paint, linewidth=1.8, label=label)
    names = [f"Seat {seat}" for seat in range(seats)] + ["Draw"] * drawn
    wins.set_xticks(range(len(names)), names)
    wins.set_title("Wins, with 95% intervals")
    _as_percent(wins)
    _label_lengths(lengths)
    if any(simulations):
        lengths.legend(frameon=False)
    figure.savefig(path)


def draw_odds(heading: str, odds: Odds, path: Path) -> None:
    if not odds.squares:
        raise TruhlaError(f"{odds.game.id} has no squares to draw; leave out --plot")
    figure, board, lengths = _two_panels(f"{heading}: exact odds")
    rows = [odds.squares[at : at + SQUARES_A_ROW] for at in range(0, len(odds.squares), SQUARES_A_ROW)]
    # A square on which no piece ever rests stays blank.
    grid = [[heat or float("nan") for heat in (*row, *[0] * (SQUARES_A_ROW - len(row)))] for row in rows]
    figure.colorbar(board.imshow(grid, cmap="YlOrRd", vmin=0), ax=board, shrink=0.85)
    for square, heat in enumerate(odds.squares):
        ink = "white" if heat > 0.6 * max(odds.squares) else "black" if heat else "#999999"
        row, column = divmod(square, SQUARES_A_ROW)
        board.text(column, row, str(square), ha="center", va="center", color=ink, fontsize=9)
    board.set_title("Throws a game that end on each square")
    board.set_axis_off()
    shown = [chance for length, chance in enumerate(odds.lengths) if sum(odds.lengths[length:]) > 0.002]
    lengths.stairs(shown, [at - 0.5 for at in range(len(shown) + 1)], color=PAINTS[0], fill=True)
    _label_lengths(lengths)
    figure.savefig(path)


def _two_panels(heading: str) -> tuple[Figure, Axes, Axes]:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4.2), dpi=100, layout="constrained")
    figure.suptitle(heading, fontweight="bold", parse_math=False)
    left, right = figure.subplots(1, 2, gridspec_kw={"wspace": 0.06})
    for axes in (left, right):
        axes.spines[["top", "right"]].set_visible(False)
    return figure, left, right


def _label_lengths(axes: Axes) -> None:
    axes.set(title="Length", xlabel="Actions", ylabel="Share of games at each length")
    _as_percent(axes)


def _as_percent(axes: Axes) -> None:
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")
