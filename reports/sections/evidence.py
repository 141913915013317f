"""What the studies that judge rules say around their answers: warnings, the players and the method."""

from collections.abc import Mapping

from reports.findings.common import Origin, Setup
from reports.findings.evidence import Evidence, Sample
from reports.findings.groups import STYLES, Play
from reports.sections import context
from reports.words import groups
from reports.words.figures import FigureWords
from reports.words.language import joined, listed, say, sentence
from reports.words.learning import challenge_notes, why_unsettled
from reports.words.metrics import meaning_of
from reports.words.sheets import what_was_read


def races_between(fewest: int, most: int) -> str:
    return say("races", n=most) if fewest == most else say("races.between", low=fewest, high=most)


def effort(evidence: Evidence) -> str:
    races = [sample.races for sample in evidence.samples]
    return say("effort-groups", races=races_between(min(races), max(races)))


def score_sheet(evidence: Evidence) -> str:
    """What was read of the sheet to which the casual players were fitted, if there is one."""
    sheet = evidence.playtests
    fitted = say("playtests", n=sheet.races, file=sheet.file) if sheet and sheet.casual else ""
    return joined(what_was_read(evidence.reading), fitted)


def warnings(evidence: Evidence, names: Mapping[str, str]) -> list[str]:
    """Of the rule sets in `names`, which the answer speaks of. Each is told by its worst group."""
    sheet = evidence.playtests
    told = [say("playtests.misfit", file=sheet.file)] if sheet and not sheet.casual else []
    for rule_set, name in names.items():
        samples = [it for it in evidence.samples if it.rule_set == rule_set and it.play not in STYLES]
        at = f"{say('where.under', name=name)} " if name else ""
        for metric, warn in (
            ("unfinished_rate", context.stall_warnings),
            ("full_hands", context.full_hand_warnings),
        ):
            figures = [
                it for it in evidence.figures if (it.rule_set, it.metric, it.of) == (rule_set, metric, None)
            ]
            figures = [it for it in figures if it.play not in STYLES and not evidence.glossary[metric].own]
            if worst := max(figures, key=lambda figure: figure.value or 0.0, default=None):
                told += warn(worst.estimate, at + groups.at_a_table(worst.players), groups.who(worst.play))
        told += [
            _not_learnt(sample, at) for sample in samples if sample.learning and not sample.learning.settled
        ][:1]
    return told if evidence.precision_reached else [*told, say("imprecise")]


def _not_learnt(sample: Sample, at: str) -> str:
    assert sample.learning
    where = at + groups.at_a_table(sample.players)
    return joined(
        sentence("not-learnt", where=where, who=groups.who(sample.play)), why_unsettled(sample.learning)
    )


def players_line(evidence: Evidence) -> str:
    """Which strategy played for each group, and how long the strong ones trained."""
    labels = {sample.play: sample.player.label for sample in evidence.samples}
    players = listed(say("played-by", who=groups.who(play), name=labels[play]) for play in evidence.plays)
    learnings = [sample.learning for sample in evidence.samples if sample.learning]
    lessons = [learning.lessons for learning in learnings]
    training = (
        say("trained-for", low=min(lessons), high=max(lessons), same=len({*lessons}) == 1) if lessons else ""
    )
    return joined(
        say("players-line", players=players),
        training,
        *challenge_notes(it for it in learnings if it.variants),
    )


def hints(evidence: Evidence) -> list[str]:
    """The flags that go with what the answer said."""
    told = [say("hint.targets", keys=", ".join(target.metric for target in evidence.targets))]
    if any(sample.learning and not sample.learning.settled for sample in evidence.samples):
        told.append(say("hint.lessons"))
    if any(sample.stalls and not sample.rough for sample in evidence.samples):
        told.append(say("stalls.hint"))
    return [*told, players_line(evidence), say("intervals")]


def meanings(evidence: Evidence) -> dict[str, str]:
    """What each target measures, why it matters, and what is wanted."""
    words = FigureWords(evidence)
    return {
        words.name(it.metric): joined(
            meaning_of(it.metric, evidence.glossary[it.metric]), say("wanted", n=words.target(it.metric))
        )
        for it in evidence.targets
    }


def who_plays(evidence: Evidence) -> dict[str, str]:
    """For a reader who has never met them."""
    labels = {sample.play: sample.player.label.removesuffix("(titles=true)") for sample in evidence.samples}
    found = {}
    for play in evidence.plays:
        label = labels[play]
        is_usual = label == ("casual" if play is Play.CASUAL else "master")
        heading = groups.heading(play) if is_usual else f"{groups.heading(play)} ({label})"
        strategy = context.who_is(label) or say("some-strategy", name=label)
        found[heading] = joined(strategy, say(f"group-{play}.aim"))
    return found


def method(
    origin: Origin, evidence: Evidence, setups: Setup | Mapping[str, Setup], sample: str
) -> dict[str, str]:
    return context.method(origin, setups, sample) | {say("method.players"): players_line(evidence)}
