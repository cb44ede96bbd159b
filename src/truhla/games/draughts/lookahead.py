"""A short search in plain Python, on the referee's own moves, for the levels below the expert."""

from functools import cache

from truhla.games.draughts.board import BLACK, WHITE, Board, Pieces
from truhla.games.draughts.rules import DraughtsState

MAN = 100
#: A score beyond DECIDED is a win or a loss that has been seen.
WON, DECIDED = 20_000, 15_000
#: By whether kings fly.
KING = {True: 300, False: 150}
#: The most positions that one decision may look at. One with captures counts once more for each victim.
EFFORT = 5000
#: A move that is this much worse than the best gets only a bound for its score.
HOPELESS = 250


class _Tired(Exception):
    """The effort is spent."""


class Lookahead:
    def __init__(self, state: DraughtsState, effort: int = EFFORT) -> None:
        self.state = state
        self.movement = state.game.movement
        self.king = KING[self.movement.flying]
        self.places = _good_places(self.movement.board)
        self.effort = effort
        #: The plies that the last scores looked ahead.
        self.reached = 0

    def scores(self, depth: int) -> dict[str, int]:
        """Each move's score for the side to move, so many plies ahead, or as far as the effort reaches."""
        state, rival = self.state, 1 - self.state.turn
        after = {
            action: self.movement.after(state.pieces, state.turn, move)
            for action, move in state.moves.items()
        }
        scores = {action: -self.evaluate(pieces, rival) for action, pieces in after.items()}
        repeated = state.earlier[-1::-2]
        try:
            for plies in range(depth):
                deeper, best = {}, -WON
                for action in sorted(scores, key=scores.__getitem__, reverse=True):
                    pieces, ceiling = after[action], HOPELESS - best
                    deeper[action] = (
                        0 if pieces in repeated else -self.search(pieces, rival, plies, -2 * WON, ceiling)
                    )
                    best = max(best, deeper[action])
                scores, self.reached = deeper, plies + 1
        except _Tired:
            pass
        return scores

    def search(self, pieces: Pieces, seat: int, depth: int, alpha: int, beta: int) -> int:
        """Alpha-beta. Captures are played out, and a forced move costs no depth."""
        moves = list(self.movement.legal(pieces, seat).values())
        capturing = bool(moves and moves[0].captured)
        self.effort -= 1 + (sum([len(move.captured) for move in moves]) if capturing else 0)
        if self.effort < 0:
            raise _Tired
        if depth <= 0 and moves and not capturing:
            return self.evaluate(pieces, seat)
        best = -WON - depth  # the sooner a loss, the worse
        depth -= not (capturing and len(moves) == 1)
        for move in moves:
            following = self.movement.after(pieces, seat, move)
            best = max(best, -self.search(following, 1 - seat, depth, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best

    def evaluate(self, pieces: Pieces, seat: int) -> int:
        """For the seat. A lead counts for more as the board empties, so whoever leads likes to exchange."""
        white, black, kings = pieces
        lead = MAN * (white.bit_count() - black.bit_count())
        if kings:
            lead += (self.king - MAN) * ((white & kings).bit_count() - (black & kings).bit_count())
        lead += 4 * lead // (white | black).bit_count()
        white, black = white & ~kings, black & ~kings
        for bonus, for_white, for_black in self.places:
            lead += bonus * ((white & for_white).bit_count() - (black & for_black).bit_count())
        return -lead if seat else lead


@cache
def _good_places(board: Board) -> list[tuple[int, int, int]]:
    """Each a bonus for a man, with the squares where White's earn it and those where Black's do."""
    last = board.size - 1

    def area(seat: int, rows: range, columns: range) -> int:
        """Rows count from the seat's own side."""
        places = {square: board.place(square) for square in board.squares}
        return board.mask(
            square
            for square, (row, column) in places.items()
            if (row if seat else last - row) in rows and column in columns
        )

    inner = range(1, last)
    bonuses = (
        (8, range(1), inner),  # guarding the back row
        (5, range(2, last), range(2, last - 1)),  # in the centre
        (4, range(board.size // 2 - 1, last), inner),  # gaining room
        (25, range(last - 2, last), range(board.size)),  # about to be crowned
    )
    return [(bonus, area(WHITE, *where), area(BLACK, *where)) for bonus, *where in bonuses]
