"""The options that several studies take."""

from pitstop.options.kinds import InputFile, OwnMetrics, Place, StrategyName, Targets, Text, Values
from reports import CATALOGS, ENGLISH
from simulator.rules import MOST_PLAYERS, SETTINGS
from simulator.turns import TURN_SECONDS
from simulator.values import Choice, Integer, ListOf, Option, Real, Switch

MOST_GAMES = 10**13
RIVALS = ListOf(StrategyName(), MOST_PLAYERS - 1)
AUDIENCES = Choice(("casual", "strong", "both"))
GOALS = Choice(("wins", "titles"))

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
    "Who judges: master, or a file of weights. Left out, master first practises any changed rules.",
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


def games(default: int, meaning: str, fewest: int = 1) -> Option:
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
