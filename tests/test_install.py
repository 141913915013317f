"""What goes wrong before any race: a Python that is too old, or a library that cannot be loaded."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from pandas.compat._optional import VERSIONS as OLDEST_FOR_PANDAS

ROOT = Path(__file__).parent.parent
FAILURES = {
    "ImportError": "DLL load failed while importing _typeconv: The specified module could not be found.",
    "OSError": "Could not find/load shared object file 'llvmlite.dll'",
}


@pytest.mark.parametrize("kind", FAILURES)
@pytest.mark.parametrize(
    "words", [["-m", "pitstop", "simulate"], ["-c", "import pitstop; pitstop.simulate()"]]
)
def test_a_library_that_lacks_a_dll_is_named_with_the_fix(write, folder, kind, words):
    write("broken/numba.py", f"raise {kind}({FAILURES[kind]!r})")
    environment = os.environ | {"PYTHONPATH": str(folder / "broken")}
    ran = subprocess.run([sys.executable, *words], env=environment, capture_output=True, text=True)
    *before, last = ran.stderr.splitlines()
    assert f"Error: Cannot load numba: {FAILURES[kind].rstrip('.')}. Install the Microsoft Visual C++" in last
    assert words[0] == "-c" or (ran.returncode, before) == (2, [])


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("make"), reason="it needs make and sh")
def test_make_names_a_python_that_is_too_old_and_then_starts_afresh(write, folder):
    def make(python):
        return subprocess.run(
            ["make", ".venv/pyvenv.cfg", f"PYTHON={python}"], capture_output=True, text=True
        )

    def pretend(name, code):
        write(name, f"#!{sys.executable}\nimport sys, venv\n{code}").chmod(0o755)

    shutil.copy(ROOT / "Makefile", folder)
    left_over = write(".venv/pyvenv.cfg", "version = 3.9.6")
    for name in ("old", ".venv/bin/python"):
        pretend(name, "sys.version_info = (3, 9, 6); exec(sys.argv[2])")
    # pip is slow to install, and not needed here.
    pretend(
        "new", "exec(sys.argv[2]) if sys.argv[1] == '-c' else venv.main([*sys.argv[3:], '--without-pip'])"
    )
    refused = make("./old")
    assert refused.returncode
    assert "Python 3.11 or later, and ./old is 3.9" in refused.stderr
    assert make("./new").returncode == 0
    assert "3.9.6" not in left_over.read_text()
    version = subprocess.check_output([".venv/bin/python", "-c", "import sys; print(sys.version)"], text=True)
    assert version.strip() == sys.version


@pytest.mark.slow  # a new release of pandas can fail it, which matters only before a release of ours
def test_pandas_accepts_the_oldest_version_that_we_allow_of_each_library():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    shared = [need for need in map(Requirement, project["dependencies"]) if need.name in OLDEST_FOR_PANDAS]
    assert shared
    for need in shared:
        [oldest] = [bound.version for bound in need.specifier if bound.operator == ">="]
        assert Version(oldest) >= Version(OLDEST_FOR_PANDAS[need.name]), need.name


@pytest.mark.parametrize("in_ci", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_without_a_browser_its_tests_are_skipped_with_the_fix_but_fail_in_ci(tmp_path, in_ci):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST")}
    environment |= {"PATH": "", "PLAYWRIGHT_BROWSERS_PATH": str(tmp_path)}
    environment["PITSTOP_REQUIRE_BROWSER"] = "1" if in_ci else ""
    words = [sys.executable, "-m", "pytest", "-qx", "-rs", "-pno:cacheprovider", "tests/test_page.py"]
    ran = subprocess.run(words, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert ran.returncode == (1 if in_ci else 0)
    assert in_ci or "playwright install chromium" in ran.stdout
