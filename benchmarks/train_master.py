"""Remakes strategies/weights/, with one `pitstop train` for each edition, table size and goal.

Usage: python benchmarks/train_master.py [spanish:4:wins english:2:titles ...]

The same commands give the same weights on any processor. A player for titles starts from the one for wins.
"""

import subprocess
import sys
from pathlib import Path

from strategies.learner.weights import file_name

FOLDER = Path(__file__).parent.parent / "strategies" / "weights"
MILLIONS = {
    "wins": {2: 30, 3: 10, 4: 16, 5: 6, 6: 5},
    "titles": {2: 10, 3: 6, 4: 10, 5: 4, 6: 3},
}


def pool(edition: str, players: int, by: str) -> list[str]:
    """The tables that take seasons in turn.

    With too few experts, a player for titles does not learn to tell the tables apart. With too many it
    expects them, and a rival can profit by that: soonest in the Spanish edition, and at a table of two.
    """
    if by == "wins" or (edition, players) == ("spanish", 2):
        return ["self"] * 3 + ["expert"]
    return ["self"] + ["expert"] * (1 if edition == "spanish" else players - 1)


def train(edition: str, players: int, by: str) -> None:
    words = ["pitstop", "train", "--edition", edition, "--players", str(players), "--by", by]
    words += [word for rival in pool(edition, players, by) for word in ("--against", rival)]
    words += ["--start", "master(titles=false)" if by == "titles" else "none"]
    words += ["--lessons", f"{MILLIONS[by][players]}M", "--games", "20k", "--seed", "1"]
    words += ["--save", str(FOLDER / file_name(edition, players, by == "titles"))]
    subprocess.run([sys.executable, "-m", *words], check=True)


if __name__ == "__main__":
    everything = [
        f"{edition}:{players}:{by}"
        for by in MILLIONS
        for edition in ("spanish", "english")
        for players in range(2, 7)
    ]
    for cell in sys.argv[1:] or everything:
        edition, players, by = cell.split(":")
        train(edition, int(players), by)
