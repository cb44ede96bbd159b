import json
from itertools import islice

import pytest

import truhla
from tests.support.steps import after
from tests.support.terminal import refused, truhla_command
from truhla import Observation
from truhla.bots import coach
from truhla.bots.playout import play, playout
from truhla.core.cards import PACK_32

HANDS = (
    "TH KH QH JH 9H TC 7C 7D",
    "AH 7H AC KC TD 8D 7S 8S",
    "QC JC AD KD TS AS 9S 9D",
    "9C 8C QD JD KS QS JS 8H",
)


def dealing(*hands):
    steps = [f"* {card}" for each in zip(*map(str.split, hands), strict=True) for card in each]
    assert sorted(steps) == [f"* {card}" for card in PACK_32]
    return steps


def until(game, wanted):
    """The steps of a game between mediums up to the first state for which `wanted` finds something."""
    steps = []
    for state in playout(game, ["medium"] * game.players, 1):
        steps.append(state.last)
        if found := state.actors and wanted(state):
            return steps, state, found
    raise AssertionError("the game has no such moment")


def last_mark(game, steps):
    marks = coach.review(truhla.record(game, steps))["marks"]
    mark = marks[-1]
    assert (mark["step"], f"{mark['seat']} {mark['played']}") == (len(steps) - 1, steps[-1])
    return mark


def test_in_draughts_it_marks_a_move_that_loses_two_men_to_a_shot():
    mark = last_mark(truhla.load("draughts", rules="international"), ["0 32-28", "1 18-23", "0 37-32"])
    assert mark["better"] != "37-32"
    assert mark["cost"] > 0.1


def test_in_backgammon_it_marks_a_three_one_that_does_not_make_the_five_point():
    mark = last_mark(truhla.load("backgammon", rules="standard"), ["* 3-1", "0 6/5 6/3"])
    assert mark["better"] == "8/5 6/5"


def test_in_horses_it_marks_sparing_a_rival_that_is_nearly_home():
    def big_hit(state):
        targets, rivals = state.view(None)["targets"], state.rivals()
        hits = [move for move, target in targets.items() if rivals.get(target, (0, 0))[1] >= 30]
        return len(targets) > 1 and hits and (hits[0], min(set(targets) - set(hits)))

    game = truhla.load("horses", 2, "czech")
    steps, state, (hit, other) = until(game, big_hit)
    assert last_mark(game, [*steps, f"{state.turn} {other}"])["better"] == hit


def test_in_manille_it_marks_throwing_the_ace_of_trumps_under_the_ten():
    assert last_mark(truhla.load("manille"), [*dealing(*HANDS), "0 TH", "1 AH"])["better"] == "7H"


def test_in_coinche_it_marks_naming_a_suit_that_one_does_not_hold():
    steps = [*dealing(*HANDS[1:], HANDS[0]), "3 trump S"]
    assert last_mark(truhla.load("coinche"), steps)["better"] == "trump H"


def test_in_arch_it_marks_tipping_the_board():
    steps = [f"{number % 2} place {pit}" for number, pit in enumerate(["a10", "b10", "c10", "d10"])]
    steps += ["0 roll", "* 1", "0 a10-a11", "1 roll", "* 1", "1 d10-d11"]
    mark = last_mark(truhla.load("arch", tip=14), steps)
    assert truhla.replay(truhla.record(truhla.load("arch", tip=14), steps)).result.reason == "tipped"
    assert int(mark["better"].split("-")[-1][1:]) <= 10


def test_a_verdict_does_not_depend_on_cards_that_the_player_could_not_see():
    swapped = (HANDS[0], HANDS[2], HANDS[1], HANDS[3])
    one, other = (
        coach.review(truhla.record(truhla.load("manille"), [*dealing(*hands), "0 7D"]))
        for hands in (HANDS, swapped)
    )
    assert one["seats"][0]["lost"] > 0
    assert (one["marks"], one["seats"]) == (other["marks"], other["seats"])
    assert one["seats"][0]["luck"] is None


@pytest.fixture(scope="module")
def race():
    game = truhla.load("horses", 2, "czech", pieces=2)
    played = play(game, ["expert", "random"], 2)
    return truhla.record(game, played.steps, names=["Eva", "[b]Jan"]), played.result


def test_luck_and_skill_add_up_to_the_result(race):
    record, result = race
    reports = []
    review = coach.review(record, lambda *report: reports.append(report))
    expert, careless = review["seats"]
    first, last = review["chances"][0], review["chances"][-1]
    assert last == {"step": len(record["steps"]), "chances": list(result.scores)}
    assert expert["lost"] < careless["lost"] / 3
    assert expert["luck"] == pytest.approx(-careless["luck"], abs=1e-3)
    explained = first["chances"][0] + expert["luck"] - expert["lost"] + careless["lost"]
    assert explained == pytest.approx(result.scores[0], abs=0.2)
    assert reports[-1] == (len(record["steps"]),) * 2
    assert json.loads(json.dumps(review)) == review == coach.review(record)


@pytest.mark.parametrize("game_id", ["arch", "draughts"])
def test_offers_and_a_resignation_are_reviewed_too(game_id):
    steps = ["0 offer draw", "1 decline", "1 resign"]
    review = coach.review({"game": game_id, "steps": steps})
    assert review["chances"][-1]["chances"] == [1, 0]
    assert [seat["decisions"] for seat in review["seats"]] == [0, 1]


@pytest.mark.parametrize("game_id", ["manille", "coinche"])
def test_partners_share_their_chances_through_the_deal_the_bidding_and_the_play(game_id):
    game = truhla.load(game_id, target=1000)
    steps = [state.last for state in islice(playout(game, ["medium"] * 4, 1), 40)]
    for point in coach.review(truhla.record(game, steps))["chances"]:
        north, east, south, west = point["chances"]
        assert (north, east, north + east) == (south, west, pytest.approx(1, abs=1e-3))


@pytest.mark.parametrize("game_id", truhla.catalog())
def test_a_hint_is_a_legal_action_in_every_game(game_id):
    game = truhla.load(game_id)
    state = next(s for s in playout(game, ["random"] * game.players, 1) if s.actions(s.actors[0]))
    seat = state.actors[0]
    assert coach.hint(Observation.of(state, seat), 1) in state.actions(seat)


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(truhla.TruhlaError, match="not this seat's turn"):
        coach.hint(Observation.of(after(truhla.load("arch").start(), "0 place a7"), 0))


def test_the_command_draws_the_chances_and_names_the_better_moves(race, tmp_path):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(race[0]))
    ran, review = truhla_command("review", path), json.loads(truhla_command("review", path, "--json").out)
    assert (ran.status, ran.err) == (0, "")
    mark = review["marks"][0]
    assert f"played {mark['played']}, which cost {mark['cost']:.0%}. Better was {mark['better']}." in ran.out
    assert "Winning chances of Eva\n100% |" in ran.out
    assert f"[b]Jan lost {review['seats'][1]['lost']:.0%} in" in ran.out


def test_the_command_names_the_games_that_have_a_review(tmp_path):
    path = tmp_path / "game.json"
    path.write_text('{"game": "war", "steps": []}')
    assert refused("review", path).startswith("game 1: war has no review; these have: horses, draughts")
