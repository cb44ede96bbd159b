"""What a worker can be asked. Answers for the page are JSON already, to spare the event loop."""

from collections.abc import Callable
from typing import Any

import orjson

from truhla import bots
from truhla.bots import coach
from truhla.clubs.field import Draw, Field
from truhla.core.errors import TruhlaError
from truhla.desk import analysis, positions, study
from truhla.desk import board as boards
from truhla.desk import jobs as desk
from truhla.records import Record
from truhla.registry import game_class
from truhla.tables.thinking import hint as hint
from truhla.tables.thinking import think as think


def warm_up(game_id: str) -> None:
    bots.warm_up(game_class(game_id))


def draw(field: Field) -> Draw:
    from truhla.clubs import pairing  # loads networkx

    return pairing.draw(field)


def review(record: Record, report: Callable[[int, int], None]) -> bytes:
    return orjson.dumps(coach.review(record, report), option=orjson.OPT_SERIALIZE_NUMPY)


def _as_json(job: Callable[..., object]) -> Callable[..., bytes]:
    def answer(*arguments: object) -> bytes:
        content = job(*arguments)
        try:
            return orjson.dumps(content)
        except orjson.JSONEncodeError as error:
            message = f"the record holds something that JSON cannot: {error}"
            raise TruhlaError(message, code="record_value") from None

    return answer


read_file, convert = _as_json(desk.read_file), _as_json(desk.convert)
verify, frames = _as_json(desk.verify), _as_json(desk.frames)
branched = _as_json(study.branched)
board, board_parts = _as_json(boards.board), _as_json(boards.board_parts)


def _by_name(job: Callable[..., object]) -> Callable[..., bytes]:
    """Its arguments come as one dictionary. If it is asked to report, it can be stopped."""

    def answer(arguments: dict[str, Any], report: Callable[[int, int], None] | None = None) -> object:
        return job(**arguments, pulse=lambda: report(0, 0)) if report else job(**arguments)

    return _as_json(answer)


position, analyse = _by_name(positions.position), _by_name(analysis.analyse)
roll_out, attempt = _by_name(analysis.roll_out), _by_name(analysis.attempt)
