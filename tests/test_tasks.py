"""Any task runs on threads and on a cluster alike."""

import time
from dataclasses import dataclass
from pathlib import Path

import cloudpickle
import pytest
from distributed import Client, LocalCluster

from pitstop import PitstopError
from pitstop.running import open_runner
from simulator.execution.watcher import Watcher


@dataclass
class Errand:
    """Leaves a file of its name, waits for another's if told to, and gives its name back."""

    folder: Path
    name: str
    waits_for: str | None = None
    fails: bool = False
    races = 7
    interpreted = False

    def compile(self, announce):
        self.stopped = False

    def run(self):
        (self.folder / self.name).touch()
        deadline = time.monotonic() + 60
        while self.waits_for and not (self.folder / self.waits_for).exists() and not self.stopped:
            assert time.monotonic() < deadline
            time.sleep(0.01)
        if self.fails:
            raise PitstopError(f"{self.name} failed")
        return self.name

    def stop(self):
        self.stopped = True


class Counting(Watcher):
    races = 0

    def advance(self, races):
        self.races += races


@pytest.fixture(scope="module", params=["threads", "cluster"])
def where(request):
    if request.param == "threads":
        yield {"threads": 2}
        return
    cloudpickle.register_pickle_by_value(request.module)
    with (
        LocalCluster(
            n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        yield {"scheduler": client}


def test_results_come_in_order_and_a_long_task_holds_up_no_other(where, folder):
    tasks = [Errand(folder, "0", waits_for="19"), *(Errand(folder, str(number)) for number in range(1, 20))]
    with open_runner(Counting(), **where) as runner:
        assert runner.run(tasks) == [str(number) for number in range(20)]
        assert runner.watcher.races == 20 * 7
        assert runner.run([]) == []


def test_a_failure_stops_the_other_tasks_and_frees_their_workers(where, folder):
    with open_runner(Watcher(), **where) as runner:
        with pytest.raises(PitstopError, match="a failed"):
            runner.run([Errand(folder, "a", "b", fails=True), Errand(folder, "b", "never")])
        pair = [Errand(folder, "c", "d"), Errand(folder, "d", "c")]  # these need both workers
        assert runner.run(pair) == ["c", "d"]


def test_a_task_is_stopped_even_if_ctrl_c_came_as_it_was_handed_in(folder, monkeypatch):
    def interrupted(*ticket):
        raise KeyboardInterrupt

    task = Errand(folder, "a", "never")
    monkeypatch.setattr("simulator.execution.workers._Ticket", interrupted)
    with pytest.raises(KeyboardInterrupt), open_runner(Watcher(), threads=1) as runner:
        runner.run([task])
    assert task.stopped
