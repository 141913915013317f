"""Sentences about single figures. Each says which group it is about."""

from collections.abc import Mapping
from dataclasses import dataclass

from reports.findings.common import Band
from reports.findings.evidence import Doubt, Evidence, Figure
from reports.findings.groups import Play
from reports.findings.targets import Status
from reports.words import groups
from reports.words.digits import band_text, bound, digits, gain, spoken, with_unit
from reports.words.language import can_say, capital, say, sentence
from reports.words.metrics import GAINS, name_of, wording_of
from reports.words.phrases import card_name

Slots = Mapping[str, str | int]


@dataclass(frozen=True)
class FigureWords:
    """Words the figures of one study."""

    evidence: Evidence

    def name(self, metric: str) -> str:
        return name_of(metric, self.evidence.glossary[metric])

    def short_name(self, metric: str) -> str:
        """For a cell of the map."""
        message = f"{wording_of(metric, self.evidence.glossary[metric]).message}.short"
        return say(message) if can_say(message) else self.name(metric)

    def axis(self, metric: str) -> tuple[str, str]:
        """A chart's label for the metric, and its unit."""
        about = self.evidence.glossary[metric]
        message = f"{wording_of(metric, about).message}.axis"
        label = say(message) if can_say(message) else self.name(metric)
        return label, "in 100" if self.gain_in(metric) else about.unit

    def band(self, metric: str) -> Band:
        target = self.evidence.target(metric)
        return target.band if target else (None, None)

    def gain_in(self, metric: str) -> str | None:
        """Wins or titles, if the metric is told as so many of those in 100."""
        return GAINS.get(self.evidence.glossary[metric].aspect or "")

    def number(self, metric: str, value: float, more_digits: int = 0) -> str:
        """As a table has it."""
        unit = self.evidence.glossary[metric].unit
        text = digits(value, unit, self.band(metric), more_digits)
        return with_unit(text, "" if self.gain_in(metric) else unit)

    def amount(self, metric: str, value: float, more_digits: int = 0) -> str:
        """As a sentence has it."""
        unit = self.evidence.glossary[metric].unit
        if of := self.gain_in(metric):
            return gain(value, of)
        return spoken(digits(value, unit, self.band(metric), more_digits), unit)

    def target(self, metric: str) -> str:
        """As a table has it."""
        return band_text(self.band(metric), self.evidence.glossary[metric].unit, not self.gain_in(metric))

    def limit(self, metric: str, side: str, value: float) -> str:
        """`at least 4`, for the low side of a band."""
        unit = self.evidence.glossary[metric].unit
        of = self.gain_in(metric)
        return say(
            "at-least" if side == "low" else "at-most",
            n=gain(value, of) if of else spoken(bound(value, unit), unit),
        )

    def wanted(self, figure: Figure) -> str:
        """Of a band with two ends, only the one that this figure is near."""
        low, high = self.band(figure.metric)
        side = self._side(figure)
        return self.limit(figure.metric, side, (low if side == "low" else high) or 0.0)

    def _side(self, figure: Figure) -> str:
        target = self.evidence.target(figure.metric)
        assert target is not None
        return "low" if target.nearest_bound(figure.value or 0.0) == target.low else "high"

    def stated(self, figure: Figure, was: str = "", more_digits: int = 0, is_named: bool = True) -> str:
        """`At a table of four, casual players finish in 5.6 turns each.`"""
        message, own = wording_of(figure.metric, self.evidence.glossary[figure.metric])
        named = self.seats_or_card(figure) if is_named else {}
        value = figure.value or 0.0
        is_kept = {**own, **named}.get("card") in self._kept_cards(figure.rule_set)
        forms = [f"{message}.kept"] * is_kept + [f"{message}.named"] * bool(named) + [f"{message}.is"]
        if figure.value is None:
            forms = [f"{message}.missing", "metric-own.missing"]
        elif value < 0 and self.gain_in(figure.metric):
            value, forms = -value, [f"{message}.negative"]
        return sentence(
            next(filter(can_say, forms)),
            where=groups.at_a_table(figure.players),
            who=groups.who(figure.play),
            season=figure.play is Play.SEASON,
            n=self.amount(figure.metric, value, more_digits),
            was=was,
            name=self.name(figure.metric),
            **own,
            **named,
        )

    def _kept_cards(self, rule_set: str) -> list[str]:
        """Those that are never played, and count if they are held when a race ends."""
        variants = self.evidence.setup(rule_set).variants
        settings = (setting for variant in variants for setting in variant.settings)
        return [card_name(setting.knob) for setting in settings if setting.play == "kept"]

    def moved(self, before: Figure, after: Figure) -> str:
        """`At a table of four, casual players finish in 6.4 turns each (up from 5.6).`"""
        if before.value is None or after.value is None:
            return self.stated(after)
        more = self.digits_to_tell_apart(before, after)
        old = self.seats_or_card(before)
        new = self.seats_or_card(after)
        slots = {"n": self.amount(before.metric, before.value, more), "up": after.value > before.value}
        if old != new and "card" in old:
            return self.stated(after, f" {say('was.of-card', **slots, **old)}", more)
        was = say("was.blanks" if self.evidence.rule_set(before.rule_set).blanks_in else "was", **slots)
        # Seats are named only if they are the same in both, or the sentence would compare unlike things.
        return self.stated(after, f" {was}", more, is_named=old == new)

    def gist(self, figure: Figure, before: Figure | None = None) -> str:
        """`races last longer`, or of a figure alone that misses its target, `races are too short`."""
        if before:
            way = "up" if (figure.value or 0.0) > (before.value or 0.0) else "down"
        else:
            way = self._side(figure)
        message, slots = wording_of(figure.metric, self.evidence.glossary[figure.metric])
        message = message if can_say(f"{message}.{way}") else "metric-own"
        return say(f"{message}.{way}", name=self.name(figure.metric), **slots)

    def digits_to_tell_apart(self, before: Figure, after: Figure) -> int:
        def differ(more: int) -> bool:
            return len({self.number(it.metric, it.value or 0.0, more) for it in (before, after)}) > 1

        return next(filter(differ, range(3)), 0)

    def against_target(self, figure: Figure, was: Figure | None = None) -> str:
        """What is wanted, and whether a figure that `was` outside the band is now inside."""
        if figure.status is None or figure.status is Status.UNMEASURED:
            return ""
        wanted = self.wanted(was if was and figure.status is Status.HOLDS else figure)
        return say(f"target.{figure.status.name.lower()}", n=wanted)

    def in_doubt(self, figure: Figure, doubt: Doubt, rules: str = "") -> str:
        """Why a figure is not known well enough. `rules` names the rule set, if that is not plain."""
        where = groups.at_a_table(figure.players)
        slots = {"name": self.name(figure.metric), "who": groups.who(figure.play), "races": figure.races}
        where = f"{say('where.under', name=rules)} {where}" if rules else where
        return capital(say(f"doubt.{doubt.name.lower()}", where=where, **slots))

    def seats_or_card(self, figure: Figure) -> Slots:
        """The best and the worst seat, or the least played card, if the figure is about those."""
        figures = self.evidence.figures_of(figure.rule_set, figure.group)
        if figure.metric == "seat_ratio":
            return _seats({it.of: it for it in figures.values() if it.metric == "win_rate" and it.of})
        if figure.metric != "least_played":
            return {}
        rates = {
            about.card: played.value
            for name, about in self.evidence.glossary.items()
            if about.aspect == "played" and about.card
            if (played := figures.get((name, None))) and played.value is not None
        }
        return {"card": card_name(min(rates, key=rates.__getitem__))} if rates else {}


def _seats(wins: Mapping[int | str, Figure]) -> Slots:
    """The best and the worst are named only if luck alone could not have put them there."""
    order = sorted(wins, key=lambda seat: -(wins[seat].value or 0.0))

    def apart(above: int | str, below: int | str) -> bool:
        low, high = wins[above].low, wins[below].high
        return low is not None and high is not None and low > high

    if len(order) < 2 or not (apart(*order[:2]) and apart(*order[-2:])):
        return {}
    return {"best": order[0], "worst": order[-1], "first_and_last": (order[0], order[-1]) == (1, len(wins))}
