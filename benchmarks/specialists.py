"""How `master`, as it comes, stands to a specialist that has had two million lessons more on one box.

Usage: python benchmarks/specialists.py [players=4,wilds=0 edition=english,laps=4,exits=6 ...]

Left out, it is the printed box and both ends of what it knows of each count, for 2, 4 and 6 players.
A box takes most of a minute on one core. A line ends in FAILS if a study would not adapt there, and should.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pitstop
from pitstop.options.targets import DEFAULTS
from simulator.rules import Rules
from strategies.learner import boxes

LESSONS, GAMES, SEED = 2e6, 200_000, 2026
MOST_GAIN = 0.005  # of the races


def figures(player: str, rules: dict) -> dict[str, float]:
    """Those of the default targets."""
    equals = pitstop.simulate(player, games=GAMES, seed=SEED, **rules).to_dict()["metrics"]
    found = {name: figure["value"] for name, figure in equals.items() if figure}
    return found | {"skill": wins(player, "casual", rules) * rules["players"]}


def wins(player: str, rivals: str, rules: dict) -> float:
    table = [player] + [rivals] * (rules["players"] - 1)
    return pitstop.simulate(table, games=GAMES, seed=SEED, **rules).entrants.win_rate[0]


def measure(rules: dict) -> str:
    with TemporaryDirectory() as folder:
        specialist = str(Path(folder, "specialist.npz"))
        pitstop.train(lessons=LESSONS, games=1000, save=specialist, seed=SEED, **rules)
        gain = wins(specialist, "master", rules) - 1 / rules["players"]
        ours, theirs = figures("master", rules), figures(specialist, rules)
    measured = [each for each in DEFAULTS if each.metric in ours.keys() & theirs.keys()]
    gaps = {it.metric: abs(ours[it.metric] - theirs[it.metric]) / it.matters for it in measured}
    widest = max(gaps, key=gaps.get)
    is_alike = gain <= MOST_GAIN and gaps[widest] < 1
    outcome = "adapts" if not boxes.is_known(Rules.of(**rules)) else "" if is_alike else "FAILS"
    return (
        f"gains {gain:+.2%}; {widest} is {theirs[widest]:.3f} for {ours[widest]:.3f}, "
        f"or {gaps[widest]:.1f} of what matters. {outcome}"
    )


def usual_boxes() -> list[str]:
    found = []
    for players in (4, 2, 6):
        usual = Rules.of(players=players).as_dict()
        ends = [
            (name, it) for name, sizes in boxes.KNOWN.items() for it in sizes[players] if it != usual[name]
        ]
        found += [f"players={players}", *(f"players={players},{name}={it}" for name, it in ends)]
    return found


if __name__ == "__main__":
    for box in sys.argv[1:] or usual_boxes():
        given = dict(each.split("=") for each in f"players=4,{box}".split(","))
        settings = {name: int(value) if value.isdigit() else value for name, value in given.items()}
        print(f"{box}: {measure(settings)}", flush=True)
