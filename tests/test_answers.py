"""What every study says, word for word. The figures are made up or stored, so no race is played."""

import re
from dataclasses import replace

import pytest
from made_up import TARGETS, Lab, about, checks, offer, origin
from reports.findings.trials import Audience, Cause, Doubt, PlayLevel
from reports.studies.balance.findings import Question, Ruling, Verdict
from reports.studies.compare import answer as compare
from reports.words.targets import SentenceWriter
from test_golden import COMMANDS, RESULTS

import pitstop
from pitstop.plugins.variants import built_in_names
from reports.findings.common import Evaluation
from reports.studies.train.findings import CurvePoint, Lessons
from reports.words import rules
from reports.words.digits import plain
from simulator.rules import SETTINGS
from simulator.stats.declaring import declaration_of

LAB = Lab()
TURBO = (built_in_names()["turbo"],)
PRINTED = {
    "strong": {"turns_each": 3.6, "seat_ratio": 2.02},
    "casual": {"never_could_start": 0.19, "negative_seasons": 0.06},
}


def words(text):
    return " ".join(text.split())


def assert_says(findings, expected):
    result = pitstop.Result(findings)
    assert f"{result._section.question} {result.answer}" == words(expected)


def too_many_wilds():
    four = {
        "strong": {"turns_each": 4.2, "seat_ratio": 1.83},
        "casual": {"turns_each": 6.5, "never_could_start": 0.15, "negative_seasons": 0.06},
    }
    none = four | {"strong": {"turns_each": 5.3, "seat_ratio": 1.66}}
    now = LAB.trial(**PRINTED, gentler={"negative_seasons": 0.02})
    trials = [now, LAB.trial(**four, wilds=4), LAB.trial(**none, wilds=0)]
    return LAB.balance("too many", trials, "wilds", best=offer(4, "strong turns_each"))


def second_printing():
    lots = {"dead_heat_rate": 0.08}
    changes = {"starts": 14, "wilds": 4, "finish_round": True, "discard_limit": 2}
    return LAB.compare(
        {
            "printed": [LAB.trial(**PRINTED), LAB.trial(**PRINTED, players=2)],
            "the second printing": [
                LAB.trial(lots, {"negative_seasons": 0.06}, **changes),
                LAB.trial({"turns_each": 8.6}, **changes, players=2),
            ],
        }
    )


def test_a_summary_says_for_whom_a_lesser_fault_gets_worse():
    strong = {"negative_seasons": 0.3, "seat_ratio": 1.6, "never_could_start": 0.13, "turns_each": 3}
    found = LAB.compare({"printed": [LAB.trial()], "harsh": [LAB.trial(strong, {}, wilds=2)]})
    assert "“Players with no card to start” (among strong players)" in compare.answer(found).in_brief


# Sweeps.


def test_too_many():
    assert_says(
        too_many_wilds(),
        """
        Are 8 wilds too many? Yes. Print 4. With 4 wilds, strong players finish in 4.2 turns each (up
        from 3.6). So our target of at least 4 is met. No target gets noticeably worse. The box would
        hold 104 cards, in place of 108.

        What else gets better. Strong players win 1.8 times as often from the first seat as from the
        last (down from 2.0 times). 15% of casual players never hold a card to start with (down from
        19%).

        Why 4 wilds? It is the smallest change that fixes this much, and breaks nothing.

        The game's worst fault is not the wilds. With anything from 0 to 8 wilds, at least 15% of casual
        players never hold a card to start with. Strong players win at least 1.6 times as often from the
        first seat as from the last. At least 6% of casual players end a season below zero.

        Bear in mind. With 8 wilds, 2% of gentler casual players end a season below zero. That meets the
        target. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_advice_for_one_table_says_what_it_costs_the_other():
    lab = Lab(audience=Audience.STRONG)
    trials = [
        lab.trial({"turns_each": 8.5}, {"never_could_start": 0.19}),
        lab.trial({"turns_each": 7}, {"never_could_start": 0.27}, wilds=16),
    ]
    best = offer(16, "strong turns_each", worsens="casual never_could_start")
    assert_says(
        lab.balance("too few", trials, "wilds", best=best),
        """
        Are 8 wilds too many? No, too few. Print 16. With 16 wilds, strong players finish in 7 turns
        each (down from 8.5). So our target of at most 8 is met. The box would hold 116 cards, in place
        of 108.

        What gets worse for casual players. 27% of casual players never hold a card to start with (up
        from 19%). Our target is at most 10%.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_a_trade_off():
    trials = [LAB.trial({"seat_ratio": 2}), LAB.trial({"dead_heat_rate": 0.18}, finish_round=True)]
    best = offer("true", "strong seat_ratio", breaks="strong dead_heat_rate")
    assert_says(
        LAB.balance("trade-off", trials, "finish_round", best=best),
        """
        Should the last round be played out? It is a trade-off. With the last round played out, strong
        players win 1.10 times as often from the first seat as from the last (down from 2.0 times). So
        our target of at most 1.25 times is met.

        What gets worse for strong players. Strong players draw lots for 18% of races (up from 0%). Our
        target is at most 10%.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_a_rule_is_asked_for_in_a_rule_sheets_words():
    trials = [LAB.trial({"turns_each": 3.6}), LAB.trial({"turns_each": 5}, discard_limit=2)]
    assert_says(
        LAB.balance("too many", trials, "discard_limit", best=offer(2, "strong turns_each")),
        """
        Should discards be limited? Yes, to 2 cards. With discards of up to 2 cards, strong players
        finish in 5 turns each (up from 3.6). So our target of at least 4 is met. No target gets
        noticeably worse.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_a_box_that_is_held_says_what_makes_it_up():
    trials = [LAB.trial({"turns_each": 3.6}), LAB.trial(wilds=4, starts=14)]
    found = LAB.balance("too many", trials, "wilds", best=offer(4, "strong turns_each"))
    assert (
        "The box stays at 108 cards, with 14 START cards."
        in pitstop.Result(replace(found, fill="starts")).answer
    )


def test_a_kind_of_card_does_not_go_in_silence():
    trials = [LAB.trial({"turns_each": 3.6}), LAB.trial(wilds=0)]
    advised = LAB.balance("too many", trials, "wilds", best=offer(0, "strong turns_each"))
    assert "in place of 108. WILD would leave the game." in pitstop.Result(advised).answer
    assert_says(
        LAB.balance("not the lever", trials, "wilds"),
        """
        Are 8 wilds too many? No. Changing the wilds will not fix this game's faults.

        Still missed with 8 wilds. Strong players finish in 3.6 turns each. Our target is at least 4. With
        no wilds, strong players finish in 5.5 turns each. That meets the target, but only by taking a
        kind of card out.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_about_right():
    assert_says(
        LAB.balance("about right", [LAB.trial(), LAB.trial(hand_size=5)], "hand_size"),
        """
        Should the hand size change? No. Keep hands of 7 cards. Every target is met for strong and
        casual players.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_not_the_lever():
    trials = [LAB.trial(casual={"never_could_start": it}, exits=n) for n, it in ((10, 0.19), (2, 0.178))]
    assert_says(
        LAB.balance("not the lever", trials, "exits"),
        """
        Are 10 EXIT PIT cards too many? No. Changing the EXIT PIT cards will not fix this game's faults.

        What is wrong. With anything from 2 to 10 EXIT PIT cards, at least 17% of casual players never
        hold a card to start with.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_undecided_says_between_what_and_why():
    now = LAB.trial({"turns_each": 3.6})
    close = LAB.trial({"turns_each": (4.01, 3.97, 4.05)}, wilds=6)
    apart = LAB.trial({"turns_each": (4.02, 3.9, 4.1)}, wilds=4)
    disputed = replace(
        apart.strong,
        doubts={"turns_each": Doubt(Cause.PLAYERS_DIFFER, None)},
        by_player={"turns_each": (about(3.95), about(4.09))},
    )
    [length] = checks("strong turns_each")
    found = LAB.balance(
        "undecided",
        [now, close, replace(apart, strong=disputed)],
        "wilds",
        between=(Verdict.TOO_MANY, Verdict.NOT_THE_LEVER),
        questions=(Question("6", length, Cause.FEW_RACES), Question("4", length, Cause.PLAYERS_DIFFER)),
    )
    assert_says(
        found,
        """
        Are 8 wilds too many? Undecided, between “too many” and “no value helps”.

        Why it is undecided. With 6 wilds, “Turns each” is too close to call among strong players. 2,000
        races are too few to tell whether it is at least 4. With 4 wilds, “Turns each” is too close to
        call among strong players. Two strong players, trained apart, give 3.95 and 4.09: more races
        would not settle it.

        Still missed with 8 wilds. Strong players finish in 3.6 turns each. Our target is at least 4.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_other_table_sizes_and_styles_have_their_say():
    trials = [
        LAB.trial({"turns_each": 3.6}),
        LAB.trial({"turns_each": 4.2}, wilds=4),
        LAB.trial(players=2),
        LAB.trial(casual={"turns_each": 8.4}, players=2, wilds=4),
    ]
    found = LAB.balance(
        "too many",
        trials,
        "wilds",
        best=offer(4, "strong turns_each"),
        by_style={"meaner": Verdict.TRADE_OFF},
        elsewhere=[Ruling(players=2, verdict=Verdict.ABOUT_RIGHT, best=None, other_way=None)],
    )
    assert_says(
        found,
        """
        Are 8 wilds too many? Yes. Print 4. This is for 4 players. With 4 wilds, strong players finish
        in 4.2 turns each (up from 3.6). So our target of at least 4 is met. The box would hold 104
        cards, in place of 108.

        At other tables. With 2 players the verdict is “about right”. With 4 wilds and 2 players, casual
        players finish in 8.4 turns each (up from 5.5). Our target is at most 8.

        Bear in mind. For meaner casual players, the verdict would be “a trade-off”. Season scores come
        from players who race to win and ignore the standings.
        """,
    )


# Check-ups.


def test_a_check_up_shows_both_goals_and_every_table():
    six = LAB.trial(PRINTED["strong"], {"never_could_start": 0.2, "negative_seasons": 0.27}, players=6)
    trials = [LAB.trial(**PRINTED), LAB.trial(players=2), six]
    assert_says(
        LAB.balance("needs work", trials, other_goal={"turns_each": 4.6, "seat_ratio": 2.02}),
        """
        Is the printed game balanced? No. With 4 players, it meets 1 of the 5 targets. A target is met
        only if it holds for strong and casual players.

        What is wrong. 19% of casual players never hold a card to start with. Our target is at most 10%.
        Strong players win 2.0 times as often from the first seat as from the last. Our target is at
        most 1.25 times. 6% of casual players end a season below zero. Our target is at most 5%. Strong
        players finish in 3.6 turns each. Our target is at least 4.

        At other tables. With 2 players it meets all 5 targets. With 4 and 6 players it meets 1 of the 5
        targets. With 6 players, 27% of casual players end a season below zero.

        When strong players play for the title. They try to win the season, and not each race. The game
        then meets 2 of the 5 targets. Strong players finish in 4.6 turns each (up from 3.6).

        Bear in mind. Unless they are marked “for the title”, season scores come from players who race
        to win and ignore the standings.
        """,
    )


def test_none_seen_is_not_too_close_to_call_without_the_reason():
    lab = Lab({"unfinished_rate": (None, 0.001)})
    unseen = {"unfinished_rate": (0, 0, 0.006)}
    assert_says(
        lab.balance("undecided", [lab.trial(unseen, unseen)]),
        """
        Is the printed game balanced? Undecided. No target is surely missed, but not all are surely met.
        A target is met only if it holds for strong and casual players.

        Too close to call. “Races that never finish” was never seen among strong and casual players, but
        2,000 races are too few to show that it is at most 0.1%.
        """,
    )


def test_a_card_is_judged_for_the_race_and_for_the_season():
    lab = Lab({"pitstop_worth": (0.01, None)})
    now = lab.trial(
        {"pitstop_worth": (0.002, -0.001, 0.005), "pitstop_played": 0.2}, {"pitstop_played": 0.96}
    )
    for_titles = {"pitstop_title_worth": 0.12, "pitstop_played": 0.8, "negative_seasons": 0.09}
    assert_says(
        lab.balance("needs work", [now], other_goal=for_titles),
        """
        Is PITSTOP worth playing? For the race, no. For the season, yes.

        For the race. Strong players who race to win play PITSTOP in 20% of races. Playing PITSTOP gains
        a strong player one win in 500 races. That is below our target of one win in 100 races.

        For the season. Strong players who play for the title play PITSTOP in 80% of races. Playing
        PITSTOP gains a strong player 12 titles in 100 seasons. That is above our target of 2 titles in
        100 seasons.

        What that does to the scores. 9% of strong players who play for the title end a season below
        zero (up from 2%).

        At a casual table. Casual players play PITSTOP in 96% of races.
        """,
    )


# Comparisons and proposals.


def test_a_proposal_tells_its_price_even_within_a_target():
    assert_says(
        second_printing(),
        """
        How does the second printing differ from the printed game? The second printing is better than
        the printed game, but more races go to lots. With 4 players, it meets 4 of the 5 targets for
        strong and casual players. The printed game meets 1 of the 5 targets. The box would still hold
        108 cards.

        What gets better. Strong players win 1.10 times as often from the first seat as from the last
        (down from 2.0 times). Strong players finish in 5.5 turns each (up from 3.6). 5% of casual
        players never hold a card to start with (down from 19%).

        What gets worse. Strong players draw lots for 8% of races (up from 0%). That still meets the
        target.

        What it does not fix. 6% of casual players end a season below zero.

        At other tables. With 2 and 4 players it meets 4 of the 5 targets. With 2 players, strong
        players finish in 8.6 turns each (up from 3.6). Our target is at most 8.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_a_short_answer_keeps_the_bad_news():
    assert (
        repr(pitstop.Result(second_printing()))
        == """
How does the second printing differ from the printed game?
Played by 2 and 4 computer players. Each change is from the Spanish edition as
printed.

The second printing is better than the printed game, but more races go to lots.
With 4 players, it meets 4 of the 5 targets. Strong players win 1.10 times as
often from the first seat as from the last (down from 2.0 times). But something
gets worse. Strong players draw lots for 8% of races (up from 0%). With 2
players, strong players finish in 8.6 turns each. Our target is at most 8.

Bear in mind. Season scores come from players who race to win and ignore the
standings.

Scorecard, with 4 players
                                                                  The second
                                 Players  Target         Printed  printing
--------------------------------------------------------------------------------
Best seat's edge over the worst  strong   at most 1.25x  ✗ 2.0x   ✓ 1.10x
Turns each                       strong   4 to 8         ✗ 3.6    ✓ 5.5
Players with no card to start    casual   at most 10%    ✗ 19%    ✓ 5%
Seasons that end below zero      casual   at most 5%     ✗ 6%     ✗ 6%
Races decided by lot             strong   at most 10%    ✓ 0%     ✓ 8%
✓ met, ✗ missed. What is not shown meets its target.

Seed 1. to_text(full=True) gives the rest.
""".strip()
    )
    assert (
        repr(pitstop.Result(too_many_wilds()))
        == """
Are 8 wilds too many?
Played by 4 computer players, in the Spanish edition as printed.

Yes. Print 4. With 4 wilds, strong players finish in 4.2 turns each (up from
3.6). So our target of at least 4 is met. The box would hold 104 cards, in place
of 108. Other faults remain. With anything from 0 to 8 wilds, at least 15% of
casual players never hold a card to start with. Strong players win at least 1.6
times as often from the first seat as from the last.

Bear in mind. With 8 wilds, 2% of gentler casual players end a season below
zero. That meets the target. Season scores come from players who race to win and
ignore the standings.

Scorecard, by wilds
                                 Players  Target         4       8 (now)
------------------------------------------------------------------------
Best seat's edge over the worst  strong   at most 1.25x  ✗ 1.8x  ✗ 2.0x
Turns each                       strong   4 to 8         ✓ 4.2   ✗ 3.6
Players with no card to start    casual   at most 10%    ✗ 15%   ✗ 19%
Seasons that end below zero      casual   at most 5%     ✗ 6%    ✗ 6%
✓ met, ✗ missed. What is not shown meets its target.

Seed 1. to_text(full=True) gives the rest.
""".strip()
    )


def test_a_new_card_says_whose_figures_rest_on_a_habit():
    lab = Lab({"turns_each": (4, 8)}, TURBO)
    new = lab.trial({"turbo_played": 0.87, "turbo_worth": 0.06, "turns_each": 4.9}, variants=TURBO)
    assert_says(
        lab.compare({"printed": [lab.trial()], "variant=turbo": [new]}),
        """
        How does the game with 4 TURBO cards differ from the printed game? The game with 4 TURBO cards
        plays differently from the printed game, but is no better or worse by the targets. It meets the
        target for strong and casual players. The printed game meets the target. The box would hold 112
        cards, in place of 108.

        The new card. Strong players play TURBO in 87% of races. For casual players it is 50%. Playing
        TURBO gains a strong player 6 wins in 100 races.

        What else changes. Strong players finish in 4.9 turns each (down from 5.5).

        Bear in mind. Casual players play a new card at the first fair chance. People may do better.
        """,
    )


def test_noise_is_never_a_cost():
    before, after = ({"never_could_start": (it, it - 0.03, it + 0.03)} for it in (0.18, 0.2))
    found = LAB.compare({"printed": [LAB.trial(before)], "wilds=6": [LAB.trial(after, wilds=6)]})
    assert_says(
        found,
        """
        How does the game with 6 wilds differ from the printed game? The game with 6 wilds shows no sure
        difference from the printed game, though more races might find one. It meets 4 of the 5 targets
        for strong and casual players. The printed game meets 4 of the 5 targets. The box would hold 106
        cards, in place of 108.

        What it does not fix. 20% of strong players never hold a card to start with.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_rules_that_stall_are_not_called_better():
    after = LAB.trial(exits=0)
    after = replace(after, strong=replace(after.strong, stalls=True))
    answer = pitstop.Result(LAB.compare({"printed": [LAB.trial(**PRINTED)], "exits=0": [after]})).answer
    assert answer.startswith("The game with no EXIT PIT cards does not work: its races stall.")


def test_a_suggestion():
    best = LAB.trial(discard_limit=2, opening_hands=(5, 6, 7, 8), starts=14, pit_penalty=4)
    assert_says(
        LAB.suggest(LAB.trial(**PRINTED), best, LAB.trial(casual=PRINTED["casual"], wilds=4)),
        """
        Which changes would meet the targets? 4 changes meet every target. Play with 14 START cards,
        discards of up to 2 cards, a pit penalty of 4 points and opening hands of 5, 6, 7 and 8 cards.
        The box would hold 112 cards, in place of 108. It meets all 5 targets for strong and casual
        players. The present game meets 1 of the 5 targets.

        What gets better. Strong players win 1.10 times as often from the first seat as from the last
        (down from 2.0 times). Strong players finish in 5.5 turns each (up from 3.6). 5% of casual
        players never hold a card to start with (down from 19%). 2% of casual players end a season below
        zero (down from 6%).

        Other proposals. B: 4 wilds. It meets 3 of the 5 targets. Its box holds 104 cards.

        Bear in mind. Season scores come from players who race to win and ignore the standings. The
        search tried 120 rule sets of at most 5 changes, and there may be a better one.
        """,
    )


def test_nothing_to_suggest():
    assert_says(
        LAB.suggest(LAB.trial()),
        """
        Which changes would meet the targets? Nothing needs to change. With 4 players, the rules already
        meet every target for strong and casual players.

        Bear in mind. Season scores come from players who race to win and ignore the standings.
        """,
    )


def test_a_proposal_is_a_before_and_after_at_80_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    text = pitstop.Result(second_printing()).to_text(full=True)
    assert (
        text[text.index("What changes in the box") : text.index("The second printing, with")].strip()
        == """
What changes in the box
                            Laps 1 to
Cards                START  8, each      FINISH  WILD  PITSTOP  EXIT PIT  In all
--------------------------------------------------------------------------------
Printed              10     8            8       8     8        10        108
The second printing  14     8            8       4     8        10        108
Change               +4                          -4

What changes in the rules
Rule           Printed                          The second printing
--------------------------------------------------------------------------------
Discards       You may discard any number of    You may discard up to 2 cards in
               cards in a turn.                 a turn.
End of a race  The first to lay FINISH wins at  After a FINISH, those who have
               once.                            not played in that round still
                                                take their turn. Nobody who has
                                                finished can be pitted. If
                                                several players finish, draw
                                                lots for the win.

Scorecard, with 4 players
                                            Strong players     Casual players
                                                     The                The
                                                     second             second
                             Target         Printed  printing  Printed  printing
--------------------------------------------------------------------------------
Best seat's edge over the    at most 1.25x  ✗ 2.0x   ✓ 1.10x   ✓ 1.10x  ✓ 1.10x
worst
Turns each                   4 to 8         ✗ 3.6    ✓ 5.5     ✓ 5.5    ✓ 5.5
Players with no card to      at most 10%    ✓ 5%     ✓ 5%      ✗ 19%    ✓ 5%
start
Seasons that end below zero  at most 5%     ✓ 2%     ✓ 2%      ✗ 6%     ✗ 6%
Races decided by lot         at most 10%    ✓ 0%     ✓ 8%      ✓ 0%     ✓ 0%
✓ met, ✗ missed.
""".strip()
    )


def stored(name):
    return pitstop.load(RESULTS / f"{name}.json").findings


def test_simulate():
    assert_says(
        stored("simulate"),
        """
        Who wins at a table of 4, and how fast? expert wins most, 55.4% of races. No seat clearly wins
        more than another. A race lasts 5.4 turns each. Dead heats, decided by lot, make up 16% of
        races.
        """,
    )


def test_tournament():
    assert_says(
        stored("tournament"),
        """
        Which strategy wins most titles? expert is best. It wins 64.5% of titles. A fair share is 33%.
        Next is sprinter, with 21.5%. Last is blocker, with 14.0%.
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
        setup=LAB.trial().setup,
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
        Against careful it wins 31% of races. Against master it wins 25% of races. A fair share is 25%.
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


def test_each_metric_has_a_sentence_of_its_own():
    lab = Lab(TARGETS, TURBO, map(declaration_of, (pitted_twice, photo_finish, stock)), turn_seconds=15)
    figures = {
        "minutes": 7.4,
        "races_to_tell": 6,
        "pitstop_played": 0.25,
        "least_played": 0.25,
        "exit_worth": -0.02,
    }
    trial = lab.trial(
        figures | dict.fromkeys(("wild_worth", "pitstop_worth", "turbo_worth"), 0.03), variants=TURBO
    )
    assert (
        [SentenceWriter(lab.terms).states(metric, trial, [PlayLevel.STRONG]) for metric in lab.metrics]
        == """
Strong players take 22 turns in all to finish a race.
Strong players finish in 5.5 turns each.
Strong players finish 50% of races within two rounds.
Strong players take over 12 rounds in 50% of races.
Strong players leave 0% of races unfinished.
Strong players win 1.10 times as often from the first seat as from the last.
Strong players draw lots for 0% of races.
A strong player at a casual table wins 1.8 times as often as the average player.
Strong players who win cover 50% of their laps with wilds.
Strong players play PITSTOP, their least used card, in 25% of races.
Strong players play WILD in 50% of races.
Strong players play START in 50% of races.
Strong players play a lap card in 50% of races.
Strong players play FINISH in 50% of races.
Strong players play PITSTOP in 25% of races.
Strong players play EXIT PIT in 50% of races.
Playing WILD gains a strong player 3 wins in 100 races.
Playing PITSTOP gains a strong player 3 wins in 100 races.
Strong players see the lead change 0.5 times a race.
Strong players win 50% of races after trailing at half way.
Strong players win with the runner-up 0.5 cards short.
Strong players lay 0.5 cards in the turn that wins.
50% of strong players never start.
Strong players spend 0.5 turns a race stuck in the pit.
50% of strong players end a race in the pit.
2% of strong players end a season below zero.
Strong players tie for the title in 50% of seasons.
It takes 6 races for a strong player to come out on top of casual ones.
Strong players finish in 7.4 minutes, at 15 seconds a turn.
5% of strong players never hold a card to start with.
Strong players meet the limit of a hand in 0% of races.
Playing PITSTOP gains a strong player 50 titles in 100 seasons.
Playing EXIT PIT costs a strong player 2 wins in 100 races.
Strong players play TURBO in 50% of races.
Playing TURBO gains a strong player 3 wins in 100 races.
“pitted twice” comes to 50% among strong players.
“photo finish” comes to 50% among strong players.
“stock left” comes to 0.5 cards among strong players.
""".strip().splitlines()
    )


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_has_words_that_are_not_its_key(setting):
    setup = LAB.trial().setup
    said = f"{rules.topic(setting, setup)} {rules.phrase(setting, setup.rules[setting], setup)}"
    assert not re.search("[_=]|true|false", said)


def test_laps_with_as_many_copies_are_told_together():
    said = rules.phrase("lap_copies", (12, 10, 10, 8), LAB.trial().setup)
    assert said == "12 copies of lap 1, 10 copies each of laps 2 to 3 and 8 copies each of laps 4 to 8"


@pytest.mark.parametrize("name", COMMANDS)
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
    said = rules.phrases({"laps": 10, "lap_copies": (8, 8, 8, 8, 6)}, LAB.trial().setup)
    assert said == "10 laps and 8 copies each of laps 1 to 4 and 6 copies each of laps 5 to 10"


@pytest.mark.parametrize(
    ("second", "third", "headline"),
    [
        (1.5, 2.0, "Second does best, and meets 4 of the 5 targets."),
        (2.0, 2.0, "No rule set is clearly better than the printed game."),
        (2.5, 2.6, "The printed game does best, and meets 4 of the 5 targets."),
    ],
)
def test_the_headline_of_three_rule_sets_that_meet_as_many_targets_follows_the_body(second, third, headline):
    ratios = {"printed": 2.0, "second": second, "third": third}
    sets = {
        name: [LAB.trial({"seat_ratio": it}, wilds=8 - place)]
        for place, (name, it) in enumerate(ratios.items())
    }
    answer = compare.answer(LAB.compare(sets))
    assert answer.headline == headline
    assert ("Second is better" in str(answer)) == headline.startswith("Second")
