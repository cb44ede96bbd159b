"""Cheat: the pile and its suit, the fans, and one's hand by suits."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.cards import SUIT_NAMES, SUITS, of_suit
from truhla.core.state import Json
from truhla.terminal.paints import BLUE, SUIT_SIGNS, by_suit, card, cards, paint
from truhla.terminal.screen import Screen


class CheatScreen(Screen):
    usage = (
        "Type a card, such as 7h. On an empty pile add the suit that you claim: 7h s. 7h+8d slips the 8d "
        "under it. Answer a play with Enter (pass), cheat (wrong suit) or extra (a slipped card)."
    )
    endings: ClassVar = {"no_cards": "no cards left", "plays": "the last play is made"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        lines = [
            f"{self.label(each)} {self.fan(view, each)}" for each in range(self.game.players) if each != seat
        ]
        suit = view["suit"]
        lines.append(
            f"Pile  {card(None)} claimed as {SUIT_SIGNS[suit]} {SUIT_NAMES[suit]}" if suit else "Pile  empty"
        )
        suits = filter(None, (of_suit(view["hand"] or (), each) for each in SUITS))
        return lines + [f"{'' if row else 'Hand':6}{cards(by_suit(held))}" for row, held in enumerate(suits)]

    def fan(self, view: Json, seat: int) -> str:
        """It has no figure, since noticing a slipped card is part of the game."""
        return self.held(view, seat) if "hands" in view else paint("|" * view["sizes"][seat], f"bold {BLUE}")

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        if view["waiting"]:
            return super().menu(view, actions)
        first = view["hand"][0].lower()
        if view["givers"]:
            return f"give any card, as in {first}"
        claim = "" if view["suit"] else f" {first[1]}"
        slip = f", or slip one under it: {first}+{view['hand'][-1].lower()}{claim}"
        may_slip = self.game.options["slip"] and len(view["hand"]) > 1
        task = "play a card and claim a suit" if claim else "play any card"
        return f"{task}, as in {first}{claim}{slip if may_slip else ''}"

    def usual(self, actions: Sequence[str]) -> str | None:
        return "pass" if "pass" in actions else super().usual(actions)

    def sentence(self, event: Json) -> str:
        shown = cards(event["cards"]) if "cards" in event else card(event.get("card"))
        match event:
            case {"type": "play", "seat": seat, "suit": suit}:
                return f"{self.who(seat)} laid {shown} and claimed {SUIT_NAMES[suit]}."
            case {"type": "pass"}:
                return ""
            case {"type": "call", "call": "cheat", "seat": seat, "right": right}:
                return (
                    f'{self.who(seat)} called "Cheat!" It was {shown}: {"a lie" if right else "the truth"}.'
                )
            case {"type": "call", "seat": seat, "player": player, "right": right}:
                found = "had slipped a card" if right else "had laid only one"
                return f'{self.who(seat)} called "Extra!" {self.who(player)} {found}.'
            case {"type": "take", "seat": seat}:
                return f"{self.who(seat)} took the pile" + (f":\n{shown}" if "cards" in event else ".")
            case {"type": "give", "seat": seat, "to": receiver}:
                return f"{self.who(seat)} gave {shown} to {self.whom(receiver)}."
        return super().sentence(event)


SCREEN = CheatScreen
