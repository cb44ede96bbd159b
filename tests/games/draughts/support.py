"""Draughts positions for tests.

 .  1  .  2  .  3  .  4  .  5
 6  .  7  .  8  .  9  . 10  .
 . 11  . 12  . 13  . 14  . 15
16  . 17  . 18  . 19  . 20  .
 . 21  . 22  . 23  . 24  . 25
26  . 27  . 28  . 29  . 30  .
 . 31  . 32  . 33  . 34  . 35
36  . 37  . 38  . 39  . 40  .
 . 41  . 42  . 43  . 44  . 45
46  . 47  . 48  . 49  . 50  .
"""

from itertools import product

import truhla

#: Every mix of options.
MIXES = [
    truhla.load("draughts", size=size, kings=kings, backward=backward, priority=priority)
    for size, kings, backward, priority in product(
        (10, 8), ("flying", "short"), (True, False), ("king", "most")
    )
]

#: Perft from depth 1, as published on the FMJD forum.
PUBLISHED = [
    (
        "international",
        "W:W31-50:B1-20",
        "9 81 658 4265 27117 167140 1049442 6483961 41022423 258895763 1665861398",
    ),
    (
        "international",
        "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46",
        "14 55 1168 5432 87195 629010 9041010 86724219 1216917193",
    ),
    (
        "international",
        "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38",
        "6 12 30 73 215 590 1944 6269 22369 88050 377436 1910989 9872645 58360286 346184885",
    ),
    (
        "international",
        "W:W6,7,8,9,10:B41,42,43,44,45",
        "9 81 795 7578 86351 936311 11448262 138362698 1799526674",
    ),
    (
        "czech",
        "W:W21-32:B1-12",
        "7 49 302 1469 7361 36768 179740 845931 3963671 18368918 84967210 386262109 1749707352",
    ),
]


def position(fen, rules="leaflet", **options):
    return truhla.load("draughts", rules=rules, **options).position(fen)


def played(state, moves):
    for move in moves.split():
        state = state.apply(state.turn, move)
    return state


def mix_id(game):
    return "-".join(map(str, game.options.values()))
