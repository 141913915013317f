"""Strong players who train until their figures hold still, and are kept in the user's cache."""

import math
from dataclasses import replace

import pytest

import pitstop
from pitstop.lab.training import trainee
from pitstop.lab.training.essentials import rules_to_learn
from pitstop.lab.training.movement import Trend
from pitstop.lab.training.strong import Need, at_hand, races_to_train, trained
from pitstop.plugins.resolver import Resolver
from pitstop.running import open_runner, run_study
from reports.findings.codec import from_data
from reports.findings.learning import Movement
from reports.words.answer import Answer
from reports.words.learning import unsettled_first
from simulator import cache_files
from simulator.execution import cache_store
from simulator.execution.watcher import Watcher
from simulator.rules import EDITIONS, Rules
from simulator.stats.estimates import Estimate
from simulator.stats.metrics import METRICS
from strategies.learner.training import Stage

MASTER = Resolver().find("master")
FOR_TITLES = MASTER.with_knobs(titles=True)
FEW_EXITS = Rules.of(players=2, exits=4)
TROPHY = {"TROPHY": {"copies": 4, "play": "alone", "do": "score 5"}}

pytestmark = pytest.mark.usefixtures("empty_cache")


@pytest.fixture
def short_stages(monkeypatch):
    monkeypatch.setattr(trainee, "FIRST_STAGE", 1000)
    monkeypatch.setattr(trainee, "MOST_LESSONS", 16_000)
    monkeypatch.setattr(trainee, "_LONGEST_LEG", 4000)
    monkeypatch.setattr(trainee, "_RACES_AT_FIRST", 300)


def train(*needs, threads=2):
    with open_runner(Watcher(), threads=threads) as runner:
        return trained(runner, needs)


def facts(players):
    return players.strategy.weights.digest, dict(players.movement), players.learning


def trend(metric, *values, margin=0.0):
    return Trend(METRICS[metric], [Estimate(value, value - margin, value + margin) for value in values])


def test_a_figure_holds_still_unless_it_moves_by_more_than_luck_explains():
    assert trend("turns_each", 4.0, 4.05, 4.0).holds_still
    assert not trend("turns_each", 4.0, 4.15, 4.3).holds_still
    assert trend("turns_each", 4.0, 4.15, 4.3, margin=0.2).holds_still


def test_a_figure_that_came_a_long_way_must_hold_still_for_longer():
    assert trend("turns_each", 4.4, 4.0, 4.0, 4.0, 4.0, 4.0).holds_still
    assert not trend("turns_each", 6.0, 4.0, 4.0, 4.0, 4.0, 4.0).holds_still
    assert not trend("turns_each", 6.0, 4.0, 4.0, 4.0, 4.0, 4.0).is_unknown


def test_even_a_still_figure_may_drift_unless_the_thing_never_happens():
    assert trend("turns_each", 4.0, 4.0, 4.0).movement_left == pytest.approx(0.1)
    assert trend("turns_each", 4.1, 4.0, 4.0).movement_left == pytest.approx(0.2)
    assert trend("unfinished_rate", 0.0, 0.0, 0.0).movement_left == 0


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("player", [MASTER, FOR_TITLES])
def test_a_printed_box_has_the_player_that_simulate_has(edition, player):
    rules = Rules.of(edition=edition)
    [players] = train(Need(player, rules))
    assert players == at_hand(player, rules)
    assert (players.strategy, players.rough, players.learning) == (player, False, None)


@pytest.mark.parametrize(
    ("player", "settings", "rough"),
    [
        (MASTER, {"wilds": 7}, True),
        (MASTER, {"wilds": 7, "players": 2}, False),  # one deck holds four, as printed
        (MASTER, {"pit_penalty": 3, "dealer": "winner", "season_length": 4}, False),
        (FOR_TITLES, {"pit_penalty": 3}, True),
        (MASTER, {"max_turns": 12}, True),
        (Resolver().find("expert"), {"wilds": 0}, False),
    ],
)
def test_who_is_rough(player, settings, rough):
    assert at_hand(player, Rules.of(**settings)).rough is rough


@pitstop.variant
class catch_up:
    def hand_size(self, view, usual):
        return usual + (view.season_points(view.seat) < 0)


def test_scores_are_ignored_only_where_they_cannot_change_a_race():
    def learnt(variant, by="wins", **settings):
        return rules_to_learn(Rules.of(variants=Resolver().variants(variant), **settings), by).as_played()

    assert learnt(TROPHY) == learnt(TROPHY, pit_penalty=3, **{"trophy.score": 1})
    assert learnt(TROPHY, "titles") != learnt(TROPHY, "titles", **{"trophy.score": 1})
    assert learnt(TROPHY, trophy=0) == Rules.of().as_played()
    assert learnt("turbo") == learnt("turbo", pit_penalty=3)
    assert learnt(catch_up) != learnt(catch_up, pit_penalty=3)


def test_an_easy_box_stops_early_and_a_hard_one_finds_its_slower_game():
    easy, hard = train(Need(MASTER, Rules.of(players=2, wilds=12)), Need(MASTER, FEW_EXITS, lessons=250_000))
    assert (easy.learning.lessons, easy.learning.settled) == (125_000, True)
    with open_runner(Watcher()) as runner:
        stages = [(MASTER, 4000), (hard.strategy, 4000)]
        [turns] = trainee.trends_of(runner, stages, FEW_EXITS, [METRICS["turns_each"]])
    as_it_comes, after = turns.figures
    after = after.widened(hard.movement["turns_each"])
    assert as_it_comes.high < after.low < 6.15 < after.high  # which four million lessons give


def test_threads_and_the_cache_change_nothing(short_stages, empty_cache, monkeypatch):
    need = Need(FOR_TITLES, FEW_EXITS, (METRICS["skill"], METRICS["pitstop_worth"]))
    [first] = train(need, threads=1)
    assert first.movement.keys() == {"turns_each", "skill", "pitstop_worth"}
    empty_cache()
    train(replace(need, metrics=(), lessons=4000))  # which leaves some of the stages
    assert races_to_train([need]) > 0
    assert facts(train(need, Need(MASTER, FEW_EXITS))[0]) == facts(first)
    monkeypatch.setattr(Stage, "study", None)
    assert races_to_train([need]) == 0
    assert facts(*train(need)) == facts(first)


def test_rules_that_differ_only_in_scores_share_a_player(short_stages):
    metrics = (METRICS["negative_seasons"],)
    usual, harsh = train(*(Need(MASTER, FEW_EXITS.changed(pit_penalty=n), metrics) for n in (10, 100)))
    assert facts(usual)[0] == facts(harsh)[0]
    assert usual.movement["negative_seasons"] != harsh.movement["negative_seasons"]


def test_a_figure_that_still_moves_at_the_limit_is_unknown_and_the_answer_says_so(short_stages):
    lessons_so_far = iter([stage for stages in (3, 4, 5) for stage in range(1, stages + 1)])

    def ever_rising(*_):
        return Estimate(*[next(lessons_so_far)] * 3)

    restless = replace(METRICS["margin"], formula=ever_rising)
    [players] = train(Need(MASTER, Rules.of(players=2, wilds=12), (restless, METRICS["dead_heat_rate"])))
    assert (players.movement["margin"], players.movement["dead_heat_rate"]) == (math.inf, 0)
    assert (players.learning.lessons, players.learning.settled) == (16_000, False)
    words = str(unsettled_first(Answer(""), [players.learning]))
    assert "have not finished training for these rules" in words
    assert "“Winning margin, in cards” from 3 to 5" in words


def test_what_moved_in_a_file_of_release_1_2_is_a_length_or_a_card():
    figure = {"value": 0.5, "low": 0.4, "high": 0.6}
    stored = {"label": "races with OIL laid", "unit": "%", "before": figure, "after": figure, "card": "OIL"}
    assert from_data(stored, Movement).aspect == "played"
    assert from_data(stored | {"card": None}, Movement).metric == "turns_each"


def test_kept_players_count_towards_the_caches_limit(short_stages, tmp_path, monkeypatch):
    train(Need(MASTER, FEW_EXITS, lessons=1000))  # so that nothing is left to compile
    monkeypatch.setattr(cache_files, "root", lambda: tmp_path / "cache")
    monkeypatch.setattr(cache_store, "folder", lambda: tmp_path / "cache" / "training")
    monkeypatch.setattr(cache_files, "MOST_BYTES", 300_000)
    train(Need(MASTER, FEW_EXITS, lessons=16_000))
    assert 100_000 < sum(file.stat().st_size for file in cache_store.folder().iterdir()) <= 300_000


class Interrupting(Watcher):
    """Presses Ctrl-C at some step of the progress bar."""

    def __init__(self, last_step=None):
        self.steps = []
        self.skipped = 0
        self._last_step = last_step

    def skip(self, races):
        self.skipped += races

    def advance(self, races):
        self.steps.append(races)
        if len(self.steps) == self._last_step:
            raise KeyboardInterrupt


@pytest.mark.parametrize("seed", [{"seed": 1}, {}], ids=["a seed", "no seed"])
def test_an_interrupted_training_goes_on_with_no_store(folder, empty_cache, seed):
    options = {"players": 2, "lessons": 16_000, "games": 1000, **seed}
    with pytest.raises(KeyboardInterrupt):
        run_study("train", options, interrupted := Interrupting(last_step=4))
    found = run_study("train", options, again := Interrupting()).findings
    assert again.skipped == sum(interrupted.steps[:3]) > 0
    empty_cache()
    assert pitstop.train(**options | {"seed": found.origin.seed}).findings.digest == found.digest


def test_a_finished_training_does_not_lend_its_seed_to_the_next(folder):
    seeds = {pitstop.train(players=2, lessons=1000, games=1000).findings.origin.seed for _ in range(2)}
    assert len(seeds) == 2
