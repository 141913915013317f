"""The answer of a sweep of one setting, or of two."""

from collections.abc import Sequence

from reports.findings.trials import Cause, Check, PlayLevel, Status, TrialFigures
from reports.studies.balance.findings import Advice, Balance, Ruling, Verdict
from reports.words import rules
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.changes import Change
from reports.words.language import joined, listed, say, sentence
from reports.words.metrics import OF_LENGTH
from reports.words.phrases import quoted, table_sizes, where, whom
from reports.words.targets import SentenceWriter, by_metric, for_a_summary
from reports.words.thinning import thinning, with_blanks

# Where a rule is off, its question can ask for it by name. "Yes" always means that something should change.
_OFF = {
    "discard_limit": "any",
    "opening_hands": (),
    **dict.fromkeys(("finish_round", "free_start", "combine_plays", "pit_keeps_laps"), False),
}
_MOST_QUESTIONS = 3
_MOST_REASONS = 2


def _counts(found: Balance) -> bool:
    """Whether "too many" can be asked of it."""
    [now, *others] = found.present(found.setup.players).settings.values()
    return not others and found.axes[0].countable and isinstance(now, int) and now > 1


def called(found: Balance, label: str | None = None) -> str:
    """What follows "with": `4 wilds`. By default, of the present rules."""
    players = found.setup.players
    now = found.present(players).settings
    settings = now if label is None else found.points_at(players)[label].settings
    changed = {name: value for name, value in settings.items() if value != now[name]}
    return rules.phrases(changed or now, found.setup)


def at(found: Balance, label: str | None = None) -> str:
    return where(called(found, label))


def topic(found: Balance, last: str = "and", form: str = "topic") -> str:
    return listed((rules.topic(name, found.setup, form) for name in found.settings), last)


def _is_off(found: Balance) -> bool:
    [now, *others] = found.present(found.setup.players).settings.items()
    return not others and now in _OFF.items()


def question(found: Balance) -> str:
    if _counts(found):
        return say("sweep-question.too-many", rules=called(found))
    if _is_off(found):
        return say(f"rule-{found.settings[0]}.question")
    return say("sweep-question", topic=topic(found, "or"))


def sound_trials(found: Balance) -> list[TrialFigures]:
    """At the usual table size, those that could be advised."""
    points = found.points_at(found.setup.players).values()
    trials = [point.trial for point in points if point.trial]
    return [it for it in trials if not (it.strong.stalls or it.casual.stalls)] or trials


def beyond_help(found: Balance) -> list[Check]:
    """What is missed at every value, worst first."""
    missed = SentenceWriter(found.terms).having(found.trial(found.setup.players), Status.MISSED)
    return [check for check in missed if all(it.status(check) is Status.MISSED for it in sound_trials(found))]


def whatever(found: Balance) -> str:
    """`with anything from 0 to 16 wilds,`"""
    first, *_, last = [each.setup.rules[found.settings[0]] for each in sound_trials(found)] * 2
    if len(found.axes) == 1 and found.axes[0].countable and first != last:
        return where(
            say("any-value.between", low=first, high=rules.phrase(found.settings[0], last, found.setup))
        )
    return where(say("any-value"))


def answer(found: Balance) -> Answer:
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    best, doubts = ruling.best, _doubts(found, ruling)
    why, more, gist = _advice(found, best) if best else _no_advice(found, ruling)
    if other := ruling.other_way:
        more += paragraph(say("lead-other-way"), _gains(found, other) + _costs(found, other), False)
    if is_undecided := ruling.verdict is Verdict.UNDECIDED:
        more[:0], gist = paragraph(say("lead-undecided"), doubts), joined(*doubts[:1], gist)
        why = why and joined(say("this-much-is-sure"), why)
    elif best:
        more += _why_this_value(found, best, doubts)
    left, worst_left = _what_is_left(found, best)
    blanks = change_to(found, best).thinning_gist() if best else with_blanks(writer, now)
    is_yes_or_no = not is_undecided and ruling.verdict is not Verdict.TRADE_OFF
    return Answer(
        _headline(found, ruling),
        joined(say("this-is-for", n=now.setup.players) if len(found.sizes) > 1 else "", why),
        [*more, *left, *_new_cards(found, best), *_other_sizes(found)],
        [*_styles(found, ruling), *writer.caveats(sound_trials(found))],
        joined(gist, say("faults-remain") if best and worst_left else "", worst_left, blanks),
        is_yes_or_no,
        say("verdict.proviso", better=called(found, best.label), now=called(found))
        if best and is_yes_or_no
        else "",
    )


def _new_cards(found: Balance, best: Advice | None) -> list[Paragraph]:
    """What blanks would do, and players who play for the title. Without advice, of the present rules."""
    if best is None:
        return thinning(SentenceWriter(found.terms), found.trial(found.setup.players))
    change = change_to(found, best)
    return [*change.thinning([*best.mends, *change.gains, *change.bad_news]), *change.title_play()]


def _named(verdict: Verdict) -> str:
    return quoted(say(f"verdict-name.{verdict.name.lower()}"))


def _headline(found: Balance, ruling: Ruling) -> str:
    verdict, best = ruling.verdict, ruling.best
    if verdict is Verdict.UNDECIDED:
        between = listed(map(_named, ruling.between))
        return say("verdict.between", verdicts=between) if between else say("verdict.undecided")
    if verdict is Verdict.TRADE_OFF:
        return say("verdict.trade-off")
    if verdict is Verdict.ABOUT_RIGHT:
        return say("verdict.keep", rules=called(found))
    if best is None:
        return say("verdict.no-help", topic=topic(found, "or"), stalls=verdict is Verdict.NEEDS_WORK)
    [value, *_] = found.points_at(ruling.players)[best.label].settings.values()
    if _counts(found):
        return say(
            "verdict.laps" if found.settings == ("laps",) else "verdict.print",
            n=value,
            fewer=verdict is Verdict.TOO_MANY,
        )
    if _is_off(found) and found.settings == ("discard_limit",):
        return say("verdict.limit", n=value)
    return say("verdict.play-with", rules=called(found, best.label))


def change_to(found: Balance, offer: Advice) -> Change:
    players = found.setup.players
    return Change(SentenceWriter(found.terms), found.trial(players), found.trial(players, offer.label))


def reasons(offer: Advice) -> list[Check]:
    """What it fixes. The length of a race comes first, since so much else follows from that."""
    return sorted(offer.mends, key=lambda check: check.metric not in OF_LENGTH)


def _gains(found: Balance, offer: Advice) -> list[str]:
    """Each with the target that it now meets."""
    change, told = change_to(found, offer), list[str]()
    for metric, plays in by_metric(reasons(offer)).items():
        move = change.writer.moves(
            metric, change.before, change.after, plays, "" if told else at(found, offer.label)
        )
        missed = (change.before.under(play).metrics[metric] for play in plays)
        told.append(joined(move, change.writer.wants(metric, *missed, is_met=True)))
    return told


def _costs(found: Balance, offer: Advice, wants: bool = True) -> list[str]:
    change = change_to(found, offer)
    return change.told([*offer.breaks, *offer.worsens, *change.slips], wants=wants)


def _advice(found: Balance, best: Advice) -> tuple[str, list[Paragraph], str]:
    """Why, the price, and the gist of both."""
    change, gains, costs = change_to(found, best), _gains(found, best), _costs(found, best)
    fixed, box = list(by_metric(reasons(best)))[:_MOST_REASONS], _box(found, change)
    eased = [check for check in (*best.mends, *change.gains) if check.metric not in fixed]
    hurt = [it.play for it in (*best.breaks, *best.worsens) if found.terms.glossary[it.metric].by_play]
    more = [
        *paragraph(say("lead-else-better"), change.told(eased, wants=False)),
        *paragraph(say("lead-price.for", who=whom(*hurt)) if hurt else say("lead-price"), costs),
    ]
    elsewhere = _costs_elsewhere(found, best, found.rulings[1:])
    price = [*_costs(found, best, wants=False), *elsewhere[:1]]
    gist = joined(*gains[:1], say("has-a-price") if price else "", *price, box)
    is_free = not price and found.rulings[0].verdict is not Verdict.UNDECIDED
    return joined(*gains[:_MOST_REASONS], say("nothing-worse") if is_free else "", box), more, gist


def _why_this_value(found: Balance, best: Advice, doubts: Sequence[str]) -> list[Paragraph]:
    """Where others would do as much, or might do more."""
    now, values = found.trial(found.setup.players), sound_trials(found)
    as_good = [it for it in values if it is not now and all(it.status(c) is Status.HOLDS for c in best.mends)]
    smallest = len(as_good) > 1 and found.axes[0].ordered and len(found.axes) == 1 and not best.breaks
    told = [say("smallest-change")] * smallest + [joined(say("might-do-better"), it) for it in doubts[:1]]
    return paragraph(say("lead-why", rules=called(found, best.label)), told, as_list=False)


def _box(found: Balance, change: Change) -> str:
    before, after = change.before.setup, change.after.setup
    if found.fill and (filled := after.rules[found.fill]) != before.rules[found.fill]:
        return say("box-held", n=rules.box_size(after), rules=rules.phrase(found.fill, filled, after))
    return rules.box_sentence(before, after)


def _no_advice(found: Balance, ruling: Ruling) -> tuple[str, list[Paragraph], str]:
    writer, now = SentenceWriter(found.terms), found.trial(ruling.players)
    if ruling.verdict is not Verdict.ABOUT_RIGHT:
        return "", [], ""
    why = say("all-met", who=whom(*found.terms.audience.plays))
    if slight := writer.faults(now, writer.having(now, Status.MISSED)):
        why = joined(say("slightly-missed"), *slight)
    return why, [], why


def _what_is_left(found: Balance, best: Advice | None) -> tuple[list[Paragraph], str]:
    """The faults that the advice leaves, and the worst of them for a summary."""
    writer, players, label = SentenceWriter(found.terms), found.setup.players, best.label if best else None
    if found.rulings[0].verdict is Verdict.ABOUT_RIGHT:
        return [], ""
    then, beyond = found.trial(players, label), beyond_help(found)
    told = {*beyond, *((*best.breaks, *best.worsens) if best else ())}
    missed = [check for check in writer.having(then, Status.MISSED) if check not in told]
    eased = [check for check in missed if best and check in change_to(found, best).gains]
    rest = writer.faults(then, (check for check in missed if check not in eased))
    rest += change_to(found, best).told(eased) if best else []
    still = say("lead-still-missed", rules=called(found, label), also=bool(beyond))
    left = paragraph(still, [*rest, *_only_by_dropping(found, missed)])
    if not beyond:
        return left, joined(*rest[:1])

    lead = say("lead-no-help", topic=topic(found, "or"), n=len(by_metric(beyond)))
    if best and beyond[:1] == writer.having(found.trial(players), Status.MISSED)[:1]:
        lead = say("lead-worst-fault", topic=topic(found, "or"))
    elif found.rulings[0].verdict is Verdict.NOT_THE_LEVER:
        lead = say("lead-wrong")
    faults = {
        metric: writer.at_best(metric, sound_trials(found), plays, "" if place else whatever(found))
        for place, (metric, plays) in enumerate(by_metric(beyond).items())
    }
    worst = joined(*(faults[metric] for metric in for_a_summary(beyond, "seat_ratio")))
    return [*paragraph(lead, list(faults.values()), as_list=False), *left], worst


def _only_by_dropping(found: Balance, missed: Sequence[Check]) -> list[str]:
    """A value that takes a kind of card out is not advised unasked, but it is no secret."""
    points = [it for it in found.points_at(found.setup.players).values() if it.trial in sound_trials(found)]
    told = []
    for check in missed:
        holding = [
            (it.label, it.trial) for it in points if it.trial and it.trial.status(check) is Status.HOLDS
        ]
        if holding and all(rules.dropped(found.setup, trial.setup) for _, trial in holding):
            label, trial = holding[0]
            there = SentenceWriter(found.terms).states(check.metric, trial, [check.play], at(found, label))
            told.append(joined(there, say("only-by-dropping")))
    return told


def _doubts(found: Balance, ruling: Ruling) -> list[str]:
    plays: dict[tuple[str, str, Cause], list[PlayLevel]] = {}
    for each in ruling.questions:
        plays.setdefault((each.label, each.check.metric, each.cause), []).append(each.check.play)
    told = [_doubt(found, *doubt, sorted(on, key=list(PlayLevel).index)) for doubt, on in plays.items()]
    if not told and ruling.verdict is Verdict.UNDECIDED:  # release 1.0.0 kept no questions
        told = SentenceWriter(found.terms).doubts(found.trial(ruling.players))
        told = told or [say("doubt.another-value")]
    if len(told) > _MOST_QUESTIONS:
        return [*told[: _MOST_QUESTIONS - 1], say("doubt.more", n=len(told) - _MOST_QUESTIONS + 1)]
    return told


def _doubt(found: Balance, label: str, metric: str, cause: Cause, plays: Sequence[PlayLevel]) -> str:
    writer, players = SentenceWriter(found.terms), found.setup.players
    trial = found.trial(players, label)
    if cause is not Cause.SMALL_CHANGE:
        return writer.doubt(trial, metric, plays, at(found, label))
    return joined(
        writer.moves(metric, found.trial(players), trial, plays, at(found, label)), say("doubt.small-change")
    )


def _styles(found: Balance, ruling: Ruling) -> list[str]:
    verdicts = [
        say("verdict.in-style", who=say(f"players-{style}"), verdict=_named(verdict))
        for style, verdict in ruling.by_style.items()
    ]
    return [*verdicts, *SentenceWriter(found.terms).style_caveats(found.trial(ruling.players), at(found))]


def _other_sizes(found: Balance) -> list[Paragraph]:
    """Their own verdicts, and what the advice would cost them: one box serves every table."""
    usual, *others = found.rulings
    if not others:
        return []
    sizes: dict[tuple[Verdict, str], list[int]] = {}
    for each in sorted(others, key=lambda each: each.players):
        if (each.verdict, each.best and each.best.label) != (usual.verdict, usual.best and usual.best.label):
            is_shared = each.best and each.best.label in found.points_at(found.setup.players)
            best = called(found, each.best.label) if each.best and is_shared else ""
            sizes.setdefault((each.verdict, best), []).append(each.players)
    points = [
        joined(
            say("verdict.at-sizes", sizes=table_sizes(players), verdict=_named(verdict)),
            best and say("verdict.best-there", rules=best),
        )
        for (verdict, best), players in sizes.items()
    ]
    points = points or [say("verdict.same", sizes=table_sizes(it.players for it in others))]
    return paragraph(say("lead-other-tables"), [*points, *_costs_elsewhere(found, usual.best, others)])


def _costs_elsewhere(found: Balance, best: Advice | None, others: Sequence[Ruling]) -> list[str]:
    told = []
    for players in sorted(each.players for each in others):
        point = found.points_at(players).get(best.label) if best else None
        if point and point.trial:
            change = Change(SentenceWriter(found.terms), found.trial(players), point.trial)
            told += change.told(change.costs, where(called(found, point.label), players))
    return told


def notes(found: Balance) -> list[str]:
    """The values that could never be advised."""
    labels: dict[str, list[str]] = {}  # by who stalls there; by nobody, where there is no game
    for point in (it for it in found.points_at(found.setup.players).values() if not it.present):
        if point.trial is None:
            labels.setdefault("", []).append(point.label)
        elif stalling := [play for play in PlayLevel if point.trial.under(play).stalls]:
            labels.setdefault(whom(*stalling), []).append(point.label)
    return [
        sentence(
            "races-stall" if who else "no-game",
            where=where(listed((called(found, it) for it in each), "or")),
            who=who,
        )
        for who, each in labels.items()
    ]


def hints(found: Balance) -> list[str]:
    """What would fix the rest, and why some values make no game."""
    faults = dict.fromkeys(it.fault for it in found.points_at(found.setup.players).values() if it.fault)
    return [say("hint.suggest")] * bool(found.settings and beyond_help(found)) + list(faults)
