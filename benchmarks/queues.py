"""What one client's flood costs another, and a large file through the server: python -m benchmarks.queues

reviews  a review of one deal of Manille, alone and after another client has asked for 41 and 410 whole games
files    the first 5,000 games of a PDN file of 1.59 MB and of 15.9 MB, against reading them in this process
"""

import sys
import tempfile
import time
from collections import Counter
from itertools import islice

import httpx

import truhla
from tests.support.server import Server, eventually
from tests.support.steps import random_states
from truhla import formats
from truhla.desk.jobs import MOST_GAMES
from truhla.records import Record

ONE_DEAL = 65


def random_game(game_id: str, seed: int, steps: int | None = None, rules: str | None = None) -> Record:
    game = truhla.load(game_id, rules=rules)
    return truhla.record(game, (state.last for state in islice(random_states(game.start(), seed), steps)))


def ask(server: Server, client: str, record: Record) -> httpx.Response:
    http: httpx.Client = server.http
    return http.post("/api/reviews", json={"record": record}, headers={"X-Forwarded-For": client})


def seconds_for_a_review(flood: list[Record]) -> tuple[float, Counter[int]]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        statuses = Counter(ask(server, "192.0.2.1", record).status_code for record in flood)
        began = time.perf_counter()
        name = ask(server, "192.0.2.2", random_game("manille", 0, ONE_DEAL)).raise_for_status().json()["id"]
        eventually(lambda: server.http.get(f"/api/reviews/{name}").json()["review"], 600)
        return time.perf_counter() - began, statuses


def reviews() -> None:
    games = [random_game("manille", seed) for seed in range(1, 411)]
    seconds_for_a_review([])  # compiling is not what is being measured
    alone, _ = seconds_for_a_review([])
    print(f"a review alone: {alone:.1f} s")
    for count in (41, 410):
        seconds, statuses = seconds_for_a_review(games[:count])
        print(f"  after {count} ({statuses[200]} accepted): {seconds:.1f} s, ratio {seconds / alone:.2f}")


def files() -> None:
    games = [random_game("draughts", seed, rules="international") for seed in range(200)]
    sample = (formats.write(games, "pdn") + "\n").encode()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        for size in (1_590_000, 15_900_000):
            data = sample * (size // len(sample))
            began = time.perf_counter()
            count = sum(1 for _ in islice(formats.read(data), MOST_GAMES))
            here = time.perf_counter() - began
            answer = server.http.post("/api/files", content=data).raise_for_status()
            seconds = answer.elapsed.total_seconds()
            assert len(answer.json()["records"]) == count
            print(f"{len(data) / 1e6:.1f} MB: {count:,} games in {seconds:.1f} s, ratio {seconds / here:.2f}")


if __name__ == "__main__":
    for section in sys.argv[1:] or ("reviews", "files"):
        {"reviews": reviews, "files": files}[section]()
