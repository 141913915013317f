"""Remakes strategies/expert.json, with one `pitstop tune` for each edition and table size.

Usage: python benchmarks/tune_expert.py [spanish:4 english:2 ...]
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

DATA = Path(__file__).parent.parent / "strategies" / "expert.json"
# Where a search begins. Pitting pays only once several knobs agree, so it is on wherever it might pay.
PITTING = "planner(pit_within=6,pit_over=5,pit_runs=2)"
ONE_DISCARD = (
    "planner(horizon=10,finish_gaps=10,start_room=1,eagerness=3,wild_price=1.5,last_wild_price=3.5,"
    "pit_within=10,pit_behind=6)"
)
POOL = ("self", "self", "self", "sprinter", "casual")


def tune(edition: str, players: str) -> dict[str, object]:
    start = ONE_DISCARD if edition == "english" else PITTING if players == "2" else "planner"
    words = ["pitstop", "tune", start, "--edition", edition, "--players", players]
    words += [word for rival in POOL for word in ("--against", rival)]
    words += ["--rounds", "3", "--games", "4e7", "--seed", "1"]
    result = json.loads(subprocess.check_output([sys.executable, "-m", *words, "--json"]))
    print(edition, players, result["answer"], flush=True)
    knobs = {name: result["tuned"]["parameters"][name] for name in result["knobs"]}
    return {"command": shlex.join(words), "version": result["version"], "knobs": knobs}


if __name__ == "__main__":
    for cell in sys.argv[1:] or [
        f"{edition}:{players}" for edition in ("spanish", "english") for players in range(2, 7)
    ]:
        edition, players = cell.split(":")
        tuned = tune(edition, players)
        data = json.loads(DATA.read_text(encoding="utf-8"))
        data[edition] = dict(sorted({**data.get(edition, {}), players: tuned}.items()))
        DATA.write_text(json.dumps(data, indent=1) + "\n", encoding="utf-8")
