"""The lesson of Manille. The learner leads first, and spades are trumps."""

from truhla.lessons import Move, Scene, dealt

DEAL = dealt(
    "TH 8H KD 8D AC 7C JS 9S",
    "QH JH 7H QD 9D QC AS 7S",
    "KH 9H TD 7D TC 8C TS QS",
    "AH AD JD KC JC 9C KS 8S",
)
#: Its first seven tricks, after which the learner's pair has 52 points.
TRICKS = (
    "TH, 7H, 9H, AH",
    "8H, JH, KH, 8S",
    "JD, KD, 9D, 7D",
    "8D, QD, TD, AD",
    "TC, 9C, AC, QC",
    "8C, JC, 7C, QH",
    "KC, 9S, AS, TS",
)
NO_DIAMONDS = dealt("TH KH 8H AC 9C 7C JS 9S", "TC TD", "8C 7D", "JC KD ? ? ? ? ? 8S", each=8)


def taking_tricks(bidding: str = "") -> tuple[Scene, ...]:
    return (
        Scene(
            "ten",
            [Move("TH", then="7H, 9H, AH")],
            setup=f"{DEAL}, {bidding}",
            shows=[{"type": "trick", "seat": 0, "points": 10}],
        ),
        Scene(
            "beat",
            [Move("KD", then="9D, 7D", look="JD", refused={"8D": "must_beat", "AC": "follow_suit"})],
            goes_on=True,
            setup=TRICKS[1],
            watch="JD",
            shows=[{"type": "trick", "seat": 0}],
        ),
        Scene(
            "partner",
            [Move("AC", then="QC", look="TC")],
            goes_on=True,
            setup=TRICKS[3],
            watch="TC, 9C",
            shows=[{"type": "trick", "seat": 2, "points": 12}],
        ),
        Scene(
            "trump",
            [Move("9S, JS", look="terms", refused={"8H": "must_trump"})],
            setup=f"{NO_DIAMONDS}, {bidding}, 7C, TC, 8C, JC",
            watch="TD, 7D, KD",
            shows=[{"type": "trick", "seat": 0}],
        ),
    )


def last_trick(scored: int, bidding: str = "", only: tuple[str, ...] = ()) -> Scene:
    return Scene(
        "score",
        [Move("JS", then="7S, ...", look="score")],
        setup=", ".join((DEAL, bidding, *TRICKS)),
        watch="QS, KS",
        shows=[{"type": "score", "taken": [52, 16], "scored": [scored, 0]}],
        only=only,
    )


SCENES = (*taking_tricks(), last_trick(scored=18))
