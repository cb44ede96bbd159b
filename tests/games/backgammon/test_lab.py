import numpy as np
import pytest

import truhla
from benchmarks.backgammon_games import duel
from truhla.cli.app import run
from truhla.core.errors import OptionError
from truhla.engines import checkpoints
from truhla.engines.dense import random_weights, sigmoid
from truhla.games.backgammon.bots.quick import unpack
from truhla.games.backgammon.engine.board import ROLL_CHANCES, ROLLS, START, pack
from truhla.games.backgammon.engine.evaluator import new_desk
from truhla.games.backgammon.engine.network import arrange, read_weights, shipped
from truhla.games.backgammon.engine.plays import legal_plays
from truhla.games.backgammon.engine.search import FOR_POINTS, look_ahead
from truhla.games.backgammon.engine.selfplay import PLAYED, Lesson, new_lesson, teach
from truhla.games.backgammon.engine.shape import CONTACT, OUTPUTS, RACE, WIN
from truhla.games.backgammon.engine.sifter import SIFTER, arrange_sifter
from truhla.games.backgammon.lab import train, training
from truhla.games.backgammon.lab.learner import CONTRAST, slope_of_loss

STANDARD = truhla.load("backgammon", rules="standard")
TINY = 0.0004


def quiet(done, total, note):
    pass


@pytest.fixture
def short_rounds(monkeypatch):
    monkeypatch.setattr(training, "GAMES_A_ROUND", 4)
    monkeypatch.setattr(training, "MEMORY", 4000)


def test_the_slope_is_that_of_the_cross_entropy_and_of_the_error_between_a_pair():
    random = np.random.default_rng(1)
    odds, targets = random.normal(size=(8, OUTPUTS)), random.random((4, 2, OUTPUTS))

    def loss(odds):
        errors = (sigmoid(odds).reshape(targets.shape) - targets) @ FOR_POINTS
        entropy = np.logaddexp(0, odds) - targets.reshape(odds.shape) * odds
        return entropy.sum() + CONTRAST * ((errors[:, 0] - errors[:, 1]) ** 2).sum() / 2

    nudge = random.normal(0, 1e-7, odds.shape)
    slope = slope_of_loss(targets, FOR_POINTS, odds)
    assert (slope * nudge).sum() == pytest.approx(loss(odds + nudge) - loss(odds), rel=0.01)


def lessons(games, start=START):
    """With an untrained sifter, which misses the best reply more often than not."""
    sifter = arrange_sifter(random_weights(SIFTER, np.random.default_rng(1)))
    for seed in range(games):
        lesson = new_lesson()
        turns = teach(shipped(False), sifter, new_desk(), FOR_POINTS, True, 0.0, start, seed, lesson)
        yield Lesson._make(part[:turns] for part in lesson)


def test_what_the_sifter_misses_does_not_tilt_the_targets():
    errors = []
    for lesson in lessons(60):
        replies = look_ahead(shipped(False), lesson.boards[:, PLAYED], 1, FOR_POINTS) @ FOR_POINTS - 1
        errors += (lesson.targets[:, PLAYED] @ FOR_POINTS - 1 + replies @ ROLL_CHANCES).tolist()
    assert np.mean(errors) == pytest.approx(0, abs=0.008)


def test_games_start_again_where_the_network_was_wrong():
    (lesson,) = lessons(1)
    lesson.targets[:] = lesson.guesses
    lesson.targets[20, PLAYED, WIN] += 0.1
    starts = training.surprises(lesson, FOR_POINTS, 3, np.random.default_rng(1))
    assert (starts == lesson.boards[20, PLAYED]).all()
    (again,) = lessons(1, start=starts[:1])
    rivals_turn = pack([unpack(starts)[0].turned()])
    replies = np.concatenate([legal_plays(rivals_turn, high, low, False) for high, low in ROLLS])
    assert again.boards[0, PLAYED].tolist() in replies.tolist()


@pytest.mark.full
def test_a_little_self_play_beats_the_untrained_network(tmp_path):
    trained = arrange(*read_weights(train(STANDARD, tmp_path, 0.004, 1, 2, quiet)), False)
    untrained = arrange(
        *(random_weights(widths, np.random.default_rng(1)) for widths in (CONTACT, RACE)), False
    )
    assert sum(duel(trained, untrained, new_desk(), FOR_POINTS, seed)[0] > 0 for seed in range(100)) > 75


@pytest.mark.usefixtures("short_rounds")
def test_an_interrupted_run_on_two_cores_ends_like_a_whole_one_on_one(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN", 0)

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
