"""Each habit that a review can find, in table talk, and what a review says of its judge."""

from reports.findings.common import Judge, Mistake
from reports.words.digits import fixed, with_unit
from reports.words.language import can_say, joined, say
from reports.words.turns import move

MISTAKE, BLUNDER = 0.01, 0.05  # the least costs that a race's review marks with ? and with ??


def does(habit: str) -> str:
    """As a table has it, with no subject: `hoards WILDs`."""
    return say(f"habit-{habit}")


def tip(habit: str) -> str:
    return say(f"habit-{habit}.tip") if can_say(f"habit-{habit}.tip") else ""


def mark(cost: float) -> str:
    return "??" if cost >= BLUNDER else "?" if cost >= MISTAKE else ""


def better(mistake: Mistake) -> str:
    gained = fixed(100 * mistake.cost, 0 if mistake.cost >= MISTAKE else 1, signed=True)
    return f"{move(mistake.better)} ({with_unit(gained, '%')})"


def judge_note(judge: Judge) -> str:
    return joined(
        say("judge", name=judge.label),
        say("judge.trained", lessons=judge.lessons) if judge.lessons else "",
        say("judge.unsettled") if judge.learning and not judge.learning.settled else "",
        say("judge.limits"),
    )


def chance_of(chance: float) -> str:
    """In whole points, as it is no surer than that; but only a certainty is 0% or 100%."""
    points = "<1" if 0 < chance < 0.005 else ">99" if 0.995 <= chance < 1 else f"{100 * chance:.0f}"
    return with_unit(points, "%")
