"""Imports run one way: a room may use only those that stand below it."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# From the top down. Modules that share a line share a room.
ROOMS = [
    "pitstop.__init__ pitstop.__main__",
    "pitstop.cli",
    "pitstop.page",
    "pitstop.api pitstop.game",
    "pitstop.experiments pitstop.playing pitstop.watching",
    "pitstop.running pitstop.opening pitstop.result",
    "pitstop.backends",
    "pitstop.migrations",
    "pitstop.studies",
    "pitstop.lab.rating",
    "pitstop.lab.assessing",
    "pitstop.lab.verdicts",
    "pitstop.lab.candidates",
    "pitstop.lab.records",
    "pitstop.lab.trials",
    "pitstop.lab.training",
    "pitstop.lab.playtests",
    "pitstop.lab",
    "pitstop.options",
    "pitstop.plugins",
    "pitstop.version pitstop.yaml_file",
    "reports.render",
    "reports.studies",
    "reports.sections",
    "reports.tables",
    "reports.words",
    "reports.findings",
    "reports.__init__",
    "strategies",
    "simulator.execution",
    "simulator.strategy",
    "simulator.stats",
    "simulator.kernel",
    "simulator.compiler",
    "simulator",
]
DEPTHS = {name: depth for depth, room in enumerate(ROOMS) for name in room.split()}
MUST_NOT_IMPORT = {
    "simulator": ("pandas", "matplotlib"),
    "reports": ("strategies", "simulator.execution", "simulator.strategy"),
    "simulator.compiler": ("simulator.rules", "simulator.cards"),
}
NUMBA_INTERNALS = ("numba.core", "numba.extending", "numba.np", "llvmlite")


def is_within(module, package):
    return f"{module}.".startswith(f"{package}.")


def depth_of(module):
    rooms = [name for name in DEPTHS if is_within(module, name)] or [module.partition(".")[0] + ".__init__"]
    return DEPTHS.get(max(rooms, key=len))


def trees():
    for package in ("pitstop", "reports", "strategies", "simulator"):
        for file in (ROOT / package).rglob("*.py"):
            yield ".".join(file.relative_to(ROOT).with_suffix("").parts), ast.parse(file.read_bytes())


def imports():
    for module, tree in trees():
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                yield from ((module, f"{node.module}.{alias.name}") for alias in node.names)
            elif isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)


IMPORTS = list(imports())


def test_nothing_imports_upward():
    ours = [(module, used) for module, used in IMPORTS if depth_of(used) is not None]
    assert ours
    assert [(module, used) for module, used in ours if depth_of(used) < depth_of(module)] == []


@pytest.mark.parametrize(("package", "forbidden"), MUST_NOT_IMPORT.items())
def test_a_package_keeps_to_its_job(package, forbidden):
    used = [used for module, used in IMPORTS if is_within(module, package)]
    assert used
    assert [name for name in used if name.startswith(forbidden)] == []


def test_only_the_compiler_leans_on_numbas_internals():
    users = {module for module, used in IMPORTS if used.startswith(NUMBA_INTERNALS)}
    assert {module.rpartition(".")[0] for module in users} == {"simulator.compiler"}


def test_results_can_be_shown_without_numba():
    script = "import sys, pitstop.result, reports.studies.assessment.section; print('numba' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_options_can_be_declared_and_read_without_numpy():
    script = "import sys, pitstop.cli, pitstop.options.request; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
