"""What is read off a release, through its public interface alone. `pin.py` keeps it; the tests compare."""

import inspect
import json
import re
from pkgutil import resolve_name

from tests.released.promise import FIXTURES, keys
from tests.support.terminal import truhla_command

STEPS = {"game": "draughts", "steps": ["0 32-28"]}


def moments(game, steps):
    """After each step: everyone's events, and one view. The seats and a spectator take turns to look."""
    state, viewers = game.start(), [None, *range(game.players)]
    for number, step in enumerate(steps):
        actor, action = step.split(" ", 1)
        state = state.apply(-1 if actor == "*" else int(actor), action)
        yield {
            "last": state.last,
            "actors": state.actors,
            "events": [state.events(viewer) for viewer in viewers],
            "view": state.view(viewers[number % len(viewers)]),
            "result": state.result and [state.result.winners, state.result.scores, state.result.reason],
        }


def table_as_seen(table):
    """The snapshot of every token and of a spectator, with all events, and the record."""
    seen = {str(who): table.look(who, since=0) for who in (None, *table.tokens)}
    record = table.request("GET", "/record")
    return {"snapshots": seen, "record": record.json() if record.is_success else None}


def parameters(name):
    """How a function or class is called: [name, kind, whether it is optional] for each parameter."""
    found = resolve_name(name)
    if not callable(found) or (isinstance(found, type) and issubclass(found, Exception)):
        return []
    listed = inspect.signature(found).parameters.values()
    return [[p.name, p.kind.name, p.default is not p.empty or "VAR" in p.kind.name] for p in listed]


def flags(command):
    ran = truhla_command(*command.split(), "--help")
    assert ran.status == 0, ran.err
    lines = re.findall(r"^  (-\S.*?)(?:  |$)", ran.out, re.MULTILINE)
    return {flag for line in lines for flag in re.findall(r"(?<![\w-])--?[a-z][\w-]*", line)}


def printed_keys(command):
    ran = truhla_command(*(word.format(records=FIXTURES / "records") for word in command.split()))
    assert ran.status == 0, ran.err
    return keys(json.loads(ran.out))


def routes(server):
    """Each operation's query parameters and body fields, and whether each is required."""
    api, found = server.request("GET", "/openapi.json").json(), {}
    for path, operations in api["paths"].items():
        for method, operation in operations.items():
            queried = (p for p in operation.get("parameters", ()) if p["in"] == "query")
            takes = {f"?{p['name']}": p.get("required", False) for p in queried}
            for name in re.findall(
                r"#/components/schemas/([\w-]+)", json.dumps(operation.get("requestBody"))
            ):
                body = api["components"]["schemas"][name]
                takes |= {field: field in body.get("required", ()) for field in body["properties"]}
            found[f"{method.upper()} {re.sub(r'{.*?}', '{}', path)}"] = takes
    return found


def answered_keys(server):
    """The keys in the answers of the routes that need no table."""
    finished = json.loads((FIXTURES / "records" / "goose.json").read_bytes())
    asked = {
        "GET /api/games": None,
        "GET /api/games/goose": None,
        "GET /api/games/goose/rulebook": None,
        "GET /api/addresses": None,
        "GET /api/tables/none": None,
        "POST /api/files": STEPS,
        "POST /api/frames": {"record": STEPS},
        "POST /api/convert": {"record": STEPS, "to": "pdn"},
        "POST /api/verify": {"record": finished},
    }
    return {route: keys(server.request(*route.split(), body).json()) for route, body in asked.items()}
