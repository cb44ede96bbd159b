"""A table in memory, on a clock that the test moves. A person's token is their first seat, as text."""

import json
from datetime import date
from functools import partial
from random import Random

import pytest

import truhla
from truhla.tables import agenda, moves, seating, snapshots
from truhla.tables.errors import Refusal
from truhla.tables.opening import Wish, new_table, rematch
from truhla.tables.table import Change, Table

TODAY = date(2026, 1, 1)
EPOCH = 1_800_000_000


class Rig:
    def __init__(self, game, bots=(), players=None, options=None, seed=1, **settings):
        self.now, self.random = 1000.0, Random(seed)
        seats = range(players or truhla.load(game).players)
        kinds = ["bot:easy" if seat in bots else "human" for seat in seats]
        self.open(
            new_table(Wish(game, options=options, seats=kinds, settings=settings), "host", self.random, TODAY)
        )
        for seat in seats:
            if seat not in bots:
                self.run(seating.join, seat, f"Player {seat}", str(seat), "", False)
        self.run(moves.start)

    def open(self, opening):
        self.log = [json.dumps(opening)]
        self.table = Table(str(self.random.random()), opening, self.now)

    def run(self, command, *arguments):
        if change := self.table.decide(partial(command, *arguments), self.now, EPOCH + self.now):
            self.log.append(json.dumps(change.entry))
            self.table.apply(change, self.now)
        return change

    def restart(self, after=0):
        """Rebuild the table from its stored log."""
        self.now += after
        self.table = Table(self.table.id, json.loads(self.log[0]), 0.0)
        for entry in self.log[1:]:
            self.table.apply(Change(json.loads(entry)), 0.0)
        self.table.resume(self.now)
        return self.table

    def wait(self, seconds, attended=True):
        """Let time pass, and the table do whatever falls due."""
        end = self.now + seconds
        while (due := agenda.due(self.table, attended)) is not None and due <= end:
            self.now = max(self.now, due)
            assert self.run(agenda.proceed, attended)
        self.now = end

    def act(self, seat, begins="", version=None):
        state, token = self.table.play.state, self.table.seats[seat].token
        action = next(
            each for each in (*state.actions(seat), *state.courtesies(seat)) if each.startswith(begins)
        )
        if self.table.seats[seat].bot:
            self.run(moves.act_as_bot, seat, action, self.table.version)
        else:
            self.run(moves.act, token, action, version, None)

    def refused(self, *arguments):
        with pytest.raises(Refusal) as caught:
            self.act(*arguments)
        return caught.value.code

    def finish(self):
        while not self.table.result:
            self.act(self.table.actors[0])
        return self.table

    def set(self, **settings):
        self.run(seating.change_settings, settings)

    def look(self, token=None, since=0):
        viewer = snapshots.Viewer(token, (token,) if token else ())
        return snapshots.snapshot(self.table, viewer, since, snapshots.seats(self.table, ()), self.now)

    def again(self, ready=True, **wish):
        """Go on to the rematch, where everybody sits down."""
        self.open(rematch(self.table, Wish(**wish), self.random, TODAY))
        for token in self.table.seat_of if ready else ():
            self.run(seating.ready, token, "")
        self.run(moves.start)
