"""Backgammon, numbered from the side of whoever is looking."""

from collections.abc import Sequence
from typing import ClassVar

from truhla.core.state import Json
from truhla.games.backgammon.board import BAR, Step
from truhla.terminal.paints import CREAM, DARK_WOOD, FELT, INK, WOOD, count, paint
from truhla.terminal.screen import Screen, more

CHECKERS = "○●"
STYLES = (f"bold {INK} on {CREAM}", f"bold {CREAM} on #000000")
HEIGHT = 5
MOST_PLAYS = 12
TOP, BOTTOM = range(13, 25), range(12, 0, -1)


class BackgammonScreen(Screen):
    usage = "Type a whole play, as 24/18 13/10, 24/15, 8/5(2), bar/24 or 6/off."
    endings: ClassVar = {
        "borne_off": "all checkers off",
        "gammon": "a gammon",
        "backgammon": "a backgammon",
        "drop": "a double was dropped",
        "deadlock": "neither side can ever move",
    }

    def picture(self, view: Json, seat: int | None) -> list[str]:
        seat = seat or 0

        def stacks(points: range, level: int) -> str:
            return row([self.cell(view["board"], seat, point, level) for point in points])

        return [
            row([f"{point:^4}" for point in TOP]),
            *(stacks(TOP, level) for level in range(HEIGHT)),
            row([paint("    ", f"on {FELT}")] * len(TOP)),
            *(stacks(BOTTOM, level) for level in reversed(range(HEIGHT))),
            row([f"{point:^4}" for point in BOTTOM]),
            *(self.side(view, each) for each in (1 - seat, seat)),
        ]

    def cell(self, board: list[list[int]], seat: int, point: int, level: int) -> str:
        content = " · " if level < HEIGHT - 1 else "   "
        for owner, stack in ((seat, board[seat][point]), (1 - seat, board[1 - seat][BAR - point])):
            if stack > level:
                sign = stack if stack > HEIGHT and level == HEIGHT - 1 else CHECKERS[owner]
                content = paint(f"{sign:^3}", STYLES[owner])
        return paint(f"{content} ", f"{CREAM} on {WOOD if point % 2 else FELT}")

    def side(self, view: Json, seat: int) -> str:
        facts = [f"{name} {view[name][seat]}" for name in ("bar", "off", "pips")]
        if match := self.game.options["match"]:
            facts.append(f"score {view['score'][seat]} of {match}{' (Crawford)' * view['crawford']}")
        if view["owner"] == seat:
            facts.append(f"cube {view['cube']}")
        if view["dice"] and view["turn"] == seat:
            facts.append(paint(" to play {}-{} ".format(*view["dice"]), "bold reverse"))
        return f"{paint(f' {CHECKERS[seat]} ', STYLES[seat])} {self.label(seat)} {'   '.join(facts)}"

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        return ", ".join(actions[:MOST_PLAYS]) + more(len(actions) - MOST_PLAYS)

    def in_full(self, typed: str, actions: Sequence[str]) -> str:
        return typed

    def narrate(self, events: Sequence[Json]) -> str:
        moves = [event for event in events if event["type"] == "move"]
        if not moves:
            return super().narrate(events)
        play = " ".join(f"{Step(move['origin'], move['target'])}{'*' * move['hit']}" for move in moves)
        hit = " and hit" if any(move["hit"] for move in moves) else ""
        afterwards = super().narrate(events[len(moves) :])
        return f"{self.who(moves[0]['seat'])} played {play}{hit}. {afterwards}".strip()

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "roll", "seat": seat, "dice": dice, "opening": opening}:
                deed = "won the start with" if opening else "threw"
                return f"{self.who(seat)} {deed} {max(dice)}-{min(dice)}."
            case {"type": "stuck"}:
                return "It could not be played."
            case {"type": "double", "seat": seat, "cube": cube}:
                return f"{self.who(seat)} doubled to {cube}."
            case {"type": "take" | "drop" as answer, "seat": seat}:
                return f"{self.who(seat)} {'took' if answer == 'take' else 'dropped'} the double."
            case {"type": "game_end", "winner": None}:
                return "The game was drawn."
            case {"type": "game_end", "winner": winner, "points": points}:
                return f"{self.who(winner)} scored {count(points, 'point')}."
        return super().sentence(event)


def row(cells: list[str]) -> str:
    return paint(f" {''.join(cells[:6])} | {''.join(cells[6:])} ", f"{CREAM} on {DARK_WOOD}")


SCREEN = BackgammonScreen
