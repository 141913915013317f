"""Every study's name, summary and options, from which its command, function and keys in a file are made.

The work is in `pitstop/studies/NAME.py`. It imports numba, for which help and mistakes need not wait.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitstop.options.kinds import (
    InputFile,
    OwnMetrics,
    Place,
    PlaceForRows,
    Repeated,
    SettingName,
    StrategyName,
    Sweeps,
    Targets,
    Text,
    Values,
)
from pitstop.options.rule_sets import OneRuleSet, RuleSets
from pitstop.options.variants import RULE_OPTIONS, VARIANTS, Variants
from reports import CATALOGS, ENGLISH
from simulator.deals import HANDS, STOCK
from simulator.rules import MOST_PLAYERS, SETTINGS
from simulator.turns import TURN_SECONDS
from simulator.values import Choice, Integer, ListOf, Option, Real, Switch

MOST_GAMES = 10**13
RIVALS = ListOf(StrategyName(), MOST_PLAYERS - 1)
AUDIENCES = Choice(("casual", "strong", "both"))
GOALS = Choice(("wins", "titles"))
WAYS_TO_FIND = "longest, shortest, unfinished, most:METRIC or least:METRIC"
USUAL_ENTRANTS = (
    "master",
    "expert",
    "planner",
    "hoarder",
    "bully",
    "casual",
    "blocker",
    "sprinter",
    "random",
)

SEED = Option("seed", None, Integer(0, 2**64 - 1), "Repeats a run. Drawn at random, and shown, if left out.")
LANGUAGE = Option("language", ENGLISH, Choice(tuple(CATALOGS)), "Of the answer, its tables and its charts.")
LINE_UP = Option(
    "strategies",
    None,
    ListOf(StrategyName(), MOST_PLAYERS),
    "Who plays, such as blocker,mine.py:careful. One name fills the table.",
)
MEASURING = (
    Option(
        "metrics",
        (),
        OwnMetrics(),
        "Add a metric of your own, as FILE[:NAME]. May be repeated.",
        metavar="FILE[:NAME]",
        singular="metric",
    ),
    Option("turn_seconds", TURN_SECONDS, Real(0.1, 3600), "How long a turn takes, for a race's minutes."),
)
JUDGE = Option(
    "judge",
    None,
    StrategyName(),
    "Who judges: master, or a file of weights. Left out, master first trains for any changed rules.",
)
SIZES = Option("players", (2, 4, 6), Values(SETTINGS["players"].kind), "Table sizes, such as 4 or 2..6.")
HOLD_BOX = Option("hold_box", False, Switch(), "Keep the box at its size, in two equal decks.")
PRECISION = Option(
    "precision",
    None,
    Real(1e-5, 0.5),
    "Play until each target's interval is within this of a rate, or this share of any other figure.",
    metavar="X",
)

# Where and how the races are played. None of these changes a result.
WORK = {
    option.name: option
    for option in (
        Option("threads", None, Integer(1, 1024), "Threads to play on. All cores if left out."),
        Option("scheduler", None, Text("an address"), "Play on the Dask cluster at this address.", "ADDRESS"),
        Option(
            "store", None, Place(), "Keep results in this folder, and play nothing that is in it.", "FOLDER"
        ),
        Option("debug", False, Switch(), "Run plug-ins as ordinary Python, on one thread."),
    )
}


def games(default: int | None, meaning: str, fewest: int = 1) -> Option:
    return Option("games", default, Integer(fewest, MOST_GAMES), f"{meaning} Takes 1e6, 1M, 250k.")


def of_trials(races: int, most: int) -> tuple[Option, ...]:
    """Of a study that judges rule sets by targets, with its default effort."""
    return (
        SIZES,
        Option("strong", "master", StrategyName(), "The strong player."),
        Option("casual", "casual", StrategyName(), "The casual player."),
        Option(
            "playtests", None, InputFile(), "A score sheet, to which the casual player is fitted.", "SHEET"
        ),
        Option(
            "played_by", None, OneRuleSet(), "That sheet's rules, if they are not the present ones.", "RULES"
        ),
        Option("audience", "both", AUDIENCES, "Whose tables the targets must suit."),
        Option(
            "by",
            "both",
            Choice((*GOALS.words, "both")),
            "Whether strong players play to win single races, or for the season's title.",
        ),
        Option("retune", True, Switch(), "Let master train for each rule set that is new to it."),
        Option(
            "lessons",
            None,
            Integer(1000, 10**9),
            "Turns that master learns from for each rule set. Left out, until its figures hold still.",
        ),
        Option(
            "targets",
            (),
            Targets(),
            "Change a target, such as turns_each=3..6 or skill=off. May be repeated.",
            metavar="TARGET",
            singular="target",
        ),
        *MEASURING,
        games(races, "Races for each rule set and group. Given alone, no more are played.", 1000),
        Option(
            "most_games", most, Integer(1000, MOST_GAMES), "Play on up to this many races where in doubt."
        ),
        SEED,
    )


@dataclass(frozen=True)
class Study:
    name: str
    summary: str
    declared: Sequence[Option]
    first: str | None = None  # the option that Python gives without a keyword
    is_argument: bool = False  # whether a command line gives that one without a flag too
    plays: bool = True  # it runs on workers, and has charts
    has_pdf: bool = False  # though it has no charts
    is_experiment: bool = True  # it may stand in an experiments file
    has_rules: bool = True

    @property
    def argument(self) -> str | None:
        return self.first if self.is_argument else None

    @property
    def own(self) -> list[Option]:
        return [*self.declared, LANGUAGE]

    @property
    def options(self) -> dict[str, Option]:
        """Its own options, and then the rule settings that those do not replace."""
        own = {option.name: option for option in self.own}
        rules = RULE_OPTIONS if self.has_rules else {VARIANTS.name: VARIANTS}
        return own | {name: setting for name, setting in rules.items() if name not in own}


_STUDIES = (
    Study(
        "simulate",
        "Play many races: win rates, race lengths and season scores.",
        [
            games(100_000, "Races to play."),
            LINE_UP,
            SEED,
            Option(
                "records",
                None,
                PlaceForRows(),
                "Write one row for each race to this .parquet or .csv file.",
                "FILE",
            ),
            Option(
                "turns",
                None,
                PlaceForRows(),
                "Write one row for each turn to this .parquet or .csv file.",
                "FILE",
            ),
            Option(
                "detail", False, Switch(), "Give every metric of a race, and those of a player by entrant."
            ),
            *MEASURING,
            replace(
                SIZES, default=None, help="Table sizes, such as 2,4,6. Left out, 4, or one for each strategy."
            ),
        ],
        first="strategies",
    ),
    Study(
        "replay",
        "Show one race of a run, turn by turn.",
        [
            Option("game", 1, Integer(1, MOST_GAMES), "The number of the race, from 1."),
            LINE_UP,
            Option("seed", None, SEED.kind, "The seed of the run."),
            Option(
                "games", None, Integer(1, MOST_GAMES), "The length of the run, which --find looks through."
            ),
            Option(
                "find", None, Text(WAYS_TO_FIND), f"Pick the race by what happened: {WAYS_TO_FIND}.", "RACE"
            ),
            *MEASURING,
            Option("retune", False, Switch(), "Let master train first, if the rules are new to it."),
            Option("review", False, Switch(), "Add each mover's chance of winning, and mark the mistakes."),
            JUDGE,
            HANDS,
            STOCK,
        ],
        first="strategies",
        is_experiment=False,
    ),
    Study(
        "strategies",
        "List the built-in strategies, or the named ones, with their knobs.",
        [Option("names", None, ListOf(StrategyName(), 50), "Strategies to describe.")],
        first="names",
        is_argument=True,
        plays=False,
        is_experiment=False,
    ),
    Study(
        "variants",
        "List the built-in variants, or the named ones, with their rules and knobs.",
        [Option("specs", None, Variants(), "Variants to describe.")],
        first="specs",
        is_argument=True,
        plays=False,
        is_experiment=False,
        has_rules=False,
    ),
    Study(
        "tournament",
        "Rank strategies, and set each against a field of each other.",
        [
            Option("strategies", USUAL_ENTRANTS, ListOf(StrategyName(), 24, fewest=2), "Who takes part."),
            Option("by", "wins", GOALS, "Rank by race wins or by season titles."),
            games(
                None,
                "Races at each table. Left out, at least 10,000, and more while the ranking is in doubt.",
            ),
            SEED,
        ],
        first="strategies",
    ),
    Study(
        "tune",
        "Find better knobs for a strategy.",
        [
            Option("strategy", "planner", StrategyName(), "The strategy, with the knobs to start from."),
            Option(
                "against",
                None,
                Repeated(RIVALS),
                "Rivals at one table; one name fills it, and 'self' is self-play. Repeat it for a pool of "
                "tables. Left out, it is expert, or self with --rounds.",
            ),
            Option("rounds", None, Integer(1, 20), "Rounds of self-play; 3 if 'self' is among the rivals."),
            Option("knobs", None, ListOf(Text("a knob's name"), 48), "Tune only these knobs."),
            Option("by", "wins", Choice(("wins", "titles", "points")), "What to get more of."),
            games(20_000_000, "Races to spend on the search.", 1000),
            SEED,
        ],
        first="strategy",
        is_argument=True,
    ),
    Study(
        "train",
        "Learn a player for any rules, by self-play or against any strategies, and save its weights.",
        [
            Option(
                "against",
                None,
                Repeated(RIVALS),
                "Rivals at one table; one name fills it. Repeat it for a pool. Left out, it is self.",
            ),
            Option("by", "wins", GOALS, "Play for race wins or for season titles."),
            Option("lessons", 1_000_000, Integer(1000, 10**10), "Turns to learn from. Takes 1e6, 1M, 250k."),
            Option(
                "start",
                "master",
                StrategyName(),
                "The weights to start from: master, a file of them, or none.",
            ),
            Option(
                "save",
                None,
                Place(),
                "The .npz file for the weights. Left out, it is named after the training.",
            ),
            games(100_000, "Races to check it on, at each table.", 1000),
            SEED,
        ],
        first="against",
    ),
    Study(
        "review",
        "Name a strategy's costliest habits, by master's estimate and by play.",
        [
            Option("strategy", "casual", StrategyName(), "The strategy to review."),
            Option("against", ("self",), RIVALS, "Its rivals; one name fills the table."),
            Option("checks", 5, Integer(0, 20), "How many of the costliest habits to check by play."),
            JUDGE,
            games(100_000, "Races to watch, and to play for each check.", 100),
            SEED,
        ],
        first="strategy",
        is_argument=True,
    ),
    Study(
        "rate",
        "Rate each card in play against a blank: dud, fair, too strong or harmful.",
        of_trials(10_000, 80_000),
        first="variants",
    ),
    Study(
        "balance",
        "Judge one or two settings against targets; with none, check up on the rules as they stand.",
        [
            Option("settings", (), ListOf(SettingName(), 2, fewest=0), "The settings to sweep."),
            Option("values", (), Sweeps(), "Values to try, such as 0..16 or 0,4,8. Once for each setting."),
            HOLD_BOX,
            Option("fill", "lap_copies", SettingName(), "The count that makes up a box that is held."),
            PRECISION,
            *of_trials(12_000, 400_000),
        ],
        first="settings",
        is_argument=True,
    ),
    Study(
        "compare",
        "Set rule sets side by side, each against the first: by default, the two editions.",
        [Option("rule_sets", None, RuleSets(), "The rule sets."), PRECISION, *of_trials(12_000, 400_000)],
        first="rule_sets",
        is_argument=True,
    ),
    Study(
        "suggest",
        "Search for the fewest rule changes that meet the targets.",
        [
            Option("allow", None, ListOf(SettingName(), 100), "Change only these settings."),
            HOLD_BOX,
            Option("changes", 5, Integer(1, 8), "The most settings to change."),
            Option(
                "may_drop",
                None,
                ListOf(SettingName(), 100),
                "Kinds of card that may leave the box, such as starts.",
            ),
            *of_trials(12_000, 100_000),
        ],
    ),
    Study(
        "kit",
        "Make cards to cut out, a rule sheet and a score sheet, as one PDF.",
        [
            replace(SIZES, default=(2, 3, 4, 5, 6)),
            Option("all", False, Switch(), "Print the whole box, and not only the cards that must be added."),
            Option("paper", "a4", Choice(("a4", "letter")), "The size of the sheets."),
        ],
        plays=False,
        has_pdf=True,
    ),
    Study(
        "fit",
        "Read a real table's score sheet, and find a casual player who plays like that table.",
        [Option("sheet", None, InputFile(), "A score sheet, as .csv or .xlsx."), SEED],
        first="sheet",
        is_argument=True,
    ),
)
STUDIES = {study.name: study for study in _STUDIES}
PLAY = Study(
    "play",
    "Play a race or a season yourself, with hints and a review.",
    [
        Option("against", ("expert",), RIVALS, "Your rivals; one name fills the table."),
        Option("season", False, Switch(), "Play a whole season, and not just one race."),
        Option("review", True, Switch(), "Go over your moves after each race."),
        JUDGE,
        Option("seed", None, SEED.kind, "Repeats the deals. Drawn at random, and shown, if left out."),
        HANDS,
        STOCK,
    ],
    first="against",
)
