"""Manille for the vector environment. A word is a card's place in the pack; the table keeps engine bits."""

from typing import Any, NamedTuple

import numpy as np

from truhla.core.cards import PACK_32
from truhla.core.game import Game
from truhla.engines.batch import (
    COMMON,
    Features,
    Mask,
    Numbers,
    Sheet,
    Table,
    any_word,
    clockwise,
    draw_below,
    finish,
    mark_mapped,
    run,
)
from truhla.engines.bits import lowest_bit, popcount
from truhla.engines.jit import kernel
from truhla.games.manille.engine.cards import beating, playable, suit_of, worth
from truhla.games.manille.engine.play import BIT

CARDS, HALF = 32, 34
CARD_OF_WORD = np.array([BIT[card] for card in PACK_32])
WORD_OF_CARD = np.argsort(CARD_OF_WORD)

_NUMBERS = ("dealer", "leader", "shown", "gone", "trick", "led", "best", "winner", "deals")
TABLE = np.dtype(
    [
        ("hands", "i8", 4),
        ("played", "i8", 4),  # each seat's card in the trick, as a set
        ("taken", "i8", 2),
        ("totals", "i8", 2),
        *((name, "i8") for name in _NUMBERS),
        *COMMON,
    ],
    align=True,
)


class Rules(NamedTuple):
    target: int
    deals: int


def kit_for(game: Game) -> Rules:
    return Rules(int(game.options["target"]), int(game.options["deals"]))


def _begin(rules: Rules, table: Table) -> None:
    table.hands.fill(0)
    table.played.fill(0)
    table.totals.fill(0)
    table.trick = table.deals = 0
    _deal(table, 3)


@kernel(allocates=False)
def _deal(table: Table, dealer: int) -> None:
    stock = (1 << CARDS) - 1
    for dealt in range(CARDS):
        rest = stock
        for _ in range(draw_below(table, CARDS - dealt)):
            rest &= rest - 1
        stock ^= rest & -rest
        table.shown = CARD_OF_WORD[lowest_bit(rest)]
        table.hands[(dealer + 1 + dealt) & 3] |= 1 << table.shown
    table.dealer = dealer
    table.seat = table.leader = (dealer + 1) & 3
    table.gone = table.taken[0] = table.taken[1] = 0


def _play(rules: Rules, table: Table, word: int) -> None:
    seat, card = table.seat, CARD_OF_WORD[word]
    if not table.trick:
        table.led = suit_of(card)
    if not table.trick or beating(table.best, suit_of(table.shown)) >> card & 1:
        table.best, table.winner = card, seat
    table.hands[seat] ^= 1 << card
    table.played[seat] = 1 << card
    table.trick |= 1 << card
    table.seat = (seat + 1) & 3
    if popcount(table.trick) == 4:
        table.taken[table.winner & 1] += worth(table.trick) + 1
        table.gone |= table.trick
        table.trick = 0
        table.played.fill(0)
        table.seat = table.leader = table.winner
        if not table.hands[seat]:
            _score(rules, table)


def _score(rules: Rules, table: Table) -> None:
    for team in range(2):
        table.totals[team] += max(0, table.taken[team] - HALF)
    table.deals += 1
    even, odd = table.totals[0], table.totals[1]
    if table.deals == rules.deals or (not rules.deals and max(even, odd) >= rules.target):
        finish(table, 4, 0b0101 * (even > odd) + 0b1010 * (odd > even))
    else:
        _deal(table, (table.dealer + 1) & 3)


def _mark(rules: Rules, table: Table, mask: Mask) -> None:
    cards = table.hands[table.seat]
    if table.trick:
        cards = playable(cards, table.led, table.best, table.winner == table.seat ^ 2, suit_of(table.shown))
    mark_mapped(mask, 0, cards, WORD_OF_CARD)


def _observe(rules: Rules, table: Table, seat: int, out: Features) -> None:
    mark_mapped(out, 0, table.hands[seat], WORD_OF_CARD)
    for place in range(4):
        mark_mapped(out, (1 + place) * CARDS, table.played[(seat + place) & 3], WORD_OF_CARD)
    mark_mapped(out, 5 * CARDS, table.gone, WORD_OF_CARD)
    out[6 * CARDS + WORD_OF_CARD[table.shown]] = 1
    trump = 7 * CARDS
    dealer, leader, taken, totals, deals = trump + 4, trump + 8, trump + 12, trump + 14, trump + 16
    out[trump + (table.shown >> 3)] = 1
    out[dealer + clockwise(table.dealer, seat, 4)] = 1
    out[leader + clockwise(table.leader, seat, 4)] = 1
    most = 2 * HALF * rules.deals if rules.deals else rules.target
    for place in range(2):
        out[taken + place] = table.taken[(seat + place) & 1] / (2 * HALF)
        out[totals + place] = min(1.0, table.totals[(seat + place) & 1] / most)
    out[deals] = table.deals / rules.deals if rules.deals else 0


@kernel(allocates=False)
def advance(kit: Rules, tables: Any, sheet: Sheet, words: Numbers, rows: tuple[int, int]) -> None:
    run(kit, tables, sheet, words, rows, _begin, _play, _mark, _observe, any_word)
