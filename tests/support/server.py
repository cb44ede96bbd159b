"""A real `truhla serve` process on loopback, and a client for its tables."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.openapi import Contract

START_SECONDS = 60
#: Fetched once for each command that starts a server.
CONTRACTS = {}


def eventually(condition, seconds=30):
    """Wait for a true value, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return value


class Server:
    """`with Server(tmp_path) as server:` gives `.url`, `.port`, `.owner` (the owner's token) and `.log`.

    `restart()` kills it and starts it on the same port and database; set `.port = 0` first to move it.
    """

    def __init__(self, folder, *flags, pace=0, limits=False, db=None, env=None, command=None):
        self.folder = Path(folder)
        self.db = str(db or self.folder / "tables.db")
        self.port = 0
        self.flags = [*flags, "--pace", str(pace), *([] if limits else ["--no-limits"])]
        self.env = env or {}
        self.command = command or [sys.executable, "-m", "truhla"]
        self.process = None
        self._output = self.folder / f"server-{id(self)}.out"
        self._errors = self.folder / f"server-{id(self)}.log"
        self.http = httpx.Client(
            timeout=60, trust_env=False, verify=False, event_hooks={"response": [self._check]}
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """What it has logged, over all its starts."""
        return self._errors.read_text()

    @property
    def banner(self):
        return self._output.read_text()

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--db", self.db]
        quiet = ["--no-browser", "--no-warm-up", "--show-owner"]
        with self._output.open("w") as output, self._errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, "serve", *where, *quiet, *self.flags],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                cwd=self.folder,
                env=os.environ | self.env,
            )
        try:
            link = eventually(self._owners_link, START_SECONDS)
            self.port, self.owner = int(link[1]), link[2]
            self.http.base_url = self.url
            eventually(lambda: self.http.get("/healthz").status_code == 200)
        except BaseException:
            self.kill()
            raise
        return self

    @property
    def contract(self):
        if (command := tuple(self.command)) not in CONTRACTS:
            CONTRACTS[command] = Contract(self.http.get(f"{self.url}/openapi.json").json())
        return CONTRACTS[command]

    def _check(self, response):
        if response.headers.get("content-type") == "application/json" and "openapi" not in response.url.path:
            response.read()
            self.contract.check_response(response)

    def _owners_link(self):
        assert self.process.poll() is None, f"the server did not start: {self.log}"
        return re.search(r":(\d+)/\S*#owner=(\w+)\n", self.banner)

    def stop(self):
        """As by Ctrl-C. Returns the exit status."""
        self.process.send_signal(signal.SIGINT)
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def request(self, method, path, body=None, token=None, **query):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, path, json=body, headers=headers, params=query)

    def table(self, game, seats=("human", "human"), join=True, **more):
        """A new table, where people have taken the human seats unless `join` is false."""
        made = self.request("POST", "/api/tables", {"game": game, "seats": list(seats), **more})
        assert made.status_code == 201, made.text
        table = Table(self, made.json()["id"], made.json()["token"])
        for seat, kind in enumerate(seats):
            if join and kind == "human":
                table.join(seat)
        return table


class Table:
    """`who` is a seat's number, "host", any other token, or None for a spectator."""

    def __init__(self, server, table_id, host=None, tokens=None):
        self.server = server
        self.id = table_id
        self.tokens = {"host": host, **(tokens or {})}

    def at(self, server):
        """The same table, through another server."""
        return Table(server, self.id, tokens=self.tokens)

    def request(self, method, path="", body=None, who=None, **query):
        token = self.tokens.get(who, who)
        return self.server.request(method, f"/api/tables/{self.id}{path}", body, token, **query)

    def ok(self, method, path="", body=None, who=None, **query):
        response = self.request(method, path, body, who, **query)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, method, path="", body=None, who=None, **query):
        """The status and the code of a request that must fail."""
        response = self.request(method, path, body, who, **query)
        assert response.is_error, response.text
        return response.status_code, response.json()["error"]["code"]

    def join(self, seat, name=None, **more):
        self.tokens[seat] = self.ok("POST", f"/seats/{seat}", {"name": name or f"Player {seat}", **more})[
            "token"
        ]

    def look(self, who=None, **query):
        return self.ok("GET", who=who, **query)

    def act(self, seat, action, **more):
        return self.ok("POST", "/actions", {"action": action, **more}, seat)

    def set(self, **settings):
        return self.ok("PATCH", "", {"settings": settings}, "host")

    def record(self):
        return self.ok("GET", "/record")

    def until(self, condition, who=None, seconds=30):
        """The first snapshot that meets a condition."""
        return eventually(lambda: condition(shot := self.look(who)) and shot, seconds)

    def step(self, random):
        """Wait for a person's turn, and play at random. Returns the snapshot, also if the game is over."""
        shot = self.until(lambda shot: shot["result"] or set(shot["actors"]) & set(self.tokens))
        if shot["result"]:
            return shot
        seat = random.choice([seat for seat in shot["actors"] if seat in self.tokens])
        return self.act(seat, random.choice(self.look(seat)["actions"]))

    def finish(self, random):
        while not (shot := self.step(random))["result"]:
            pass
        return shot

    def socket(self, who=None, **hello):
        url = f"ws{self.server.url[4:]}/api/tables/{self.id}/ws"
        return Socket(url, contract=self.server.contract, token=self.tokens.get(who, who), **hello)


class Socket:
    """Says hello at once. `.first` is the answer, and `.heard` is every message read so far, as text."""

    def __init__(self, url, connecting=None, contract=None, **hello):
        self._contract = contract
        self.connection = connect(
            url, proxy=None, max_size=None, max_queue=None, **(connecting or {})
        ).__enter__()
        self.heard = []
        with suppress(ConnectionClosed):  # a refusal may come before the hello
            self.send(**hello)
        self.first = self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.connection.close()

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self, seconds=30):
        self.heard.append(self.connection.recv(seconds))
        message = json.loads(self.heard[-1])
        if self._contract and "view" in message:
            self._contract.check(message, "#/components/schemas/Snapshot")
        return message

    def until(self, condition):
        while not condition(message := self.receive()):
            pass
        return message

    def act(self, action, key=None, **more):
        """The answer to an action: a snapshot or an error."""
        key = key or os.urandom(8).hex()
        self.send(action=action, key=key, **more)
        return self.until(lambda message: key in (message.get("ack"), message.get("key")))
