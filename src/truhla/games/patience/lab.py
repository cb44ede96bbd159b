"""The exact odds of Patience.

In the chain each card points to its own place, which makes the deal a permutation. In whatever order the
reserves are taken up, play goes through just those of its cycles that hold a reserve's place. So the game
is won if every card outside those cycles was dealt to its own place.
"""

from fractions import Fraction
from math import comb, factorial

from truhla.games.patience.rules import LAYOUT, RESERVES, Patience
from truhla.lab.odds import Odds


def solve(game: Patience) -> Odds:
    if game.mode != "chain":
        return Odds(game, wins=(1.0,), draw=0.0)
    win, lengths = chain_odds(len(LAYOUT), len(RESERVES))
    return Odds(game, (float(win),), 0.0, tuple(float(lengths.get(n, 0)) for n in range(max(lengths) + 1)))


def chain_odds(cards: int, reserves: int) -> tuple[Fraction, dict[int, Fraction]]:
    """The chance of winning, and of each number of actions: one a reserve and one a card laid."""
    win, lengths = Fraction(0), {}
    for laid in range(reserves, cards + 1):
        # Of the orders of the cards laid, reserves / laid have a reserve's place in every cycle.
        ways = comb(cards - reserves, laid - reserves) * reserves * factorial(laid - 1)
        win += Fraction(ways, factorial(cards))
        lengths[reserves + laid] = Fraction(ways * factorial(cards - laid), factorial(cards))
    return win, lengths
