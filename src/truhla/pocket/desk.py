"""Routes whose fields are not quite those of the desk's function."""

from truhla.core.state import Json
from truhla.desk import jobs
from truhla.desk.shapes import Converted, GamesRead


def convert(record: Json, to: str) -> Converted:
    return jobs.convert(record, to)


def read_file(data: bytes, rules: str | None = None, encoding: str | None = None) -> GamesRead:
    return jobs.read_file(data, rules, encoding)
