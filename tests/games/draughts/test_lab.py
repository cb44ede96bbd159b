import numpy as np
import pytest

import truhla
from truhla.games.draughts.engine import weights
from truhla.games.draughts.engine.engine import Engine
from truhla.games.draughts.engine.evaluation import GRAIN
from truhla.games.draughts.engine.fitting import descend
from truhla.games.draughts.engine.selfplay import SAMPLE, self_play
from truhla.games.draughts.lab import train

CZECH = truhla.load("draughts", rules="czech")
EFFORT = 0.01


def trained(folder, workers=1, report=lambda *_: None, effort=EFFORT):
    return weights.load(train(CZECH, folder, effort, 0, workers, report))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("whole"))


def test_training_from_nothing_predicts_new_games_better_than_material_does(whole):
    engine, samples = Engine(CZECH.options), np.zeros(5000, SAMPLE)
    samples = samples[: self_play(engine.space, engine.position(CZECH.board.start, 0), 2, 1, samples)]

    def error(points):
        return descend(engine.space, samples, points, np.ones_like(points), 0.0)

    learned = (whole / GRAIN).astype(np.float32)
    assert error(learned) < 0.9 * error(np.zeros_like(learned))


def test_an_interrupted_run_resumes_to_the_same_weights_with_any_number_of_workers(tmp_path, whole):
    def interrupt(done, total, text):
        if done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path, report=interrupt)
    kept = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/round-*.npy")}
    assert np.array_equal(trained(tmp_path, workers=2), whole)
    assert len(kept) == 5
    assert all(path.stat().st_mtime_ns == written for path, written in kept.items())


@pytest.mark.full
def test_effort_1_reproduces_the_shipped_czech_weights(tmp_path):
    assert np.array_equal(trained(tmp_path, workers=2, effort=1.0), weights.shipped("czech"))
