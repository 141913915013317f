"""Brings what earlier releases stored up to date. No other source file needs to know of them.

Nothing is played, and no stored figure is changed or dropped.
"""

import copy
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pitstop.lab.verdicts.changes import with_changes
from pitstop.lab.verdicts.hinge import hinge_of
from pitstop.lab.verdicts.verdict import MOST_OF_THE_GAIN, NEARLY_ALL_THE_GAIN, decide
from pitstop.options.rule_sets import PRINTED, describe
from reports.findings.codec import Data, from_data, to_data
from reports.findings.common import About, Axis, Findings, Origin, Setup, Values
from reports.findings.declared import axis_of, glossary_of
from reports.findings.evidence import (
    FORMAT_OF_EVIDENCE,
    Change,
    Doubt,
    Effect,
    Evidence,
    Figure,
    RuleSet,
    Sample,
)
from reports.findings.groups import Group, Play
from reports.findings.targets import Status, Target, miss_at
from reports.findings.verdicts import Assessment, Search, Verdict, VerdictKind
from reports.studies import presentation_of
from reports.words.rules import card_counted, changes_from_print
from simulator.cards import NAMES
from simulator.kernel.counters import HOLDINGS, PARTS
from simulator.rules import FIRST_SETTINGS, Rules, resolve
from simulator.stats.metrics import METRICS
from simulator.stats.tally import Sums, Tally, card_keys
from simulator.values import key_of, tidy
from simulator.variants import STAND_IN_BLANK


def findings_of(stored: Data) -> Findings:
    """Read a study's JSON, whichever release wrote it."""
    data = copy.deepcopy(stored)
    for study, key, add in _LACKED_BY_1_0:
        if data["format"] == 1 and data["study"] == study and key not in data:
            add(data)
    _fill_in(data)
    if data["study"] == "kit":  # up to 1.2.0, a kit was for one table size
        data.setdefault("decks_by_players", {data["rules"]["players"]: data["rules"]["decks"]})
    if data["format"] == 1 and data["study"] in _TO_FORMAT_2:
        return _TO_FORMAT_2[data["study"]](data)
    return from_data(data, presentation_of(data["study"]).findings)


# What any file may lack.

_MEANINGS_OF_CARDS = {
    "played": r"Races in which somebody lays at least one (\w+) card\.",
    "worth": r"The win rate that a strong player loses .* by never playing (\w+)\.",
    "title_worth": r"The share of titles that a strong player loses .* by never playing (\w+)\.",
}


def _fill_in(data: Any) -> None:
    """Complete every rule set and every entry of a glossary, wherever they stand."""
    if isinstance(data, dict):
        if {"rules", "cards_in_play"} <= data.keys():  # a setting that is newer than the file had its default
            settings = resolve(data["rules"]).items()
            data["rules"] |= {name: value for name, value in settings if name not in FIRST_SETTINGS}
        if "meaning" in data and "matters" in data and "card" not in data:  # up to 1.1.0, only words said it
            for aspect, meaning in _MEANINGS_OF_CARDS.items():
                if found := re.fullmatch(meaning, data["meaning"]):
                    data |= {"card": found[1], "aspect": aspect}
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            _fill_in(part)


# Format 1 of the studies that judge rules. Each part is taken out of the old data as it finds its place,
# and what is left at the end is kept under `earlier`.

_PLAYER_AND_RACES = (
    "strategy",
    "spec",
    "parameters",
    "by_habit",
    "stalls",
    "learning",
    "lengths",
    "season_scores",
)


def _take(data: Data, *keys: str) -> Data:
    return {key: data.pop(key) for key in keys if key in data}


class _Rows:
    """Turns the nested trials of one result into its evidence."""

    def __init__(self, data: Data) -> None:
        origin = _take(data, "format", "version", "study", "command", "seed", "title", "note", "language")
        origin |= _take(data, "learnt_for", "provisional")
        self.origin = from_data(origin | {"format": FORMAT_OF_EVIDENCE}, Origin)
        by_titles = data.pop("by", "wins") == "titles"
        targets = data.pop("targets")
        if by_titles:  # their skill was counted in races, and today's target is for titles
            data["targets"] = [target for target in targets if target["metric"] == "skill"]
        terms = _take(data, "glossary", "playtests", "precision_reached")
        terms["targets"] = [
            target | {"matters": terms["glossary"][target["metric"]]["matters"]}
            for target in targets
            if target not in data.get("targets", ())
        ]
        no_rows = {"groups": (), "rule_sets": (), "samples": (), "metrics": ()}
        self._terms = from_data(terms | no_rows, Evidence)
        self.strong = Play.SEASON if by_titles else Play.STRONG
        self.other_goal = Play.STRONG if by_titles else Play.SEASON
        audiences = {"casual": [Play.CASUAL], "strong": [self.strong], "both": [Play.CASUAL, self.strong]}
        self._judged = audiences[data.pop("audience", "strong")]
        self.rule_sets: dict[str, RuleSet] = {}
        self._samples: list[Sample] = []
        self._figures: list[Figure] = []
        self._changes: dict[tuple[str, Play, int], list[Data]] = {}  # from the present rules

    def add_trial(self, about: RuleSet, trial: Data) -> None:
        """Add one rule set at one table size."""
        setup = from_data(_take(trial, "rules", "cards_in_play", "variants"), Setup)
        known = self.rule_sets.get(about.name, about)
        self.rule_sets[about.name] = replace(known, setups=(*known.setups, setup))
        races = trial.pop("games")
        for key, play in (("casual", Play.CASUAL), ("strong", self.strong), ("for_titles", Play.SEASON)):
            if trial.get(key):
                self.add_group(about.name, Group(setup.players, play), trial[key], races)
        if trial.get("blanks"):
            self.add_blanks(about.name, setup, trial["blanks"], races)

    def add_blanks(self, rule_set: str, setup: Setup, blanks: Data, races: int) -> None:
        cards = tuple(blanks.pop("cards"))
        name = f"{rule_set}, with blanks for {' and '.join(cards)}"
        in_play = {**setup.cards_in_play, **dict.fromkeys(cards, 0), STAND_IN_BLANK: blanks.pop("copies")}
        rules = {key: 0 if card_counted(key, setup) in cards else value for key, value in setup.rules.items()}
        blanks |= to_data(replace(setup, rules=rules, cards_in_play=in_play)) | {"games": races}
        self.add_trial(RuleSet(name=name, blanks_in=rule_set, blanks_for=cards), blanks)

    def add_group(self, rule_set: str, group: Group, old: Data, races: int) -> None:
        key = {"rule_set": rule_set, **to_data(group), "races": old.pop("games", None) or races}
        sample = from_data(key | _take(old, *_PLAYER_AND_RACES) | {"seed": None}, Sample)
        self._samples.append(sample)
        self._changes[rule_set, group.play, group.players] = old.get("changes", [])
        self._add_metrics(sample, old)
        for place, seat in enumerate(old.pop("seats"), 1):
            self._figures += [_figure(sample, metric, estimate, place) for metric, estimate in seat.items()]
        for card, use in old.pop("cards").items():
            self._figures.append(_figure(sample, "laid", use["laid"], card))
            for copies, win_rate in enumerate(use["win_rate_by_dealt"]):
                self._figures.append(_figure(sample, f"win_rate_dealt_{copies}", win_rate, card))
        for metric in ("season_score_p10", "season_score_median", "season_score_p90"):
            self._figures.append(_figure(sample, metric, old.pop(metric), "seasons"))
        for style, figures in old.get("styles", {}).items():
            # Neither these players' knobs nor the number of their races was stored.
            player = replace(sample.player, label=style, spec="", parameters={})
            styled = replace(sample, play=Play(style), player=player, lengths={}, season_scores={})
            self._samples.append(styled)
            self._add_metrics(styled, figures)

    def _add_metrics(self, sample: Sample, old: Data) -> None:
        for metric, estimate in old.pop("metrics").items():
            about = self._terms.glossary[metric]
            copies = old.get("by_player", {}).pop(metric, ())
            if not sample.play.is_strong and (not about.by_play or about.aspect in ("worth", "title_worth")):
                continue  # it is the strong players' figure over again
            figure = _figure(sample, metric, estimate)
            target = self._terms.target(metric)
            if metric == "skill" and sample.play is Play.SEASON:
                figure = replace(figure, of="races")
            elif target and not (sample.play is Play.STRONG and _is_of_seasons(metric, about)):
                figure = _with_status(figure, target, old)
            self._figures.append(figure)
            self._figures += [_figure(sample, metric, own, f"copy {n}") for n, own in enumerate(copies, 1)]

    def evidence(self, present: str) -> Evidence:
        """It has the changes in every group that played, though only the audience's groups are judged."""
        rule_sets = sorted(self.rule_sets.values(), key=lambda rule_set: rule_set.name != present)
        sizes = sorted(setup.players for setup in rule_sets[0].setups)
        played = (Play.CASUAL, Play.STRONG, Play.SEASON)
        evidence = replace(
            self._terms,
            groups=tuple(Group(players, play) for play in played for players in sizes),
            rule_sets=tuple(rule_sets),
            samples=tuple(self._samples),
            figures=tuple(self._figures),
        )
        changes = (self._as_stored(change, evidence) for change in with_changes(evidence).changes)
        judged = tuple(group for group in evidence.groups if group.play in self._judged)
        return replace(evidence, groups=judged, changes=tuple(changes))

    def _as_stored(self, change: Change, evidence: Evidence) -> Change:
        """Give a change the estimates and the sizes that the file has for it, if any."""
        sample = evidence.sample(change.after, change.group)
        if sample is None or change.before != evidence.present.name:
            return change
        stored = {
            old["metric"]: from_data(old | {"metric_id": old["metric"]}, Effect)
            for old in self._changes.get((sample.rule_set, sample.play, sample.players), ())
        }
        effects = (
            replace(effect, change=old.change, size=old.size)
            if (old := stored.get(effect.metric))
            else effect
            for effect in change.effects
        )
        return replace(change, effects=tuple(effects))


def _figure(sample: Sample, metric: str, estimate: Data | None, of: int | str | None = None) -> Figure:
    key = {"rule_set": sample.rule_set, "players": sample.players, "play": sample.play, "races": sample.races}
    numbers = dict.fromkeys(("value", "low", "high")) if estimate is None else estimate
    return from_data(key | {"metric_id": metric, "of": of} | numbers, Figure)


def _is_of_seasons(metric: str, about: About) -> bool:
    return about.aspect == "title_worth" or (metric in METRICS and METRICS[metric].is_of_seasons)


def _with_status(figure: Figure, target: Target, old: Data) -> Figure:
    """The wider interval that decided a status was stored only where that is unclear."""
    doubt = old.get("doubts", {}).pop(figure.metric, {"cause": Doubt.FEW_RACES, "figure": None})
    sure = doubt["figure"] or {"low": figure.low, "high": figure.high}
    steps = target.steps_of(figure.estimate)
    return replace(
        figure,
        status=Status(old["targets"].pop(figure.metric)),
        sure_low=sure["low"],
        sure_high=sure["high"],
        miss=miss_at(steps.value) if steps else 0.0,
        doubt=Doubt(doubt["cause"]),
    )


def _left_over(data: Any) -> Any:
    """The old data without the mappings that have been emptied."""
    if isinstance(data, list):
        return list(map(_left_over, data))
    if isinstance(data, dict):
        return {key: left for key, part in data.items() if (left := _left_over(part)) != {}}
    return data


def _name_of(rules: Data, settings: Values) -> str:
    """The name of these rules with other settings, as `compare` would take it."""
    variants = {"variants": rules["variants"]} if rules.get("variants") else {}
    edition = {"edition": rules["edition"]} if rules["edition"] != "spanish" else {}
    base = from_data({"rules": rules, "cards_in_play": {}}, Setup).rules
    return describe({**variants, **edition, **changes_from_print(base), **settings}, str) or "printed"


def _settings(data: Data) -> Values:
    return from_data({"name": "", "settings": data}, RuleSet).settings


def _at_every_size(old: Data) -> list[Data]:
    return [old, *old.get("other_sizes", ())]


def _compare(data: Data) -> Assessment:
    rows = _Rows(data)
    for old in data["rule_sets"]:
        name = re.sub(r" \(\d+\)$", "", tidy(old["name"]))  # a name that came twice was numbered
        first_word = re.split("[ ,]", name)[0]
        is_described = "=" in name or name in PRINTED or key_of(first_word) in old["rules"]
        for trial in _at_every_size(old):
            rows.add_trial(RuleSet(name=old["name"], is_named=not is_described), trial)
    evidence = rows.evidence(data["rule_sets"][0]["name"])
    return Assessment(
        origin=rows.origin, verdict=_today(evidence), evidence=evidence, earlier=_left_over(data)
    )


def _suggest(data: Data) -> Assessment:
    rows = _Rows(data)
    rules = _take(data, "rules", "cards_in_play", "variants")["rules"]
    for old in (data["present"], *data["proposals"]):
        changes = _settings(old.get("changes", {}))
        about = RuleSet(name=_name_of(rules, changes), settings=changes, distance=len(changes))
        for trial in _at_every_size(old):
            rows.add_trial(about, trial)
    evidence = rows.evidence(_name_of(rules, {}))
    search = _take(data, "allow", "may_drop", "hold_box", "tried") | {"most_changes": data.pop("changes")}
    if search.get("may_drop") is None:  # any count could fall to 0
        search["may_drop"] = [name for name in search["allow"] if name in Rules.of().box_counts()]
    return Assessment(
        origin=rows.origin,
        verdict=_today(evidence, NEARLY_ALL_THE_GAIN),
        search=from_data(search, Search),
        evidence=evidence,
        earlier=_left_over(data),
    )


def _balance(data: Data) -> Assessment:
    rows = _Rows(data)
    rules = _take(data, "rules", "cards_in_play", "variants")["rules"]
    swept = tuple(from_data(axis, Axis) for axis in data.pop("axes"))
    names = {}  # by table size, and by what the file calls a point
    for point, about in _points(data["points"], swept, rules):
        about = replace(about, barred=bool(about.drops) and "--values" not in rows.origin.command)
        names[point["players"], point["value"]] = about.name
        if point["present"] and point["players"] == rules["players"]:
            present = about.name
            if data.get("other_goal"):
                rows.add_group(
                    present, Group(point["players"], rows.other_goal), data["other_goal"], point["games"]
                )
        if point["fault"]:
            rows.rule_sets[about.name] = replace(rows.rule_sets.get(about.name, about), fault=point["fault"])
        else:
            rows.add_trial(about, point)
    evidence = rows.evidence(present)
    ruling = (data.get("rulings") or data["findings"])[0]  # the headline's
    best = ruling["best"] and names[ruling["players"], ruling["best"]["value"]]
    verdict = _as_ruled(evidence, VerdictKind(data.pop("verdict")), best)
    return Assessment(
        origin=rows.origin, verdict=verdict, swept=swept, evidence=evidence, earlier=_left_over(data)
    )


def _points(points: list[Data], swept: Iterable[Axis], rules: Data) -> Iterator[tuple[Data, RuleSet]]:
    """Each point of a sweep with its rule set. A setting that follows the table size is "auto" at present."""
    presents = {point["players"]: point["settings"] for point in points if point["present"]}
    for point in points:
        now = presents[point["players"]]
        at_this_size = [other["settings"] for other in points if other["players"] == point["players"]]
        settings = dict(point["settings"])
        steps = []
        for axis in swept:
            name = axis.setting
            values = [other[name] for other in at_this_size]
            values = [value for place, value in enumerate(values) if value not in values[:place]]
            offset = values.index(settings[name]) - values.index(now[name])
            steps.append(offset if axis.ordered else int(offset != 0))
            if not offset and any(other[name] != now[name] for other in presents.values()):
                settings[name] = "auto"
        distance = steps[0] if len(steps) == 1 else sum(map(abs, steps))
        chosen = _settings(settings)
        drops = tuple(point.get("drops", ()))
        yield point, RuleSet(name=_name_of(rules, chosen), settings=chosen, distance=distance, drops=drops)


def _rate(data: Data) -> Findings:
    rows = _Rows(data)
    races = data["trial"]["games"]
    rows.add_trial(RuleSet(name="present"), data["trial"])
    setup = rows.rule_sets["present"].setups[0]
    cards = data.pop("cards")
    data["blanks"] = [card.pop("blanks") for card in cards if "blanks" in card]
    for blanks in data["blanks"]:
        rows.add_blanks("present", setup, blanks, races)
    ratings = _take(data, "thresholds", "early_draws")
    at_this_size = {"players": setup.players, "thresholds": ratings["thresholds"], "cards": cards}
    ratings["by_size"] = [at_this_size | _take(data, "best_printed")]
    ratings["cards"] = [card | {"holds_for": [setup.players]} for card in cards]
    ratings |= to_data(rows.origin) | to_data(rows.evidence("present")) | {"earlier": _left_over(data)}
    return from_data(ratings, presentation_of("rate").findings)


def _today(evidence: Evidence, enough: float = MOST_OF_THE_GAIN) -> Verdict:
    verdict = decide(evidence, enough)
    return replace(verdict, hinge=hinge_of(evidence, verdict.advised, enough)) if verdict.advised else verdict


def _as_ruled(evidence: Evidence, kind: VerdictKind, best: str | None) -> Verdict:
    """The stored verdict stands. If today's rule would give another, it is marked, and the answer says so."""
    today = _today(evidence)
    advised = None if kind is VerdictKind.UNDECIDED else best
    if (today.kind, today.advised) == (kind, advised):
        return today
    return Verdict(
        kind=kind,
        advised=advised,
        subject=advised or today.subject,
        stalls=today.stalls,
        standings=today.standings,
        questions=today.questions,
        by_earlier_rule=True,
    )


_TO_FORMAT_2: Mapping[str, Callable[[Data], Findings]] = {
    "balance": _balance,
    "compare": _compare,
    "suggest": _suggest,
    "rate": _rate,
}


# What the JSON of 1.0.0 lacks.


def _add_glossary(data: Data, names: Iterable[str]) -> None:
    data["glossary"] = to_data(glossary_of(METRICS[name] for name in names if name in METRICS))


def _add_to_balance(data: Data) -> None:
    """It kept only where each target holds, and how the present rules stand with it."""
    present = next(point for point in data["points"] if point["present"])
    _add_glossary(data, present["strong"]["metrics"])
    data["axes"] = [to_data(axis_of(setting)) for setting in data["settings"]]
    bands = {target["metric"]: target for target in data["targets"]}

    def status(point: Data, play: str, standing: Data) -> str:
        band = bands[standing["metric"]]
        figure = point[play]["metrics"][standing["metric"]]
        if point["present"] or point["value"] in standing["holds_at"]:
            return standing["status"] if point["present"] else "holds"
        if figure is None:
            return "unmeasured"
        gaps = ((figure["high"], band["low"]), (band["high"], figure["low"]))
        return "missed" if any(None not in gap and gap[0] < gap[1] for gap in gaps) else "unclear"

    for ruling in data["findings"]:
        play = ruling["play"]
        for point in data["points"]:
            if point["players"] == ruling["players"] and play in point:
                statuses = {
                    standing["metric"]: status(point, play, standing) for standing in ruling["targets"]
                }
                point[play].setdefault("targets", statuses)


def _add_positions(data: Data) -> None:
    """Work out the position after each turn of a replay, by the rules that there were then."""
    hands = [list(hand) for hand in data["hands"]]
    tracks = [int(data["rules"]["free_start"])] * len(hands)
    in_pit: set[int] = set()
    for turn in data["turns"]:
        seat = turn["seat"]
        hand = hands[seat - 1]
        if turn["drew"]:
            hand.append(turn["drew"])
        for card in [*turn["laid"], *turn["discarded"], *("PITSTOP" for _ in turn["pitted"])]:
            hand.remove(card)
        hand += turn["refill"]
        tracks[seat - 1] += sum(card != "EXIT" for card in turn["laid"])
        in_pit.update(turn["pitted"])
        if turn["laid"]:
            in_pit.discard(seat)
        turn |= {"hand": sorted(hand, key=NAMES.index), "track": tracks[seat - 1], "in_pit": seat in in_pit}
    data["dead_heat"] = sum("FINISH" in turn["laid"] for turn in data["turns"]) > 1


# A study, a key that 1.0.0 never wrote for it, and what completes a file without that key.
_LACKED_BY_1_0: tuple[tuple[str, str, Callable[[Data], None]], ...] = (
    ("simulate", "glossary", lambda data: _add_glossary(data, data["metrics"])),
    ("replay", "dead_heat", _add_positions),
    ("balance", "glossary", _add_to_balance),
    ("compare", "glossary", lambda data: _add_glossary(data, data["rule_sets"][0]["strong"]["metrics"])),
    ("suggest", "glossary", lambda data: _add_glossary(data, data["present"]["strong"]["metrics"])),
)


# The tallies of 1.0.0.

_CARDS = ("WILD", "START", "lap", "FINISH", "PITSTOP", "EXIT")


def with_detail(tally: Tally, rules: Rules) -> Tally:
    """Give a tally the detail that it kept among its counters, if it did."""
    if "cards_played.0" not in tally.names:
        return tally

    def sums(total: str, cases: str, each: int = 1, parts: int = PARTS) -> Sums:
        """`each` is the cases that one count stands for, and `parts` is what 1 of the total is worth."""
        over, under = tally.names.index(total), tally.names.index(cases)
        return Sums(
            tally[total] * parts,
            tally[cases] * each,
            tally.products[over, over] * parts**2,
            tally.products[over, under] * parts * each,
            tally.products[under, under] * each**2,
            min(tally.samples, tally[cases]),  # the samples were not counted
        )

    detail = {"wild_laps": sums("winners_wilds", "finished", parts=PARTS // rules.laps)}
    for name in ("short_races", "long_races", "lead_changes", "comebacks", "margin", "last_burst"):
        detail[name] = sums(name, "finished")
    for name in ("never_started", "turns_in_pit", "pitted_at_flag"):
        detail[name] = sums(name, "races", rules.players)
    for place, card in enumerate(_CARDS):
        holdings = range(place * HOLDINGS, (place + 1) * HOLDINGS)
        counted = [sums(f"races_with.{place}", "races"), sums(f"cards_played.{place}", "races")]
        counted += [sums(f"wins_holding.{held}", f"hands_holding.{held}") for held in holdings]
        detail |= dict(zip(card_keys(card), counted, strict=True))
    return replace(tally, detail=detail)
