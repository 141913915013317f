"""Against a real scheduler and worker processes, all on loopback."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from distributed import Client, LocalCluster

import pitstop
from pitstop import PitstopError
from pitstop.backends import cluster as cluster_module
from pitstop.backends import remote
from pitstop.plugins.resolver import Resolver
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


def compile_here(strategy):
    """It is quicker than on a fresh worker. The tests of a travelling metric and plug-in compile there."""
    resolver = Resolver()
    resolver.compile(resolver.find(strategy))


def test_a_metric_travels(client):
    @pitstop.metric(per="player", unit="%")
    def pitted_twice(race, seat):
        return race.times_pitted(seat) >= 2

    asked = {"strategies": "blocker", "games": 5000, "seed": 1, "metrics": pitted_twice}
    far, near = pitstop.simulate(**asked, scheduler=client), pitstop.simulate(**asked)
    assert figures(far) == figures(near)
    assert 0 < far.to_dict()["metrics"]["pitted_twice"]["value"] < 1


def test_a_data_card_travels(client):
    card = {"RADIO": {"copies": 8, "play": "in_answer", "to": "PITSTOP", "do": ["cancel", "target: skip 1"]}}
    asked = {"strategies": "blocker", "games": 5000, "seed": 1, "variants": card}
    assert figures(pitstop.simulate(**asked)) == figures(pitstop.simulate(**asked, scheduler=client))


def test_a_plug_in_travels_and_results_equal_a_local_run(client, write, command):
    write("mine.py", PLUG_IN)
    write("habits.py", "def keen(laps):\n    return laps > 3\n")
    line = "simulate --games 50001 --seed 1 --strategies mine.py,casual,blocker --json"
    there = command(f"{line} --scheduler {client.scheduler.address}")
    assert there | {"timing": None} == command(line) | {"timing": None}


@pytest.mark.parametrize("strong", [{"strong": "expert"}, {"strong": "master", "lessons": 5000}], ids=str)
def test_a_study_with_or_without_training_equals_a_local_one(client, strong):
    options = {"values": [4], "players": 4, "games": 1000, "seed": 1, **strong}
    assert figures(pitstop.balance("wilds", **options)) == figures(
        pitstop.balance("wilds", scheduler=client, **options)
    )


def test_a_strategys_fault_comes_back_as_it_is(client):
    @pitstop.strategy
    class mine:
        def race(self, view):
            return view.hand

    compile_here(mine)
    with pytest.raises(PitstopError, match="mine made an illegal move"):
        pitstop.simulate([mine], scheduler=client, seed=1)


@pytest.mark.slow
def test_large_arrays_travel_and_each_entrant_keeps_its_own(client):
    def pitting(pits):
        table = np.full(2_000_000, pits)

        @pitstop.strategy
        class mine:
            def pit(self, view, seat):
                return table[view.turn * 997]

        return mine

    options = {"strategies": [pitting(True), pitting(False)], "games": 20_000, "seed": 1}
    there = pitstop.simulate(**options, scheduler=client)
    assert figures(there) == figures(pitstop.simulate(**options))
    assert there.entrants.win_rate[0] > 0.52


def test_a_loop_is_named_and_leaves_no_worker_stuck(client, recwarn, monkeypatch):
    @pitstop.strategy
    class mine:
        seconds_allowed = 0.3

        def take(self, view):
            while view.turn:
                pass
            return True

    def until_warned(cluster, ticket):
        for _ in range(1200):
            if any("Strategy mine has run for over 0.3 s" in str(each.message) for each in recwarn):
                raise Enough
            time.sleep(0.05)

    compile_here(mine)
    with monkeypatch.context() as patch, pytest.raises(Enough):
        patch.setattr(cluster_module.Cluster, "collect", until_warned)
        pitstop.simulate([mine], scheduler=client, seed=1)
    meetings = [client.submit(os.getpid, workers=worker, pure=False) for worker in client.nthreads()]
    assert len({meeting.result(timeout=60) for meeting in meetings}) == 2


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


@pytest.mark.slow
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
    monkeypatch.setattr(remote, "__version__", "0.0.1")
    with pytest.raises(PitstopError, match=r"worker tcp:.* runs pitstop .* and this is pitstop 0\.0\.1"):
        pitstop.simulate(scheduler=client)


@contextmanager
def on_the_workers(client, change, undo):
    client.wait_for_workers(2)
    client.run(exec, change, {})
    try:
        yield
    finally:
        client.run(exec, undo, {})


# cloudpickle rebuilds every function that came as bytecode through this.
ANOTHER_PYTHON = """
import cloudpickle.cloudpickle as pickling, platform
platform.kept = platform.python_version, pickling._make_function
platform.bytecodes = []
platform.python_version = lambda: "3.99.1"
def make_function(code, *rest):
    platform.bytecodes.append(code.co_name)
    return platform.kept[1](code, *rest)
pickling._make_function = make_function
"""
OUR_PYTHON = """
import cloudpickle.cloudpickle as pickling, platform
platform.python_version, pickling._make_function = platform.kept
"""


def test_a_worker_on_another_python_is_named_before_any_bytecode_is_sent(client):
    def received():
        return [*client.run(eval, "__import__('platform').bytecodes", {}).values()]

    with on_the_workers(client, ANOTHER_PYTHON, OUR_PYTHON):
        with pytest.raises(PitstopError, match=r"worker tcp:.* runs Python 3\.99\.1, and this is Python 3"):
            pitstop.simulate(scheduler=client)
        assert received() == [[], []]
        client.run(lambda: None)
        assert received() == [["<lambda>"]] * 2


def test_a_worker_without_pitstop_is_named(client):
    hide = "import sys; sys.kept, sys.modules[NAME] = sys.modules.get(NAME), None"
    restore = "import sys; del sys.modules[NAME]; sys.kept and sys.modules.update({NAME: sys.kept})"
    with (
        on_the_workers(client, *(code.replace("NAME", repr(remote.__name__)) for code in (hide, restore))),
        pytest.raises(PitstopError, match=r"worker tcp:.* cannot load pitstop"),
    ):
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


def test_the_dashboards_port_is_no_scheduler(client, command, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
    port = client.cluster.scheduler.http_server.port
    assert "not its dashboard's" in command(f"simulate --scheduler tcp://127.0.0.1:{port}", status=2)


needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot freeze a process")


@contextmanager
def thawed_after(process):
    try:
        yield lambda: os.kill(process, signal.SIGSTOP)
    finally:
        os.kill(process, signal.SIGCONT)


class Freezing(Watcher):
    def __init__(self, freeze):
        self.advance = lambda races: races and freeze()


@needs_signals
def test_a_frozen_worker_is_named_in_a_run_and_before_one(client, monkeypatch):
    monkeypatch.setattr(cluster_module, "BUSY_WORKER_SECONDS", 2)
    address, process = next(iter(client.run(os.getpid).items()))
    options = {"games": 1e12, "strategies": "blocker", "scheduler": client}
    with thawed_after(process) as freeze:
        with pytest.raises(PitstopError, match=f"worker {address} gave no answer in 2 s"):
            run_study("simulate", options, Freezing(freeze))
        monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
        with pytest.raises(PitstopError, match=f"worker {address} gave no answer in 1 s"):
            run_study("simulate", options)


SCHEDULER = """
import sys
from distributed import LocalCluster
with LocalCluster(
    n_workers=1, threads_per_worker=1, processes=False, protocol="tcp", host="127.0.0.1",
    dashboard_address="127.0.0.1:0",
) as cluster:
    print(cluster.scheduler_address, flush=True)
    sys.stdin.read()
"""


@needs_signals
def test_a_frozen_scheduler_is_named_in_a_run_and_before_one(monkeypatch):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SCHEDULER], **pipes) as far, thawed_after(far.pid) as stop:

        def freeze():
            monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 1)
            stop()

        options = {"games": 1e12, "strategies": "blocker", "scheduler": far.stdout.readline().strip()}
        with pytest.raises(PitstopError, match="scheduler gave no answer in 1 s"):
            run_study("simulate", options, Freezing(freeze))
        with pytest.raises(PitstopError, match="Cannot reach a Dask scheduler"):
            run_study("simulate", options)


def test_results_come_over_a_slow_line(client, monkeypatch):
    gather = client._gather

    async def slowly(*arguments, **options):
        await asyncio.sleep(1.2)
        return await gather(*arguments, **options)

    monkeypatch.setattr(client, "_gather", slowly)
    here, there = (pitstop.simulate("blocker", games=10, seed=1, scheduler=where) for where in (None, client))
    assert figures(there) == figures(here)


def test_a_variant_travels(client):
    examples = Path(__file__).parent.parent / "examples" / "cards.py"
    options = {"variants": ["turbo", f"{examples}:tyres(laps=4)"], "games": 20_000, "seed": 1}
    here, there = (pitstop.simulate("blocker", **options, scheduler=where) for where in (None, client))
    assert figures(there) == figures(here)
