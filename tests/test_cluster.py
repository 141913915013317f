"""Against a real scheduler and worker processes, all on loopback."""

import os
import socket

import pytest
from distributed import Client, LocalCluster

import pitstop
from pitstop import PitstopError
from pitstop.backends import cluster as cluster_module
from pitstop.running import run_study
from simulator.execution.watcher import Watcher

PLUG_IN = """
import pitstop
from habits import keen

@pitstop.strategy
class mine:
    def pit(self, view, seat):
        return keen(view.laps_done(seat))
"""


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )


@pytest.fixture(scope="module")
def client():
    with local_cluster(2) as cluster, Client(cluster, set_as_default=False) as client:
        yield client


def figures(result):
    return result.to_dict() | {"timing": None}


def test_a_plug_in_travels_and_results_equal_a_local_run(client, write, command):
    write("mine.py", PLUG_IN)
    write("habits.py", "def keen(laps):\n    return laps > 3\n")
    line = "simulate --games 50001 --seed 1 --strategies mine.py,casual,blocker --json"
    there = command(f"{line} --scheduler {client.scheduler.address}")
    assert there | {"timing": None} == command(line) | {"timing": None}


def test_a_study_with_retuning_equals_a_local_one(client):
    options = {"values": [4], "games": 1000, "seed": 1}
    assert figures(pitstop.balance("wilds", scheduler=client, **options)) == figures(
        pitstop.balance("wilds", **options)
    )


def test_a_strategys_fault_comes_back_as_it_is(client):
    @pitstop.strategy
    class mine:
        def race(self, view):
            return view.hand

    with pytest.raises(PitstopError, match="mine made an illegal move"):
        pitstop.simulate([mine], scheduler=client, seed=1)


class Enough(Exception):
    pass


def test_a_trillion_races_queue_only_a_few_tasks(client):
    queued = []

    class Counting(Watcher):
        def advance(self, races):
            queued.append(len(client.cluster.scheduler.tasks))
            if len(queued) == 15:
                raise Enough

    with pytest.raises(Enough):
        run_study("simulate", {"games": 1e12, "strategies": "blocker", "scheduler": client}, Counting())
    assert 1 < max(queued) < 20


def test_a_worker_killed_mid_run_changes_nothing(client):
    options, killed = {"games": 3e6, "strategies": "blocker", "seed": 2}, []
    victim = next(iter(client.run(os.getpid).values()))

    class Killing(Watcher):
        def advance(self, races):
            if races > 10_000 and not killed:
                killed.append(os.kill(victim, 9))

    assert figures(run_study("simulate", options | {"scheduler": client}, Killing())) == figures(
        pitstop.simulate(**options)
    )
    assert killed


def test_workers_on_another_version_are_refused(client, monkeypatch):
    client.wait_for_workers(2)
    monkeypatch.setattr(cluster_module, "__version__", "0.0.1")
    with pytest.raises(PitstopError, match=r"A worker runs pitstop .* and this is pitstop 0\.0\.1"):
        pitstop.simulate(scheduler=client)


def test_an_unreachable_scheduler_is_named(command, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.3)
    with socket.socket() as held:  # bound and never listening, so that nobody else has the port
        held.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        assert f"Cannot reach a Dask scheduler at {address}" in command(
            f"simulate --scheduler {address}", status=2
        )


def test_a_scheduler_without_workers_is_named(monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
    with local_cluster(0) as cluster, pytest.raises(PitstopError, match="no workers"):
        pitstop.simulate(scheduler=cluster.scheduler_address)
