"""95% confidence intervals for shares, means and matches."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import fsum, gcd, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)

#: Samples, one by one or as a count of each value.
Samples = Iterable[float] | Mapping[float, int] | Mapping[int, int]


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high

    def percent(self, digits: int = 1) -> str:
        """
        >>> share(60, 100).percent()
        '60.0% (50.2 to 69.1)'
        """
        return f"{self.value:.{digits}%} ({100 * self.low:.{digits}f} to {100 * self.high:.{digits}f})"


def share(successes: float, trials: float) -> Interval:
    """Wilson's interval, which stays honest near 0 and 1."""
    if not trials:
        return Interval(0.0, 0.0, 1.0)
    value = successes / trials
    pull = Z * Z / trials
    middle = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull * pull / 4) / (1 + pull)
    return Interval(value, max(0.0, min(value, middle - reach)), min(1.0, max(value, middle + reach)))


def mean(samples: Samples) -> Interval:
    """Student's interval for a mean. With fewer than two samples it is unbounded."""
    count, value, squares = _moments(samples)
    reach = _student(count - 1) * sqrt(squares / (count - 1) / count) if count > 1 else inf
    return Interval(value, value - reach, value + reach)


def match_score(rounds: Samples, games_a_round: int) -> Interval:
    """A side's share of the points, from its mean score (0 to 1) in each round of games with the same luck.

    The games of a round are not independent. So this is Wilson's interval for as many independent games as
    would scatter alike, with one imagined round of such games added to keep a short match modest.
    """
    count, value, squares = _moments(rounds)
    of_one_game = value * (1 - value)
    trials: float = count * games_a_round
    if of_one_game > 0:
        trials = count * count * of_one_game / (squares + of_one_game / games_a_round)
    return share(value * trials, trials)._replace(value=value)


def quantile(counts: Mapping[int, int], part: float) -> int:
    """The least value that `part` of the counted samples do not exceed."""
    left = part * sum(counts.values())
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    return max(counts, default=0)


def histogram(counts: Mapping[int, int], bins: int) -> dict[range, int]:
    """The counts in about so many equal spans. The last hundredth may need a longer one, at the end."""
    low, high = min(counts), quantile(counts, 0.99)
    # Lengths often come in multiples, and spans that cut across those would draw a comb.
    stride = gcd(*(value - low for value in counts)) or 1
    width = stride * ((high - low) // (stride * bins) + 1)
    edges = [*range(low, high + 1, width)]
    edges.append(min(edges[-1] + width, max(counts) + 1))
    if edges[-1] <= max(counts):
        edges.append(max(counts) + 1)
    spans = [range(start, stop) for start, stop in pairwise(edges)]
    return {span: sum(times for value, times in counts.items() if value in span) for span in spans}


def _moments(samples: Samples) -> tuple[int, float, float]:
    """The count, the mean and the sum of squared deviations, whatever the order of the samples."""
    counts = list((samples if isinstance(samples, Mapping) else Counter(samples)).items())
    count = sum(times for _, times in counts)
    value = fsum(sample * times for sample, times in counts) / count if count else 0.0
    return count, value, fsum((sample - value) ** 2 * times for sample, times in counts)


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t."""
    from scipy.special import stdtrit  # slow to load

    return float(stdtrit(freedom, 0.975))
