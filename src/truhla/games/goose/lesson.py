"""The lesson of the Game of the Goose. The rival creeps along behind, by throws that land on no picture."""

from truhla.lessons import Move, Scene

LEAFLET, DUTCH = ["leaflet"], ["dutch"]
I_BEGIN = "roll, 5-3, roll, 2-1"

SCENES = (
    Scene(
        "walk",
        [Move("roll", then="5-3, roll, 2-1"), Move("roll", then="4-3", look="piece 0")],
        shows=[{"type": "begin", "seat": 0}, {"type": "move", "target": 7}],
        only=LEAFLET,
    ),
    Scene("walk", [Move("roll", then="4-3", look="piece 0")], shows=[{"target": 7}], only=DUTCH),
    Scene(
        "goose",
        [Move("roll", then="6-5", look="square 18")],
        goes_on=True,
        watch="roll, 2-1",
        shows=[{"how": "goose", "origin": 18, "target": 29}],
    ),
    Scene(
        "leap",
        [Move("roll", then="6-3", look="square 26")],
        setup=I_BEGIN,
        shows=[{"how": "leap", "target": 26}],
        only=LEAFLET,
    ),
    Scene("leap", [Move("roll", then="6-3", look="square 26")], shows=[{"target": 26}], only=DUTCH),
    Scene(
        "well",
        [
            Move("roll", then="3-1, roll, 3-1", look="square 30"),
            Move("roll", then="4-1, roll, 2-1"),
            Move("roll", then="6-2"),
        ],
        goes_on=True,
        setup="roll, 2-1",
        shows=[{"type": "stuck", "why": "well"}, {"origin": 30, "target": 38}],
        only=LEAFLET,
    ),
    Scene(
        "well",
        [Move("roll", then="3-2, roll, 3-1, roll, 2-1", look="square 31, square 52")],
        goes_on=True,
        setup="roll, 2-1",
        shows=[{"type": "miss", "why": "well"}],
        only=DUTCH,
    ),
    Scene(
        "wait",
        [Move("roll", then="5-4, roll, 3-1, roll, 2-1", look="square 35, square 52")],
        setup=f"{I_BEGIN}, roll, 6-3, roll, 2-1",
        shows=[{"type": "miss", "why": "hotel"}],
        only=LEAFLET,
    ),
    Scene(
        "wait",
        [
            Move("roll", then="4-2, roll, 2-1", look="square 6"),
            Move("roll", then="4-3, roll, 3-1, roll, 2-1", look="square 19"),
        ],
        shows=[{"how": "bridge", "target": 12}, {"type": "miss", "why": "inn"}],
        only=DUTCH,
    ),
    Scene(
        "back",
        [Move("roll", then="6-5", look="square 42, square 58")],
        setup=f"{I_BEGIN}, roll, 5-4, roll, 2-1",
        shows=[{"how": "dungeon", "target": 0}],
        only=LEAFLET,
    ),
    Scene(
        "back",
        [Move("roll", then="3-2", look="square 42, square 58")],
        setup="roll, 5-4, roll, 2-1",
        shows=[{"how": "death", "target": 0}],
        only=DUTCH,
    ),
    Scene(
        "taken",
        [Move("roll", then="2-1", look="piece 1")],
        setup="roll, 4-3, roll, 6-4",
        shows=[{"how": "occupied", "target": 7}],
        only=DUTCH,
    ),
    *(
        Scene(
            "goal",
            [Move("roll", then="5-4, roll, 2-1", look="square 63"), Move("roll", then="2-1")],
            setup=f"{to_57}, roll, 3-1",
            shows=[{"how": "bounce", "target": 60}],
            ends="goal",
            only=only,
        )
        for only, to_57 in (
            (LEAFLET, f"{I_BEGIN}, roll, 5-4, roll, 2-1, roll, 5-5"),
            (DUTCH, "roll, 5-4, roll, 2-1, roll, 3-1"),
        )
    ),
)
