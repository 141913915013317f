"""The catalogs agree with each other and with the code, and every study speaks each language."""

import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor
from made_up import second_printing, too_many_wilds
from matplotlib.text import Text
from pypdf import PdfReader

import pitstop
from pitstop.cli.commands import pitstop as cli
from pitstop.plugins.variants import built_in_names
from reports import CATALOGS, ENGLISH
from reports.words.language import catalog_text, listed, speaking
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


MESSAGES = {language: messages_in(catalog_text(language)) for language in CATALOGS}


def declared_in_english():
    """The messages whose English stands beside the code, with the slots that each is given."""
    found = {f"step-{name}.knob": {"card"} for name, each in OPERATIONS.items() if each.numbers}
    for variant in built_in_names().values():
        name, knobs = variant.name, variant.knobs.keys() - variant.cards.keys()
        found |= {f"variant-{name}": set(knobs)} | {f"variant-{name}.{knob}": set() for knob in knobs}
        found |= {} if variant.cards else {f"variant-{name}.name": set()}
    for metric in metrics_for([Rules.of()]).values():
        found[f"metric-{metric.aspect or metric.name}.meaning"] = {"card"} if metric.card else set()
    return found | {"metric-full_hands.meaning": set()}


def faults_of(catalog):
    wanted = declared_in_english() | MESSAGES[ENGLISH]
    # Spanish gives the earlier figure, and does not say which way it moved.
    wanted |= {name: wanted[name] - {"up"} for name in ("was", "was.of-card", "was.blanks")}
    return sorted(name for name in wanted.keys() | catalog.keys() if wanted.get(name) != catalog.get(name))


@pytest.mark.parametrize("language", OTHERS)
def test_every_message_is_there_with_the_same_slots(language):
    assert faults_of(MESSAGES[language]) == []


def test_a_missing_message_and_a_wrong_slot_would_be_noticed():
    text = catalog_text("es").replace("\nseed =", "\nsed =").replace("$judge", "$juez", 1)
    assert faults_of(messages_in(text)) == ["mistake", "sed", "seed"]


TEMPLATES = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("pitstop/page/templates/*.html"))


def test_the_pages_templates_name_only_messages_that_there_are():
    named = re.findall(r"""say\(["']([\w.-]+)["'][,)]""", TEMPLATES)
    assert len(named) > 50
    assert [name for name in named if name not in MESSAGES[ENGLISH]] == []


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
    texts |= set(re.findall(r"""["']([a-z][\w.-]*)["']""", TEMPLATES))
    beginnings = tuple(text for text in texts if re.fullmatch(r"[a-z-]+[.-]|[a-z-]+\.[a-z]+-", text))
    names = {name.partition(".")[0] for name in MESSAGES[ENGLISH] if not name.startswith(beginnings)}
    assert {name for name in names if not any(text.partition(".")[0] == name for text in texts)} == set()


# What is said.

STORED = sorted(it for it in ROOT.glob("tests/*/results/*.json*") if not it.name.startswith("tables"))
# Words that would betray English. Commands, flags and errors are taken out first.
ENGLISH_WORDS = re.compile(r"\b(the|and|of|with|races?|players?|seat|wins?|turns?|cards?|is|to)\b")


def english_in(text):
    return ENGLISH_WORDS.findall(
        re.sub(r"pitstop \w+ .*|Nobody can win.*|--[\w-]+( titles)?|\S*[_=]\S*", "", text)
    )


@pytest.mark.parametrize("file", STORED, ids=lambda it: f"{it.parent.parent.name}-{it.name}")
def test_a_stored_result_speaks_spanish_and_keeps_its_english_data(file):
    english, spanish = (pitstop.load(file, language) for language in ("en", "es"))
    assert spanish.answer != english.answer
    if not file.name.startswith(("strategies", "variants", "own")):  # which quote docstrings
        assert english_in(spanish.to_text(full=True)) == []
    assert english_in(english.to_text(full=True))
    headline = spanish.to_dict()["headline"]
    assert spanish.answer.startswith(" ".join([*spanish._section.warnings, headline]))
    assert spanish.to_dict() == english.to_dict() | {
        "answer": spanish.answer,
        "headline": headline,
        "language": "es",
    }
    assert all(spanish.tables[name].equals(table) for name, table in english.tables.items())


@pytest.mark.parametrize("language", CATALOGS)
@pytest.mark.parametrize("file", STORED, ids=lambda it: f"{it.parent.parent.name}-{it.name}")
def test_an_answer_is_short_unless_all_is_asked_for(file, language, command):
    lines = command(["show", str(file), "--language", language]).splitlines()
    study = pitstop.load(file).findings.origin.study
    if study not in ("replay", "strategies", "variants"):
        assert len(lines) <= 30
        assert [it for it in lines if len(it) > 80 and not re.search("pitstop |--strategies", it)] == []
        whole = command(["show", str(file), "--language", language, "--full"]).splitlines()
        if study == "kit":
            assert lines == whole
        else:
            assert any("--full" in line for line in lines[-3:])
            assert len(whole) > len(lines)


def in_spanish(findings):
    return pitstop.Result(replace(findings, origin=replace(findings.origin, language="es")))


def test_spanish_has_its_own_numbers_and_the_sheets_words():
    said = in_spanish(too_many_wilds()).answer.replace("\N{NO-BREAK SPACE}", "_")
    assert said.startswith("Sí. Imprime 4. Eso es mejor para la mayoría de los grupos.")
    assert "el 9_% de los jugadores ocasionales nunca tiene una carta con la que empezar" in said
    assert "terminan una carrera en 4,3 turnos por jugador (antes, 3,8)" in said
    assert "4 cartas WILD" in said
    assert not re.search(r"^%", in_spanish(second_printing()).to_text(full=True), re.MULTILINE)


@pytest.mark.parametrize(
    ("words", "last", "expected"),
    [
        (["NITRO", "IMPULSO"], "and", "NITRO e IMPULSO"),
        (["NITRO", "HIELO"], "and", "NITRO y HIELO"),
        (["6", "7", "8"], "or", "6, 7 u 8"),
        (["SWAP", "OIL SLICK"], "or", "SWAP u OIL SLICK"),
        (["10", "110"], "or", "10 o 110"),
        (["IMPULSO"], "and", "IMPULSO"),
    ],
)
def test_a_spanish_conjunction_suits_the_sound_that_follows(words, last, expected):
    with speaking("es"):
        assert listed(words, last) == expected


def test_charts_the_notebook_and_the_pdf_are_in_spanish(folder):
    result = in_spanish(second_printing())
    figure = result.plot()
    figure.draw_without_rendering()  # later, and so outside the language's scope
    labels = " ".join(each.get_text() for each in figure.findobj(Text))
    assert "20\N{NO-BREAK SPACE}%" in labels
    result.to_pdf("informe.pdf")
    pages = " ".join(page.extract_text() for page in PdfReader("informe.pdf").pages)
    page = re.sub(r"<[^>]*>", " ", result._repr_html_())
    for text in (labels, pages, page):
        assert english_in(text.replace("the second printing", "").replace("The second printing", "")) == []


def test_a_race_is_played_in_spanish(folder):
    typed = "?\nrobar\nc s 9\ncolocar s 1\nj\nh\nu\nsalir\n"
    words = ["play", "--language", "es", "--against", "sprinter", "--players", "2", "--seed", "1"]
    shown = CliRunner().invoke(cli, [*words, "--hands", "START,1"], input=typed).stdout
    for expected in (
        "colocar tu serie más larga",
        "No tienes 9.",
        "(tú): coloca START 1.",
        "Pista: ",
        "Has dejado",
    ):
        assert expected in shown
    assert english_in(shown) == []


def test_a_language_that_there_is_not_is_refused(command):
    assert "Choose from: en, es" in command("balance --language fr", status=2)
