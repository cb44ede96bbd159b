"""A lesson says what the referee does, in every scene and along every way through it."""

from truhla import records
from truhla.core.errors import IllegalAction, OptionError
from truhla.core.game import Game
from truhla.lessons.course import LESSON, LessonMove, LessonScene, lesson, played
from truhla.lessons.scripts import PlayedMove, PlayedScene
from truhla.testing.walk import require

FEWEST_SCENES, MOST_SCENES = 3, 8


def check_lesson(kind: type[Game], rules: str) -> None:
    if not LESSON.is_in(kind):
        return
    try:
        scenes = played(kind, rules)
    except OptionError as error:
        raise AssertionError(str(error)) from error
    where = f"the lesson of {kind.id} ({rules})"
    require(
        FEWEST_SCENES <= len(scenes) <= MOST_SCENES,
        f"{where} has {len(scenes)} scenes, not {FEWEST_SCENES} to {MOST_SCENES}",
    )
    for each, worded in zip(scenes, lesson(kind, rules=rules)["scenes"], strict=True):
        _check_scene(each, worded, f"{where}, scene {each.scene.name}")


def _check_scene(each: PlayedScene, worded: LessonScene, where: str) -> None:
    scene = each.scene
    require(scene.moves, f"{where}: the learner has no move")
    require(worded["title"] and worded["done"], f"{where}: it needs the texts .title and .done")
    *_, reached = records.onward(each.line[0], worded["record"]["steps"])
    require(reached == each.line[-1], f"{where}: its record leads to another position")
    for number, (move, said) in enumerate(zip(each.moves, worded["moves"], strict=True), 1):
        _check_move(move, said, scene.seat, f"{where}, move {number}")
    for way in each.ways:
        seen = way[len(each.line) - each.watched :]
        events = [event for state in seen for event in state.events(scene.seat)]
        for promised in scene.shows:
            require(
                any(promised.items() <= event.items() for event in events),
                f"{where}: it promises {promised}, but shows {events}",
            )
        ending = way[-1].result and way[-1].result.reason
        require(ending == scene.ends, f"{where}: the game's ending is {ending}, not {scene.ends}")


def _check_move(each: PlayedMove, said: LessonMove, seat: int, where: str) -> None:
    require(said["text"], f"{where}: it has no text")
    others = {action for state in each.before for action in state.actions(seat)} - {*each.actions}
    require(said["wrong"] or not others, f"{where}: other actions are legal, so it needs the text .wrong")
    for action, code in each.move.refused.items():
        try:
            each.before[0].apply(seat, action)
        except IllegalAction as error:
            require(error.code == code, f"{where}: {action!r} is refused as {error.code}, not {code}")
        else:
            require(False, f"{where}: {action!r} is legal, and not refused as {code}")
