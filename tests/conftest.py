import gc
import json
import os
import signal
import sys
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import settings

from pitstop import replay, simulate
from pitstop.cli import pitstop
from simulator.execution import cache_store, compiling
from strategies.variants import BUILT_IN_VARIANTS

gc.set_threshold(100_000)  # as the commands do: compiling makes a great many objects
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MOST_FILE_BYTES, MOST_PROCESSOR_SECONDS = 500_000_000, 3600
# Under xdist, one process compiles for the printed game while the other compiles for variants. Left to
# chance, each would compile the helpers of both, and stand idle while the other held a piece that it needed.
EVERYBODY = ["master", "expert", "blocker", "sprinter", "random"]
TABLES = {"gw0": ([*EVERYBODY, "searcher"], []), "gw1": (EVERYBODY, list(BUILT_IN_VARIANTS))}


def pytest_configure():
    """Bounds on all that the tests start, even if pytest dies. pyproject.toml bounds each test."""
    if sys.platform == "win32":
        return
    import resource

    for kind, most in (
        (resource.RLIMIT_FSIZE, MOST_FILE_BYTES),
        (resource.RLIMIT_CPU, MOST_PROCESSOR_SECONDS),
    ):
        least = min(each for each in (most, *resource.getrlimit(kind)) if each != resource.RLIM_INFINITY)
        resource.setrlimit(kind, (least, least))
    # A child inherits a signal that is ignored (as by nohup) or blocked, but not one that is handled.
    ending = {signal.SIGHUP, signal.SIGINT, signal.SIGTERM}
    for number in ending:
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, ending)


@pytest.fixture(scope="session", autouse=True)
def compiling_in_one_process():
    """A child would compile again the helpers that this process has, on a core that other tests could use."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiling, "_MOST_CHILDREN", 0)
        if table := TABLES.get(os.environ.get("PYTEST_XDIST_WORKER")):
            simulate(table[0], variants=table[1], games=1, threads=1)
            replay("blocker", variants=table[1][:1], review=True, judge="master", seed=1)
        yield


@pytest.fixture(scope="session", autouse=True)
def no_players_from_earlier_runs(tmp_path_factory):
    """The user's cache would hide a change to the learner."""
    trained = tmp_path_factory.mktemp("training")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache_store, "folder", lambda: trained)
        yield


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    """The cache of trainings starts empty, and a call empties it again."""
    folders = [tmp_path_factory.mktemp("training")]
    monkeypatch.setattr(cache_store, "folder", lambda: folders[-1])
    return lambda: folders.append(tmp_path_factory.mktemp("training"))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def no_charts(monkeypatch):
    """For a test of a report that does not look at them: drawing is most of a small report's work."""
    monkeypatch.setattr("reports.render.pdf._figures", lambda *_: [])


@pytest.fixture
def write(folder):
    def write(name, text):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return folder / name

    return write


@pytest.fixture
def command(folder):
    """Runs `pitstop ...`, checks its exit status, and returns what it printed."""

    def command(line, status=0):
        result = CliRunner().invoke(pitstop, line, catch_exceptions=False)
        assert result.exit_code == status, result.output
        if status:
            return result.stderr
        return json.loads(result.stdout) if "--json" in line else result.stdout

    return command
