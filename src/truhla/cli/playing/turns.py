"""Takes a game from step to step, and keeps it if the people leave before the end."""

from contextlib import suppress

from truhla import formats
from truhla.bots.playout import answer_of
from truhla.cli.playing.interruptions import Interruptions
from truhla.cli.playing.keyboard import Keyboard
from truhla.cli.playing.match import Match
from truhla.cli.playing.seating import HUMAN, level_of
from truhla.core.errors import TruhlaError
from truhla.core.state import CHANCE, State
from truhla.terminal.output import complain, print_file
from truhla.terminal.paints import paint, plain


def play(match: Match, keyboard: Keyboard) -> None:
    begun = match.state
    with Interruptions() as interruptions:
        try:
            with interruptions.allowed(), suppress(EOFError):
                welcome(match, keyboard)
                while match.state.actors:
                    next_steps(match, keyboard)
                    keyboard.catch_up()
                farewell(match, keyboard)
        finally:
            unfinished = HUMAN in match.seats and not match.state.result
            if match.state is not begun and (unfinished or keyboard.saves.path):
                keep(match, keyboard)


def next_steps(match: Match, keyboard: Keyboard) -> None:
    """One step or, where several seats act at once, one round.

    Nobody types as fast as a bot, so a round has no clock: the people go first, and then each bot once,
    the quickest first. A new question starts a new round.
    """
    before = match.state
    if before.actors == (CHANCE,):
        match.take_chance()
        return
    people = [seat for seat in before.actors if seat in match.people]
    bots = [seat for seat in before.actors if seat not in people]
    if len(bots) > 1:
        bots.sort(key=lambda seat: match.bot(seat).reaction())
    for seat in people + bots:
        if seat not in match.state.actors or question(match.state) != question(before):
            return
        if seat in people:
            keyboard.ask(seat)
        elif (action := bot_action(match, keyboard, seat)) is not None:
            match.apply(seat, action)
        keyboard.catch_up()
    if match.state is before and not people:
        hurry(match, bots[0])


def question(state: State) -> object:
    return state.timing and state.timing.question


def bot_action(match: Match, keyboard: Keyboard, seat: int) -> str | None:
    actions = match.state.actions(seat)
    if len(actions) == 1:
        return actions[0]
    with keyboard.thinking(seat):
        return answer_of(match.bot(seat), match.observation(seat))


def hurry(match: Match, seat: int) -> None:
    """Every bot is waiting for another, so one of them must act."""
    timing, actions = match.state.timing, match.state.actions(seat)
    fallback = timing and timing.fallback
    match.apply(seat, fallback if fallback and fallback in actions else match.random("hurry").choice(actions))


def welcome(match: Match, keyboard: Keyboard) -> None:
    game, screen = match.game, keyboard.screen
    seats = (
        screen.who(at)
        + ("" if seat == HUMAN else f" ({level_of(seat)} bot)" if game.has_choices else " (bot)")
        for at, seat in enumerate(match.seats)
    )
    title = paint(plain(game.name.en), "bold underline")
    keyboard.say(f"{title} ({plain(game.presets[game.rules].title.en)}): {', '.join(seats)}")
    if match.people:
        keyboard.say(paint(f"{screen.usage} Type help for more, or quit to save and leave.", "dim"), "")
    keyboard.catch_up()


def farewell(match: Match, keyboard: Keyboard) -> None:
    state, screen, seat = match.state, keyboard.screen, keyboard.viewer
    keyboard.say("", *screen.picture(state.view(seat), seat), "", screen.conclusion(state))


def keep(match: Match, keyboard: Keyboard) -> None:
    try:
        keyboard.save()
    except TruhlaError as error:
        complain(f"{error}; here is the record, to put in a file yourself")
        print_file(formats.write([match.record()], "json"))
