import re
import socket
import threading
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

import truhla
from tests.support.server import Socket
from truhla import records

CARD = re.compile(rb"(?<![A-Za-z0-9+/])[789TJQKA][CDHS](?![A-Za-z0-9+/=])")


class Recorder:
    """A relay on loopback that keeps every byte that the server sends to one client."""

    def __init__(self, table, token):
        self.table, self.token = table, token
        self.streams = []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}/api/tables/{table.id}"
        headers = {"Accept-Encoding": "identity"} | ({"Authorization": f"Bearer {token}"} if token else {})
        self.http = httpx.Client(headers=headers, trust_env=False, verify=False, timeout=30)
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                server = socket.create_connection(("127.0.0.1", self.table.server.port))
                self.streams.append(bytearray())
                for ends in ((client, server, bytearray()), (server, client, self.streams[-1])):
                    threading.Thread(target=self.relay, args=ends, daemon=True).start()

    def relay(self, source, target, kept):
        with source, suppress(OSError):
            while data := source.recv(65536):
                kept += data
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def connect(self):
        held = [self.token] if self.token else []
        self.socket = Socket(
            f"ws://{self.address}/ws", {"compression": None}, token=self.token, tokens=held, since=0
        )

    def pry(self, card):
        """Ask for everything, and cause errors about a card that another seat holds."""
        for path in ("?since=0", "/record", "/parts"):
            self.http.get(f"http://{self.address}{path}")
        assert self.http.post(f"http://{self.address}/actions", json={"action": card}).is_error
        assert "error" in self.socket.act(card)

    def catch_up(self):
        self.socket.send(ping=0)
        self.socket.until(lambda message: "pong" in message)

    def close(self):
        self.socket.connection.close()
        self.http.close()
        self.listener.close()

    @property
    def everything(self):
        return b"\n".join(self.streams)

    @property
    def cards(self):
        return {card.decode() for card in CARD.findall(self.everything)}


def test_no_byte_sent_to_a_seat_or_a_spectator_holds_a_card_that_they_may_not_see(server, random):
    table = server.table("manille", ["human"] * 4, join=False, options={"deals": 1})
    table.join(1)
    player, spectator, latecomer = (
        Recorder(table, table.tokens[1]),
        Recorder(table, None),
        Recorder(table, None),
    )
    present = [player, spectator]
    for client in present:
        client.connect()
    for seat in (0, 2, 3):
        table.join(seat)
    hands = [table.look(seat)["view"]["hand"] for seat in range(4)]
    public = {table.look()["view"]["shown"]}

    for played in range(31):
        if played == 9:
            latecomer.connect()
            present.append(latecomer)
        for client in present:
            if played == 14:
                client.socket.connection.close()
                client.connect()
            if played % 5 == 0 and (unseen := set(hands[0] + hands[2]) - public):
                client.pry(min(unseen))
            client.catch_up()
            assert client.cards == public | (set(hands[1]) if client is player else set())
        public |= {event["card"] for event in table.step(random)["events"] if event["type"] == "play"}

    assert table.refusal("GET", "/record", who="host") == (403, "record_hidden")
    sent = b"".join(client.everything for client in present).decode("latin-1") + server.log
    for client in present:
        client.close()
    table.step(random)
    assert not [
        secret for secret in (table.record()["dice"]["seed"], *table.tokens.values()) if secret in sent
    ]


def named(cards, data):
    """The cards in some bytes. A frame's length, after "~", or the handshake may spell one by chance."""
    # A layout is the same in every game: it says where each card belongs, not where it is.
    telling = re.sub(rb'(?i)sec-websocket-accept:.*|"layout":\[.*?]', b"", data)
    words = re.findall(rb"~..|(\w+)", telling, re.DOTALL)
    return set(cards) & {word.decode() for word in words}


@pytest.mark.parametrize("game", [name for name in truhla.catalog() if truhla.load(name).hidden])
def test_in_every_game_the_wire_carries_only_the_cards_that_its_reader_has_been_shown(server, random, game):
    table = server.table(game, ["human"] * truhla.load(game).players, settings={"countdown": "none"})
    clients = {seat: Recorder(table, table.tokens.get(seat)) for seat in (0, None)}
    heard = []
    for client in clients.values():
        client.connect()
    for step in range(16):
        for client in clients.values():
            if step % 8 == 7:
                client.pry("nonsense")
            client.catch_up()
        heard.append({seat: client.everything for seat, client in clients.items()})
        if table.step(random)["result"]:
            break
    for client in clients.values():
        client.close()
    table.ok("POST", "/end", who="host")

    record = table.record()
    del record["result"]
    states = list(records.states(record))
    for seat in clients:
        unseen, moments = set(states[0].hidden_from(seat)), iter(heard)
        for state in states:
            unseen &= set(state.hidden_from(seat))
            if state.actors != (truhla.CHANCE,) and (moment := next(moments, None)):
                assert not named(unseen, moment[seat])
    assert named(states[0].hidden_from(0), heard[-1][0]), "the search finds no card at all"


def test_neither_the_host_nor_the_owner_sees_a_hand(server):
    table = server.table("manille", ["human"] * 4)
    for who in ("host", server.owner):
        seen = CARD.findall(table.request("GET", who=who, since=0).content)
        assert set(seen) == {table.look()["view"]["shown"].encode()}


def test_the_record_of_an_unfinished_game_has_no_seed(server):
    table = server.table("horses")
    table.act(0, "roll")
    assert "dice" not in table.record()
    table.ok("POST", "/end", who="host")
    assert "seed" in table.record()["dice"]


def test_the_store_holds_no_token_and_only_its_owner_can_read_it(server):
    table = server.table("horses", join=False)
    table.join(0, key="the key of the seat")
    claimed = table.ok("POST", "/seats/0/claims", {"key": "the key of the claim"})["token"]
    files = [Path(server.db), Path(f"{server.db}-wal")]
    stored = b"".join(path.read_bytes() for path in files).decode("latin-1")
    assert table.id in stored
    assert not [t for t in (*table.tokens.values(), claimed, server.owner, "the key of") if t in stored]
    assert {path.stat().st_mode & 0o777 for path in files} == {0o600}
