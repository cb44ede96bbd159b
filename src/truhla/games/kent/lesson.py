"""The lesson of Kent. The learner's pair winks, and the other touches its nose."""

from truhla.lessons import Move, Scene, dealt

SIGNS = "0 signal wink, 1 signal nose"


def deal(own: str, left: str, partner: str, table: str) -> str:
    return f"{dealt(own, left, partner, '7H 9S JC TD')}, {dealt(table)}"


def signs(seat: int, sign: str) -> str:
    """Thrice, for one who is still reading."""
    return ", ".join([f"{seat} gesture {sign}"] * 3)


FIRST = deal("QH QS 7C 9D", "KH KS TH 8C", "AH AS 8D TC", table="QD 8H JS 9C")
NEARLY = deal("QH QS 7C 9D", "KH KS KD 8C", "AH AS AD 8D", table="AC 8H KC JS")
BOTH = deal("QH QS QD QC", "KH KS TH 8C", "AH AS AD AC", table="7S 8H JS 9C")

SCENES = (
    Scene("sign", [Move("signal wink", then=f"1 signal nose, {FIRST}", look="face 2")]),
    Scene("swap", [Move("swap 7C QD, swap 9D QD", tap="7C > QD")], goes_on=True),
    Scene(
        "sweep",
        [Move("done", then=f"1 done, 2 done, 3 done, {dealt('7S QC AD 9H')}")],
        goes_on=True,
        shows=[{"type": "sweep"}],
    ),
    Scene(
        "four",
        [Move("swap 9D QC", tap="9D > QC"), Move("gesture wink", then="2 kent")],
        goes_on=True,
        shows=[{"type": "score", "team": 0, "points": 1}],
    ),
    Scene(
        "call",
        [
            Move("done", then=f"2 swap 8D AC, {signs(2, 'wink')}", look="face 2"),
            Move("kent", look="face 2"),
        ],
        setup=f"{SIGNS}, {NEARLY}",
        shows=[{"type": "score", "team": 0, "points": 1}],
    ),
    Scene(
        "stop",
        [
            Move("done", then=f"1 swap 8C KC, {signs(1, 'nose')}", look="face 1"),
            Move("stop", look="face 1"),
        ],
        setup=f"{SIGNS}, {NEARLY}",
        shows=[{"type": "score", "team": 0, "points": 1}],
    ),
    Scene(
        "double",
        [Move("double", look="face 2")],
        setup=f"{SIGNS}, {BOTH}",
        watch=signs(2, "wink"),
        shows=[{"type": "score", "team": 0, "points": 2}],
    ),
)
