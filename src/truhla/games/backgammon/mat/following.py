"""Takes the games of one record through the referee, keeping what happened even where it broke a rule."""

import re
from typing import Any

from truhla.core.errors import AmbiguousAction, IllegalAction, RecordError, TruhlaError, quoted
from truhla.core.state import CHANCE, ENDINGS, Json, Result, put
from truhla.games.backgammon.irregular import PASS, as_played
from truhla.games.backgammon.mat.sheets import UNKNOWN, Entry, Place, Session, Sheet, at, fault, placed
from truhla.games.backgammon.plays import Turn
from truhla.games.backgammon.rules import RESIGNATIONS, Backgammon, BackgammonState
from truhla.records import Record, record

#: Our own tag for a table's ending: the reason, the winner or "-", and the scores.
RESULT_TAG = "Truhla Result"
_NO_DICE = "The file gives no dice for a player who could not move at all, so 6-6 stands in."
_RESULT = re.compile(rf"({'|'.join(ENDINGS)}) ([01]|-) (-?[0-9]{{1,9}}):(-?[0-9]{{1,9}})")


class Following:
    def __init__(self, game: Backgammon, session: Session, names: list[str]) -> None:
        self.game = game
        self.session = session
        self.names = names
        self.states = [game.start()]
        self.position = ""
        self.notes = ["The file asks for the Jacoby rule, which changed no score."] if self.jacoby else []
        self.warnings: list[Json] = []
        self.ending: Result | None = None
        self.games = 0
        #: Of the current game: its number, the index of its first state, and the points needed before it.
        self.number = 0
        self.opening = 0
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
        return bool(self.ending or (len(self.states) > self.opening + 1 and self.state.just_told("game_end")))

    def record(self) -> Record:
        tags = {name: value for name, value in self.session.tags.items() if not name.startswith("Truhla ")}
        extra: dict[str, Any] = {"names": self.names, "tags": tags, "position": self.position}
        extra |= {
            "notes": self.notes,
            "warnings": self.warnings,
            "result": self.ending and self.ending.as_json(),
        }
        if date := re.fullmatch(r"([0-9]{4})[-./]([0-9]{2})[-./]([0-9]{2})", tags.get("EventDate", "")):
            extra["date"] = "-".join(date.groups())
        steps = (state.last for state in self.states)
        return record(self.game, steps, **{name: value for name, value in extra.items() if value})

    def leads_to(self, sheet: Sheet, score: tuple[int, int]) -> bool:
        """Whether a game belongs to this record. The next in number does, even if the score is another."""
        follows = score == self.state.score or (
            sheet.number == self.number + 1 and max(score) < self.game.match
        )
        return follows and self.state.phase == "opening" and bool(self.game.match)

    def add(self, sheet: Sheet, score: tuple[int, int]) -> None:
        """Add a whole game, or else nothing of it."""
        before = len(self.states), len(self.notes), len(self.warnings)
        try:
            self._begin(sheet, score, entries := list(sheet.entries()))
            self._play_through(entries, self._table_ending(sheet))
        except RecordError:
            del self.states[before[0] :], self.notes[before[1] :], self.warnings[before[2] :]
            self.ending = None
            raise
        self.games += 1

    def _begin(self, sheet: Sheet, score: tuple[int, int], entries: list[Entry]) -> None:
        self.number, self.ending = sheet.number, None
        self.needs = [self.game.match - points for points in score]
        if self.game.match and score != self.state.score:
            # A first game at match point is the Crawford game, unless somebody doubles in it.
            doubled = 1 in self.needs and any(entry.kind == "double" for entry in entries)
            spelled = f"score {score[0]}-{score[1]}{' post-crawford' * doubled}"
            place = entries[0].place if entries else Place(sheet.number, 1, 1)
            if self.games:
                ours = "-".join(map(str, self.state.score))
                words = f"the game begins at {score[0]}-{score[1]}, but those before it make {ours}"
                self._warn(place, fault(words, code="mat_score", score=ours))
                self.states.append(self.state.overruled(0, spelled))
            else:
                with at(place):
                    self.states, self.position = [self.game.position(spelled)], spelled
        self.opening = len(self.states) - 1

    def _table_ending(self, sheet: Sheet) -> Result | None:
        stated = self.session.tags.get(RESULT_TAG)
        if not stated or sheet is not self.session.sheets[-1]:
            return None
        if not (found := _RESULT.fullmatch(stated)):
            raise fault(
                f"the file's header: {quoted(stated)} is not a result such as 'time 0 1:0'",
                code="mat_stray",
                text=quoted(stated),
            )
        return Result(() if found[2] == "-" else (int(found[2]),), (int(found[3]), int(found[4])), found[1])

    def _play_through(self, entries: list[Entry], ending: Result | None) -> None:
        rolled = gave_up = None
        for entry in entries:
            if entry.kind == "loss" or (entry.kind == "drop" and self.state.phase != "doubled"):
                gave_up = entry
            elif entry.kind != "win":
                if rolled and self.state.phase == "play":
                    with at(rolled.place):
                        self._pass(rolled)
                rolled, gave_up = entry, None
                with at(entry.place):
                    self._enter(entry)
            elif not ending:
                with at(entry.place):
                    self._win(entry)
        if gave_up and not ending and not self.game_is_over:
            with at(gave_up.place):
                self._win(gave_up._replace(seat=1 - gave_up.seat, value=gave_up.value or self.state.cube))
        self._drop_unplayed_roll()
        self.ending = ending or self.ending

    def _drop_unplayed_roll(self) -> None:
        if self.state.phase == "play":
            del self.states[max(len(self.states) - 2, self.opening + 1) :]

    def _enter(self, entry: Entry) -> None:
        if self.game_is_over:
            raise fault("the game is already over", code="mat_over")
        if self.state.phase == "roll" and self.state.turn != entry.seat and entry.kind != "take":
            self._miss_turn(entry.place)
        if entry.kind == "roll":
            self._roll(entry)
        elif entry.kind == "double" and entry.value not in (0, 2 * self.state.cube):
            raise fault(
                f"a double takes the cube to {2 * self.state.cube}, not {entry.value}",
                code="mat_cube",
                cube=2 * self.state.cube,
            )
        else:
            self._apply(entry, entry.kind)

    def _miss_turn(self, place: Place) -> None:
        """Some write no dice for a player who cannot move. A record needs some, so it gets the highest."""
        board, entry = self.state.board, self.game.entry == "one"
        blocked = [die for die in range(1, 7) if not any(Turn(board, (die,), entry).steps())]
        if not blocked:
            return
        seat, dice = self.state.turn, f"{blocked[-1]}-{blocked[-1]}"
        self.states.append(self.state.apply(seat, "roll"))
        self.states.append(self.state.apply(CHANCE, dice))
        if len(blocked) < 6:
            words = f"the turn before has no dice; {dice}, which cannot be played, stands in"
            self._warn(place, fault(words, code="mat_no_dice", dice=dice))
        elif _NO_DICE not in self.notes:
            self.notes.append(_NO_DICE)

    def _roll(self, entry: Entry) -> None:
        low, high = sorted(str(entry.value))
        if self.state.phase != "opening":
            self._apply(entry, "roll")
        elif high == low:
            raise fault("a game cannot open with a double", code="mat_opening")
        opened_by_second = self.state.phase == "opening" and entry.seat
        self.states.append(self.state.apply(CHANCE, f"{low}-{high}" if opened_by_second else f"{high}-{low}"))
        # Programs differ on where a star goes, and the hits follow from the steps anyway.
        play = entry.play.replace("*", "")
        if play in ("", UNKNOWN):
            return
        if play.lower().startswith("illegal"):
            self._let_stand(entry, play, "the file says so")
        elif self.state.phase != "play":
            self._let_stand(entry, play, f"{high}-{low} cannot be played at all")
        else:
            self._apply(entry, play)

    def _pass(self, rolled: Entry) -> None:
        if rolled.play:
            raise fault("the roll can be played, but no play is given", code="mat_no_play")
        self._let_stand(rolled, PASS, "the roll can be played")

    def _apply(self, entry: Entry, action: str) -> None:
        if entry.seat not in self.state.actors:
            raise fault(
                f"it is not the turn of {quoted(self.names[entry.seat])}",
                code="mat_turn",
                name=self.names[entry.seat],
            )
        try:
            self.states.append(self.state.apply(entry.seat, action))
        except AmbiguousAction:
            raise
        except IllegalAction as error:
            self._let_stand(entry, action, str(error))

    def _let_stand(self, entry: Entry, action: str, rule: str) -> None:
        """Over the board, what is illegal stands if the opponent lets it, and if it can be done at all."""
        try:
            if entry.kind == "roll" and action != PASS:
                action = as_played(self.state.board_of(entry.seat), action)
            self.states.append(self.state.overruled(entry.seat, action))
        except IllegalAction as error:
            words = f"{quoted(action)} is not legal: {rule}"
            raise fault(words, code="mat_impossible", text=quoted(action)) from error
        self._warn(
            entry.place, fault(f"{quoted(action)} is not legal ({rule}), but it stood", code="mat_stood")
        )

    def _warn(self, place: Place, cause: TruhlaError) -> None:
        self.warnings.append(placed(place, cause).as_json())

    def _win(self, entry: Entry) -> None:
        winner, stated = entry.seat, entry.value
        takes_match = bool(self.game.match) and stated >= self.needs[winner]
        if self.state.phase == "doubled" and self.state.turn == winner:
            self.states.append(self.state.apply(1 - winner, "drop"))
        elif not self.game_is_over:
            self._resign(1 - winner, stated, takes_match)
        if self.game_is_over and not self.ending:
            self._check_points(entry)
        if self.game.match and (takes_match or entry.decisive) and not self.state.result:
            self.ending = Result((winner,), put(self.state.score, winner, self.game.match), "forfeit")

    def _resign(self, loser: int, points: int, takes_match: bool) -> None:
        """A player resigns only before their own roll, so the game is taken back to the last such moment."""
        cube, most = self.state.cube, len(RESIGNATIONS) if self.game.gammons else 1
        worth = max(-(-points // cube), 1)
        if takes_match and worth > most:
            # eXtreme Gammon gives the match's length as the last game's points.
            worth = -(-self.needs[1 - loser] // cube)
        moment = next(
            (n for n in range(len(self.states) - 1, self.opening, -1) if self.states[n].courtesies(loser)), 0
        )
        if takes_match and (worth > most or not moment):
            return
        if worth > most:
            raise fault(
                f"{points} points cannot be resigned with the cube at {cube}",
                code="mat_points",
                stated=points,
            )
        left_out = [state.last or "" for state in self.states[moment + 1 :]]
        if not moment or any(step.endswith(" take") or "! " in step for step in left_out):
            self._drop_unplayed_roll()
            self.states.append(self.state.overruled(loser, f"resign {worth}"))
            return
        if any("/" in step for step in left_out):
            self.notes.append(f"Game {self.number} was resigned out of turn: its last play is left out.")
        del self.states[moment + 1 :]
        self.states.append(self.state.apply(loser, RESIGNATIONS[worth - 1]))
        self.states.append(self.state.apply(1 - loser, "accept"))

    def _check_points(self, entry: Entry) -> None:
        """Within a match, the next game's score settles a disagreement."""
        (ending,), winner, stated = self.state.just_told("game_end"), entry.seat, entry.value
        points, name = ending["points"], self.names[winner]
        if ending["winner"] != winner:
            odd = fault(
                f"the file says that {quoted(name)} wins, but the moves do not", code="mat_winner", name=name
            )
        # Some programs count no further than the end of the match.
        elif stated == points or 0 < self.needs[winner] <= min(stated, points):
            return
        elif self.jacoby and stated == self.states[-2].cube == 1:
            words = (
                f"the Jacoby rule makes this game worth 1 point, not {points}, and Truhla has no such rule"
            )
            odd = fault(words, code="mat_jacoby")
        else:
            words = f"the file gives {stated} for a game that is worth {points}"
            odd = fault(words, code="mat_points", stated=stated)
        if self.state.result:
            raise odd
        self._warn(entry.place, odd)
