import pickle
from itertools import islice
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, seed_test

import truhla
import truhla.lab.openspiel
from truhla.bots.playout import draw
from truhla.lab.moments import Moment
from truhla.lab.pettingzoo import env
from truhla.registry import game_class

# PettingZoo's test warns of any observation with a mask in it, except in its own games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")

PRESETS = [(game_id, rules) for game_id in truhla.catalog() for rules in game_class(game_id).presets]
#: Options that keep a quick run short.
SHORT = {
    "horses": {"pieces": 1},
    "war": {"tricks": 20},
    "manille": {"deals": 2},
    "coinche": {"deals": 2},
    "cheat": {"plays": 15},
    "kent": {"target": 2},
}
UNUSUAL = [
    truhla.load("horses", 3, track=40, pieces=2),
    truhla.load("goose", 4),
    truhla.load("draughts", kings="short"),
    truhla.load("backgammon", rules="standard", match=3),
    truhla.load("war", 8, pickup="ordered", tricks=9),
    truhla.load("jack", 8),
    truhla.load("cheat", 2, slip=0, plays=30),
    truhla.load("cheat", 6, plays=30),
    truhla.load("kent", deck=54),
    truhla.load("arch", middle=6, tip=300, turns=60),
]


def moments(game, seed):
    random, moment = Random(seed), Moment(game.start())
    while moment.state.actors:
        if moment.seat == truhla.CHANCE:
            moment = moment.after_chance(draw(moment.state.chances(), random))
        else:
            yield moment
            moment = moment.after_choice(random.choice(moment.choices()))


def picked(environment, *words):
    for word in words:
        environment.step(environment.words.index(word))
    return environment.agent_selection


def offered(environment):
    return {environment.words[at] for at in np.flatnonzero(environment.last()[0]["action_mask"])}


def part(environment, agent, name):
    names = list(environment.layout)
    start = sum(environment.layout[each] for each in names[: names.index(name)])
    return environment.observe(agent)["observation"][start : start + environment.layout[name]]


@pytest.mark.parametrize(("game_id", "rules"), PRESETS)
def test_every_game_passes_the_tests_of_pettingzoo(game_id, rules, full):
    game = truhla.load(game_id, rules=rules, **({} if full else SHORT.get(game_id, {})))
    api_test(env(game), num_cycles=1000 if full else 60)
    seed_test(lambda: env(game), num_cycles=200 if full else 20)


@pytest.mark.parametrize(("game_id", "rules"), PRESETS)
def test_every_game_passes_the_random_simulation_of_openspiel(game_id, rules, full):
    name = f"truhla_{game_id}" + ("" if rules == truhla.load(game_id).rules else f"_{rules}")
    game = pyspiel.load_game(name, {} if full else SHORT.get(game_id, {}))
    assert game.game.rules == rules
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize(
    "game", [*(truhla.load(name, rules=rules) for name, rules in PRESETS), *UNUSUAL], ids=repr
)
def test_each_legal_action_has_its_own_words_and_features_keep_their_shape(game):
    start = Moment(game.start())
    book, shape = start.book, {name: len(numbers) for name, numbers in start.features(0).items()}
    for moment in islice(moments(game, seed=1), 0, 400, 5):
        actions = moment.state.actions(moment.seat)
        spelled = {book.encoding.words(action) for action in actions}
        assert len(spelled) == len(actions)
        assert not spelled & {words[:length] for words in spelled for length in range(len(words))}
        assert {word for words in spelled for word in words} <= set(book.words)
        features = moment.features(moment.seat)
        assert {name: len(numbers) for name, numbers in features.items()} == shape
        assert all(0 <= number <= 1 for numbers in features.values() for number in numbers)


@pytest.mark.parametrize("game_id", ["manille", "coinche", "cheat", "kent", "jack", "patience"])
def test_an_observation_does_not_change_with_the_cards_that_the_seat_cannot_see(game_id):
    state = next(moments(truhla.load(game_id), seed=2)).state
    if game_id == "kent":
        state = next(moment.state for moment in moments(state.game, seed=2) if moment.state.table)
    if game_id == "patience":
        other = state.but(cards=state.cards[::-1])
    else:
        own, left, right, *rest = state.hands
        other = state.but(hands=(own, (*right[:1], *left[1:]), (*left[:1], *right[1:]), *rest))
        assert Moment(state).features(1) != Moment(other).features(1)
    assert other != state
    assert Moment(state).features(0) == Moment(other).features(0)
    assert Moment(state).text(0) == Moment(other).text(0)


def test_a_play_in_cheat_is_three_words_that_nobody_else_sees_and_is_answered_clockwise():
    environment = env("cheat")
    environment.reset(seed=1)
    top, slipped = environment.referee.hands[0][:2]
    before = environment.observe("player_1")["observation"]
    assert picked(environment, top, slipped) == "player_0"
    assert offered(environment) == set("CDHS")
    assert (environment.observe("player_1")["observation"] == before).all()
    assert not environment.observe("player_1")["action_mask"].any()
    order = [picked(environment, word) for word in ("S", "pass", "pass", "pass")]
    assert order == ["player_1", "player_2", "player_3", "player_1"]
    assert picked(environment, environment.referee.hands[1][0], "alone") == "player_2"


def test_kent_goes_round_the_table_and_a_seat_that_is_done_may_wait():
    environment = env("kent")
    environment.reset(seed=1)
    assert picked(environment, "signal nod", "signal wink") == "player_2"
    assert "wait" not in offered(environment)
    assert picked(environment, "done", "done", "gesture nod", "done") == "player_2"
    assert part(environment, "player_2", "gestures").reshape(4, 8)[2].argmax() == 1
    assert part(environment, "player_2", "sign").argmax() == 1
    assert picked(environment, "wait", "wait", "done") == "player_1"
    assert environment.referee.sweeps == 1


def test_a_backgammon_play_shows_its_steps_so_far():
    environment = env("backgammon")
    environment.reset(seed=1)
    agent, step = environment.agent_selection, max(offered(environment))
    before = part(environment, agent, "own")
    assert picked(environment, step) == agent
    assert (part(environment, agent, "own") != before).any()
    assert f"begun: {step}" in environment.render()


@pytest.mark.parametrize(
    ("game", "result", "rewards"),
    [
        (truhla.load("horses"), ((1,), (0, 1, 0, 0)), [-1 / 3, 1, -1 / 3, -1 / 3]),
        (truhla.load("jack"), ((0, 2), (1, 0, 1)), [0.5, -1, 0.5]),
        (truhla.load("kent"), ((0, 2), (5, 1, 5, 1)), [1, -1, 1, -1]),
        (truhla.load("arch"), ((), (0, 0)), [0, 0]),
        (truhla.load("backgammon", rules="standard"), ((1,), (0, 4)), [-4, 4]),
        (truhla.load("backgammon", match=5), ((1,), (2, 5)), [-1, 1]),
        (truhla.load("patience"), ((0,), (32,)), [0.5]),
        (truhla.load("patience", rules="chain"), ((0,), (1,)), [1]),
        (truhla.load("patience", rules="chain"), ((), (0,)), [0]),
    ],
)
def test_rewards(game, result, rewards):
    assert Moment(game.start().but(result=truhla.Result(*result, ""))).rewards() == rewards


@pytest.mark.parametrize("action", [5, -1, 10**6, None, "roll", 0.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    environment = env("horses")
    environment.reset(seed=1)
    with pytest.raises(truhla.IllegalAction):
        environment.step(action)
    assert environment.referee == truhla.load("horses").start()


def test_a_long_game_is_truncated():
    environment = env("war", max_steps=2)
    environment.reset(seed=1)
    picked(environment, "flip", "flip")
    assert environment.last()[1:4] == (0, False, True)


def test_a_board_is_rendered_as_text(capsys):
    env("draughts", rules="czech", render_mode="human").reset()
    assert capsys.readouterr().out.splitlines()[2:6] == [
        "  b   b   b   b",
        ".   .   .   .",
        "  .   .   .   .",
        "w   w   w   w",
    ]


def test_an_information_state_recalls_ones_own_cards_and_not_the_others():
    def dealt(*cards):
        state = pyspiel.load_game("truhla_manille").new_initial_state()
        for card in cards:
            state.apply_action(state.string_to_action(card))
        return [state.information_state_string(seat) for seat in range(3)]

    one, other = dealt("7C", "8C", "9C"), dealt("7C", "9C", "8C")
    assert one[0] == other[0]
    assert one[1] != other[1]


def test_chance_nodes_have_the_referees_weights_and_parameters_are_the_options():
    game = pyspiel.load_game("truhla_goose_dutch(players=3,first=throw)")
    assert game.game == truhla.load("goose", 3, "dutch", first="throw")
    state = pickle.loads(pickle.dumps(game.new_initial_state().child(0)))
    chances = {state.action_to_string(outcome): chance for outcome, chance in state.chance_outcomes()}
    assert (len(chances), chances["6-6"], chances["6-5"]) == (21, 1 / 36, 2 / 36)


class Advance(mcts.RandomRolloutEvaluator):
    """How far seat 0's five leading marbles have come. A random game of ARCH has a thousand steps."""

    def evaluate(self, state):
        rows = sorted(min(pit // 4, 14) for pit in state.moment.state.marbles[0])
        return np.array([1, -1]) * sum(rows[-5:]) / 100


def searched(game, simulations, evaluator):
    random = np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 0.01, simulations, evaluator(1, random), random_state=random)
    state = game.new_initial_state()
    while not state.is_terminal():
        searching = state.current_player() == 0
        state.apply_action(bot.step(state) if searching else random.choice(state.legal_actions()))
    return state


def test_the_mcts_of_openspiel_beats_random_in_a_whole_game_of_arch():
    assert searched(pyspiel.load_game("truhla_arch"), 30, Advance).returns() == [1, -1]


def test_the_mcts_of_openspiel_can_roll_games_out():
    state = searched(pyspiel.load_game("truhla_arch(turns=8)"), 5, mcts.RandomRolloutEvaluator)
    assert state.moment.state.result.reason == "turns"
