"""A study's looks: where their races go, what a caller is handed meanwhile, and how it is cancelled."""

import io
import json
import sys
import threading
from concurrent.futures import CancelledError

import pytest

import pitstop
from pitstop.cli.terminal import TerminalWatcher
from pitstop.lab.trials.trials import Trials
from pitstop.running import run_study
from pitstop.watching import Timekeeper
from reports.words.language import speaking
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
    assert "have not yet trained for these rules" in look.to_text()


def test_a_look_advises_nothing_and_speaks_only_for_the_tables_that_have_played():
    looks = []
    pitstop.balance("wilds", values=[2], games=1000, strong="expert", seed=1, on_look=looks.append)
    headlines = [look.to_dict()["headline"] for look in looks]
    assert all(headline.startswith(("So far,", "It is too early")) for headline in headlines)
    looks.clear()
    pitstop.balance(games=1000, strong="expert", seed=1, on_look=looks.append)
    assert looks[0].to_dict()["headline"] == "So far, at least one target is missed for tables of four."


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


def screen_for_errors(monkeypatch, is_a_terminal=True):
    screen = io.StringIO()
    monkeypatch.setattr(screen, "isatty", lambda: is_a_terminal, raising=False)
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setenv("TERM", "xterm")
    return screen


@pytest.mark.parametrize("is_a_terminal", [True, False])
def test_only_a_terminal_shows_the_leaning_answer(monkeypatch, is_a_terminal):
    screen = screen_for_errors(monkeypatch, is_a_terminal)
    run_study("balance", {"games": 3000, **QUICK}, TerminalWatcher())
    assert ("So far, at least one target is missed" in screen.getvalue()) == is_a_terminal


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    def work(self, watcher, races, seconds):
        self.now += seconds
        watcher.advance(races)


def at_a_thousand_races_a_second(watcher, clock, races):
    """Begin a study, and leave it with this many races to play."""
    watcher.begin("balance", races + 3000)
    clock.work(watcher, 1000, seconds=30)  # loading the engine sets no pace
    assert watcher.progress.seconds_left is None
    clock.work(watcher, 2000, seconds=2)


def test_the_time_left_follows_the_pace_and_is_not_misled_by_stored_work_or_compiling():
    watcher = Timekeeper(clock := Clock())
    at_a_thousand_races_a_second(watcher, clock, 240_000)
    assert str(watcher.progress) == "Racing: about 4 minutes left"
    watcher.skip(119_000)
    watcher.compiling("the trainer", 20)
    clock.work(watcher, 1000, seconds=20)
    assert watcher.progress.seconds_left == 120
    clock.work(watcher, 130_000, seconds=130)
    assert str(watcher.progress) == "Racing: longer than expected"
    watcher.foresee(31_000)
    with speaking("es"):
        assert str(watcher.progress) == "Jugando carreras: terminará en cerca de 30 segundos"


@pytest.mark.parametrize("trains_for", [10, 400])
def test_a_training_that_ends_early_or_late_leaves_the_races_after_it_counted(trains_for):
    watcher = Timekeeper(clock := Clock())
    at_a_thousand_races_a_second(watcher, clock, 120_000)
    with watcher.training(100_000):
        clock.work(watcher, 1000 * trains_for, seconds=trains_for)
        assert str(watcher.progress) == "Training the strong players: about 2 minutes left"
    assert str(watcher.progress) == "Racing: about 20 seconds left"


def test_a_long_study_says_how_long_it_will_take_and_says_again_once_that_time_has_passed(monkeypatch):
    screen = screen_for_errors(monkeypatch)
    watcher = TerminalWatcher(clock=(clock := Clock()))
    at_a_thousand_races_a_second(watcher, clock, 120_000)
    watcher.foresee(720_000)
    clock.work(watcher, 120_000, seconds=120)
    watcher.end()
    assert screen.getvalue().count("This will take about 2 minutes.") == 1
    assert screen.getvalue().count("This needs more work") == 1
    assert "about 10 minutes more" in screen.getvalue()


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_a_study_that_is_stopped_prints_what_it_had_found(monkeypatch, capsys, form):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Trials, "train", interrupt)
    watcher = TerminalWatcher()
    with pytest.raises(KeyboardInterrupt), watcher.showing_if_stopped(form):
        run_study("compare", {"rule_sets": ["printed", "wilds=2"], "players": 4, "seed": 1}, watcher)
    printed = capsys.readouterr().out
    if form == "json":
        assert json.loads(printed)["provisional"]
    elif form == "csv":
        assert not printed
    else:
        assert "This answer is provisional" in printed
        assert "have not yet trained" in printed
