"""Draughts: the turn, the end of the game, and what the players see. `moves` has the movement."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from truhla.core.courtesy import ANSWERS, DuelState
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.options import AS_IN_THE_BOX, Choice, Players, Preset, Switch
from truhla.core.parts import Parts
from truhla.core.state import Json
from truhla.core.text import Catalogue
from truhla.games.draughts import fen
from truhla.games.draughts.board import BLACK, WHITE, Board, Pieces
from truhla.games.draughts.moves import Movement, movement_of
from truhla.games.draughts.refusals import held, understood
from truhla.games.draughts.steps import Move, Moves

TEXTS = Catalogue.beside(__file__)

MOST_KING_PLIES = 50
#: The plies allowed for beating a lone king, by the number of pieces that face it.
PLIES_AGAINST_A_LONE_KING = {1: 10, 2: 10, 3: 32}


class Draughts(Game):
    id = "draughts"
    name = TEXTS["name"]
    tagline = TEXTS["tagline"]
    seats = Players(2, 2, default=2)
    unit = "piece"
    clocked = True
    parts = Parts(
        bots=".bots",
        judge=".coaching",
        engine=".coaching",
        encoding=".encoding",
        batch=".engine.batch",
        terminal=".terminal",
        lesson=".lesson",
        training=".lab",
        analyst=".analyst",
        editor=".editor",
        formats={"pdn": ".pdn"},
        commands={"hub": ".hub.command", "perft": ".perft"},
        reasons=".reasons",
    )

    size = Choice({10: TEXTS["option.size.10"], 8: TEXTS["option.size.8"]}, TEXTS["option.size"])
    kings = Choice(
        {"flying": TEXTS["option.kings.flying"], "short": TEXTS["option.kings.short"]}, TEXTS["option.kings"]
    )
    backward = Switch(True, TEXTS["option.backward"])
    priority = Choice(
        {
            "king": TEXTS["option.priority.king"],
            "most": TEXTS["option.priority.most"],
        },
        TEXTS["option.priority"],
    )

    presets: ClassVar = {
        "leaflet": Preset(AS_IN_THE_BOX, TEXTS["preset.leaflet.text"]),
        "international": Preset(
            TEXTS["preset.international"],
            TEXTS["preset.international.text"],
            {"priority": "most"},
        ),
        "czech": Preset(
            TEXTS["preset.czech"],
            TEXTS["preset.czech.text"],
            {"size": 8, "backward": False},
        ),
    }

    @cached_property
    def movement(self) -> Movement:
        return movement_of(self.size, self.kings == "flying", self.backward, self.priority == "most")

    @property
    def board(self) -> Board:
        return self.movement.board

    @cached_property
    def limits_endings(self) -> bool:
        """Whether the hunt for a lone king has a limit."""
        return self.size == 10 and self.kings == "flying"

    def start(self) -> "DraughtsState":
        return self._state(self.board.start, WHITE)

    def position(self, text: str) -> "DraughtsState":
        pieces, turn = fen.read(self.board, text)
        state = self._state(pieces, turn, plies_left=self.plies_left(pieces, None))
        return state.judged() if pieces[1 - turn] else state.end([turn], "no_moves")

    def sample(self, observation: Observation, random: Random) -> "DraughtsState":
        view, last = observation.view, observation.view["last"]
        pieces, turn = fen.read(self.board, view["position"])
        mover = self.movement.sides[1 - turn]
        return self._state(
            pieces,
            turn,
            earlier=tuple(fen.read(self.board, text)[0] for text in view["earlier"]),
            last_move=last and mover.move(tuple(last["route"]), tuple(last["captured"]), last["king"]),
            **{name: view[name] for name in ("offering", "offered", "plies_left")},
        ).judged()

    def _state(self, pieces: Pieces, turn: int, **more: Any) -> "DraughtsState":
        moves = self.movement.legal(pieces, turn)
        return DraughtsState(game=self, pieces=pieces, turn=turn, moves=moves, **more)

    def plies_left(self, pieces: Pieces, running: int | None) -> int | None:
        """A count starts when a lone king first faces up to three pieces that include a king, and runs on.

        The first count to expire draws, so the shortest is the only one to keep.
        """
        white, black, kings = pieces
        if white & kings and black & kings and self.limits_endings:
            lone, many = sorted((white.bit_count(), black.bit_count()))
            if lone == 1 and (allowed := PLIES_AGAINST_A_LONE_KING.get(many)):
                return allowed if running is None else min(allowed, running)
        return running


@dataclass(frozen=True, kw_only=True)
class DraughtsState(DuelState):
    game: Draughts
    pieces: Pieces
    #: The positions since the last capture or move of a man, oldest first, without this one.
    earlier: tuple[Pieces, ...] = ()
    #: The plies until an ending against a lone king is drawn.
    plies_left: int | None = None
    last_move: Move | None = field(default=None, compare=False)
    #: The moves of the side to move, by their standard spelling.
    moves: Moves = field(compare=False, repr=False)

    @property
    def routes(self) -> list[Move]:
        """The moves that may be played now, with every route of each."""
        return [] if self.result or self.offering else [*self.game.movement.routes(self.pieces, self.turn)]

    @property
    def fen(self) -> str:
        return fen.write(self.game.board, self.pieces, self.turn)

    # A move in its standard spelling takes a short cut past `State.actions` and `State.apply`, whose checks
    # and extra copy of the state would double its cost. Any other text takes the usual way, and if it spells
    # a move it reaches the same `after_move` through `after_action`.

    def actions(self, seat: int | None) -> tuple[str, ...]:
        if seat == self.turn and not (self.offering or self.result):
            return tuple(self.moves)
        return super().actions(seat)

    def apply(self, seat: int, action: str) -> Self:
        move = self.moves.get(action) if type(action) is str and seat is self.turn else None
        if move is None or self.offering or self.result:
            return super().apply(seat, action)
        return self.after_move(move)

    def legal(self, seat: int) -> Iterable[str]:
        return ANSWERS if self.offering else self.moves

    def after_action(self, seat: int, action: str) -> Self:
        move = self.moves.get(action)
        return self.after_move(move) if move else self.after_courtesy(seat, action)

    def after_move(self, move: Move) -> Self:
        """It sets `last` and `told` itself, from the move, for the sake of the short cut."""
        movement, turn = self.game.movement, 1 - self.turn
        pieces = movement.after(self.pieces, self.turn, move)
        moves = movement.legal(pieces, turn)
        if moves and not (pieces.kings or self.pieces.kings or self.offered):  # nothing to count or judge
            return self.but(
                pieces=pieces, turn=turn, moves=moves, last_move=move, last=move.step, told=move.told
            )
        return self.but(
            pieces=pieces,
            turn=turn,
            moves=moves,
            last_move=move,
            last=move.step,
            told=move.told,
            offered=False,
            earlier=(*self.earlier, self.pieces) if move.by_king and not move.captured else (),
            plies_left=self.game.plies_left(pieces, self.plies_left and self.plies_left - 1),
        ).judged()

    def judged(self) -> Self:
        """Whoever has no move on their turn loses, and this comes before any draw."""
        if not self.moves:
            return self.end([1 - self.turn], "no_moves")
        if self.earlier[-2::-2].count(self.pieces) >= 2:
            return self.end([], "repetition")
        if len(self.earlier) >= MOST_KING_PLIES:
            return self.end([], "king_moves")
        if self.plies_left == 0:
            return self.end([], "lone_king")
        return self

    def interpret(self, seat: int, text: str) -> str | None:
        self.check_courtesy(text)
        move = understood(self.game.movement, self.pieces, seat, text)
        return None if move is None else str(move)

    def parts(self, seat: int, prefix: str = "") -> tuple[str, ...]:
        """The squares that may come after those of `prefix`, which x, - or spaces keep apart."""
        if self.offering or seat not in self.actors:
            return super().parts(seat, prefix)
        begun = tuple(self.game.board.find(word) for word in re.findall(r"[^-x\s]+", prefix.lower()))
        at = len(begun)
        following = (move.route[at] for move in self.routes if move.route[:at] == begun != move.route)
        return tuple(map(str, dict.fromkeys(following)))

    def view(self, seat: int | None) -> Json:
        board, routes = self.game.board, self.routes
        actions = {move.effect: action for action, move in self.moves.items()}
        stopped = held(self.game.movement, self.pieces, self.turn) if routes else {}
        return {
            **self.view_of_turn(),
            "size": board.size,
            "position": self.fen,
            "pieces": self.view_of_pieces(),
            "routes": [move.shown(actions[move.effect]) for move in routes],
            "held": {str(square): rule for square, rule in stopped.items()},
            "last": self.last_move and self.last_move.shown(self.last_move.action),
            "earlier": [
                fen.write(board, pieces, (self.turn + ago) % 2)
                for ago, pieces in enumerate(self.earlier, -len(self.earlier))
            ],
            "plies_left": self.plies_left,
        }

    def view_of_pieces(self) -> list[Json]:
        squares, (white, black, kings) = self.game.board.square.items(), self.pieces
        return [
            {"square": square, "seat": owner, "king": bit & kings != 0}
            for owner, own in ((WHITE, white), (BLACK, black))
            for bit, square in squares
            if bit & own
        ]

    def standings(self) -> tuple[int, ...]:
        """A king counts as three men."""
        white, black, kings = self.pieces
        return tuple(own.bit_count() + 2 * (own & kings).bit_count() for own in (white, black))
