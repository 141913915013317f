"""The answer, the charts and the tables of a sweep of one setting, or of two."""

from collections.abc import Sequence
from dataclasses import replace

from reports.findings.trials import Cause, Check, PlayLevel, Size, Status, TrialFigures
from reports.sections import charts, scorecards
from reports.sections.document import Chart, Figure, Grid, Heat, Lines, TableView
from reports.studies.balance.findings import Advice, Balance, Point, Ruling, Verdict
from reports.tables.tidy import Tables
from reports.words import rules
from reports.words.answer import Answer, Paragraph, paragraph
from reports.words.changes import Change
from reports.words.metrics import OF_LENGTH
from reports.words.phrases import capital, joined, listed, sentence, spelt, table_sizes
from reports.words.targets import SentenceWriter, by_metric, default_play_caveats, styled, whom
from reports.words.thinning import thinning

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
    missed = SentenceWriter(found.terms).having(found.trial(found.setup.players), Status.MISSED)
    return [check for check in missed if all(it.status(check) is Status.MISSED for it in sound_trials(found))]


def whatever(found: Balance) -> str:
    """`from 0 to 16 wilds`."""
    first, *_, last = [each.setup.rules[found.settings[0]] for each in sound_trials(found)] * 2
    if len(found.axes) == 1 and found.axes[0].countable and first != last:
        return f"with anything from {first} to {rules.phrase(found.settings[0], last, found.setup)}"
    return "with every value that was tried"


def answer(found: Balance) -> Answer:
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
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
        [*more, *left, *_new_cards(found, best), *_other_sizes(found)],
        [
            *_styles(found, ruling),
            *default_play_caveats(sound_trials(found)),
            *writer.season_caveats(),
        ],
        gist=joined(gist, f"Other faults remain. {worst_left}" if best and worst_left else worst_left),
    )


def _new_cards(found: Balance, best: Advice | None) -> list[Paragraph]:
    """What blanks would do, and players who play for the title. Without advice, of the present rules."""
    if best is None:
        return thinning(SentenceWriter(found.terms), found.trial(found.setup.players))
    change = _change(found, best)
    return [*change.thinning([*best.mends, *change.gains, *change.bad_news]), *change.title_play()]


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


def _change(found: Balance, offer: Advice) -> Change:
    players = found.setup.players
    return Change(SentenceWriter(found.terms), found.trial(players), found.trial(players, offer.label))


def reasons(offer: Advice) -> list[Check]:
    """What it fixes. The length of a race comes first, since so much else follows from that."""
    return sorted(offer.mends, key=lambda check: check.metric not in OF_LENGTH)


def _gains(found: Balance, offer: Advice, wants: bool = True) -> list[str]:
    change, mends = _change(found, offer), reasons(offer)
    first = change.told(mends, f"with {called(found, offer.label)}, ", wants)[:1]
    return first + change.told(mends, wants=wants)[1:]


def _costs(found: Balance, offer: Advice, wants: bool = True) -> list[str]:
    change = _change(found, offer)
    return change.told([*offer.breaks, *offer.worsens, *change.slips], wants=wants)


def _advice(found: Balance, best: Advice) -> tuple[str, list[Paragraph], str]:
    """Why, the price, and the gist of both."""
    change, opening = _change(found, best), f"with {called(found, best.label)}, "
    writer, now, then = change.writer, change.before, change.after
    fixed, why = dict(list(by_metric(reasons(best)).items())[:_MOST_REASONS]), []
    for metric, plays in fixed.items():
        why += [
            writer.fault(metric, now, plays),
            sentence(f"{opening[:-2]} {writer.then(metric, then, plays)}"),
        ]
    eased = [check for check in (*best.mends, *change.gains) if check.metric not in fixed]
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


def _why_this_value(found: Balance, best: Advice, doubts: Sequence[str]) -> list[Paragraph]:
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
    writer, now = SentenceWriter(found.terms), found.trial(ruling.players)
    if ruling.verdict is not Verdict.ABOUT_RIGHT:
        return "", [], ""
    why = f"Every target is met for {whom(found.terms.audience.plays)}."
    if slight := writer.faults(now, writer.having(now, Status.MISSED)):
        why = joined("A target is missed, but by too little for players to notice.", *slight)
    return why, [], why


def _what_is_left(found: Balance, best: Advice | None) -> tuple[list[Paragraph], str]:
    """The faults that the advice leaves, and the worst of them for a summary."""
    writer, players = SentenceWriter(found.terms), found.setup.players
    if found.rulings[0].verdict is Verdict.ABOUT_RIGHT:
        return [], ""
    then, beyond = found.trial(players, best.label if best else None), beyond_help(found)
    clauses = [writer.at_best(name, sound_trials(found), plays) for name, plays in by_metric(beyond).items()]
    told = {*beyond, *((*best.breaks, *best.worsens) if best else ())}
    missed = [check for check in writer.having(then, Status.MISSED) if check not in told]
    eased = [check for check in missed if best and check in _change(found, best).gains]
    rest = writer.faults(then, (check for check in missed if check not in eased))
    rest += _change(found, best).told(eased) if best else []
    lead = f"Changing {topic(found, 'or')} will not fix {'this' if len(clauses) == 1 else 'these'}."
    if best and beyond[:1] == writer.having(found.trial(players), Status.MISSED)[:1]:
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
            clause = SentenceWriter(found.terms).states(check.metric, trial, [check.play])
            told.append(f"Only a game with {called(found, label)} meets the target: there, {clause}.")
    return told


def _doubts(found: Balance, ruling: Ruling) -> list[str]:
    plays: dict[tuple[str, str, Cause], list[PlayLevel]] = {}
    for each in ruling.questions:
        plays.setdefault((each.label, each.check.metric, each.cause), []).append(each.check.play)
    told = [_doubt(found, *doubt, sorted(on, key=list(PlayLevel).index)) for doubt, on in plays.items()]
    if not told and ruling.verdict is Verdict.UNDECIDED:  # release 1.0.0 kept no questions
        told = SentenceWriter(found.terms).doubts(found.trial(ruling.players))
        told = told or ["Another value may just meet a target, but the races are too few to be sure."]
    if len(told) > _MOST_QUESTIONS:
        return [
            *told[: _MOST_QUESTIONS - 1],
            f"{capital(spelt(len(told) - _MOST_QUESTIONS + 1))} more figures are in doubt.",
        ]
    return told


def _doubt(found: Balance, label: str, metric: str, cause: Cause, plays: Sequence[PlayLevel]) -> str:
    writer, players = SentenceWriter(found.terms), found.setup.players
    trial, opening = found.trial(players, label), f"with {called(found, label)}, "
    if cause is not Cause.SMALL_CHANGE:
        return writer.doubt(trial, metric, plays, opening)
    move = sentence(opening + writer.moves(metric, found.trial(players), trial, plays))
    return f"{move} That crosses the line of the target, but may be too small a change for players to notice."


def _styles(found: Balance, ruling: Ruling) -> list[str]:
    verdicts = [
        f"If {styled(style)}, the verdict would be “{_VERDICTS.get(verdict, verdict)}”."
        for style, verdict in ruling.by_style.items()
    ]
    return [
        *SentenceWriter(found.terms).style_caveats(found.trial(ruling.players), f"with {called(found)}, "),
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


def _shared(found: Balance, offer: Advice | None) -> bool:
    return offer is not None and offer.label in found.points_at(found.setup.players)


def _costs_elsewhere(found: Balance, best: Advice | None, others: Sequence[Ruling]) -> list[str]:
    told = []
    for players in sorted(each.players for each in others):
        point = found.points_at(players).get(best.label) if best else None
        if point and point.trial:
            change = Change(SentenceWriter(found.terms), found.trial(players), point.trial)
            told += change.told(change.costs, f"with {called(found, point.label)} and {players} players, ")
    return told


def _heading(point: Point) -> str:
    return " / ".join(map(rules.short, point.settings.values())) + (" (now)" if point.present else "")


def views(found: Balance, tables: Tables) -> list[TableView | Grid]:
    writer, ruling, shown = SentenceWriter(found.terms), found.rulings[0], list[TableView | Grid]()
    offers = [each.label for each in (ruling.best, ruling.other_way) if each]
    if offers:
        columns = [(f"{capital(called(found))} (now)", found.trial(ruling.players))]
        columns += [(capital(called(found, label)), found.trial(ruling.players, label)) for label in offers]
        shown.append(scorecards.side_by_side(writer, "Scorecard", columns))
    elif len(found.settings) > 1:
        shown.append(
            scorecards.of_one(writer, f"Scorecard, with {called(found)}", found.trial(ruling.players))
        )
    for players in (each.players for each in found.rulings):
        points = [(_heading(it), it.trial) for it in found.points_at(players).values() if it.trial]
        title = f"Every value of {topic(found)}, with {players} players"
        on_page = players == ruling.players and not offers and len(found.settings) == 1
        shown.append(scorecards.side_by_side(writer, title, points, on_page))
    if found.effects:
        rows = [
            {**row, "metric": writer.name(str(row["metric_id"]))}
            for row in tables["main_effects"].rows
            if row["size_id"] is Size.MATTERS and row["metric_id"] not in found.terms.bands
        ]
        first, last = (capital(called(found, it)) for it in (found.effects.first, found.effects.last))
        headings = {"metric": "Strong players", "first": first, "last": last, "change": "Change"}
        table = replace(tables["main_effects"], rows=rows)
        shown.append(TableView("Other changes that players would notice", table, headings, on_page=False))
    return shown


def notes(found: Balance) -> list[str]:
    """The values that could never be advised."""
    points, told = [it for it in found.points_at(found.setup.players).values() if not it.present], []
    faults: dict[str, list[str]] = {}
    for point in points:
        if point.trial is None:
            cause = (point.fault or "").partition(". ")[0].rstrip(".")
            faults.setdefault(f"there is no game ({cause[:1].lower()}{cause[1:]})", []).append(point.label)
        elif stalling := [play for play in PlayLevel if point.trial.under(play).stalls]:
            faults.setdefault(f"races stall among {whom(stalling)}", []).append(point.label)
    for fault, labels in faults.items():
        told.append(
            sentence(f"with {listed((called(found, label) for label in labels), 'or with')}, {fault}")
        )
    return told


def figures(found: Balance) -> list[Figure]:
    """First what decides the verdict, and its price or the worst fault that is left."""
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    trials, best = [it.trial for it in found.points_at(ruling.players).values()], ruling.best
    moving = [name for name in found.terms.bands if not charts.is_flat(charts.by_play(writer, name, trials))]
    chief = [
        *(reasons(best)[:1] if best else ()),
        *(ruling.other_way.mends if ruling.other_way else ()),
        *((*best.breaks, *best.worsens, *best.mends) if best else ()),
        *(each.check for each in ruling.questions),
        *writer.having(now, Status.MISSED),
        *found.terms.checks(),
    ]
    first = [metric for metric in by_metric(chief) if metric in moving][:2]
    chart, name = (_lines, "sweep") if len(found.settings) == 1 else (_heat, "grid")
    caption = "" if chart is _lines else "A * meets the target, and the framed cell is the present rule."
    drawn = [Figure("answer", caption, [chart(found, metric) for metric in first])]
    if len(moving) > len(first):
        drawn.append(Figure(name, caption, [chart(found, metric) for metric in moving], on_page=False))
    return drawn if moving else []


def _finding(found: Balance, metric: str) -> tuple[str, PlayLevel]:
    """A chart's title, and whom it is about."""
    writer, ruling, now = SentenceWriter(found.terms), found.rulings[0], found.trial(found.setup.players)
    for offer in filter(None, (ruling.best, ruling.other_way)):
        if plays := by_metric([*offer.mends, *offer.breaks, *offer.worsens]).get(metric):
            move = writer.moves(metric, now, found.trial(ruling.players, offer.label), plays[:1])
            return f"With {called(found, offer.label)}, {move}", plays[0]
    if plays := by_metric(beyond_help(found)).get(metric):
        return capital(f"{whatever(found)}, {writer.at_best(metric, sound_trials(found), plays[:1])}"), plays[
            0
        ]
    [play, *_] = by_metric(writer.having(now, Status.MISSED)).get(metric, found.terms.audience.plays)
    return f"With {called(found)}, {writer.states(metric, now, [play])}", play


def _lines(found: Balance, metric: str) -> Chart:
    writer, [name], points = (
        SentenceWriter(found.terms),
        found.settings,
        found.points_at(found.setup.players).values(),
    )
    values = [point.settings[name] for point in points]
    return Lines(
        _finding(found, metric)[0],
        *charts.axis(writer, metric),
        topic(found).removeprefix("the "),
        [value if type(value) is int else rules.short(value) for value in values],
        charts.by_play(writer, metric, [point.trial for point in points]),
        marked=(next(place for place, point in enumerate(points) if point.present), "now"),
        band=writer.band(metric),
    )


def _heat(found: Balance, metric: str) -> Chart:
    (down, across), players, (title, play) = found.settings, found.setup.players, _finding(found, metric)
    cells = {(it.settings[down], it.settings[across]): it.trial for it in found.points_at(players).values()}
    rows, columns = (list(dict.fromkeys(side)) for side in zip(*cells, strict=True))
    now = found.present(players).settings
    grid = [[cells[row, column] for column in columns] for row in rows]
    return Heat(
        title,
        found.terms.glossary[metric].unit,
        rules.topic(down, found.setup).removeprefix("the "),
        rules.topic(across, found.setup).removeprefix("the "),
        list(map(rules.short, rows)),
        list(map(rules.short, columns)),
        [[trial.under(play).metrics[metric] if trial else None for trial in row] for row in grid],
        found.terms.bands[metric],
        (rows.index(now[down]), columns.index(now[across])),
    )
