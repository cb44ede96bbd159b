"""The lesson of Jack of Spades: one short game for three."""

from truhla.lessons import Move, Scene, dealt

DEAL = dealt(
    "9H KS 7C  7D 7H 8D 8H 8C 8S 9C 9S",
    "KC QD  TD TH TC TS JD JH QC QS",
    "9D JS 7S QH  KD KH AD AH AC AS",
)

SCENES = (
    Scene("pair", [Move("draw", then="9D", look="9H")], setup=DEAL, shows=[{"cards": ["9D", "9H"]}]),
    Scene(
        "round",
        [Move("draw", then="JS")],
        goes_on=True,
        watch="draw, KS, draw, QD",
        shows=[{"type": "out", "seat": 1}, {"type": "draw", "card": "JS"}],
    ),
    Scene(
        "end",
        [Move("draw", then="7S", look="7C")],
        goes_on=True,
        watch="draw, JS",
        shows=[{"type": "lose", "seat": 2}],
        ends="last_jack",
    ),
)
