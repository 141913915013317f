"""The answer of `suggest`."""

from reports.findings.suggest import Proposal, Suggestion
from reports.findings.trials import Status
from reports.words import rules
from reports.words.answer import Answer, paragraph
from reports.words.changes import Change, at_other_sizes, left_elsewhere
from reports.words.compare import score
from reports.words.phrases import capital, counted, joined, spelt, table_sizes
from reports.words.targets import Voice, habit_caveats, whom

QUESTION = "Which changes would meet the targets?"


def changes_of(found: Suggestion, proposal: Proposal) -> list[Change]:
    """At each table size, the usual one first."""
    now = found.present
    pairs = zip((now.trial, *now.other_sizes), (proposal.trial, *proposal.other_sizes), strict=True)
    return [Change(Voice(found.terms), *pair) for pair in pairs]


def advised(found: Suggestion) -> Proposal | None:
    """The best proposal, if it meets more than the rules do now."""
    best = found.proposals[0] if found.proposals else None
    checks = found.terms.checks()
    return best if best and best.holding(checks) > found.present.holding(checks) else None


def answer(found: Suggestion) -> Answer:
    voice, best = Voice(found.terms), advised(found)
    caveats = [*habit_caveats(found.trials.values()), *voice.season_caveats()]
    if best is None:
        return _no_advice(found, caveats)
    usual, *elsewhere = changes = changes_of(found, best)
    count, total = len(best.changes), len(found.terms.targets)
    if all(voice.met(each.after) == total for each in changes):
        headline = f"{capital(spelt(count, 'change'))} {'meets' if count == 1 else 'meet'} every target."
    elif not any(voice.having(each.after, Status.MISSED) for each in changes):
        headline = f"With {spelt(count, 'change')} no target is missed, though not all are surely met."
    else:
        headline = f"Nothing that was tried meets every target. The best takes {spelt(count, 'change')}."
    advice = joined(
        f"Play with {rules.phrases(best.changes, found.setup)}.",
        rules.box_sentence(usual.before.setup, usual.after.setup),
    )
    others = [_in_short(found, letter, each) for letter, each in list(found.lettered.items())[1:]]
    return Answer(
        headline,
        joined(advice, score(usual, "the present game", bool(elsewhere))),
        [*usual.paragraphs(), *at_other_sizes(usual, elsewhere), *paragraph("Other proposals.", others)],
        [*voice.style_caveats(best.trial, "with these changes, "), *caveats, _limits(found)],
        gist=joined(advice, usual.gist(), left_elsewhere(usual, elsewhere)),
    )


def _in_short(found: Suggestion, letter: str, proposal: Proposal) -> str:
    voice = Voice(found.terms)
    return joined(
        f"{letter}: {rules.phrases(proposal.changes, found.setup)}.",
        f"It meets {voice.of_the_targets(voice.met(proposal.trial))}."
        if not proposal.other_sizes
        else voice.by_size([proposal.trial, *proposal.other_sizes]),
        f"Its box holds {proposal.box} cards." if proposal.box != found.present.box else "",
    )


def _no_advice(found: Suggestion, caveats: list[str]) -> Answer:
    voice, trials = Voice(found.terms), (found.present.trial, *found.present.other_sizes)
    missing = [trial for trial in trials if voice.having(trial, Status.MISSED)]
    unsure = [trial for trial in trials if voice.doubts(trial)]
    if not missing and not unsure:
        sizes = table_sizes(trial.setup.players for trial in trials)
        why = f"With {sizes}, the rules already meet every target for {whom(found.terms.audience.plays)}."
        return Answer("Nothing needs to change.", why, caveats=caveats)
    trial = (missing or unsure)[0]
    lead = f"With {trial.setup.players} players." if len(trials) > 1 else ""
    if not missing:
        doubts = voice.doubts(trial)
        headline = "Undecided: no target is surely missed, but not all are surely met."
        return Answer(headline, "", paragraph(lead or "Too close to call.", doubts), caveats, gist=doubts[0])
    faults = voice.faults(trial, voice.having(trial, Status.MISSED))
    return Answer(
        "Nothing that was tried meets more of the targets than the present game does.",
        more=paragraph(lead or "What is wrong.", faults),
        caveats=[*caveats, _limits(found)],
        gist=faults[0],
    )


def _limits(found: Suggestion) -> str:
    box = f", all in a box of {found.present.box} cards" if found.hold_box else ""
    return (
        f"The search tried {counted(found.tried, 'rule set')} of at most "
        f"{spelt(found.most_changes, 'change')}{box}, and there may be a better one."
    )
