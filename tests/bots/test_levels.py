"""What holds for every level in every game."""

import pickle
import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

import truhla
from truhla import Observation, bots
from truhla.bots import coach
from truhla.bots.playout import playout
from truhla.core.cards import PACK_52
from truhla.lab.arena import arena
from truhla.records import split_step

GAMES = [game for game in map(truhla.load, truhla.catalog()) if game.has_choices]


def observed(game, steps, seat):
    """The state after the steps, the seat's observation, and the cards that it has never seen."""
    state, events, unseen = game.start(), [], set(PACK_52)
    for step in steps:
        state = state.apply(*split_step(step))
        events += state.events(seat)
        unseen &= set(state.hidden_from(seat))
    return state, Observation.of(state, seat, events), sorted(unseen)


def choices(game):
    """Three moments at which a seat has a choice: the steps so far, and the seat."""
    steps, found = [], []
    for state in playout(game, ["medium"] * game.players, 3):
        steps.append(state.last)
        found += [(steps[:], seat) for seat in state.actors[-1:] if len(state.actions(seat)) > 1]
        if len(found) == 12:
            return found[3::4]
    raise AssertionError("the game had too few choices")


def twin(game, steps, seat):
    """The steps of a game in which two cards that the seat has not seen have changed places."""
    state, _, unseen = observed(game, steps, seat)
    for one, other in combinations(unseen, 2):
        swapped = [step.replace(one, "?").replace(other, one).replace("?", other) for step in steps]
        try:
            if observed(game, swapped, seat)[0] != state:
                return swapped
        except truhla.IllegalAction:
            continue
    raise AssertionError("no two hidden cards could change places")


def action_of(level, observation):
    return bots.create(observation.game, level, observation.seat, seed=7).act(observation)


@pytest.mark.parametrize("game", [game for game in GAMES if game.hidden], ids=lambda game: game.id)
def test_no_bot_peeks_at_hidden_cards(game):
    for steps, seat in choices(game):
        one, other = (observed(game, each, seat)[1] for each in (steps, twin(game, steps, seat)))
        for level in ("random", *bots.LEVELS):
            action = action_of(level, one)
            assert action in one.actions or (action is None and game.raced)
            assert action_of(level, pickle.loads(pickle.dumps(other))) == action, level


@pytest.mark.parametrize("game", [game for game in GAMES if not game.hidden], ids=lambda game: game.id)
def test_no_bot_knows_or_disturbs_the_dice_to_come(game):
    """Two games agree up to a choice, but every generator that could throw their next dice differs."""
    steps, seat = choices(game)[0]
    start = observed(game, steps, seat)[0]
    for level in ("random", *bots.LEVELS):
        players = [lambda game, seat, _, level=level: bots.create(game, level, seat, 7)] * game.players
        chosen = set()
        for seed in (1, 2):
            random.seed(seed)
            before = random.getstate()
            chosen.add(next(playout(game, players, seed, start)).last)
            assert random.getstate() == before, level
        assert len(chosen) == 1, level


@pytest.mark.parametrize(
    "game",
    [
        truhla.load("horses", 3, "czech", pieces=2, stable=6),
        truhla.load("manille", deals=1),
        truhla.load("coinche", rules="traditional", deals=2),
        truhla.load("arch", middle=2, crowd=1, tip=1),
        truhla.load("arch", captures=False, turns=30),
        truhla.load("cheat", 2, plays=60),
        truhla.load("cheat", 6, slip=0, plays=60),
        truhla.load("kent", deck=54, target=2),
        truhla.load("patience", rules="chain"),
    ],
    ids=repr,
)
def test_every_level_plays_unusual_options_to_the_end(game):
    for first in range(0, 4, game.players):
        *_, end = playout(game, (bots.LEVELS * 3)[first : first + game.players], first)
        assert end.result.reason != "too_long"


@pytest.mark.parametrize(
    ("game", "games"),
    [
        (truhla.load("horses", 2), 40),
        (truhla.load("arch"), 10),
        (truhla.load("cheat"), 40),
        (truhla.load("kent"), 10),
        (truhla.load("patience"), 30),
    ],
    ids=lambda each: getattr(each, "id", ""),
)
def test_the_expert_beats_the_beginner(game, games):
    summary = arena(game, "expert", "easy", games, seed=1, workers=1).summary()
    assert summary["score"] > summary["even"] + 0.2


@pytest.mark.parametrize("game_id", ["manille", "coinche"])
def test_the_expert_scores_more_than_the_beginner_from_the_same_cards(game_id):
    assert arena(truhla.load(game_id, deals=4), "expert", "easy", 4, seed=1, workers=1).points.value > 8


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(truhla.OptionError, match="random, easy, medium, hard, expert"):
        bots.create(truhla.load("horses"), "genius", 0)


def test_a_game_without_choices_offers_no_levels():
    assert bots.levels(truhla.load("war")) == ()
    assert bots.levels(truhla.load("kent")) == ("easy", "medium", "hard", "expert")


PLAIN = """
import sys, truhla
from itertools import islice
from truhla import Observation, bots
from truhla.bots import coach, playout

for game in map(truhla.load, truhla.catalog()):
    for level in ("easy", "medium", "hard"):
        events, hints = [], 0
        for state in islice(playout.playout(game, [level] * game.players, 1), 500):
            events += state.events(0)
            if len(state.actions(0)) > 1:
                assert coach.hint(Observation.of(state, 0, events), 1, HINTER) in state.actions(0)
                if (hints := hints + 1) == 2:
                    break
        assert hints == 2 or not game.has_choices, game
    if "expert" in bots.levels(game):
        print(game.id)
print("reviews:", *filter(coach.can_review, truhla.catalog()))
print("loaded:", *{"numpy", "numba"} & sys.modules.keys())
"""


def printed(script, *flags):
    source = {"PYTHONPATH": str(Path(truhla.__file__).parents[1])}
    ran = subprocess.run([sys.executable, *flags, "-c", script], env=source, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return " ".join(ran.stdout.split())


def test_the_levels_below_expert_and_their_hints_load_neither_numpy_nor_numba():
    ending = "reviews: horses draughts backgammon manille coinche arch loaded:"
    assert printed("HINTER = 'hard'" + PLAIN).endswith(ending)


def test_on_the_standard_library_alone_only_what_can_run_is_offered():
    refusals = """
record = {"game": "arch", "steps": []}
for ask in (lambda: bots.create(truhla.load("arch"), "expert", 0), lambda: coach.review(record)):
    try:
        ask()
    except truhla.OptionError as error:
        print("Numba" in str(error))
"""
    *experts, ending = printed("HINTER = None" + PLAIN + refusals, "-S").split(maxsplit=3)
    assert (sorted(experts), ending) == (["cheat", "kent", "patience"], "reviews: loaded: True True")


def test_a_hint_leaves_out_the_mistakes_that_a_level_makes_on_purpose():
    for game in map(truhla.load, ("horses", "arch", "backgammon")):
        for steps, seat in choices(game):
            seen = observed(game, steps, seat)[1]
            assert len({coach.hint(seen, seed, "hard") for seed in range(8)}) == 1
