import numpy as np
import pytest

import truhla
from benchmarks.backgammon_games import duel
from truhla.cli.app import run
from truhla.core.errors import OptionError
from truhla.games.backgammon.engine.evaluator import new_desk
from truhla.games.backgammon.engine.network import arrange, layers, random_weights
from truhla.games.backgammon.engine.search import FOR_POINTS
from truhla.games.backgammon.engine.shape import INPUTS, OUTPUTS
from truhla.games.backgammon.lab import train, training
from truhla.games.backgammon.lab.learner import gradient

STANDARD = truhla.load("backgammon", rules="standard")
TINY = 0.0004


def quiet(done, total, note):
    pass


@pytest.fixture
def short_rounds(monkeypatch):
    monkeypatch.setattr(training, "GAMES_A_ROUND", 4)


def test_the_gradient_is_the_slope_of_the_cross_entropy():
    random = np.random.default_rng(1)
    weights, inputs, targets = random_weights(random), random.random((8, INPUTS)), random.random((8, OUTPUTS))

    def loss(weights):
        signal = inputs
        for matrix in layers(weights):
            odds = signal @ matrix[:-1] + matrix[-1]
            signal = np.maximum(odds, 0)
        return (np.logaddexp(0, odds) - targets * odds).sum() / len(inputs)

    nudge = random.normal(0, 1e-7, len(weights))
    assert gradient(weights, inputs, targets) @ nudge == pytest.approx(
        loss(weights + nudge) - loss(weights), rel=0.01
    )


@pytest.mark.full
def test_a_little_self_play_beats_the_untrained_network(tmp_path):
    trained = arrange(np.load(train(STANDARD, tmp_path, 0.003, 1, 2, quiet)), False)
    untrained = arrange(random_weights(np.random.default_rng(1)), False)
    assert sum(duel(trained, untrained, new_desk(), FOR_POINTS, seed)[0] > 0 for seed in range(100)) > 75


@pytest.mark.usefixtures("short_rounds")
def test_an_interrupted_run_on_two_cores_ends_like_a_whole_one_on_one(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "SECONDS_BETWEEN_CHECKPOINTS", 0)

    def interrupt(done, total, note):
        if done == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(STANDARD, tmp_path / "broken", TINY, 1, 2, interrupt)
    rounds = []
    resumed = train(STANDARD, tmp_path / "broken", TINY, 1, 2, lambda done, *_: rounds.append(done))
    assert rounds[0] == 3
    assert resumed.read_bytes() == train(STANDARD, tmp_path / "whole", TINY, 1, 1, quiet).read_bytes()


@pytest.mark.usefixtures("short_rounds")
def test_a_checkpoint_of_another_run_or_a_broken_one_is_refused_and_kept(tmp_path):
    train(STANDARD, tmp_path, TINY, 1, 1, quiet)
    with pytest.raises(OptionError, match="seed 1"):
        train(STANDARD, tmp_path, TINY, 2, 1, quiet)
    checkpoint = tmp_path / "standard-checkpoint.npz"
    checkpoint.write_bytes(checkpoint.read_bytes()[:1000])
    with pytest.raises(OptionError, match="not a checkpoint"):
        train(STANDARD, tmp_path, TINY, 1, 1, quiet)
    assert checkpoint.stat().st_size == 1000


@pytest.mark.usefixtures("short_rounds")
def test_the_command_shows_its_progress_and_where_the_weights_are(tmp_path, capsys):
    assert run(["train", "backgammon", "--folder", str(tmp_path), "--effort", str(TINY)]) == 0
    printed = capsys.readouterr().out
    assert "100%" in printed
    assert str(tmp_path / "leaflet.npy") in printed


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["war"], "war has nothing to train"),
        (["backgammon", "--effort", "nan"], "effort must be"),
        (["backgammon", "--folder", __file__], "cannot train in"),
    ],
)
def test_bad_arguments_get_one_line(words, cause, capsys):
    assert run(["train", *words]) == 2
    assert cause in capsys.readouterr().err
