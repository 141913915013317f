"""Time and memory for ten times the races, the rule sets, the lessons and the rows of turns. Unix only."""

from tempfile import TemporaryDirectory

from commands import cost_of

TRIALS = "--players 4 --by wins --games 10k --lessons 50k --seed 1"
SIZES = {
    "races": [f"simulate --strategies blocker --games {games}" for games in ("1e7", "1e8")],
    "rule sets": [f"balance lap_copies --values {values} {TRIALS}" for values in ("8,9", "8..27")],
    "lessons": [f"train --lessons {lessons} --games 1000 --save w.npz" for lessons in ("400k", "4M")],
    "rows of turns": [f"simulate --games {games} --threads 1 --turns t.parquet" for games in ("50k", "500k")],
}

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for name, (small, large) in SIZES.items():
            cost_of(small, folder)  # compiles
            few, many = cost_of(small, folder), cost_of(large, folder)
            print(
                f"ten times the {name}: {many.seconds / few.seconds:.1f} times the time",
                f"({few.seconds:.1f} and {many.seconds:.1f} s),",
                f"{few.megabytes:.0f} and {many.megabytes:.0f} MB, {many.cores:.2f} cores busy",
                flush=True,
            )
