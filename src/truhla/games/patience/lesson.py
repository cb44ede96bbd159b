"""The lessons of Patience: one for the leaflet's game, and one for the chain."""

from truhla.games.patience.rules import LAYOUT, PLACES
from truhla.lessons import Move, Scene, dealt

FREE, CHAIN = ["leaflet"], ["chain"]


def laid(cards: dict[int, str]) -> str:
    """A deal with these cards on these places."""
    return dealt(" ".join(cards.get(place, "?") for place in PLACES))


RIGHT = dict(enumerate(LAYOUT, 1))
TWO_LEFT = laid(RIGHT | {11: "9S", 30: "QD"}) + "".join(f", turn {at}" for at in PLACES if at not in (11, 30))
#: In the first three rows each card lies one place too far left, so that one chain sorts the row.
SHIFTED = {at: RIGHT[at + 1 if at % 8 else at - 7] for at in range(1, 25)}
LAST_CHAIN = laid(RIGHT | SHIFTED | {31: "7S", 32: "8S"}) + "".join(
    f", turn {reserve}" + ", place" * 8 for reserve in (8, 16, 24)
)

SCENES = (
    Scene(
        "turn",
        [Move("turn 12", look="suit 0, suit 1, suit 2, suit 3")],
        setup=laid({5: "AH", 12: "KH", 17: "9C", 18: "JH"}),
        shows=[{"type": "turn", "card": "KH"}],
        only=FREE,
    ),
    Scene(
        "ace",
        [Move("turn 5", refused={"swap 12 18": "ace_first"}), Move("swap 5 17", look="down 17")],
        goes_on=True,
        shows=[{"type": "swap", "card": "AH"}],
        only=FREE,
    ),
    Scene(
        "swap",
        [Move("swap 12 18", look="down 18"), Move("swap 12 20", look="down 20")],
        goes_on=True,
        shows=[{"type": "swap", "card": "JH"}],
        only=FREE,
    ),
    Scene("solve", [Move("turn 11"), Move("swap 11 30")], setup=TWO_LEFT, ends="solved", only=FREE),
    Scene(
        "reserve",
        [Move("turn 8", look="down 16, down 24, down 32", refused={"turn 1": "reserves_only"})],
        setup=laid({8: "QD", 11: "KS", 26: "7H", 16: "AC"}),
        shows=[{"type": "lift", "card": "QD"}],
        only=CHAIN,
    ),
    Scene(
        "chain",
        [Move("place", tap="QD > down 11"), Move("place", tap="KS > down 26")],
        goes_on=True,
        shows=[{"type": "lift", "card": "7H"}],
        only=CHAIN,
    ),
    Scene(
        "seven",
        [Move("place", tap="7H", look="beside 2"), Move("turn 16, turn *")],
        goes_on=True,
        shows=[{"type": "seven"}],
        only=CHAIN,
    ),
    Scene(
        "last",
        [Move("turn 32"), Move("place", tap="8S > down 31"), Move("place", tap="7S")],
        setup=LAST_CHAIN,
        ends="solved",
        only=CHAIN,
    ),
)
