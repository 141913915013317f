"""The catalogs agree with each other and with the code, and every study speaks each language."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from pitstop.plugins.variants import built_in_names
from reports import CATALOGS, ENGLISH
from simulator.data_cards import OPERATIONS
from simulator.rules import Rules
from simulator.stats.metrics import metrics_for

ROOT = Path(__file__).parent.parent
OTHERS = [language for language in CATALOGS if language != ENGLISH]
SPEAKERS = ("say", "sentence", "lines_of")


class Slots(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages_in(text):
    """The slots of each."""
    found = {}
    for entry in parse(text).body:
        assert not isinstance(entry, ftl.Junk), entry.content
        if isinstance(entry, ftl.Message):
            parts = {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
            assert len(parts) == len(entry.attributes), entry.id.name
            for name, pattern in (parts | ({entry.id.name: entry.value} if entry.value else {})).items():
                assert name not in found
                found[name] = Slots(pattern).names
    return found


MESSAGES = {language: messages_in(file.read_text(encoding="utf-8")) for language, file in CATALOGS.items()}


def declared_in_english():
    """The messages whose English stands beside the code, with the slots that each is given."""
    found = {f"step-{name}.knob": {"card"} for name, each in OPERATIONS.items() if each.numbers}
    for variant in built_in_names().values():
        name, knobs = variant.name, variant.knobs.keys() - variant.cards.keys()
        found |= {f"variant-{name}": set(knobs)} | {f"variant-{name}.{knob}": set() for knob in knobs}
    for metric in metrics_for([Rules.of()]).values():
        found[f"metric-{metric.aspect or metric.name}.meaning"] = {"card"} if metric.card else set()
    return found | {"metric-full_hands.meaning": set()}


def faults_of(catalog):
    wanted = declared_in_english() | MESSAGES[ENGLISH]
    return sorted(name for name in wanted.keys() | catalog.keys() if wanted.get(name) != catalog.get(name))


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_is_there_with_the_same_slots(language):
    assert faults_of(MESSAGES[language]) == []


def test_a_missing_message_and_a_wrong_slot_would_be_noticed():
    text = (
        CATALOGS["es"]
        .read_text(encoding="utf-8")
        .replace("\nseed =", "\nsed =")
        .replace("$judge", "$juez", 1)
    )
    assert faults_of(messages_in(text)) == ["mistake", "sed", "seed"]


def source_nodes():
    for package in ("pitstop", "reports"):
        for file in (ROOT / package).rglob("*.py"):
            yield from ast.walk(ast.parse(file.read_bytes()))


def test_the_code_fills_every_slot_of_the_messages_that_it_names():
    calls = [
        it for it in source_nodes() if isinstance(it, ast.Call) and getattr(it.func, "id", "") in SPEAKERS
    ]
    named = [
        (it.args[0].value, {each.arg for each in it.keywords})
        for it in calls
        if isinstance(it.args[0], ast.Constant)
    ]
    assert len(named) > 300
    assert [name for name, _ in named if name not in MESSAGES[ENGLISH]] == []
    assert [name for name, given in named if None not in given and MESSAGES[ENGLISH][name] - given] == []


def test_no_message_is_left_over():
    texts = {it.value for it in source_nodes() if isinstance(it, ast.Constant) and isinstance(it.value, str)}
    beginnings = tuple(text for text in texts if re.fullmatch(r"[a-z-]+[.-]|[a-z-]+\.[a-z]+-", text))
    names = {name.partition(".")[0] for name in MESSAGES[ENGLISH] if not name.startswith(beginnings)}
    assert {name for name in names if not any(text.partition(".")[0] == name for text in texts)} == set()
