"""What was measured of some rule sets, group by group. Every study that judges rules keeps just this."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from reports.findings.common import IF_SET, INLINE, Counts, Glossary, Player, Setup, Values, json_key
from reports.findings.groups import USUAL_SIZE, Group, Play
from reports.findings.learning import Learning
from reports.findings.sheets import SheetReading
from reports.findings.targets import Status, Target
from simulator.stats.estimates import Estimate

FORMAT_OF_EVIDENCE = 2  # of the JSON that holds it


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    name: str
    setups: tuple[Setup, ...] = ()  # one for each table size, unless there is a fault
    is_named: bool = False  # by the user; any other is described by its rules
    settings: Values = field(default_factory=dict)  # that the study gave it
    distance: float = 0  # how large a change it is from the present rules: below 0 for fewer
    fault: str | None = field(default=None, metadata=IF_SET)  # why it makes no game
    drops: tuple[str, ...] = field(default=(), metadata=IF_SET)  # the counts that it takes to 0
    barred: bool = field(default=False, metadata=IF_SET)  # from being advised, since it drops a card unasked
    blanks_in: str | None = field(default=None, metadata=IF_SET)  # it is that rule set, with blanks
    blanks_for: tuple[str, ...] = field(default=(), metadata=IF_SET)  # in the place of these cards

    def at(self, players: int) -> Setup:
        """One that has a table size of its own is played at that size, whatever the group's."""
        return next((setup for setup in self.setups if setup.players == players), self.setups[0])


@dataclass(frozen=True, kw_only=True)
class Sample:
    """The races that one group played by one rule set."""

    rule_set: str
    players: int
    play: Play
    player: Player = field(metadata=INLINE)
    races: int
    seed: int | None  # rule sets that differ only in their scores share it
    stalls: bool
    rough: bool = False  # the strong players had not been trained for these rules
    learning: Learning | None = field(default=None, metadata=IF_SET)
    lengths: Counts  # of finished races, in turns
    season_scores: Counts


class Doubt(StrEnum):
    """What keeps an interval wide."""

    FEW_RACES = "too few races"
    PLAYERS_DIFFER = "strong players differ"  # from one stage of their training to the next
    NOT_LEARNT = "not learnt"  # the figure has no interval
    UNMEASURED = "unmeasured"


@dataclass(frozen=True, kw_only=True)
class Figure:
    """One metric, of one rule set in one group, with its 95% interval."""

    rule_set: str
    players: int
    play: Play
    metric: str = field(metadata=json_key("metric_id"))
    of: int | str | None = None  # a seat, a card or "seasons"; None for a metric of the glossary
    value: float | None
    low: float | None
    high: float | None
    races: int
    # Only a figure that is held to a target has the rest.
    status: Status | None = None
    sure_low: float | None = field(default=None, metadata=IF_SET)  # the wider interval that decided that
    sure_high: float | None = field(default=None, metadata=IF_SET)
    miss: float = field(default=0.0, metadata=IF_SET)  # from 0 inside the band, towards 1 far outside it
    doubt: Doubt = field(default=Doubt.FEW_RACES, metadata=IF_SET)

    @property
    def group(self) -> Group:
        return Group(self.players, self.play)

    @property
    def estimate(self) -> Estimate | None:
        return None if self.value is None else Estimate(self.value, self.low, self.high)

    @property
    def sure(self) -> Estimate | None:
        """The figure with its 99.9% interval, by which claims are made."""
        return None if self.value is None else Estimate(self.value, self.sure_low, self.sure_high)


class Size(StrEnum):
    """How a change's whole interval stands with the least that players might notice."""

    MATTERS = "matters"
    SMALL = "small"
    UNCLEAR = "unclear"


class Shift(StrEnum):
    """What a change surely does to a target, by enough to matter."""

    MENDS = "mends"
    EASES = "eases"  # the figure comes nearer to its band
    WORSENS = "worsens"
    BREAKS = "breaks"

    @property
    def is_good(self) -> bool:
        return self in (Shift.MENDS, Shift.EASES)


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What a change does to one metric."""

    metric: str = field(metadata=json_key("metric_id"))
    change: Estimate | None
    size: Size
    # Only a metric that is held to a target has the rest.
    gain: Estimate | None = field(default=None, metadata=IF_SET)  # by how much its miss falls
    shift: Shift | None = field(default=None, metadata=IF_SET)
    may_help: bool = field(default=False, metadata=IF_SET)  # the races do not yet tell
    may_harm: bool = field(default=False, metadata=IF_SET)


class Outcome(StrEnum):
    """What a change does for one group: a cell of the map."""

    BETTER = "better"
    WORSE = "worse"
    MIXED = "mixed"
    SAME = "same"
    INCONCLUSIVE = "inconclusive"
    STALLS = "stalls"  # where the races did not before


@dataclass(frozen=True, kw_only=True)
class Change:
    """From one rule set to another, in one group."""

    before: str
    after: str
    group: Group = field(metadata=INLINE)
    outcome: Outcome
    effects: tuple[Effect, ...]

    @property
    def gains(self) -> list[Effect]:
        """The effects that surely improve a target."""
        return [effect for effect in self.effects if effect.shift and effect.shift.is_good]

    @property
    def costs(self) -> list[Effect]:
        """The effects that surely make a target worse."""
        return [effect for effect in self.effects if effect.shift and not effect.shift.is_good]


@dataclass(frozen=True)
class Playtests:
    """The casual players that were fitted to a score sheet, as specs. None, if no style fits it."""

    file: str = field(metadata=json_key("sheet"))
    races: int
    casual: str | None
    gentler: str | None  # at the two ends of what the sheet allows
    meaner: str | None


@dataclass(frozen=True, kw_only=True)
class Evidence:
    groups: tuple[Group, ...]  # that are judged
    targets: tuple[Target, ...]
    glossary: Glossary
    playtests: Playtests | None = None
    reading: SheetReading | None = field(default=None, metadata=IF_SET)  # of that score sheet
    precision_reached: bool = True
    rule_sets: tuple[RuleSet, ...]  # the present rules come first
    samples: tuple[Sample, ...]
    figures: tuple[Figure, ...] = field(metadata=json_key("metrics"))
    changes: tuple[Change, ...] = ()  # from the present rules, and from blanks to their cards

    @property
    def present(self) -> RuleSet:
        return self.rule_sets[0]

    @property
    def alternatives(self) -> list[RuleSet]:
        return [rule_set for rule_set in self.rule_sets[1:] if not rule_set.blanks_in]

    @property
    def sizes(self) -> list[int]:
        return sorted({group.players for group in self.groups})

    @property
    def groups_planned(self) -> list[Group]:
        """In a provisional answer, these include the table sizes that have yet to play."""
        sizes = sorted(setup.players for setup in self.present.setups)
        return [Group(size, play) for play in self.plays for size in sizes]

    @property
    def usual_size(self) -> int:
        return min(self.sizes, key=lambda players: abs(players - USUAL_SIZE))

    @property
    def plays(self) -> list[Play]:
        return list(dict.fromkeys(group.play for group in self.groups))

    def sizes_played(self, players: int) -> list[int]:
        """The tables at which the groups of this size played. A rule set may have a size of its own."""
        return sorted({rule_set.at(players).players for rule_set in self.rule_sets if rule_set.setups})

    def target(self, metric: str) -> Target | None:
        return next((target for target in self.targets if target.metric == metric), None)

    def rule_set(self, name: str) -> RuleSet:
        return self._rule_sets[name]

    def setup(self, rule_set: str) -> Setup:
        """At the usual table size."""
        return self.rule_set(rule_set).at(self.usual_size)

    def sample(self, rule_set: str, group: Group) -> Sample | None:
        return self._samples.get(self._key(rule_set, group))

    def is_rough(self, rule_set: str) -> bool:
        return any(sample.rough for sample in self.samples if sample.rule_set == rule_set)

    def figures_of(self, rule_set: str, group: Group) -> Mapping[tuple[str, int | str | None], Figure]:
        """By their metric, and the seat or the card that they are of."""
        return self._figures.get(self._key(rule_set, group), {})

    def figure(self, rule_set: str, group: Group, metric: str) -> Figure | None:
        return self.figures_of(rule_set, group).get((metric, None))

    def judged(self, rule_set: str) -> list[Figure]:
        """The figures that are held to a target, the worst miss first."""
        figures = (
            self.figure(rule_set, group, target.metric) for target in self.targets for group in self.groups
        )
        return sorted((it for it in figures if it and it.status), key=lambda figure: -figure.miss)

    def changes_to(self, rule_set: str, before: str | None = None) -> dict[Group, Change]:
        """In each group that played both. By default they are from the present rules."""
        pair = before or self.present.name, rule_set
        return {change.group: change for change in self.changes if (change.before, change.after) == pair}

    def map_of(self, rule_set: str, before: str | None = None) -> list[Change]:
        """The same, in the groups that are judged."""
        changes = self.changes_to(rule_set, before)
        return [changes[group] for group in self.groups if group in changes]

    def _key(self, rule_set: str, group: Group) -> tuple[str, int, Play]:
        setups = self.rule_set(rule_set).setups
        return (
            rule_set,
            setups[0].players if len(setups) == len(self.sizes) == 1 else group.players,
            group.play,
        )

    @functools.cached_property
    def _rule_sets(self) -> dict[str, RuleSet]:
        return {rule_set.name: rule_set for rule_set in self.rule_sets}

    @functools.cached_property
    def _samples(self) -> dict[tuple[str, int, Play], Sample]:
        return {(sample.rule_set, sample.players, sample.play): sample for sample in self.samples}

    @functools.cached_property
    def _figures(self) -> dict[tuple[str, int, Play], dict[tuple[str, int | str | None], Figure]]:
        found: dict[tuple[str, int, Play], dict[tuple[str, int | str | None], Figure]] = {}
        for figure in self.figures:
            key = figure.rule_set, figure.players, figure.play
            found.setdefault(key, {})[figure.metric, figure.of] = figure
        return found
