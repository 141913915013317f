"""The studies and their options, declared once for the commands, the Python API and the YAML file."""

from dataclasses import dataclass, field

from pitstop.options.kinds import Each, OwnMetrics, Place, Player, SettingName, Sweeps, Targets, Text, Values
from pitstop.options.rule_sets import RuleSets
from pitstop.options.variants import RULE_OPTIONS, VARIANTS, Variants
from simulator.rules import MOST_PLAYERS, SETTINGS
from simulator.turns import TURN_SECONDS
from simulator.values import Choice, Integer, ListOf, Option, Real, Switch

MOST_GAMES = 10**13


@dataclass(frozen=True)
class Study:
    name: str
    summary: str
    own: tuple[Option, ...]
    argument: str | None = None  # the option that a command line gives without a flag
    plays: bool = field(default=True, kw_only=True)  # runs on workers, and makes a report
    has_rules: bool = field(default=True, kw_only=True)

    @property
    def options(self) -> dict[str, Option]:
        """Its own options, then the rule settings that they leave."""
        own = {option.name: option for option in self.own}
        rules = RULE_OPTIONS if self.has_rules else {VARIANTS.name: VARIANTS}
        return own | {name: setting for name, setting in rules.items() if name not in own}


def _games(default: int, meaning: str, fewest: int = 1) -> Option:
    return Option("games", default, Integer(fewest, MOST_GAMES), f"{meaning} Takes 1e6, 1M, 250k.")


_SEED = Option("seed", None, Integer(0, 2**64 - 1), "Repeats a run. Drawn at random, and shown, if left out.")
_LINE_UP = Option(
    "strategies",
    None,
    ListOf(Player(), MOST_PLAYERS),
    "Who plays, such as blocker,mine.py:careful. One name fills the table.",
)
_MEASURING = (
    Option("metrics", (), OwnMetrics(), "Add a metric of your own, as FILE[:NAME]. May be repeated."),
    Option("turn_seconds", TURN_SECONDS, Real(0.1, 3600), "How long a turn takes, for a race's minutes."),
)
_JUDGE = Option(
    "judge",
    None,
    Player(),
    "Who judges: master, or a file of weights. Left out, master first practises any changed rules.",
)
_TRIAL = (
    Option("strong", "master", Player(), "The strong player. expert is the quick way."),
    Option("casual", "casual", Player(), "The casual player."),
    Option("audience", "both", Choice(("casual", "strong", "both")), "Whose table the targets must suit."),
    Option(
        "by", "wins", Choice(("wins", "titles")), "Whether strong players play for races or for the season."
    ),
    Option(
        "retune", True, Switch(), "Let the strong player adapt to each rule set, by learning or by tuning."
    ),
    Option(
        "lessons",
        None,
        Integer(5000, 10**9),
        "Turns that master learns from for each rule set. 120k; for new rules 500k, or 200k in suggest.",
    ),
    Option(
        "targets", (), Targets(), "Change a target, such as turns_each=3..6 or skill=off. May be repeated."
    ),
    *_MEASURING,
)


def _effort(games: int, most: int) -> tuple[Option, ...]:
    return (
        _games(games, "Races for each rule set and line-up. Given alone, no more are played.", 1000),
        Option(
            "most_games", most, Integer(1000, MOST_GAMES), "Play on up to this many races where in doubt."
        ),
        _SEED,
    )


_SIZES = Option("players", (4,), Values(SETTINGS["players"].kind), "Table sizes, such as 4 or 2..6.")
_PRECISION = Option(
    "precision",
    None,
    Real(1e-5, 0.5),
    "Play until each target's interval is within this of a rate, or this share of any other figure.",
)

_ALL = (
    Study(
        "simulate",
        "Play many races: win rates, race lengths and season scores.",
        (
            _games(100_000, "Races to play."),
            _LINE_UP,
            _SEED,
            Option("records", None, Place(), "Write one row for each race to this .parquet or .csv file."),
            Option("turns", None, Place(), "Write one row for each turn to this .parquet or .csv file."),
            Option(
                "detail", False, Switch(), "Give every metric of a race, and those of a player by entrant."
            ),
            *_MEASURING,
        ),
    ),
    Study(
        "replay",
        "Show one race of a run, turn by turn.",
        (
            Option("game", 1, Integer(1, MOST_GAMES), "The number of the race, from 1."),
            _LINE_UP,
            Option("seed", None, _SEED.kind, "The seed of the run."),
            Option(
                "games", None, Integer(1, MOST_GAMES), "The length of the run, which --find looks through."
            ),
            Option(
                "find",
                None,
                Text("longest, shortest, unfinished, most:METRIC or least:METRIC"),
                "Pick the race by what happened: longest, shortest, unfinished, most:METRIC or least:METRIC.",
            ),
            *_MEASURING,
            Option("review", False, Switch(), "Add each mover's chance of winning, and mark the mistakes."),
            _JUDGE,
        ),
        plays=False,
    ),
    Study(
        "strategies",
        "List the built-in strategies, or the named ones, with their knobs.",
        (Option("names", None, ListOf(Player(), 50), "Strategies to describe."),),
        "names",
        plays=False,
    ),
    Study(
        "variants",
        "List the built-in variants, or the named ones, with their rules and knobs.",
        (Option("specs", None, Variants(), "Variants to describe."),),
        "specs",
        plays=False,
        has_rules=False,
    ),
    Study(
        "tournament",
        "Rank strategies, and set each against a field of each other.",
        (
            Option(
                "strategies",
                (
                    "master",
                    "expert",
                    "planner",
                    "hoarder",
                    "bully",
                    "casual",
                    "blocker",
                    "sprinter",
                    "random",
                ),
                ListOf(Player(), 24, fewest=2),
                "Who takes part.",
            ),
            Option("by", "wins", Choice(("wins", "titles")), "Rank by race wins or by season titles."),
            _games(50_000, "Races at each table."),
            _SEED,
        ),
    ),
    Study(
        "tune",
        "Find better knobs for a strategy.",
        (
            Option("strategy", "planner", Player(), "The strategy, with the knobs to start from."),
            Option(
                "against",
                None,
                Each(ListOf(Player(), MOST_PLAYERS - 1)),
                "Rivals at one table; one name fills it, and 'self' is self-play. Repeat it for a pool of "
                "tables. Left out, it is expert, or self with --rounds.",
            ),
            Option("rounds", None, Integer(1, 20), "Rounds of self-play; 3 if 'self' is among the rivals."),
            Option("knobs", None, ListOf(Text("a knob's name"), 48), "Tune only these knobs."),
            Option("by", "wins", Choice(("wins", "titles", "points")), "What to get more of."),
            _games(30_000_000, "Races to spend on the search.", 1000),
            _SEED,
        ),
        "strategy",
    ),
    Study(
        "train",
        "Learn a player for any rules, by self-play or against any strategies, and save its weights.",
        (
            Option(
                "against",
                None,
                Each(ListOf(Player(), MOST_PLAYERS - 1)),
                "Rivals at one table; one name fills it. Repeat it for a pool. Left out, it is self.",
            ),
            Option("by", "wins", Choice(("wins", "titles")), "Play for race wins or for season titles."),
            Option(
                "lessons", 1_000_000, Integer(10_000, 10**10), "Turns to learn from. Takes 1e6, 1M, 250k."
            ),
            Option(
                "start", "master", Player(), "The weights to start from: master, a file of them, or none."
            ),
            Option(
                "save",
                None,
                Place(),
                "The .npz file for the weights. Left out, it is named after the training.",
            ),
            _games(100_000, "Races to check it on, at each table.", 1000),
            _SEED,
        ),
    ),
    Study(
        "review",
        "Name a strategy's costliest habits, by master's estimate and by play.",
        (
            Option("strategy", "casual", Player(), "The strategy to review."),
            Option(
                "against",
                ("self",),
                ListOf(Player(), MOST_PLAYERS - 1),
                "Its rivals; one name fills the table.",
            ),
            Option("checks", 5, Integer(0, 20), "How many of the costliest habits to check by play."),
            _JUDGE,
            _games(100_000, "Races to watch, and to play for each check.", 100),
            _SEED,
        ),
        "strategy",
    ),
    Study(
        "balance",
        "Judge one or two settings against targets; with none, check up on the rules as they stand.",
        (
            Option("settings", (), ListOf(SettingName(), 2, fewest=0), "The settings to sweep."),
            Option("values", (), Sweeps(), "Values to try, such as 0..16 or 0,4,8. Once for each setting."),
            _SIZES,
            Option("hold_box", False, Switch(), "Keep the box at its size, in two equal decks."),
            Option("fill", "lap_copies", SettingName(), "The count that makes up a box that is held."),
            _PRECISION,
            *_TRIAL,
            *_effort(50_000, 400_000),
        ),
        "settings",
    ),
    Study(
        "compare",
        "Set rule sets side by side, each against the first: by default, the two editions.",
        (
            Option("rule_sets", None, RuleSets(), "The rule sets."),
            _SIZES,
            _PRECISION,
            *_TRIAL,
            *_effort(50_000, 400_000),
        ),
        "rule_sets",
    ),
    Study(
        "suggest",
        "Search for the fewest rule changes that meet the targets.",
        (
            Option("allow", None, ListOf(SettingName(), 100), "Change only these settings."),
            Option("hold_box", False, Switch(), "Keep the box at its size, in two equal decks."),
            Option("changes", 5, Integer(1, 8), "The most settings to change."),
            Option(
                "may_drop",
                None,
                ListOf(SettingName(), 100),
                "Kinds of card that may leave the box, such as starts.",
            ),
            _SIZES,
            *_TRIAL,
            *_effort(30_000, 120_000),
        ),
    ),
)
STUDIES = {study.name: study for study in _ALL}
# It asks as a study does, but has no findings.
PLAY = Study(
    "play",
    "Play a race or a season yourself, with hints and a review.",
    (
        Option(
            "against",
            ("expert",),
            ListOf(Player(), MOST_PLAYERS - 1),
            "Your rivals; one name fills the table.",
        ),
        Option("season", False, Switch(), "Play a whole season, and not just one race."),
        Option("review", True, Switch(), "Go over your moves after each race."),
        _JUDGE,
        Option("seed", None, _SEED.kind, "Repeats the deals. Drawn at random, and shown, if left out."),
    ),
)

# Where and how the races are played. None of these changes a result.
WORK = {
    option.name: option
    for option in (
        Option("threads", None, Integer(1, 1024), "Threads to play on. All cores if left out."),
        Option("scheduler", None, Text("an address"), "Play on the Dask cluster at this address."),
        Option("store", None, Place(), "Keep results in this folder, and play nothing that is in it."),
        Option("debug", False, Switch(), "Run plug-ins as ordinary Python, on one thread."),
    )
}
