"""What a table does by itself, and when: it starts, its time runs out, and its bots play."""

from collections.abc import Iterator
from functools import partial
from random import Random

from truhla.tables import moves, seating, timers
from truhla.tables.table import Change, Command, Table

#: Seconds between two writings of a running clock, which are the most that a crash gives back to a player.
TICK, LONELY_TICK = 5.0, 300.0
PACE = {"relaxed": 1.8, "normal": 1.0, "quick": 0.5, "none": 0.0}
#: The pace at which `Bot.reaction` is meant.
NATURAL_PACE = 0.9
#: Even with no pace, bots in a race must leave room for everything else.
LEAST_REACTION = 0.01
#: With hidden cards these levels always take this long, or the time would tell how hard the choice was.
THINKING = {"hard": 0.7, "expert": 1.2}


def due(table: Table, attended: bool) -> float | None:
    """The moment from which `proceed` has something to do."""
    return min((moment for moment, _ in _duties(table, attended)), default=None)


def proceed(attended: bool, table: Table) -> Change | None:
    """Do the first thing that is due. A clock that nobody attends runs on, but is seldom written down."""
    return next((duty(table) for moment, duty in _duties(table, attended) if moment <= table.now), None)


def _duties(table: Table, attended: bool) -> Iterator[tuple[float, Command]]:
    if table.status == "lobby" and table.filled:
        yield table.now, moves.start
    if table.skipping and table.status == "playing":
        yield table.now, moves.skip
    if late := timers.deadline(table):
        yield late.ends, partial(moves.stepped, kind="timeout", seat=late.seat, action=late.action)
    for claim, moment in timers.handovers(table).items():
        yield moment, partial(seating.answer_claim, claim, True, ())
    if (clock := table.clock) and (seat := clock.running) is not None:
        yield clock.since + clock.left[seat], partial(_flag, seat)
        yield clock.since + (TICK if attended else LONELY_TICK), lambda _: Change({"type": "tick"})


def _flag(seat: int, table: Table) -> Change:
    return moves.ended(table.play.state.lost_by(seat, "time").result)


def bot_turns(table: Table) -> dict[int, str]:
    """The bots that are to act, with their levels. A question for several seats is the people's first."""
    if table.status != "playing" or table.skipping:
        return {}
    timing = table.play.state.timing
    if timing and timing.fallback and _people_may_act(table):
        return {}
    return {seat: level for seat in table.actors if (level := table.seats[seat].bot)}


def turn_due(table: Table, seat: int, level: str, pace: float) -> float:
    """When a bot plays on its own turn, with time for the page to animate the latest steps."""
    animation = min(0.5 * max(0, table.play.commotion - 1), 2.5)
    pause = pace * PACE[table.settings["pace"]] * (1 + animation)
    if table.clock:
        pause = min(pause, table.clock.left[seat] / 100)
    if pause and table.game.hidden and table.game.has_choices:
        pause = max(pause, THINKING.get(level, 0.0))
    return table.moved_at + pause


def race_opens(table: Table, seat: int) -> float:
    """When a bot may begin to think, where several seats act at once."""
    return max(timers.countdown_ends(table), timers.rest_ends(table, seat))


def reaction_due(table: Table, began: float, reaction: float, pace: float) -> float:
    """When a bot acts that began to think at a moment. Its wait for the people counts as thinking."""
    seconds = reaction * _tempo(table, pace)
    timing = table.play.state.timing
    if timing and timing.fallback:
        return max(table.asked_at + seconds, began + seconds / 4)
    return began + seconds


def patience(table: Table, pace: float) -> float:
    """Seconds for which a bot may wait for the next step, before it is asked again or made to act."""
    return max(3 * _tempo(table, pace), 0.2)


def must_act(table: Table) -> bool:
    """Whether the table would hang if a waiting bot went on waiting."""
    timing = table.play.state.timing
    return timing is not None and (bool(timing.fallback) or not _people_may_act(table))


def quick_action(table: Table, seat: int, random: Random) -> str:
    """A legal action that needs no thought."""
    state = table.play.state
    actions, timing = state.actions(seat), state.timing
    if timing and timing.fallback and timing.fallback in actions:
        return timing.fallback
    return random.choice([action for action in actions if timing and timing.is_race(action)] or actions)


def _tempo(table: Table, pace: float) -> float:
    return PACE[table.settings["pace"]] * pace / NATURAL_PACE


def _people_may_act(table: Table) -> bool:
    return not set(table.people()).isdisjoint(table.actors)
