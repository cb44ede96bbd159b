from functools import cache

import numpy as np
import pytest

from benchmarks.backgammon_games import duel, play_at_random
from tests.games.backgammon.support import board, rolls_to_play, side
from truhla.engines.dense import layers, sigmoid
from truhla.games.backgammon.board import OFF, Board
from truhla.games.backgammon.bots.analysis import is_race
from truhla.games.backgammon.bots.quick import unpack
from truhla.games.backgammon.engine import cube
from truhla.games.backgammon.engine.bearoff import POSITIONS, bearoff_table
from truhla.games.backgammon.engine.board import ROLL_CHANCES, ROLLS, pack
from truhla.games.backgammon.engine.evaluator import evaluate, new_desk
from truhla.games.backgammon.engine.network import encode, shipped, shipped_weights
from truhla.games.backgammon.engine.plain import ends_at_once, ends_with
from truhla.games.backgammon.engine.plays import legal_plays, room_for_plays
from truhla.games.backgammon.engine.scoring import Scoring, game_payoffs, match_equity
from truhla.games.backgammon.engine.search import FOR_POINTS, FOR_WINS, OPPOSITE, ends_ahead, look_ahead
from truhla.games.backgammon.engine.shape import CONTACT, INPUTS, RACE, SHIPPED, WIN
from truhla.games.backgammon.plays import Turn

STANDARD = Scoring(enter_on_one=False, gammons=True, highest_cube=64)


def opposite(chances):
    """The same chances, seen by the other side."""
    seen = chances[..., OPPOSITE]
    seen[..., WIN] = 1 - seen[..., WIN]
    return seen


def averaged(ends):
    """The chances of each board that `look_ahead` began with."""
    while ends.ndim > 2:
        ends = opposite(ROLL_CHANCES.astype(np.float32) @ ends)
    return ends


def inputs_of(boards, enter_on_one=False):
    inputs = np.empty((len(boards), INPUTS), np.float32)
    encode(pack(boards), enter_on_one, inputs)
    return inputs


@pytest.mark.parametrize("rules", ["leaflet", "standard"])
def test_the_engine_finds_the_plays_of_the_referee_once_each(rules, full):
    for state in rolls_to_play(rules, 200 if full else 12):
        found = unpack(legal_plays(pack([state.board]), *state.dice, rules == "leaflet"))
        assert sorted(found) == sorted(state.plays())


def test_there_is_room_for_the_position_with_the_most_plays():
    spread = board("24 22 20 18 16 14 12 10 8 6 4 3 2 23 21", "25")
    found = legal_plays(pack([spread]), 1, 1, False)
    assert len(found) == len(Turn.of(spread, (1, 1), False).plays()) > 1000


def test_random_games_end_and_repeat_with_their_seed():
    turns = play_at_random(200, 1, False, room_for_plays())
    assert turns == play_at_random(200, 1, False, room_for_plays())
    assert 80 < turns / 200 < 115


@pytest.mark.parametrize(
    ("distance", "rolls"), [(1, 11), (4, 15), (6, 17), (7, 6), (12, 3), (20, 1), (13, 0)]
)
def test_the_shots_at_a_single_checker_are_those_of_the_textbooks(distance, rolls):
    assert inputs_of([board("24", f"{1 + distance}")])[0, 5] * 24 == pytest.approx(rolls)


def test_from_the_bar_the_leaflet_leaves_fewer_shots():
    shot = [board("bar", "4")]
    assert [round(inputs_of(shot, on_one)[0, 5] * 24) for on_one in (False, True)] == [15, 3]


def test_the_incremental_evaluator_agrees_with_plain_matrix_products():
    boards = [each for state in rolls_to_play("standard", 2) for each in state.plays()]
    racing = [is_race(each) for each in boards]
    guesses = []
    for weights, widths in zip(shipped_weights("standard"), (CONTACT, RACE), strict=True):
        signal = inputs_of(boards)
        for matrix in layers(weights, widths):
            odds = signal @ matrix[:-1] + matrix[-1]
            signal = np.maximum(odds, 0)
        guesses.append(sigmoid(odds[:, WIN]))
    guessed = np.array([any(each.own[7:]) and any(each.rival[7:]) for each in boards])
    assert set(np.compress(guessed, racing)) == {False, True}
    found = evaluate(shipped(False), pack(boards))[:, WIN]
    assert found[guessed] == pytest.approx(np.choose(racing, guesses)[guessed], abs=1e-4)


@pytest.mark.parametrize(
    ("own", "rival", "chances"),
    [
        ("", "6", [1, 0, 0, 0, 0]),
        ("", "18 6x14", [1, 1, 0, 0, 0]),
        ("", "19 6x14", [1, 1, 1, 0, 0]),
        ("bar 6x14", "", [0, 0, 0, 1, 1]),
        ("bar 1x2", "bar 1x2", [0.5, 0, 0, 0, 0]),
        ("24 1x14", "bar 7x2 6x2 5x2 4x2 3x2 2x2", [0.5, 0, 0, 0, 0]),
        ("1", "6", [9 / 36, 0, 0, 0, 0]),
        ("1", "2x2", [10 / 36, 0, 0, 0, 0]),
    ],
)
def test_what_is_certain_is_not_left_to_the_network(own, rival, chances):
    assert evaluate(shipped(True), pack([board(own, rival)]))[0] == pytest.approx(chances, abs=1e-6)


@pytest.mark.parametrize(
    ("own", "rival", "equity"),
    [
        ("12 10 6x3 5x2 4x3 3x3 2x2", "24x2 1x4", 0.29),
        ("24 21 18x2 17 15 9 6x2 5x2 4x2 2x2", "bar 2", -0.02),
    ],
)
def test_checkers_that_were_hit_late_are_judged_as_gnu_backgammon_does_at_two_plies(own, rival, equity):
    chances = averaged(look_ahead(shipped(False), pack([board(own, rival)]), 2, FOR_POINTS))
    assert chances[0] @ FOR_POINTS - 1 == pytest.approx(equity, abs=0.1)


@pytest.mark.parametrize("rules", ["leaflet", "standard"])
def test_plain_python_and_the_kernels_agree_on_chances_and_equities(rules):
    on_one = rules == "leaflet"
    boards = [each for state in rolls_to_play(rules, 2)[::4] for each in list(state.plays())[:3]]
    boards = [each for each in boards if any(each.own[7:] + each.rival[7:])]  # short of the bear-off table
    boards += [board("", "19 6x14"), board("bar 6x14", ""), board("bar 1x2", "bar 1x2")]
    stakes = cube.Stakes(game_payoffs(STANDARD, 1))
    plain, compiled = ends_at_once(on_one, boards), ends_ahead(on_one, boards, 0, stakes.aims)
    assert np.array(plain.chances) == pytest.approx(compiled.chances, abs=1e-4)
    assert plain.before_roll(stakes) == pytest.approx(compiled.before_roll(stakes), abs=1e-3)


def test_the_bear_off_table_agrees_with_a_search_by_the_referee():
    @cache
    def mean_rolls(own):
        if own[OFF] == 15:
            return 0
        turns = (Turn.of(Board(own, side("1")), tuple(roll), False) for roll in ROLLS.tolist())
        return 1 + ROLL_CHANCES @ [min(mean_rolls(after.own) for after in turn.plays()) for turn in turns]

    table = bearoff_table()
    assert table.sum(axis=1) == pytest.approx(np.ones(POSITIONS), abs=1e-4)
    # The last of the 210 boards with up to four checkers has them all on the 6.
    assert table[209] @ np.arange(table.shape[1]) == pytest.approx(mean_rolls(side("6x4")), abs=1e-5)


def test_looking_ahead_takes_the_best_play_of_each_roll():
    played = rolls_to_play("standard", 1)[12].board
    network, expected = shipped(False), 0
    for roll, chance in zip(ROLLS.tolist(), ROLL_CHANCES, strict=True):
        chances = evaluate(
            network, pack(list(Turn.of(played.turned(), roll, False).plays()) or [played.turned()])
        )
        expected += chance * opposite(chances[(chances @ FOR_POINTS).argmax()])
    assert averaged(look_ahead(network, pack([played]), 1, FOR_POINTS))[0] == pytest.approx(
        expected, abs=1e-4
    )


@pytest.mark.parametrize(("efficiency", "take_point"), [(0.0, 0.25), (1.0, 0.2)])
def test_the_take_point_is_a_quarter_with_a_dead_cube_and_a_fifth_with_a_live_one(efficiency, take_point):
    doubler = cube.Stakes(game_payoffs(STANDARD, 1), efficiency=efficiency).doubled()
    taker = ends_with([[take_point, 0, 0, 0, 0]])
    assert taker.rolling(doubler)[0] == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("own", "rival", "crawford", "published"),
    [(1, 2, True, 67.7), (1, 3, False, 67.7), (2, 4, False, 66.9), (3, 5, False, 64.8), (4, 7, False, 69.9)],
)
def test_the_match_equity_table_is_near_that_of_kazaross(own, rival, crawford, published):
    assert 50 + 50 * match_equity(STANDARD, own, rival, crawford) == pytest.approx(published, abs=2)
    assert match_equity(STANDARD, rival, own, crawford) == -match_equity(STANDARD, own, rival, crawford)


def test_the_leaflets_network_beats_the_standard_one_at_the_leaflets_game():
    own, other, desk = shipped(True), shipped(False)._replace(enter_on_one=True), new_desk()
    margins = [
        duel(own, other, desk, FOR_WINS, seed)[0] - duel(other, own, desk, FOR_WINS, seed)[0]
        for seed in range(200)
    ]
    assert sum(margins) > 30


def test_the_weights_take_under_two_megabytes():
    assert 0 < sum(file.stat().st_size for file in SHIPPED.iterdir()) < 2_000_000


def test_the_match_equity_table_reaches_the_longest_match():
    assert -1 < match_equity(STANDARD, 99, 60, False) < match_equity(STANDARD, 99, 98, False) < 0
