"""The lesson of Cheat, for four. The learner's only heart is the ace."""

from truhla.lessons import Move, Scene, dealt

DEAL = dealt("AH 9S 4S 2S QC 8C 5C 3C KS JD 6D 2D TC", "9H 5S 7C", "4H KD 4C", "QH TD 6C", each=13)


def believed(player: int) -> str:
    return ", ".join(f"{seat} pass" for seat in range(4) if seat != player)


def one_round(cards: str) -> str:
    return ", ".join(f"{seat} {'?' if seat else f'play {cards}'}, {believed(seat)}" for seat in range(4))


ALL_BUT_THE_ACE = ", ".join(map(one_round, ("9S+4S H", "2S+QC", "8C+5C", "3C+KS", "JD+6D", "2D+TC")))

SCENES = (
    Scene("lead", [Move("play AH H", then=believed(0), tap="AH, play AH H")], setup=DEAL),
    Scene("believe", [Move("pass")], goes_on=True, watch="1 play 9H, 2 pass, 3 pass"),
    Scene(
        "lie",
        [Move("play 2S, play ??", then=believed(0), tap="2S, play 2S", look="suit H")],
        goes_on=True,
        setup=f"2 play 4H, {believed(2)}, 3 play QH, {believed(3)}",
    ),
    Scene(
        "call",
        [Move("cheat")],
        goes_on=True,
        watch="1 play 5S",
        shows=[{"type": "call", "right": True, "card": "5S"}, {"type": "take", "seat": 1}],
    ),
    Scene(
        "extra",
        [Move("extra", then="3 give 6C", look="fan 2"), Move("give 3C, give *", then="1 give 7C")],
        goes_on=True,
        watch="2 play KD+4C D",
        shows=[{"type": "call", "right": True}],
    ),
    Scene(
        "slip",
        [Move("play 6D+4S, play ??+??", then=believed(0), tap="6D, +, +4S, play 6D+4S")],
        goes_on=True,
        setup=f"3 play TD, {believed(3)}",
    ),
    Scene(
        "win",
        [Move("play AH", then="1 cheat", tap="AH, play AH")],
        setup=f"{DEAL}, {ALL_BUT_THE_ACE}",
        shows=[{"type": "call", "right": False}],
        ends="no_cards",
    ),
)
