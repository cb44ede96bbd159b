"""What one seat makes of a game of Cheat: who holds which suits, and how the others behave."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from truhla.core.cards import SUITS, Card
from truhla.core.state import Json
from truhla.games.cheat.bots.thumb import IN_A_SUIT

#: The chance of holding 0, 1, 2... cards of a suit.
Spread = list[float]
#: The chance that one card is of each suit.
Guess = dict[str, float]
#: No count is ever ruled out: a slipped card may have gone unseen.
DOUBT = 1e-4


@dataclass
class Rate:
    """How often something happens, starting from a guess."""

    hits: float
    tries: float

    def note(self, hit: float, weight: float = 1) -> None:
        self.hits += hit * weight
        self.tries += weight

    @property
    def value(self) -> float:
        return self.hits / self.tries


class Memory:
    def __init__(self, seat: int, players: int) -> None:
        self.seat = seat
        self.dealt: list[Card] = []
        self.holdings: list[dict[str, Spread]] = [{} for _ in range(players)]
        self.pile: list[Guess] = []
        #: The play that is open: its player, the suit announced, and the cards if they are our own.
        self.play: tuple[int, str, Sequence[Card]] | None = None
        #: By seat: lies when it could have told the truth.
        self.bluffing = [Rate(0.6, 4) for _ in range(players)]
        self.called = Rate(1, 5)
        self.caught_slipping = Rate(2 - 2 * 0.75 ** (players - 1), 2)

    def see(self, event: Json) -> None:
        match event["type"]:
            case "deal" if "card" in event:
                self.dealt.append(event["card"])
            case "play":
                self.settle({})
                self.play = event["seat"], event["suit"], event.get("cards", ())
            case "call":
                self.settle(event)
            case "take":
                for guess in self.pile:
                    self.receive(event["seat"], guess)
                self.pile = []
            case "give":
                guess = _surely(event["card"]) if "card" in event else self.any_card(event["seat"], but=None)
                self.part_with(event["seat"], guess)
                self.receive(event["to"], guess)

    def settle(self, call: Json) -> None:
        """Close the open play, with the call that ended it if there was one."""
        if not self.play:
            return
        (player, suit, own), self.play = self.play, None
        if own:
            self.pile += map(_surely, own)
            self.called.note(call.get("call") == "cheat")
            if len(own) > 1:
                self.caught_slipping.note(call.get("call") == "extra")
            return
        held, bluffing = self.holding(player)[suit], self.bluffing[player].value
        lie = held[0] + (1 - held[0]) * bluffing
        if "card" not in call:
            guess = {other: lie * share for other, share in self.any_card(player, but=suit).items()}
            self.part_with(player, guess)
            self.holding(player)[suit] = _one_fewer(held, 1 - bluffing)
            self.pile.append({**guess, suit: 1 - lie})
            return
        if call["right"]:
            self.bluffing[player].note(1, weight=1 - held[0] / lie)
            self.holding(player)[suit] = _scaled([held[0], *(chance * bluffing for chance in held[1:])])
        else:
            self.bluffing[player].note(0)
        shown = self.holding(player)[call["card"][1]]
        self.holding(player)[call["card"][1]] = _scaled([*shown[1:], 0])
        self.pile.append(_surely(call["card"]))

    def chance_of_none(self, player: int, suit: str, size: int, most: int) -> float:
        """That a hand of this size has none of the suit, of which it can have `most` at most."""
        holding = self.holding(player)
        others = [1.0]
        for other in SUITS.replace(suit, ""):
            others = _sum_of(others, holding[other], size)
        fits = [holding[suit][count] * others[size - count] for count in range(min(size, most) + 1)]
        return fits[0] / sum(fits) if sum(fits) else 0.0

    def holding(self, player: int) -> dict[str, Spread]:
        if not self.holdings[player]:
            share = 1 / (len(self.holdings) - 1)
            for suit in SUITS:
                out = IN_A_SUIT - sum(card[1] == suit for card in self.dealt)
                spread = [
                    comb(out, n) * share**n * (1 - share) ** max(out - n, 0) for n in range(IN_A_SUIT + 1)
                ]
                self.holdings[player][suit] = _scaled(spread)
        return self.holdings[player]

    def any_card(self, player: int, but: str | None) -> Guess:
        held = self.holding(player).items()
        lengths = {suit: sum([n * p for n, p in enumerate(spread)]) for suit, spread in held if suit != but}
        return {suit: length / sum(lengths.values()) for suit, length in lengths.items()}

    def part_with(self, player: int, guess: Guess) -> None:
        for suit, chance in guess.items():
            spread = self.holding(player)[suit]
            self.holding(player)[suit] = _one_fewer(spread, min(1, chance / (1 - spread[0])))

    def receive(self, player: int, guess: Guess) -> None:
        for suit, chance in guess.items():
            spread = self.holding(player)[suit]
            self.holding(player)[suit] = _scaled(_sum_of(spread, [1 - chance, chance], IN_A_SUIT))


def _surely(card: Card) -> Guess:
    return {card[1]: 1.0}


def _scaled(spread: Spread) -> Spread:
    total = sum(spread) + DOUBT * len(spread)
    return [(chance + DOUBT) / total for chance in spread]


def _one_fewer(spread: Spread, chance: float) -> Spread:
    """After a card has left with this chance, if there was one."""
    kept = [spread[0], *(each * (1 - chance) for each in spread[1:])]
    return _scaled([stays + chance * comes for stays, comes in zip(kept, [*spread[1:], 0], strict=True)])


def _sum_of(one: Spread, other: Spread, most: int) -> Spread:
    total = [0.0] * (most + 1)
    for count, chance in enumerate(other[: most + 1]):
        for more, other_chance in enumerate(one[: most + 1 - count], count):
            total[more] += chance * other_chance
    return total
