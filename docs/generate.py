"""Rewrites the manual's reference tables from the declarations in the code: `make docs`."""

import inspect
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from pitstop.game import Game
from pitstop.options.studies import PLAY, STUDIES, WORK
from pitstop.options.targets import DEFAULTS
from pitstop.plugins.variants import built_in_variant
from reports.findings.declared import glossary_of
from reports.words.digits import band_text, brief
from reports.words.metrics import meaning_of, name_of
from simulator.rules import SETTINGS, Rules
from simulator.stats.metrics import METRICS, metrics_for
from simulator.strategy.cards import Cards
from simulator.strategy.finished import FinishedRace, PlayedTurn
from simulator.strategy.hooks import Hooks, Play, Table
from simulator.strategy.moves import Move
from simulator.strategy.player import DECISIONS, Strategy
from simulator.strategy.view import PublicView, View
from simulator.values import Option, show
from simulator.variants import HOOKS
from strategies.presets import BUILT_IN
from strategies.variants import BUILT_IN_VARIANTS

PAGES = sorted(Path(__file__).parent.glob("*.md"))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [headings, ["---"] * len(headings), *rows])


def default_of(option: Option) -> str:
    return "" if option.default in (None, ()) else show(option.default).replace(",", ", ")


def options(listed: Iterable[Option]) -> str:
    return table(("Option", "Default", "Meaning"), ((f"`{o.name}`", default_of(o), o.help) for o in listed))


def studies() -> str:
    """List each study's options. Those that three studies or more have alike are listed once, first."""
    every = [*STUDIES.values(), PLAY]
    counts = Counter(options([option]) for study in every for option in study.own)
    shared = {o.name: o for study in every for o in study.own if counts[options([o])] >= 3}
    parts = [options(shared.values())]
    for study in every:
        own = [option for option in study.own if counts[options([option])] < 3]
        names = ", ".join(f"`{option.name}`" for option in study.own if option not in own)
        parts += [f"### {study.name}", f"{study.summary} Shared options: {names}.", options(own)]
    return "\n\n".join(parts)


def metrics() -> str:
    """TURBO stands for every kind of card."""
    known = metrics_for([Rules.of(variants=[built_in_variant("turbo")])]).values()
    about = glossary_of(known)
    rows = (
        (
            f"`{m.name}`",
            m.meaning,
            f"{m.matters * 100:g}%" if m.unit == "%" else brief(m.matters, m.unit),
        )
        for m in known
        if about[m.name].card in (None, "TURBO")
    )
    return table(("Metric", "Meaning", "Step"), rows)


def targets() -> str:
    about = glossary_of(METRICS.values())
    rows = (
        (
            f"{name_of(name, about[name])} (`{name}`)",
            band_text((each.low, each.high), METRICS[name].unit),
            meaning_of(name, about[name]),
        )
        for each in DEFAULTS
        for name in [each.metric]
    )
    return table(("Metric", "Target", "What it is, and why"), rows)


def members(cls: type, prefix: str, names: Iterable[str] = ()) -> str:
    rows = []
    for name in names or (name for name in vars(cls) if not name.startswith("_")):
        member = getattr(cls, name)
        arguments = (
            ""
            if isinstance(member, property)
            else f"({', '.join(list(inspect.signature(member).parameters)[1:])})"
        )
        rows.append((f"`{prefix}{name}{arguments}`", inspect.getdoc(member)))
    return table(("Name", "Gives"), rows)


BLOCKS = {
    "settings": table(
        ("Setting", "Default", "Takes", "Meaning"),
        ((f"`{each.name}`", default_of(each), each.kind.expects, each.help) for each in SETTINGS.values()),
    ),
    "studies": studies(),
    "work": options(WORK.values()),
    "metrics": metrics(),
    "targets": targets(),
    "built-ins": table(
        ("Name", "Plays"), ((f"`{name}`", each.description) for name, each in BUILT_IN.items())
    ),
    "decisions": members(Strategy, "", DECISIONS),
    "self": members(Strategy, "self.", ("roll", "chance", "memory", "usual_move", "play_out")),
    "view": members(View, "view.", [name for name in (*vars(View), *vars(PublicView)) if name[0] != "_"]),
    "race": members(FinishedRace, "race."),
    "turn": members(PlayedTurn, "turn."),
    "move": members(Move, "move."),
    "game": members(Game, "game."),
    "variants": table(
        ("Variant", "Rule", "Settings"),
        (
            (f"`{each.name}`", each.rule, ", ".join(f"`{name}`" for name in each.settings()))
            for each in map(built_in_variant, BUILT_IN_VARIANTS)
        ),
    ),
    "hooks": members(Hooks, "", HOOKS),
    "play": members(Play, "play."),
    "table": members(Table, "table."),
    "cards": members(Cards, "cards."),
}


def regenerated(text: str) -> str:
    block = re.compile(r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
    return block.sub(lambda match: f"{match[1]}{BLOCKS[match[2]]}\n{match[3]}", text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(regenerated(page.read_text(encoding="utf-8")), encoding="utf-8")
