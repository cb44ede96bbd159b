import subprocess
import sys

import pytest

import truhla
from truhla.server.addresses import addresses, ranked
from truhla.server.config import Config


@pytest.mark.parametrize("path", ["/", "/t/anything", "/replay"])
def test_the_page_comes_with_a_strict_policy(server, path):
    answer = server.http.get(path)
    policy = answer.headers["content-security-policy"]
    assert '<base href="/"' in answer.text
    assert "default-src 'none'" in policy
    assert f"ws://127.0.0.1:{server.port}" in policy
    assert "unsafe" not in policy


def test_a_strange_host_header_stays_out_of_the_policy(server):
    answer = server.http.get("/", headers={"Host": "x; script-src *"})
    assert "*" not in answer.headers["content-security-policy"]


def test_a_static_file_is_compressed_typed_and_revalidated(server):
    first = server.http.get("/static/games/horses/view.js")
    assert first.headers["content-encoding"] == "gzip"
    assert first.headers["content-type"].startswith("text/javascript")
    again = server.http.get("/static/games/horses/view.js", headers={"If-None-Match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")


@pytest.mark.parametrize("path", ["%2e%2e/records.py", "..%5crecords.py", "games", "%00", "x" * 5000])
def test_nothing_outside_the_pages_folder_is_served(server, path):
    assert server.http.get(f"/static/{path}").json()["error"]["code"] == "not_found"


def test_the_games_are_described_with_their_rulebooks(server):
    games = {game["id"]: game for game in server.http.get("/api/games").json()["games"]}
    assert tuple(games) == truhla.catalog()
    assert (games["war"]["levels"], games["war"]["review"]) == ([], False)
    assert (games["draughts"]["review"], games["draughts"]["formats"]) == (True, ["json", "pdn"])
    assert server.http.get("/api/games/war").json() == games["war"]
    assert "<h2" in server.http.get("/api/games/war/rulebook?language=cs").json()["html"]
    assert server.http.get("/api/games/chess").status_code == 404


def test_the_server_itself_needs_neither_numpy_nor_numba():
    script = """if True:
        import sys, truhla, truhla.server.run, truhla.server.routes.box as box
        for game in truhla.catalog():
            box.described(game)
        print({"numpy", "numba"} & set(sys.modules))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_qr_code_is_drawn_for_a_short_text(server):
    assert server.request("GET", "/api/qr", text="http://192.168.1.5:8765/").text.startswith("<svg")
    assert server.request("GET", "/api/qr", text="x" * 400).status_code == 422


def test_metrics_are_off_unless_asked_for(server):
    assert server.http.get("/metrics").status_code == 404


def test_the_home_network_comes_first_and_containers_are_left_out():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tun0", "192.168.255.6"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("en5", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.5"),
    ]
    assert ranked(interfaces) == ["192.168.1.5", "10.0.0.7", "192.168.255.6"]


@pytest.mark.parametrize(
    ("host", "public_url", "expected"),
    [
        ("127.0.0.1", None, []),
        ("192.168.1.5", None, ["http://192.168.1.5:80/"]),
        ("0.0.0.0", "https://example.org/hry", ["https://example.org/hry/"]),
    ],
)
def test_only_an_address_that_a_phone_can_reach_is_offered(host, public_url, expected):
    assert addresses(Config("", host, 80, 0, public_url=public_url)) == expected


def test_a_server_on_loopback_says_why_it_has_no_address(server):
    assert server.http.get("/api/addresses").json() == {"addresses": [], "loopback": True}
