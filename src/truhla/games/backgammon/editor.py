"""Backgammon positions, for those who paste, set up and copy them."""

import re
from collections.abc import Iterator

from truhla.core.errors import OptionError
from truhla.core.spelling import tidy
from truhla.core.state import Json
from truhla.games.backgammon import ids, setups
from truhla.games.backgammon.board import BAR, CHECKERS
from truhla.games.backgammon.rules import SCORE, Backgammon, BackgammonState
from truhla.games.backgammon.setups import Setup, fault, with_tray


def recognises(text: str) -> bool:
    return bool(
        re.fullmatch(r"[A-Za-z0-9+/]{14}", text.strip()) or SCORE.fullmatch(tidy(text)) or ids.read(text)
    )


def choice_for(text: str) -> tuple[str | None, Json]:
    """A full id comes from a club player's program, and has its own match length."""
    setup = ids.read(text)
    return ("standard", {"match": min(max(setup.match, 0), setups.LONGEST_MATCH)}) if setup else (None, {})


def setup_of(state: BackgammonState) -> Json:
    return _shown(state.setup)


def position_of(state: BackgammonState) -> str | None:
    if state.phase != "opening":
        return ids.xgid(state.setup)
    post_crawford = state.game.match - 1 in state.score and not state.crawford
    return (
        "score {}-{}{}".format(*state.score, " post-crawford" * post_crawford) if any(state.score) else None
    )


def names(game: Backgammon, setup: Json) -> dict[str, str]:
    read = _read(setup)
    return {"xgid": ids.xgid(read), "gnu": ids.gnu_id(read)}


def faults(game: Backgammon, setup: Json) -> Iterator[OptionError]:
    return setups.faults(_read(setup), game.cube)


def oddities(state: BackgammonState, text: str) -> Iterator[OptionError]:
    if (setup := ids.read(text)) and setup.jacoby:
        yield fault(
            "the position asks for the Jacoby rule, which Truhla does not play", code="position_jacoby"
        )
    if state.just_told("stuck"):
        yield fault("the dice cannot be played, so the turn has passed", code="position_stuck")
    if state.cube == 1 and state.owner is not None:
        yield fault("a cube that nobody has turned belongs in the middle", code="position_owner")


def _shown(setup: Setup) -> Json:
    plain = {name: getattr(setup, name) for name in ("turn", "cube", "owner", "doubled", "match", "crawford")}
    lists = {
        "board": [*map(list, setup.sides)],
        "dice": setup.dice and [*setup.dice],
        "score": [*setup.score],
    }
    return plain | lists


def _read(setup: Json) -> Setup:
    board, dice, score = setup.get("board"), setup.get("dice"), setup.get("score", [0, 0])
    turn, cube, match = setup.get("turn", 0), setup.get("cube", 1), setup.get("match", 0)
    owner = setup.get("owner")
    if not (
        isinstance(board, list)
        and len(board) == 2
        and all(
            _numbers(side, BAR + 1) and 0 <= min(side[1:]) <= max(side[1:]) <= 2 * CHECKERS for side in board
        )
        and (dice is None or _numbers(dice, 2))
        and _numbers(score, 2)
        and _numbers([turn, cube, match, owner or 0], 4)
        and turn in (0, 1)
        and owner in (0, 1, None)
    ):
        raise OptionError(
            "a setup has the board, turn, dice, cube, owner and score of a view", code="bad_setup"
        )
    return Setup(
        sides=tuple(with_tray(tuple(side[1:])) for side in board),
        turn=turn,
        dice=(max(dice), min(dice)) if dice else None,
        cube=cube,
        owner=owner,
        doubled=bool(setup.get("doubled")),
        score=tuple(score),
        match=match,
        crawford=bool(setup.get("crawford")),
    )


def _numbers(value: object, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(type(each) is int for each in value)
