"""Many games stepped in one call, each a word at a time: the loop under `truhla.lab.vector`.

A game brings a record for one table, a kit with its rules and scratch room, and four functions:

    begin(kit, table)                sets up a game, as far as its first choice
    play(kit, table, word)           goes on to the next choice, or calls `finish`
    mark(kit, table, mask)           marks the words that the seat to act may pick
    observe(kit, table, seat, out)   writes the seat's features, which start as zeros

The loop is compiled into each game's kernel. For the other games it runs as it is, around the referee.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from truhla.engines.bits import lowest_bit, popcount
from truhla.engines.jit import kernel

#: A record with the fields of COMMON, and the game's own.
Table = Any
Features = NDArray[np.float32]
Mask = NDArray[np.int8]
Numbers = NDArray[np.int64]

NOBODY = -1
#: In place of a word: leave this table alone, or start it afresh.
SKIP, RESTART = -1, -2
PLAYING, TERMINATED, TRUNCATED = range(3)
MOST_SEATS = 4
_TWISTER_WORDS = 624

COMMON = [
    ("seat", "i8"),  # to act; NOBODY at the end
    ("side", "i8"),  # the agent's seats, a bit each
    ("agent", "i8"),  # the seat for which the agent last picked in this game
    ("steps", "i8"),
    ("games", "i8"),
    ("rewards", "f4", MOST_SEATS),
    ("luck", "u4", _TWISTER_WORDS + 1),  # as `random.Random.getstate` gives it
]


class Sheet(NamedTuple):
    """What all the tables are asked, and where they answer. Each array has a row for each table."""

    #: The sets of seats that the agent takes in turn, game after game.
    sides: Numbers
    #: Whether the other seats are answered inside the loop. If not, it stops for them too.
    answers: bool
    max_steps: int
    observations: Features
    masks: Mask
    seats: Numbers
    #: Whether the seat to act is the agent's.
    asked: NDArray[np.bool_]
    #: Written only when a game ends.
    endings: NDArray[np.int8]
    rewards: Features
    last_observations: Features


def run(
    kit: Any,
    tables: Any,
    sheet: Sheet,
    words: Numbers,
    rows: tuple[int, int],
    begin: Callable[[Any, Table], None],
    play: Callable[[Any, Table, int], None],
    mark: Callable[[Any, Table, Mask], None],
    observe: Callable[[Any, Table, int, Features], None],
    answer: Callable[[Table, Mask], int],
) -> None:
    """Play each table's word, and go on to the next choice that is asked for, in a new game if need be."""
    players = sheet.rewards.shape[1]
    for row in range(rows[0], rows[1]):
        table, word, mask = tables[row], words[row], sheet.masks[row]
        while word != SKIP:
            if word == RESTART:
                table.side = sheet.sides[(row + table.games) % len(sheet.sides)]
                table.games += 1
                table.agent, table.steps = NOBODY, 0
                begin(kit, table)
            else:
                table.agent = table.seat if table.side >> table.seat & 1 else table.agent
                table.steps += 1
                play(kit, table, word)
            if table.seat == NOBODY or table.steps >= sheet.max_steps:
                # A game that ended before the agent's first choice is none of its business.
                word, viewer, out = RESTART, table.agent, sheet.last_observations[row]
                if viewer != NOBODY:
                    sheet.endings[row] = TERMINATED if table.seat == NOBODY else TRUNCATED
                    for seat in range(players if table.seat == NOBODY else 0):
                        sheet.rewards[row, seat] = table.rewards[seat]
            else:
                mask.fill(0)
                mark(kit, table, mask)
                word, viewer, out = SKIP, table.seat, sheet.observations[row]
                sheet.seats[row], sheet.asked[row] = viewer, table.side >> viewer & 1
                if sheet.answers and not sheet.asked[row]:
                    word, viewer = answer(table, mask), NOBODY
            if viewer != NOBODY:
                out.fill(0)
                out[viewer] = 1
                observe(kit, table, viewer, out[players:])


def finish(table: Table, players: int, winners: int) -> None:
    """End the game as `Encoding.rewards` does. The winners are a bit each."""
    won = popcount(winners)
    gain, loss = min(1.0, (players - won) / max(won, 1)), min(1.0, won / (players - won))
    for seat in range(players):
        table.rewards[seat] = gain if winners >> seat & 1 else 0.0 - loss
    table.seat = NOBODY


def mark_each(out: Any, at: int, bits: int) -> None:
    while bits:
        out[at + lowest_bit(bits)] = 1
        bits &= bits - 1


def mark_mapped(out: Any, at: int, bits: int, places: Numbers) -> None:
    while bits:
        out[at + places[lowest_bit(bits)]] = 1
        bits &= bits - 1


def clockwise(other: int, seat: int, players: int) -> int:
    """How many places to this seat's left the other sits."""
    return other - seat if other >= seat else other - seat + players


@kernel(allocates=False)
def _random(luck: NDArray[np.uint32]) -> float:
    """Python's own `random()`, so that a seed gives the dice and deals that it gives the referee."""
    drawn = 0
    for kept in (27, 26):
        at = luck[_TWISTER_WORDS] % _TWISTER_WORDS
        mixed = luck[at] & 0x80000000 | luck[(at + 1) % _TWISTER_WORDS] & 0x7FFFFFFF
        word = luck[(at + 397) % _TWISTER_WORDS] ^ mixed >> 1 ^ (mixed & 1) * 0x9908B0DF
        luck[at], luck[_TWISTER_WORDS] = word, at + 1
        word ^= word >> 11
        word ^= word << 7 & 0x9D2C5680
        word ^= word << 15 & 0xEFC60000
        drawn = drawn << kept | (word ^ word >> 18) >> (32 - kept)
    return drawn / 2**53


def draw_below(table: Table, limit: int) -> int:
    return int(_random(table.luck) * limit)


def any_word(table: Table, mask: Mask) -> int:
    return _marked_word(mask, _random(table.luck))


@kernel(allocates=False)
def _marked_word(mask: Mask, share: float) -> int:
    """The marked word that lies this share of the way along all that are marked."""
    marked = 0
    for word in range(len(mask)):
        marked += mask[word]
    left = int(share * marked)
    for word in range(len(mask)):
        left -= mask[word]
        if left < 0:
            return word
    return SKIP


@kernel(allocates=False)
def pick_words(masks: Mask, shares: NDArray[np.float64], words: Numbers, rows: tuple[int, int]) -> None:
    for row in range(rows[0], rows[1]):
        words[row] = _marked_word(masks[row], shares[row])
