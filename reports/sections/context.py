"""What every section says around its answer: the rules, the effort, warnings and the method."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from reports.findings.common import Figures, Origin, Player, Setup, VariantRule
from reports.sections.document import Section
from reports.words.digits import brief
from reports.words.phrases import assignments, capital, counted, listed, spelt
from reports.words.rules import changes_from_print, game
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import STALLING
from simulator.variants import LARGEST_HAND

INTERVALS = "A margin (±) or a range in brackets is a 95% interval; n/a cannot be estimated."
_PROVISIONAL = "This answer is provisional: the study is still playing, and may end with another."


def _variants_as_set(variants: Sequence[VariantRule]) -> str:
    names = []
    for variant in variants:
        knobs = {each.knob: each.value for each in variant.settings if each.value != each.default}
        names.append(f"{variant.name}({assignments(knobs)})" if knobs else variant.name)
    return f"{'variant' if len(names) == 1 else 'variants'} {listed(names)}" if names else ""


def wordings(setups: Iterable[Setup]) -> list[str]:
    """The rule of each variant, once."""
    variants = (variant for setup in setups for variant in setup.variants)
    return list(dict.fromkeys(f"Variant {each.name}: {each.in_full}" for each in variants if each.rule))


def rules_line(setup: Setup) -> str:
    rules, settings = setup.rules, assignments(changes_from_print(setup.rules))
    changes = ", and ".join(filter(None, [_variants_as_set(setup.variants), settings]))
    edition = f"{str(rules['edition']).title()} edition"
    return (
        f"{edition} {'with ' + changes if changes else 'as printed'}: "
        f"{setup.players} players, hands of {rules['hand_size']}, seasons of {rules['season_length']}."
    )


def cards_line(setup: Setup) -> str:
    cards, laps = setup.cards_in_play, setup.count("laps")
    lap_names = [str(lap) for lap in range(1, laps + 1)]
    counts = [f"{cards['START']} START"]
    if len({cards[name] for name in lap_names}) == 1:
        counts.append(f"{cards['1']} of each of {counted(laps, 'lap')}")
    else:
        for copies, group in groupby(lap_names, key=cards.__getitem__):
            first, *rest = group
            span = f"each of laps {first} to {rest[-1]}" if rest else f"lap {first}"
            counts.append(f"{copies} of {span}")
    counts += [f"{copies} {name}" for name, copies in cards.items() if name not in ("START", *lap_names)]
    decks = counted(setup.count("decks"), "deck")
    return f"In play, from {decks}: {', '.join(counts)} ({sum(cards.values())} cards)."


def scene(setup: Setup) -> str:
    return f"{capital(spelt(setup.players))} players, {game(setup)}."


def setting_lines(origin: Origin, setup: Setup, effort: str) -> list[str]:
    return [f"{rules_line(setup)} {effort} Seed {origin.seed}.", cards_line(setup), *wordings([setup])]


def stall_warnings(unfinished: Estimate | None, where: str = "") -> list[str]:
    if unfinished is None or unfinished.value <= STALLING:
        return []
    return [
        f"{brief(unfinished.value, '%')} of races{where} never finished: these rules or players stall. "
        "To see why, give them to: pitstop replay --find unfinished."
    ]


def full_hand_warnings(metrics: Figures, setup: Setup, where: str = "") -> list[str]:
    full = metrics.get("full_hands") if setup.variants else None  # or else it is a user's own
    if full is None or not full.value:
        return []
    return [
        f"In {brief(full.value, '%')} of races{where} a hand met its limit of {LARGEST_HAND} cards, "
        "and missed a card that a variant would have given."
    ]


def default_play_notes(players: Iterable[Player]) -> list[str]:
    names = list(dict.fromkeys(each.label for each in players if each.by_habit))
    if not names:
        return []
    return [
        f"The figures of {listed(names)} rest on rules of thumb, and not on learning the variants: a new "
        "card is played at the first fair chance, and a forbidden run is cut short. People may do better."
    ]


def as_asked(section: Section, origin: Origin) -> Section:
    """With what any study may have: the user's own title and note, and players out of their depth."""
    answer = replace(section.answer, caveats=[*other_rules_notes(origin), *section.answer.caveats])
    if origin.title and origin.title != section.question and answer.is_yes_or_no:
        # A yes or no keeps its question, which the title may not be.
        answer = replace(answer, headline=f"{section.question} {answer.headline}")
    question = origin.title or section.question
    warnings = [_PROVISIONAL, *section.warnings] if origin.provisional else section.warnings
    return replace(
        section, question=question, answer=answer, warnings=warnings, authors_note=origin.note or ""
    )


def other_rules_notes(origin: Origin) -> list[str]:
    notes = []
    for each in origin.learnt_for:
        had = [assignments(each.settings), *(f"the variant {name}" for name in each.extra_variants)]
        had += [f"another version of {name}" for name in each.edited_variants]
        lacked = listed((f"the variant {name}" for name in each.unknown_variants), "or")
        ways = [
            listed(filter(None, had)) and f"with {listed(filter(None, had))}",
            lacked and f"without {lacked}",
        ]
        notes.append(
            f"{each.label} was trained for other rules than these: {listed(filter(None, ways))}. "
            "It may play and judge below its best."
        )
    return notes


def method(
    origin: Origin, setups: Mapping[str, Setup], sample: str, players: Sequence[Player]
) -> dict[str, str]:
    """Enough to make a study again. Every setting and knob is in its JSON."""
    specs = dict.fromkeys(each.spec for each in players)
    return {
        **{label: f"{rules_line(setup)} {cards_line(setup)}" for label, setup in setups.items()},
        **({"Strategies": "; ".join(specs)} if specs else {}),
        "Sample": f"{sample} Seed {origin.seed}.",
        "Command": origin.command,
    }
