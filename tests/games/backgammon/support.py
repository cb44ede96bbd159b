"""Backgammon positions that the eye takes in."""

import truhla
from tests.support.steps import after, random_states
from truhla.games.backgammon.board import BAR, CHECKERS, Board, position_id


def side(text):
    """Checkers by the side's own numbers, as in "bar 13x2 6". The rest are off."""
    counts = [0] * (BAR + 1)
    for word in text.replace("bar", str(BAR)).split():
        place, _, times = word.partition("x")
        counts[int(place)] += int(times or 1)
    return (CHECKERS - sum(counts), *counts[1:])


def board(own, rival):
    return Board(side(own), side(rival))


def position(own, rival, rules="leaflet", **options):
    """Seat 0 is to roll. The rival's point n is seat 0's point 25 - n."""
    return truhla.load("backgammon", rules=rules, **options).position(position_id(board(own, rival)))


def thrown(state, dice):
    return after(state, f"{state.turn} roll", f"* {dice}")


def rolls_to_play(rules, games):
    """Every position with a roll to play, in some random games."""
    start = truhla.load("backgammon", rules=rules, cube=False).start()
    return [state for seed in range(games) for state in random_states(start, seed) if state.phase == "play"]
