"""What every study says. The figures are made up or stored, so no race is played.

`python tests/test_answers.py` rewrites the snapshots: read the difference before you commit it.
"""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from made_up import NINE, TARGETS, Lab, about, origin, second_printing, too_many_wilds, wilds_game
from test_verdict import GAMES, SHORT, turns

import pitstop
from pitstop.lab.figures import setup_of
from pitstop.plugins.variants import built_in_names
from reports import CATALOGS
from reports.findings.common import Evaluation
from reports.findings.groups import Group, Play
from reports.studies.improvement import CurvePoint, Lessons
from reports.words import rules
from reports.words.changes import costs_of, gains_of
from reports.words.digits import plain
from reports.words.figures import FigureWords
from reports.words.groups import groups_named
from reports.words.language import speaking
from simulator.rules import SETTINGS, Rules
from simulator.stats.declaring import declaration_of

RESULTS = Path(__file__).parent / "format_1" / "results"
SNAPSHOTS = Path(__file__).parent / "snapshots"
PRINTED = setup_of(Rules.of())
TURBO = (built_in_names()["turbo"],)


def a_new_card(**blanks):
    with_turbo = turns(3.1, never_could_start=0.05, least_played=0.7, comebacks=0.3)
    now = turns(3.6, never_could_start=0.2)
    rule_sets = {"printed": ({}, now), "the game with TURBO": ({"variants": TURBO}, with_turbo)}
    return Lab(variants=TURBO).compare(rule_sets, blanks=with_turbo | turns(3.7) | blanks)


CASES = {
    "too many wilds": too_many_wilds,
    "second printing": second_printing,
    "check-up": lambda: Lab().check_up(
        wilds_game(8) | {"casual": {"negative_seasons": 0.11}, "gentler": {"negative_seasons": 0.02}}
    ),
    "no help": lambda: Lab().sweep("exits", {6: wilds_game(9), 10: wilds_game(8), 14: wilds_game(8)}),
    "trade-off": lambda: Lab().sweep("hand_size", {5: turns(5) | {(2, "casual"): turns(9.5)}, 7: SHORT}),
    "inconclusive": lambda: Lab().sweep("finish_round", {False: SHORT, True: turns((3.6, 2.8, 4.4))}),
    "a new card": a_new_card,
    "a suggestion": lambda: Lab().suggest(
        wilds_game(8),
        ({"wilds": 4, "starts": 16, "opening_hands": (6, 7, 7, 8)}, {6: {"seat_ratio": 1.4}}),
        ({"wilds": 2}, wilds_game(2)),
    ),
}


def in_language(findings, language):
    return pitstop.Result(replace(findings, origin=replace(findings.origin, language=language)))


def every_metrics_sentence(language):
    lab = Lab(TARGETS, NINE, TURBO, map(declaration_of, (pitted_twice, photo_finish, stock)), turn_seconds=15)
    game = {
        "minutes": 7.4,
        "races_to_tell": 6,
        "pitstop_played": 0.25,
        "least_played": 0.25,
        "exit_worth": -0.02,
    }
    evidence = lab.check_up(game).evidence
    figures = [evidence.figure("printed", Group(4, Play.STRONG), metric) for metric in lab.metrics]
    figures.append(evidence.figure("printed", Group(4, Play.SEASON), "skill"))
    with speaking(language):
        return "\n".join(map(FigureWords(evidence).stated, figures))


def snapshot(language):
    short = [in_language(make(), language).to_text() for make in CASES.values()]
    long = in_language(too_many_wilds(), language).answer.replace(". ", ".\n")
    return "\n\n====\n\n".join([*short, long, every_metrics_sentence(language)]) + "\n"


@pytest.mark.parametrize("language", CATALOGS)
def test_the_answers_are_those_that_were_last_read(language):
    assert snapshot(language) == (SNAPSHOTS / f"{language}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("language", CATALOGS)
@pytest.mark.parametrize("case", CASES)
def test_a_short_answer_fits_a_screen_and_is_cut_from_the_long_one(case, language):
    result = in_language(CASES[case](), language)
    lines = result.to_text().splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 80
    answer = result._section.answer
    for sentence in re.split(r"(?<=\.) ", answer.in_brief):
        assert sentence in result.answer


@settings(max_examples=25)
@given(GAMES, GAMES)
def test_the_words_are_held_to_the_changes_that_are_stored(now, other):
    found = Lab(luck=1).compare({"printed": ({}, now), "theirs": ({"wilds": 4}, other)})
    evidence, result = found.evidence, pitstop.Result(found)
    changes = evidence.map_of("theirs")
    for kind, points in (("gains", gains_of(evidence, changes)), ("costs", costs_of(evidence, changes))):
        stored_effects = {(it.group, effect.metric) for it in changes for effect in getattr(it, kind)}
        assert {point.figure.metric for point in points} == {metric for _, metric in stored_effects}
        assert all((point.figure.group, point.figure.metric) in stored_effects for point in points)
        assert all(point.chief in result.answer for point in points[:3])
        assert all(FigureWords(evidence).name(point.figure.metric) in result.answer for point in points[3:])
        assert all(point.chief in result._section.answer.in_brief for point in points[:1])
    the_map = result._section.brief[0]
    cells = [cell.text.removeprefix("the ") for row in the_map.rows for cell in row[1:]]
    assert cells == [change.outcome for change in changes]


@pytest.mark.parametrize(
    ("after", "headline"),
    [
        (turns(5), "iGame (2) is better than the printed game for all 9 groups."),
        (turns(5) | {2: SHORT}, "iGame (2) is better than the printed game for most groups."),
        (SHORT | {6: turns(5)}, "iGame (2) is better than the printed game only for tables of six."),
        (turns(5) | {"casual": turns(2)}, "in some ways, but has a cost for casual players."),
        (SHORT, "iGame (2) is no better or worse than the printed game for any group."),
        (
            SHORT | {(6, "season"): turns(2)},
            "is worse than the printed game for strong season players at tables of six.",
        ),
        ({"unfinished_rate": 0.3}, "iGame (2) does not work, because its races stall for every group."),
        (turns((3.6, 2.8, 4.4)), "It is inconclusive whether iGame (2) is better than the printed game."),
    ],
)
def test_a_headline_says_for_whom(after, headline):
    found = Lab().compare({"printed": ({}, SHORT), "iGame (2)": ({"wilds": 4}, after)})
    assert pitstop.Result(found)._section.answer.headline.endswith(headline)


def test_the_headline_says_if_the_first_game_stalls():
    found = Lab().compare({"printed": ({}, {"unfinished_rate": 0.9}), "b": ({"wilds": 4}, SHORT)})
    assert pitstop.Result(found)._section.answer.headline.startswith("The printed game does not work")


@pytest.mark.parametrize(
    ("second", "third", "headline"),
    [
        (1.5, 2.0, "The second does best. It is better than the printed game for all 9 groups."),
        (2.0, 2.6, "No rule set is clearly better overall than the printed game."),
    ],
)
def test_the_headline_of_three_rule_sets(second, third, headline):
    ratios = {"printed": 2.0, "the second": second, "the third": third}
    found = Lab().compare(
        {name: ({"starts": 10 + n}, {"seat_ratio": it}) for n, (name, it) in enumerate(ratios.items())}
    )
    assert pitstop.Result(found)._section.answer.headline == headline


@pytest.mark.parametrize(
    ("groups", "named"),
    [
        (NINE, "every group"),
        (NINE[3:], "strong players"),
        (NINE[2::3], "tables of six"),
        (NINE[:4], "casual players, and for strong single-race players at tables of two"),
        (NINE[:7], "7 of the 9 groups"),
    ],
)
def test_groups_are_named_as_briefly_as_the_map_allows(groups, named):
    assert groups_named(groups, NINE) == named


def test_blanks_are_credited_only_with_what_they_do_too():
    said = pitstop.Result(a_new_card()).answer
    assert "It is TURBO itself, and not the larger deck, that changes “Turns per player”." in said
    assert "Blank cards in place of TURBO would do about as much to “Players who cannot start”." in said
    assert "nothing for the targets that as many blank" in pitstop.Result(a_new_card(turns_each=3.1)).answer


def test_no_caveat_stands_under_an_answer_that_it_would_not_change():
    assert pitstop.Result(too_many_wilds())._section.answer.caveats == []
    assert pitstop.Result(second_printing())._section.answer.caveats == []


def test_a_box_that_is_held_says_what_makes_it_up():
    found = Lab().sweep("wilds", {4: turns(5), 8: SHORT}, fill="exits")
    assert re.search("108 cards.* 14 EXIT PIT cards", pitstop.Result(found).answer)


def test_a_kind_of_card_does_not_go_in_silence():
    listed, unasked = (Lab().sweep("wilds", {0: turns(5), 8: SHORT}, it) for it in (True, False))
    assert re.search(r"Yes\. Print none\..*WILD", pitstop.Result(listed).answer)
    assert "is advised only if you list that value" in words(pitstop.Result(unasked).to_text(full=True))


def test_no_sentence_rests_on_a_rough_value():
    games = {2: turns(2.5, rough=True), 4: turns(5), 8: SHORT, 12: {"unfinished_rate": 0.4, "rough": True}}
    result = pitstop.Result(Lab().sweep("wilds", games))
    assert not re.search("2 wilds|stall", result.answer)
    assert result._section.figures[0].charts[0].rough["Strong, season"] == [True, False, False, True]


def words(text):
    return " ".join(text.split())


def assert_says(findings, expected):
    result = pitstop.Result(findings)
    assert f"{result._section.question} {result.answer}" == words(expected)


def stored(name):
    return pitstop.load(RESULTS / f"{name}.json").findings


def test_simulate():
    assert_says(
        stored("simulate"),
        """
        Who wins at a table of 4, and how fast? expert wins most, with 55.4% of races. No seat clearly
        wins more than another. A race lasts 5.4 turns per player. The winner is decided by lot in 16% of
        races.
        """,
    )


def test_tournament():
    assert_says(
        stored("tournament"),
        """
        Which strategy wins most titles? expert is best. At tables of mixed strategies, it wins 64.5% of
        titles. If all won equally often, each would win 33%. Next is sprinter, with 21.5%.
        Last is blocker, with 14.0%.
        """,
    )


def test_tune():
    assert_says(
        stored("tune"),
        """
        Can planner(horizon=2) be tuned to do better? Yes. The tuned knobs do better. On fresh deals
        against planner(horizon=2) and sprinter, the tuned player wins 38.3% of races (up from 31.3%).
        """,
    )


def test_train():
    scores = {"careful": (0.31, 0.3, 0.32), "master": (0.25, 0.24, 0.26)}
    found = Lessons(
        origin=origin("train"),
        setup=PRINTED,
        by="wins",
        lessons=10_000,
        games=1000,
        file="mine.npz",
        digest="",
        start=None,
        compared_with="master",
        pool=(("careful",),),
        curve=(CurvePoint(0, about(0.1)), CurvePoint(10_000, about(0.28))),
        checks=tuple(
            Evaluation(against=((name,),), before=about(it), after=about(it), gain=about(0))
            for name, it in scores.items()
        ),
    )
    assert_says(
        found,
        """
        How well can a trained player do against careful and master? The trained player beats careful.
        Against careful it wins 31% of races. Against master it wins 25% of races. If all won equally often,
        each would win 25%.
        """,
    )


# Every metric, every setting and every stored file.


@pitstop.metric(per="player", unit="%")
def pitted_twice(race, seat):
    """Players who are pitted {twice} in one race."""


@pitstop.metric(per="race", unit="%")
def photo_finish(race):
    """Races in which the runner-up lacks one card."""


@pitstop.metric(per="race", unit="cards", label="stock left")
def stock(race):
    """Counted at the flag."""


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_has_words_that_are_not_its_key(setting):
    setup = PRINTED
    said = f"{rules.topic(setting, setup)} {rules.phrase(setting, setup.rules[setting], setup)}"
    assert not re.search("[_=]|true|false", said)


def test_laps_with_as_many_copies_are_told_together():
    said = rules.phrase("lap_copies", (12, 10, 10, 8), PRINTED)
    assert said == "12 copies of lap 1, 10 copies each of laps 2 to 3 and 8 copies each of laps 4 to 8"


@pytest.mark.parametrize("name", sorted(file.stem for file in RESULTS.glob("*.json")))
def test_a_stored_result_reads_at_80_columns_with_no_word_broken(name, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    whole = repr(pitstop.Result(stored(name)))
    monkeypatch.setenv("COLUMNS", "80")
    lines = repr(pitstop.Result(stored(name))).splitlines()
    assert [line for line in lines if len(line) > 80 and not line.startswith("--")] == []
    pieces, known = (set(re.findall(r"[a-z_]+", text.lower())) for text in (" ".join(lines), whole))
    assert pieces - known <= {"continued"}


def test_a_yes_or_no_keeps_its_question_under_the_authors_title():
    found = too_many_wilds()
    titled = replace(found, origin=replace(found.origin, title="Should we add wilds?"))
    assert pitstop.Result(titled).answer.startswith("Are 8 wilds too many? Yes. Print 4.")


@pytest.mark.parametrize(
    ("number", "unit", "band", "side", "text"),
    [
        (0.193, "%", (None, None), 0, "19%"),
        (0.1004, "%", (None, 0.1), 0, "10.04%"),
        (0.997, "%", (None, None), 0, "99.7%"),
        (0.0042, "%", (None, None), 0, "0.4%"),
        (3.984, "", (4, 8), 0, "3.98"),
        (4.02, "", (4, 8), 0, "4.02"),
        (1.66, "x", (None, 1.25), -1, "1.6x"),
        (0.281, "%", (0.5, None), 1, "29%"),
    ],
)
def test_a_rounded_figure_stays_true(number, unit, band, side, text):
    assert plain(number, unit, band, side=side) == text


def test_the_laps_counts_are_told_for_the_laps_that_there_will_be():
    said = rules.phrases({"laps": 10, "lap_copies": (8, 8, 8, 8, 6)}, PRINTED)
    assert said == "10 laps and 8 copies each of laps 1 to 4 and 6 copies each of laps 5 to 10"


if __name__ == "__main__":
    SNAPSHOTS.mkdir(exist_ok=True)
    for language in CATALOGS:
        (SNAPSHOTS / f"{language}.txt").write_text(snapshot(language), encoding="utf-8")
