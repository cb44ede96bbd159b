"""Training the networks of Little Horses and ARCH."""

import numpy as np
import pytest

import truhla
from truhla.cli.commands.train import TRAINING


class Interrupted(Exception):
    pass


def interrupt(done, total, note):
    raise Interrupted


@pytest.mark.parametrize("game_id", ["horses", "arch"])
@pytest.mark.full
def test_an_interrupted_training_resumes_and_ends_with_the_same_weights(game_id, tmp_path):
    game, reports = truhla.load(game_id), []
    lab = TRAINING.of(type(game))
    effort = 2 / lab.LESSONS
    whole = np.load(lab.train(game, tmp_path / "whole", effort, 1, 1, lambda *report: None))
    with pytest.raises(Interrupted):
        lab.train(game, tmp_path, effort, 1, 1, interrupt)
    halfway = np.load(next(tmp_path.glob("*.npz")))["weights"]
    resumed = np.load(lab.train(game, tmp_path, effort, 1, 1, lambda done, *_: reports.append(done)))
    assert reports == [2]
    assert np.array_equal(whole, resumed)
    assert np.isfinite(whole).all()
    assert not np.array_equal(whole, halfway)
