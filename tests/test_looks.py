"""A study's looks: where their races go, what a caller is handed meanwhile, and how it is cancelled."""

import io
import sys
import threading
from concurrent.futures import CancelledError

import pytest

import pitstop
from pitstop.cli.terminal import TerminalWatcher
from pitstop.running import run_study
from simulator.execution import workers
from simulator.execution.chunk import Chunk

QUICK = {"strong": "expert", "players": 4, "seed": 1}
CLOSE_CALL = {"targets": ["none", "seat_ratio <= 1.32"], "games": 2500, "most_games": 10_000, **QUICK}
STUDIES = {
    "a sweep": lambda **more: pitstop.balance("wilds", values=[4, 12], **QUICK, **more),
    "a check-up": lambda **more: pitstop.balance(games=3000, **QUICK, **more),
    "one card": lambda **more: pitstop.balance(
        targets=["none", "wild_worth >= 1%"], games=3000, **QUICK, **more
    ),
    "every size": lambda **more: pitstop.balance(
        "wilds", values=[4], games=1000, most_games=4000, strong="blocker", casual="sprinter", seed=1, **more
    ),
    "a search": lambda **more: pitstop.suggest(allow="free_start", games=1000, **QUICK, **more),
    "a comparison": lambda **more: pitstop.compare("printed", "wilds=4", **CLOSE_CALL, **more),
    "to a precision": lambda **more: pitstop.compare(
        "printed", "wilds=4", games=2500, precision=0.1, **QUICK, **more
    ),
    "a variant": lambda **more: pitstop.compare("printed", "variants=turbo", games=2500, **QUICK, **more),
    "ratings": lambda **more: pitstop.rate(games=1000, most_games=2000, **QUICK, **more),
}


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_each_look_is_a_whole_result_marked_provisional_and_watching_changes_nothing(study, folder):
    looks = []
    final = study(on_look=looks.append)
    assert looks
    for look in looks:
        assert look.provisional
        assert look.answer.startswith("This answer is provisional")
        assert look.to_dict().keys() - {"provisional"} <= final.to_dict().keys()
    (folder / "look.json").write_text(looks[0].to_json())
    assert str(pitstop.load("look.json")) == str(looks[0])
    assert not final.provisional
    assert "provisional" not in final.to_dict()
    assert final.to_dict() == study().to_dict()


def test_a_sweep_spends_its_races_on_the_present_and_the_advised_value():
    looks = []
    result = pitstop.balance("wilds", values=[2, 16], on_look=looks.append, **QUICK)
    assert {sample.races for sample in looks[0].findings.evidence.samples} == {1000}
    assert result.findings.verdict.advised == "wilds=2"
    races = result.metrics.query("metric_id == 'turns' and play == 'strong'").set_index("wilds").races
    assert min(races[8], races[2]) >= 12_000 > races[16] > 1000
    spoken_of = result.scorecard.query("wilds != 16 and metric_id == 'unfinished_rate'")
    assert set(spoken_of.status) == {"holds"}  # and not too close to call, for want of races
    assert result.points.query("wilds != 16").wild_worth.notna().all()


def test_games_alone_still_gives_every_value_as_many():
    found = pitstop.balance("wilds", values=[2, 16], games=4000, **QUICK).findings
    assert {sample.races for sample in found.evidence.samples} == {4000}


def test_the_first_look_comes_before_any_practice_and_says_so():
    looks, cancel = [], threading.Event()
    with pytest.raises(CancelledError):
        pitstop.compare(
            "printed",
            "finish_round=true",
            players=4,
            lessons=10**9,
            on_look=lambda it: (looks.append(it), cancel.set()),
            cancel=cancel,
        )
    [look] = looks
    samples = [sample for sample in look.findings.evidence.samples if sample.play.is_strong]
    assert {(sample.rough, sample.learning) for sample in samples} == {(True, None)}
    assert "have not yet trained for these rules" in look.answer


ENDLESS = {
    "races": lambda **more: pitstop.simulate("blocker", games=1e12, **more),
    "stalls": lambda **more: pitstop.simulate(
        "blocker", exits=0, max_turns=10_000, season_length=1000, games=1e12, **more
    ),
    "lessons": lambda **more: pitstop.train(lessons=10**10, **more),
}


@pytest.mark.parametrize("study", ENDLESS.values(), ids=ENDLESS)
def test_cancelling_ends_a_study_and_its_threads(study, folder, monkeypatch):
    cancel, before, collect = threading.Event(), set(threading.enumerate()), workers.Threads.collect

    def soon_cancelled(self, ticket):
        threading.Timer(0.05, cancel.set).start()
        return collect(self, ticket)

    monkeypatch.setattr(workers.Threads, "collect", soon_cancelled)
    with pytest.raises(CancelledError):
        study(cancel=cancel)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()
    assert not list(folder.iterdir())


def test_cancelling_does_not_wait_for_the_compiler(monkeypatch):
    cancel, may_finish = threading.Event(), threading.Event()
    monkeypatch.setattr(workers, "compile_task", lambda *_: (cancel.set(), may_finish.wait()))
    monkeypatch.setattr(Chunk, "play", lambda _: pytest.fail("nothing was compiled"))
    try:
        with pytest.raises(CancelledError):
            pitstop.simulate(cancel=cancel)
    finally:
        may_finish.set()


def test_a_cancelled_report_writes_nothing(write):
    file = write("experiments.yaml", "experiments: {big: {study: balance, games: 1e9, strong: expert}}")
    cancel = threading.Event()
    with pytest.raises(CancelledError):
        pitstop.report(on_look=lambda _: cancel.set(), cancel=cancel)
    assert not list(file.parent.glob("*/report.*"))


@pytest.mark.parametrize(("keyword", "fix"), [("on_look", "a function"), ("cancel", "a threading.Event")])
def test_a_wrong_keyword_is_told_what_it_must_be(keyword, fix):
    with pytest.raises(pitstop.PitstopError, match=f"{keyword} must be {fix}"):
        pitstop.simulate(**{keyword: True})


@pytest.mark.parametrize("is_a_terminal", [True, False])
def test_only_a_terminal_shows_the_leaning_answer(monkeypatch, is_a_terminal):
    screen = io.StringIO()
    monkeypatch.setattr(screen, "isatty", lambda: is_a_terminal, raising=False)
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setenv("TERM", "xterm")
    run_study("balance", {"games": 3000, **QUICK}, TerminalWatcher())
    assert ("So far: No. It misses" in screen.getvalue()) == is_a_terminal
