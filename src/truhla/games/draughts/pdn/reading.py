"""From PDN to records."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import islice

from truhla.core.errors import OptionError, RecordError, TruhlaError
from truhla.core.state import Json, Result, ResultJson
from truhla.games.draughts.pdn.following import Astray, follow
from truhla.games.draughts.pdn.numbering import as_stated
from truhla.games.draughts.pdn.syntax import MOVE, Draft, drafts
from truhla.games.draughts.pdn.variants import OWN_TAG, candidates, preset
from truhla.games.draughts.pdn.variations import Stray, grown
from truhla.games.draughts.rules import Draughts, DraughtsState
from truhla.games.draughts.steps import Move
from truhla.records import Record, record

MOST_GAMES = 20_000
MOST_MOVES = 5_000
MOST_WARNINGS = 20

#: In lower case: the tags that a record holds in fields of its own.
ABSORBED = ("white", "black", "fen", "setup", "gametype", OWN_TAG.lower())
#: By the size of the board, and then by the winners.
RESULTS: dict[int, dict[tuple[int, ...], str]] = {
    10: {(0,): "2-0", (1,): "0-2", (): "1-1"},
    8: {(0,): "1-0", (1,): "0-1", (): "1/2-1/2"},
}
#: A table's endings, in the words of PGN's Termination tag.
TERMINATIONS = {"ended": "adjudication", "time": "time forfeit", "forfeit": "abandoned"}


def recognises(text: str) -> bool:
    tag, first_move = (
        r'^[ \t]*+\[ ?(?:\w++ *+["“„]|(?:white|fen) )',
        rf"(?:\A\s*+|(?<!\d)0?1 ?[.…][. ]{{0,9}}){MOVE}",
    )
    return bool(re.search(f"{tag}|{first_move}", text, re.MULTILINE | re.IGNORECASE))


def read(text: str, rules: str | None = None) -> Iterator[Record | RecordError]:
    asked = None if rules is None else Draughts(rules=rules)
    # Games are read as they are asked for, so a file that plainly has too many is refused beforehand.
    _limit_games(text.count('\n[Event "'))
    previous, number = None, 0
    for number, draft in enumerate(drafts(text), 1):
        _limit_games(number)
        # A game with no moves to infer from, such as a forfeit, is taken to be like the one before.
        bare = not (draft.moves or draft.tag("FEN") or draft.tag("GameType"))
        try:
            game = _either_way(draft, asked or (previous if bare else None), previous)
        except RecordError as error:
            yield RecordError(
                f"game {number}{error}", code="in_game", game="draughts", number=number, cause=error
            )
        else:
            previous = preset(game["rules"])
            yield game
    if not number:
        raise RecordError("the file holds no game", code="file_no_game")


def _limit_games(count: int) -> None:
    if count > MOST_GAMES:
        raise RecordError(
            f"the file has more games than the limit of {MOST_GAMES:,}",
            code="pdn_many_games",
            game="draughts",
            most=MOST_GAMES,
        )


def _either_way(draft: Draft, asked: Draughts | None, previous: Draughts | None) -> Record:
    """Some programs state an unusual numbering of the squares, and then use the usual one."""
    if not (stated := as_stated(draft)):
        return _record(draft, asked, previous)
    try:
        return _record(stated, asked, previous)
    except RecordError as error:
        try:
            game = _record(draft, asked, previous)
        except RecordError:
            raise error from None
    why = RecordError("the squares are numbered as usual, not as GameType says", code="pdn_numbering")
    game["warnings"] = [_warning(draft.line, why), *game.get("warnings", ())]
    return game


def _record(draft: Draft, asked: Draughts | None, previous: Draughts | None) -> Record:
    """Its errors go on from the words "game N"."""
    try:
        starts = _starts(draft, candidates(draft, asked))
    except OptionError as error:
        raise _on_line(draft.line, error) from error
    if draft.fault:
        raise _on_line(*draft.fault)
    if len(draft.moves) > MOST_MOVES:
        why = f"it has more moves than the limit of {MOST_MOVES:,}"
        raise _on_line(draft.line, RecordError(why, code="pdn_many_moves", most=MOST_MOVES))
    failures, readings = [], dict[int, Record]()
    for start in starts:
        if readings and (start.game.size in readings or not draft.tag("FEN")):
            continue
        try:
            readings[start.game.size] = _played(draft, start, follow(start, draft.moves))
        except Astray as astray:
            failures.append((astray, start))
            if astray.ambiguous:
                break
    if readings:
        return _on_one_board(draft, readings, previous)
    furthest, start = max(failures, key=lambda failure: (failure[0].ambiguous, failure[0].index))
    inferred = not (asked or draft.tag("GameType") or draft.tag(OWN_TAG))
    raise _complaint(draft, start, furthest, inferred)


def _on_one_board(draft: Draft, readings: dict[int, Record], previous: Draughts | None) -> Record:
    """A position on the low squares fits either board. The file's game before it may tell which."""
    if len(readings) == 1 or previous:
        return readings.get(previous.size if previous else 0) or next(iter(readings.values()))
    why = (
        "it is ambiguous: no GameType says whether the board is 8x8 or 10x10, and the position fits both; "
        "name the rules with --rules"
    )
    raise _on_line(draft.line, RecordError(why, code="which_rules"))


def _starts(draft: Draft, games: list[Draughts]) -> list[DraughtsState]:
    """The first state under each of the rules on whose board the FEN fits."""
    fen, starts, errors = draft.tag("FEN"), [], []
    for game in games:
        try:
            starts.append(game.position(fen) if fen else game.start())
        except OptionError as error:
            errors.append(error)
    if not starts:
        raise errors[0]
    return starts


def _on_line(line: int, cause: TruhlaError) -> RecordError:
    return RecordError(f" (line {line}): {cause}", code="at_line", line=line, cause=cause)


def _warning(line: int, cause: TruhlaError) -> Json:
    message = f"line {line}: {cause}"
    return RecordError(message, code="at_line", game="draughts", line=line, cause=cause).as_json()


def _complaint(draft: Draft, start: DraughtsState, astray: Astray, inferred: bool) -> RecordError:
    move, rules = draft.moves[astray.index], start.game.rules
    number = move.number or (start.turn + astray.index) // 2 + 1
    if astray.ambiguous:
        verdict = "is ambiguous:"
    elif inferred:
        verdict = f"is not legal in any of our presets; in {rules},"
    else:
        verdict = "is not legal, because"
    message = f", move {number} (line {move.line}): {move.text} {verdict} {astray.why}"
    return RecordError(
        message, code="pdn_move", move=number, line=move.line, text=move.text, rules=rules, cause=astray.why
    )


def _played(draft: Draft, start: DraughtsState, moves: tuple[Move, ...]) -> Record:
    line = [state := start]
    for move in moves:
        if state.result:
            break
        line.append(state := state.apply(state.turn, move.action))
    steps = [each.last for each in line[1:]]
    notes = [{**note, "step": min(note["step"], len(steps))} for note in draft.notes]
    if beyond := draft.moves[len(steps) :]:
        # Over the board a draw must be claimed, so players sometimes go on.
        rest = " ".join(move.text for move in beyond)
        notes.append({"step": len(steps), "comment": f"Drawn here by the rules. Play went on: {rest}"})
    extras: Json = {**_described(draft), "position": draft.tag("FEN") and start.fen, "notes": notes}
    extras["result"] = _ending(state, extras["tags"].get("Result"), draft.tag("Termination").lower())
    extras["warnings"] = list(islice(_strays(draft, line), MOST_WARNINGS))
    return record(start.game, steps, **{key: value for key, value in extras.items() if value})


def _strays(draft: Draft, line: list[DraughtsState]) -> Iterator[Json]:
    for aside in draft.asides:
        try:
            grown(aside, line)
        except Stray as stray:
            why = f"a variation is kept only as text, since {stray.move.text} cannot be played: {stray.why}"
            cause = RecordError(why, code="pdn_variation", text=stray.move.text, cause=stray.why)
            yield _warning(stray.move.line, cause)


def _ending(state: DraughtsState, stated: str | None, termination: str) -> ResultJson | None:
    """The result of a game that was stopped, where the tags say how and for whom."""
    reason = {words: reason for reason, words in TERMINATIONS.items()}.get(termination)
    winners = {text: seats for texts in RESULTS.values() for seats, text in texts.items()}.get(stated or "")
    if state.result or reason is None or winners is None:
        return None
    scores = state.standings() if reason == "ended" else (int(0 in winners), int(1 in winners))
    return Result(winners, scores, reason).as_json()


def _described(draft: Draft) -> Json:
    names = [draft.tag("White"), draft.tag("Black")]
    tags = {
        name: value for name, value in draft.tags.items() if name.lower() not in ABSORBED and draft.tag(name)
    }
    if draft.result and draft.tag("Result") in ("", "*"):
        tags["Result"] = draft.result
    if tags.get("Result") == "*":
        del tags["Result"]
    if not tags.get("Date", "x").strip("?./-"):
        del tags["Date"]
    day = None
    if re.fullmatch(r"\d{4}([-./]\d\d?){2}", tags.get("Date", "")):
        with suppress(ValueError):
            day = date(*map(int, re.split("[-./]", tags["Date"]))).isoformat()
            del tags["Date"]
    return {"names": names if any(names) else None, "date": day, "tags": tags}
