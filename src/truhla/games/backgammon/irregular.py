"""Plays that break the rules, but stood over the board. Only the checkers' own limits hold for them."""

import re
from collections import Counter

from truhla.core.errors import IllegalAction, quoted
from truhla.games.backgammon.board import BAR, CHECKERS, OFF, Board, Step
from truhla.games.backgammon.notation import read_legs
from truhla.games.backgammon.plays import spell

#: A roll that could be played, and was not.
PASS = "pass"
MOST_STEPS = 2 * CHECKERS

_POSITION = re.compile(r"illegal play *\((?:[^;]*;){12}((?:-?[0-9]{1,2};){26})[^)]*\)")


def as_played(board: Board, text: str) -> str:
    """The steps of a play, in an order in which the checkers can make them."""
    text = " ".join(text.lower().split())
    written = read_legs(text)
    legs = list(written[0]) if written else _legs_to(board, text)
    steps: list[Step] = []
    while legs and len(legs) + len(steps) <= MOST_STEPS:
        if possible := next((leg for leg in legs if _is_possible(board, leg)), None):
            legs.remove(possible)
            steps.append(possible)
            board = board.after(*possible)
        # A checker that touched down on a closed point, and went on.
        elif pair := next(((a, b) for a in legs for b in legs if a.target == b.origin and a != b), None):
            legs.remove(pair[0])
            legs[legs.index(pair[1])] = Step(pair[0].origin, pair[1].target)
        else:
            break
    if legs or not steps:
        raise IllegalAction("not_an_action", f"The checkers cannot move as in {quoted(text)}")
    return spell(tuple(steps))


def _is_possible(board: Board, step: Step) -> bool:
    origin, target = step
    return (
        origin not in (OFF, target)
        and target != BAR
        and board.own[origin] > 0
        and board.rivals_on(target) < 2
    )


def _legs_to(board: Board, text: str) -> list[Step]:
    """Legs that lead to a position as Snowie writes it: from the mover's bar on, with the mover negative."""
    if not (found := _POSITION.fullmatch(text)):
        return []
    bar, *points, _ = map(int, found[1].split(";")[:-1])
    wanted = Counter({BAR - at: -count for at, count in enumerate(points, 1) if count < 0})
    wanted[BAR] = abs(bar)
    wanted[OFF] = CHECKERS - wanted.total()
    before = Counter(dict(enumerate(board.own)))
    origins, targets = (sorted(side.elements(), reverse=True) for side in (before - wanted, wanted - before))
    legs = list(map(Step, origins, targets))
    for point in range(BAR - 1, OFF, -1):
        # A checker that is gone from a point which is now empty was hit in passing.
        if legs and board.rivals_on(point) and not points[BAR - 1 - point]:
            leg = next((each for each in legs if each.origin > point > each.target), legs[0])
            legs.remove(leg)
            legs += [Step(leg.origin, point), Step(point, leg.target)]
    return legs if wanted[OFF] >= 0 else []
