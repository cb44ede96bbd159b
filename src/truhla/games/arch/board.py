"""The 64 pits, numbered along the rows: a1 is 0, d1 is 3, d16 is 63."""

PITS = range(64)
NAMES = tuple(f"{column}{row}" for row in range(1, 17) for column in "abcd")
PIT_NAMED = {name: pit for pit, name in enumerate(NAMES)}


def row_of(pit: int) -> int:
    return pit // 4 + 1


def in_rows(first: int, last: int) -> frozenset[int]:
    return frozenset(pit for pit in PITS if first <= row_of(pit) <= last)


#: By seat.
GOALS = (in_rows(15, 16), in_rows(1, 2))
#: By the number of its rows.
MIDDLES = {rows: in_rows(9 - rows // 2, 8 + rows // 2) for rows in (2, 4, 6)}
#: What a marble in each pit adds to the tilt.
LEVERS = tuple(2 * row_of(pit) - 17 for pit in PITS)
NEIGHBOURS = tuple(
    tuple(other for other in PITS if abs(pit // 4 - other // 4) + abs(pit % 4 - other % 4) == 1)
    for pit in PITS
)


def rows_of(pits: frozenset[int]) -> list[int]:
    return sorted(set(map(row_of, pits)))
