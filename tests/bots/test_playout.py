from collections import Counter
from random import Random

import pytest

import truhla
from truhla.bots import Bot, playout
from truhla.bots.playout import draw, play
from truhla.core.dice import TWO_DICE


class First(Bot):
    def act(self, observation):
        return observation.actions[0]


class Idle(Bot):
    def act(self, observation):
        return None if "signal nod" not in observation.actions else "signal nod"


def caller(seconds):
    class Caller(First):
        def act(self, observation):
            return "cheat" if "cheat" in observation.actions else super().act(observation)

        def reaction(self):
            return seconds

    return Caller


def throws_of(seat, steps):
    return [steps[at + 1] for at, step in enumerate(steps) if step == f"{seat} roll"]


def callers(players):
    steps = play(truhla.load("cheat", players=3, slip=0, plays=200), players, seed=1).steps
    return Counter(int(step[0]) for step in steps if step.endswith(" cheat"))


@pytest.mark.parametrize("game_id", truhla.catalog())
def test_a_seed_gives_one_game_whose_steps_replay(game_id):
    game = truhla.load(game_id)
    played = play(game, ["random"] * game.players, seed=3)
    assert played == play(game, ["random"] * game.players, seed=3)
    assert played.steps != play(game, ["random"] * game.players, seed=4).steps
    assert truhla.replay(truhla.record(game, played.steps)).result == played.result


def test_each_seat_gets_the_same_dice_whoever_plays():
    game = truhla.load("horses", players=2)
    one, other = play(game, [First, "random"], 5).steps, play(game, ["random", First], 5).steps
    assert one != other
    for seat in (0, 1):
        assert throws_of(seat, one)[:80] == throws_of(seat, other)[:80]
    assert throws_of(0, one)[:80] != throws_of(1, one)[:80]


def test_the_deals_are_the_same_whoever_plays():
    game = truhla.load("coinche", deals=3)
    one, other = (play(game, [bot] * 4, 5).steps for bot in (First, "random"))
    assert one != other
    assert [step for step in one if step[0] == "*"] == [step for step in other if step[0] == "*"]


def test_a_bot_gets_its_own_events_and_is_not_asked_about_a_sole_action():
    seen = []

    class Watcher(First):
        def act(self, observation):
            seen.append((observation.actions, list(observation.events)))
            return super().act(observation)

    game = truhla.load("manille", deals=1)
    steps = play(game, ["random", Watcher, "random", "random"], 1).steps
    events = [
        event for state in truhla.records.states(truhla.record(game, steps)) for event in state.events(1)
    ]
    assert 0 < len(seen) < 8
    assert all(len(actions) > 1 and so_far == events[: len(so_far)] for actions, so_far in seen)
    assert {event["seat"] for event in seen[0][1] if event["type"] == "deal" and "card" in event} == {1}


def test_the_quickest_seat_wins_a_race():
    counts = callers([caller(3), caller(2), caller(1)])
    assert counts[0] == 0
    assert counts[2] > 0


def test_a_tie_in_a_race_favours_no_seat():
    game = truhla.load("cheat", players=3, slip=0, plays=1)
    firsts = Counter(play(game, [caller(1)] * 3, seed).steps[-1] for seed in range(100))
    assert 35 < firsts["1 cheat"] == 100 - firsts["2 cheat"] < 65


def test_a_quick_seat_that_never_rests_neither_shuts_others_out_nor_stalls_the_game():
    class Fidget(First):
        def reaction(self):
            return 0.1

    class Patient(Idle):
        def act(self, observation):
            return "stop" if observation.view["sweeps"] else super().act(observation) or "gesture nod"

    steps = play(truhla.load("kent", target=1), [Fidget, Patient, Patient, Patient], 1).steps
    assert steps.index("3 gesture nod") < 80
    assert steps[-1].endswith("stop")
    assert sum(step.endswith(" done") for step in steps) == 4


def test_when_everybody_waits_the_race_times_out():
    class Silent(First):
        def act(self, observation):
            return None if "pass" in observation.actions else super().act(observation)

    steps = play(truhla.load("cheat", plays=2), [Silent] * 4, 1).steps
    assert sum(step.endswith(" pass") for step in steps) == 6


def test_a_game_that_would_never_end_is_ended_by_its_standings(monkeypatch):
    monkeypatch.setattr(playout, "MOST_STEPS", 1000)
    played = play(truhla.load("kent"), [Idle] * 4, 1)
    assert (len(played.steps), played.result) == (1000, ((), (0, 0, 0, 0), "too_long"))


@pytest.mark.parametrize(
    ("act", "message"),
    [
        (lambda self, observation: None, "Faulty in seat 0 chose nothing"),
        (lambda self, observation: "1-2", "Faulty in seat 0 chose '1-2': "),
        (lambda self, observation: 1 // 0, r"failed with ZeroDivisionError: .*\(test_playout.py, line \d+\)"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(act, message):
    with pytest.raises(truhla.TruhlaError, match=message):
        play(truhla.load("draughts"), [type("Faulty", (Bot,), {"act": act}), "random"], 1)


def test_every_seat_needs_a_bot():
    with pytest.raises(truhla.OptionError, match="needs 2 bots, not 1"):
        play(truhla.load("goose"), ["random"], 1)


def test_chance_follows_its_weights():
    random = Random(1)
    counts = Counter(draw(TWO_DICE, random) for _ in range(18_000))
    assert all(abs(counts[outcome] / (500 * weight) - 1) < 0.15 for outcome, weight in TWO_DICE)
