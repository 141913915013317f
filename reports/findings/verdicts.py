"""What `balance`, `compare` and `suggest` conclude from their evidence."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from reports.findings.common import IF_SET, INLINE, Axis, Findings, json_key
from reports.findings.evidence import Doubt, Evidence
from reports.findings.groups import Group, Play
from simulator.stats.estimates import Estimate


class VerdictKind(StrEnum):
    TOO_MANY = "too many"
    TOO_FEW = "too few"
    CHANGE_IT = "change it"
    TRADE_OFF = "trade-off"
    ABOUT_RIGHT = "about right"
    UNDECIDED = "undecided"
    NOT_THE_LEVER = "not the lever"
    NEEDS_WORK = "needs work"


class Reach(StrEnum):
    """For whom a rule set is better than the present one. It follows from the map."""

    EVERYBODY = "everybody"
    MOST = "most"
    SOME = "some"
    ON_BALANCE = "on balance"  # it helps, and any cost is small beside a gain for the same group
    TRADE_OFF = "trade-off"
    SAME = "same"
    WORSE = "worse"
    WORSE_ON_BALANCE = "worse on balance"  # but the races do not rule out a gain for those who pay
    STALLS = "stalls"
    INCONCLUSIVE = "inconclusive"


@dataclass(frozen=True, kw_only=True)
class Standing:
    """How a rule set stands beside the present one, over all the groups."""

    rule_set: str
    reach: Reach
    gain: Estimate  # by how much the sum of all misses falls
    share: float  # of that sum
    helps: bool | None  # enough to be advised; None if the races do not yet tell


@dataclass(frozen=True, kw_only=True)
class Question:
    """A figure in doubt, on which the advice or a cell of the map hangs."""

    rule_set: str
    group: Group = field(metadata=INLINE)
    metric: str = field(metadata=json_key("metric_id"))
    doubt: Doubt


@dataclass(frozen=True, kw_only=True)
class Hinge:
    """What the advice hangs on. The last three are None if no single target would change it."""

    owes_most_to: str  # the metric of a target
    metric: str | None = field(default=None, metadata=json_key("metric_id"))  # as a rule, the same
    side: str | None = None  # of that target's band: "low" or "high"
    bound: float | None = None  # from which on the advice is another


@dataclass(frozen=True, kw_only=True)
class Verdict:
    kind: VerdictKind = field(metadata=json_key("verdict"))
    advised: str | None = None
    subject: str | None = None  # whose map the answer shows: the advised rule set, or the most promising
    as_good: str | None = None  # a rule set that luck alone could have put in the advised one's place
    stalls: bool = False  # in most groups, under the present rules
    standings: tuple[Standing, ...] = ()  # the greatest gain first
    questions: tuple[Question, ...] = ()
    hinge: Hinge | None = None
    other_styles: tuple[Play, ...] = ()  # of casual play, under which the subject would go the other way
    by_earlier_rule: bool = field(default=False, metadata=IF_SET)  # it was stored, and today's would differ

    def standing(self, rule_set: str) -> Standing:
        return next(standing for standing in self.standings if standing.rule_set == rule_set)


@dataclass(frozen=True, kw_only=True)
class Search:
    """What `suggest` was allowed, and how widely it looked."""

    allow: tuple[str, ...]
    most_changes: int
    may_drop: tuple[str, ...]
    hold_box: bool
    tried: int  # rule sets


@dataclass(frozen=True, kw_only=True)
class Assessment(Findings):
    verdict: Verdict = field(metadata=INLINE)
    swept: tuple[Axis, ...] = ()
    search: Search | None = None
    evidence: Evidence = field(metadata=INLINE)
    # What a result of an earlier format held and this one has no place for, as it was written.
    earlier: Mapping[str, Any] = field(default_factory=dict, metadata=IF_SET)
