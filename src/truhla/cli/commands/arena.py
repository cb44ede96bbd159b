"""`truhla arena`"""

import json
from typing import Annotated

import typer

from truhla.cli.arguments import AsJson, GameId, Options, PlayerCount, Rules, Seed, chosen_game
from truhla.cli.lab.running import Scheduler, Workers, counted, run_and_report, title
from truhla.core.state import Json


def command(
    game_id: GameId,
    first: Annotated[str, typer.Argument(metavar="BOT", help="random, a level, or module:Class.")],
    second: Annotated[str, typer.Argument(metavar="BOT", help="Its opponent, in all the other seats.")],
    games: Annotated[int, typer.Option("--games", help="Rounded up, to play every side alike.")] = 200,
    seed: Seed = None,
    players: PlayerCount = None,
    rules: Rules = None,
    options: Options = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play two bots against each other, with equal luck."""
    from truhla.lab.arena import Match
    from truhla.lab.players import find_player
    from truhla.lab.runs import chosen_seed

    game = chosen_game(game_id, players, rules, options)
    match = Match(game, find_player(first), find_player(second), chosen_seed(seed))
    run_and_report(
        "Playing",
        lambda advance: match.play(games, workers=workers, scheduler=scheduler, progress=advance),
        lambda: match.games,
        lambda: print(json.dumps(match.summary()) if as_json else in_words(title(game), match.summary())),
    )


def in_words(heading: str, match: Json) -> str:
    first, second = match["bots"]
    if match["low"] > match["even"]:
        verdict = f"{first} is stronger."
    elif match["high"] < match["even"]:
        verdict = f"{second} is stronger."
    else:
        verdict = "These games do not tell the two apart."
    return (
        f"{heading}: {counted(match['games'], 'game')}, seed {match['seed']}\n"
        f"{first} against {second}: won {match['won']:,}, drew {match['drawn']:,}, lost {match['lost']:,}\n"
        f"Score {match['score']:.1%} (95% interval {match['low']:.1%} to {match['high']:.1%}); "
        f"an even share is {match['even']:.1%}\n{verdict}"
    )
