"""A balance verdict in two or three sentences."""

from collections.abc import Sequence

from reports.sections.trials import label, shift, stated, wanted
from reports.sections.words import Data, listed
from simulator.rules import BOX_COUNTS, SETTINGS
from simulator.values import Whole


def points_of(data: Data, players: int) -> dict[str, Data]:
    return {point["value"]: point for point in data["points"] if point["players"] == players}


def present(data: Data, players: int) -> Data:
    return next(point for point in points_of(data, players).values() if point["present"])


def named(data: Data, point: Data) -> str:
    """`4 wilds`, or `finish_round=true`."""
    values = zip(data["settings"], point["value"].split(" / "), strict=False)
    nouns = (*BOX_COUNTS, "laps")
    return listed(
        f"{value} {name.replace('_', ' ')}" if name in nouns else f"{name}={value}" for name, value in values
    )


def missed_in(finding: Data) -> list[str]:
    return [target["metric"] for target in finding["targets"] if target["status"] == "missed"]


def question(data: Data) -> str:
    settings, now = data["settings"], present(data, data["rules"]["players"])
    if not settings:
        return "Is the game balanced as it stands?"
    if len(settings) == 1 and settings[0] in (*BOX_COUNTS, "laps") and int(now["value"]) > 1:
        return f"Are {named(data, now)} too many, or too few?"
    return f"Should {listed(settings)} change from {now['value']}?"


def stretches(data: Data, players: int, values: Sequence[str]) -> str:
    """Values of the sweep, with neighbours run together: `0 to 4, 12`."""
    everything = list(points_of(data, players))
    if len(values) in (0, len(everything)):
        return "all" if values else "none"
    if len(data["settings"]) > 1 or not isinstance(SETTINGS[data["settings"][0]].kind, Whole):
        return "; ".join(values) if len(values) <= 4 else f"{len(values)} of {len(everything)}"
    groups: list[list[str]] = []
    for place, value in enumerate(everything):
        if value in values:
            if not place or everything[place - 1] not in values:
                groups.append([])
            groups[-1].append(value)
    return ", ".join(f"{group[0]} to {group[-1]}" if len(group) > 2 else ", ".join(group) for group in groups)


def _faults(data: Data, finding: Data, metrics: Sequence[str]) -> str:
    now, play = present(data, finding["players"]), finding["play"]
    told = [
        f"{label(name, now, play)} ({stated(data, now, play, name)}, wanted {wanted(data, name)})"
        for name in metrics[:3]
    ]
    return listed(told + [f"{len(metrics) - 3} more"] * (len(metrics) > 3))


def _moves(data: Data, finding: Data, advice: Data, kind: str) -> str:
    now, then, play = (
        present(data, finding["players"]),
        points_of(data, finding["players"])[advice["value"]],
        finding["play"],
    )
    return listed(
        shift(data, now, then, play, name) + f" (wanted {wanted(data, name)})" * (kind != "worsens")
        for name in advice[kind]
    )


def _advice(data: Data, finding: Data) -> str:
    best, points = finding["best"], points_of(data, finding["players"])
    text = f"{named(data, points[best['value']])} would take {_moves(data, finding, best, 'mends')}"
    if best["breaks"]:
        text += f", but also {_moves(data, finding, best, 'breaks')}"
    elif other := finding["other_way"]:
        text += f", while {named(data, points[other['value']])} "
        text += f"would take {_moves(data, finding, other, 'mends')}"
    elif best["worsens"]:
        text += f", at the cost of {_moves(data, finding, best, 'worsens')}"
    return text


def _headline(data: Data, finding: Data) -> list[str]:
    verdict, targets, best = finding["verdict"], finding["targets"], finding["best"]
    lead = f"{verdict.capitalize()}, under {finding['play']} play at {finding['players']} players:"
    setting = listed(data["settings"], "or")

    def having(key: str, word: str) -> list[str]:
        return [target["metric"] for target in targets if target[key] == word]

    def told(metrics: Sequence[str]) -> str:
        return _faults(data, finding, metrics)

    missed, beyond, slight = missed_in(finding), having("remedy", "none"), having("remedy", "slight")
    no_value = f"no value of {setting} that was tried mends {told(beyond)}."
    if best:
        left = [metric for metric in missed if metric not in best["mends"]]
        rest = f"It would still miss {told(left)}." if left else ""
        if beyond:
            opening = "The worst faults lie elsewhere" if missed[0] in beyond else "That is not all"
            rest = f"{opening}: {no_value}"
        return [f"{lead} {_advice(data, finding)}.", rest]
    if verdict == "about right":
        barring = f", but for a miss too small to matter in {told(slight)}" if slight else ""
        return [f"{lead} every target holds{barring}."]
    if verdict == "needs work":
        faults = f"the game misses {len(missed)} of {len(targets)} targets: {told(missed)}"
        return [f"{lead} {faults if missed else 'no target is missed, but races stall'}."]
    if verdict == "not the lever":
        return [f"{lead} {no_value}", "`pitstop suggest` looks for what does."]
    more = "More races (--games or --precision) may settle it"
    if maybe := having("remedy", "maybe"):
        return [
            f"{lead} some value of {setting} may just mend {told(maybe)}.",
            f"{more}; {no_value}" if beyond else f"{more}.",
        ]
    if close := having("status", "unclear"):
        return [f"{lead} {told(close)} {'is' if len(close) == 1 else 'are'} too close to call.", f"{more}."]
    unmeasured = listed(map(label, having("status", "unmeasured")))
    return [f"{lead} {unmeasured} cannot be measured with these rules and players."]


def _dissent(data: Data) -> str:
    """Where casual play, or another table size, gives another answer."""
    main, casual = data["findings"][:2]
    by_size = [finding for finding in data["findings"] if finding["play"] == main["play"]]
    parts = []
    if casual["verdict"] != main["verdict"]:
        stance = "is less clear" if casual["verdict"] == "undecided" else "disagrees"
        parts.append(f"casual play {stance} ({casual['verdict']})")
    elif not data["settings"] and set(missed_in(casual)) != set(missed_in(main)):
        parts.append(f"casual play misses other targets ({listed(map(label, missed_in(casual))) or 'none'})")
    sizes: dict[str, list[str]] = {}
    for finding in by_size:
        if finding["verdict"] != main["verdict"]:
            sizes.setdefault(finding["verdict"], []).append(str(finding["players"]))
    counts = {finding["players"]: len(missed_in(finding)) for finding in by_size}
    if not sizes and not data["settings"] and len(set(counts.values())) > 1:
        fewest, most = min(counts, key=counts.__getitem__), max(counts, key=counts.__getitem__)
        parts.append(
            f"table sizes differ ({counts[fewest]} missed at {fewest} players, {counts[most]} at {most})"
        )
    if sizes:
        told = "; ".join(f"{verdict} at {listed(players)} players" for verdict, players in sizes.items())
        parts.append(f"table sizes disagree ({told})")
    text = ", and ".join(parts)
    return f"{text[0].upper()}{text[1:]}." if text else ""


def answer(data: Data) -> str:
    return " ".join(filter(None, [*_headline(data, data["findings"][0]), _dissent(data)]))
