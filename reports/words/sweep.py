"""The answer of `balance` for a setting that is swept, or for two."""

from collections.abc import Sequence

from reports.findings.balance import Balance, Offer, Ruling, Verdict
from reports.findings.trials import Cause, Check, Play, Status, TrialFigures
from reports.words import rules
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.changes import Change
from reports.words.metrics import OF_LENGTH
from reports.words.phrases import capital, joined, listed, sentence, spelt, table_sizes
from reports.words.targets import Voice, by_metric, habit_caveats, styled, whom

# Where a rule is off, its question can ask for it by name. "Yes" always means that something should change.
_QUESTIONS = {
    ("discard_limit", "any"): "Should discards be limited?",
    ("finish_round", False): "Should the last round be played out?",
    ("free_start", False): "Should players begin without a START card?",
    ("combine_plays", False): "Should racing and pitting share a turn?",
    ("pit_keeps_laps", False): "Should laps still score in the pit?",
    ("opening_hands", ()): "Should the seats be dealt different hands?",
}
_VERDICTS = {
    Verdict.TRADE_OFF: "a trade-off",
    Verdict.NOT_THE_LEVER: "no value helps",
    Verdict.ABOUT_RIGHT: "about right",
}
_ADVISING = (Verdict.TOO_MANY, Verdict.TOO_FEW)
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


def topic(found: Balance, last: str = "and") -> str:
    return listed((rules.topic(name, found.setup) for name in found.settings), last)


def question(found: Balance) -> str:
    if _counts(found):
        return f"Are {called(found)} too many?"
    [now, *others] = found.present(found.setup.players).settings.items()
    return (not others and _QUESTIONS.get(now)) or f"Should {topic(found, 'or')} change?"


def sound_trials(found: Balance) -> list[TrialFigures]:
    """At the usual table size, those that could be advised."""
    points = found.points_at(found.setup.players).values()
    trials = [point.trial for point in points if point.trial]
    return [it for it in trials if not (it.strong.stalls or it.casual.stalls)] or trials


def beyond_help(found: Balance) -> list[Check]:
    """What is missed at every value, worst first."""
    missed = Voice(found.terms).having(found.trial(found.setup.players), Status.MISSED)
    return [check for check in missed if all(it.status(check) is Status.MISSED for it in sound_trials(found))]


def whatever(found: Balance) -> str:
    """`from 0 to 16 wilds`."""
    first, *_, last = [each.setup.rules[found.settings[0]] for each in sound_trials(found)] * 2
    if len(found.axes) == 1 and found.axes[0].countable and first != last:
        return f"with anything from {first} to {rules.phrase(found.settings[0], last, found.setup)}"
    return "with every value that was tried"


def answer(found: Balance) -> Answer:
    voice, ruling, now = Voice(found.terms), found.rulings[0], found.trial(found.setup.players)
    best, doubts = ruling.best, _doubts(found, ruling)
    why, more, gist = _advice(found, best) if best else _no_advice(found, ruling)
    if ruling.other_way:
        more += paragraph(
            "The other way.", _gains(found, ruling.other_way) + _costs(found, ruling.other_way), False
        )
    if ruling.verdict is Verdict.UNDECIDED:
        more[:0], gist = paragraph("Why it is undecided.", doubts), joined(*doubts[:1], gist)
        why = why and f"This much is sure. {why}"
    elif best:
        more += _why_this_value(found, best, doubts)
    left, worst_left = _what_is_left(found, best)
    return Answer(
        _headline(found, ruling),
        joined(f"This is for {now.setup.players} players." if len(found.sizes) > 1 else "", why),
        [*more, *left, *_other_sizes(found)],
        [
            *_styles(found, ruling),
            *habit_caveats(sound_trials(found)),
            *voice.season_caveats(),
        ],
        gist=joined(gist, f"Other faults remain. {worst_left}" if best and worst_left else worst_left),
    )


def _headline(found: Balance, ruling: Ruling) -> str:
    verdict, best = ruling.verdict, ruling.best
    if verdict is Verdict.UNDECIDED:
        between = listed(f"“{_VERDICTS.get(each, each)}”" for each in ruling.between)
        return f"Undecided, between {between}." if between else "Undecided."
    if verdict is Verdict.TRADE_OFF:
        return "It is a trade-off."
    if verdict is Verdict.ABOUT_RIGHT:
        return f"No. Keep {called(found)}."
    if best is None:
        fault = "the races that stall" if verdict is Verdict.NEEDS_WORK else "this game's faults"
        return f"No. Changing {topic(found, 'or')} will not fix {fault}."
    [value, *_] = found.points_at(ruling.players)[best.label].settings.values()
    if _counts(found):
        advice = f"Race over {value}" if found.settings == ("laps",) else f"Print {value or 'none'}"
        return f"Yes. {advice}." if verdict is Verdict.TOO_MANY else f"No, too few. {advice}."
    if question(found) == _QUESTIONS["discard_limit", "any"] and isinstance(value, int):
        return f"Yes, to {spelt(value, 'card')}."
    return f"Yes. Play with {called(found, best.label)}."


def _change(found: Balance, offer: Offer) -> Change:
    players = found.setup.players
    return Change(Voice(found.terms), found.trial(players), found.trial(players, offer.label))


def reasons(offer: Offer) -> list[Check]:
    """What it mends. The length of a race comes first, since so much else follows from that."""
    return sorted(offer.mends, key=lambda check: check.metric not in OF_LENGTH)


def _gains(found: Balance, offer: Offer, wants: bool = True) -> list[str]:
    change, mends = _change(found, offer), reasons(offer)
    first = change.told(mends, f"with {called(found, offer.label)}, ", wants)[:1]
    return first + change.told(mends, wants=wants)[1:]


def _costs(found: Balance, offer: Offer, wants: bool = True) -> list[str]:
    change = _change(found, offer)
    return change.told([*offer.breaks, *offer.worsens, *change.slips], wants=wants)


def _advice(found: Balance, best: Offer) -> tuple[str, list[Paragraph], str]:
    """Why, the price, and the gist of both."""
    change, opening = _change(found, best), f"with {called(found, best.label)}, "
    voice, now, then = change.voice, change.before, change.after
    mended, why = dict(list(by_metric(reasons(best)).items())[:_MOST_REASONS]), []
    for metric, plays in mended.items():
        why += [
            voice.fault(metric, now, plays),
            sentence(f"{opening[:-2]} {voice.then(metric, then, plays)}"),
        ]
    eased = [check for check in (*best.mends, *change.gains) if check.metric not in mended]
    costs, box = _costs(found, best), _box(found, change)
    hurt = {
        check.play for check in (*best.breaks, *best.worsens) if found.terms.glossary[check.metric].by_play
    }
    more = [
        *paragraph("What else gets better.", change.told(eased, wants=False)),
        *paragraph(f"The price, for {whom(hurt)}." if hurt else "The price.", costs),
    ]
    price = [f"The price: {it[:1].lower()}{it[1:]}" for it in _costs(found, best, wants=False)[:1]]
    gist = joined(*_gains(found, best, wants=False)[:1], *price, *_costs(found, best, False)[1:], box)
    elsewhere = _costs_elsewhere(found, best, found.rulings[1:])
    gist = joined(gist, *(f"But {it[:1].lower()}{it[1:]}" for it in elsewhere[:1]))
    gist = f"That is if no other rule changes. {gist}" if found.rulings[0].verdict in _ADVISING else gist
    free = not costs and not elsewhere and found.rulings[0].verdict is not Verdict.UNDECIDED
    return joined(*why, "No target gets noticeably worse." if free else "", box), more, gist


def _why_this_value(found: Balance, best: Offer, doubts: Sequence[str]) -> list[Paragraph]:
    """Where others would do as much, or might do more."""
    now, values = found.trial(found.setup.players), sound_trials(found)
    as_good = [it for it in values if it is not now and all(it.status(c) is Status.HOLDS for c in best.mends)]
    smallest = len(as_good) > 1 and found.axes[0].ordered and len(found.axes) == 1 and not best.breaks
    told = ["It is the smallest change that fixes this much, and breaks nothing."] if smallest else []
    told += [f"Another value might do better, but that is too close to call. {it}" for it in doubts[:1]]
    return paragraph(f"Why {called(found, best.label)}?", told, as_list=False)


def _box(found: Balance, change: Change) -> str:
    before, after = change.before.setup, change.after.setup
    if found.fill and (filled := after.rules[found.fill]) != before.rules[found.fill]:
        return (
            f"The box stays at {rules.box_size(after)} cards, with {rules.phrase(found.fill, filled, after)}."
        )
    return rules.box_sentence(before, after)


def _no_advice(found: Balance, ruling: Ruling) -> tuple[str, list[Paragraph], str]:
    voice, now = Voice(found.terms), found.trial(ruling.players)
    if ruling.verdict is not Verdict.ABOUT_RIGHT:
        return "", [], ""
    why = f"Every target is met for {whom(found.terms.audience.plays)}."
    if slight := voice.faults(now, voice.having(now, Status.MISSED)):
        why = joined("A target is missed, but by too little for players to notice.", *slight)
    return why, [], why


def _what_is_left(found: Balance, best: Offer | None) -> tuple[list[Paragraph], str]:
    """The faults that the advice leaves, and the worst of them for a summary."""
    voice, players = Voice(found.terms), found.setup.players
    if found.rulings[0].verdict is Verdict.ABOUT_RIGHT:
        return [], ""
    then, beyond = found.trial(players, best.label if best else None), beyond_help(found)
    clauses = [voice.at_best(name, sound_trials(found), plays) for name, plays in by_metric(beyond).items()]
    told = {*beyond, *((*best.breaks, *best.worsens) if best else ())}
    missed = [check for check in voice.having(then, Status.MISSED) if check not in told]
    eased = [check for check in missed if best and check in _change(found, best).gains]
    rest = voice.faults(then, (check for check in missed if check not in eased))
    rest += _change(found, best).told(eased) if best else []
    lead = f"Changing {topic(found, 'or')} will not fix {'this' if len(clauses) == 1 else 'these'}."
    if best and beyond[:1] == voice.having(found.trial(players), Status.MISSED)[:1]:
        lead = f"The game's worst fault is not {topic(found, 'or')}."
    elif found.rulings[0].verdict is Verdict.NOT_THE_LEVER:
        lead = "What is wrong."
    worst = sentence(f"{whatever(found)}, {clauses[0]}") if clauses else joined(*rest[:1])
    left = [Paragraph(lead, worst)] if clauses else []
    if len(clauses) > 1:
        left = [Paragraph(lead, f"{capital(whatever(found))}:", list(map(sentence, clauses)))]
    still = f"{'Also' if clauses else 'Still'} missed with {called(found, best.label if best else None)}."
    seats = [it for name, it in zip(by_metric(beyond), clauses, strict=True) if name == "seat_ratio"]
    if seats and seats != clauses[:1]:
        worst = sentence(f"{whatever(found)}, {clauses[0]}, and {seats[0]}")
    return [*left, *paragraph(still, [*rest, *_only_by_dropping(found, missed)])], worst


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
            clause = Voice(found.terms).states(check.metric, trial, [check.play])
            told.append(f"Only a game with {called(found, label)} meets the target: there, {clause}.")
    return told


def _doubts(found: Balance, ruling: Ruling) -> list[str]:
    plays: dict[tuple[str, str, Cause], list[Play]] = {}
    for each in ruling.questions:
        plays.setdefault((each.label, each.check.metric, each.cause), []).append(each.check.play)
    told = [_doubt(found, *doubt, sorted(on, key=list(Play).index)) for doubt, on in plays.items()]
    if not told and ruling.verdict is Verdict.UNDECIDED:  # release 1.0.0 kept no questions
        told = Voice(found.terms).doubts(found.trial(ruling.players))
        told = told or ["Another value may just meet a target, but the races are too few to be sure."]
    if len(told) > _MOST_QUESTIONS:
        return [
            *told[: _MOST_QUESTIONS - 1],
            f"{capital(spelt(len(told) - _MOST_QUESTIONS + 1))} more figures are in doubt.",
        ]
    return told


def _doubt(found: Balance, label: str, metric: str, cause: Cause, plays: Sequence[Play]) -> str:
    voice, players = Voice(found.terms), found.setup.players
    trial, opening = found.trial(players, label), f"with {called(found, label)}, "
    if cause is not Cause.SMALL_CHANGE:
        return voice.doubt(trial, metric, plays, opening)
    move = sentence(opening + voice.moves(metric, found.trial(players), trial, plays))
    return f"{move} That crosses the line of the target, but may be too small a change for players to notice."


def _styles(found: Balance, ruling: Ruling) -> list[str]:
    verdicts = [
        f"If {styled(style)}, the verdict would be “{_VERDICTS.get(verdict, verdict)}”."
        for style, verdict in ruling.by_style.items()
    ]
    return [
        *Voice(found.terms).style_caveats(found.trial(ruling.players), f"with {called(found)}, "),
        *verdicts,
    ]


def _other_sizes(found: Balance) -> list[Paragraph]:
    """Their own verdicts, and what the advice would cost them: one box serves every table."""
    usual, *others = found.rulings
    if not others:
        return []
    sizes: dict[str, list[int]] = {}
    for each in sorted(others, key=lambda each: each.players):
        if (each.verdict, each.best and each.best.label) != (usual.verdict, usual.best and usual.best.label):
            advice = (
                f", and {called(found, each.best.label)} would do best"
                if _shared(found, each.best) and each.best
                else ""
            )
            sizes.setdefault(f"“{_VERDICTS.get(each.verdict, each.verdict)}”{advice}", []).append(
                each.players
            )
    points = [f"With {table_sizes(players)} the verdict is {verdict}." for verdict, players in sizes.items()]
    agree = [] if points else [f"The answer is the same with {table_sizes(it.players for it in others)}."]
    return paragraph("At other tables.", [*agree, *points, *_costs_elsewhere(found, usual.best, others)])


def _shared(found: Balance, offer: Offer | None) -> bool:
    return offer is not None and offer.label in found.points_at(found.setup.players)


def _costs_elsewhere(found: Balance, best: Offer | None, others: Sequence[Ruling]) -> list[str]:
    told = []
    for players in sorted(each.players for each in others):
        point = found.points_at(players).get(best.label) if best else None
        if point and point.trial:
            change = Change(Voice(found.terms), found.trial(players), point.trial)
            told += change.told(change.costs, f"with {called(found, point.label)} and {players} players, ")
    return told
