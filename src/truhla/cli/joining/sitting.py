"""One game at one table, from the lobby to the result."""

import json
import secrets
import time

from websockets.sync.client import ClientConnection

from truhla.bots.playout import Player, answer_of, called, seated
from truhla.cli.joining.box import Box, Refused
from truhla.core.errors import TruhlaError, quoted
from truhla.core.game import Game
from truhla.core.observation import Observation
from truhla.core.state import Json
from truhla.registry import game_class

#: A bot that waits in a race is asked again after so many seconds, and must act after so many times.
ASKED_AGAIN, MOST_WAITS = 1.0, 10
TABLES_OWN_EVENTS = ("hint", "timeout", "takeback")
#: The table was quicker, which is no fault of the bot's.
OVERTAKEN = {"stale", "paused", "game_over", "out_of_time", "stand_in", "not_your_turn"}


def game_of(snapshot: Json) -> Game:
    return game_class(snapshot["game"])(snapshot["players"], snapshot["rules"], snapshot["options"])


class Sitting:
    def __init__(self, box: Box, table_id: str, token: str, player: Player) -> None:
        self._box, self._path, self._token = box, f"tables/{table_id}", token
        self.snapshot = box.ask(f"{self._path}/ready", {"nonce": secrets.token_hex(16)}, token)
        self._game = game_of(self.snapshot)
        self._bot = seated(self._game, player, self.snapshot["seat"], secrets.randbits(63))
        self._events: list[Json] = []
        #: The next snapshot has every event of the game, and so none that a take-back undid.
        self._whole = True
        self._acted = 0
        self._keys = secrets.token_hex(8)

    def play(self, until: str = "result") -> Json:
        """Returns the first snapshot that has a value under this key."""
        while not self.snapshot[until]:
            with self._box.enduring(), self._box.socket(self._path) as socket:
                socket.send(json.dumps({"token": self._token, "tokens": [self._token], "since": 0}))
                self._events, self._whole = [], True
                self._follow(socket, until)
        return self.snapshot

    def _follow(self, socket: ClientConnection, until: str) -> None:
        """Returns early after a take-back, whose events are no longer history."""
        waits, seconds = 0, None
        while True:
            news = self._box.receive(socket, seconds)
            waits = 0 if news else waits + 1
            while news:
                if not self._take(news) or self.snapshot[until]:
                    return
                news = self._box.receive(socket, 0)
            seconds = None
            if self.snapshot["seat"] in self.snapshot["takeback"]["waiting"]:
                self._allow_takeback()
            elif self._is_asked() and not self._act(waits):
                seconds = ASKED_AGAIN

    def _take(self, snapshot: Json) -> bool:
        if snapshot["seat"] is None:
            raise TruhlaError("the seat has been given to somebody else", code="no_seat")
        self.snapshot = snapshot
        for event in snapshot["events"]:
            if event["type"] not in TABLES_OWN_EVENTS or event.keys() != {"type", "seat", "version"}:
                self._events.append({name: fact for name, fact in event.items() if name != "version"})
            elif event["type"] == "takeback" and not self._whole:
                return False
        self._whole = False
        return True

    def _is_asked(self) -> bool:
        """A snapshot that was on its way before our latest action asks nothing."""
        return bool(self.snapshot["actions"]) and self.snapshot["version"] >= self._acted

    def _act(self, waits: int) -> bool:
        """False if the bot waits. A version has one key, so no break can make a move count twice."""
        shot = self.snapshot
        seat, actions, racing = shot["seat"], tuple(shot["actions"]), len(shot["actors"]) > 1
        seen = Observation(self._game, seat, shot["view"], actions, self._events, tuple(shot["courtesies"]))
        action = actions[0] if len(actions) == 1 and not racing else answer_of(self._bot, seen)
        if action is None and not self._game.simultaneous:
            raise TruhlaError(f"{called(self._bot, seat)} chose nothing, but a bot may wait only in a race")
        if action is None and waits < MOST_WAITS:
            return False
        time.sleep(self._reaction())
        body = {
            "action": action or actions[-1],
            "version": shot["version"],
            "key": f"{self._keys} {shot['version']}",
        }
        try:
            self._acted = self._box.ask(f"{self._path}/actions", body, self._token)["version"]
        except Refused as refusal:
            if refusal.code in ("countdown", "rest"):
                time.sleep(refusal.details["left"])
                return self._act(waits)
            if refusal.code not in OVERTAKEN and not (racing and self._has_moved_on()):
                raise TruhlaError(f"{called(self._bot, seat)} chose {quoted(action)}: {refusal}") from None
        return True

    def _reaction(self) -> float:
        """In a race against people, a program is no quicker than the table's own bots."""
        players = (seat["player"] for seat in self.snapshot["seats"])
        people = any(player and player["name"] and not player["program"] for player in players)
        return (
            self._bot.reaction()
            if self._game.raced and people and self.snapshot["settings"]["pace"] != "none"
            else 0
        )

    def _has_moved_on(self) -> bool:
        return bool(self._box.ask(self._path, token=self._token)["version"] > self.snapshot["version"])

    def _allow_takeback(self) -> None:
        try:
            self._box.ask(f"{self._path}/takeback/answer", {"accept": True}, self._token)
        except Refused as refusal:
            if refusal.code != "not_asked":
                raise
