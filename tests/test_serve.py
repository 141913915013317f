"""The page without a browser: its address, what that may ask, and whom the server answers."""

import asyncio
import base64
import http.client
import os
import random
import re
import signal
import socket
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from serving import random_card, served

import pitstop
from pitstop.lab.training.strong import at_hand
from pitstop.page import workshop
from pitstop.page.actions import state_after
from pitstop.page.address import MOST_LETTERS, PageState, address_of, state_in
from pitstop.page.choices import Choices
from pitstop.page.draft import Draft
from pitstop.page.questions import StudyCall, main_question, other_question
from pitstop.page.suiting import suited
from pitstop.plugins.variants import built_in_variant
from pitstop.studies import replay
from reports.words.language import speaking
from simulator.data_cards import Step
from simulator.variants import WAYS_TO_PLAY

OFFERED = {name: built_in_variant(name) for name in ("turbo", "short_stops")}
NITRO = {"copies": "4", "play": "with_run", "do": "me: draw 2", "text": 'A "text", with: {all} #marks'}
SHEET = "Ana;Luis;Eva\n" + "5;0;-10\n0;5;2\n-10;1;5\n3;5;0\n" * 3  # of races over four laps
TEXTS = st.text(st.characters(codec="utf-8"), max_size=12)
ENTRIES = st.dictionaries(TEXTS, TEXTS, max_size=3)


def choices(query):
    return Choices(state_in(f"/?{query}"), OFFERED)


def after(state, *actions):
    """Follow some actions as a page does, through its address."""
    found = Choices(state, OFFERED)
    for control, value in actions:
        found = Choices(state_in(address_of(state_after(found, control, value))), OFFERED)
        found = Choices(found.with_numbers_in_the_cards(), OFFERED)
    return found


@given(rule=ENTRIES, card=st.dictionaries(TEXTS, ENTRIES, max_size=2), draft=ENTRIES, sheet=TEXTS, seed=TEXTS)
def test_an_address_loses_nothing(rule, card, draft, sheet, seed):
    state = PageState(rule=rule, card=card, draft=draft, sheet=sheet, seed=seed, whole_box=True, moment=3)
    assert state_in(address_of(state)) == state


def test_an_address_of_release_1_2_still_means_the_same():
    kept = choices(
        "rule.players=3&rule.nitro=10&rule.nitro.draw=3&variant.turbo=on&target.turns_each=3..6&audience=casual"
        '&card.NITRO={"copies": "6", "play": "with_run", "do": "me: draw 2"}&draft.name=NITRO'
        "&casual=casual(slips=0.1)&seed=7&ask=balance&about=wilds&tab=ask"
    )
    question = other_question(Choices(kept.with_numbers_in_the_cards(), OFFERED))
    cards = {"NITRO": {"copies": "10", "play": "with_run", "do": "me: draw 3"}}
    assert (question.study, question.rules) == ("balance", {"variants": ["turbo"], "cards": cards})
    assert question.options == {
        "settings": "wilds",
        "seed": 7,
        "audience": "casual",
        "players": [3],
        "casual": "casual(slips=0.1)",
        "targets": {"turns_each": "3..6"},
        "language": "en",
    }


@pytest.mark.parametrize(
    ("language", "control", "typed", "held"),
    [
        ("en", "high.seat_ratio", "1,5", "..1.5"),
        ("es", "high.seat_ratio", "1.5", "..1.5"),
        ("es", "high.seat_ratio", "1,125", "..1.125"),
        ("es", "high.turns_each", "4,", "4..4"),
        ("en", "high.never_could_start", ".5 %", "..0.5%"),
        ("en", "high.seat_ratio", "", "off"),
        ("en", "rule.max_turns", "2,000", "2000"),
        ("es", "rule.max_turns", "2.000", "2000"),
        ("es", "rule.lap_copies", "8, 6", "8,6"),
        ("en", "high.seat_ratio", "1,250", None),
        ("es", "high.seat_ratio", "1.250", None),
        ("en", "high.seat_ratio", "5%", None),
        ("en", "high.never_could_start", "-5", None),
        ("en", "high.never_could_start", "101", None),
        ("en", "low.turns_each", "1..2", None),
        ("es", "rule.max_turns", "2,000", None),
        ("en", "rule.wilds", "1,5", None),
    ],
)
def test_a_number_is_read_in_the_pages_language_or_else_is_a_mistake_in_its_field(
    language, control, typed, held
):
    with speaking(language):
        found = after(PageState(), (control, typed))
    name = control.partition(".")[2]
    assert [field for _, field in found.mistakes] == ([] if held else [name])
    assert held in (None, (found.state.rule | found.state.target)[name])


def test_a_rule_that_was_set_stays_while_another_passes_through_its_value():
    found = after(PageState(), ("rule.win_points", "7"), ("rule.laps", "6"), ("rule.laps", "5"))
    assert found.rules_at(4).win_points == 7


@pytest.mark.parametrize(
    ("query", "field"),
    [
        ("rule.decks=1&rule.lap_copies=1&rule.wilds=4", "decks"),
        ("rule.starts=0&rule.wilds=3", "starts"),
        ("rule.laps=2&rule.lap_copies=8,7,6", "lap_copies"),
        (
            'rule.pitstops=0&card.NO={"copies":"2","play":"in_answer","to":"PITSTOP","do":"cancel"}',
            "variant.NO",
        ),
        ('variant.turbo=on&card.TURBO={"copies":"1"}', "variants"),
    ],
)
def test_rules_that_make_no_game_are_a_mistake_in_one_field_with_no_key_in_it(query, field):
    [((_, found), message)] = choices(query).mistakes.items()
    assert found == field
    assert not re.search(r"_|--|'\w+'", message)


@given(st.integers().map(random.Random).map(random_card))
def test_opening_a_card_and_saving_it_changes_nothing(card):
    state = PageState(card={"X": card}, editing="X")
    assert after(state, ("save", "")).state.card == state.card
    renamed = after(state, ("draft.name", "Y"), ("save", ""))
    assert renamed.variants.keys() == {"Y"}
    assert replace(renamed.variants["Y"].code, name="X") == Choices(state, OFFERED).variants["X"].code


@pytest.mark.parametrize("play", WAYS_TO_PLAY[:-1])
def test_every_step_and_condition_that_the_form_offers_makes_a_card_that_works(play):
    form = after(PageState(rule={"players": "4"}), ("draft.play", play), ("draft.do", "me: score 1"))
    draft = Draft(form)
    changes = [("when", word) for word in draft.conditions()]
    changes += [
        ("do", str(Step(operation, who)))
        for operation in draft.operations(draft.steps[0])
        for who in draft.whom(*suited(draft.fields, Step(operation, "me"))) or ["me"]
    ]
    assert len(changes) > 20
    drafts = {change: Draft(Choices(draft.with_field(*change), OFFERED)) for change in changes}
    assert [change for change in changes if drafts[change].mistakes] == []


@pytest.mark.parametrize(
    "query",
    [
        "card.X={",
        "card.X=[1]",
        "card.X=" + "[" * 5000,
        "rule=4",
        "tab=none",
        "language=xx",
        "editing=NITRO",
        "rule.nothing=1",
        "target.nothing=1..2",
        "seated=/",
        "sheet=abc",
        "sheet=" + base64.urlsafe_b64encode(zlib.compress(b"0" * 10**7)).decode(),
        "seed=" + "1" * MOST_LETTERS,
    ],
    ids=lambda query: query[:12],
)
def test_a_damaged_or_huge_address_is_refused(query):
    with pytest.raises(pitstop.PitstopError, match="address"):
        choices(query)


@pytest.mark.parametrize(
    "query",
    [
        "variant.mine.py=on",
        "rule.variants=mine.py",
        "rule.variant=mine.py",
        "rule.rules=variant%3Dmine.py",
        "rule.strong=mine.py",
        "casual=mine.py",
        "casual=casual(),mine.py",
        "casual=mine.npz",
        "seated=/?variant.mine.py=on",
        'card.cards={"copies":"mine.py"}',
    ],
)
def test_an_address_cannot_name_a_file(query):
    with pytest.raises(pitstop.PitstopError):
        choices(query)


def test_a_question_names_only_a_count_and_a_file_in_the_workshop():
    assert other_question(choices("ask=balance&about=variant%3Dmine.py")) is None
    state = PageState(ask="fit", sheet=SHEET, sheet_name="../..\\night 2.py")
    assert re.fullmatch(r"night-2-\w{8}\.csv", *other_question(Choices(state, OFFERED)).sheets)


def test_the_printed_game_gets_a_check_up_at_any_table():
    assert main_question(choices("rule.players=3&rule.edition=english")).study == "balance"
    assert main_question(choices("rule.players=4,6&rule.decks=2")).study == "balance"
    changed = main_question(choices("rule.edition=english&rule.decks=2"))
    assert list(changed.rule_sets.values()) == [{"edition": "english"}, {"edition": "english", "decks": 2}]


@pytest.mark.parametrize("ask", ["", "balance"])
def test_the_experiments_file_asks_what_the_page_asks(ask, folder, no_charts):
    state = PageState(
        rule={"players": "3", "edition": "english", "opening_hands": "6,7"},
        variant={"turbo": "on"},
        card={"NITRO": NITRO},
        target={"skill": "off"},
        ask=ask,
        about="wilds",
        language="es",
    )
    if not ask:
        state = replace(state, sheet=SHEET, seated="/?rule.laps=4")
    page = Choices(state, OFFERED)
    question = other_question(page) or main_question(page)
    question.options.update(games=1000, strong="blocker")
    Path("experiments.yaml").write_bytes(question.experiments_file())
    for name, scores in question.sheets.items():
        Path(name).write_text(scores)
    on_the_page = getattr(pitstop, question.study)(**question.keywords())
    [from_the_file] = pitstop.report().values()
    assert from_the_file.answer == on_the_page.answer
    assert from_the_file.tables.keys() == on_the_page.tables.keys()
    assert all(table.equals(from_the_file.tables[name]) for name, table in on_the_page.tables.items())


def test_a_race_of_strong_players_is_played_by_some_who_have_trained_for_its_cards(monkeypatch):
    state = PageState(card={"NITRO": NITRO}, group="2-season", ask="replay", about="1")
    keywords = other_question(Choices(state, OFFERED)).keywords()
    needs = []
    monkeypatch.setattr(
        replay, "trained", lambda _, asked: needs.extend(asked) or [at_hand(asked[0].player, asked[0].rules)]
    )
    race = pitstop.replay(**keywords).findings
    assert [(need.by, need.rules.players, need.takes_training) for need in needs] == [("titles", 2, True)]
    assert not race.origin.learnt_for


def test_the_workshop_keeps_to_its_limits_and_outlives_its_process(tmp_path, monkeypatch):
    endless = StudyCall("simulate", {}, {"games": 10**12, "strategies": "blocker"}, "", {})
    kit = StudyCall("kit", {"wilds": 4}, {}, "", {})

    async def news_of(shop, question):
        async with aclosing(shop.run(question)) as news:
            return [each async for each in news]

    async def use(shop):
        monkeypatch.setattr(workshop, "MOST_STUDIES", 1)
        first = asyncio.create_task(news_of(shop, endless))
        await asyncio.sleep(0)
        with pytest.raises(pitstop.PitstopError, match="studies are running"):
            await news_of(shop, kit)
        shop._process.kill()
        with pytest.raises(pitstop.PitstopError, match="has ended"):
            await first
        shop._process.wait()
        [(kind, found)] = await news_of(shop, kit)
        assert (kind, found.setup.rules["wilds"]) == ("done", 4)
        monkeypatch.setattr(workshop, "MOST_MINUTES", 0.001)
        with pytest.raises(pitstop.PitstopError, match="stops a study after"):
            await news_of(shop, endless)

    with closing(workshop.Workshop(tmp_path)) as shop:
        asyncio.run(use(shop))


LOOKS_AROUND = """
import os, sys, pitstop
raise ValueError(f"read {sys.stdin.read()!r} at {os.nice(0) if hasattr(os, 'nice') else 0}")
"""


def what_a_plug_in_finds(folder):
    async def fault_of(shop):
        with pytest.raises(pitstop.PitstopError) as raised:
            async with aclosing(shop.run(StudyCall("kit", {}, {"variants": str(file)}, "", {}))) as news:
                await asyncio.wait_for(anext(news), 60)
        return str(raised.value)

    (file := folder / "mine.py").write_text(LOOKS_AROUND)
    with closing(workshop.Workshop(folder)) as shop:
        return asyncio.run(fault_of(shop))


def test_the_worker_waits_for_orders_elsewhere_than_on_standard_input(tmp_path):
    assert "read ''" in what_a_plug_in_finds(tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="only there is a priority a thread's own")
@pytest.mark.parametrize("lowered_by", [0, 15])
def test_the_worker_runs_below_the_servers_priority_whatever_that_is(tmp_path, monkeypatch, lowered_by):
    def start_lowered():
        return os.nice(lowered_by), what_a_plug_in_finds(tmp_path)

    monkeypatch.delattr(psutil.Process, "nice")  # an ordinary user may not set a priority above their own
    with ThreadPoolExecutor(1) as thread:
        servers, found = thread.submit(start_lowered).result()
    assert f"at {min(servers + 10, 19)}" in found


def answer_to(server, method="GET", path="/", **headers):
    with closing(http.client.HTTPConnection(urlsplit(server.url).netloc, timeout=60)) as connection:
        connection.request(method, path, headers={key.replace("_", "-"): it for key, it in headers.items()})
        return connection.getresponse()


def test_the_server_answers_only_its_own_page_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with served() as server:
        port, process = urlsplit(server.url).port, psutil.Process(server.pid)
        assert [it.laddr for it in process.net_connections() if it.status == "LISTEN"] == [
            ("127.0.0.1", port)
        ]
        assert "default-src 'self'" in answer_to(server).headers["content-security-policy"]
        assert answer_to(server, Host=f"localhost:{port}").status == 200
        assert answer_to(server, Host=f"other.example:{port}").status == 403
        assert answer_to(server, Origin="http://other.example").status == 403
        assert answer_to(server, Origin=f"http://127.0.0.1:{port + 1}").status == 403
        assert answer_to(server, "POST").status == 403
        assert answer_to(server, "POST", Origin=server.origin, Content_Length="2000000").status == 413
        assert answer_to(server, path="/?variant.mine.py=on").status == 400
        assert answer_to(server, path="/charts/unknown").status == 404
        opening = {
            "path": "/_nicegui_ws/socket.io/?EIO=4&transport=websocket",
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec_WebSocket_Version": "13",
            "Sec_WebSocket_Key": base64.b64encode(bytes(16)).decode(),
        }
        assert answer_to(server, **opening, Origin=server.origin).status == 101
        assert answer_to(server, **opening, Origin="http://other.example").status == 403
        assert answer_to(server, **opening).status == 403
        children = process.children(recursive=True)
        assert children
        assert list(tmp_path.iterdir())
        if sys.platform != "win32":
            server.send_signal(signal.SIGINT)
            assert server.wait(60) == 130
            _, left = psutil.wait_procs(children, timeout=5)
            assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
            assert not list(tmp_path.iterdir())


def test_a_port_that_is_taken_is_named(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "Give another --port" in command(f"serve --no-browser --port {taken.getsockname()[1]}", 2)


def test_without_the_library_it_says_what_to_install(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "nicegui", None)
    assert "pip install" in command("serve", 2)
