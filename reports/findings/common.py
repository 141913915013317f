"""The parts that findings share.

JSON has each field under its own name, unless its metadata says otherwise. A new field needs a default,
or a line in `pitstop/migrations.py`, so that older files still open.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from reports import ENGLISH
from reports.findings.learning import Learning
from simulator.stats.estimates import Estimate
from simulator.turns import Names

FORMAT = 1

INLINE = {"inline": True}  # its fields stand among its owner's in JSON
NOT_STORED = {"omit": True}  # left out of JSON
IF_SET = {"if_set": True}  # left out of JSON while it has its default


def json_key(name: str) -> dict[str, str]:
    return {"key": name}


Value = bool | int | float | str | tuple[Any, ...] | None  # of a rule setting or a knob
Values = Mapping[str, Value]
Counts = Mapping[int, int]  # how often each whole number came up
Band = tuple[float | None, float | None]


@dataclass(frozen=True)
class OtherRules:
    """What a player's weights were learnt for, where that is not what it has met."""

    label: str = field(metadata=json_key("strategy"))
    settings: Values  # as they were in training
    extra_variants: tuple[str, ...]  # in training, and not here
    unknown_variants: tuple[str, ...]  # here, and not in training
    edited_variants: tuple[str, ...]  # in both, but they did something else then


@dataclass(frozen=True, kw_only=True)
class Origin:
    """What was asked, and of which release."""

    format: int = FORMAT
    version: str
    study: str
    command: str
    seed: int | None = field(default=None, metadata=IF_SET)
    title: str | None = field(default=None, metadata=IF_SET)  # the user's own, in place of the question
    note: str | None = field(default=None, metadata=IF_SET)  # the user's own, after the answer
    learnt_for: tuple[OtherRules, ...] = field(default=(), metadata=IF_SET)
    language: str = ENGLISH  # of the answer
    provisional: bool = field(default=False, metadata=IF_SET)  # the study had more races to play


@dataclass(frozen=True, kw_only=True)
class Findings:
    origin: Origin = field(metadata=INLINE)


@dataclass(frozen=True)
class VariantSetting:
    """A variant's knob, or the count of one of its cards."""

    name: str  # among the rules, such as short_stops.turns
    knob: str  # in brackets, such as turns
    value: bool | int | float
    default: bool | int | float
    low: float
    high: float
    help: str
    play: str | None = field(default=None, metadata=IF_SET)  # how a card is played


@dataclass(frozen=True)
class CardRule:
    """What a data card does, from which its rule is worded in any language."""

    name: str
    play: str
    when: tuple[str, ...]
    steps: tuple[tuple[str, str, int], ...]  # the operation, who it befalls, and its number
    stands_for: tuple[int, ...]
    to: tuple[str, ...]


@dataclass(frozen=True)
class VariantRule:
    name: str
    spec: str  # as `--variant` takes it
    rule: str  # as a rule sheet would word it
    settings: tuple[VariantSetting, ...]
    text: str = field(default="", metadata=IF_SET)  # the designer's own words
    card: CardRule | None = field(default=None, metadata=IF_SET)
    from_class: bool = field(default=False, metadata=IF_SET)  # given in Python, and known by name alone

    @property
    def is_built_in(self) -> bool:
        """The spec of one from a file says where it is from."""
        return self.spec.partition("(")[0] == self.name and not self.from_class


@dataclass(frozen=True)
class Setup:
    """A rule set, with every setting resolved."""

    rules: Values
    cards_in_play: Mapping[str, int]
    variants: tuple[VariantRule, ...] = field(default=(), metadata=IF_SET)

    def count(self, setting: str) -> int:
        value = self.rules[setting]
        assert isinstance(value, int)
        return value

    @property
    def players(self) -> int:
        return self.count("players")


@dataclass(frozen=True)
class Player:
    """A strategy with every knob set."""

    label: str = field(metadata=json_key("strategy"))
    spec: str  # as `--strategies` takes it
    parameters: Values
    by_habit: bool = field(default=False, metadata=IF_SET)  # it has not learnt the variants in play
    # Of a run that is opened from the store, and was a part of some study:
    forbidden: str | None = field(default=None, metadata=IF_SET)  # a card that it may not play
    practised: bool = field(default=False, metadata=IF_SET)  # it had first adapted to these rules


@dataclass(frozen=True)
class About:
    """What a reader needs to know of a metric. Findings carry it, as a metric may be a user's own."""

    label: str
    unit: str  # "%" for a rate, "x" for a multiple, or else a plural noun
    matters: float  # the smallest change that players might notice
    meaning: str
    by_play: bool = True  # or else it is of one strong player among casual ones
    card: str | None = None  # that it is about
    aspect: str | None = None  # of that card: "played", "worth" or "title_worth"
    own: bool = field(default=False, metadata=IF_SET)  # it is the user's, whatever it is called


Glossary = Mapping[str, About]
Figures = Mapping[str, Estimate | None]  # by metric


@dataclass(frozen=True)
class Axis:
    """A setting that is swept."""

    setting: str
    ordered: bool  # its values run from fewer to more
    countable: bool  # its name is a plural noun, as in "4 wilds"
    noun: str | None = field(default=None, metadata=IF_SET)  # to use in its place: "4 TURBO cards"


@dataclass(frozen=True)
class Seat:
    win_rate: Estimate | None
    over_fair_share: Estimate | None


@dataclass(frozen=True)
class CardUse:
    laid: Estimate | None  # copies in a race
    win_rate_by_dealt: tuple[Estimate | None, ...]  # by the copies in the opening hand, from none


@dataclass(frozen=True)
class SeasonScores:
    p10: Estimate | None = field(metadata=json_key("season_score_p10"))
    median: Estimate | None = field(metadata=json_key("season_score_median"))
    p90: Estimate | None = field(metadata=json_key("season_score_p90"))
    counts: Counts = field(metadata=json_key("season_scores"))


@dataclass(frozen=True)
class Judge:
    label: str
    lessons: int  # of training for these rules, just before
    learning: Learning | None = field(default=None, metadata=IF_SET)


@dataclass(frozen=True)
class Mistake:
    habit: str  # the name of a `Flaw`, in lower case
    cost: float
    hand: Names  # when it was made
    better: str
    offered: str | None = None  # the top discard, if the mistake was the draw


@dataclass(frozen=True)
class TurnReview:
    """Of one turn."""

    chance: float  # the mover's, of winning, once its move is made
    hand: Names  # after the draw
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """Scores on deals that the search never saw."""

    against: tuple[tuple[str, ...], ...]  # the rivals of each line-up
    before: Estimate
    after: Estimate
    gain: Estimate
    unfinished_rate: Estimate | None = None
