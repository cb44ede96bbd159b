"""The lesson of Coinche: Manille's tricks, and then the bidding. Seat 3 deals."""

from truhla.games.manille.lesson import last_trick, taking_tricks
from truhla.lessons import Move, Scene, dealt

SCENES = (
    *taking_tricks(bidding="trump S, pass, pass"),
    Scene(
        "name",
        [Move("trump H", then="pass, pass")],
        setup=dealt("", "", "", "TH AH KH 9H 7H TS 8C 7D", each=8),
        seat=3,
    ),
    Scene(
        "pass",
        [Move("pass", then="notrump, pass, pass")],
        setup=dealt("", "TC AC TD AD TH TS", "", "9H 7H JS 8S 9C 7C QD 8D", each=8),
        shows=[{"type": "bid", "seat": 1, "bid": "notrump"}],
        seat=3,
    ),
    *(
        Scene(
            "double",
            [Move("double", then=answer)],
            setup=dealt("TS AS 9S TH AH TD TC 7C", "", "", "KS QS JS 8S 7S", each=8),
            watch="trump S",
            only=[rules],
        )
        for rules, answer in (("leaflet", ""), ("traditional", "pass, pass"))
    ),
    last_trick(scored=70, bidding="trump S, pass, double", only=("leaflet",)),
    last_trick(scored=36, bidding="trump S, pass, double, pass, pass", only=("traditional",)),
)
