"""The lesson of draughts, on the large board and on the small one. The learner is White."""

import re
from itertools import pairwise

from truhla.lessons import Move, Scene

LARGE, SMALL = ["leaflet", "international"], ["czech"]


def move(shown: str, others: str = "", look: str = "", refused: dict[str, str] | None = None) -> Move:
    """A move with arrows along its route."""
    legs = pairwise(re.split("[-x]", shown))
    arrows = ", ".join(f"square {origin} > square {target}" for origin, target in legs)
    return Move(f"{shown}, {others}", tap=arrows, look=look, refused=refused or {})


KING_OR_MAN = "W:WK36,22,34:B2,20,30,31"

SCENES = (
    Scene("step", [move("32-28", "*")], only=LARGE),
    Scene("step", [move("22-18", "*")], only=SMALL),
    Scene(
        "capture",
        [move("32x23", look="square 28", refused={"45-40": "must_capture"})],
        position="W:W32,45,47:B2,5,28",
        only=LARGE,
    ),
    Scene(
        "capture",
        [move("22x15", look="square 18", refused={"28-24": "must_capture"})],
        position="W:W22,28,30:B1,4,18",
        only=SMALL,
    ),
    Scene(
        "series",
        [move("32x23x14x25", refused={"32x23": "finish_capture"})],
        position="W:W32,47:B2,19,20,28",
        only=LARGE,
    ),
    Scene(
        "series",
        [move("22x15x8", look="square 19", refused={"22x15x24": "no_such_capture"})],
        position="W:W22,30:B1,11,18,19",
        only=SMALL,
    ),
    Scene("crown", [move("8-3", "8-2")], position="W:W8,47:B16,25", shows=[{"crowned": True}], only=LARGE),
    Scene("crown", [move("7-3", "7-2")], position="W:W7,30:B13,20", shows=[{"crowned": True}], only=SMALL),
    Scene("king", [move("46x14", "46x*", look="square 23")], position="W:WK46:B16,23", only=LARGE),
    Scene("king", [move("29x8", "29x*", look="square 15")], position="W:WK29:B5,15", only=SMALL),
    Scene(
        "priority",
        [move("36x27", look="square 34", refused={"34x25x14": "king_must_capture"})],
        position=KING_OR_MAN,
        only=["leaflet"],
    ),
    Scene(
        "priority",
        [move("34x25x14", look="square 36", refused={"36x27": "most_pieces"})],
        position=KING_OR_MAN,
        only=["international"],
    ),
    Scene(
        "priority",
        [move("21x14", look="square 28", refused={"28x19x12": "king_must_capture"})],
        position="W:WK21,10,28:B1,16,17,24",
        only=SMALL,
    ),
    Scene("win", [move("28x17")], position="W:W28,33,40:B22", ends="no_moves", only=LARGE),
    Scene("win", [move("18x9")], position="W:W18,23,28:B14", ends="no_moves", only=SMALL),
)
