"""The lesson of Little Horses, for two. Its positions are reached by throwing sixes, which keep the turn."""

from truhla.lessons import Move, Scene

ENTER = "roll, 6, enter"
RIVAL_MISSES = "roll, 1, roll, 1, roll, 1"


def ride(origin: int, target: int) -> str:
    return ", ".join(f"roll, {min(6, target - at)}, move {at}" for at in range(origin, target, 6))


def alone(*targets: int) -> str:
    """Horses ride to these squares, while the rival stays in the yard."""
    return ", ".join(f"{ENTER}, {ride(1, to)}, {RIVAL_MISSES if (to - 1) % 6 else ''}" for to in targets)


def on_the_board(rules: str, track: int, stable: int) -> tuple[Scene, ...]:
    near, last, only = track // 2 - 2, track + stable, [rules]
    # One horse is on its start, and one four squares behind the rival's.
    chase = f"{ENTER}, {ride(1, 7)}, {ENTER}, {ride(7, near)}, {ENTER}, {ride(1, 2)}"
    blocked = Move("move 1", tap="move 1 > to move 1", refused={f"move {near}": "no_passing"})
    return (
        Scene(
            "hit",
            [Move("roll", then="4", look="horse 1 3"), forward(near)],
            setup=chase,
            shows=[{"type": "hit", "seat": 1}],
            only=only,
            players=2,
        ),
        Scene(
            "pass",
            [Move("roll", then="5", look="horse 1 3"), blocked if rules == "leaflet" else forward(near)],
            setup=chase,
            only=only,
            players=2,
        ),
        Scene(
            "stable",
            [Move("roll", then="4"), forward(track - 2)],
            setup=alone(track - 2),
            shows=[{"type": "move", "target": track + 2}],
            only=only,
            players=2,
        ),
        Scene(
            "win",
            [Move("roll", then="2"), forward(track - 1)],
            setup=alone(last, last - 1, last - 2, track - 1),
            ends="all_home",
            only=only,
            players=2,
        ),
    )


def forward(origin: int) -> Move:
    return Move(f"move {origin}", tap=f"move {origin} > to move {origin}")


SCENES = (
    Scene(
        "enter",
        [Move("roll", then="3"), Move("roll", then="6"), Move("enter", tap="enter > to enter")],
        shows=[{"type": "stuck", "why": "need_six", "again": True}],
        players=2,
    ),
    Scene("run", [Move("roll", then="4"), forward(1)], goes_on=True, shows=[{"type": "move", "target": 5}]),
    *on_the_board("leaflet", track=56, stable=6),
    *on_the_board("czech", track=40, stable=4),
)
