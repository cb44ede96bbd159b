from collections import Counter
from random import Random

import pytest

from truhla import TruhlaError
from truhla.core.sampling import share_out


def test_a_card_is_moved_out_of_the_way_of_one_that_has_no_other_place():
    places = {"7H": {0, 1}, "8H": {1, 2}, "9H": {0, 1}}
    for seed in range(30):
        assert share_out(places, {0: 1, 1: 1, 2: 1}, Random(seed))[2] == ("8H",)


def test_every_deal_that_agrees_is_about_equally_likely():
    places = {"7H": {0, 1}, "8H": {0, 1}, "9H": {1, 2}, "TH": {0, 1, 2}, "JH": {0, 1, 2}}
    random = Random(1)
    counts = Counter(tuple(share_out(places, {0: 2, 1: 2, 2: 1}, random).values()) for _ in range(6000))
    assert len(counts) == 12
    assert all(400 < count < 600 for count in counts.values())


@pytest.mark.parametrize("room", [{0: 1, 1: 1}, {0: 3}])
def test_an_impossible_observation_is_refused(room):
    with pytest.raises(TruhlaError, match="observation"):
        share_out({"7H": {0}, "8H": {0}}, room, Random(1))
