import json

import numpy as np
import pytest

import truhla
from truhla.games.draughts import book, lab
from truhla.games.draughts.engine import weights
from truhla.games.draughts.engine.endgames import MOST_PIECES
from truhla.games.draughts.engine.engine import Engine
from truhla.games.draughts.engine.fitting import Fitter
from truhla.games.draughts.engine.retrograde import solve
from truhla.games.draughts.engine.selfplay import SAMPLE, self_play

CZECH = truhla.load("draughts", rules="czech")
EFFORT = 0.004
EVERY_FOURTH_ROUND = lab.PLANS["czech"]._replace(nodes=lab.PLANS["czech"].nodes[::4])


def trained(folder, workers=1, report=lambda *_: None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(lab.PLANS, "czech", EVERY_FOURTH_ROUND)
        path = lab.train(CZECH, folder, EFFORT, 0, workers, report)
    return weights.load(path), json.loads(path.with_suffix(".json").read_text())


def same(one, other):
    return all(map(np.array_equal, one[0], other[0])) and one[1] == other[1]


def games_from(engine, state):
    samples = np.zeros(5000, SAMPLE)
    return samples[: self_play(engine.space, engine.position(state.pieces, state.turn), 30, 1, samples)]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("whole"))


def test_training_from_nothing_predicts_new_games_better_than_material_does(whole):
    engine = Engine(CZECH.options)
    samples = games_from(engine, CZECH.start())

    def error(learned):
        return Fitter(engine.space, learned).study(samples, (0, 0))

    assert error(whole[0]) < 0.9 * error(weights.Weights(*map(np.zeros_like, whole[0])))


def test_self_play_stops_at_the_exact_endgames_and_teaches_who_wins():
    engine = Engine(CZECH.options, endgames=solve(CZECH.options, MOST_PIECES))
    samples = games_from(engine, CZECH.position("W:W21,22,25,26,30:B1,2,3"))
    own, enemy = (
        np.array([bits.bit_count() for bits in samples[side].tolist()]) for side in ("own", "enemy")
    )
    assert (own + enemy).min() == MOST_PIECES + 1
    assert samples["target"][own > enemy + 1].mean() > 0.8
    assert samples["target"][enemy > own + 1].mean() < 0.2


def test_an_interrupted_run_resumes_to_the_same_weights_with_any_number_of_workers(tmp_path, whole):
    def interrupt(done, total, text):
        if done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path, report=interrupt)
    kept = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/round-*.npy")}
    assert same(trained(tmp_path, workers=2), whole)
    assert len(kept) == 5
    assert all(path.stat().st_mtime_ns == written for path, written in kept.items())


@pytest.mark.parametrize("options", [{}, {"priority": "most"}, {"kings": "short"}, CZECH.options], ids=str)
def test_the_book_has_legal_moves_and_an_answer_to_every_first_move(options):
    game = truhla.load("draughts", **options)
    start = game.start()
    assert all(book.moves_for(start.after_move(move)) for move in start.moves.values())
    shipped = json.loads((weights.FOLDER / f"{weights.name_for(game.options)}.json").read_text())
    assert all(set(moves) <= set(game.position(fen).moves) for fen, moves in shipped["moves"].items())


def test_other_options_do_not_borrow_a_book():
    assert book.moves_for(truhla.load("draughts", backward=False).start()) == []
