"""The lesson of Pig."""

from truhla.lessons import Move, Scene

SCENES = (
    Scene("throw", [Move("roll", then="* 4", refused={"bank": "roll_first"}), Move("roll", then="* 5")]),
    Scene("bank", [Move("bank")], goes_on=True, shows=[{"type": "bank", "points": 9}]),
    Scene("one", [Move("roll", then="* 1")], setup="roll, 6, roll, 5"),
    Scene("win", [Move("bank")], setup="roll, 5, " * 20, ends="target"),
)
