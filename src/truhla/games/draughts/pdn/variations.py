"""Variations as moves on the board."""

from collections.abc import Sequence
from contextlib import suppress

from truhla.core.state import Json, State
from truhla.games.draughts.pdn.following import Astray, follow
from truhla.games.draughts.pdn.syntax import Aside, Written, aside_of
from truhla.games.draughts.rules import DraughtsState
from truhla.records import Branch


class Stray(Exception):
    """A variation's move that cannot be played."""

    def __init__(self, move: Written, astray: Astray) -> None:
        super().__init__(move, astray)
        self.move, self.why = move, astray.why


def branches_of(note: Json, line: Sequence[State], first: int) -> list[Branch]:
    """A note's variation and those inside it, numbered from `first`. None, unless all moves are legal."""
    aside = aside_of(str(note["variation"]))
    if aside and aside.moves:
        aside.step = note["step"]
        with suppress(Stray):
            return grown(aside, line, first)
    return []


def grown(aside: Aside, line: Sequence[State], first: int = 0, parent: int | None = None) -> list[Branch]:
    """It replaces the move before it. Some annotators go on from that move instead."""
    strays = []
    for step in range(max(aside.step - 1, 0), aside.step + 1):
        start = line[min(step, len(line) - 1)]
        assert isinstance(start, DraughtsState)
        try:
            own = [start]
            for move in follow(start, aside.moves):
                own += [] if own[-1].result else [own[-1].apply(own[-1].turn, move.action)]
            break
        except Astray as astray:
            strays.append(Stray(aside.moves[astray.index], astray))
    else:
        raise strays[0]
    notes = [{**note, "step": min(note["step"], len(own) - 1)} for note in aside.notes]
    steps = [state.last or "" for state in own[1:]]
    found = [Branch(parent=parent, step=min(step, len(line) - 1), steps=steps, notes=notes)]
    for inner in aside.asides:
        if inner.moves:
            found += grown(inner, own, first + len(found), first)
        else:
            notes += [{**note, "step": min(inner.step, len(steps))} for note in inner.notes]
    return found
