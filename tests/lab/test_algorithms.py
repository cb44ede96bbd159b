"""OpenSpiel's own algorithms on our games, and a trained policy as a bot."""

import copy
import pickle
import subprocess
import sys
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import ismcts, mcts, outcome_sampling_mccfr

import truhla
import truhla.lab.openspiel
from truhla.bots import PolicyBot
from truhla.bots.playout import play
from truhla.lab.pettingzoo import env

HIDDEN = {
    "manille": "deals=1",
    "coinche": "deals=1",
    "cheat": "players=3,plays=6",
    "kent": "target=1",
    "jack": "",
    "patience": "",
    "war": "tricks=5",
}


def after(game, choices, seed=1):
    """A state in which somebody is to act, after so many random choices."""
    state, random = game.new_initial_state(), Random(seed)
    while state.is_chance_node() or (choices := choices - 1) >= 0:
        state.apply_action(random.choice(state.legal_actions()))
    return state


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copied_game_keeps_its_options_and_plays(copied):
    game = copied(pyspiel.load_game("truhla_horses_czech(players=3,pieces=2)"))
    assert game.game == truhla.load("horses", 3, "czech", pieces=2)
    assert after(game, 5).legal_actions()


def test_another_process_loads_a_pickled_game():
    program = (
        "import pickle, sys; print(len(pickle.load(sys.stdin.buffer).new_initial_state().legal_actions()))"
    )
    sent = pickle.dumps(pyspiel.load_game("truhla_draughts_czech"))
    assert subprocess.check_output([sys.executable, "-c", program], input=sent).strip() == b"4"


@pytest.mark.parametrize(("game_id", "options"), HIDDEN.items())
def test_a_resampled_state_looks_the_same_to_its_player_and_hides_other_cards(game_id, options):
    state = after(pyspiel.load_game(f"truhla_{game_id}({options})"), 2)
    seat, random = state.current_player(), Random(1)
    samples = [state.resample_from_infostate(seat, random.random) for _ in range(3)]
    for sample in samples:
        assert sample.information_state_string(seat) == state.information_state_string(seat)
        assert sample.observation_tensor(seat) == state.observation_tensor(seat)
        assert sample.legal_actions() == state.legal_actions()
    assert any(sample.moment.state.open_view() != state.moment.state.open_view() for sample in samples)


@pytest.mark.parametrize("game_id", ["manille", "coinche", "cheat"])
def test_information_set_mcts_chooses_legally(game_id):
    game, random = pyspiel.load_game(f"truhla_{game_id}({HIDDEN[game_id]})"), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 1.0, 25, random_state=random)
    for choices in (0, 4, 8):
        state = after(game, choices)
        assert bot.step(state) in state.legal_actions()


def test_outcome_sampling_mccfr_learns_at_the_states_that_it_meets():
    np.random.seed(1)
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(pyspiel.load_game("truhla_draughts_czech"))
    cards = outcome_sampling_mccfr.OutcomeSamplingSolver(pyspiel.load_game("truhla_manille(deals=1)"))
    for _ in range(3):
        solver.iteration()
        cards.iteration()
    start = pyspiel.load_game("truhla_draughts_czech").new_initial_state()
    policy = solver.average_policy().action_probabilities(start)
    assert (sorted(policy), sum(policy.values())) == (start.legal_actions(), pytest.approx(1))


@pytest.mark.parametrize("name", ["truhla_manille(deals=1)", "truhla_horses(players=2,pieces=1)"])
def test_the_rl_environment_plays_an_episode(name):
    environment, random = rl_environment.Environment(pyspiel.load_game(name)), Random(1)
    environment.seed(1)
    step, (size,) = environment.reset(), environment.observation_spec()["info_state"]
    while not step.last():
        seat = step.observations["current_player"]
        assert len(step.observations["info_state"][seat]) == size
        step = environment.step([random.choice(step.observations["legal_actions"][seat])])
    assert sum(step.rewards) == 0


def test_a_deal_of_manille_has_a_tensor_that_recalls_the_order_of_play():
    game = pyspiel.load_game("truhla_manille(deals=1)")
    assert game.get_type().provides_information_state_tensor
    assert not pyspiel.load_game("truhla_manille").get_type().provides_information_state_tensor
    state = after(game, 9)
    order = np.array(state.information_state_tensor(0)[-32 * 32 :]).reshape(32, 32)
    assert order[:9].argmax(axis=1).tolist() == state.history()[32:]
    assert order.sum() == 9


def test_pettingzoo_begins_from_a_position():
    environment = env("draughts")
    environment.reset(options={"position": "B:W32:B1"})
    assert (environment.agent_selection, environment.referee.fen) == ("player_1", "B:W32:B1")


@pytest.mark.parametrize("game_id", truhla.catalog())
def test_a_policy_sees_in_a_game_what_it_saw_in_the_environment(game_id):
    environment, asked = env(game_id), []
    environment.reset(seed=1)
    events, random = [[] for _ in environment.agents], Random(1)

    def policy(observation, mask):
        seen = environment.last()[0]
        assert (observation == seen["observation"]).all() and (mask == seen["action_mask"]).all()
        asked.append(random.choice(np.flatnonzero(mask)))
        environment.step(asked[-1])
        return asked[-1]

    while len(asked) < 40 and (state := environment.referee).actors:
        seat = environment.agents.index(environment.agent_selection)
        action = PolicyBot.of(policy)(state.game, seat).act(truhla.Observation.of(state, seat, events[seat]))
        for each, own in enumerate(events) if action else ():
            own += state.apply(seat, action).events(each)
    assert asked


def test_a_policy_that_picks_a_masked_word_is_told_so():
    with pytest.raises(truhla.TruhlaError, match="is masked"):
        play(truhla.load("draughts"), [PolicyBot.of(lambda seen, mask: mask.argmin()), "random"], seed=1)
