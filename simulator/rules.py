"""Every rule setting, declared once, and the rule set that they make up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from simulator.cards import EXIT, FINISH, KINDS, MOST_LAPS, NAMES, PITSTOP, START, WILD
from simulator.errors import PitstopError, did_you_mean
from simulator.values import Choice, Kind, Option, Several, Switch, Whole, key_of

MOST_PLAYERS = 6
MOST_CARDS = 512  # room for the largest box that the settings allow
DEALERS = ("draw", "rotate", "winner")
EDITIONS: dict[str, dict[str, Any]] = {
    "spanish": {"combine_plays": False, "discard_limit": "any", "pit_keeps_laps": False},
    "english": {"combine_plays": True, "discard_limit": 1, "pit_keeps_laps": True},
}
_HAND = Whole(2, 12)


class Unplayable(PitstopError):
    """Each setting is in range, but together they make no game."""


def _setting(default: Any, kind: Kind, meaning: str) -> dict[str, Any]:
    return {"default": default, "kind": kind, "help": meaning}


@dataclass(frozen=True)
class Rules:
    """A complete, playable rule set. Make one with `Rules.of`."""

    players: int = field(metadata=_setting(4, Whole(2, MOST_PLAYERS), "Players at the table."))
    edition: str = field(metadata=_setting("spanish", Choice(tuple(EDITIONS)), "Which rule sheet to play."))
    starts: int = field(metadata=_setting(10, Whole(0, 40), "START cards in the box."))
    laps: int = field(metadata=_setting(8, Whole(1, MOST_LAPS), "Numbered laps on the track."))
    lap_copies: int = field(metadata=_setting(8, Whole(0, 32), "Copies of each lap card in the box."))
    finishes: int = field(metadata=_setting(8, Whole(0, 32), "FINISH cards in the box."))
    wilds: int = field(metadata=_setting(8, Whole(0, 32), "WILD cards in the box."))
    pitstops: int = field(metadata=_setting(8, Whole(0, 32), "PITSTOP cards in the box."))
    exits: int = field(metadata=_setting(10, Whole(0, 40), "EXIT PIT cards in the box."))
    decks: int = field(
        metadata=_setting("auto", Whole(1, 2, ("auto",)), "Decks in play; auto is one for two players.")
    )
    hand_size: int = field(metadata=_setting(7, _HAND, "Cards dealt, and refilled to."))
    combine_plays: bool = field(
        metadata=_setting(None, Switch(), "Racing and pitting may share a turn. Follows the edition.")
    )
    discard_limit: int | str = field(
        metadata=_setting(None, Whole(1, 99, ("any",)), "Most cards in one discard. Follows the edition.")
    )
    pit_keeps_laps: bool = field(
        metadata=_setting(None, Switch(), "Laps still score when pitted at the flag. Follows the edition.")
    )
    win_points: int = field(metadata=_setting(None, Whole(0, 100), "The winner's score. Follows laps + 1."))
    pit_penalty: int = field(metadata=_setting(10, Whole(0, 100), "Points lost when pitted at the flag."))
    season_length: int = field(metadata=_setting(10, Whole(1, 1000), "Races in a season."))
    dealer: str = field(metadata=_setting("draw", Choice(DEALERS), "Who deals the next race of a season."))
    max_turns: int = field(metadata=_setting(1000, Whole(1, 10_000), "Turns before a race is given up."))
    finish_round: bool = field(
        metadata=_setting(False, Switch(), "House rule: later seats still play the round of a FINISH.")
    )
    opening_hands: tuple[int, ...] = field(
        metadata=_setting(
            (),
            Several(_HAND, MOST_PLAYERS, fewest=0),
            "House rule: cards dealt to seat 1, 2 and so on; the last number repeats.",
        )
    )
    free_start: bool = field(metadata=_setting(False, Switch(), "House rule: START counts as laid."))

    # What the user set. The rest follows from it, and follows again when it changes.
    given: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of(cls, **settings: Any) -> "Rules":
        given = read_settings(settings)
        rules = cls(**resolve(given), given=given)
        rules._refuse_if_unplayable()
        return rules

    def changed(self, **settings: Any) -> "Rules":
        return Rules.of(**{**self.given, **settings})

    def as_dict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in SETTINGS}

    def in_play(self) -> list[int]:
        """How many of each kind of card are in play, in card order."""
        box = {START: self.starts, FINISH: self.finishes, WILD: self.wilds}
        box |= {PITSTOP: self.pitstops, EXIT: self.exits}
        box |= dict.fromkeys(range(1, self.laps + 1), self.lap_copies)
        counts = [box.get(card, 0) for card in range(KINDS)]
        return counts if self.decks == 2 else [(count + 1) // 2 for count in counts]

    def cards_in_play(self) -> dict[str, int]:
        counts = self.in_play()
        return {NAMES[card]: counts[card] for card in range(KINDS) if not self.laps < card < FINISH}

    def dealt(self) -> list[int]:
        """The size of each seat's opening hand."""
        sizes = self.opening_hands or (self.hand_size,)
        return [sizes[min(seat, len(sizes) - 1)] for seat in range(self.players)]

    def as_played(self) -> dict[str, Any]:
        """All that decides a season. Rule sets that agree on this are the same game."""
        rest = {name: value for name, value in self.as_dict().items() if name not in SHORTHANDS}
        return {**rest, "in_play": self.in_play(), "dealt": self.dealt()}

    def _refuse_if_unplayable(self) -> None:
        cards, needed = self.in_play(), sum(self.dealt()) + 1
        if not cards[FINISH]:
            raise _unplayable("finishes", "Nobody can win: no FINISH is in play. Set finishes to 1 or more.")
        if not cards[START] and not self.free_start:
            raise _unplayable(
                "starts", "Nobody can win: no START is in play. Raise starts or set free_start."
            )
        if not cards[1] and cards[WILD] < self.laps:
            raise _unplayable(
                "lap_copies",
                f"Nobody can win: no lap cards are in play, and {cards[WILD]} WILDs cannot cover "
                f"{self.laps} laps. Raise lap_copies or wilds.",
            )
        if sum(cards) < needed:
            raise _unplayable(
                "hand_size",
                f"Too few cards: the deal and the upturned card take {needed}, and {sum(cards)} are in "
                "play. Add cards or a deck, or lower hand_size or players.",
            )


SETTINGS = {each.name: Option(each.name, **each.metadata) for each in fields(Rules) if each.metadata}
BOX_COUNTS = ("starts", "lap_copies", "finishes", "wilds", "pitstops", "exits")
# These only decide other settings, the cards in play or the deal. A race never sees them.
SHORTHANDS = ("edition", "decks", "opening_hands", *BOX_COUNTS)


def setting_named(name: str) -> Option:
    if (key := key_of(name)) not in SETTINGS:
        raise PitstopError(f"There is no setting '{name}'. {did_you_mean(key, SETTINGS)}")
    return SETTINGS[key]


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


def _unplayable(option: str, message: str) -> Unplayable:
    error = Unplayable(message)
    error.option = option
    return error
