"""A round at tables of three or four. No matching finds these, so the ranking is cut up and then improved."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from random import Random

from truhla.clubs.field import Contender, Draw, Field

#: One repeated meeting outweighs any gaps in points.
REMATCH = 10**9
#: Swaps are tried between tables up to so far apart in the ranking.
REACH = 8
#: A search that is left with repeated meetings starts afresh, until it has seated so many in all.
EFFORT = 1000


def grouped(field: Field) -> Draw:
    sizes = table_sizes(len(field.contenders), field.sizes)
    swiss = field.system == "swiss"
    contenders = [each if swiss else each._replace(points=0) for each in field.contenders]
    resting = sorted(contenders, key=lambda each: (each.byes, each.points, -each.entrant))
    byes = sorted(each.entrant for each in resting[: len(contenders) - sum(sizes)])
    order = sorted((each for each in contenders if each.entrant not in byes), key=lambda each: -each.points)
    search, random = _Search(order), Random(field.played)
    best = search.improved(order, sizes)
    for _ in range(EFFORT // len(order) if len(order) <= REACH * field.sizes[0] else 0):
        if search.total(best) < REMATCH:
            break
        best = min(best, search.improved(random.sample(order, len(order)), sizes), key=search.total)
    return Draw([_in_seat_order([search.contenders[each] for each in table]) for table in best], byes)


def table_sizes(count: int, allowed: Sequence[int]) -> list[int]:
    """Seat as many as can be, and then at as many tables of the wanted size as can be."""
    wanted, other = allowed[0], allowed[-1]
    ways = (
        [wanted] * tables + [other] * ((count - wanted * tables) // other)
        for tables in range(count // wanted, -1, -1)
    )
    return max(ways, key=sum)


class _Search:
    def __init__(self, contenders: Sequence[Contender]) -> None:
        self.contenders = {each.entrant: each for each in contenders}
        met = {each.entrant: Counter(each.met) for each in contenders}
        self._costs = {
            one.entrant: {
                other.entrant: REMATCH * met[one.entrant][other.entrant] ** 2
                + (one.points - other.points) ** 2
                for other in contenders
            }
            for one in contenders
        }

    def total(self, tables: list[list[int]]) -> int:
        return sum(self._costs[one][other] for table in tables for one, other in combinations(table, 2))

    def improved(self, order: Sequence[Contender], sizes: Sequence[int]) -> list[list[int]]:
        """Swap two players for as long as that helps."""
        waiting = iter(order)
        tables = [[next(waiting).entrant for _ in range(size)] for size in sizes]
        near = [
            (table, other) for at, table in enumerate(tables) for other in tables[at + 1 : at + 1 + REACH]
        ]
        while sum(self._swap(table, other) for table, other in near):
            pass
        return tables

    def _swap(self, here: list[int], there: list[int]) -> bool:
        for (seat, one), (place, other) in product(enumerate(here), enumerate(there)):
            mine, theirs = self._costs[one], self._costs[other]
            gain = sum(mine[each] - theirs[each] for each in here if each != one)
            if gain + sum(theirs[each] - mine[each] for each in there if each != other) > 0:
                here[seat], there[place] = other, one
                return True
        return False


def _in_seat_order(table: Sequence[Contender]) -> list[int]:
    """Whoever has moved first least often does so now, and those who sat late sit early."""
    order = sorted(table, key=lambda each: (each.seats.count(0), -sum(each.seats[-1:]), -sum(each.seats)))
    return [each.entrant for each in order]
