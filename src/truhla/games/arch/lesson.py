"""The lesson of ARCH. The learner heads for rows 15 and 16."""

from itertools import pairwise

from truhla.lessons import Move, Scene


def marches(*pits: str) -> list[str]:
    """The turns that bring a marble from the middle's edge straight to each pit."""
    turns = []
    for pit in pits:
        column, row = pit[0], int(pit[1:])
        way = [f"{column}{at}" for at in (range(10, row + 1) if row > 10 else range(7, row - 1, -1))]
        steps = ["-".join(step) for step in pairwise(way)]
        throws = (steps[at : at + 3] for at in range(0, len(steps), 3))
        turns += [f"place {way[0]}", *(f"roll, {len(pips)}, {', '.join(pips)}" for pips in throws)]
    return turns


def in_turn(own: list[str], rivals: list[str]) -> str:
    return ", ".join(turn for both in zip(own, rivals, strict=True) for turn in both)


#: The tilt is 43, and the board bears 44.
LEANING = in_turn(marches("a14", "b14", "c14", "d14"), ["place a8", *["roll, 2, a8-a7, a7-a8"] * 11])
FOUR_HOME = in_turn(marches("a16", "b15", "c15", "d15", "a14"), marches("a2", "b3", "c3", "d3", "a3"))

SCENES = (
    Scene("place", [Move("place b10, place *", refused={"place b12": "middle_only"})]),
    Scene(
        "move",
        [
            Move("roll", then="2"),
            Move("b10-b11", tap="pit b10 > pit b11", refused={"b10-c11": "not_adjacent"}),
            Move("b11-b12, *", tap="pit b11 > pit b12"),
        ],
        setup="place b10, place c7",
    ),
    Scene(
        "capture",
        [Move("b10-b11-b12, b10-b11-*", tap="pit b10 > pit b12")],
        setup="place b10, place c10, place a8, roll, 2, c10-c11, c11-b11, roll, 1",
        shows=[{"type": "move", "captured": "b11"}],
    ),
    Scene(
        "corner",
        [Move("b8-b9-c9, b8-b9-a9", tap="pit b8 > pit c9", look="pit b9")],
        setup="place b8, place b9, roll, 1",
        shows=[{"type": "move", "captured": None}],
    ),
    Scene(
        "tip",
        [Move("b14-b15, ?14-?15", tap="pit b14 > pit b15", look="gauge")],
        setup=f"{LEANING}, roll, 1",
        ends="tipped",
    ),
    Scene(
        "balance",
        [Move("place c7, place ?7, place ?8", look="gauge")],
        setup=LEANING,
        shows=[{"type": "place"}],
    ),
    Scene(
        "win",
        [Move("a14-a15", tap="pit a14 > pit a15")],
        setup=f"{FOUR_HOME}, roll, 1",
        ends="five_home",
    ),
)
