"""`truhla simulate`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from truhla.cli.arguments import AsJson, GameId, Options, PlayerCount, Rules, Seed
from truhla.cli.lab.running import Plot, Scheduler, Workers, run_and_report, title
from truhla.core.errors import OptionError, quoted


def command(
    game_id: GameId,
    more_bots: Annotated[
        list[str] | None, typer.Argument(metavar="BOT", help="More bots, after --bots.")
    ] = None,
    games: Annotated[int, typer.Option("--games", help="Games to play, for each value of --vary.")] = 1000,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bots",
            metavar="BOT,...",
            help="One for all, for each team or for each seat.  [default: random]",
        ),
    ] = None,
    vary: Annotated[
        list[str] | None,
        typer.Option("--vary", metavar="NAME=A,B,...", help="Compare values of an option, rules or players."),
    ] = None,
    seed: Seed = None,
    players: PlayerCount = None,
    rules: Rules = None,
    options: Options = None,
    plot: Plot = None,
    csv: Annotated[Path | None, typer.Option("--csv", metavar="FILE", help="Write a row a game.")] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play many games: who wins, how, and after how long."""
    from truhla.cli.lab import simulated
    from truhla.lab import plots
    from truhla.lab.runs import chosen_seed
    from truhla.lab.simulation import Simulation, seated, side_by_side

    # `--bots easy hard` leaves its second word as an argument.
    if more_bots and not bots:
        raise OptionError(f"{quoted(more_bots[0])} is one argument too many; bots follow --bots")
    names = [name for typed in (*(bots or ["random"]), *(more_bots or ())) for name in typed.split(",")]
    varied, variants = simulated.variants(game_id, players, rules, options or [], vary or [])
    seed = chosen_seed(seed)
    simulations = {label: Simulation(game, seated(game, names), seed) for label, game in variants.items()}
    heading = title(next(iter(variants.values())), but=varied)
    if plot:
        plots.check(plot)
    if plot and csv and plot.resolve() == csv.resolve():
        raise OptionError("--plot and --csv need two files, not one")

    def report() -> None:
        if as_json:
            summaries = [simulation.summary() for simulation in simulations.values()]
            print(json.dumps({"vary": varied, "variants": summaries} if varied else summaries[0]))
        else:
            print(simulated.in_words(heading, simulations))
        if plot:
            plots.draw_simulations(heading, simulations, plot)

    with simulated.Rows(csv, varied, list(variants.values())) as rows:
        run_and_report(
            "Simulating",
            lambda advance: side_by_side(
                list(simulations.values()),
                games,
                workers=workers,
                scheduler=scheduler,
                progress=advance,
                on_game=rows.write if csv else None,
            ),
            lambda: min(simulation.games for simulation in simulations.values()),
            report,
        )
