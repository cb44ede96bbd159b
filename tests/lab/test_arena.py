import pytest

import truhla
from truhla.bots import Bot
from truhla.lab.arena import arena


class First(Bot):
    def act(self, observation):
        return observation.actions[0]


class Last(Bot):
    def act(self, observation):
        return observation.actions[-1]


class Resigner(Bot):
    def act(self, observation):
        return "resign"


def test_a_bot_against_itself_scores_exactly_an_even_share():
    for game in (truhla.load("horses", players=3, pieces=2), truhla.load("manille", deals=1)):
        match = arena(game, First, First, 12, seed=1, workers=1)
        assert match.score.value == pytest.approx(match.summary()["even"])
        assert match.points.value == pytest.approx(0)


def test_the_first_bot_takes_each_seat_in_turn_and_the_second_all_others():
    seats = []

    def noted(game, seat, seed):
        seats.append(seat)
        return First(game, seat, seed)

    assert arena(truhla.load("goose", players=3), noted, "random", 4, workers=1).games == 6
    arena(truhla.load("manille", deals=1), noted, "random", 2, workers=1)
    assert seats == [0, 1, 2, 0, 1, 2, 0, 2, 1, 3]


def test_the_score_is_the_first_bots():
    game = truhla.load("draughts")
    won, lost = (arena(game, *bots, 10, 1, workers=1) for bots in [(First, Resigner), (Resigner, First)])
    assert (won.wins, won.score.value, won.points.value, won.reasons) == (10, 1, 1, {"resignation": 10})
    assert (lost.losses, lost.score.value) == (10, 0)
    assert 0.7 < won.score.low == pytest.approx(1 - lost.score.high)


def test_a_draw_is_a_half():
    match = arena(truhla.load("arch", turns=1), First, First, 4, seed=1, workers=1)
    assert (match.draws, match.score.value) == (4, 0.5)


def test_a_win_that_several_seats_share_is_divided():
    match = arena(truhla.load("jack"), "random", "random", 9, seed=1, workers=1)
    assert (match.wins, match.score.value) == (6, pytest.approx(1 / 3))


def test_in_a_game_for_one_the_better_score_on_the_same_deal_wins():
    # The last action is a swap whenever there is one, and the first is a turn.
    match = arena(truhla.load("patience"), Last, First, 5, seed=1, workers=1)
    assert (match.games, match.wins) == (5, 5)
    assert match.points.low > 0


def test_a_seed_gives_one_match_on_any_number_of_cores():
    game = truhla.load("manille", deals=1)
    assert arena(game, First, "random", 40, 7, workers=1) == arena(game, First, "random", 40, 7, workers=2)
