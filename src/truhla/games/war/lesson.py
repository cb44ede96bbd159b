"""The lesson of War, for two."""

from truhla.lessons import Move, Scene, dealt

HIGH, LOW = (" ".join(rank + suit for rank in ranks for suit in "CDHS") for ranks in ("JQKA", "T987"))
FLIP = Move("flip", then="flip, ...")

SCENES = (
    Scene(
        "flip",
        [FLIP],
        setup=dealt("KH TD QS 7C AH", "9S AC QD JH 8C", each=16),
        shows=[{"type": "take", "seat": 0, "count": 2}],
    ),
    Scene("ranks", [FLIP], goes_on=True, shows=[{"card": "AC"}, {"type": "take", "seat": 1}]),
    Scene("war", [FLIP, FLIP], goes_on=True, shows=[{"type": "war"}, {"seat": 0, "count": 6}]),
    Scene("win", [FLIP], setup=dealt(HIGH, LOW) + ", flip, flip, ..." * 15, ends="all_cards"),
)
