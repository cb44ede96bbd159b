import json
import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.support.server import Server, Socket, eventually
from truhla.server import limits
from truhla.server.config import Config


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("guarded"), "--metrics", limits=True) as server:
        yield server
        assert not server.log


@pytest.fixture
def client(guarded, request):
    """Each test is another client, as a proxy on this machine would report it."""
    address = f"192.0.2.{request.node.location[1] % 250}"
    guarded.http.headers["X-Forwarded-For"] = address
    return {"additional_headers": {"X-Forwarded-For": address}}


def connect(table, client, who=None):
    url = f"ws{table.server.url[4:]}/api/tables/{table.id}/ws"
    return Socket(url, client, token=table.tokens.get(who))


def test_a_class_of_forty_behind_one_address_meets_no_limit(guarded, client):
    def pupil(_):
        guarded.request("GET", "/api/codes/OOPS").json()
        table = guarded.table("draughts", join=False)
        assert guarded.request("GET", f"/api/codes/{table.look()['code']}").is_success
        table.join(0)
        table.join(1)
        return connect(table, client, 0)

    with ThreadPoolExecutor(8) as pool, ExitStack() as sockets:
        for seated in [sockets.enter_context(each) for each in pool.map(pupil, range(40))]:
            assert "ack" in seated.act("32-28")


def test_guessing_codes_is_stopped_for_the_guesser_alone(guarded, client):
    code = guarded.table("war", join=False).look()["code"]
    statuses = [guarded.request("GET", f"/api/codes/{n}").status_code for n in range(70)]
    assert (set(statuses[:60]), statuses[-1]) == ({404}, 429)
    assert guarded.request("GET", f"/api/codes/{code}").json()["error"]["code"] == "too_fast"
    assert guarded.http.get(f"/api/codes/{code}", headers={"X-Forwarded-For": "198.51.100.1"}).is_success


def test_a_client_cannot_make_tables_without_end(guarded, client):
    statuses = [guarded.request("POST", "/api/tables", {"game": "war"}).status_code for _ in range(135)]
    assert (set(statuses[:120]), statuses[-1] == 429 or statuses[-2] == 429) == ({201}, True)


def test_a_client_cannot_open_sockets_without_end(guarded, client):
    table = guarded.table("draughts")
    with ExitStack() as held:
        for _ in range(limits.SOCKETS):
            assert "version" in held.enter_context(connect(table, client)).first
        url = f"ws{guarded.url[4:]}/api/tables/{table.id}/ws"
        # A server that hung up without waiting for the client's close would lose one refusal in fifteen.
        for _ in range(60):
            with Socket(url, client) as extra:
                assert extra.first["error"]["code"] == "too_many_sockets"
    eventually(lambda: figure(guarded, "sockets") == 0)
    with connect(table, client) as again:
        assert "version" in again.first


def test_a_flood_of_messages_is_refused_and_play_goes_on(guarded, client):
    table = guarded.table("draughts")
    with connect(table, client, 0) as flood:
        for _ in range(1000):
            flood.send(action="nonsense")
        assert "too_fast" in {flood.receive()["error"]["code"] for _ in range(1000)}
        eventually(lambda: "ack" in flood.act("32-28"))


def figure(server, name):
    return float(re.search(rf"^truhla_{name} (\S+)", server.http.get("/metrics").text, re.M)[1])


@pytest.mark.full
def test_a_client_that_stops_reading_is_dropped_and_slows_nobody(tmp_path, random):
    with Server(tmp_path, "--metrics") as server, socket.socket() as deaf:
        table = server.table("cheat")
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        wire = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/tables/{table.id}/ws"))
        wire.send_request(wire.connect())
        deaf.sendall(b"".join(wire.data_to_send()))
        wire.receive_data(deaf.recv(4096))
        # Each answer lists some 2,700 ways to lead.
        for _ in range(150):
            wire.send_text(json.dumps({"token": table.tokens[0]}).encode())
        deaf.sendall(b"".join(wire.data_to_send()))
        with table.socket(1) as other:
            for ping in range(150):
                other.send(ping=ping)
                other.until(lambda message: "pong" in message)
            table.step(random)
            other.until(lambda shot: shot["events"])
            assert figure(server, "sockets_dropped_total") == 0
            eventually(lambda: figure(server, "sockets_dropped_total") == 1)
        assert not table.look()["seats"][0]["online"]


@pytest.mark.parametrize(
    ("path", "content", "status", "words"),
    [
        ("/api/tables", b" " * 70_000, 413, "65,536 bytes"),
        ("/api/tables", iter([b" " * 40_000] * 2), 413, "65,536 bytes"),
        ("/api/frames", b" " * 4_200_000, 413, "4,194,304 bytes"),
        ("/api/tables", b'{"game": ' + b"[" * 16 + b"]" * 16 + b"}", 422, "nested 16 deep"),
        ("/api/tables", b"[" * 30_000 + b"]" * 30_000, 422, "not JSON"),
        ("/api/tables", b'{"game": "\\ud800"}', 422, "not JSON"),
        ("/api/tables", b"", 422, "The body"),
    ],
    ids=["large", "chunked", "record", "nested", "bottomless", "surrogate", "empty"],
)
def test_a_body_past_a_limit_is_refused_with_the_limit(server, path, content, status, words):
    answer = server.http.post(path, content=content)
    assert answer.status_code == status
    assert words in answer.json()["error"]["message"]


def test_the_cookies_of_other_programs_on_the_host_stop_nothing(server):
    table, cookies = server.table("draughts"), {"Cookie": "other=" + "x" * 30_000}
    assert server.http.get("/", headers=cookies).is_success
    with connect(table, {"additional_headers": cookies}, 0) as seated:
        assert "ack" in seated.act("32-28")


def test_uvicorn_hands_over_a_whole_handshake_and_stops_our_sockets(own_server):
    table = own_server.table("draughts")
    wire = ClientProtocol(parse_uri(f"ws://127.0.0.1/api/tables/{table.id}/ws"))
    request = wire.connect()
    request.headers["Cookie"] = "x" * 9000
    with socket.create_connection(("127.0.0.1", own_server.port), timeout=30) as line:
        line.sendall(request.serialize()[:-4000])
        own_server.http.get("/healthz")  # by its answer the first piece has been read
        line.sendall(request.serialize()[-4000:])
        wire.receive_data(line.recv(4096))
        assert own_server.stop() == 0
        wire.receive_data(line.recv(4096))
    assert (wire.close_rcvd.code, own_server.log) == (1012, "")


def test_a_message_past_the_limit_closes_its_socket(server):
    with server.table("draughts").socket(0) as talker, pytest.raises(ConnectionClosed, match="1009"):
        talker.act("x" * limits.MESSAGE_BYTES)


@pytest.mark.parametrize("name", ["", "   ", "x" * 41, "Eva\x00", "Eva\x1b[2J", "\u202eavE", "\u200b", 7])
def test_a_name_is_short_and_printable(server, name):
    assert server.table("war", join=False).refusal("POST", "/seats/0", {"name": name}) == (422, "bad_request")


def test_a_name_is_tidied_and_otherwise_stays_text(server):
    table = server.table("draughts", join=False)
    table.join(0, " Z\u030cofie \n Nová ")
    table.join(1, '"] <img onerror=alert(1)> =1+1')
    table.act(0, "32-28")
    names = ["Žofie Nová", '"] <img onerror=alert(1)> =1+1']
    assert [seat["name"] for seat in table.look()["seats"]] == names
    text = server.request("POST", "/api/convert", {"record": table.record(), "to": "pdn"}).json()["text"]
    (read,) = server.http.post("/api/files", content=text.encode()).json()["records"]
    assert (read["names"], read["steps"]) == (names, ["0 32-28"])


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("203.0.113.5", "192.0.2.1", "203.0.113.5"),
        ("127.0.0.1", "198.51.100.9, 192.0.2.1", "192.0.2.1"),
        ("::ffff:127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("2001:db8::1:2", "", "2001:db8::/64"),
    ],
)
def test_only_our_own_proxy_may_say_who_the_client_is(peer, forwarded, expected):
    assert limits.Limits(Config("", "", 0, 0)).client(peer, forwarded) == expected
