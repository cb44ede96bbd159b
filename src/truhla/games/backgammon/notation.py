"""Reading a typed play: steps in any legal order, and short forms such as 24/15, 8/5(2) and 13/7*."""

import re
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise

from truhla.core.errors import AmbiguousAction, IllegalAction
from truhla.games.backgammon.board import BAR, OFF, Board, Step
from truhla.games.backgammon.plays import Play, Turn, spell

_PLACE = r"(?:bar|off|2[0-5]|1?[0-9])"
_ROUTE = re.compile(rf"({_PLACE}(?:/{_PLACE}\*?)+)(?:\(([1-4])\))?(\*?)")
_NAMED = {"bar": BAR, "off": OFF}

REFUSALS = {
    "enter_first": "A checker on the bar must enter before any other moves",
    "only_with_one": "A checker comes back from the bar only with a 1",
    "closed_point": "A point with two or more enemy checkers is closed",
    "not_all_home": "Bearing off needs every checker on points 1 to 6",
    "farthest_first": "A higher die bears off only the farthest checker",
    "no_checker": "You have no checker there",
    "wrong_die": "The dice do not allow that step",
    "play_both_dice": "Both dice must be played when they can be",
    "play_all_dice": "A double counts four times, and as many as possible must be played",
    "higher_die": "When only one of the dice can be played, it must be the higher",
    "nothing_to_hit": "There is no single enemy checker to hit there",
}


def read_play(text: str, turn: Turn, plays: Mapping[Board, Play]) -> Play | None:
    """The legal play that the text spells, or None if it is not written as a play at all."""
    written = read_legs(text)
    if written is None:
        return None
    legs, starred = written
    ends = list(_follow(turn, legs))
    reached = {end.board for end, left, _ in ends if not left and end.board in plays}
    if not reached:
        raise _refusal(_broken_rule(turn, plays, ends))
    if any(turn.board.rivals_on(point) != 1 for point in starred):
        raise _refusal("nothing_to_hit")
    named = {leg.target for leg in legs}
    meant = [board for board in reached if _hits(turn.board, board) <= named] or list(reached)
    if len(meant) > 1:
        routes = sorted(spell(plays[board]) for board in meant)
        raise AmbiguousAction("ambiguous", f"{text} is ambiguous: play {' or '.join(routes)}", routes=routes)
    return plays[meant[0]]


def read_legs(text: str) -> tuple[Play, set[int]] | None:
    """The stretches that checkers travel, each by one die or several, and the points marked as hits."""
    legs: list[Step] = []
    starred = set()
    for word in text.replace(",", " ").replace(" (", "(").split():
        if not (route := _ROUTE.fullmatch(word)):
            return None
        stops = (route[1] + route[3]).split("/")
        places = [int(_NAMED.get(name, name)) for name in (stop.rstrip("*") for stop in stops)]
        starred |= {place for place, stop in zip(places, stops, strict=True) if stop.endswith("*")}
        legs += [Step(*leg) for leg in pairwise(places)] * int(route[2] or 1)
    return (tuple(legs), starred) if legs else None


#: Where following some legs stopped: the turn by then, the legs left, and the rule in the way.
_End = tuple[Turn, Play, str]


def _follow(turn: Turn, legs: Play) -> Iterator[_End]:
    """Travel the legs in every order and by every route."""
    if not legs:
        yield turn, legs, ""
    for leg in dict.fromkeys(legs):
        at = legs.index(leg)
        dice = _first_dice(leg, turn.dice)
        if leg.origin == OFF or not turn.board.own[leg.origin]:
            yield turn, legs, "no_checker"
            continue
        if not dice:
            yield turn, legs, "enter_first" if turn.board.own[BAR] and leg.origin != BAR else "wrong_die"
        for die in dice:
            if obstacle := turn.obstacle(leg.origin, die):
                yield turn, legs, obstacle
                continue
            step, following = turn.after(leg.origin, die)
            onward = () if step == leg else (Step(step.target, leg.target),)
            yield from _follow(following, (*legs[:at], *onward, *legs[at + 1 :]))


def _first_dice(leg: Step, dice: tuple[int, ...]) -> list[int]:
    """The dice with which a leg can begin, if the rest are to make up its length."""
    length = leg.origin - leg.target
    if leg.target == OFF:
        return sorted(set(dice), reverse=True) if sum(dice) >= length else []
    return sorted({order[0] for order in (dice, dice[::-1]) if length in accumulate(order)}, reverse=True)


def _broken_rule(turn: Turn, plays: Mapping[Board, Play], ends: list[_End]) -> str:
    if any(not left for _, left, _ in ends):
        if len(turn.dice) > 2:
            return "play_all_dice"
        return "play_both_dice" if len(next(iter(plays.values()))) == 2 else "higher_die"
    # The attempt that got farthest tells best what was meant, and a named rule says more than "wrong die".
    vague = ("wrong_die", "no_checker")
    return min(ends, key=lambda end: (len(end[1]), end[2] in vague, len(end[0].dice)))[2]


def _hits(before: Board, after: Board) -> set[int]:
    return {point for point in range(1, BAR) if before.rivals_on(point) != after.rivals_on(point)}


def _refusal(code: str) -> IllegalAction:
    return IllegalAction(code, REFUSALS[code])
