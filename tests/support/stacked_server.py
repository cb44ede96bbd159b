"""`truhla`, with its chance steps taken in order from `stacked.json` in its folder while that list lasts."""

import json
from pathlib import Path

from truhla.cli.app import main
from truhla.core.fairness import Dice

fair_draw = Dice.draw


def stacked_draw(dice, number, chances):
    stacked = json.loads(Path("stacked.json").read_text())
    return stacked[number] if number < len(stacked) else fair_draw(dice, number, chances)


if __name__ == "__main__":
    Dice.draw = stacked_draw
    main()
