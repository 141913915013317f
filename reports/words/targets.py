"""Sentences about how rule sets stand with the targets. Each says whose table it is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reports.findings.common import Band
from reports.findings.trials import (
    Audience,
    Cause,
    Check,
    Conditions,
    PlayFigures,
    PlayLevel,
    Status,
    TrialFigures,
)
from reports.words.digits import band_text, bound, digits, gain, inside, spoken, with_unit
from reports.words.language import can_say, joined, listed, say, sentence
from reports.words.metrics import GAINS, Slots, name_of, slots_of, wording_of
from reports.words.phrases import table_sizes, whom
from simulator.stats.estimates import Estimate, difference

OPEN: Band = (None, None)
_OF_THE_SEASON = ("negative_seasons", "tie_rate", "races_to_tell", "pitstop_title_worth")


class Reading(NamedTuple):
    """One figure, and who it is about."""

    who: str
    figure: Estimate | None
    slots: Slots
    was: str = ""  # `(up from 3.6)`


def by_metric(checks: Iterable[Check]) -> dict[str, list[PlayLevel]]:
    """In the order in which the metrics first come, and strong play first."""
    wanted = list(checks)
    return {
        each.metric: [play for play in PlayLevel if Check(each.metric, play) in wanted] for each in wanted
    }


def for_a_summary(checks: Iterable[Check], also: str) -> dict[str, list[PlayLevel]]:
    """The first, and one that a summary must never leave out."""
    found = by_metric(checks)
    return {
        metric: plays for place, (metric, plays) in enumerate(found.items()) if not place or metric == also
    }


def reading(metric: str, figures: PlayFigures, who: str) -> Reading:
    return Reading(who, figures.metrics[metric], slots_of(metric, figures))


def readings(metric: str, trial: TrialFigures, plays: Iterable[PlayLevel]) -> list[Reading]:
    return [reading(metric, trial.under(play), whom(play)) for play in plays]


@dataclass(frozen=True)
class SentenceWriter:
    """Speaks of one study's figures. `where` is a phrase from `phrases.where`, or nothing."""

    terms: Conditions

    def name(self, metric: str) -> str:
        return name_of(metric, self.terms.glossary[metric])

    def band(self, metric: str) -> Band:
        return self.terms.bands.get(metric, OPEN)

    def gain_in(self, metric: str) -> str | None:
        """Wins or titles, if the metric is told as so many of those in 100."""
        return GAINS.get(self.terms.glossary[metric].aspect or "")

    def number(self, metric: str, value: float, more: int = 0) -> str:
        """As a table has it."""
        unit = self.terms.glossary[metric].unit
        return with_unit(digits(value, unit, self.band(metric), more), "" if self.gain_in(metric) else unit)

    def amount(self, metric: str, value: float, more: int = 0, side: int = 0) -> str:
        """As a sentence has it. `side` says that it is the least (-1) or the most (1)."""
        unit, of = self.terms.glossary[metric].unit, self.gain_in(metric)
        text = gain(value, of) if of else spoken(digits(value, unit, self.band(metric), more, side), unit)
        return say("at-least" if side < 0 else "at-most", n=text) if side and value not in (0, 1) else text

    def target(self, metric: str) -> str:
        """As a table has it."""
        return band_text(self.band(metric), self.terms.glossary[metric].unit, not self.gain_in(metric))

    def _wanted(self, metric: str, *figures: Estimate | None) -> str:
        """`at least 4`: of a band with two ends, only the one at stake."""
        unit, of = self.terms.glossary[metric].unit, self.gain_in(metric)
        near = {self._nearest_bound(metric, figure.value) for figure in figures if figure}
        at_stake = (end if end in near or not near else None for end in self.band(metric))
        low, high = (
            None if end is None else gain(end, of) if of else spoken(bound(end, unit), unit)
            for end in at_stake
        )
        if low and high:
            return say("between", low=low, high=high)
        return say("at-least", n=low) if low else say("at-most", n=high)

    def miss(self, metric: str, figure: Estimate | None) -> float:
        """How far a figure is outside its band, as a share of the bound."""
        if figure is None or inside(figure.value, self.band(metric)):
            return float(figure is None)
        nearest = self._nearest_bound(metric, figure.value)
        return abs(figure.value - nearest) / max(abs(nearest), self.terms.glossary[metric].matters)

    def _nearest_bound(self, metric: str, value: float) -> float:
        return min((end for end in self.band(metric) if end is not None), key=lambda end: abs(end - value))

    def having(self, trial: TrialFigures, status: Status, audience: Audience | None = None) -> list[Check]:
        """The worst miss first."""
        found = (check for check in self.terms.checks(audience) if trial.status(check) is status)
        return sorted(found, key=lambda check: -self.miss(check.metric, trial.figure(check)))

    def met(self, trial: TrialFigures) -> int:
        """The targets that hold for the whole audience."""
        failing = {check.metric for check in self.terms.checks() if trial.status(check) is not Status.HOLDS}
        return len(self.terms.targets) - len(failing)

    def targets_met(self, trial: TrialFigures) -> str:
        """`3 of the 8 targets`."""
        met, total = self.met(trial), len(self.terms.targets)
        return say(
            "targets-all" if met == total else "targets-some" if total > 1 else "targets-none",
            met=met,
            total=total,
        )

    def left_in_doubt(self, trial: TrialFigures) -> str:
        """Nothing, if all targets that are not met are missed."""
        unsure = len(self.terms.targets) - self.met(trial) - len(by_metric(self.having(trial, Status.MISSED)))
        return say("targets-in-doubt", n=unsure) if unsure else ""

    def by_size(self, trials: Sequence[TrialFigures]) -> str:
        """Where a rule set does best and worst."""
        told = []
        for met in dict.fromkeys(end(map(self.met, trials)) for end in (max, min)):
            first, *_ = alike = [each for each in trials if self.met(each) == met]
            sizes, doubts = table_sizes(it.setup.players for it in alike), {*map(self.left_in_doubt, alike)}
            told += [say("meets-with", sizes=sizes, targets=self.targets_met(first))]
            told += doubts if len(doubts) == 1 else []
        return joined(*told)

    def surely_moves(self, metric: str, before: Estimate | None, after: Estimate | None) -> bool:
        """By more than luck, and by enough for players to notice."""
        change = difference(after, before)
        if change is None or change.low is None or change.high is None:
            return False
        return change.low * change.high > 0 and abs(change.value) >= self.terms.glossary[metric].matters

    def says(self, metric: str, *found: Reading, where: str = "", more: int = 0, side: int = 0) -> str:
        """A sentence for each reading. A second that is of the same seats or card gets a short one."""
        (message, own), told, first = wording_of(metric, self.terms.glossary[metric]), [], found[0]
        for each in found:
            slots = {**own, **each.slots, "who": each.who, "was": each.was, "name": self.name(metric)}
            value, forms = 0.0, [f"{message}.missing", "metric-own.missing"]
            if each.figure:
                value, forms = each.figure.value, [f"{message}.named"] * bool(each.slots) + [f"{message}.is"]
                if each is not first and first.figure and each.slots == first.slots:
                    forms = ["also"]
                elif value < 0 and self.gain_in(metric) and not side:
                    value, forms = -value, [f"{message}.negative"]
            form, amount = next(filter(can_say, forms)), self.amount(metric, value, more, side)
            told.append(sentence(form, n=amount, where=where if each is first else "", **slots))
        return joined(*dict.fromkeys(told))

    def states(self, metric: str, trial: TrialFigures, plays: Sequence[PlayLevel], where: str = "") -> str:
        return self.says(metric, *readings(metric, trial, plays), where=where)

    def wants(self, metric: str, *figures: Estimate | None, is_met: bool = False) -> str:
        return say("our-target.met" if is_met else "our-target", n=self._wanted(metric, *figures))

    def fault(self, metric: str, trial: TrialFigures, plays: Sequence[PlayLevel], where: str = "") -> str:
        """The figures, and then what is wanted."""
        figures = (trial.under(play).metrics[metric] for play in plays)
        return joined(self.states(metric, trial, plays, where), self.wants(metric, *figures))

    def faults(self, trial: TrialFigures, checks: Iterable[Check]) -> list[str]:
        return [self.fault(metric, trial, plays) for metric, plays in by_metric(checks).items()]

    def moves(
        self,
        metric: str,
        before: TrialFigures,
        after: TrialFigures,
        plays: Sequence[PlayLevel],
        where: str = "",
    ) -> str:
        """`Strong players finish in 4.2 turns each (up from 3.6).`"""
        return self.moved(metric, readings(metric, before, plays), readings(metric, after, plays), where)

    def moved(self, metric: str, before: Sequence[Reading], after: Sequence[Reading], where: str = "") -> str:
        pairs = list(zip(before, after, strict=True))
        values = [(old.figure.value, new.figure.value) for old, new in pairs if old.figure and new.figure]
        # As many digits as it takes to show that they differ.
        apart = (
            n
            for n in range(3)
            if all(self.number(metric, a, n) != self.number(metric, b, n) for a, b in values)
        )
        more = next(apart, 0)
        return self.says(
            metric, *(self._since(metric, *pair, more) for pair in pairs), where=where, more=more
        )

    def _since(self, metric: str, old: Reading, new: Reading, more: int) -> Reading:
        if not (old.figure and new.figure):
            return new
        slots = {"n": self.amount(metric, old.figure.value, more), "up": new.figure.value > old.figure.value}
        if old.slots != new.slots and "card" in old.slots:
            return new._replace(was=f" {say('was.of-card', **slots, **old.slots)}")
        # Seats are named only if they are the same in both, or the sentence would compare unlike things.
        return new._replace(was=f" {say('was', **slots)}", slots=new.slots if old.slots == new.slots else {})

    def at_best(
        self, metric: str, trials: Sequence[TrialFigures], plays: Sequence[PlayLevel], where: str = ""
    ) -> str:
        """The nearest that any of these rule sets comes to a target that they all miss."""
        nearest, sides = [], set()
        for play in plays:
            found = [reading(metric, trial.under(play), whom(play)) for trial in trials]
            best = min(found, key=lambda each: (each.figure is None, self.miss(metric, each.figure)))
            nearest.append(best if all(it.slots == best.slots for it in found) else best._replace(slots={}))
            values = (each.figure.value for each in found if each.figure)
            sides |= {-1 if value > self._nearest_bound(metric, value) else 1 for value in values}
        if len(sides) > 1:
            return sentence("never-on-target", where=where, name=self.name(metric), who=whom(*plays))
        return self.says(metric, *nearest, where=where, side=sum(sides))

    def doubt(self, trial: TrialFigures, metric: str, plays: Sequence[PlayLevel], where: str = "") -> str:
        """Why a target is neither met nor missed."""
        tables = [trial.under(play) for play in plays]
        figures, doubt = [each.metrics[metric] for each in tables], tables[0].doubts.get(metric)
        if not any(figures):
            return joined(self.states(metric, trial, plays, where), say("doubt.no-figure"))
        if doubt and doubt.cause is Cause.NOT_LEARNT:
            return joined(self.fault(metric, trial, plays, where), say("doubt.not-learnt"))
        slots = {"where": where, "name": self.name(metric), "who": whom(*plays)}
        if doubt and doubt.cause is Cause.PLAYERS_DIFFER:
            apart = (self.number(metric, it.value, 1) for it in tables[0].by_player.get(metric, ()) if it)
            return joined(sentence("doubt", **slots), say("doubt.players-differ", figures=listed(apart)))
        races, wanted = min(each.games or trial.games for each in tables), self._wanted(metric, *figures)
        if not any(each and each.value for each in figures):
            return sentence("doubt.unseen", **slots, races=races, n=wanted)
        return joined(sentence("doubt", **slots), say("doubt.few-races", races=races, n=wanted))

    def doubts(self, trial: TrialFigures) -> list[str]:
        unsure = self.having(trial, Status.UNCLEAR) + self.having(trial, Status.UNMEASURED)
        causes = {it: doubt.cause for it in unsure if (doubt := trial.under(it.play).doubts.get(it.metric))}
        others = [check for check in unsure if causes.get(check) is not Cause.NOT_LEARNT]
        told = [self.doubt(trial, metric, plays) for metric, plays in by_metric(others).items()]
        return told if others == unsure else [say("doubt.all-strong"), *told]

    def style_caveats(self, trial: TrialFigures, where: str = "") -> list[str]:
        """The targets that casual players of another style would meet, or miss."""
        told = []
        for metric in self.terms.bands if PlayLevel.CASUAL in self.terms.audience.plays else ():
            for name in trial.casual.styles_that_differ(metric):
                style = trial.casual.styles[name]
                found = Reading(say(f"players-{name}"), style.metrics[metric], {})
                holds = style.targets[metric] is Status.HOLDS
                told.append(joined(self.says(metric, found, where=where), say("for-them", holds=holds)))
        return told

    def caveats(self, trials: Iterable[TrialFigures], both_goals: bool = False) -> list[str]:
        """What any verdict on these rule sets rests on."""
        sheet = self.terms.playtests
        fitted = [say("playtests", n=sheet.races, file=sheet.file)] if sheet and sheet.casual else []
        return [*fitted, *default_play_caveats(trials), *self.season_caveats(both_goals)]

    def season_caveats(self, both_goals: bool = False) -> list[str]:
        """A target for the season is not to be judged in silence on players who ignore it."""
        if not self.terms.bands.keys() & _OF_THE_SEASON:
            return []
        if self.terms.by == "wins":
            return [say("caveat-seasons", both=both_goals)]
        return [say("caveat-titles")] if PlayLevel.CASUAL in self.terms.audience.plays else []


def default_play_caveats(trials: Iterable[TrialFigures]) -> list[str]:
    trials = list(trials)
    plays = [play for play in PlayLevel if any(trial.under(play).player.by_habit for trial in trials)]
    cards = any(
        setting.play for trial in trials for each in trial.setup.variants for setting in each.settings
    )
    return [sentence("caveat-default-play", who=whom(*plays), cards=cards)] if plays else []
