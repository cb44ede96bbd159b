"""A game's lesson for one preset and language, as the page gets it."""

from collections.abc import Sequence
from functools import cache
from inspect import getfile
from pathlib import Path
from typing import Protocol, TypedDict, runtime_checkable

from truhla import records
from truhla.core.errors import OptionError
from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.core.text import ENGLISH, Catalogue, checked_language
from truhla.lessons import Scene
from truhla.lessons.scripts import PlayedMove, PlayedScene, items, play_scenes, steps_of
from truhla.records import Record


@runtime_checkable
class Scenes(Protocol):
    SCENES: Sequence[Scene]


LESSON: Part[Scenes] = Part("lesson", Scenes)


class LessonMove(TypedDict):
    text: str
    actions: list[str]
    #: The steps that follow any of them.
    then: list[str]
    #: What is said to any other legal action. Empty where there is none.
    wrong: str
    #: Names of things on the board. A tap is one of them, or the two ends of an arrow.
    taps: list[list[str]]
    look: list[str]


class LessonScene(TypedDict):
    name: str
    title: str
    text: str
    record: Record
    #: How many of the record's last steps are played before the learner's eyes.
    watched: int
    seat: int
    moves: list[LessonMove]
    done: str


class Lesson(TypedDict):
    rules: str
    scenes: list[LessonScene]


class Texts:
    """The files `locales/lesson.LANGUAGE.json` beside a game's rules, and beside those that it builds on."""

    def __init__(self, kind: type[Game], rules: str, language: str) -> None:
        folders = [Path(getfile(owner)).with_name("locales") for owner in kind.__mro__ if "id" in vars(owner)]
        self.rules = rules
        self.written = [
            Catalogue(folder, "lesson.").written_in(tag) for tag in (language, ENGLISH) for folder in folders
        ]

    def __getitem__(self, key: str) -> str:
        """A preset's own wording, `KEY@PRESET`, comes first. A text that is missing is empty."""
        found = (texts.get(each) for texts in self.written for each in (f"{key}@{self.rules}", key))
        return str(next(filter(None, found), ""))


def played(kind: type[Game], rules: str) -> list[PlayedScene]:
    return _played(kind(rules=rules))


@cache
def _played(game: Game) -> list[PlayedScene]:
    kind = type(game)
    if not (part := LESSON.of(kind)):
        raise OptionError(f"{kind.id} has no lesson", code="no_lesson")
    return play_scenes(kind, game.rules, part.SCENES)


def lesson(kind: type[Game], language: str = ENGLISH, rules: str | None = None) -> Lesson:
    rules = kind(rules=rules).rules
    texts = Texts(kind, rules, checked_language(language))
    return {"rules": rules, "scenes": [_scene(each, texts) for each in played(kind, rules)]}


def _scene(each: PlayedScene, texts: Texts) -> LessonScene:
    name, start = each.scene.name, {} if each.position is None else {"position": each.position}
    keys = [name, *(f"{name}.{number}" for number in range(2, len(each.moves) + 1))]
    return {
        "name": name,
        "title": texts[f"{name}.title"],
        "text": texts[name],
        "record": records.record(each.line[0].game, steps_of(each.line), **start),
        "watched": each.watched,
        "seat": each.scene.seat,
        "moves": [_move(move, key, texts) for move, key in zip(each.moves, keys, strict=False)],
        "done": texts[f"{name}.done"],
    }


def _move(each: PlayedMove, key: str, texts: Texts) -> LessonMove:
    taps = items(each.move.tap) or each.actions[:1]
    return {
        "text": texts[key],
        "actions": each.actions,
        "then": each.then,
        "wrong": texts[f"{key}.wrong"],
        "taps": [tap.split(" > ") for tap in taps],
        "look": items(each.move.look),
    }
