"""Two processes on one PostgreSQL database."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import Server, Table, eventually


@pytest.fixture
def pair(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, "--metrics", db=url) as one, Server(tmp_path, "--metrics", db=url) as two:
        yield one, two
        assert "ERROR unexpected " not in one.log + two.log
        assert "Traceback" not in one.log + two.log


def driven(server):
    return float(re.search(r"^truhla_tables_driven (\S+)", server.http.get("/metrics").text, re.M)[1])


def test_the_players_of_one_table_may_be_at_different_processes(pair):
    one, two = pair
    here = one.table("draughts", join=False)
    assert two.request("GET", f"/api/codes/{here.look()['code']}").json() == {"id": here.id}
    here.join(0, key="tap")
    there = here.at(two)
    assert there.ok("POST", "/seats/0", {"name": "Eva", "key": "tap"})["token"] == here.tokens[0]
    there.join(1)
    assert one.owner == two.owner
    with here.socket(0) as white, there.socket(1) as black:
        white.until(lambda shot: shot["seats"][1]["online"])
        version = white.act("32-28")["version"]
        assert black.until(lambda shot: shot["actions"])["events"][0]["action"] == "32-28"
        black.act("17-22", version=version)
        white.until(lambda shot: shot["version"] > version)

        def race(table):
            return table.request(
                "POST", "/actions", {"action": "28x17", "version": version + 1}, 0
            ).status_code

        with ThreadPoolExecutor(6) as pool:
            assert sorted(pool.map(race, [here, there] * 3)) == [200] + [409] * 5
            there.act(1, "resign")
            rematches = set(pool.map(lambda table: table.ok("POST", "/next", who=0)["id"], [here, there] * 3))
        assert len(rematches) == 1
        listed = two.request("GET", "/api/owner/tables", token=two.owner).json()["tables"]
        assert {table["id"] for table in listed} == {here.id, *rematches}
        here.ok("DELETE", who="host")
        assert black.until(lambda message: "error" in message)["error"]["code"] == "no_table"


def test_one_process_drives_a_table_and_the_other_takes_over_when_it_dies(pair):
    one, two = pair
    table = one.table("draughts", settings={"clock": {"minutes": 60}})
    eventually(lambda: driven(one) == 1)
    there = table.at(two)
    with table.socket(0) as white, there.socket(1) as black:
        white.act("32-28")
        ticked = black.until(lambda shot: shot["actions"])["version"] + 1
        black.until(lambda shot: shot["version"] >= ticked)
        assert (driven(one), driven(two)) == (1, 0)
        there.ok("PUT", "/seats/0", {"kind": "bot:random"}, "host")
        one.kill()
        black.act("17-21")
        black.until(lambda shot: any(event["seat"] == 0 for event in shot["events"]))
        assert driven(two) == 1
    assert there.record()["steps"][:2] == ["0 32-28", "1 17-21"]


def test_play_goes_on_after_the_database_restarts(pair, postgres):
    one, two = pair
    table = one.table("draughts")
    with table.socket(0) as white, table.at(two).socket(1) as black:
        white.act("32-28")
        postgres.stop()
        try:
            assert black.act("17-21", key="tap")["error"]["code"] == "store_failed"
            eventually(lambda: one.http.get("/healthz").status_code == 503)
        finally:
            postgres.start()
        eventually(lambda: "ack" in black.act("17-21", key="tap"))
        white.until(lambda shot: shot["actions"])
        table.ok("PUT", "/seats/0", {"kind": "bot:random"}, "host")
        black.until(lambda shot: shot["actions"])
    assert Table(two, table.id).record()["steps"][:2] == ["0 32-28", "1 17-21"]
    assert len(table.record()["steps"]) == 3
