"""Players, outcomes, rematches, and seats that change hands."""

import subprocess
import sys

import pytest

import truhla
from tests.support.tables import EPOCH, Rig
from truhla.tables import agenda, moves, seating, snapshots, timers
from truhla.tables.errors import Refusal


def company(rig):
    """Each player, by id, with their name and the evening's wins."""
    seats = rig.look()["seats"]
    return {seat["player"]["id"]: (seat["player"]["bot"], seat["name"], seat["wins"]) for seat in seats}


def test_tables_need_only_the_standard_library():
    program = """
import pkgutil, sys
before = set(sys.modules)
import truhla.tables
for module in pkgutil.iter_modules(truhla.tables.__path__):
    __import__(f"truhla.tables.{module.name}")
print(*{name.partition(".")[0] for name in sys.modules.keys() - before} - sys.stdlib_module_names)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["truhla"]


def test_one_seed_makes_one_log():
    logs = [Rig("goose", seed=seed) for seed in (1, 1, 2)]
    for rig in logs:
        rig.finish()
    assert logs[0].log == logs[1].log != logs[2].log


ENDINGS = {
    "resignation": lambda rig: rig.act(0, "resign"),
    "ended": lambda rig: rig.run(moves.end),
    "forfeit": lambda rig: rig.run(moves.forfeit, 0),
    "time": lambda rig: rig.wait(60),
}


@pytest.mark.parametrize("reason", ENDINGS)
def test_every_ending_has_an_outcome_that_follows_from_the_log(reason):
    rig = Rig("draughts", clock={"minutes": 1})
    ENDINGS[reason](rig)
    outcome = rig.table.outcome
    assert (outcome["reason"], outcome["winners"]) == (reason, [] if reason == "ended" else [1])
    assert (outcome["time"], outcome["helped"]) == (EPOCH + rig.now, [])
    assert [player["name"] for player in outcome["players"]] == ["Player 0", "Player 1"]
    assert truhla.replay(snapshots.table_record(rig.table)).result == rig.table.result
    rig.run(seating.rename, 1, "Somebody else")
    assert rig.restart().outcome == outcome


def test_an_outcome_says_what_helped():
    rig = Rig("draughts", bots=(1,))
    rig.run(moves.take_hint, "0", rig.table.version)
    rig.act(0)
    rig.run(moves.ask_takeback, "0")
    rig.run(seating.set_kind, 0, "bot:easy")
    rig.act(0)
    rig.run(moves.end)
    assert rig.table.outcome["helped"] == ["hint", "stand_in", "takeback"]


def test_foreseeing_an_ending_leaves_the_table_as_it_is():
    rig = Rig("draughts", clock={"minutes": 1})
    before = rig.look("0")
    change = rig.table.decide(lambda table: moves.act("0", "resign", None, "key", table), rig.now + 1, 5)
    assert rig.table.foreseen(change).outcome["winners"] == [1]
    assert (rig.look("0"), rig.table.keys, rig.table.outcome) == (before, {}, None)


def test_bots_keep_their_names_and_wins_through_games_with_fewer_and_more_seats():
    rig = Rig("horses", bots=(1, 2, 3), players=4)
    rig.run(moves.forfeit, 0)
    first = company(rig)
    assert list(first.values()) == [(None, "Player 0", 0), (1, None, 1), (2, None, 1), (3, None, 1)]
    for game, players in (("horses", 4), ("draughts", 2), ("horses", 3), ("horses", 4)):
        rig.again(game=game, players=players)
        rig.restart()
        assert company(rig).items() <= first.items()
        rig.run(moves.end)
    rig.again(game="war", players=8)
    assert first.items() <= company(rig).items()
    assert len({name for name, _, _ in company(rig).values()}) == 8


def test_a_stand_in_does_not_stay_for_the_rematch():
    rig = Rig("draughts")
    rig.run(seating.set_kind, 0, "bot:easy")
    rig.run(moves.end)
    rig.again(ready=False)
    assert [(seat["stand_in"], seat["ready"]) for seat in rig.look()["seats"]] == [(None, False)] * 2


def test_a_claim_keeps_the_player_and_a_newcomer_is_another():
    rig = Rig("draughts")
    first = company(rig)
    rig.run(seating.claim, 0, "claim", "new")
    rig.run(seating.answer_claim, "claim", True, ())
    assert company(rig) == first
    rig.run(seating.remove, 0)
    rig.run(seating.join, 0, "Player 0", "other", "", False)
    assert len(company(rig).keys() & first.keys()) == 1
    assert rig.look("new")["lost"] == [{"seat": 0, "cause": "removed"}]


def test_the_silence_of_a_connected_player_gives_the_seat_away_in_the_end():
    rig = Rig("draughts")
    rig.run(seating.claim, 0, "claim", "new")
    rig.run(seating.answer_claim, "claim", True, {0})
    rig.wait(timers.HANDOVER - 1)
    shot = rig.look("0")
    assert (shot["seat"], shot["handovers"]) == (0, [{"claim": "claim", "seat": 0, "left": 1}])
    rig.wait(1)
    assert (rig.look("0")["lost"], rig.look("new")["seat"]) == ([{"seat": 0, "cause": "claimed"}], 0)


@pytest.mark.parametrize(("shared", "countdown"), [(True, "none"), (False, "normal")])
def test_a_shared_device_has_no_countdown_in_the_next_game(shared, countdown):
    rig = Rig("horses", players=4)
    rig.run(moves.end)
    rig.again(game="cheat", shared=shared)
    assert rig.table.settings["countdown"] == countdown


@pytest.mark.parametrize(("game", "players"), [("war", 8), ("jack", 4)])
def test_once_no_person_is_left_the_rest_can_be_skipped_to_the_same_result(game, players):
    skipped, watched = (Rig(game, bots=range(1, players), players=players, seed=3) for _ in "12")
    with pytest.raises(Refusal, match="skipped"):
        skipped.run(moves.skip)
    while not skipped.look()["skip"]:
        skipped.act(skipped.table.actors[0])
    skipped.run(moves.skip)
    assert agenda.bot_turns(skipped.table) == {}
    skipped.wait(0)
    assert skipped.restart().play.steps == watched.finish().play.steps
    assert skipped.table.outcome == watched.table.outcome


def test_a_game_with_choices_is_never_skipped():
    assert Rig("draughts", bots=(0, 1)).look()["skip"] is None


@pytest.mark.parametrize(
    "wrong",
    [
        {"speed": "quick"},
        {"pace": ["quick"]},
        {"hints": 1},
        {"clock": 5},
        {"clock": {"minutes": True}},
        {"clock": {"increment": 3}},
        {"clock": {"minutes": 5, "increment": -1}},
        {"clock": {"minutes": 5, "delay": 1}},
    ],
)
def test_a_wrong_setting_is_refused_by_its_name(wrong):
    with pytest.raises(Refusal, match=f"'settings.{next(iter(wrong))}'"):
        Rig("draughts", **wrong)
