"""Whether a simple player can beat a table of `master`s that have learnt a card. A fair share is 25%.

Usage: python benchmarks/learning.py [VARIANT [FAN ...]]

Left out, it is each card of examples/twelve.yaml and the players of fans.py: a quarter of an hour.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pitstop

HERE = Path(__file__).parent
TWELVE = HERE.parent / "examples" / "twelve.yaml"
FANS = [f"{HERE / 'fans.py'}:{name}" for name in ("collector", "eager", "sceptic")]
SEEDS, LESSONS, GAMES = (1, 2, 3), 250_000, 20_000


def measure(variant: str, fans: list[str], weights: Path) -> None:
    best = dict.fromkeys([*fans, "expert"], 0.0)
    for seed in SEEDS:
        weights.unlink(missing_ok=True)
        pitstop.train(variants=variant, lessons=LESSONS, games=1000, seed=seed, save=weights)
        for fan in best:
            table = pitstop.simulate([fan, *[weights] * 3], variants=variant, games=GAMES, seed=seed)
            best[fan] = max(best[fan], table.entrants.win_rate[0])
    shares = ", ".join(f"{fan.rpartition(':')[2]} {share:.1%}" for fan, share in best.items())
    print(f"{variant.rpartition(':')[2]}, on the best of {len(SEEDS)} seeds: {shares}", flush=True)


if __name__ == "__main__":
    twelve = [f"{TWELVE}:{each.name}" for each in pitstop.variants(str(TWELVE)).findings.variants]
    with TemporaryDirectory() as folder:
        for each in sys.argv[1:2] or twelve:
            measure(each, sys.argv[2:] or FANS, Path(folder, "weights.npz"))
