"""Every rule setting, declared once, and the rule set that they make up."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import Any

from simulator.cards import EXIT, FINISH, KINDS, MOST_LAPS, MOST_NEW_KINDS, NAMES, PITSTOP, START, WILD
from simulator.data_cards import DataCard
from simulator.errors import PitstopError, did_you_mean
from simulator.values import Choice, Integer, Kind, ListOf, Option, Switch, command_line, key_of, spelt_as
from simulator.variants import MOST_COUNTERS, MOST_VARIANTS, STAND_IN_BLANK, NewCard, Variant

MOST_PLAYERS = 6
MOST_CARDS = 512  # room for the largest box of printed kinds that the settings allow
DEALERS = ("draw", "rotate", "winner", "leader")
EDITIONS: dict[str, dict[str, Any]] = {
    "spanish": {"combine_plays": False, "discard_limit": "any", "pit_keeps_laps": False},
    "english": {"combine_plays": True, "discard_limit": 1, "pit_keeps_laps": True},
}
_HAND = Integer(2, 12)


class Unplayable(PitstopError):
    """Each setting is in range, but together they make no game."""


@dataclass(frozen=True)
class _PerLap(Integer):
    """One count for all the laps, or a count for each."""

    @property
    def expects(self) -> str:
        return f"{super().expects}, or one for each lap, such as 8,8,6,6,4"

    def read(self, raw: Any) -> Any:
        if not isinstance(raw, list | tuple) and "," not in str(raw):
            return super().read(raw)
        counts = ListOf(Integer(self.low, self.high), MOST_LAPS).read(raw)
        return counts[0] if len(set(counts)) == 1 else counts


class Scope(Enum):
    """What a setting changes."""

    RACE = auto()  # how a race is played
    BOX = auto()  # it counts cards
    SCORES = auto()  # only the points, or the season that adds them up
    RUNNING = auto()  # only who deals, or when a race is given up
    SHORTHAND = auto()  # only other settings, the cards in play or the deal


@dataclass(frozen=True, kw_only=True)
class Setting(Option):
    """A rule that can be set, with all that the lab needs to know of it."""

    scope: Scope = Scope.RACE
    card: int | None = None  # the one kind that it counts
    searched: bool = True  # `suggest` may change it without being asked to
    small_steps: bool = False  # a step of one is a real change to the game
    removal: Mapping[str, Any] | None = None  # takes its mechanism out, and leaves no useless card behind
    left_to_the_table: bool = False  # a printed game is still that game, whatever this is

    @property
    def is_seen_in_a_race(self) -> bool:
        return self.scope not in (Scope.BOX, Scope.SHORTHAND)


def _setting(default: Any, kind: Kind, meaning: str, **traits: Any) -> Any:
    return field(metadata={"default": default, "kind": kind, "help": meaning, **traits})


def _count(card: int, copies: int, most: int, **traits: Any) -> Any:
    meaning = f"{'EXIT PIT' if card == EXIT else NAMES[card]} cards in the box."
    return _setting(copies, Integer(0, most), meaning, scope=Scope.BOX, card=card, **traits)


_TABLE: dict[str, Any] = {"searched": False, "left_to_the_table": True}


@dataclass(frozen=True)
class Rules:
    """A complete, playable rule set. Make one with `Rules.of`."""

    players: int = _setting(4, Integer(2, MOST_PLAYERS), "Players at the table.", **_TABLE)
    edition: str = _setting(
        "spanish", Choice(tuple(EDITIONS)), "Which rule sheet to play.", scope=Scope.SHORTHAND, **_TABLE
    )
    starts: int = _count(START, 10, 40, removal={"free_start": True, "starts": 0})
    laps: int = _setting(8, Integer(1, MOST_LAPS), "Numbered laps on the track.", small_steps=True)
    lap_copies: int | tuple[int, ...] = _setting(
        8,
        _PerLap(0, 32),
        "Copies of each lap card in the box; in a list, the last number repeats.",
        scope=Scope.BOX,
    )
    finishes: int = _count(FINISH, 8, 32)
    wilds: int = _count(WILD, 8, 32)
    pitstops: int = _count(PITSTOP, 8, 32, removal={"pitstops": 0, "exits": 0})
    exits: int = _count(EXIT, 10, 40)
    decks: int = _setting(
        "auto",
        Integer(1, 2, ("auto",)),
        "Decks in play; auto is one for two players.",
        scope=Scope.SHORTHAND,
        searched=False,
    )
    hand_size: int = _setting(7, _HAND, "Cards dealt, and refilled to.", small_steps=True)
    combine_plays: bool = _setting(
        None, Switch(), "Racing and pitting may share a turn. Follows the edition."
    )
    discard_limit: int | str = _setting(
        None, Integer(1, 99, ("any",)), "Most cards in one discard. Follows the edition.", small_steps=True
    )
    pit_keeps_laps: bool = _setting(
        None, Switch(), "Laps still score when pitted at the flag. Follows the edition.", scope=Scope.SCORES
    )
    win_points: int = _setting(
        None, Integer(0, 100), "The winner's score. Follows laps + 1.", scope=Scope.SCORES, searched=False
    )
    pit_penalty: int = _setting(
        10, Integer(0, 100), "Points lost when pitted at the flag.", scope=Scope.SCORES
    )
    season_length: int = _setting(10, Integer(1, 1000), "Races in a season.", scope=Scope.SCORES, **_TABLE)
    dealer: str = _setting(
        "draw", Choice(DEALERS), "Who deals the next race of a season.", scope=Scope.RUNNING, searched=False
    )
    max_turns: int = _setting(
        1000, Integer(1, 10_000), "Turns before a race is given up.", scope=Scope.RUNNING, **_TABLE
    )
    finish_round: bool = _setting(
        False, Switch(), "House rule: later seats still play the round of a FINISH."
    )
    opening_hands: tuple[int, ...] = _setting(
        (),
        ListOf(_HAND, MOST_PLAYERS, fewest=0),
        "House rule: cards dealt to seat 1, 2 and so on; the last number repeats.",
        scope=Scope.SHORTHAND,
    )
    free_start: bool = _setting(False, Switch(), "House rule: START counts as laid.")

    variants: tuple[Variant, ...] = ()

    # What the user set. The rest follows from it, and follows again when it changes.
    given: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, /, **settings: Any) -> "Rules":
        """Among the settings may be `variants`, and the knobs and counts of those."""
        variants, given = split_off_variants(settings)
        rules = cls(**resolve(given), variants=variants, given=given)
        rules._refuse_if_unplayable()
        return rules

    def changed(self, /, **settings: Any) -> "Rules":
        kept = {**self.given, "variants": self.variants}
        if isinstance(self.lap_copies, tuple) and isinstance(settings.get("laps"), int):
            kept["lap_copies"] = self.lap_copies[: settings["laps"]]  # a lap that goes takes its count along
        return Rules.of(**kept | settings)

    @property
    def settings(self) -> dict[str, Setting]:
        """All that can be set: the printed game's settings, and those of the variants."""
        return SETTINGS | settings_of(self.variants)

    @property
    def interpreted(self) -> bool:
        """Whether any variant runs as ordinary Python."""
        return any(each.interpreted for each in self.variants)

    @property
    def has_new_play(self) -> bool:
        """Whether its variants give a player anything to learn. Data cards that only fill the box do not."""
        return not all(
            isinstance(each.code, DataCard) and (each.is_blank or not each.parameters[each.name])
            for each in self.variants
        )

    def with_blanks_for(self, cards: Collection[int]) -> "Rules":
        """With as many blanks in the place of these kinds. They come last, so no kind changes its number."""
        counts = {each.card: name for name, each in SETTINGS.items()}
        counts |= {card: key_of(self.card_names()[card]) for card in self.new_cards()}
        copies = sum(self.in_play()[card] for card in cards) * (1 if self.decks == 2 else 2)
        blank = DataCard(STAND_IN_BLANK, 0).variant(STAND_IN_BLANK, "")
        variants = (*self.variants, replace(blank, given=((STAND_IN_BLANK, copies),)))
        return self.changed(variants=variants, **{counts[card]: 0 for card in cards})

    def as_dict(self) -> dict[str, Any]:
        """The value of every one of those."""
        values = {name: getattr(self, name) for name in SETTINGS}
        return values | {name: option.default for name, option in settings_of(self.variants).items()}

    def box_counts(self) -> tuple[str, ...]:
        """The settings that count cards."""
        return tuple(name for name, each in self.settings.items() if each.scope is Scope.BOX)

    def new_cards(self) -> dict[int, NewCard]:
        """The kinds that the variants add, by their numbers."""
        return dict(enumerate((card for each in self.variants for card in each.cards.values()), KINDS))

    def acting_cards(self) -> dict[int, NewCard]:
        """Those of them that are in play, and are no blanks."""
        blanks = {name for each in self.variants if each.is_blank for name in each.cards}
        names, copies = self.card_names(), self.in_play()
        return {
            card: kind
            for card, kind in self.new_cards().items()
            if copies[card] and names[card] not in blanks
        }

    def card_names(self) -> tuple[str, ...]:
        return (*NAMES, *(name for each in self.variants for name in each.cards))

    def in_box(self) -> list[int]:
        """How many of each kind of card are in the box, in card order."""
        box = {each.card: getattr(self, name) for name, each in SETTINGS.items() if each.card is not None}
        box |= dict(enumerate(_repeating_last(self.lap_copies, self.laps), 1))
        new = [each.parameters[name] for each in self.variants for name in each.cards]
        return [box.get(card, 0) for card in range(KINDS)] + new

    def box_size(self) -> int:
        return sum(self.in_box())

    def in_play(self) -> list[int]:
        """The same, of the decks that are played with."""
        return self.in_box() if self.decks == 2 else [(count + 1) // 2 for count in self.in_box()]

    def cards_in_play(self) -> dict[str, int]:
        counts = enumerate(zip(self.card_names(), self.in_play(), strict=True))
        return {name: count for card, (name, count) in counts if not self.laps < card < FINISH}

    def dealt(self) -> list[int]:
        """The size of each seat's opening hand."""
        return _repeating_last(self.opening_hands or self.hand_size, self.players)

    def as_played(self, *ignored: Scope) -> dict[str, Any]:
        """All that decides a season, outside some scopes. Rule sets that agree on this are the same game."""
        played = {
            name: getattr(self, name)
            for name, each in SETTINGS.items()
            if each.is_seen_in_a_race
            and each.scope not in ignored
            and (name in FIRST_SETTINGS or getattr(self, name) != each.default)
        }
        if Scope.BOX not in ignored:
            played["in_play"] = self.in_play()
        played["dealt"] = self.dealt()
        if self.variants:
            played["variants"] = [each.as_played() for each in self.variants]
        return played

    def for_seeds(self, *ignored: Scope) -> dict[str, Any]:
        """Like `as_played`, but the same on every Python, and so blind to an edit of a variant's code."""
        variants = tuple(variant.for_seeds() for variant in self.variants)
        return replace(self, variants=variants).as_played(*ignored)

    def is_printed(self, *ignored: Scope) -> bool:
        """Whether it plays as one of the editions does, outside some scopes."""
        printed = (Rules.of(players=self.players, edition=edition) for edition in EDITIONS)
        return any(self.as_played(*ignored) == each.as_played(*ignored) for each in printed)

    def _refuse_if_unplayable(self) -> None:
        cards, needed = self.in_play(), sum(self.dealt()) + 1
        if isinstance(self.lap_copies, tuple) and len(self.lap_copies) > self.laps:
            raise _unplayable(
                "lap_copies", f"lap_copies has {len(self.lap_copies)} counts, and there are {self.laps} laps."
            ).of_kind("lap-counts", n=self.laps)
        if not any("stands_for" in each.code.members for each in self.variants):
            self._refuse_if_nobody_can_win(cards)
        if sum(cards) < needed:
            raise _unplayable(
                "hand_size",
                f"Too few cards: the deal and the upturned card take {needed}, and {sum(cards)} are in "
                "play. Add cards or a deck, or lower hand_size or players.",
            ).of_kind("too-few-cards", players=self.players, needed=needed, n=sum(cards))
        if sum(cards) > MOST_CARDS:
            raise _unplayable(
                "variants", f"{sum(cards)} cards are in play, and the most is {MOST_CARDS}."
            ).of_kind("too-many-cards", n=MOST_CARDS)

    def _refuse_if_nobody_can_win(self, cards: list[int]) -> None:
        if not cards[FINISH]:
            raise _unplayable(
                "finishes", "Nobody can win: no FINISH is in play. Set finishes to 1 or more."
            ).of_kind("no-finish")
        if not cards[START] and not self.free_start:
            raise _unplayable(
                "starts", "Nobody can win: no START is in play. Raise starts or set free_start."
            ).of_kind("no-start")
        missing = cards[1 : self.laps + 1].count(0)
        if cards[WILD] < missing:
            lacking = "no lap cards are in play" if missing == self.laps else "some laps have no cards"
            raise _unplayable(
                "lap_copies",
                f"Nobody can win: {lacking}, and {cards[WILD]} WILDs cannot cover {missing} laps. "
                "Raise lap_copies or wilds.",
            ).of_kind("no-laps")


SETTINGS = {each.name: Setting(each.name, **each.metadata) for each in fields(Rules) if each.metadata}
# The settings that every seed, key and stored file holds. Never add to them: a later setting is
# in a seed or a key only when it is not at its default, which it is in a file that lacks it.
# fmt: off
FIRST_SETTINGS = (
    "players", "edition", "starts", "laps", "lap_copies", "finishes", "wilds", "pitstops", "exits", "decks",
    "hand_size", "combine_plays", "discard_limit", "pit_keeps_laps", "win_points", "pit_penalty",
    "season_length", "dealer", "max_turns", "finish_round", "opening_hands", "free_start",
)
# fmt: on
TAKEN_NAMES = {*SETTINGS, *map(key_of, NAMES), "lap", "variants"}  # which no new card may have


def setting_named(name: str, variants: Sequence[Variant] = ()) -> Setting:
    known = SETTINGS | settings_of(variants)
    if (key := spelt_as(key_of(name), known)) not in known:
        raise PitstopError(f"There is no setting '{name}'. {did_you_mean(key, known)}")
    return known[key]


def read_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Check each setting on its own. None leaves a setting at its default."""
    named = ((setting_named(name), raw) for name, raw in settings.items())
    return {setting.name: setting.read(raw) for setting, raw in named if raw is not None}


def resolve(given: Mapping[str, Any]) -> dict[str, Any]:
    """The value of every setting: as given, or else by default, edition or table size."""
    values = {name: setting.default for name, setting in SETTINGS.items()} | dict(given)
    following = {**EDITIONS[values["edition"]], "win_points": values["laps"] + 1}
    values |= {name: value for name, value in following.items() if values[name] is None}
    if values["decks"] == "auto":
        values["decks"] = 1 if values["players"] == 2 else 2
    return values


def settings_of(variants: Sequence[Variant]) -> dict[str, Setting]:
    """The settings that some variants add. The default of each is its value there."""
    return {
        name: Setting(
            name,
            each.parameters[knob],
            each.knobs[knob].kind,
            each.knobs[knob].help,
            scope=Scope.BOX if knob in each.cards else Scope.RACE,
            small_steps=knob not in each.cards,
        )
        for each in variants
        for name, knob in each.settings().items()
    }


def split_off_variants(settings: Mapping[str, Any]) -> tuple[tuple[Variant, ...], dict[str, Any]]:
    """The variants among some settings, with their own settings made; and the printed game's."""
    named = {key_of(name): raw for name, raw in settings.items()}
    given = named.pop("variants", None) or ()
    named = {spelt_as(name, SETTINGS | settings_of(given)): raw for name, raw in named.items()}
    variants = _varied(given, named)
    for name in named:
        setting_named(name, variants)  # so that a slip is matched against the variants' settings too
    return variants, read_settings(named)


def _varied(variants: Sequence[Variant], settings: dict[str, Any]) -> tuple[Variant, ...]:
    """The variants, with their own settings, which are taken out of `settings`."""
    names = [key_of(each.name) for each in variants if each.name != STAND_IN_BLANK]
    cards = [key_of(name) for each in variants for name in each.cards if name != STAND_IN_BLANK]
    counters = sum(each.counters for each in variants)
    one = command_line([each.source for each in variants[:1]])
    for things, found, most in (
        ("variants", len(names), MOST_VARIANTS),
        ("new kinds of card", len(cards), MOST_NEW_KINDS),
        ("counters", counters, MOST_COUNTERS),
    ):
        if found > most:
            fix = f"Choose some, each with a --variant of its own, as in: --variant {one}"
            raise _unplayable(
                "variants", f"That makes {found} {things}, and the most is {most}. {fix}"
            ).of_kind("too-many-kinds")
    if twice := [name for name in names if names.count(name) > 1]:
        raise _unplayable("variants", f"The variant {twice[0]} is given twice: keep one.").of_kind(
            "name-taken", name=twice[0].upper()
        )
    if taken := [name for name in cards if cards.count(name) > 1 or name in TAKEN_NAMES]:
        raise _unplayable(
            "variants", f"A new card cannot be called {taken[0].upper()}: that name is taken."
        ).of_kind("name-taken", name=taken[0].upper())
    return tuple(
        each.with_knobs(
            {
                knob: raw
                for name, knob in each.settings().items()
                if (raw := settings.pop(name, None)) is not None
            }
        )
        for each in variants
    )


def _repeating_last(numbers: int | tuple[int, ...], length: int) -> list[int]:
    listed = numbers if isinstance(numbers, tuple) else (numbers,)
    return [listed[min(place, len(listed) - 1)] for place in range(length)]


def _unplayable(option: str, message: str) -> Unplayable:
    error = Unplayable(message)
    error.option = option
    return error
