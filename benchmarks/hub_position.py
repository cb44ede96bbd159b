"""A position as a Hub client sends it, for the benchmarks and the tests."""

from truhla.games.draughts.board import BLACK, WHITE
from truhla.games.draughts.rules import DraughtsState


def write_position(state: DraughtsState) -> str:
    def letter(bit: int) -> str:
        man = "w" if bit & state.pieces[WHITE] else "b" if bit & state.pieces[BLACK] else "e"
        return man.upper() if bit & state.pieces.kings else man

    return "WB"[state.turn] + "".join(map(letter, state.game.board.square))
