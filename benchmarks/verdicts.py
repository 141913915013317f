"""Whether `balance wilds` says the same on every seed, with sound intervals and all its caveats.

Usage: python benchmarks/verdicts.py [SEEDS]

Each seed is set against one run in which every value has 400,000 races. A seed takes some seconds.
"""

import sys
from collections import Counter

from reports.findings.trials import Audience

import pitstop


def caveats(found) -> set[tuple[str, str]]:
    """The targets and the verdicts that another style of casual play would change."""
    casual = found.trial(4).casual
    by_target = {
        (style, metric) for metric in found.terms.bands for style in casual.styles_that_differ(metric)
    }
    return by_target | {(style, str(verdict)) for style, verdict in found.rulings[0].by_style.items()}


def figures(found) -> dict:
    checks = found.terms.checks(Audience.BOTH)
    return {(point.label, check): point.trial.figure(check) for point in found.points for check in checks}


if __name__ == "__main__":
    reference = pitstop.balance("wilds", games=400_000, seed=0).findings
    truths, verdicts, held, lost = figures(reference), Counter[str](), Counter[bool](), 0
    for seed in range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else 20)):
        found = pitstop.balance("wilds", seed=seed).findings
        [ruling] = found.rulings
        verdicts[f"{ruling.verdict}, {ruling.best and ruling.best.label}"] += 1
        held.update(it.low <= truths[key].value <= it.high for key, it in figures(found).items() if it.high)
        lost += bool(caveats(reference) - caveats(found))
    print(f"Verdicts and the values advised: {dict(verdicts)}")
    print(f"Intervals that hold the long run's figure: {held[True]:,} of {held.total():,}")
    print(f"Seeds that lose one of its {len(caveats(reference))} caveats: {lost}")
