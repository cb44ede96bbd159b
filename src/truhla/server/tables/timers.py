"""Countdowns, deadlines, clocks and the bots' pace. All moments are on the monotonic clock."""

from time import monotonic

from truhla.core.state import Json
from truhla.server.tables.table import Table

#: Seconds before new cards may be raced for.
COUNTDOWN = {"relaxed": 6.0, "normal": 4.0, "quick": 2.5, "none": 0.0}
#: Seconds to answer a question that several seats have at once.
DEADLINE = {"relaxed": 15.0, "normal": 7.0, "quick": 4.0, "none": 0.0}
GENTLE_REST = 2.5
PACE = {"relaxed": 1.8, "normal": 1.0, "quick": 0.5, "none": 0.0}


def countdown_ends(table: Table) -> float:
    timing = table.play.state.timing
    return table.asked_at + COUNTDOWN[table.settings.countdown] if timing and timing.races else 0.0


def rest_ends(table: Table, seat: int | None) -> float:
    if seat is None or not table.settings.gentle or seat not in table.raced_at:
        return 0.0
    return table.raced_at[seat] + GENTLE_REST


def overdue_seats(table: Table) -> list[int]:
    """The people for whom the table will act when the deadline passes."""
    state = table.play.state
    timing = state.timing
    if not timing or not timing.fallback or table.status != "playing" or table.settings.countdown == "none":
        return []
    awaited = (seat for seat in state.actors if not table.seats[seat].bot)
    return [seat for seat in awaited if timing.fallback in state.actions(seat)]


def deadline(table: Table) -> tuple[float, float] | None:
    """When the time to answer ends, and how long it is."""
    if not overdue_seats(table):
        return None
    total = DEADLINE[table.settings.countdown]
    return max(table.asked_at, countdown_ends(table)) + total, total


def timer(table: Table) -> Json | None:
    now = monotonic()
    if table.status == "playing" and (left := countdown_ends(table) - now) > 0:
        return {"kind": "countdown", "left": round(left, 3), "total": COUNTDOWN[table.settings.countdown]}
    if due := deadline(table):
        return {"kind": "deadline", "left": round(max(0.0, due[0] - now), 3), "total": due[1]}
    return None


def time_left(table: Table, seat: int) -> float:
    running = monotonic() - table.entered_at if seat == table.on_the_clock else 0.0
    return max(0.0, table.clocks[seat] - running)


def clocks(table: Table) -> Json | None:
    if not (clock := table.settings.clock):
        return None
    left = [round(time_left(table, seat), 3) for seat in range(len(table.clocks))]
    return {"left": left or [clock.minutes * 60] * table.game.players, "running": table.on_the_clock}


def bot_pause(table: Table, seat: int, normal: float) -> float:
    """Seconds from the latest steps to a bot's turn, with time for the page to animate those steps."""
    animation = min(0.5 * max(0, table.play.commotion - 1), 2.5)
    pause = normal * PACE[table.settings.pace] * (1 + animation)
    return min(pause, table.clocks[seat] / 100) if table.clocks else pause
