"""A lesson, as the page asks for it."""

from truhla.core.text import ENGLISH
from truhla.lessons import course
from truhla.registry import game_class


def lesson(game_id: str, language: str = ENGLISH, rules: str | None = None) -> course.Lesson:
    return course.lesson(game_class(game_id), language, rules)
