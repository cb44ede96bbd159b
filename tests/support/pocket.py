"""The pocket edition: its Python without a browser, and its site on a static host."""

import asyncio
import gzip
import itertools
import json
import mimetypes
import threading
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import truhla
from tests.support.browser import OPEN_TABLE, Device
from tests.support.webdriver import Visitor
from tools.environment import ROOT
from truhla.pocket.box import Box
from truhla.pocket.building import folder, runtime, site

RUNTIME = ROOT / "node_modules/pyodide"
SUB_PATH = "/family/games/"
#: A script of the tests' own, which a host serves even while it is cut.
OPENER = "opener.js"
ADD_SCRIPT = "(src) => { document.body.append(Object.assign(document.createElement('script'), { src })); }"


class MemoryLogs:
    """What `web/pocket/logs.js` does, for any number of tabs. Writes raise `fault` while it is set."""

    def __init__(self):
        self.logs, self.fault = {}, None

    async def read(self, name, start):
        return f"[{','.join(self.logs.get(name, [])[start - 1 :])}]"

    async def append(self, rows):
        await asyncio.sleep(0)
        if self.fault:
            raise self.fault
        grown = {}
        for name, number, entry in json.loads(rows):
            log = grown.setdefault(name, list(self.logs.get(name, [])))
            if number != len(log) + 1:
                return False
            log.append(entry)
        self.logs |= grown
        return True

    async def remove(self, name):
        self.logs.pop(name, None)


class Pocket:
    """One tab. `ask` gives a route's answer, or {"error": ...}."""

    def __init__(self, logs=None, pace=0):
        self.logs = logs or MemoryLogs()
        self.box = Box(self.logs, self._hear, self._fetch, pace)
        self._numbers = itertools.count(1)
        self._heard = {}

    def ask(self, method, path, body=None, token=None):
        number, data = next(self._numbers), body if isinstance(body, bytes) else b""
        message = {"request": number, "method": method, "path": path, "token": token}

        async def answered():
            self._heard[number] = asyncio.Queue()
            self.box.receive(json.dumps({**message, "body": None if data else body}), data)
            report = await self._heard[number].get()
            return report["answer"] if "answer" in report else {"error": report["error"]}

        return answered()

    def connect(self, table, **hello):
        """The channel's number, and the queue of what it is sent."""
        number = next(self._numbers)
        self._heard[number] = asyncio.Queue()
        self.order(channel=number, open=f"tables/{table}")
        self.order(channel=number, said=hello)
        return number, self._heard[number]

    def order(self, **message):
        self.box.receive(json.dumps(message))

    def _hear(self, text):
        report = json.loads(text)
        self._heard[report.get("request") or report["channel"]].put_nowait(report.get("said", report))

    async def _fetch(self, module):
        return False


def build_site(into):
    folder.write(into, site.build(runtime.from_folder(RUNTIME)).files)
    return into


@lru_cache(maxsize=1024)
def _packed(content):
    return gzip.compress(content, 6)


class StaticHost:
    """Serves a folder under a sub-path on loopback. While it is `cut`, it hangs up on every request."""

    def __init__(self, root, compress=False):
        self.root, self.compress, self.cut = root, compress, False
        #: Each file that was sent, with its bytes on the wire.
        self.sent = []
        #: Contents that stand in for files, by name. None is a missing file.
        self.changed = {}
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if not host.cut or OPENER in self.path:
                    host._answer(self)

            def log_message(self, *words):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, request, address):
                """A browser that is closed hangs up in mid-file."""

        self._server = Server(("127.0.0.1", 0), Handler)
        self.port = self._server.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *failure):
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        name = request.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        found = request.path.startswith(SUB_PATH) and ".." not in name and (self.root / name).is_file()
        content = self.changed.get(name, (self.root / name).read_bytes() if found else None)
        if content is None:
            return request.send_error(404)
        request.send_response(200)
        if self.compress and len(_packed(content)) < len(content):
            content = _packed(content)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        request.send_header("Content-Length", len(content))
        request.send_header("Cache-Control", "max-age=600")
        request.end_headers()
        self.sent.append((name, len(content)))
        return request.wfile.write(content)


ASK = """async ([method, path, body, token]) => {
  const { link } = await import(new URL("static/shell/link/link.js", document.baseURI));
  const answer = link.request(path, { method, body: body ?? undefined, token });
  return answer.catch((error) => ({ error: error.refusal }));
}"""

#: No route takes a seed, so this stores a copy of a table's opening that has one.
SEEDED = """async ([table, copy, seed]) => {
  const logs = await import(new URL("static/pocket/logs.js", document.baseURI));
  const [opening] = JSON.parse(await logs.read(table, 1));
  await logs.append([[copy, 1, JSON.stringify({ ...opening, seed })]]);
}"""

REPLAYED = """async ([table, names, actions]) => {
  const { link } = await import(new URL("static/shell/link/link.js", document.baseURI));
  const ask = (path, body, token) => link.request(`tables/${table}/${path}`, { body, token });
  const tokens = [];
  for (const name of names) tokens.push((await ask(`seats/${tokens.length}`, { name, nonce: name })).token);
  for (const [seat, action] of actions) await ask("actions", { action }, tokens[seat]);
  await ask("end", {});
  return ask("record");
}"""


class PocketVisitor(Visitor):
    """Firefox gives a driver's script its own copies of modules, which would lack the pocket's link."""

    def __init__(self, driver, host):
        super().__init__(driver, host.url)
        self.host = host

    def run_opener(self, wish):
        self.host.changed[OPENER] = f"({OPEN_TABLE})({json.dumps(wish)})".encode()
        self.evaluate(ADD_SCRIPT, f"{OPENER}?{wish[0]}")


def phone_at(browser, host, size="phone", **more):
    phone = Device(browser, host, size, **more)
    phone.base = host.url
    return phone


def ask(phone, method, path, body=None, token=None):
    return phone.page.evaluate(ASK, [method, path, body, token])


def wait_until_installed(phone):
    phone.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)


def both_records(server, phone, game, most=60):
    """Random actions on the server, and the same in the pocket from the same seed."""
    players, random, actions = truhla.load(game).players, Random(game), []
    names, wish = [f"Player {seat}" for seat in range(players)], {"settings": {"countdown": "none"}}
    table = server.table(game, ["human"] * players, join=False, **wish)
    for seat, name in enumerate(names):
        table.join(seat, name, nonce=name)
    while len(actions) < most and (actors := table.look()["actors"]):
        seat = random.choice(actors)
        actions.append((seat, random.choice(table.look(seat)["actions"])))
        table.act(*actions[-1])
    table.ok("POST", "/end", {}, "host")
    hosted, made = table.record(), ask(phone, "POST", "tables", {"game": game, **wish})
    phone.page.evaluate(SEEDED, [made["id"], table.id, hosted["dice"]["seed"]])
    both = hosted, phone.page.evaluate(REPLAYED, [table.id, names, actions])
    for player in (player for record in both for player in record["seated"]):
        del player["id"]  # drawn afresh for each player, and not from the seed
    return both
