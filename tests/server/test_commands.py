import json
import socket
import subprocess
import sys

import pytest

from tests.support.server import Server
from truhla.cli.app import run
from truhla.server.run import listen


def test_a_busy_port_gives_way_to_the_next_unless_it_was_asked_for(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with listen("127.0.0.1", port, spare_ports=20) as taken:
            assert port < taken.getsockname()[1] <= port + 20
        assert run(["serve", "--host", "127.0.0.1", "--port", str(port), "--db", str(tmp_path / "t.db")]) == 2
    assert f"port {port}: the port is busy" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("variable", "value", "words"),
    [
        ("TRUHLA_PUBLIC_URL", "example.org", "--public-url must be like"),
        ("TRUHLA_PACE", "-1", "--pace must be from 0"),
        ("TRUHLA_PROXIES", "mine", "--proxies takes addresses"),
        ("TRUHLA_DB", ".", "cannot open"),
    ],
)
def test_a_flag_may_come_from_a_variable_and_a_bad_one_is_named(monkeypatch, capsys, variable, value, words):
    monkeypatch.setenv(variable, value)
    assert run(["serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]) == 2
    assert words in capsys.readouterr().err


def test_the_owners_link_stays_out_of_a_log(tmp_path):
    flags = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--public-url", "https://example.org/hry"]
    command = [sys.executable, "-m", "truhla", "serve", *flags, "--db", tmp_path / "t.db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        printed = process.stdout.readline()
        process.terminate()
        printed += process.stdout.read()
    assert "https://example.org/hry/" in printed
    assert "█" in printed
    assert "#owner" not in printed


def test_a_backup_of_a_live_server_can_be_served(server, tmp_path, capsys):
    table = server.table("draughts")
    before = table.act(0, "32-28")
    assert run(["backup", str(tmp_path / "tables.db"), "--db", server.db]) == 0
    assert "Copied" in capsys.readouterr().out
    with Server(tmp_path) as restored:
        assert table.at(restored).look(0)["view"] == before["view"]
        table.at(restored).act(1, "17-22")


def test_verify_passes_a_finished_game_and_fails_a_changed_one(server, tmp_path, capsys):
    table = server.table("horses")
    table.act(0, "roll")
    path = tmp_path / "game.json"

    def verify(record, *flags):
        path.write_text(json.dumps(record))
        return run(["verify", str(path), *flags]), "".join(capsys.readouterr())

    status, said = verify(table.record())
    assert (status, "has no seed" in said) == (2, True)
    commitment = table.ok("POST", "/end", who="host")["commitment"]
    record = table.record()
    assert verify(record, "--commitment", commitment.upper())[0] == 0
    assert json.loads(verify(record, "--json")[1])["verified"]
    assert verify(record, "--commitment", "0" * 64)[0] == 1
    other = "* 2" if record["steps"][1] == "* 1" else "* 1"
    status, said = verify(record | {"steps": ["0 roll", other]})
    assert (status, said.startswith("NOT verified: step 2")) == (1, True)
