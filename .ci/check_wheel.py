"""Builds the wheel, installs it afresh, and uses it from a folder whose names clash with ours."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLUG_IN = (
    "import pitstop\n@pitstop.strategy\nclass mine:\n    def pit(self, view, seat):\n        return True\n"
)


def check(scratch: Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, ROOT], check=True)
    venv.create(scratch / "venv", with_pip=True)
    programs = scratch / "venv" / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([programs / "python", "-m", "pip", "install", "-q", *scratch.glob("*.whl")], check=True)
    installed = set((scratch / "venv").rglob("*"))

    work = scratch / "work"
    (work / "reports").mkdir(parents=True)
    (work / "strategies.py").write_text(PLUG_IN)

    def run(program: str, *words: str) -> dict:
        print(program, *words, flush=True)
        return json.loads(subprocess.check_output([programs / program, *words, "--json"], cwd=work))

    assert run("simulate", "--games", "1e6")["games"] == 1_000_000
    assert (
        run("simulate", "--strategies", "strategies.py:mine")["entrants"][0]["strategy"]
        == "strategies.py:mine"
    )
    sweep = run("pitstop", "balance", "wilds", "--games", "1000", "--lessons", "1000")
    assert len(sweep["rule_sets"]) == len(sweep["groups"]) == 9
    run("pitstop", "init")
    assert (work / run("pitstop", "report", "--only", "table")["pdf"]).read_bytes().startswith(b"%PDF")
    assert run("pitstop", "kit", "--wilds", "4", "--language", "es", "--pdf", "kit.pdf")["answer"]
    assert (work / "kit.pdf").read_bytes().startswith(b"%PDF")
    refusal = subprocess.run([programs / "pitstop", "serve"], capture_output=True, text=True, timeout=60)
    assert "pip install" in refusal.stderr, "without its extra, serve must say what to install"
    assert any(path.name == "page.css" for path in installed)
    written = {
        path for path in set((scratch / "venv").rglob("*")) - installed if "__pycache__" not in path.parts
    }
    assert not written, f"a read-only install would fail: {written}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder))
    print("The wheel works.")
