"""A sequential test of whether a change wins, which stops as soon as the games allow."""

from collections.abc import Iterable
from math import log
from statistics import fmean, pvariance

#: It tells no gain from this gain in Elo, and errs either way with this chance.
GAIN, ERROR = 25, 0.1
FEWEST_PAIRS = 30


def sequential(pairs: Iterable[float]) -> tuple[bool | None, list[float]]:
    """From the change's share of each pair of games: whether it wins, if settled, and the shares used."""
    seen: list[float] = []
    better = 1 / (1 + 10 ** (-GAIN / 400))
    for share in pairs:
        seen.append(share)
        if len(seen) >= FEWEST_PAIRS and (variance := pvariance(seen)):
            log_likelihood_ratio = len(seen) * (better - 0.5) * (fmean(seen) - (better + 0.5) / 2) / variance
            if abs(log_likelihood_ratio) >= log((1 - ERROR) / ERROR):
                return log_likelihood_ratio > 0, seen
    return None, seen
