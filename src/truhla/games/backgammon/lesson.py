"""The lesson of backgammon. The learner has the light checkers."""

from truhla.games.backgammon.board import BAR, CHECKERS, OFF, Board, position_id
from truhla.lessons import Move, Scene

OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
AT_HOME = {6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}


def position(own: dict[int, int], rival: dict[int, int]) -> str:
    """Each side's checkers, by its own numbers. The rest are borne off."""
    sides = ({OFF: CHECKERS - sum(side.values()), **side} for side in (own, rival))
    return position_id(Board(*(tuple(side.get(place, 0) for place in range(BAR + 1)) for side in sides)))


def play(shown: str, others: str = "", look: str = "", refused: dict[str, str] | None = None) -> Move:
    """A play with an arrow for each step, and then the button that ends it."""
    steps = dict.fromkeys(shown.replace("bar", str(BAR)).replace("off", str(OFF)).split())
    arrows = ", ".join(f"place {step.replace('/', ' > place ')}" for step in steps)
    return Move(f"{shown}, {others}", tap=f"{arrows}, done", look=look, refused=refused or {})


ON_THE_BAR = position({**OPENING, 24: 1, BAR: 1}, OPENING)

SCENES = (
    Scene("move", [play("13/8 6/4", "*")], setup="5-2"),
    Scene(
        "closed",
        [
            Move("roll", then="5-3", look="place 19"),
            play("8/3 6/3", "*", look="place 19", refused={"24/19 13/10": "closed_point"}),
        ],
        position=position(OPENING, OPENING),
    ),
    Scene(
        "double",
        [play("13/9 13/9 8/4 8/4", "*", refused={"13/9 13/9": "play_all_dice"})],
        position=position(OPENING, OPENING),
        setup="roll, 4-4",
    ),
    Scene(
        "hit",
        [play("13/9 6/4", "*/9*", look="place 9")],
        position=position(OPENING, {**OPENING, 13: 4, 16: 1}),
        setup="roll, 4-2",
        shows=[{"type": "move", "hit": True}],
    ),
    Scene(
        "bar",
        [
            Move("roll", then="5-3, roll, 3-1, 8/5 6/5", look="place 25"),
            Move("roll", then="5-1"),
            play("bar/24 13/8", "*", refused={"bar/20 24/23": "only_with_one"}),
        ],
        position=ON_THE_BAR,
        shows=[{"type": "stuck", "why": "only_with_one"}],
        only=["leaflet"],
    ),
    Scene(
        "bar",
        [
            Move("roll", then="5-3", look="place 25"),
            play("bar/22 13/8", "*", refused={"13/8 13/10": "enter_first"}),
        ],
        position=ON_THE_BAR,
        only=["standard"],
    ),
    Scene("off", [play("5/off 3/off")], position=position(AT_HOME, AT_HOME), setup="roll, 5-3"),
    Scene(
        "cube",
        [Move("double", then="take", look="cube")],
        position=position({3: 2, 2: 3, 1: 3}, {6: 2, 5: 2, 4: 2, 3: 2}),
        shows=[{"type": "take", "cube": 2}],
        only=["standard"],
    ),
    *(
        Scene(
            "win",
            [play("3/off 2/off")],
            position=position({3: 1, 2: 1}, AT_HOME),
            setup="roll, 6-4",
            shows=[{"type": "game_end", "winner": 0, "points": points}],
            ends=reason,
            only=[rules],
        )
        for rules, reason, points in (("leaflet", "borne_off", 1), ("standard", "gammon", 2))
    ),
)
