import gc
import tracemalloc

import pytest

import truhla
from truhla.lab.simulation import seated, simulate

GOOSE = truhla.load("goose", rules="dutch")


def test_a_seed_gives_one_result_on_any_number_of_cores():
    alone = simulate(GOOSE, 200, seed=1, workers=1).summary()
    assert alone == simulate(GOOSE, 200, seed=1, workers=2).summary()
    assert alone["length"] != simulate(GOOSE, 200, seed=2, workers=1).summary()["length"]


def test_every_game_is_counted_once():
    summary = simulate(GOOSE, 100, seed=1, workers=1).summary()
    assert sum(summary["wins"]) + summary["draw"] == pytest.approx(1)
    assert summary["reasons"]["all_stuck"] == round(100 * summary["draw"])
    assert sum(summary["reasons"].values()) == sum(times for _, times in summary["length"]["counts"]) == 100


def test_a_run_without_a_seed_tells_the_one_that_repeats_it():
    first = simulate(GOOSE, 20, workers=1)
    assert first == simulate(GOOSE, 20, seed=first.seed, workers=1)


def test_a_lost_patience_is_no_draw():
    simulation = simulate(truhla.load("patience", rules="chain"), 20, seed=1, workers=1)
    assert simulation.reasons["unsolved"] > 0 == simulation.draw.value


def test_bots_are_named_for_all_for_teams_or_for_seats():
    game = truhla.load("manille")
    assert seated(game, "Easy") == ("easy",) * 4
    assert seated(game, ["easy", "hard"]) == ("easy", "hard", "easy", "hard")
    assert seated(game, ["easy", "easy", "hard", "random"]) == ("easy", "easy", "hard", "random")
    with pytest.raises(truhla.OptionError, match="takes 1 or 2 or 4 bots, not 3"):
        seated(game, ["easy"] * 3)


def test_nothing_is_kept_of_each_game():
    held = []

    def weigh(done, total):
        if done in (200, total):
            gc.collect()  # which also empties Python's lists of free objects
            ours = tracemalloc.take_snapshot().filter_traces([tracemalloc.Filter(True, "*truhla*")])
            held.append(sum(trace.size for trace in ours.traces))

    tracemalloc.start()
    try:
        simulate(truhla.load("arch", turns=1), 1200, seed=1, workers=1, progress=weigh)
    finally:
        tracemalloc.stop()
    assert 0 < held[1] < held[0] + 4 * 1000
