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
from reports.words.digits import band_text, inside, plain
from reports.words.metrics import Slots, Wording, slots_of, wording_of
from reports.words.phrases import counted, listed, sentence, spelt, table_sizes
from simulator.stats.estimates import Estimate, difference

OPEN: Band = (None, None)
_OF_THE_SEASON = ("negative_seasons", "tie_rate", "races_to_tell", "pitstop_title_worth")


class Reading(NamedTuple):
    """One figure, and who it is about."""

    who: str
    figure: Estimate | None
    slots: Slots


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


def whom(plays: Iterable[PlayLevel]) -> str:
    return f"{listed(play for play in PlayLevel if play in plays)} players"


def reading(metric: str, figures: PlayFigures, who: str) -> Reading:
    return Reading(who, figures.metrics[metric], slots_of(metric, figures))


def readings(metric: str, trial: TrialFigures, plays: Iterable[PlayLevel]) -> list[Reading]:
    return [reading(metric, trial.under(play), f"{play} players") for play in plays]


@dataclass(frozen=True)
class SentenceWriter:
    """Speaks of one study's figures. A method that returns a clause gives it no capital and no full stop."""

    terms: Conditions

    def wording(self, metric: str) -> Wording:
        return wording_of(metric, self.terms.glossary[metric])

    def name(self, metric: str) -> str:
        return self.wording(metric).name

    def band(self, metric: str) -> Band:
        return self.terms.bands.get(metric, OPEN)

    def number(self, metric: str, value: float, more: int = 0, side: int = 0) -> str:
        """As a table has it."""
        text = plain(value, self.terms.glossary[metric].unit, self.band(metric), more, side)
        return self._in_its_unit(metric, text)

    def target(self, metric: str, band: Band | None = None) -> str:
        return self._in_its_unit(
            metric, band_text(band or self.band(metric), self.terms.glossary[metric].unit)
        )

    def _in_its_unit(self, metric: str, text: str) -> str:
        return text.replace("%", "") if self.wording(metric).in_hundred else text

    def miss(self, metric: str, figure: Estimate | None) -> float:
        """How far a figure is outside its band, as a share of the bound."""
        if figure is None or inside(figure.value, self.band(metric)):
            return float(figure is None)
        bound = self._nearest_bound(metric, figure.value)
        return abs(figure.value - bound) / max(abs(bound), self.terms.glossary[metric].matters)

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

    def of_the_targets(self, count: int) -> str:
        """`3 of the 8 targets`."""
        total = len(self.terms.targets)
        if total == 1:
            return "the target" if count else "no target"
        return "every target" if count == total else f"{count or 'none'} of the {total} targets"

    def by_size(self, trials: Sequence[TrialFigures]) -> str:
        """Where a rule set does best and worst."""
        met = {trial.setup.players: self.met(trial) for trial in trials}
        most, fewest = max(met.values()), min(met.values())
        best, worst = (table_sizes(size for size in met if met[size] == it) for it in (most, fewest))
        if most == fewest:
            return f"With {best} alike, it meets {self.of_the_targets(most)}."
        [trial, *others] = (each for each in trials if self.met(each) == fewest)
        least = f"meets only {fewest} of them" if fewest else "meets none"
        if all(self.unmet(each) == self.unmet(trial) for each in others):
            least = listed([least, *self.unmet(trial)])
        return f"With {best} it meets {self.of_the_targets(most)}. With {worst} it {least}."

    def unmet(self, trial: TrialFigures) -> list[str]:
        """`misses 1`, `leaves 2 in doubt`: nothing, if all that are not met are missed."""
        missed = len(by_metric(self.having(trial, Status.MISSED)))
        unsure = len(self.terms.targets) - self.met(trial) - missed
        return [*([f"misses {missed}"] if missed else []), f"leaves {unsure} in doubt"] if unsure else []

    def surely_moves(self, metric: str, before: Estimate | None, after: Estimate | None) -> bool:
        """By more than luck, and by enough for players to notice."""
        change = difference(after, before)
        if change is None or change.low is None or change.high is None:
            return False
        return change.low * change.high > 0 and abs(change.value) >= self.terms.glossary[metric].matters

    def says(
        self, metric: str, *found: Reading, tails: Sequence[str] = (), more: int = 0, side: int = 0
    ) -> str:
        """A clause for one reading, or for two. `side` says that they are the least (-1) or the most (1)."""
        wording, clauses, found = self.wording(metric), [], self._alike(metric, found)
        for place, each in enumerate(found):
            template, amount = wording.missing, ""
            if each.figure:
                value, first = each.figure.value, found[0]
                template = wording.says if each.slots else wording.unnamed or wording.says
                if place and first.figure and each.slots == first.slots:
                    template = wording.also
                if value < 0 and wording.negative and not side:
                    template, value = wording.negative, -value
                amount = {-1: "at least ", 0: "", 1: "at most "}[0 if value in (0, 1) else side]
                amount += _spoken(self.number(metric, value, more, side))
            slots = {**each.slots, **wording.slots, "who": each.who, "n": amount}
            clauses.append(template.format_map(slots) + (tails[place] if tails else ""))
        return ", and ".join(dict.fromkeys(clauses))

    def _alike(self, metric: str, found: Sequence[Reading]) -> tuple[Reading, ...]:
        """Seats are named only if they are the same in all, or a sentence would compare unlike things."""
        if self.wording(metric).was or all(each.slots == found[0].slots for each in found):
            return tuple(found)
        return tuple(each._replace(slots={}) for each in found)

    def then(self, metric: str, trial: TrialFigures, plays: Sequence[PlayLevel]) -> str:
        """What follows a fault at these tables: their figures under other rules, and the other table's."""
        wording, others = self.wording(metric), [play for play in PlayLevel if play not in plays]
        found = readings(metric, trial, [*plays, *(others if self.terms.glossary[metric].by_play else ())])
        figures = [each.figure for each in found if each.figure]
        if len(plays) > 1 or len(figures) < len(found):
            return self.says(metric, *found)
        return ", and ".join(
            template.format_map(
                {**wording.slots, "who": each.who, "n": _spoken(self.number(metric, it.value))}
            )
            for template, each, it in zip((wording.then, wording.also), found, figures, strict=False)
        )

    def states(self, metric: str, trial: TrialFigures, plays: Sequence[PlayLevel]) -> str:
        return self.says(metric, *readings(metric, trial, plays))

    def wants(self, metric: str, *figures: Estimate | None) -> str:
        """`you want at least 4`: of a band with two ends, only the one at stake."""
        low, high = band = self.band(metric)
        near = {self._nearest_bound(metric, figure.value) for figure in figures if figure}
        if low is not None and high is not None and len(near) == 1:
            band = (low, None) if near == {low} else (None, high)
        return f"you want {self.wording(metric).wants.format(n=_spoken(self.target(metric, band)))}"

    def fault(self, metric: str, trial: TrialFigures, plays: Sequence[PlayLevel], opening: str = "") -> str:
        """The figures beside what is wanted, as whole sentences."""
        wants = self.wants(metric, *(trial.under(play).metrics[metric] for play in plays))
        clause = opening + self.states(metric, trial, plays)
        return (
            sentence(f"{clause}, and {wants}") if len(plays) == 1 else f"{sentence(clause)} {sentence(wants)}"
        )

    def faults(self, trial: TrialFigures, checks: Iterable[Check]) -> list[str]:
        return [self.fault(metric, trial, plays) for metric, plays in by_metric(checks).items()]

    def moves(
        self, metric: str, before: TrialFigures, after: TrialFigures, plays: Sequence[PlayLevel]
    ) -> str:
        """`strong players finish in 4.2 turns each, up from 3.6`."""
        return self.moved(metric, readings(metric, before, plays), readings(metric, after, plays))

    def moved(self, metric: str, before: Sequence[Reading], after: Sequence[Reading]) -> str:
        both = self._alike(metric, [*before, *after])
        before, after = both[: len(before)], both[len(before) :]
        pairs = list(zip(before, after, strict=True))
        values = [(old.figure.value, new.figure.value) for old, new in pairs if old.figure and new.figure]
        # As many digits as it takes to show that they differ.
        apart = (
            n
            for n in range(3)
            if all(self.number(metric, a, n) != self.number(metric, b, n) for a, b in values)
        )
        more, tails = next(apart, 0), []
        for old, new in pairs:
            tail = ""
            if old.figure and new.figure:
                was = _spoken(self.number(metric, old.figure.value, more)) if old.figure.value else "none"
                if old.slots and old.slots != new.slots and (template := self.wording(metric).was):
                    was = template.format_map({**old.slots, "n": was})
                tail = f"{'up' if new.figure.value > old.figure.value else 'down'} from {was}"
            tails.append(tail and (f", {tail}" if len(pairs) == 1 else f" ({tail})"))
        return self.says(metric, *after, tails=tails, more=more)

    def at_best(self, metric: str, trials: Sequence[TrialFigures], plays: Sequence[PlayLevel]) -> str:
        """The nearest that any of these rule sets comes to a target that they all miss."""
        clauses, sides = [], set()
        for play in plays:
            found = [reading(metric, trial.under(play), f"{play} players") for trial in trials]
            best = min(found, key=lambda each: (each.figure is None, self.miss(metric, each.figure)))
            clauses.append(best if all(it.slots == best.slots for it in found) else best._replace(slots={}))
            values = (each.figure.value for each in found if each.figure)
            sides |= {-1 if value > self._nearest_bound(metric, value) else 1 for value in values}
        if len(sides) > 1:
            return f"“{self.name(metric)}” is never {self.target(metric)} for {whom(plays)}"
        return self.says(metric, *clauses, side=sum(sides))

    def doubt(self, trial: TrialFigures, metric: str, plays: Sequence[PlayLevel], opening: str = "") -> str:
        """Why a target is neither met nor missed, as whole sentences."""
        tables = [trial.under(play) for play in plays]
        if all(each.metrics[metric] is None for each in tables):
            return sentence(f"{opening}{self.states(metric, trial, plays)}, so its target cannot be judged")
        told, doubts = self.fault(metric, trial, plays, opening), [it.doubts.get(metric) for it in tables]
        if doubts[0] and doubts[0].cause is Cause.NOT_LEARNT:
            return f"{told} But the strong players have not learnt these rules."
        if doubts[0] and doubts[0].cause is Cause.PLAYERS_DIFFER:
            apart = listed(
                self.number(metric, it.value, 1) for it in tables[0].by_player.get(metric, ()) if it
            )
            return f"{told} Two strong players, trained apart, give {apart}: more races would not settle it."
        races = counted(min(each.games or trial.games for each in tables), "race")
        ends = [end for each in doubts if each and each.figure for end in each.figure[1:] if end is not None]
        if len(ends) < 2 * len(tables):
            return f"{told} {races} are too few to be sure."
        if not min(ends) and not any(it.value for each in tables if (it := each.metrics[metric])):
            most = self.number(metric, max(ends), side=1)
            unseen = f"{self.name(metric)}: {opening}none was seen in {races} among {whom(plays)}."
            return f"{unseen} But so few races cannot rule out {most}, and {self.wants(metric)}."
        more = int(self.terms.glossary[metric].unit != "x")
        low, high = self.number(metric, min(ends), more, -1), self.number(metric, max(ends), more, 1)
        return f"{told} After {races}, it could still be anything from {_spoken(f'{low} to {high}')}."

    def doubts(self, trial: TrialFigures) -> list[str]:
        unsure = self.having(trial, Status.UNCLEAR) + self.having(trial, Status.UNMEASURED)
        causes = {it: doubt.cause for it in unsure if (doubt := trial.under(it.play).doubts.get(it.metric))}
        others = [check for check in unsure if causes.get(check) is not Cause.NOT_LEARNT]
        told = [self.doubt(trial, metric, plays) for metric, plays in by_metric(others).items()]
        return told if others == unsure else ["No target can be judged for the strong players yet.", *told]

    def style_caveats(self, trial: TrialFigures, opening: str = "") -> list[str]:
        """The targets that casual players of another style would meet, or miss."""
        clauses: dict[tuple[str, str], list[str]] = {}
        for metric in self.terms.bands if PlayLevel.CASUAL in self.terms.audience.plays else ():
            for name in trial.casual.styles_that_differ(metric):
                style = trial.casual.styles[name]
                clause = self.says(metric, Reading("casual players", style.metrics[metric], {}))
                verb = "meet" if style.targets[metric] is Status.HOLDS else "miss"
                clauses.setdefault((name, verb), []).append(clause)
        told = []
        for (name, verb), each in clauses.items():
            targets = spelt(len(each), "more target")
            told.append(f"If {styled(name)}, they {verb} {targets}: {opening}{', and '.join(each)}.")
        return told

    def season_caveats(self, both_goals: bool = False) -> list[str]:
        """A target for the season is not to be judged in silence on players who ignore it."""
        if not self.terms.bands.keys() & _OF_THE_SEASON:
            return []
        if self.terms.by == "wins":
            scores = (
                "Unless they are marked “for the title”, season scores" if both_goals else "Season scores"
            )
            return [f"{scores} come from players who race to win and ignore the standings."]
        casual = PlayLevel.CASUAL in self.terms.audience.plays
        return ["Strong players play for the title here, but casual ones pay it no heed."] if casual else []


def styled(style: str) -> str:
    return f"casual players are {style} and pit {'less' if style == 'gentler' else 'more'} often"


def default_play_caveats(trials: Iterable[TrialFigures]) -> list[str]:
    trials = list(trials)
    plays = [play for play in PlayLevel if any(trial.under(play).player.by_habit for trial in trials)]
    if not plays:
        return []
    if any(setting.play for trial in trials for each in trial.setup.variants for setting in each.settings):
        return [sentence(f"{whom(plays)} play a new card at the first fair chance. People may do better")]
    return [sentence(f"{whom(plays)} play as ever under the new rules. People may adapt, and do better")]


def _spoken(number: str) -> str:
    """`twice` for 2.0x, and `1.6 times` for 1.6x."""
    return "twice" if number == "2.0x" else number.replace("x to", " to").replace("x", " times")
