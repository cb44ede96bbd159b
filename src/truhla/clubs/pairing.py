"""Who plays whom in the next round. Games of two sides are paired by networkx's maximum matching."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, islice, zip_longest

import networkx

from truhla.clubs.field import Contender, Draw, Field
from truhla.clubs.grouping import grouped
from truhla.clubs.scoring import WIN

Pair = tuple[int, int]
#: Stands in for an opponent when the number is odd.
BYE = -1
#: Up to so many, every pair is weighed. In a larger field each is offered only its nearest new opponents.
ALL_WEIGHED, NEAREST = 64, 16
#: Up to so many, a Swiss round can leave no way to pair the next one, so that is looked at too.
LOOKED_AHEAD = 16
#: No sum of lesser faults outweighs one greater fault.
REMATCH, SCORE, FIRST_MOVE = 10**24, 10**12, 10**3


def draw(field: Field) -> Draw:
    if field.sizes[0] > 2:
        return grouped(field)
    return _swiss(field) if field.system == "swiss" else _round_robin(field)


def _swiss(field: Field) -> Draw:
    """In this order: no second bye too early, no rematch, near scores, and first moves in turn."""
    order = _ranked(field.contenders)
    count, by_entrant = len(order), {each.entrant: each for each in order}
    costs = _costs(order, nearest=count > ALL_WEIGHED)
    if 2 * len(pairs := _cheapest(costs)) < count:
        pairs = _cheapest(costs := _costs(order, nearest=False))
    if count <= LOOKED_AHEAD and not field.last and not _can_go_on(order, pairs):
        pairs = _with_a_future(order, costs, pairs)
    rank = {each.entrant: place for place, each in enumerate(order)}
    games = sorted(
        (pair for pair in pairs if BYE not in pair), key=lambda pair: min(map(rank.__getitem__, pair))
    )
    tables = [_in_seat_order(by_entrant[one], by_entrant[other]) for one, other in games]
    return Draw(tables, [max(pair) for pair in pairs if BYE in pair])


def _ranked(contenders: Sequence[Contender]) -> list[Contender]:
    """By points. Among equals, those due to move first alternate with the others, so that they are near."""
    order: list[Contender] = []
    for points in sorted({each.points for each in contenders}, reverse=True):
        equals = [each for each in contenders if each.points == points]
        halves = ([each for each in equals if (_due(each) > 0) == first] for first in (True, False))
        order += [each for couple in zip_longest(*halves) for each in couple if each]
    return order


def _costs(order: Sequence[Contender], nearest: bool) -> dict[Pair, int]:
    costs: dict[Pair, int] = {}
    dues = {each.entrant: _due(each) for each in order}
    for place, one in enumerate(order):
        others = (other for other in order[place + 1 :] if not (nearest and other.entrant in one.met))
        for other in islice(others, NEAREST if nearest else None):
            mine, theirs = dues[one.entrant], dues[other.entrant]
            costs[_pair(one.entrant, other.entrant)] = (
                REMATCH * one.met.count(other.entrant) ** 2
                + SCORE * (one.points - other.points) ** 2
                + FIRST_MOVE * (min(mine**2, theirs**2) if mine * theirs > 0 else 0)
            )
    if len(order) % 2:
        fewest, below_all = min(each.byes for each in order), order[-1].points - WIN
        for place, one in enumerate(reversed(order)):
            if one.byes == fewest:
                costs[BYE, one.entrant] = SCORE * (one.points - below_all) ** 2 + place
    return costs


def _cheapest(costs: dict[Pair, int]) -> list[Pair]:
    """As many pairs as there can be, at the least cost."""
    graph, ceiling = networkx.Graph(), max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    return sorted(_pair(*pair) for pair in networkx.max_weight_matching(graph, maxcardinality=True))


def _can_go_on(order: Sequence[Contender], pairs: Collection[Pair]) -> bool:
    """Whether the round after these pairs can be played without a rematch."""
    unmet = dict.fromkeys(set(_unmet(order)) - set(pairs), 0)
    if len(order) % 2:
        byes = {each.entrant: each.byes + ((BYE, each.entrant) in pairs) for each in order}
        unmet |= {(BYE, entrant): 0 for entrant, count in byes.items() if count == min(byes.values())}
    return 2 * len(_cheapest(unmet)) >= len(order)


def _with_a_future(order: Sequence[Contender], costs: dict[Pair, int], best: list[Pair]) -> list[Pair]:
    """The best pairing that does without one of these pairs, has no rematch, and forces none next time."""
    others = (_cheapest({pair: cost for pair, cost in costs.items() if pair != left}) for left in best)
    priced = [(sum(costs[pair] for pair in pairs), pairs) for pairs in others if len(pairs) == len(best)]
    return next(
        (pairs for cost, pairs in sorted(priced) if cost < REMATCH and _can_go_on(order, pairs)), best
    )


def _round_robin(field: Field) -> Draw:
    """The circle method. Those whom it leaves idle, since people came or went, meet each other."""
    by_entrant = {each.entrant: each for each in field.contenders}
    unmet = set(_unmet(field.contenders))
    tables = [list(pair) for pair in _circle(field.starters, field.played) if _pair(*pair) in unmet]
    idle = by_entrant.keys() - {entrant for table in tables for entrant in table}
    to_play = Counter(entrant for pair in unmet for entrant in pair)
    costs = {pair: -to_play[pair[0]] - to_play[pair[1]] for pair in sorted(unmet) if idle.issuperset(pair)}
    tables += [_in_seat_order(by_entrant[one], by_entrant[other]) for one, other in _cheapest(costs)]
    return Draw(tables, sorted(idle - {entrant for table in tables for entrant in table}))


def _circle(count: int, played: int) -> Iterator[Pair]:
    """One round of Berger's tables, with the first mover first. An odd field's extra entrant is nobody."""
    ring = count - 1 + count % 2
    if played < ring:
        top = played * (ring + 1) // 2 % ring
        if count % 2 == 0:
            yield (ring, top) if played % 2 else (top, ring)
        for step in range(1, (ring + 1) // 2):
            yield (top + step) % ring, (top - step) % ring


def _unmet(contenders: Sequence[Contender]) -> Iterator[Pair]:
    pairs = combinations(contenders, 2)
    return (_pair(one.entrant, other.entrant) for one, other in pairs if other.entrant not in one.met)


def _due(contender: Contender) -> int:
    """How strongly it is owed the first move: by its balance, and then by its latest game."""
    owed = [1 if seat else -1 for seat in contender.seats]
    return 2 * sum(owed) + sum(owed[-1:])


def _in_seat_order(*pair: Contender) -> list[int]:
    return [each.entrant for each in sorted(pair, key=_due, reverse=True)]


def _pair(one: int, other: int) -> Pair:
    return (one, other) if one < other else (other, one)
