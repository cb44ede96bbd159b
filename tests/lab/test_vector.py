from random import Random

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import truhla
from truhla.bots import Bot
from truhla.games.manille.rules import Manille
from truhla.lab import pettingzoo
from truhla.lab.vector import env
from truhla.registry import game_class

COMPILED = ("horses", "draughts", "backgammon", "manille", "arch")
PRESETS = [truhla.load(name, rules=rules) for name in truhla.catalog() for rules in game_class(name).presets]
UNUSUAL = [
    truhla.load("horses", 2, pieces=1),
    truhla.load("horses", 3, track=40, pieces=2, jumping=True),
    truhla.load("draughts", kings="short"),
    truhla.load("draughts", rules="czech", priority="most", backward=True),
    truhla.load("backgammon", rules="standard", match=5),
    truhla.load("backgammon", rules="standard", cube=False),
    truhla.load("backgammon", match=3, gammons=True),
    truhla.load("manille", deals=2),
    truhla.load("arch", middle=6, tip=300, turns=60),
    truhla.load("arch", middle=2, tip=300, crowd=2, captures=False, turns=3000),
]


def same(one, other):
    return all(np.array_equal(one[name], other[name]) for name in ("observation", "action_mask"))


def row_of(seen, row):
    return {name: array[row] for name, array in seen.items()}


def follow_the_adapter(game, seed, steps, **settings):
    """Plays the same words in both, comparing everything, and returns how many games ended."""
    tables, ended = env(game, count=2, opponent=None, **settings), 0
    singles = [pettingzoo.env(game, **settings) for _ in range(2)]
    seen, info = tables.reset(seed=seed)
    for row, single in enumerate(singles):
        single.reset(seed=seed + row)
    for _ in range(steps):
        for row, single in enumerate(singles):
            assert single.agent_selection == f"player_{info['seat'][row]}"
            assert same(row_of(seen, row), single.last()[0]), single.render()
        words = tables.random_words()
        seen, rewards, terminated, truncated, info = tables.step(words)
        for row, single in enumerate(singles):
            agent = single.agent_selection
            single.step(words[row])
            assert (terminated[row], truncated[row]) == (
                single.terminations[agent],
                single.truncations[agent],
            )
            assert rewards[row] == np.float32(single.rewards[agent])
            assert info["rewards"][row].tolist() == np.float32([*single.rewards.values()]).tolist()
            if terminated[row] or truncated[row]:
                assert np.array_equal(
                    info["final_obs"][row]["observation"], single.observe(agent)["observation"]
                )
                single.reset()
                ended += 1
    return ended


@pytest.mark.parametrize("game", [*PRESETS, *UNUSUAL], ids=repr)
def test_a_table_is_the_adapters_game_word_for_word(game, full):
    assert env(game, count=1).compiled == (game.id in COMPILED)
    if game.id in COMPILED:
        ended = follow_the_adapter(game, seed=7, steps=6000 if full else 500)
        assert ended or not full
    else:
        follow_the_adapter(game, seed=7, steps=60)


@pytest.mark.parametrize("game_id", [*COMPILED, "cheat"])
def test_a_long_game_is_truncated(game_id):
    assert follow_the_adapter(truhla.load(game_id), seed=1, steps=30, max_steps=9) >= 6


def trace(tables, steps=150):
    told = [tables.reset(seed=3)[0]["observation"].tolist()]
    for _ in range(steps):
        seen, rewards, terminated, _, info = tables.step(tables.random_words())
        told.append([each.tobytes() for each in (*seen.values(), rewards, terminated, info["seat"])])
    tables.close()
    return told


def first_word(observations, masks):
    return masks.argmax(axis=1)


@pytest.mark.parametrize("opponent", ["random", first_word])
@pytest.mark.parametrize("game_id", COMPILED)
def test_neither_the_path_nor_the_threads_change_a_game(game_id, opponent):
    expected = trace(env(game_id, 3, opponent, compiled=False, max_steps=80), steps=60)
    assert trace(env(game_id, 3, opponent, max_steps=80), steps=60) == expected
    assert trace(env(game_id, 3, opponent, max_steps=80, threads=2, copy=False), steps=60) == expected


def test_the_agent_takes_each_side_in_turn_and_is_paid_for_it():
    tables = env("manille", count=2, deals=1)
    _, info = tables.reset(seed=1)
    for game in range(4):
        for card in range(16):
            assert (info["seat"] % 2).tolist() == [game % 2, 1 - game % 2]
            _, rewards, terminated, _, info = tables.step(tables.random_words())
            assert terminated.tolist() == [card == 15] * 2
        assert rewards.tolist() == [info["rewards"][0, game % 2], info["rewards"][1, 1 - game % 2]]
        assert info["rewards"].sum() == 0


def test_a_game_that_ends_before_the_agents_first_choice_is_dealt_again():
    tables = env("arch", count=4, turns=1)
    _, info = tables.reset(seed=1)
    assert info["seat"].tolist() == [0] * 4
    assert tables.step(tables.random_words())[2].all()


@pytest.mark.parametrize(
    ("game", "settings"),
    [("draughts", {"rules": "czech"}), ("kent", {"target": 1}), ("cheat", {"plays": 12})],
)
def test_a_level_beats_random_words(game, settings):
    tables, earned = env(game, count=4, opponent="medium", **settings), []
    tables.reset(seed=1)
    while len(earned) < 12:
        _, rewards, terminated, _, _ = tables.step(tables.random_words())
        earned += rewards[terminated].tolist()
    assert np.mean(earned) < 0


def test_a_bot_is_shown_every_event_of_its_seat():
    class Counting(Bot):
        def act(self, observation):
            played = [event["card"] for event in observation.events if event["type"] == "play"]
            dealt = [
                event["card"] for event in observation.events if event["type"] == "deal" and "card" in event
            ]
            assert sorted(set(dealt) - set(played)) == observation.view["hand"]
            return Random(len(played)).choice(observation.actions).lower()

    assert len(trace(env("manille", 2, Counting, deals=1), steps=40)) == 41


def test_a_subclass_with_rules_of_its_own_is_played_by_its_referee():
    class Other(Manille):
        id = "other"

    assert not env(Other(), count=1).compiled


@pytest.mark.parametrize("words", [[0, 5], [0, -1], [0, 10**6], [0], [0.0, 0.0], None, ["roll", "roll"]])
def test_an_illegal_word_is_refused_and_changes_no_table(words):
    tables, untouched = env("horses", 2, None), env("horses", 2, None)
    tables.reset(seed=1), untouched.reset(seed=1)
    with pytest.raises(truhla.IllegalAction):
        tables.step(words)
    assert same(tables.step([0, 0])[0], untouched.step([0, 0])[0])


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"count": 0}, "count must be"),
        ({"threads": 1.5}, "threads must be"),
        ({"opponent": "best"}, "no bot"),
        ({"opponent": 3}, "an opponent is"),
        ({"colour": "red"}, "no option"),
    ],
)
def test_a_bad_setting_is_named(settings, cause):
    with pytest.raises(truhla.OptionError, match=cause):
        env("horses", **settings)


def test_it_is_a_vector_environment_that_gymnasiums_wrappers_take():
    tables = env("manille", count=3, deals=1)
    assert isinstance(tables, VectorEnv)
    assert tables.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP
    with pytest.raises(ResetNeeded):
        tables.step([0, 0, 0])
    recorded = RecordEpisodeStatistics(tables)
    assert recorded.reset(seed=1)[0] in tables.observation_space
    for _ in range(16):
        seen, rewards, _, _, info = recorded.step(tables.random_words())
    assert seen in tables.observation_space
    assert info["episode"]["l"].tolist() == [16] * 3
    assert info["episode"]["r"].tolist() == rewards.tolist()


def test_without_copies_the_arrays_are_made_once_and_cannot_be_spoilt():
    tables = env("horses", count=2, copy=False)
    first = tables.reset(seed=1)[0]["action_mask"]
    assert np.shares_memory(first, tables.step(tables.random_words())[0]["action_mask"])
    with pytest.raises(ValueError, match="read-only"):
        first[0, 0] = 1
