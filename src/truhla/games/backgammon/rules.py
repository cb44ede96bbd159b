"""Backgammon: the order of a turn, the cube, resignations and the score. Checkers move in `plays`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal, Self

from truhla.core.dice import TWO_DICE, pair
from truhla.core.errors import IllegalAction, OptionError
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import AS_IN_THE_BOX, Choice, Number, Players, Preset, Switch
from truhla.core.parts import Parts
from truhla.core.spelling import tidy
from truhla.core.state import CHANCE, Chances, Json, State, put
from truhla.core.text import Catalogue
from truhla.games.backgammon import ids
from truhla.games.backgammon.board import BAR, OFF, START, Board, Side, pips, position_id, read_position_id
from truhla.games.backgammon.irregular import PASS, as_played
from truhla.games.backgammon.notation import read_play
from truhla.games.backgammon.plays import Play, Turn, has_won, is_deadlocked, spell
from truhla.games.backgammon.setups import HIGHEST_CUBE as HIGHEST_CUBE
from truhla.games.backgammon.setups import LONGEST_MATCH, Setup, fault, faults

TEXTS = Catalogue.beside(__file__)

Phase = Literal["opening", "roll", "rolling", "play", "doubled", "resigning"]

OPENING_THROWS: Chances = tuple((f"{a}-{b}", 1) for a in range(1, 7) for b in range(1, 7) if a != b)
#: Both are in the order of their worth: once, twice and three times the cube.
WINS = ("borne_off", "gammon", "backgammon")
RESIGNATIONS = ("offer resignation", "offer resignation gammon", "offer resignation backgammon")

SCORE = re.compile(r"score ([0-9]{1,4})-([0-9]{1,4})( post-crawford)?")

REFUSALS = {
    "no_cube": "This game is played without the cube",
    "crawford": "Nobody may double in the Crawford game",
    "cube_not_yours": "Only the player who took the last double may double again",
    "cube_limit": f"The cube stops at {HIGHEST_CUBE}",
    "answer_double": "Take or drop the double first",
    "answer_offer": "Accept or decline the offer first",
    "one_offer": "You may make only one offer a turn",
    "no_gammons": "This game is played without gammons",
    "offer_resignation": "To give up, use 'offer resignation' before your own roll",
    "roll_first": "Throw the dice first",
    "move_first": "You must play the dice that you threw",
}


class Backgammon(Game):
    id = "backgammon"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 2, default=2)
    parts = Parts(
        bots=".bots",
        judge=".bots",
        engine=".bots",
        encoding=".encoding",
        batch=".engine.batch",
        terminal=".terminal",
        lesson=".lesson",
        training=".lab",
        analyst=".analyst",
        editor=".editor",
        formats={"mat": ".mat"},
        reasons=".reasons",
    )

    entry = Choice(
        {"one": TEXTS["option.entry.one"], "any": TEXTS["option.entry.any"]}, TEXTS["option.entry"]
    )
    gammons = Switch(False, TEXTS["option.gammons"])
    cube = Switch(False, TEXTS["option.cube"])
    match = Number(0, 0, LONGEST_MATCH, TEXTS["option.match"])

    presets: ClassVar = {
        "leaflet": Preset(AS_IN_THE_BOX, TEXTS["preset.leaflet.text"]),
        "standard": Preset(
            TEXTS["preset.standard"],
            TEXTS["preset.standard.text"],
            {"entry": "any", "gammons": True, "cube": True},
        ),
    }

    def start(self) -> "BackgammonState":
        return BackgammonState(game=self)

    def position(self, text: str) -> "BackgammonState":
        """An XGID, a GNU Backgammon `position:match` id, or a match's start, as "score 2-1".

        A bare position id has seat 0 to roll. A single game becomes the match that an id states.
        """
        if isinstance(text, str) and (score := SCORE.fullmatch(tidy(text))):
            if not (begun := self.start().at_score(score)):
                raise OptionError(
                    f"a match to {self.match} cannot start at {score[1]}-{score[2]}",
                    code="bad_score",
                    game=self.id,
                )
            return begun
        return self.set_up(ids.read(text) or Setup(tuple(read_position_id(text)), match=self.match))

    def set_up(self, setup: Setup) -> "BackgammonState":
        if first := next(faults(setup, self.cube), None):
            raise first
        if self.match not in (0, setup.match):
            raise fault(
                f"the position is from {f'a match to {setup.match}' if setup.match else 'a single game'}, "
                f"and this is a match to {self.match}",
                code="position_match",
                match=setup.match,
            )
        game = type(self)(self.players, self.rules, {**self.options, "match": setup.match})
        kept = {
            name: getattr(setup, name) for name in ("sides", "turn", "cube", "owner", "score", "crawford")
        }
        state = BackgammonState(game=game, phase="doubled" if setup.doubled else "roll", **kept)
        if state.is_deadlocked():
            return state.finish_game(None, 0, "deadlock")
        if not setup.dice:
            return state
        thrown = state.after_chance("{}-{}".format(*setup.dice))
        return thrown.but(told=()) if thrown.phase == "play" else thrown

    def sample(self, observation: Observation, random: Random) -> "BackgammonState":
        view = observation.view
        plain = {
            name: view[name] for name in ("turn", "phase", "cube", "owner", "crawford", "offer", "offered")
        }
        dice, score = view["dice"] and tuple(view["dice"]), tuple(view["score"])
        return self.start().but(sides=tuple(map(tuple, view["board"])), dice=dice, score=score, **plain)


@dataclass(frozen=True, kw_only=True)
class BackgammonState(State):
    game: Backgammon
    sides: tuple[Side, ...] = (START, START)
    turn: int = 0
    phase: Phase = "opening"
    #: The roll that waits to be played, the higher die first.
    dice: tuple[int, int] | None = None
    cube: int = 1
    #: The seat that took the last double.
    owner: int | None = None
    score: tuple[int, ...] = (0, 0)
    crawford: bool = False
    #: The resignation that waits for its answer, as a multiple of the cube.
    offer: int = 0
    #: The seat to roll has made this turn's offer.
    offered: bool = False

    @property
    def board(self) -> Board:
        """The checkers as the seat whose turn it is sees them."""
        return Board(self.sides[self.turn], self.sides[1 - self.turn])

    @property
    def setup(self) -> Setup:
        """An offer to resign is no part of it."""
        kept = {name: getattr(self, name) for name in ("sides", "turn", "dice", "cube", "owner", "score")}
        return Setup(doubled=self.phase == "doubled", match=self.game.match, crawford=self.crawford, **kept)

    def board_of(self, seat: int) -> Board:
        return self.board if seat == self.turn else self.board.turned()

    def turn_to_play(self) -> Turn:
        assert self.dice is not None
        return Turn.of(self.board, self.dice, self.game.entry == "one")

    def plays(self) -> dict[Board, Play]:
        return self.remember("plays", lambda: self.turn_to_play().plays())

    def to_act(self) -> tuple[int, ...]:
        if self.phase in ("opening", "rolling"):
            return (CHANCE,)
        return (1 - self.turn if self.phase in ("doubled", "resigning") else self.turn,)

    def legal(self, seat: int) -> Iterable[str]:
        match self.phase:
            case "play":
                return map(spell, sorted(self.plays().values(), reverse=True))
            case "doubled":
                return ("take", "drop")
            case "resigning":
                return ("accept", "decline")
        return ("roll",) if self.why_not_double() else ("roll", "double")

    def parts(self, seat: int, prefix: str = "") -> tuple[str, ...]:
        """A play may be built in any legal order of its steps."""
        if self.phase != "play" or seat not in self.actors:
            return super().parts(seat, prefix)
        return tuple(self.turn_to_play().next_steps(tidy(prefix).split()))

    def why_not_double(self) -> str | None:
        if not self.game.cube:
            return "no_cube"
        if self.crawford:
            return "crawford"
        if self.owner == 1 - self.turn:
            return "cube_not_yours"
        return "cube_limit" if self.cube == HIGHEST_CUBE else None

    @property
    def offer_refusal(self) -> str | None:
        return "decline" if self.phase == "resigning" else None

    def allowed_courtesies(self, seat: int) -> tuple[str, ...]:
        if self.phase != "roll" or seat != self.turn or self.offered:
            return ()
        return RESIGNATIONS if self.game.gammons else RESIGNATIONS[:1]

    def outcomes(self) -> Chances:
        return OPENING_THROWS if self.phase == "opening" else TWO_DICE

    def after_chance(self, outcome: str) -> Self:
        first, second = pair(outcome)
        opening = self.phase == "opening"
        seat = int(second > first) if opening else self.turn
        state = self.but(turn=seat, phase="play", dice=(max(first, second), min(first, second)))
        state = state.tell("roll", seat=seat, dice=[first, second], opening=opening)
        turn = state.turn_to_play()
        if any(turn.steps()):
            return state
        return state.tell("stuck", seat=seat, dice=[first, second], why=turn.why_stuck()).next_turn()

    def after_action(self, seat: int, action: str) -> Self:
        match action:
            case "roll":
                return self.but(phase="rolling", offered=False)
            case "double":
                return self.but(phase="doubled").tell("double", seat=seat, cube=2 * self.cube)
            case "take":
                taken = self.but(phase="roll", cube=2 * self.cube, owner=seat)
                return taken.tell("take", seat=seat, cube=taken.cube)
            case "drop":
                return self.tell("drop", seat=seat).finish_game(self.turn, 1, "drop")
        if self.phase == "play":
            return self.after_play(action)
        state = self.tell("courtesy", seat=seat, action=action)
        if action == "accept":
            return state.finish_game(seat, self.offer, "resignation")
        if action == "decline":
            return state.but(phase="roll", offer=0)
        return state.but(phase="resigning", offer=RESIGNATIONS.index(action) + 1, offered=True)

    def after_play(self, action: str) -> Self:
        state, board = self, self.board
        for step in action.replace("bar", str(BAR)).replace("off", str(OFF)).split():
            origin, target = map(int, step.split("/"))
            hit = board.rivals_on(target) == 1
            state = state.tell("move", seat=self.turn, origin=origin, target=target, hit=hit)
            board = board.after(origin, target)
        state = state.but(sides=tuple(board.turned() if self.turn else board), dice=None)
        if has_won(board):
            worth = board.worth() if self.game.gammons else 1
            return state.finish_game(self.turn, worth, WINS[worth - 1])
        return state.finish_game(None, 0, "deadlock") if state.is_deadlocked() else state.next_turn()

    def after_irregularity(self, seat: int, action: str) -> Self | None:
        """A corrected score, a resignation at any moment, a forbidden double, or an illegal play."""
        if score := SCORE.fullmatch(action):
            return self.at_score(score) if self.phase == "opening" else None
        if action in ("resign 1", "resign 2", "resign 3"):
            return self.but(dice=None).finish_game(1 - seat, int(action[-1]), "resignation")
        if action == "double":
            may = (self.phase, self.turn) == ("roll", seat) and self.cube < HIGHEST_CUBE
            return self.after_action(seat, action) if may else None
        # After a roll that cannot be played, the turn has passed already.
        if (self.phase, self.turn) not in (("play", seat), ("roll", 1 - seat)):
            return None
        mover = self.but(turn=seat)
        return mover.next_turn() if action == PASS else mover.after_play(as_played(mover.board, action))

    def at_score(self, written: re.Match[str]) -> Self | None:
        score, match_point = (int(written[1]), int(written[2])), self.game.match - 1
        first_there = (self.crawford or max(self.score) < match_point) and not written[3]
        crawford = first_there and min(score) < max(score) == match_point
        return self.but(score=score, crawford=crawford) if max(score) <= match_point else None

    def is_deadlocked(self) -> bool:
        return is_deadlocked(self.board, self.game.entry == "one")

    def next_turn(self) -> Self:
        return self.but(turn=1 - self.turn, phase="roll", dice=None)

    def finish_game(self, winner: int | None, worth: int, reason: str) -> Self:
        """Score a game, and set up the next unless the match is over."""
        points, match = worth * self.cube, self.game.match
        score = self.score if winner is None else put(self.score, winner, self.score[winner] + points)
        state = self.but(score=score, phase="roll", offer=0, offered=False)
        state = state.tell("game_end", winner=winner, points=points, reason=reason, score=list(score))
        if max(score) >= match:
            return state.end([] if winner is None else [winner], reason, score)
        # The Crawford game is the one after a side first comes within a point of the match.
        crawford = max(self.score) < max(score) == match - 1
        return state.but(sides=(START, START), turn=0, phase="opening", cube=1, owner=None, crawford=crawford)

    def interpret(self, seat: int, text: str) -> str | None:
        if self.phase == "play" and (play := read_play(text, self.turn_to_play(), self.plays())):
            return spell(play)
        if code := self.rule_against(text):
            raise IllegalAction(code, REFUSALS[code])
        return None

    def rule_against(self, text: str) -> str | None:
        if self.phase in ("doubled", "resigning"):
            return "answer_double" if self.phase == "doubled" else "answer_offer"
        if text == "double" and (why := self.why_not_double()):
            return why
        if self.phase == "play":
            return "move_first" if text in ("roll", "double", "resign", *RESIGNATIONS) else None
        if text in RESIGNATIONS:
            return "one_offer" if self.offered else "no_gammons"
        if text == "resign":
            return "offer_resignation"
        return "roll_first" if "/" in text else None

    def view(self, seat: int | None) -> Json:
        """`board[seat][place]` counts a seat's checkers by its own numbers: 0 is its tray, 25 its bar."""
        return {
            **self.view_of_play(),
            "bar": [side[BAR] for side in self.sides],
            "off": [side[OFF] for side in self.sides],
            "pips": [pips(side) for side in self.sides],
            "position": position_id(self.board),
        }

    def view_of_play(self) -> Json:
        return {
            "board": [list(side) for side in self.sides],
            "turn": self.turn,
            "phase": self.phase,
            "dice": self.dice and list(self.dice),
            "cube": self.cube,
            "owner": self.owner,
            "score": list(self.score),
            "crawford": self.crawford,
            "offer": self.offer,
            "offered": self.offered,
        }

    def inventory(self) -> Iterable[int]:
        return [seat for seat, side in enumerate(self.sides) for _ in range(sum(side))]

    def standings(self) -> tuple[int, ...]:
        """The score counts first, and then the race."""
        return tuple(1000 * points - pips(side) for points, side in zip(self.score, self.sides, strict=True))

    def tally(self) -> tuple[str, Iterable[int]]:
        return ("pip", map(pips, self.sides)) if self.score[0] == self.score[1] else ("point", self.score)
