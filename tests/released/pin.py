"""Makes a release's fixtures. Run it with that release's Python: `python -m tests.released.pin CHECKOUT`."""

import json
import lzma
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

import truhla
from tests.released import readings
from tests.released.promise import FIXTURES
from tests.support.server import Server, Table
from truhla import bots

NAMES = {
    "truhla": """CHANCE AmbiguousAction Game IllegalAction Observation OptionError RecordError Result State
        TruhlaError catalog load record replay Observation.of
        Game.describe Game.position Game.sample Game.start Game.presets Game.hidden Game.private_hands
        Game.partnerships Game.has_choices Game.simultaneous Game.raced Game.clocked Game.reviewed
        State.actors State.actions State.parts State.chances State.courtesies State.apply State.last
        State.view State.events State.result State.but State.tell State.whisper State.end State.to_act
        State.legal State.after_action State.outcomes State.after_chance State.interpret State.standings
        State.inventory State.hidden_from State.open_view State.allowed_courtesies State.timing
        State.revealing""",
    "truhla.core.dice": "ONE_DIE",
    "truhla.core.encoding": "Encoding Encoding.vocabulary Encoding.outcomes Encoding.features Encoding.words",
    "truhla.core.options": "Choice Number Players Preset Switch",
    "truhla.core.state": "Timing put",
    "truhla.core.text": "Text Text.of",
    "truhla.testing": "check_game",
    "truhla.bots": "Bot Bot.act Bot.reaction create levels",
    "truhla.bots.coach": "can_review hint review",
    "truhla.formats": "MOST_BYTES names_for read write",
    "truhla.lab.arena": "arena",
    "truhla.lab.odds": "odds",
    "truhla.lab.pettingzoo": "env",
    "truhla.lab.simulation": "simulate",
    "truhla.lab.statistics": "share",
}
COMMANDS = "arena backup convert games hub odds perft play replay review rules serve simulate train verify"
PRINTING_JSON = (
    "games --json",
    "replay {records}/goose.json --json",
    "convert {records}/goose.json --to json",
    "odds patience --rules chain --json",
    "simulate jack --games 2 --seed 1 --workers 1 --json",
    "arena patience random random --games 2 --seed 1 --workers 1 --json",
)
PEOPLE = ("Žofie", "Tomáš", "Eva", "Jan")


def keep(name, value):
    path = FIXTURES / f"{name}.json.xz"
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(lzma.compress(json.dumps(value, separators=(",", ":"), default=sorted).encode()))


def seeded_game(game):
    """Careless bots reach more of the rules than chance does, and finish sooner."""
    random, state, steps = Random(1), game.start(), []
    seen = [[] for _ in range(game.players)]
    while not state.result:
        seat = random.choice(state.actors)
        if seat == truhla.CHANCE:
            action = random.choices(*zip(*state.chances(), strict=True))[0]
        else:
            level = "easy" if game.hidden or game.id in ("arch", "horses") else "random"
            bot = bots.create(game, level, seat, seed=len(steps))
            action = bot.act(truhla.Observation.of(state, seat, seen[seat]))
            if action is None or (action == "drop" and len(steps) < 60):
                action = random.choice([a for a in state.actions(seat) if a != "drop"])
        state = state.apply(seat, action)
        steps.append(state.last)
        for viewer, events in enumerate(seen):
            events += state.events(viewer)
    return {"record": truhla.record(game, steps), "moments": list(readings.moments(game, steps))}


def seated(server, game, steps=0, seats=None, join=True, settings=None, **more):
    seats = seats or ["human"] * truhla.load(game).players
    table = server.table(game, seats, False, settings={"countdown": "none", **(settings or {})}, **more)
    for seat, kind in enumerate(seats):
        if kind == "human" and (join or seat == 0):
            table.join(seat, PEOPLE[seat], nonce=f"luck {seat}")
    random = Random(1)
    for _ in range(steps):
        table.step(random)
    return table


def play(table, *steps):
    for step in steps:
        time.sleep(0.05)  # so that every entry of a clocked table has spent some time
        seat, action = step.split(" ", 1)
        if action == "takeback":
            table.ok("POST", "/takeback", who=int(seat))
        elif action in ("agree", "refuse"):
            table.ok("POST", "/takeback/answer", {"accept": action == "agree"}, int(seat))
        else:
            table.act(int(seat), action, key=step)
    return table


def rematch(table, **body):
    following = Table(table.server, table.ok("POST", "/next", body, "host")["id"], tokens=table.tokens)
    tokens = {following.look(who)["seat"]: token for who, token in table.tokens.items() if who != "host"}
    return Table(table.server, following.id, table.tokens["host"], tokens)


def situations(server):
    """Tables by name. Each waits for a person, so nothing moves when it is opened."""
    made = {}
    for game in truhla.catalog():
        made[f"{game} in play"] = seated(server, game, 6)
        made[f"{game} ended by the host"] = table = seated(server, game, 4)
        table.ok("POST", "/end", who="host")
    made["lobby"] = seated(server, "horses", seats=["human", "human", "bot:easy"], join=False, players=3)
    made["paused"] = table = seated(server, "cheat", 1, settings={"countdown": "relaxed"})
    table.set(paused=True, locked=True)
    for name, game, more in (("finished", "goose", {}), ("finished cards", "manille", {"deals": 1})):
        made[name] = seated(server, game, options=more)
        made[name].finish(Random(1))
    made["from a position"] = play(seated(server, "draughts", position="W:W28:B23"), "0 28x19")
    made["resigned"] = play(seated(server, "draughts"), "0 32-28", "1 resign")
    made["drawn"] = play(seated(server, "draughts"), "0 32-28", "1 offer draw", "0 accept")

    made["lost on time"] = table = seated(server, "draughts", settings={"clock": {"minutes": 0.05}})
    play(table, "0 32-28").until(lambda shot: shot["result"])
    clock = {"clock": {"minutes": 5, "increment": 3}}
    history = ("0 32-28", "1 offer draw", "0 decline", "1 19-24", "1 takeback", "0 agree", "1 18-22")
    made["clocked, after an offer and a take-back"] = table = seated(server, "draughts", settings=clock)
    play(table, *history).until(lambda shot: shot["version"] > 12)  # the clock has been written down
    table.set(paused=True)
    made["clocked, with an offer standing"] = table = seated(server, "draughts", settings=clock)
    play(table, *history, "0 offer draw").set(paused=True)

    made["taken back"] = play(seated(server, "draughts"), "0 32-28", "0 takeback", "1 agree", "0 33-29")
    asked = ("0 32-28", "0 takeback", "1 refuse", "0 takeback")
    made["take-back asked"] = play(seated(server, "draughts"), *asked)

    made["stand-in"] = table = seated(server, "patience", 2)
    table.set(paused=True)
    table.ok("PUT", "/seats/0", {"kind": "bot:easy"}, "host")
    made["rearranged"] = table = seated(server, "kent", 2)
    table.ok("POST", "/hint", who=0)
    table.ok("PATCH", "/seats/1", {"name": "Čmelák"}, "host")
    table.ok("DELETE", "/seats/3", who="host")
    del table.tokens[3]
    refused, approved = (table.ok("POST", "/seats/2/claims", {}) for _ in range(2))
    table.ok("POST", f"/claims/{refused['id']}", {"approve": False}, "host")
    table.ok("POST", f"/claims/{approved['id']}", {"approve": True}, "host")
    table.tokens[2] = approved["token"]
    table.ok("POST", "/seats/0/claims", {})

    made["before a rematch"] = table = seated(server, "jack", seats=["human", "bot:easy", "human"])
    table.ok("PUT", "/seats/2", {"kind": "bot:easy"}, "host")
    while not (shot := table.until(lambda shot: shot["result"] or shot["actors"] == [0]))["result"]:
        table.act(0, "draw")
    assert shot["result"]["winners"]
    made["rematch in the lobby"] = rematch(table)
    made["rematch in play"] = table = rematch(made["finished"], game="draughts")
    for seat in (0, 1):
        table.ok("POST", "/ready", {}, seat)
    play(table, "0 32-28")
    return made


def pin_tables(folder):
    with Server(folder) as server:
        tables = situations(server)
        server.stop()
        server.start()
        kept = {
            name: {"id": table.id, "tokens": list(table.tokens.items()), **readings.table_as_seen(table)}
            for name, table in tables.items()
        }
        listed = server.request("GET", "/api/owner/tables", token=server.owner).json()["tables"]
        keep("situations", {"owner": server.owner, "listed": listed, "tables": kept})
        served = {"routes": readings.routes(server), "answers": readings.answered_keys(server)}
        assert not server.log
    with closing(sqlite3.connect(server.db)) as database:
        database.execute("VACUUM")
    with (FIXTURES / "situations.db.xz").open("xb") as file:
        file.write(lzma.compress(Path(server.db).read_bytes()))
    return served


def main(checkout):
    with TemporaryDirectory() as folder:
        served = pin_tables(folder)
    names = [f"{module}:{name}" for module, listed in NAMES.items() for name in listed.split()]
    interface = {
        "names": {name: readings.parameters(name) for name in names},
        "flags": {command: readings.flags(command) for command in ("", *COMMANDS.split())},
        "printed": {command: readings.printed_keys(command) for command in PRINTING_JSON},
    }
    keep("interface", interface | served)
    for game in map(truhla.load, truhla.catalog()):
        played = {rules: seeded_game(truhla.load(game.id, rules=rules)) for rules in game.presets}
        keep(f"games/{game.id}", {"declared": game.describe(), "played": played})
    list(WheelBuilder(f"{checkout}/examples/plugin").build(directory=str(FIXTURES), versions=["standard"]))


if __name__ == "__main__":
    main(sys.argv[1])
