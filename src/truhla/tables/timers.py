"""When countdowns, rests and deadlines end."""

from typing import NamedTuple

from truhla.tables.shapes import Timer
from truhla.tables.table import Table

#: Seconds before new cards may be raced for.
COUNTDOWN = {"relaxed": 6.0, "normal": 4.0, "quick": 2.5, "none": 0.0}
#: Seconds to answer a question that several seats have at once.
DEADLINE = {"relaxed": 15.0, "normal": 7.0, "quick": 4.0, "none": 0.0}
GENTLE_REST = 2.5
#: Seconds for which an offer may stop the clocks.
OFFER = 15.0
#: Seconds in which a seat's holder may refuse to give it up. Their phone may be lying in another room.
HANDOVER = 20.0


class Deadline(NamedTuple):
    """When it passes, the table takes the action for the seat."""

    ends: float
    total: float
    seat: int
    action: str


def countdown_ends(table: Table) -> float:
    timing = table.play.state.timing
    return table.asked_at + COUNTDOWN[table.settings["countdown"]] if timing and timing.races else 0.0


def rest_ends(table: Table, seat: int | None) -> float:
    if seat is None or not table.settings["gentle"] or seat not in table.raced_at:
        return 0.0
    return table.raced_at[seat] + GENTLE_REST


def deadline(table: Table) -> Deadline | None:
    state = table.play.state
    if table.status != "playing":
        return None
    if table.clock and state.offer_refusal:
        return Deadline(table.asked_at + OFFER, OFFER, state.actors[0], state.offer_refusal)
    timing, total = state.timing, DEADLINE[table.settings["countdown"]]
    if timing and timing.fallback and total:
        for seat in state.actors:
            if not table.seats[seat].bot and timing.fallback in state.actions(seat):
                return Deadline(
                    max(table.asked_at, countdown_ends(table)) + total, total, seat, timing.fallback
                )
    return None


def handovers(table: Table) -> dict[str, float]:
    """When silence gives the seat to each claim about which its holder has been asked."""
    return {
        name: claim.asked_at + HANDOVER for name, claim in table.claims.items() if claim.asked_at is not None
    }


def timer(table: Table, now: float) -> Timer | None:
    if table.status == "playing" and (left := countdown_ends(table) - now) > 0:
        return {"kind": "countdown", "left": round(left, 3), "total": COUNTDOWN[table.settings["countdown"]]}
    if due := deadline(table):
        return {"kind": "deadline", "left": seconds_until(due.ends, now), "total": due.total}
    return None


def seconds_until(moment: float, now: float) -> float:
    return round(max(0.0, moment - now), 3)
