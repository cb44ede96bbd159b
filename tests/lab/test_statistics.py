from collections import Counter
from math import inf
from random import Random

import pytest
from scipy import stats

from truhla.lab.statistics import histogram, match_score, mean, quantile, share


@pytest.mark.parametrize(("successes", "trials"), [(0, 10), (10, 10), (1, 3), (60, 100), (9990, 10_000)])
def test_a_share_has_the_interval_that_scipy_gives(successes, trials):
    expected = stats.binomtest(successes, trials).proportion_ci(method="wilson")
    assert share(successes, trials) == pytest.approx((successes / trials, *expected))


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 30, 1000])
def test_a_mean_has_the_interval_that_scipy_gives(count):
    samples = [Random(number).randrange(20) for number in range(count)]
    low, high = stats.ttest_1samp(samples, 0).confidence_interval()
    assert mean(samples).high - mean(samples).low == pytest.approx(high - low, rel=1e-3)
    assert mean(Counter(samples)) == mean(samples)
    assert mean(samples).value == pytest.approx((low + high) / 2)


def test_too_few_samples_say_nothing():
    assert mean([3]) == (3, -inf, inf)
    assert share(0, 0) == match_score([], 2) == (0, 0, 1)


@pytest.mark.parametrize("decided_by_luck", [0, 0.8])
@pytest.mark.parametrize("rounds", [10, 100])
def test_a_match_interval_covers_the_truth_95_times_in_100(decided_by_luck, rounds):
    random, skill = Random(1), 0.7
    truth = decided_by_luck / 2 + (1 - decided_by_luck) * skill

    def round_score():
        lucky = random.random() < decided_by_luck
        return 0.5 if lucky else ((random.random() < skill) + (random.random() < skill)) / 2

    covered = sum(match_score([round_score() for _ in range(rounds)], 2).covers(truth) for _ in range(1000))
    assert covered >= 930


def test_shared_luck_narrows_a_match_interval_and_a_whitewash_keeps_one():
    assert match_score({0.5: 90, 1.0: 10}, 2).low > 0.5 > share(110, 200).low
    assert match_score({1.0: 10}, 2) == share(20, 20)


def test_quantiles_are_values_that_occurred():
    assert [quantile({5: 1, 1: 2, 9: 1}, part) for part in (0, 0.5, 0.75, 1)] == [1, 1, 5, 9]


@pytest.mark.parametrize(
    "counts", [{7: 3}, {32: 5, 64: 9, 320: 1}, {**dict.fromkeys(range(200), 5), 9999: 1}]
)
def test_a_histogram_counts_every_sample_once(counts):
    bins = histogram(counts, 10)
    assert sum(bins.values()) == sum(counts.values())
    assert len(bins) <= 11
