"""The server beside boardgame.io, and under load: python benchmarks/server.py [SECTION...]

cpu      the server process' CPU time for a move, against boardgame.io in memory and with its file store
load     latency and memory with many live tables
stored   start-up time and memory with many stored tables
experts  latency with and without experts thinking at four other tables
"""

import asyncio
import os
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser, Namespace, RawTextHelpFormatter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import TextIOWrapper
from pathlib import Path
from random import Random
from typing import cast

import psutil
import uvloop

from truhla.tables import tokens

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))
from benchmarks.server_players import at_a_steady_rate, seated  # noqa: E402
from tests.support.server import Server  # noqa: E402

PEERS = ROOT / ".peers" / "boardgameio"
#: Later releases of node-persist, which the file store needs, hold each write back for up to a second.
PACKAGES = ("boardgame.io@0.50.2", "node-persist@3.1.0")


@contextmanager
def scratch() -> Iterator[str]:
    """On the project's disk, since /tmp may be memory, where a commit costs nothing."""
    PEERS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=PEERS) as folder:
        yield folder


@contextmanager
def truhla() -> Iterator[Server]:
    with scratch() as folder, Server(folder) as server:
        yield server


@contextmanager
def node(*arguments: object) -> Iterator[subprocess.Popen[bytes]]:
    """Runs the peer's script until it is ready."""
    if not (PEERS / "node_modules" / "boardgame.io").exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", PEERS, *PACKAGES], check=True)
    env = os.environ | {"NODE_PATH": str(PEERS / "node_modules"), "NODE_ENV": "production"}
    command = ["node", str(Path(__file__).with_name("server_peer.cjs")), *map(str, arguments)]
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout and b"ready\n" in process.stdout
            yield process
        finally:
            process.kill()


def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
    return float(sum(psutil.Process(process.pid).cpu_times()[:2]))


def megabytes(process: subprocess.Popen[bytes]) -> float:
    return float(psutil.Process(process.pid).memory_info().rss / 1e6)


def percentile(latencies: list[float], share: float) -> float:
    return 1000 * sorted(latencies)[int(share * (len(latencies) - 1))]


async def our_rounds(options: Namespace, as_page: bool) -> list[float]:
    with truhla() as server:
        spent = []
        for _ in range(options.rounds + 1):
            pairs = await seated(server, 50, as_page)
            before = cpu_seconds(server.process)
            await asyncio.gather(*(pair.play(options.moves) for pair in pairs))
            spent.append(cpu_seconds(server.process) - before)
            await asyncio.gather(*(pair.leave() for pair in pairs))
        return spent


def peers_rounds(options: Namespace, with_files: bool) -> list[float]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with scratch() as folder, node("serve", port, *([folder] if with_files else [])) as server:
        spent = []
        for _ in range(options.rounds + 1):
            with node("play", port, 50, options.moves) as players:
                assert players.stdin and players.stdout
                before = cpu_seconds(server)
                players.stdin.write(b"go\n")
                players.stdin.flush()
                assert b"done\n" in players.stdout
                spent.append(cpu_seconds(server) - before)
        return spent


async def cpu(options: Namespace) -> None:
    def report(name: str, rounds: list[float]) -> float:
        """The first round only warms up, which is what Node's compiler needs."""
        each = sorted(1000 * seconds / (50 * options.moves) for seconds in rounds[1:])
        print(f"  {name}: {statistics.median(each):.3f} ms ({each[0]:.3f} to {each[-1]:.3f})")
        return float(statistics.median(each))

    print(f"CPU a move, 50 tables of {options.moves} moves, median of {options.rounds} rounds")
    ours = report("Truhla, durable", await our_rounds(options, as_page=False))
    page = report("the same with the page's longer snapshots", await our_rounds(options, as_page=True))
    for name, with_files, target in (("in memory", False, 1), ("with its file store", True, 1 / 3)):
        theirs = report(f"boardgame.io {name}", peers_rounds(options, with_files))
        print(f"    ratio {ours / theirs:.2f}, and {page / theirs:.2f} for the page (target {target:.2f})")


async def load(options: Namespace) -> None:
    with truhla() as server:
        pairs = await seated(server, options.tables, as_page=True)
        before = cpu_seconds(server.process)
        latencies = await at_a_steady_rate(pairs, options.tables / 2, options.seconds)
        busy = (cpu_seconds(server.process) - before) / options.seconds
        print(
            f"{len(pairs)} tables, {2 * len(pairs)} sockets, {len(latencies) / options.seconds:.0f} moves/s: "
            f"median {percentile(latencies, 0.5):.1f} ms, 99% within {percentile(latencies, 0.99):.1f} ms "
            f"(target 100), {megabytes(server.process):.0f} MB (target 400), {busy:.0%} of a core"
        )


def multiply(path: str, original: str, count: int) -> str:
    """Copy one table until the store holds `count` of them. Returns the last one's id."""
    with closing(sqlite3.connect(path)) as db, db:
        ids = sorted(
            tokens.new_id(Random())
            for _ in range(count - db.execute("SELECT count(*) FROM tables").fetchone()[0])
        )
        columns = "code, game, names, status, updated, driver"
        sql = f"INSERT INTO tables SELECT ?, ?, {columns} FROM tables WHERE id = ?"
        db.executemany(sql, [(each, tokens.watch_id(each), original) for each in ids])
        sql = "INSERT INTO entries SELECT ?, version, entry FROM entries WHERE table_id = ?"
        db.executemany(sql, [(each, original) for each in ids])
    return ids[-1]


async def stored(options: Namespace) -> None:
    with truhla() as server:
        table, random = server.table("horses"), Random(1)
        for _ in range(20):
            table.step(random)
        for count in (options.stored // 10, options.stored):
            server.stop()
            last, starts = multiply(server.db, table.id, count), []
            for _ in range(options.rounds):
                began = time.perf_counter()
                server.restart().request("GET", f"/api/tables/{last}").raise_for_status()
                starts.append(time.perf_counter() - began)
            print(
                f"{count:,} stored tables ({Path(server.db).stat().st_size / 1e6:.0f} MB): first table open "
                f"{statistics.median(starts):.2f} s after the start, in {megabytes(server.process):.0f} MB"
            )


async def experts(options: Namespace) -> None:
    with truhla() as server:
        # Compiling is not what is being measured.
        warm = ("-c", "from truhla.server.workers.jobs import warm_up; warm_up('draughts')")
        subprocess.run([sys.executable, *warm], check=True)
        pairs = await seated(server, 200, as_page=True)
        calm = await at_a_steady_rate(pairs, 200, options.seconds)
        tables = [server.table("draughts", ["bot:expert"] * 2, rules="international") for _ in range(4)]
        before = sum(table.until(lambda shot: shot["version"] > 2)["version"] for table in tables)
        loud = await at_a_steady_rate(pairs, 200, options.seconds)
        thought = sum(table.look()["version"] for table in tables) - before
        assert not server.log, server.log
        print(
            f"200 tables at 200 moves/s, alone and beside experts at four tables ({thought} of their moves)"
        )
        for name, share in (("median", 0.5), ("99%", 0.99)):
            alone, beside = percentile(calm, share), percentile(loud, share)
            print(f"  {name}: {alone:.1f} ms and {beside:.1f} ms, ratio {beside / alone:.2f} (target 2)")


def main() -> None:
    sections = {section.__name__: section for section in (cpu, load, stored, experts)}
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--moves", type=int, default=150, help="at each table, in cpu")
    parser.add_argument("--tables", type=int, default=1000, help="live ones, in load")
    parser.add_argument("--seconds", type=float, default=30, help="of play, in load and experts")
    parser.add_argument("--stored", type=int, default=100_000)
    options = parser.parse_args()
    if unknown := set(options.sections) - set(sections):
        parser.error(f"there is no section {unknown.pop()}")
    cast(TextIOWrapper, sys.stdout).reconfigure(line_buffering=True)
    for name in options.sections or sections:
        uvloop.run(sections[name](options))


if __name__ == "__main__":
    main()
