"""A balance verdict in two or three sentences."""

from collections.abc import Iterable, Sequence

from reports.findings.balance import Advice, Balance, Judgement, Remedy, Verdict
from reports.findings.trials import Status
from reports.words.phrases import listed
from reports.words.trials import label, named, shift, stated, wanted


def question(found: Balance) -> str:
    now = found.present(found.setup.players)
    if not found.settings:
        return "Is the game balanced as it stands?"
    if len(found.axes) == 1 and found.axes[0].countable:
        [count] = now.settings.values()
        if isinstance(count, int) and count > 1:
            return f"Are {named(found, now)} too many, or too few?"
    return f"Should {listed(found.settings)} change from {now.label}?"


def answer(found: Balance) -> str:
    return " ".join(filter(None, [*_headline(found, found.judgements[0]), _dissent(found)]))


def _labels(found: Balance, metrics: Iterable[str]) -> str:
    return listed(found.terms.glossary[metric].label for metric in metrics)


def _faults(found: Balance, judgement: Judgement, metrics: Sequence[str]) -> str:
    terms, now = found.terms, found.trial(judgement.players).under(judgement.play)
    told = [
        f"{label(terms, now, name)} ({stated(terms, now, name)}, wanted {wanted(terms, name)})"
        for name in metrics[:3]
    ]
    if len(metrics) > 3:
        told.append(f"{len(metrics) - 3} more")
    return listed(told)


def _advice(found: Balance, judgement: Judgement, best: Advice) -> str:
    terms, players, play = found.terms, judgement.players, judgement.play

    def move(advice: Advice, metric: str) -> str:
        now, then = found.trial(players), found.trial(players, advice.label)
        return shift(terms, now.under(play), then.under(play), metric)

    def moves_and_bands(advice: Advice, metrics: Sequence[str]) -> str:
        return listed(f"{move(advice, metric)} (wanted {wanted(terms, metric)})" for metric in metrics)

    def gains(advice: Advice) -> str:
        point = found.points_at(players)[advice.label]
        return f"{named(found, point)} would take {moves_and_bands(advice, advice.mends)}"

    if best.breaks:
        return f"{gains(best)}, but also {moves_and_bands(best, best.breaks)}"
    if judgement.other_way:
        return f"{gains(best)}, while {gains(judgement.other_way)}"
    if best.worsens:
        return f"{gains(best)}, at the cost of {listed(move(best, metric) for metric in best.worsens)}"
    return gains(best)


def _headline(found: Balance, judgement: Judgement) -> list[str]:
    verdict, best, having = judgement.verdict, judgement.best, judgement.having
    lead = f"{verdict.capitalize()}, under {judgement.play} play at {judgement.players} players:"
    setting = listed(found.settings, "or")

    def told(metrics: Sequence[str]) -> str:
        return _faults(found, judgement, metrics)

    missed, beyond, slight = having(Status.MISSED), having(Remedy.NONE), having(Remedy.SLIGHT)
    no_value = f"no value of {setting} that was tried mends {told(beyond)}."
    if best:
        left = [metric for metric in missed if metric not in best.mends]
        rest = f"It would still miss {told(left)}." if left else ""
        if beyond:
            opening = "The worst faults lie elsewhere" if missed[0] in beyond else "That is not all"
            rest = f"{opening}: {no_value}"
        return [f"{lead} {_advice(found, judgement, best)}.", rest]
    if verdict is Verdict.ABOUT_RIGHT:
        barring = f", but for a miss too small to matter in {told(slight)}" if slight else ""
        return [f"{lead} every target holds{barring}."]
    if verdict is Verdict.NEEDS_WORK:
        faults = f"the game misses {len(missed)} of {len(judgement.targets)} targets: {told(missed)}"
        return [f"{lead} {faults if missed else 'no target is missed, but races stall'}."]
    if verdict is Verdict.NOT_THE_LEVER:
        return [f"{lead} {no_value}", "`pitstop suggest` looks for what does."]
    more = "More races (--games or --precision) may settle it"
    if maybe := having(Remedy.MAYBE):
        return [
            f"{lead} some value of {setting} may just mend {told(maybe)}.",
            f"{more}; {no_value}" if beyond else f"{more}.",
        ]
    if close := having(Status.UNCLEAR):
        return [f"{lead} {told(close)} {'is' if len(close) == 1 else 'are'} too close to call.", f"{more}."]
    unmeasured = _labels(found, having(Status.UNMEASURED))
    return [f"{lead} {unmeasured} cannot be measured with these rules and players."]


def _dissent(found: Balance) -> str:
    """Where casual play, or another table size, gives another answer."""
    text = ", and ".join(filter(None, (_casual_dissent(found), _size_dissent(found))))
    return f"{text[0].upper()}{text[1:]}." if text else ""


def _casual_dissent(found: Balance) -> str:
    main, casual = found.judgements[:2]
    if casual.verdict != main.verdict:
        stance = "is less clear" if casual.verdict is Verdict.UNDECIDED else "disagrees"
        return f"casual play {stance} ({casual.verdict})"
    missed = casual.having(Status.MISSED)
    if not found.settings and set(missed) != set(main.having(Status.MISSED)):
        return f"casual play misses other targets ({_labels(found, missed) or 'none'})"
    return ""


def _size_dissent(found: Balance) -> str:
    main = found.judgements[0]
    by_size = [each for each in found.judgements if each.play is main.play]
    sizes: dict[Verdict, list[str]] = {}
    for each in by_size:
        if each.verdict != main.verdict:
            sizes.setdefault(each.verdict, []).append(str(each.players))
    if sizes:
        told = "; ".join(f"{verdict} at {listed(players)} players" for verdict, players in sizes.items())
        return f"table sizes disagree ({told})"
    counts = {each.players: len(each.having(Status.MISSED)) for each in by_size}
    if not found.settings and len(set(counts.values())) > 1:
        fewest, most = min(counts, key=counts.__getitem__), max(counts, key=counts.__getitem__)
        return f"table sizes differ ({counts[fewest]} missed at {fewest} players, {counts[most]} at {most})"
    return ""
