"""Manille: the scores, the trick and one's hand."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.cards import SUIT_NAMES, is_card
from truhla.core.state import Json
from truhla.games.manille.tricks import RANKING
from truhla.terminal.paints import SUIT_SIGNS, by_suit, card, cards, count
from truhla.terminal.screen import Screen


class ManilleScreen(Screen):
    usage = "Type a card as its rank and the first letter of its suit: 10h, as, 7c, qd."
    endings: ClassVar = {"target": "the target is reached", "deals": "the last deal is played"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        lines = [
            f"{self.all_of(team)}: {count(view['totals'][side], 'point')}, {view['taken'][side]} in tricks"
            for side, team in enumerate(self.game.teams)
        ]
        played = (
            f"{self.who((view['leader'] + at) % 4)} {card(name)}" for at, name in enumerate(view["trick"])
        )
        lines += [f"Trumps  {self.trumps(view)}", f"Trick   {'   '.join(played) or '-'}"]
        if view["hand"]:
            lines.append(f"Hand    {cards(by_suit(view['hand'], RANKING))}")
        return lines

    def trumps(self, view: Json) -> str:
        trump = view["trump"]
        return f"{SUIT_SIGNS[trump]} {SUIT_NAMES[trump]}" if trump else "none"

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        if not is_card(actions[0]):
            return super().menu(view, actions)
        return ", ".join(name.replace("T", "10").lower() for name in by_suit(actions, RANKING))

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "show", "seat": seat, "card": name}:
                return f"{self.who(seat)} dealt and showed {card(name)}: {SUIT_NAMES[name[1]]} are trumps."
            case {"type": "play", "seat": seat, "card": name}:
                return f"{self.who(seat)} played {card(name)}."
            case {"type": "trick", "seat": seat, "points": points}:
                return f"{self.who(seat)} took the trick, worth {points}."
            case {"type": "score", "taken": taken, "scored": scored}:
                sides = zip(self.game.teams, taken, scored, strict=True)
                return "".join(
                    f"\n{self.all_of(team)} took {got} and scored {won}." for team, got, won in sides
                )
        return super().sentence(event)


SCREEN = ManilleScreen
