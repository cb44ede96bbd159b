"""`truhla train`: a game's player learns by playing itself."""

import os
from pathlib import Path
from typing import Annotated

import typer

from truhla.cli.arguments import GameId, Options, Rules, chosen_game
from truhla.cli.progress import progress
from truhla.core.errors import OptionError, TruhlaError
from truhla.games import catalog, companion

MOST_EFFORT = 100


def command(
    game_id: GameId,
    rules: Rules = None,
    options: Options = None,
    folder: Annotated[Path, typer.Option(help="Where the checkpoint and the weights go.")] = Path("training"),
    effort: Annotated[float, typer.Option(help="How long to train: 1 is as for the shipped player.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0, help="Makes the run repeatable.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use; all by default.")] = None,
) -> None:
    """Train a player by self-play. The same command resumes an interrupted run."""
    game = chosen_game(game_id, None, rules, options)
    train = getattr(companion(game.id, "lab"), "train", None)
    if train is None:
        able = [each for each in catalog() if hasattr(companion(each, "lab"), "train")]
        raise OptionError(f"{game.id} has nothing to train; these have: {', '.join(able)}")
    if not 0 < effort <= MOST_EFFORT:
        raise OptionError(f"effort must be more than 0 and at most {MOST_EFFORT}, not {effort:g}")
    with progress(f"Training {game.id} ({game.rules})") as draw:

        def report(done: int, total: int, note: str) -> None:
            draw(done, total)
            if done * 20 // total > (done - 1) * 20 // total:
                print(f"{done / total:4.0%}  {note}", flush=True)

        try:
            weights = train(game, folder, effort, seed, workers or os.cpu_count() or 1, report)
        except OSError as error:
            raise TruhlaError(f"cannot train in {folder}: {error.strerror}") from error
    print(f"The weights are in {weights}")
