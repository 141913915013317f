"""Whether a sweep gives the same headline and advice on every seed, for each count of cards in each edition.

Usage: python benchmarks/verdicts.py [SEEDS [EDITION:SETTING ...]]

The first seed of a question trains its players, and takes longest. The whole of it takes about an hour.
"""

import sys
import time
from collections import Counter
from statistics import median

import pitstop

COUNTS = ("wilds", "starts", "lap_copies", "finishes", "pitstops", "exits")
QUESTIONS = [f"{edition}:{count}" for edition in ("spanish", "english") for count in COUNTS]


def ask(question: str, seed: int) -> tuple[tuple[str, str | None], str]:
    """Return the verdict with its advice, and the headline, which also says for whom that is better."""
    edition, setting = question.split(":")
    result = pitstop.balance(setting, edition=edition, seed=seed).to_dict()
    return (result["verdict"], result["advised"]), result["headline"]


if __name__ == "__main__":
    seeds = range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else 10))
    same_advice = same_headline = inconclusive = 0
    for question in (questions := sys.argv[2:] or QUESTIONS):
        answers, seconds = [], []
        for seed in seeds:
            began = time.process_time()
            answers.append(ask(question, seed))
            seconds.append(time.process_time() - began)
        advice, headlines = map(Counter, zip(*answers, strict=True))
        same_advice += max(advice.values()) >= 0.9 * len(seeds)
        same_headline += max(headlines.values()) >= 0.9 * len(seeds)
        inconclusive += advice.most_common(1)[0][0][0] == "undecided"
        print(f"{question}: {seconds[0]:.0f} processor seconds at first, and {median(seconds):.0f} as a rule")
        for headline, times in headlines.most_common():
            print(f"  {times:2} of {len(seeds)}: {headline}", flush=True)
    print(f"Of {len(questions)} questions, these many got one answer 9 times in 10:")
    print(f"the advice, {same_advice}; the whole headline, {same_headline}. Inconclusive: {inconclusive}.")
