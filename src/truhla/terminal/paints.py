"""The box's colours and signs, as Rich markup. Every colour has a sign too, for consoles without any."""

from collections.abc import Iterable

from rich.console import Console
from rich.markup import escape

from truhla.core.cards import JOKERS, RANKS, Card
from truhla.terminal.output import one_line

WOOD, DARK_WOOD, FELT, CREAM, INK = "#c8935a", "#6b4226", "#1f5c45", "#fbf3df", "#2b2118"
RED, BLUE, YELLOW, GREEN = "#d6402f", "#2a6fc9", "#f0b429", "#3a9a4a"

PAINTS = (RED, BLUE, YELLOW, GREEN)
CARDS_IN_A_ROW = 13
SHAPES = "●■▲◆"
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


def new_console() -> Console:
    return Console(highlight=False, emoji=False)


def plain(text: object) -> str:
    """Someone's text, safe to put into markup."""
    return escape(one_line(text))


def paint(text: str, style: str) -> str:
    return f"[{style}]{text}[/]"


def piece(colour: int, label: object = "") -> str:
    """A piece in one of the four paints."""
    lettering = INK if PAINTS[colour] == YELLOW else CREAM
    return paint(f"{SHAPES[colour]}{label}", f"bold {lettering} on {PAINTS[colour]}")


def card(name: Card | None) -> str:
    """A card, or the back of one. It is four columns wide."""
    if name is None:
        return paint("####", f"{CREAM} on {BLUE}")
    face = name if name in JOKERS else name[0].replace("T", "10") + SUIT_SIGNS[name[1]]
    return paint(f"{face:>3} ", f"bold {RED if name[1] in 'DH' else INK} on {CREAM}")


def cards(names: Iterable[Card | None]) -> str:
    drawn = list(map(card, names))
    return "\n".join(" ".join(drawn[at : at + CARDS_IN_A_ROW]) for at in range(0, len(drawn), CARDS_IN_A_ROW))


def by_suit(hand: Iterable[Card], ranking: str = RANKS) -> list[Card]:
    """As one holds them: black and red suits in turn, each from its highest card."""
    return sorted(hand, key=lambda name: ("CDSH".find(name[1]), -ranking.find(name[0])))


def by_rank(hand: Iterable[Card]) -> list[Card]:
    return sorted(hand, key=lambda name: -RANKS.find(name[0]))


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    *most, last = words
    return f"{', '.join(most)} and {last}" if most else last
