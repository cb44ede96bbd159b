"""The exact odds of the Game of the Goose. Every move and every missed turn is asked of the referee."""

import numpy as np
from numpy.typing import NDArray

from truhla.games.goose.boards import GOAL, START
from truhla.games.goose.rules import Goose, GooseState
from truhla.lab.chain import NEGLIGIBLE, Chain, successors
from truhla.lab.odds import Odds, TooLarge

#: A race takes more throws than this about once in 10^16 games.
MOST_THROWS = 1024

#: A piece's square, and the turns that it has yet to miss.
Place = tuple[int, int]
Floats = NDArray[np.float64]


def solve(game: Goose) -> Odds:
    if not game.dutch:
        return solve_apart(game)
    if game.players > 2:
        raise TooLarge(f"goose on the Dutch board for {game.players} players")
    return solve_whole(game)


def solve_whole(game: Goose) -> Odds:
    """One chain of all the pieces together."""
    chain = Chain(game.start(), mark=_landing)

    def chance(*winners: int) -> float:
        return float(sum(p for end, p in chain.ends.items() if end.result and end.result.winners == winners))

    wins = tuple(map(chance, range(game.players)))
    return Odds(game, wins, chance(), tuple(chain.lengths), tuple(chain.marks))


def _landing(before: GooseState, after: GooseState) -> int | None:
    return None if before.contenders else after.squares[before.turn]


def solve_apart(game: Goose) -> Odds:
    """Where pieces never touch, the throws for the start give an order, and a lone piece gives the race."""
    opening = Chain(game.start(), stop=lambda state: not state.contenders)
    by_order, lengths, squares = _race(game)
    wins = sum(np.roll(by_order, begun.turn) * chance for begun, chance in opening.ends.items())
    lengths = np.convolve(opening.lengths, lengths)
    return Odds(game, tuple(np.asarray(wins).tolist()), 0.0, tuple(lengths.tolist()), tuple(squares.tolist()))


def _race(game: Goose) -> tuple[Floats, Floats, Floats]:
    """The wins in the order of play, the chance of each number of throws, and the throws to each square.

    A piece's chances are polynomials in z, whose power counts its throws, so that a product adds up the
    throws of several pieces. They are held as their values at the roots of unity, of which the first is 1.
    """
    places, throw, miss = _lone_piece(game)
    squares = np.array([square for square, _ in places])
    z = np.exp(-2j * np.pi * np.arange(MOST_THROWS // 2 + 1) / MOST_THROWS)
    piece = np.zeros((len(places), len(z)), complex)
    piece[0] = 1
    endings = np.zeros((game.players, len(z)), complex)
    landings = np.zeros(len(places))
    rounds = 0
    while (before := piece.sum(0))[0].real ** game.players > NEGLIGIBLE:
        rounds += 1
        thrown = z * _times(throw, piece)
        piece = (thrown + _times(miss, piece)) * (squares != GOAL)[:, None]
        after = piece.sum(0)
        for order in range(game.players):
            # Those earlier in the order have had this round's turn, and none of the others is home.
            still_on = after**order * before ** (game.players - 1 - order)
            endings[order] += thrown[squares == GOAL].sum(0) * still_on
            landings += thrown[:, 0].real * still_on[0].real
    lengths = np.fft.irfft(endings.sum(0))[: rounds * game.players + 1]
    lengths = np.trim_zeros(np.where(lengths > NEGLIGIBLE, lengths, 0.0), "b")
    return endings[:, 0].real, lengths, np.bincount(squares, landings).astype(float)


def _times(matrix: Floats, values: NDArray[np.complex128]) -> NDArray[np.complex128]:
    """The real and the imaginary parts side by side take half the time of a complex product."""
    return (matrix @ values.view(np.float64)).view(np.complex128)


def _lone_piece(game: Goose) -> tuple[list[Place], Floats, Floats]:
    """The places that a piece can reach, and what a turn with and without a throw does: [to, from]."""
    begun = game.start().but(contenders=())
    places: list[Place] = [(START, 0)]
    moves = []
    for origin, (square, waits) in enumerate(places):
        state = begun.but(squares=(square, *begun.squares[1:]), waits=(waits, *begun.waits[1:]))
        missed = [(state.but(turn=game.players - 1).next_turn(), 1.0)]
        for after, chance in () if square == GOAL else missed if waits else successors(state):
            place = after.squares[0], after.waits[0]
            if place not in places:
                places.append(place)
            moves.append((int(waits > 0), places.index(place), origin, chance))
    matrices = np.zeros((2, len(places), len(places)))
    for kind, target, origin, chance in moves:
        matrices[kind, target, origin] += chance
    return places, matrices[0], matrices[1]
