import json
import socket
import sys
from ipaddress import ip_address

import psutil
import pytest
from distributed import LocalCluster

import truhla
from truhla.cli.app import run
from truhla.lab import cluster as lab_cluster
from truhla.lab.arena import arena
from truhla.lab.simulation import simulate

GOOSE = truhla.load("goose", rules="dutch")


def local_cluster(workers):
    """With its host given, Dask does not look up the machine's outward address."""
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        silence_logs=50,
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


def test_a_seed_gives_one_result_on_a_cluster_even_if_a_worker_is_killed(cluster):
    address, workers = cluster.scheduler_address, [psutil.Process(w.pid) for w in cluster.workers.values()]
    sockets = [each for process in (psutil.Process(), *workers) for each in process.net_connections()]
    assert {ip_address(each.laddr.ip).is_loopback for each in sockets} == {True}

    game = truhla.load("manille", deals=1)
    assert arena(game, "random", "random", 20, 1, scheduler=address) == arena(game, "random", "random", 20, 1)

    victim, killed = cluster.scheduler.workers[cluster.workers[0].worker_address], []

    def kill_one_at_work(done, total):
        if done >= 20 and victim.processing and not killed:
            workers[0].kill()
            killed.append(done)

    survived = simulate(GOOSE, 600, seed=1, scheduler=address, progress=kill_one_at_work)
    assert killed
    assert survived.summary() == simulate(GOOSE, 600, seed=1, workers=1).summary()


def test_a_bot_from_the_current_folder_travels_to_the_workers(cluster, tmp_path, monkeypatch, capsys):
    (tmp_path / "traveller.py").write_text(
        "from truhla.bots import Bot\nclass Quitter(Bot):\n    def act(self, seen): return 'resign'\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    words = (
        f"arena draughts random traveller:Quitter --games 6 --json --scheduler {cluster.scheduler_address}"
    )
    assert run(words.split()) == 0
    assert json.loads(capsys.readouterr().out)["reasons"] == {"resignation": 6}


def test_a_cluster_without_workers_is_not_waited_for_for_ever(monkeypatch):
    monkeypatch.setattr(lab_cluster, "PATIENCE_SECONDS", 0.2)
    with local_cluster(0) as empty, pytest.raises(truhla.TruhlaError, match="has no workers"):
        simulate(GOOSE, 10, scheduler=empty.scheduler_address)


@pytest.mark.full
def test_a_scheduler_that_goes_away_ends_the_run():
    with local_cluster(1) as doomed, pytest.raises(truhla.TruhlaError, match="was lost"):
        simulate(GOOSE, 10**6, scheduler=doomed.scheduler_address, progress=lambda *_: doomed.close())


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(lab_cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(truhla.TruhlaError, match=f"no Dask scheduler answers at '{address}'"):
            simulate(GOOSE, 10, scheduler=address)


@pytest.mark.parametrize("address", ["", "tcp://", "127.0.0.1:port", "127.0.0.1:99999"])
def test_an_address_needs_a_host_and_a_port(address):
    with pytest.raises(truhla.OptionError, match="is like tcp://HOST:8786"):
        simulate(GOOSE, 10, scheduler=address)
