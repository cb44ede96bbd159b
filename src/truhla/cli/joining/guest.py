"""Getting a seat: a free one at a table, or every seat that a club gives its member."""

import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from queue import SimpleQueue
from threading import Thread

from platformdirs import user_data_path

from truhla.bots.playout import Player, seated
from truhla.cli.joining.box import Box, Refused
from truhla.cli.joining.sitting import Sitting, game_of
from truhla.core.errors import TruhlaError
from truhla.core.state import Json
from truhla.tables.tokens import derived

Finished = Callable[[Json], None]


def play_at_table(
    box: Box, table_id: str, player: Player, name: str, rematch: bool, finished: Finished
) -> None:
    """However it ends before the result, the seat is left free."""
    token = _take_seat(box, table_id, player, name)
    try:
        while True:
            sitting = Sitting(box, table_id, token, player)
            finished(sitting.play())
            if not rematch:
                return
            table_id = sitting.play(until="next")["next"]
    except BaseException:
        with suppress(OSError, HTTPException, Refused):
            box.ask_once(f"tables/{table_id}/leave", {}, token)
        raise


def _take_seat(box: Box, table_id: str, player: Player, name: str) -> str:
    table = box.ask(f"tables/{table_id}")
    if table["result"]:
        raise TruhlaError("the game at that table is over")
    body = {"name": name, "program": True, "key": secrets.token_hex(16), "nonce": secrets.token_hex(16)}
    for seat in (seat for seat, shown in enumerate(table["seats"]) if not shown["taken"]):
        seated(game_of(table), player, seat, 0)  # a bot that cannot start takes no seat
        try:
            return str(box.ask(f"tables/{table_id}/seats/{seat}", body)["token"])
        except Refused as refusal:
            if refusal.code != "seat_taken":
                raise
    raise TruhlaError("that table has no free seat")


def play_in_club(box: Box, link: str, player: Player, name: str, key: str, finished: Finished) -> None:
    """Until it is stopped or removed. Each table has a thread, so that an idle one holds up no other."""
    token = box.ask(f"clubs/{link}/members", {"name": name, "program": True, "key": key})["token"]
    path = f"clubs/{box.ask(f'clubs/{link}', token=token)['key']}"
    begun, failures = set[str](), SimpleQueue[Exception]()

    def play(table_id: str) -> None:
        try:
            finished(Sitting(box, table_id, token, player).play())
        except Exception as error:
            if getattr(error, "code", None) not in ("no_table", "no_seat"):
                failures.put(error)

    while True:
        with box.enduring(), box.socket(path) as socket:
            socket.send(json.dumps({"tokens": [token]}))
            while failures.empty():
                for table in (box.receive(socket, 0.2) or {}).get("tables", ()):
                    if table["yours"] and table["id"] not in begun:
                        begun.add(table["id"])
                        Thread(target=play, args=(table["id"],), daemon=True).start()
        if not failures.empty():
            raise failures.get()


def lasting_key(base: str, name: str) -> str:
    """The same on this computer every time, so that a mended program is the same member again."""
    file = user_data_path("truhla", appauthor=False, ensure_exists=True) / "programs.key"
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    if not file.read_bytes():
        with file.open("a", encoding="ascii") as new:
            new.write(secrets.token_hex(16))
    return derived(file.read_text("ascii")[:32], base, name)
