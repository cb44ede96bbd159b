"""The people's side of a game: what they are shown, and what they may type."""

import os
import shlex
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from truhla.cli.pages import print_rules
from truhla.cli.playing.match import Match
from truhla.cli.playing.saving import Saves
from truhla.core.errors import TruhlaError
from truhla.core.spelling import find, tidy
from truhla.terminal.output import one_line
from truhla.terminal.paints import RED, SUIT_SIGNS, new_console, paint, plain
from truhla.terminal.screen import Screen

COMMANDS = {
    "moves": "list every legal action",
    "board": "show the table again",
    "hint": "ask the coach",
    "undo": "take back your last action",
    "rules": "read the rulebook",
    "auto": "let a bot finish the game for you",
    "save": "save the game; save FILE chooses the name",
    "quit": "save and leave",
}
TYPED_SUITS = str.maketrans({sign: suit for suit, sign in SUIT_SIGNS.items()})
#: The scrollback goes too, or the last hand could be found there.
WIPE = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard:
    def __init__(self, match: Match, screen: Screen, saves: Saves) -> None:
        self.match, self.screen, self.saves = match, screen, saves
        self.console = new_console()
        #: Whose secrets are on the screen.
        self.viewer = match.people[0] if len(match.people) == 1 else None
        #: How much of the history each viewer has been told. A resumed game recalls its last steps.
        self.told = dict.fromkeys((None, *match.people), max(1, len(match.history) - match.game.players))
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` arrow keys and a history)

    def say(self, *lines: str) -> None:
        self.console.print("\n".join(lines))

    def catch_up(self) -> None:
        for state in self.match.history[self.told[self.viewer] :]:
            if news := self.screen.narrate(state.events(self.viewer)):
                self.say(news)
        self.told[self.viewer] = len(self.match.history)

    def thinking(self, seat: int) -> AbstractContextManager[object]:
        if not self.console.is_terminal:
            return nullcontext()
        return self.console.status(f"{self.screen.who(seat)} ...", spinner="line")

    def show_table(self, seat: int) -> None:
        state = self.match.state
        view, actions = state.view(seat), state.actions(seat)
        self.say("", *self.screen.picture(view, seat), "")
        usual = self.screen.usual(actions) or ("wait" if self.may_wait() else None)
        choices = [self.screen.menu(view, actions)] if len(actions) > 1 else []
        self.say(" ".join(choices + ([paint(f"(Enter: {plain(usual)})", "dim")] if usual else [])))

    def may_wait(self) -> bool:
        return len(self.match.state.actors) > 1 and bool((timing := self.match.state.timing) and timing.races)

    def ask(self, seat: int) -> None:
        """Show a person the table, and listen until they have acted, or chosen to wait."""
        self.hand_over(seat)
        self.show_table(seat)
        while True:
            typed = read_line(f"{self.screen.bare_names[seat]}> ")
            try:
                if self.obey(seat, typed):
                    return
            except TruhlaError as error:
                self.say(paint(plain(error), RED))

    def hand_over(self, seat: int) -> None:
        """Where hands are private, hide one person's before the next one looks."""
        if self.match.game.private_hands and self.viewer != seat:
            self.say("", f"Pass the keyboard to {self.screen.whom(seat)}, and press Enter.")
            read_line("")
            if sys.stdout.isatty():
                print(WIPE, end="")
            self.viewer = seat
            self.catch_up()

    def obey(self, seat: int, typed: str) -> bool:
        """Do what was typed. True if that ends the seat's go."""
        actions = self.match.state.actions(seat)
        word, _, rest = typed.partition(" ")
        word = "help" if word == "?" else word.lower()
        if word in ("help", *COMMANDS) and (word == "save" or not rest) and not find(tidy(typed), actions):
            return self.command(word, rest.strip(), seat)
        action = (
            self.screen.in_full(typed.translate(TYPED_SUITS), actions)
            if typed
            else self.screen.usual(actions)
        )
        if action:
            self.match.apply(seat, action)
        elif not self.may_wait():
            raise TruhlaError("Choose one of the actions, or type help")
        return True

    def command(self, word: str, argument: str, seat: int) -> bool:
        match, state = self.match, self.match.state
        match word:
            case "help":
                commands = (f"  {paint(f'{name:6}', 'bold')} {text}" for name, text in COMMANDS.items())
                courtesies = ", ".join(state.courtesies(seat))
                self.say(
                    self.screen.usage, *commands, *([f"Also: {plain(courtesies)}"] if courtesies else [])
                )
            case "moves":
                print(one_line(", ".join(state.actions(seat))))
            case "board":
                self.show_table(seat)
            case "hint":
                self.say(f"The coach would play: {plain(match.hint(seat))}")
            case "rules":
                print_rules(match.game, "en")
            case "save":
                self.save(Path(os.path.expanduser(argument.strip("\"'"))) if argument else None)  # noqa: PTH111
            case "undo":
                match.take_back()
                self.told = {viewer: min(told, len(match.history)) for viewer, told in self.told.items()}
            case "auto":
                match.away.add(seat)
            case "quit":
                raise EOFError
        return word in ("undo", "auto")

    def save(self, wanted: Path | None = None) -> None:
        path = self.saves.save(self.match.record(), wanted)
        verb = "replay" if self.match.state.result else "play --resume"
        self.console.print(
            plain(f"Saved. Open it with: truhla {verb} {shlex.quote(str(path))}"), soft_wrap=True
        )


def read_line(prompt: str) -> str:
    try:
        typed = input(prompt).strip()
    except (EOFError, KeyboardInterrupt):
        print()
        raise
    if not sys.stdin.isatty():
        print(one_line(typed))
    return typed
