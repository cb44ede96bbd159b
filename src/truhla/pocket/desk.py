"""Routes whose fields are not quite those of the desk's function."""

from truhla import rulebook
from truhla.core.state import Json
from truhla.core.text import ENGLISH
from truhla.desk import jobs
from truhla.desk.shapes import Converted, GamesRead


def rules(game_id: str, language: str = ENGLISH) -> Json:
    return {"html": rulebook.html(game_id, language)}


def convert(record: Json, to: str) -> Converted:
    return jobs.convert(record, to)


def read_file(data: bytes, rules: str | None = None, encoding: str | None = None) -> GamesRead:
    return jobs.read_file(data, rules, encoding)
