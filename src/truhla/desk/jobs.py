"""Plain functions, for the server's workers and for a browser alike."""

import json
from functools import cache
from typing import cast

from truhla import bots, formats, records
from truhla.bots import coach
from truhla.bots.analysis import ANALYST
from truhla.core import fairness
from truhla.core.errors import RecordError
from truhla.core.state import CHANCE, Json
from truhla.desk.analysis import rolls_out
from truhla.desk.positions import EDITOR
from truhla.desk.shapes import Converted, Frame, GameInfo, GamesRead, Replay, Verdict
from truhla.lessons.course import LESSON
from truhla.registry import game_class, web_folder

MOST_GAMES = MOST_FRAMES = 5000


@cache
def described(game_id: str) -> GameInfo:
    kind = game_class(game_id)
    length = web_folder(game_id) / "games" / game_id / "length.json"
    more = {
        "levels": bots.levels(kind),
        "steps": bots.steps(kind),
        "nearest_steps": bots.nearest_steps(kind),
        "review": coach.can_review(game_id),
        "lesson": LESSON.is_in(kind),
        "analysis": ANALYST.is_in(kind),
        "rollouts": rolls_out(kind),
        "editor": EDITOR.is_in(kind),
        "formats": formats.names_for(game_id),
        "minutes": json.loads(length.read_bytes()) if length.is_file() else None,
    }
    return cast(GameInfo, kind.describe() | more)


def read_file(data: bytes, rules: str | None, encoding: str | None = None) -> GamesRead:
    found: list[records.Record] = []
    faults: list[RecordError] = []
    for number, game in enumerate(formats.read(data, rules, encoding)):
        if number == MOST_GAMES:
            message = f"only the first {MOST_GAMES:,} games of the file were read"
            faults.append(RecordError(message, code="file_cut_off", most=MOST_GAMES))
            break
        if isinstance(game, RecordError):
            faults.append(game)
        else:
            found.append(game)
    return {
        "records": found,
        "results": list(map(_result, found)),
        "errors": list(map(str, faults)),
        "faults": [each.as_json() for each in faults],
    }


def _result(record: records.Record) -> str:
    if isinstance(stated := record.get("tags", {}).get("Result"), str):
        return stated
    result = records.replay(record).result
    return "-".join(map(str, result.scores)) if result else ""


def convert(record: Json, name: str) -> Converted:
    """The formats are given the record as reading a file would give it: checked, and spelled out."""
    checked = next(formats.read(json.dumps(record).encode(), encoding="ascii"))
    if isinstance(checked, RecordError):
        raise checked
    return {"text": formats.write([checked], name)}


def verify(record: Json) -> Verdict:
    return cast(Verdict, fairness.verify(record.get("dice"), records.states(record))._asdict())


def frames(record: Json, start: int = 0, count: int = MOST_FRAMES) -> Replay:
    """A frame wherever a player is to act, and at the end."""
    game = records.first_state(record).game
    chosen: list[Frame] = []
    total = 0
    steps: list[str] = []
    events: list[Json] = []
    for number, state in enumerate(records.states(record)):
        steps += [state.last] if number and state.last else []
        events += state.events(None)
        by_chance = state.actors == (CHANCE,)
        if by_chance and number < len(record["steps"]):
            continue
        if start <= total < start + min(count, MOST_FRAMES):
            frame: Frame = {
                "step": number,
                "steps": steps,
                "view": state.open_view(),
                "events": events,
                "actors": () if by_chance else state.actors,
                "result": state.result.as_json() if state.result else None,
                "ranking": state.ranking() if state.result else None,
            }
            chosen.append(frame)
        total, steps, events = total + 1, [], []
    return Replay(
        total=total, players=game.players, rules=game.rules, options={**game.options}, frames=chosen
    )
