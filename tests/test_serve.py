"""The page without a browser: its address, what that may ask, and whom the server answers."""

import asyncio
import base64
import http.client
import os
import signal
import socket
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from serving import served

import pitstop
from pitstop.page import workshop
from pitstop.page.address import MOST_LETTERS, PageState, address_of, state_in
from pitstop.page.questions import Choices, StudyCall
from pitstop.plugins.variants import built_in_variant

OFFERED = {"turbo": built_in_variant("turbo")}
NITRO = {"copies": "4", "play": "with_run", "do": "me: draw 2", "text": 'A "text", with: {all} #marks'}
TEXTS = st.text(st.characters(codec="utf-8"), max_size=12)
ENTRIES = st.dictionaries(TEXTS, TEXTS, max_size=3)


def choices(query):
    return Choices(state_in(query), OFFERED)


@given(rule=ENTRIES, card=st.dictionaries(TEXTS, ENTRIES, max_size=2), draft=ENTRIES, sheet=TEXTS, seed=TEXTS)
def test_an_address_loses_nothing(rule, card, draft, sheet, seed):
    state = PageState(rule=rule, card=card, draft=draft, sheet=sheet, seed=seed, language="es", tab="ask")
    assert state_in(urlsplit(address_of(state)).query) == state


@pytest.mark.parametrize(
    "query",
    [
        "card.X={",
        "card.X=[1]",
        "card.X=" + "[" * 5000,
        "rule=4",
        "tab=none",
        "language=xx",
        "sheet=abc",
        "sheet=" + base64.urlsafe_b64encode(zlib.compress(b"0" * 10**7)).decode(),
        "seed=" + "1" * MOST_LETTERS,
    ],
    ids=lambda query: query[:12],
)
def test_a_damaged_or_huge_address_is_refused(query):
    with pytest.raises(pitstop.PitstopError, match="address"):
        state_in(query)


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
        "ask=balance&about=variant%3Dmine.py",
        'card.cards={"copies":"mine.py"}',
    ],
)
def test_an_address_cannot_name_a_file(query):
    with pytest.raises(pitstop.PitstopError):
        asked = choices(query)
        asked.main(), asked.asked()


def test_the_printed_game_gets_a_check_up_at_any_table():
    assert choices("rule.players=3&rule.edition=english").main().study == "balance"
    assert choices("rule.decks=2").main().study == "balance"
    changed = choices("rule.players=3&rule.wilds=4").main()
    assert changed.rule_sets == {"players=3": {"players": 3}, "your version": {"players": 3, "wilds": 4}}


@pytest.mark.parametrize("ask", ["", "balance"])
def test_the_experiments_file_asks_what_the_page_asks(ask, folder, no_charts):
    rule = {"players": "3", "edition": "english", "opening_hands": "6,7", "nitro": "6"}
    state = PageState(
        rule,
        {"turbo": "on"},
        {"NITRO": NITRO},
        target={"skill": "off"},
        ask=ask,
        about="wilds",
        language="es",
    )
    page = Choices(state, OFFERED)
    question = page.asked() or page.main()
    question.options.update(games=1000, strong="blocker")
    Path("experiments.yaml").write_bytes(question.experiments_file())
    on_the_page = getattr(pitstop, question.study)(**question.keywords())
    [from_the_file] = pitstop.report().values()
    assert from_the_file.answer == on_the_page.answer
    assert from_the_file.tables.keys() == on_the_page.tables.keys()
    assert all(table.equals(from_the_file.tables[name]) for name, table in on_the_page.tables.items())


def test_the_workshop_keeps_to_its_limits_and_outlives_its_process(tmp_path, monkeypatch):
    endless = StudyCall("simulate", {}, {"games": 10**12, "strategies": "blocker"}, "")
    kit = StudyCall("kit", {"wilds": 4}, {}, "")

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
        with pytest.raises(pitstop.PitstopError, match="command line"):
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
            async with aclosing(shop.run(StudyCall("kit", {}, {"variants": str(file)}, ""))) as news:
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
