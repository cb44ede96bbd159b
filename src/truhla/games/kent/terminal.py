"""Kent: the table, one's hand and the secret sign."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.state import Json
from truhla.terminal.paints import by_rank, card, cards, count, paint
from truhla.terminal.screen import Screen

GESTURES = {
    "wink": "winked",
    "nod": "nodded",
    "nose": "rubbed the nose",
    "ear": "tugged an ear",
    "yawn": "yawned",
    "cough": "coughed",
    "smile": "smiled",
    "shrug": "shrugged",
}


class KentScreen(Screen):
    usage = (
        "Type your card and then the table's to swap them (7h ks; the jokers are x1 and x2), a sign to make "
        "it (wink), or a call. Enter says done, and after that just watches."
    )
    endings: ClassVar = {"target": "the target is reached"}

    def picture(self, view: Json, seat: int | None) -> list[str]:
        teams = zip(self.game.teams, view["totals"], strict=True)
        lines = ["   ".join(f"{self.all_of(team)}: {count(total, 'point')}" for team, total in teams)]
        if view["table"]:
            done = paint(f"   {self.all_of(view['done'])} said done", "dim") if view["done"] else ""
            lines.append(f"Table  {cards(view['table'])}{done}")
        if view["hand"]:
            lines.append(f"Hand   {cards(by_rank(view['hand']))}   Your sign: {view['sign']}")
        return lines

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        others = super().menu(view, [action for action in actions if not action.startswith("swap")])
        return f"{actions[0].lower()} or any other pair, {others}" if view["table"] else others

    def usual(self, actions: Sequence[str]) -> str | None:
        return "done" if "done" in actions else None

    def in_full(self, typed: str, actions: Sequence[str]) -> str:
        is_pair = len(typed.split()) == 2 and all(len(word) <= 3 for word in typed.split())
        return f"swap {typed}" if is_pair else super().in_full(typed, actions)

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "signal", "seat": seat}:
                return f"{self.who(seat)} chose a sign{': ' + event['sign'] if 'sign' in event else ''}."
            case {"type": "swap", "seat": seat, "given": given, "taken": taken}:
                return f"{self.who(seat)} took {card(taken)} for {card(given)}."
            case {"type": "gesture", "seat": seat, "sign": sign}:
                return f"{self.who(seat)} {GESTURES[sign]}."
            case {"type": "done" | "turn"}:
                return ""
            case {"type": "sweep"}:
                return "Nobody wanted those cards, so the table was swept."
            case {"type": "redeal"}:
                return "The deal went nowhere, and ended without points."
            case {"type": "call", "seat": seat, "call": call, "right": right, "hands": hands}:
                shown = "".join(f"{self.label(at)} {cards(by_rank(hand))}\n" for at, hand in enumerate(hands))
                verdict = "Right" if right else "Wrong"
                return f'{self.who(seat)} called "{call.title()}!" {verdict}:\n{shown}'
            case {"type": "score", "team": team, "points": points}:
                return f"{self.all_of(self.game.teams[team])} scored {count(points, 'point')}."
        return super().sentence(event)


SCREEN = KentScreen
