"""A game counts exactly once, whatever comes between its last move and the standings."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tests.support.clubs import Club
from tests.support.server import Server, eventually
from truhla.server.store.backup import back_up

NAMES = [f"Hráč {number}" for number in range(8)]


def unsure(request, *arguments):
    with suppress(httpx.TransportError):
        return request(*arguments)


def test_kills_and_retries_make_one_round_and_count_each_game_once(own_server, full, random):
    club, rounds = Club(own_server, *NAMES), 40 if full else 2
    path = club.tournament(rounds=rounds)

    def killed_during(*calls):
        with ThreadPoolExecutor(len(calls)) as pool:
            for call in calls:
                pool.submit(unsure, *call)
            time.sleep(random.uniform(0, 0.04))
            own_server.kill()
        own_server.start()

    for number in range(1, rounds + 1):
        club.ok("POST", f"{club.tournament(names=NAMES[:2], wooden=True)}/rounds")  # wakes a worker
        start = club.request, "POST", f"{path}/rounds", {"round": number}
        killed_during(start, start)
        paired = club.ok(*start[1:])["pairings"]
        assert len(club.ok("GET")["tables"]) == 4
        tables = [club.seated(each["table"], club.named(each["members"])) for each in paired]
        endings = [
            (table.request, "POST", "/actions", {"action": "resign", "key": "k"}, 1) for table in tables
        ]
        killed_during(*endings, *[(club.request, "GET", "/standings")] * 3)
        assert all(request(*arguments).is_success for request, *arguments in endings)
        assert {sum(each) for each in club.sums().values()} == {number}
    assert sum(row["points"] for row in club.ok("GET", path)["standings"]) == 4 * rounds
    assert not own_server.log


@pytest.fixture
def pair(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, db=url) as one, Server(tmp_path, db=url) as two:
        yield one, two
        assert "ERROR unexpected " not in one.log + two.log


def test_two_processes_serve_one_club_and_a_backup_keeps_it(pair, tmp_path):
    here = Club(pair[0], *NAMES)
    both = [here, there := here.at(pair[1])] * 2
    path = here.tournament()
    with ThreadPoolExecutor(8) as pool, there.socket(NAMES[0]) as page:
        eventually(lambda: here.ok("GET")["members"][0]["here"])
        answers = list(pool.map(lambda club: club.ok("POST", f"{path}/rounds", {"round": 1}), both))
        assert answers == answers[:1] * 4
        page.until(lambda view: len(view["tables"]) == 4)

        def finish(club, pairing):
            club.seated(pairing["table"], club.named(pairing["members"])).act(1, "resign")
            return [each.sums() for each in both]

        list(pool.map(finish, both, answers[0]["pairings"]))
    assert sorted(here.sums().values()) == [(0, 0, 1)] * 4 + [(1, 0, 0)] * 4

    table = there.table("draughts", *NAMES[:2])
    with table.socket(0, tokens=[table.tokens[0]]) as socket:
        here.ok("DELETE", f"/members/{here.ids[NAMES[0]]}")
        socket.until(lambda shot: shot["seat"] is None)
    table.act(1, "resign")

    back_up(pair[0].db, str(tmp_path / "copy.db"))
    with Server(tmp_path, db=tmp_path / "copy.db") as restored:
        for wanted in ("/standings", "/results", path):
            assert here.at(restored).ok("GET", wanted, who=NAMES[1]) == here.ok("GET", wanted, who=NAMES[1])
