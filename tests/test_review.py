"""A review finds the flaw that was planted, and no other. These hold with any decent weights."""

import json
import shlex
from collections import Counter

import pytest

import pitstop
from pitstop import FINISH, Cards, PitstopError
from reports.words.habits import does
from strategies.learner.flaws import Flaw

QUICK = {"players": 2, "seed": 1, "games": 2000}
# expert, with its knobs set to one flaw.
PLANTED = {
    "hoards_wilds": "hoarder",
    "keeps_distant": "expert(horizon=11, home_straight=12, finish_gaps=12, room=1, start_room=1)",
    "throws_needed": "expert(horizon=1, home_straight=1, finish_gaps=0, room=6)",
}


@pitstop.strategy
class ditherer:
    def race(self, view):
        run = view.run(view.hand)
        return Cards() if FINISH in run and self.chance(0.7) else run


def test_every_flaw_has_its_table_talk():
    assert len({does(flaw.name.lower()) for flaw in Flaw if flaw}) == len(Flaw) - 1


def test_the_judge_finds_no_fault_with_itself():
    result = pitstop.review("master", **QUICK)
    assert result.findings.habits == ()
    assert "finds no fault" in result.answer
    assert result.habits.empty


@pytest.mark.parametrize("flaw", PLANTED)
def test_a_planted_flaw_comes_first_and_play_bears_out_its_cost(flaw):
    found = pitstop.review(PLANTED[flaw], against="expert", checks=2, **QUICK).findings
    first, *others = found.habits
    assert first.name == flaw
    assert first.cost.value > 1.5 * max(each.cost.value for each in others)
    assert first.gain.low > 0.05
    assert 0.5 < first.cost.value / first.gain.value < 2


def test_a_missed_win_is_found_only_where_it_was_planted():
    sound, flawed = (pitstop.review(each, checks=0, **QUICK).findings for each in ("sprinter", ditherer))
    assert "misses_win" not in [habit.name for habit in sound.habits]
    assert flawed.habits[0].name == "misses_win"
    assert flawed.habits[0].gain is None


def test_habits_are_counted_as_the_replays_mark_them():
    found = pitstop.review("sprinter", against="blocker", checks=0, **QUICK | {"games": 100}).findings
    times, costs = Counter(), Counter()
    for game in range(1, 101):
        race = pitstop.replay("sprinter,blocker", seed=1, game=game, review=True).findings
        for turn, judgement in zip(race.turns, race.judgements, strict=True):
            for mistake in judgement.mistakes if race.entrants[turn.seat - 1] == 1 else ():
                times[mistake.habit] += 1 / 100
                costs[mistake.habit] += mistake.cost / 100
    assert {habit.name: habit.times.value for habit in found.habits} == pytest.approx(dict(times))
    assert {habit.name: habit.cost.value for habit in found.habits} == pytest.approx(dict(costs))


def test_an_example_is_a_turn_of_the_race_that_its_command_shows(command):
    for habit in pitstop.review("sprinter", checks=0, **QUICK).findings.habits[:5]:
        example = habit.example
        race = command([*shlex.split(example.command)[1:], "--json"])
        assert race["turns"][example.number - 1]["hand"] == list(example.turn.hand)
        mistakes = race["judgements"][example.number - 1]["mistakes"]
        assert (habit.name, example.mistake.better) in [(each["habit"], each["better"]) for each in mistakes]


def test_a_review_changes_no_race_and_gives_the_winner_certainty():
    for game in range(1, 12):
        plain, judged = (pitstop.replay(seed=3, game=game, review=each).findings for each in (False, True))
        assert judged.turns == plain.turns
        assert [each.chance == 1 for each in judged.judgements].index(True) == len(plain.turns) - 1


def test_threads_and_the_store_change_nothing(folder):
    asked = QUICK | {"games": 4010, "checks": 1}
    first = pitstop.review("sprinter", threads=1, store="kept", **asked).findings
    stored = {path: path.stat().st_mtime_ns for path in (folder / "kept").glob("*.notes")}
    assert pitstop.review("sprinter", threads=2, **asked).findings.habits == first.habits
    assert pitstop.review("sprinter", store="kept", **asked).findings.habits == first.habits
    assert stored and stored == {path: path.stat().st_mtime_ns for path in stored}


@pytest.mark.parametrize(
    "line",
    ["review sprinter --games 500 --checks 1", "replay --find longest --games 50 --review"],
)
def test_it_comes_back_from_json_and_makes_a_pdf(line, command, write, folder):
    stored = write("stored.json", json.dumps(command(f"{line} --seed 1 --json")))
    assert command(f"show {stored.name} --pdf out.pdf") == command(f"{line} --seed 1")
    assert (folder / "out.pdf").read_bytes().startswith(b"%PDF")


def test_it_is_a_study_of_an_experiments_file(write, no_charts):
    file = write("experiments.yaml", "experiments: {tips: {study: review, games: 500, checks: 0}}")
    assert "not checked by play" in pitstop.report(file)["tips"].answer


@pytest.mark.parametrize("judge", ["expert", "master(titles=true)"])
def test_a_judge_must_know_its_chance_of_winning(judge):
    with pytest.raises(PitstopError, match="no chance of winning a race to judge by"):
        pitstop.review(judge=judge)


def test_a_tip_on_a_new_card_says_what_the_better_moves_do():
    does = {
        "plays_new": "keeps",
        "plays_poor_new": "throws",
        "holds_new": "plays",
        "throws_playable_new": "plays",
    }
    seen = set()
    for game in range(1, 30):
        race = pitstop.replay(
            "sprinter", variants="shield(SHIELD=16)", judge="master", review=True, seed=1, game=game
        )
        for mistake in (each for turn in race.findings.judgements for each in turn.mistakes):
            if mistake.habit in does:
                spent, thrown = mistake.better.count("SHIELD"), mistake.better.startswith("discard")
                better = (
                    "plays"
                    if spent and not thrown
                    else "keeps"
                    if spent < mistake.hand.count("SHIELD")
                    else "throws"
                )
                assert better == does[mistake.habit]
                seen.add(mistake.habit)
    assert "plays_poor_new" in seen
