"""From a match file to records: one for a match, and one a game for money play."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from truhla.core.errors import RecordError, TruhlaError, quoted
from truhla.core.state import CHANCE
from truhla.games.backgammon.mat.syntax import Entry, Session, Sheet, entries, sessions
from truhla.games.backgammon.rules import RESIGNATIONS, Backgammon, BackgammonState
from truhla.records import Record, record


def read(text: str, rules: str | None = None) -> Iterator[Record | RecordError]:
    found = [session for session in sessions(text) if session.sheets]
    if not found:
        raise RecordError("the match file has no game in it: each begins with a line such as 'Game 1'")
    for session in found:
        yield from _read_session(session, rules)


def _read_session(session: Session, rules: str | None) -> Iterator[Record | RecordError]:
    """A match lasts as long as its games follow from one another. Those after a gap are read singly."""
    single = _game(session, rules, match=0)
    sheets = session.sheets
    if session.length:
        match = _Replay(_game(session, rules, session.length), session)
        fault = None
        try:
            for sheet in sheets:
                match.add(sheet)
        except RecordError as error:
            fault = error
        if match.games:
            yield match.record()
        # A file may well begin in the middle of a match.
        if fault and (match.games or match.spoilt):
            yield fault
        sheets = sheets[match.games + match.spoilt :]
    for sheet in sheets:
        game = _Replay(single, session)
        try:
            game.add(sheet)
        except RecordError as error:
            yield error
        else:
            yield game.record()


def _game(session: Session, rules: str | None, match: int) -> Backgammon:
    tags = session.tags
    if tags.get("Variation", "Backgammon").lower() not in ("backgammon", "standard"):
        raise RecordError(f"the file holds {quoted(tags['Variation'])}, and only backgammon can be read")
    with _at("the file's header"):
        pairs = (word.partition("=") for word in tags.get("Truhla Options", "").split())
        options = {name: Backgammon.option(name).parse(value) for name, _, value in pairs}
        return Backgammon(2, tags.get("Truhla Rules", rules or "standard"), {**options, "match": match})


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except TruhlaError as error:
        raise RecordError(f"{place}: {error}") from error


class _Replay:
    """Takes the games of one record through the referee."""

    def __init__(self, game: Backgammon, session: Session) -> None:
        self.game = game
        self.session = session
        self.states = [game.start()]
        self.names: list[str] = []
        self.notes = ["The file asks for the Jacoby rule, which changed no score."] if self.jacoby else []
        self.games = 0
        #: Whether a game was left out for a fault of its own.
        self.spoilt = False
        #: The index of the state with which the current game began.
        self.opening = 0
        #: The points that each seat then needed for the match.
        self.needs: list[int] = []

    @property
    def state(self) -> BackgammonState:
        return self.states[-1]

    @property
    def jacoby(self) -> bool:
        tags = self.session.tags.items()
        return any(name.startswith("Jacob") and value.lower() in ("on", "true") for name, value in tags)

    @property
    def game_is_over(self) -> bool:
        return len(self.states) > self.opening + 1 and (
            bool(self.state.result) or self.state.phase == "opening"
        )

    def record(self) -> Record:
        tags = {name: value for name, value in self.session.tags.items() if not name.startswith("Truhla ")}
        extra: dict[str, Any] = {"names": self.names, "tags": tags, "notes": self.notes}
        if date := re.fullmatch(r"([0-9]{4})[-./]([0-9]{2})[-./]([0-9]{2})", tags.get("EventDate", "")):
            extra["date"] = "-".join(date.groups())
        steps = (state.last for state in self.states)
        return record(self.game, steps, **{name: value for name, value in extra.items() if value})

    def add(self, sheet: Sheet) -> None:
        """Add a whole game, or else nothing of it."""
        self.spoilt = True
        names, score = sheet.heading()
        if self.game.match and (self.state.phase != "opening" or score != self.state.score):
            self.spoilt = False
            raise RecordError(f"game {sheet.number}: the games before it do not end at {score[0]}-{score[1]}")
        self.names = self.names or names
        self.needs = [self.session.length - points for points in score]
        self.opening = len(self.states) - 1
        try:
            self._play_through(sheet)
        except RecordError:
            del self.states[self.opening + 1 :]
            raise
        self.games, self.spoilt = self.games + 1, False

    def _play_through(self, sheet: Sheet) -> None:
        rolled_at = ""
        for place, line in sheet.moves():
            with _at(place):
                found = [entry for entry in entries(line) if entry.kind != "loss"]
            for entry in found:
                if self.state.phase == "play" and entry.kind != "win":
                    raise RecordError(f"{rolled_at}: the roll can be played, but no play is given")
                with _at(place):
                    self._enter(entry, sheet)
                rolled_at = place
        if self.state.phase == "play":
            del self.states[max(len(self.states) - 2, self.opening + 1) :]

    def _enter(self, entry: Entry, sheet: Sheet) -> None:
        if entry.kind == "win":
            if self.state.phase == "doubled" and self.state.turn == entry.seat:
                self._apply(1 - entry.seat, "drop")
            elif not self.game_is_over:
                self._resign(1 - entry.seat, int(entry.value), sheet)
            self._check_result(entry.seat, int(entry.value))
        elif self.game_is_over:
            raise RecordError("the game is already over")
        elif entry.kind == "roll":
            self._roll(entry)
        elif entry.kind == "double" and int(entry.value) != 2 * self.state.cube:
            raise RecordError(f"a double takes the cube to {2 * self.state.cube}, not {entry.value}")
        else:
            self._apply(entry.seat, entry.kind)

    def _roll(self, entry: Entry) -> None:
        low, high = sorted(entry.value)
        if self.state.phase != "opening":
            self._apply(entry.seat, "roll")
            self._apply(CHANCE, f"{high}-{low}")
        elif high == low:
            raise RecordError("a game cannot open with a double")
        else:
            self._apply(CHANCE, f"{low}-{high}" if entry.seat else f"{high}-{low}")
        if entry.play and self.state.phase != "play":
            raise RecordError(
                f"{quoted(entry.play)} is not legal, because {high}-{low} cannot be played at all"
            )
        if entry.play:
            # Programs differ on where a star goes, and the hits follow from the steps anyway.
            self._apply(entry.seat, entry.play.replace("*", ""))

    def _apply(self, seat: int, action: str) -> None:
        if seat not in self.state.actors:
            raise RecordError(f"it is not the turn of {quoted(self.names[seat])}")
        with _at(f"{quoted(action)} is not legal"):
            self.states.append(self.state.apply(seat, action))

    def _resign(self, loser: int, points: int, sheet: Sheet) -> None:
        """A player resigns only before their own roll, so the game is taken back to the last such moment."""
        moments = [at for at in range(self.opening, len(self.states)) if self.states[at].courtesies(loser)]
        if not moments:
            raise RecordError("the game is given up before the loser could offer to resign")
        if any("/" in (state.last or "") for state in self.states[moments[-1] + 1 :]):
            self.notes.append(f"Game {sheet.number} was resigned out of turn: its last play is left out.")
        del self.states[moments[-1] + 1 :]
        worth = max(-(-points // self.state.cube), 1)
        if worth > len(self.state.courtesies(loser)):
            raise RecordError(f"{points} points cannot be resigned with the cube at {self.state.cube}")
        self._apply(loser, RESIGNATIONS[worth - 1])
        self._apply(1 - loser, "accept")

    def _check_result(self, winner: int, stated: int) -> None:
        ending = self.state.events(None)[-1]
        if ending["winner"] != winner:
            raise RecordError(f"the file says that {quoted(self.names[winner])} wins, but the moves do not")
        points = ending["points"]
        # Some programs count no further than the end of the match.
        if stated == points or 0 < self.needs[winner] <= min(stated, points):
            return
        if self.jacoby and stated == self.states[-2].cube == 1:
            raise RecordError(
                f"the Jacoby rule makes this game worth 1 point, not {points}, and Truhla has no such rule"
            )
        raise RecordError(f"the file gives {stated} for a game that is worth {points}")
