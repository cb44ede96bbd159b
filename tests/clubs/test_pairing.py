"""Seeded tournaments of 2 to 64, with arrivals and departures."""

from collections import Counter
from itertools import combinations
from math import ceil, log2
from random import Random

import networkx
import pytest

from truhla.clubs import scoring
from truhla.clubs.field import Contender, Field
from truhla.clubs.pairing import draw


def rounds_of(system, count, rounds, seed, comings=0.0, sizes=(2,)):
    """Each round's field and draw."""
    random = Random(seed)
    entrants = [{"members": [str(number)], "active": True} for number in range(count)]
    tournament = {"system": system, "entrants": entrants, "rounds": []}
    for played in range(rounds):
        present = [each for each in entrants if each["active"]]
        if played and random.random() < comings:
            entrants.append({"members": ["late"], "active": True})
        if played and random.random() < comings and len(present) > max(sizes):
            random.choice(present)["active"] = False
        field = Field(system, tuple(scoring.active(tournament)), played, count, sizes, played + 1 == rounds)
        drawn = draw(field)
        placed = [entrant for table in drawn.tables for entrant in table] + drawn.byes
        assert sorted(placed) == [each.entrant for each in field.contenders]
        yield field, drawn
        pairings = [
            {"sides": table, "winners": random.choice([[0], [1], []]), "forfeit": False}
            for table in drawn.tables
        ]
        tournament["rounds"].append({"pairings": pairings, "byes": drawn.byes})


def rematch_is_avoidable(field):
    fewest = min(each.byes for each in field.contenders)
    graph = networkx.Graph(
        (a.entrant, b.entrant) for a, b in combinations(field.contenders, 2) if b.entrant not in a.met
    )
    if len(field.contenders) % 2:
        graph.add_edges_from(("bye", each.entrant) for each in field.contenders if each.byes == fewest)
    return len(networkx.max_weight_matching(graph, maxcardinality=True)) == ceil(len(field.contenders) / 2)


@pytest.mark.parametrize("comings", [0, 0.4])
def test_a_swiss_has_no_avoidable_rematch_and_no_early_second_bye(comings, full):
    for count in range(2, 65) if full else [*range(2, 14), 21, 40, 64]:
        for field, drawn in rounds_of("swiss", count, ceil(log2(count)) + 2, count, comings):
            by_entrant = {each.entrant: each for each in field.contenders}
            if any(other in by_entrant[one].met for one, other in drawn.tables):
                assert not rematch_is_avoidable(field)
            assert len(drawn.byes) == len(by_entrant) % 2
            assert all(
                by_entrant[each].byes == min(one.byes for one in field.contenders) for each in drawn.byes
            )


def every_pairing(entrants):
    if not entrants:
        yield []
    for other in entrants[1:]:
        for rest in every_pairing([each for each in entrants[1:] if each is not other]):
            yield [(entrants[0], other), *rest]


@pytest.mark.parametrize("seed", range(10))
def test_scores_are_as_near_as_in_any_pairing_without_a_rematch(seed):
    def gaps(pairs):
        return sum((one.points - other.points) ** 2 for one, other in pairs)

    for field, drawn in rounds_of("swiss", 10, 4, seed):
        fresh = [
            pairs
            for pairs in every_pairing(field.contenders)
            if all(b.entrant not in a.met for a, b in pairs)
        ]
        assert gaps([[field.contenders[each] for each in table] for table in drawn.tables]) == min(
            map(gaps, fresh)
        )


def test_first_moves_alternate_among_equals():
    contenders = tuple(Contender(number, seats=(number // 4,)) for number in range(8))
    assert sorted(first for first, _ in draw(Field("swiss", contenders, 1, 8)).tables) == [4, 5, 6, 7]


@pytest.mark.parametrize("count", [*range(2, 13), 33, 64])
def test_in_a_round_robin_all_meet_once_and_share_the_first_moves(count):
    tables = [
        table
        for _, drawn in rounds_of("round_robin", count, count - 1 + count % 2, 0)
        for table in drawn.tables
    ]
    assert sorted(tuple(sorted(table)) for table in tables) == list(combinations(range(count), 2))
    firsts = Counter(first for first, _ in tables)
    assert all(abs(2 * firsts[each] - (count - 1)) <= 1 for each in range(count))


@pytest.mark.parametrize("count", range(3, 20))
def test_nobody_meets_twice_in_a_round_robin_where_people_come_and_go(count):
    met = [
        frozenset(table)
        for _, drawn in rounds_of("round_robin", count, count + 4, count, 0.3)
        for table in drawn.tables
    ]
    assert len(met) == len(set(met))


@pytest.mark.parametrize("count", [3, 4, 5, 6, 7, 10, 16, 25, 64])
def test_larger_tables_have_three_or_four_and_seat_nearly_all(count):
    for field, drawn in rounds_of("swiss", count, 3, count, 0.3, sizes=(4, 3)):
        assert {len(table) for table in drawn.tables} <= {3, 4}
        assert len(drawn.byes) == (len(field.contenders) == 5)
