"""Any new card thins the deck. These sentences keep what blanks would do apart from what the card does."""

from collections.abc import Iterable

from reports.findings.trials import Audience, Blanks, Check, PlayLevel, Status, TrialFigures
from reports.words.answer import Paragraph
from reports.words.digits import plain
from reports.words.language import joined, listed, say
from reports.words.phrases import card_name, where, whom
from reports.words.targets import SentenceWriter, by_metric

_ALL = (0.85, 1.15)  # shares of a change that count as the whole of it


def _cards(blanks: Blanks) -> str:
    return listed(map(card_name, blanks.cards))


def with_blanks(writer: SentenceWriter, trial: TrialFigures) -> str:
    """How the game would do with them, if it has new cards."""
    if not (blanks := trial.blanks):
        return ""
    slots, thinned = {"n": blanks.copies, "cards": _cards(blanks)}, trial.with_blanks()
    if blanks.strong.stalls or blanks.casual.stalls:
        return say("blanks-stall", **slots)
    return joined(
        say("blanks-meet", **slots, targets=writer.targets_met(thinned)), writer.left_in_doubt(thinned)
    )


def beyond_blanks(writer: SentenceWriter, trial: TrialFigures, blanks: Blanks) -> list[str]:
    """Each target that the cards surely move by enough to matter, and first those that they fix or break."""
    thinned = trial.with_blanks(blanks)
    moved = [
        check
        for check in writer.terms.checks(Audience.BOTH)
        if writer.surely_moves(check.metric, thinned.figure(check), trial.figure(check))
        # A new card is often the least used, which is no news while it is used enough.
        and (check.metric, trial.status(check)) != ("least_played", Status.HOLDS)
    ]
    moved.sort(key=lambda check: thinned.status(check) is trial.status(check))
    first = [where(say("not-blanks", cards=_cards(blanks)))] + [""] * len(moved)
    told = [
        writer.moves(metric, thinned, trial, plays, at)
        for (metric, plays), at in zip(by_metric(moved).items(), first, strict=False)
    ]
    return told or [say("like-blanks", cards=_cards(blanks), n=len(blanks.cards))]


def _part(writer: SentenceWriter, before: TrialFigures, after: TrialFigures, check: Check) -> str | None:
    figures = [each.figure(check) for each in (before, after, before.with_blanks(), after.with_blanks())]
    values = [each.value for each in figures if each]
    if len(values) < len(figures) or values[0] == values[1]:
        return None
    if not writer.surely_moves(check.metric, *figures[2:]):
        return say("part.none")
    part = (values[3] - values[2]) / (values[1] - values[0])
    if part < 0:
        return say("part.opposite")
    if part < _ALL[0]:
        return say("part.some", rate=plain(max(round(part, 1), 0.1), "%"))
    return say("part.whole" if part <= _ALL[1] else "part.more")


def parts_of_changes(
    writer: SentenceWriter, before: TrialFigures, after: TrialFigures, checks: Iterable[Check]
) -> list[str]:
    """How much of each of these changes as many blanks would have made."""
    told = []
    copies = {each.blanks.copies if each.blanks else 0 for each in (before, after)}
    for metric, plays in by_metric(checks if len(copies) > 1 else ()).items():
        parts: dict[str, list[PlayLevel]] = {}
        for play in plays:
            if part := _part(writer, before, after, Check(metric, play)):
                parts.setdefault(part, []).append(play)
        by_play, name = writer.terms.glossary[metric].by_play, writer.name(metric)
        told += [
            say("part", name=name, part=part, who=whom(*on), by_play=by_play) for part, on in parts.items()
        ]
    return told


def thinning(
    writer: SentenceWriter,
    after: TrialFigures,
    before: TrialFigures | None = None,
    told: Iterable[Check] = (),
) -> list[Paragraph]:
    """`told` are the changes that the answer has spoken of."""
    if not (with_cards := after if after.blanks else before) or not with_cards.blanks:
        return []
    points = parts_of_changes(writer, before or after, after, told)
    text = joined(say("any-card-thins"), with_blanks(writer, with_cards))
    return [
        Paragraph(say("lead-blanks"), text, [*points, *beyond_blanks(writer, with_cards, with_cards.blanks)])
    ]
