import gc
import json
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import settings

from pitstop.cli import pitstop

gc.set_threshold(100_000)  # as the commands do: compiling makes a great many objects
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
