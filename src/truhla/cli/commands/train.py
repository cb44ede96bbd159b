"""`truhla train`: a game's player learns by playing itself."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Protocol, runtime_checkable

import typer

from truhla.cli.arguments import GameId, Options, Rules, chosen_game
from truhla.cli.progress import progress
from truhla.core.errors import OptionError, TruhlaError
from truhla.core.parts import Part
from truhla.registry import game_classes

MOST_EFFORT = 100


@runtime_checkable
class Trainer(Protocol):
    def train(
        self,
        game: Any,
        folder: Path,
        effort: float,
        seed: int,
        workers: int,
        report: Callable[[int, int, str], None],
    ) -> Path:
        """Go on from the folder's checkpoint, and give the file of the weights."""


TRAINING: Part[Trainer] = Part("training", Trainer)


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
    trainer = TRAINING.of(type(game))
    if trainer is None:
        able = [each.id for each in game_classes() if TRAINING.is_in(each)]
        raise OptionError(f"{game.id} has nothing to train; these have: {', '.join(able)}")
    if not 0 < effort <= MOST_EFFORT:
        raise OptionError(f"effort must be more than 0 and at most {MOST_EFFORT}, not {effort:g}")
    with progress(f"Training {game.id} ({game.rules})") as draw:

        def report(done: int, total: int, note: str) -> None:
            draw(done, total)
            if done * 20 // total > (done - 1) * 20 // total:
                print(f"{done / total:4.0%}  {note}", flush=True)

        try:
            weights = trainer.train(game, folder, effort, seed, workers or os.cpu_count() or 1, report)
        except OSError as error:
            raise TruhlaError(f"cannot train in {folder}: {error.strerror}") from error
    print(f"The weights are in {weights}")
