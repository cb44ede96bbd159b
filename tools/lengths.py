"""Write each game's typical length, which the lobby shows, to web/games/ID/length.json.

Bots play the games, and each step is given the time that it would take a person.

    python tools/lengths.py [--games N] [GAME ...]
"""

import argparse
import json
from functools import partial
from math import log2
from statistics import median

from truhla import CHANCE, Game, State, catalog
from truhla.bots.playout import playout
from truhla.lab.batches import each
from truhla.registry import game_class, web_folder

BOT = "medium"
CARD_SECONDS = 0.3
THROW_SECONDS = 3.0
ANSWER_SECONDS, RACE_SECONDS = 1.0, 2.0
FORCED_SECONDS = 1.5
#: A choice takes this for each doubling of the legal actions, up to a limit.
DOUBLING_SECONDS, LONGEST_THOUGHT = 2.0, 8.0


def seconds(state: State) -> float:
    """The time that the next step takes."""
    if state.actors == (CHANCE,):
        return CARD_SECONDS if state.game.hidden else THROW_SECONDS
    if state.timing:
        return RACE_SECONDS if state.game.raced else ANSWER_SECONDS
    thought = DOUBLING_SECONDS * log2(len(state.actions(state.actors[0])))
    return min(max(thought, FORCED_SECONDS), LONGEST_THOUGHT)


def minutes(game: Game, seed: int) -> float:
    states = playout(game, [BOT] * game.players, seed)
    return (seconds(game.start()) + sum(seconds(state) for state in states if state.actors)) / 60


def typical(game: Game, games: int) -> int:
    """The median, no more precise than it deserves."""
    middle = median(each(partial(minutes, game), games))
    return max(1, round(middle)) if middle < 10 else 5 * round(middle / 5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*", metavar="GAME", help="default: all")
    parser.add_argument("--games", type=int, default=41, help="games for each preset and number of players")
    arguments = parser.parse_args()
    for game_id in arguments.ids or catalog():
        kind = game_class(game_id)
        counts = range(kind.seats.low, kind.seats.high + 1)
        table = {
            rules: {players: typical(kind(players, rules), arguments.games) for players in counts}
            for rules in kind.presets
        }
        path = web_folder(game_id) / "games" / game_id / "length.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(table, indent=2) + "\n")
        print(game_id, table, flush=True)


if __name__ == "__main__":
    main()
