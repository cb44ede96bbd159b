"""How a game looks and reads in the terminal. It works from views and events alone, so it cannot peek."""

import json
from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol, runtime_checkable

from truhla.core.game import Game
from truhla.core.parts import Part
from truhla.core.spelling import find, tidy
from truhla.core.state import ENDINGS, Json, Result, State
from truhla.terminal.output import one_line
from truhla.terminal.paints import cards, count, listed, paint, plain

YOU = "You"
MOST_LISTED = 40
LONGEST_NAME = 40
COURTESY_WORDS = {
    "resign": "resigned",
    "accept": "accepted",
    "decline": "declined",
    "offer draw": "offered a draw",
}


class Screen:
    """The plain look of any game. Its part `terminal` may export a subclass as `SCREEN`.

    All its texts are Rich markup. Sentences are in the past tense, which fits "You" as well as a name.
    """

    #: How to type an action, for the help.
    usage: ClassVar[str] = "Type one of the listed actions."
    #: What each `Result.reason` adds to the last line.
    endings: ClassVar[Mapping[str, str]] = {}

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self.game = game
        self.bare_names = [one_line(name)[:LONGEST_NAME] for name in names]
        self.names = [plain(name) for name in self.bare_names]

    def picture(self, view: Json, seat: int | None) -> list[str]:
        """The lines that show the table to a seat, or to a spectator."""
        return [plain(f"{key}: {json.dumps(value, ensure_ascii=False)}") for key, value in view.items()]

    def narrate(self, events: Sequence[Json]) -> str:
        """What one step showed."""
        return " ".join(filter(None, map(self.sentence, events))).replace("\n ", "\n")

    def sentence(self, event: Json) -> str:
        match event:
            case {"type": "deal"}:
                return ""
            case {"type": "courtesy", "seat": seat, "action": action}:
                words = COURTESY_WORDS.get(action) or plain(action).replace("offer", "offered", 1)
                return f"{self.who(seat)} {words}."
        facts = "".join(f", {key} {value}" for key, value in event.items() if key not in ("type", "seat"))
        subject = f"{self.who(event['seat'])}: " if event.get("seat") in range(self.game.players) else ""
        return f"{subject}{plain(event['type'] + facts)}."

    def menu(self, view: Json, actions: Sequence[str]) -> str:
        """The legal actions in short, with a shared first word said once."""
        groups: dict[str, list[str]] = {}
        for action in actions[:MOST_LISTED]:
            verb, _, rest = action.partition(" ")
            if " " in rest:
                verb, rest = action, ""
            groups.setdefault(verb, []).append(rest)
        shown = ", ".join(f"{verb} {' '.join(rests)}".strip() for verb, rests in groups.items())
        return plain(shown) + more(len(actions) - MOST_LISTED)

    def usual(self, actions: Sequence[str]) -> str | None:
        """The action that a bare Enter takes."""
        return actions[0] if len(actions) == 1 else None

    def in_full(self, typed: str, actions: Sequence[str]) -> str:
        """The action that is meant, where its first word was left out and only one word fits."""
        text = tidy(typed)
        if not text or find(text, actions):
            return typed
        verbs = {action.split()[0] for action in actions if " " in action and action.split()[0].isalpha()}
        fitting = [f"{verb} {typed}" for verb in verbs if find(f"{verb} {text}", actions)]
        if len(fitting) == 1:
            return fitting[0]
        # Not legal: with its verb, the referee can say which rule stands in the way.
        names_a_thing = not text.split()[0].isalpha() or len(text.split()[0]) == 2
        return f"{verbs.pop()} {typed}" if len(verbs) == 1 and names_a_thing else typed

    def verdict(self, result: Result) -> str:
        outcome = f"{self.all_of(result.winners)} won" if result.winners else "Nobody won"
        why = self.endings.get(result.reason) or plain(result.reason.replace("_", " "))
        teams = self.game.teams
        points = " : ".join(str(result.scores[team[0]]) for team in teams)
        return f"{outcome} ({why})." + ("" if set(result.scores) <= {0, 1} else f" Score: {points}.")

    def conclusion(self, state: State) -> str:
        """How the game ended, whether by its rules or by a table."""
        result = state.result
        if not result or result.reason not in ENDINGS:
            return self.verdict(result) if result else "Not finished."
        outcome = f"{self.all_of(result.winners)} won" if result.winners else "Nobody won"
        if result.reason != "ended":
            return f"{outcome} {'on time' if result.reason == 'time' else 'by forfeit'}."
        ranking = state.ranking()
        ahead = result.winners == state.leaders() and ranking["lead"]
        lead = f", {count(ranking['lead'], plain(ranking['unit']))} ahead" if ahead else ""
        return f"The game was ended early. {outcome}{lead}."

    def who(self, seat: int) -> str:
        return paint(self.names[seat], "bold")

    def whom(self, seat: int) -> str:
        """The name in the middle of a sentence."""
        return paint("you", "bold") if self.names[seat] == YOU else self.who(seat)

    def all_of(self, seats: Sequence[int]) -> str:
        return listed([self.who(seats[0]), *map(self.whom, seats[1:])])

    def label(self, seat: int) -> str:
        """The name, padded to line up with the others."""
        return self.who(seat) + " " * (max(map(len, self.bare_names)) - len(self.bare_names[seat]) + 1)

    def held(self, view: Json, seat: int) -> str:
        """The size of a hand, or its cards where the view is open."""
        return cards(view["hands"][seat]) if "hands" in view else count(view["sizes"][seat], "card")


def more(left_out: int) -> str:
    return f" and {left_out:,} more (type moves)" if left_out > 0 else ""


@runtime_checkable
class Terminal(Protocol):
    SCREEN: type[Screen]


TERMINAL: Part[Terminal] = Part("terminal", Terminal)


def screen_for(game: Game, names: Sequence[str | None] = ()) -> Screen:
    """The game's own screen, or the plain one. A seat without a name is called by its place."""
    own = TERMINAL.of(type(game))
    kind = own.SCREEN if own else Screen
    given = dict(enumerate(names))
    return kind(game, [given.get(seat) or f"Player {seat + 1}" for seat in range(game.players)])
