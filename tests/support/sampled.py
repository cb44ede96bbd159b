"""Cases of which the quick run takes a sample, and `--full` all."""

import pytest

import truhla


def sampled(*case, quick):
    return pytest.param(*case, marks=() if quick else pytest.mark.full)


def every_game(*quick):
    return pytest.mark.parametrize("game", [sampled(game, quick=game in quick) for game in truhla.catalog()])
