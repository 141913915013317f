"""What every section says around its answer: the rules, the effort, warnings and the method."""

from collections.abc import Mapping, Sequence

from reports.findings.common import Origin, Player, Setup, Values
from reports.words.digits import brief
from reports.words.phrases import assignments, counted
from simulator.rules import resolve
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import STALLING

INTERVALS = "A margin (±) or a range in brackets is a 95% interval; n/a cannot be estimated."


def changes_from_print(rules: Values) -> Values:
    """The winner's points follow the laps, so they are no change of their own."""
    table = {name: rules[name] for name in ("edition", "players")}
    printed = resolve(table | {"laps": rules["laps"]}) | {"laps": resolve(table)["laps"]}
    return {name: value for name, value in rules.items() if value != printed.get(name)}


def rules_line(setup: Setup) -> str:
    rules, changes = setup.rules, changes_from_print(setup.rules)
    edition = f"{str(rules['edition']).title()} edition"
    return (
        f"{edition} {'with ' + assignments(changes) if changes else 'as printed'}: "
        f"{setup.players} players, hands of {rules['hand_size']}, seasons of {rules['season_length']}."
    )


def cards_line(setup: Setup) -> str:
    cards, laps = setup.cards_in_play, setup.count("laps")
    lap_names = [str(lap) for lap in range(1, laps + 1)]
    counts = [f"{cards['START']} START"]
    if len({cards[name] for name in lap_names}) == 1:
        counts.append(f"{cards['1']} of each of {counted(laps, 'lap')}")
    else:
        counts += [f"{cards[name]} of lap {name}" for name in lap_names]
    counts += [f"{copies} {name}" for name, copies in cards.items() if name not in ("START", *lap_names)]
    decks = counted(setup.count("decks"), "deck")
    return f"In play, from {decks}: {', '.join(counts)} ({sum(cards.values())} cards)."


def setting_lines(origin: Origin, setup: Setup, effort: str) -> list[str]:
    return [f"{rules_line(setup)} {effort} Seed {origin.seed}.", cards_line(setup)]


def stall_warnings(unfinished: Estimate | None, where: str = "") -> list[str]:
    if unfinished is None or unfinished.value <= STALLING:
        return []
    return [f"{brief(unfinished.value, '%')} of races{where} never finished: these rules or players stall."]


def method(
    origin: Origin, setups: Mapping[str, Setup], sample: str, players: Sequence[Player]
) -> dict[str, str]:
    """What a reader needs to check a study, for the end of a report."""
    return {
        **{label: f"{assignments(setup.rules)}. {cards_line(setup)}" for label, setup in setups.items()},
        **{f"Strategy {each.label}": assignments(each.parameters) or "no knobs" for each in players},
        "Sample": f"{sample} Seed {origin.seed}.",
        "Command": origin.command,
    }
