from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.support.clubs import Club

NAMES = ["Eva", "Jan", "Ota", "Lída", "Kuba", "Anna", "Vašek", "Žofie"]


@pytest.fixture
def club(server):
    return Club(server, *NAMES)


def points(club, path):
    return {row["name"]: row["points"] for row in club.ok("GET", path)["standings"]}


def play_round(club, path):
    """Whoever comes first in NAMES wins."""
    paired = club.ok("POST", f"{path}/rounds")
    for pairing in paired["pairings"]:
        names = club.named(pairing["members"])
        club.seated(pairing["table"], names).act(max(names, key=NAMES.index), "resign")
    return paired


def test_a_round_robin_of_five_lets_all_meet_once_and_a_bye_is_no_game(club):
    path = club.tournament(system="round_robin", names=NAMES[:5])
    rounds = [play_round(club, path) for _ in range(5)]
    met = sorted(tuple(sorted(club.named(each["members"]))) for one in rounds for each in one["pairings"])
    assert met == sorted(combinations(sorted(NAMES[:5]), 2))
    shown = club.ok("GET", path)
    assert [(row["name"], row["points"], row["tiebreak"]) for row in shown["standings"][:2]] == [
        ("Eva", 4, 6),
        ("Jan", 3, 3),
    ]
    assert (shown["status"], club.sums()["Eva"]) == ("over", (4, 0, 0))
    assert club.refusal("POST", f"{path}/rounds") == (409, "tournament_over")


def test_hints_and_take_backs_are_off_and_only_the_organiser_arranges(club):
    path = club.tournament(names=NAMES[:2])
    assert club.refusal("POST", f"{path}/rounds", who="Eva") == (403, "not_organiser")
    [pairing] = club.ok("POST", f"{path}/rounds")["pairings"]
    table = club.seated(pairing["table"], club.named(pairing["members"]))
    assert table.refusal("POST", "/hint", who=0) == (403, "no_hints")
    table.act(0, "32-28")
    assert table.refusal("POST", "/takeback", who=0) == (403, "no_takebacks")
    assert table.refusal("PUT", "/seats/0", {"kind": "bot:expert"}, 0) == (403, "not_organiser")


def test_two_taps_on_next_round_make_one_round(club):
    path = club.tournament()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: club.ok("POST", f"{path}/rounds", {"round": 1}), range(4)))
    assert answers == answers[:1] * 4
    assert len(club.ok("GET")["tables"]) == 4
    assert club.refusal("POST", f"{path}/rounds") == (409, "round_unfinished")


def test_the_bell_ends_games_as_they_stand_and_forfeits_those_who_never_came(club):
    path = club.tournament(names=NAMES[:6])
    begun, half, _ = club.ok("POST", f"{path}/rounds")["pairings"]
    table = club.seated(begun["table"], club.named(begun["members"]))
    for seat, action in enumerate(["32-28", "19-23", "28x19"]):
        table.act(seat % 2, action)
    club.seated(half["table"], club.named(half["members"]), sit=False).ok("POST", "/ready", who=1)
    club.ok("POST", f"{path}/rounds/1/bell")
    shown = club.ok("GET", path)["rounds"][0]["pairings"]
    assert [(each["points"], each["forfeit"]) for each in shown] == [
        ([1, 0], False),
        ([0, 1], True),
        ([0, 0], True),
    ]
    assert sum(map(sum, club.sums().values())) == 2


def test_an_award_ends_the_table_and_a_correction_changes_the_one_result(club):
    path = club.tournament(names=NAMES[:2])
    [pairing] = club.ok("POST", f"{path}/rounds")["pairings"]
    table = club.seated(pairing["table"], club.named(pairing["members"]))
    for winners, wanted in ((["Jan"], {"Jan": 1, "Eva": 0}), ([], {"Eva": 0.5, "Jan": 0.5})):
        club.ok("PUT", f"{path}/rounds/1/pairings/0", {"winners": [club.ids[name] for name in winners]})
        assert points(club, path) == wanted
    assert table.look()["status"] == "over"
    assert (len(club.ok("GET", "/results")["results"]), club.sums()["Eva"]) == (1, (0, 1, 0))


def test_a_pairing_moves_to_the_wooden_board(club):
    path = club.tournament(names=NAMES[:2])
    club.ok("POST", f"{path}/rounds")
    club.ok("POST", f"{path}/rounds/1/pairings/0/wooden")
    assert club.ok("GET")["tables"] == []
    club.ok("PUT", f"{path}/rounds/1/pairings/0", {"winners": [club.ids["Eva"]]})
    assert club.ok("GET", "/results")["results"][0]["reason"] == "wooden"


def test_one_arrives_late_and_another_leaves(club):
    path = club.tournament(names=NAMES[:4])
    play_round(club, path)
    club.ok("POST", f"{path}/members", {"members": [club.ids["Kuba"]]})
    club.ok("DELETE", f"{path}/members/{club.ids['Eva']}", who="Eva")
    paired = play_round(club, path)
    assert {name for each in paired["pairings"] for name in club.named(each["members"])} == set(NAMES[1:5])
    assert points(club, path)["Eva"] == 1


def test_fixed_pairs_sit_across_and_other_games_fill_tables_of_three_and_four(club):
    pairs = club.ok("POST", f"{club.tournament('manille')}/rounds")["pairings"]
    sides = {tuple(club.named(each["members"][side::2])) for each in pairs for side in (0, 1)}
    assert sides == set(zip(NAMES[::2], NAMES[1::2], strict=True))
    tables = club.ok("POST", f"{club.tournament('goose', names=NAMES[:7], players=4)}/rounds")["pairings"]
    assert sorted(len(each["members"]) for each in tables) == [3, 4]
    alone = {"game": "patience", "system": "swiss", "members": list(club.ids.values())}
    assert club.refusal("POST", "/tournaments", alone) == (422, "no_tournament_game")
