from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

import truhla
from truhla.bots.playout import play
from truhla.games.goose import lab as goose
from truhla.games.patience.lab import chain_odds
from truhla.games.patience.rules import LAYOUT, RESERVES
from truhla.lab.odds import TooLarge, odds
from truhla.lab.simulation import simulate

#: From the model of Groote, Wiedijk and Zantema, "A Probabilistic Analysis of the Game of the Goose".
DUTCH_WINS = {3: (0.34595980, 0.33289941, 0.32114079), 4: (0.266946, 0.254707, 0.244083, 0.234263)}
QUICK_OPTIONS = [(2, "throw", "die"), (3, "throw", "total"), (4, "seat", "die")]


def agrees(interval, truth):
    """Within a 99.9% interval: so many are checked that some would miss a 95% one."""
    reach = interval.high - interval.value if truth > interval.value else interval.value - interval.low
    return abs(truth - interval.value) <= 1.68 * reach


def check_against_simulation(exact, games):
    sampled = simulate(exact.game, games, seed=1)
    assert all(map(agrees, [*sampled.wins, sampled.draw], [*exact.wins, exact.draw]))
    assert agrees(sampled.length, exact.length)
    assert sum(exact.wins) + exact.draw == pytest.approx(1, abs=1e-12) or exact.game.players == 1
    assert sum(exact.lengths) == pytest.approx(1, abs=1e-12)


def test_dutch_goose_has_the_published_odds_to_every_digit():
    exact = odds(truhla.load("goose", rules="dutch"))
    assert [f"{chance:.8f}" for chance in (*exact.wins, exact.draw)] == [
        "0.39362514",
        "0.37998531",
        "0.22638955",
    ]
    assert f"{exact.length:.5f}" == "29.06506"
    assert sum(exact.squares) == pytest.approx(exact.length)
    assert exact.squares[63] == pytest.approx(1 - exact.draw)
    check_against_simulation(exact, 500)


@pytest.mark.parametrize("players", [3, 4])
def test_simulated_dutch_goose_has_the_published_odds_for_more_players(players, full):
    sampled = simulate(truhla.load("goose", players, "dutch"), 6000 if full else 500, seed=1)
    assert all(map(agrees, sampled.wins, DUTCH_WINS[players]))
    assert sampled.draw.value == 0
    assert players == 4 or agrees(sampled.length, 39.42198)


@pytest.mark.parametrize(
    ("players", "first", "well"),
    [
        pytest.param(*options, marks=() if options in QUICK_OPTIONS else pytest.mark.full)
        for options in product((2, 3, 4), ("throw", "seat"), ("die", "total"))
    ],
)
def test_exact_odds_and_simulation_agree_for_every_option_of_the_leaflet(players, first, well, full):
    check_against_simulation(
        odds(truhla.load("goose", players, first=first, well=well)), 2000 if full else 300
    )


@pytest.mark.full
@pytest.mark.parametrize(("first", "well"), [("throw", "die"), ("throw", "total"), ("seat", "total")])
def test_exact_odds_and_simulation_agree_for_every_dutch_option(first, well):
    check_against_simulation(odds(truhla.load("goose", rules="dutch", first=first, well=well)), 2000)


@pytest.mark.parametrize(
    ("first", "well"), [("seat", "total"), pytest.param("throw", "die", marks=pytest.mark.full)]
)
def test_pieces_solved_apart_give_the_odds_of_the_whole_game(first, well):
    game = truhla.load("goose", first=first, well=well)
    apart, whole = goose.solve_apart(game), goose.solve_whole(game)
    assert apart.wins == pytest.approx(whole.wins, abs=1e-12)
    assert apart.squares == pytest.approx(whole.squares, abs=1e-10)
    assert apart.lengths[:150] == pytest.approx(whole.lengths[:150], abs=1e-13)


def test_the_chain_formula_counts_what_the_referee_does_with_a_smaller_pack(full):
    """The cards outside the smaller pack are dealt to their own places, where play never finds them."""
    game = truhla.load("patience", rules="chain")
    places = [place - 1 for place in (*RESERVES, 1, 11, *([21] if full else []))]
    wins, lengths = 0, Counter()
    deals = list(permutations(places))
    for deal in deals:
        source = dict(zip(places, deal, strict=True))
        cards = tuple(LAYOUT[source.get(at, at)] for at in range(len(LAYOUT)))
        start = game.start().but(stock=(), cards=cards, down=frozenset(range(1, 33)))
        played = play(game, ["random"], str(deal), start)
        wins += len(played.result.winners)
        lengths[len(played.steps)] += Fraction(1, len(deals))
    assert chain_odds(len(places), len(RESERVES)) == (Fraction(wins, len(deals)), lengths)


def test_exact_odds_and_simulation_agree_for_patience(full):
    check_against_simulation(odds(truhla.load("patience", rules="chain")), 5000 if full else 400)
    free = truhla.load("patience")
    assert (odds(free).wins, odds(free).length) == ((simulate(free, 20, workers=1).wins[0].value,), None)


@pytest.mark.parametrize("game", [truhla.load("war"), truhla.load("goose", 3, "dutch")], ids=["war", "goose"])
def test_a_game_too_large_to_solve_points_to_simulation(game):
    with pytest.raises(TooLarge, match="truhla simulate"):
        odds(game)
