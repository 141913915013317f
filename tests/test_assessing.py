"""`balance`, `compare` and `suggest`, on real races. test_verdict.py judges figures that are made up."""

import re
import shlex
from dataclasses import replace

import pandas as pd
import pytest

import pitstop
from pitstop.plugins.resolver import Resolver
from reports.findings.groups import Group, Play
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk

EVERY_SIZE = {"strong": "blocker", "casual": "sprinter", "games": 1000, "seed": 1}
FEW = EVERY_SIZE | {"players": 4}
QUICK = FEW | {"games": 10_000}


def only(**targets):
    return ["none", *(f"{name}={band}" for name, band in targets.items())]


def figure(result, metric, rule_set="printed", play=Play.STRONG, players=4):
    return result.findings.evidence.figure(rule_set, Group(players, play), metric)


def advised(result):
    return result.findings.evidence.rule_set(result.findings.verdict.advised)


def box_of(result):
    """The cards in the box of each rule set that makes a game."""
    return result.rule_sets.groupby("rule_set", sort=False).cards_in_box.max().to_dict()


# Check-ups and sweeps.


def test_a_sweep_gives_the_reference_figures():
    result = pitstop.balance("wilds", values="0,8,16", audience="strong", **QUICK | {"games": 40_000})
    first_seat = result.seats.query("seat == 1").sort_values("wilds").win_rate
    assert result.points.turns.tolist() == pytest.approx([30.0, 22.7, 19.3], abs=0.2)
    assert first_seat.tolist() == pytest.approx([0.272, 0.283, 0.288], abs=0.008)


@pytest.mark.parametrize(
    ("targets", "verdict"),
    [
        (only(turns_each="7..9"), "too many"),
        (only(turns_each="..5"), "too few"),
        (only(turns_each="5..6"), "about right"),
        (only(turns_each="7..9", wild_laps="5%.."), "trade-off"),
        (only(turns_each="7..9", wild_laps="15%.."), "not the lever"),  # the cost outweighs the gain
        (only(never_started="..1%"), "too many"),  # which no value meets, but one comes nearer to
        (only(dead_heat_rate="10%.."), "not the lever"),
    ],
)
def test_other_targets_give_other_verdicts(targets, verdict):
    result = pitstop.balance("wilds", values=[0, 16], targets=targets, audience="strong", **QUICK)
    assert result.to_dict()["verdict"] == verdict


def test_each_group_has_its_own_cell_of_the_map():
    def swept(**more):
        return pitstop.balance("wilds", values=0, targets=only(turns_each="5..6.2"), **QUICK | more)

    strong = swept(players="2,4", audience="strong")
    assert strong.verdicts[["players", "outcome"]].to_numpy().tolist() == [[2, "worse"], [4, "worse"]]
    casual = swept(audience="casual")
    both = swept()
    assert (casual.verdict, both.verdict) == ("too many", "trade-off")
    assert casual.shifts[["play", "shift"]].to_numpy().tolist() == [["casual", "mends"]]
    assert both.shifts[["play", "shift"]].to_numpy().tolist() == [["casual", "mends"], ["strong", "breaks"]]


def test_by_default_there_are_nine_groups_and_flags_narrow_them():
    def groups(**options):
        result = pitstop.balance(games=1000, seed=1, targets=only(turns_each="4..8"), **options)
        assert set(result.scorecard.play) == set(result.points.play)
        return set(zip(result.scorecard.players, result.scorecard.play, strict=True))

    assert groups() == {(players, play) for players in (2, 4, 6) for play in ("casual", "strong", "season")}
    assert groups(players=4, by="wins") == {(4, "casual"), (4, "strong")}
    assert groups(players=2, by="titles", audience="strong") == {(2, "season")}


def test_a_casual_audience_is_judged_without_any_strong_player():
    result = pitstop.balance("wilds", values=4, audience="casual", players=4, games=1000, seed=1)
    assert set(result.metrics.play) == {"casual", "gentler", "meaner"}
    assert set(result.scorecard.play) == {"casual"}
    assert "skill" not in set(result.metrics.metric_id)
    assert "strong" not in result.answer
    with pytest.raises(pitstop.PitstopError, match="skill means nothing for these players"):
        pitstop.balance(audience="casual", targets=only(skill="1.2.."))


def test_fewer_groups_have_the_figures_that_they_have_among_all():
    every = pitstop.balance("wilds", values=4, **EVERY_SIZE)
    for narrowed, rows in (
        ({}, "players == 4"),
        ({"audience": "casual"}, "players == 4 and play == 'casual'"),
    ):
        fewer = pitstop.balance("wilds", values=4, **FEW | narrowed)
        for name in ("metrics", "scorecard", "verdicts", "changes"):
            part = every.tables[name].query(rows).reset_index(drop=True)
            assert len(part)
            pd.testing.assert_frame_equal(fewer.tables[name], part, check_dtype=False)


def test_a_default_size_that_has_no_game_is_left_out():
    crowded = EVERY_SIZE | {"decks": 1, "hand_size": 9}
    assert set(pitstop.balance(**crowded).scorecard.players) == {2, 4}
    with pytest.raises(pitstop.PitstopError, match="Too few cards"):
        pitstop.balance(players="2,4,6", **crowded)


def test_a_study_plays_on_where_it_is_in_doubt_and_says_why_if_that_is_not_enough():
    options = FEW | {"targets": only(unfinished_rate="..0.1%", turns_each="4..8")}
    short = pitstop.balance(**options)
    assert short.verdict == "undecided"
    assert set(short.questions.metric_id) == {"unfinished_rate"}
    assert set(short.scorecard.query("status == 'unclear'").doubt) == {"too few races"}
    longer = pitstop.balance(most_games="1e6", **options)
    assert longer.verdict == "about right"
    assert set(longer.scorecard.races) == {8000}  # from which on it cannot miss by enough to matter


def test_a_finding_that_depends_on_the_style_of_casual_play_says_so():
    options = {"players": 4, "games": 5000, "seed": 1, "audience": "casual"}
    result = pitstop.balance(targets=only(negative_seasons="..5%"), **options)
    assert result.verdict == "needs work"
    gentler, meaner = result.styles.itertuples()
    assert (gentler.status, meaner.status) == ("holds", "missed")
    assert "depends on how often people attack" in result.answer
    usual = figure(result, "negative_seasons", play=Play.CASUAL)
    assert gentler.value_high < usual.low < usual.high < meaner.value_low


def test_a_value_without_the_card_is_advised_only_if_it_was_asked_for():
    options = QUICK | {"games": 3000, "audience": "strong", "targets": only(turns_each="7.4..9")}
    unasked = pitstop.balance("wilds", **options)
    without = unasked.findings.evidence.rule_set("wilds=0")
    assert (without.drops, without.barred) == (("wilds",), True)
    assert unasked.standings.rule_set[0] == "wilds=0"  # which gains the most
    assert advised(unasked).settings == {"wilds": 2}
    assert advised(pitstop.balance("wilds", values="0", **options)).settings == {"wilds": 0}


@pytest.mark.parametrize(
    ("options", "fill", "counts"),
    [
        ({}, "lap_copies", [8, (10, 10, 8, 8, 8, 8, 8, 8), (8, 8, 8, 8, 8, 8, 6, 6)]),
        ({"fill": "exits"}, "exits", [10, 14, 6]),
    ],
)
def test_a_sweep_can_hold_the_box(options, fill, counts):
    result = pitstop.balance("wilds", values="4,5,12", hold_box=True, **options, **FEW)
    rule_sets = result.findings.evidence.rule_sets
    setups = [setup for rule_set in rule_sets for setup in rule_set.setups]
    assert [setup.rules[fill] for setup in setups] == counts
    assert set(box_of(result).values()) == {sum(setup.cards_in_play.values()) for setup in setups} == {108}
    assert "two equal decks" in result.findings.evidence.rule_set("wilds=5").fault


def test_a_held_box_counts_a_variants_cards_and_sweeps_them_in_pairs():
    def boxes(hold_box):
        result = pitstop.balance("turbo", hold_box=hold_box, audience="casual", **FEW)
        rows = result.rule_sets[~result.rule_sets.rule_set.str.contains("blanks")].sort_values("turbo")
        return list(zip(rows.turbo, rows.cards_in_box, strict=True))

    assert boxes(True) == [(turbos, 112) for turbos in range(0, 13, 2)]
    assert boxes(False) == [(turbos, 108 + turbos) for turbos in range(9)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("balance hand_size --hold-box", "no count of cards is swept"),
        ("balance wilds --fill exits", "the box is not held"),
        ("balance wilds --hold-box --fill wilds", "set fill to one of"),
        ("balance wilds --hold-box --exits 9", "make every count even"),
        ("balance --games 50k --most-games 20k", "fewer than games"),
        ("balance --precision 0.01 --most-games 20k", "can have no effect"),
        ("compare printed players=3 --players 2..4", "a table size of its own"),
        ("suggest --may-drop laps", "no kind of card"),
        ("suggest --may-drop wilds --allow exits", "can have no effect"),
    ],
)
def test_options_that_do_not_fit_together_are_refused(command, line, cause):
    assert cause in command(f"{line} --strong blocker", status=2)


def test_minutes_can_be_a_target():
    options = QUICK | {"games": 2000, "audience": "strong", "turn_seconds": 30}
    result = pitstop.balance("wilds", values="2,16", targets=only(minutes="12.5..15"), **options)
    assert (result.verdict, advised(result).settings) == ("too many", {"wilds": 2})
    assert result.points.minutes.tolist() == pytest.approx((result.points.turns / 2).tolist())


def test_the_sweep_holds_every_table_size_and_target():
    targets = {"wild_laps": "..50%", "dead_heat_rate": "..1%"}
    result = pitstop.balance("wilds", values=0, targets=targets, **FEW | {"players": "2,4"})
    points = result.points.query("play == 'strong'")
    assert list(zip(points.wilds, points.players, strict=True)) == [(0, 2), (0, 4), (8, 2), (8, 4)]
    for point in points.itertuples():
        for name in ("turns_each", *targets):
            assert getattr(point, name) == figure(result, name, point.rule_set, players=point.players).value


def test_values_with_the_same_cards_in_play_are_played_once():
    result = pitstop.balance("wilds", values="7,8", **FEW | {"players": 2})
    assert result.points.groupby("play").turns_each.nunique().tolist() == [1, 1]
    assert set(result.verdicts.outcome) == {"same"}


def test_a_sweep_of_the_decks_starts_from_those_that_each_table_has():
    result = pitstop.balance("decks", **EVERY_SIZE | {"players": "2,4"})
    turns = result.points.query("play == 'strong'").pivot(index="rule_set", columns="players", values="turns")
    assert result.findings.evidence.present.name == "decks=auto"
    assert turns[2]["decks=auto"] == turns[2]["decks=1"] != turns[2]["decks=2"]
    assert turns[4]["decks=auto"] == turns[4]["decks=2"] != turns[4]["decks=1"]
    assert result.plot().axes


def test_a_grid_has_every_pair_of_values():
    values = {"wilds": [0, 4], "hand_size": [5]}
    options = FEW | {"audience": "strong", "targets": only(turns_each="9..20")}
    grid = pitstop.balance("wilds", "hand_size", values=values, **options)
    turns = grid.points.pivot(index="wilds", columns="hand_size", values="turns_each")
    assert (turns.index.tolist(), turns.columns.tolist()) == ([0, 4, 8], [5, 7])
    assert turns[5].is_monotonic_decreasing
    assert (turns[5] > turns[7]).all()
    assert (grid.verdict, advised(grid).settings) == ("change it", {"wilds": 8, "hand_size": 5})


def test_a_value_that_breaks_the_game_is_a_finding(folder):
    grid = pitstop.balance("finishes", "exits", values={"finishes": [0], "exits": [0]}, **FEW)
    assert grid.findings.evidence.rule_set("finishes=0 exits=10").fault.startswith("Nobody can win")
    points = grid.points.set_index(["finishes", "exits", "play"]).sort_index()
    assert not points.playable[0].any()
    assert points.stalls[8, 0].to_dict() == {"casual": False, "strong": True}
    grid.to_pdf("grid.pdf")
    assert (folder / "grid.pdf").stat().st_size


def test_rules_that_stall_under_either_play_are_never_advised():
    options = FEW | {"strong": "sprinter", "casual": "blocker", "games": 2000}
    result = pitstop.balance("exits", values=0, targets=only(turns_each="..4.2"), **options)
    assert figure(result, "turns_each", "exits=0").high < 4.2
    assert result.verdict == "not the lever"


def test_a_stall_at_any_table_size_leads_the_answer():
    answer = pitstop.balance(decks=1, **FEW | {"players": "3,6"}).answer
    assert re.match(r"At a table of six, casual players leave [\d.]+% of races unfinished", answer)


def test_precision_plays_until_the_intervals_are_narrow():
    result = pitstop.balance(precision=0.002, targets=only(never_started="..10%"), **FEW)
    for row in result.scorecard.itertuples():
        assert 0.001 < (row.value_high - row.value_low) / 2 <= 0.002
        assert row.races > 1000
    assert (len(result.scorecard), result.findings.evidence.precision_reached) == (2, True)


def test_blanks_take_the_place_of_a_card_in_a_deck_that_is_only_just_large_enough():
    push = {"PUSH": {"copies": 6, "play": "on_track", "as": ["START", 1]}}
    result = pitstop.balance(cards=push, decks=1, hand_size=9, max_turns=60, **FEW | {"players": 6})
    with_push, with_blanks = (rule_set.setups[0] for rule_set in result.findings.evidence.rule_sets)
    assert sum(with_push.cards_in_play.values()) == sum(with_blanks.cards_in_play.values()) == 57
    assert with_blanks.cards_in_play["PUSH"] == 0
    assert len(result.blanks)


def test_what_a_player_loses_by_a_forbidden_card_is_what_a_table_shows():
    options = {"strong": "expert", "audience": "strong", "players": 4, "games": 30_000, "seed": 1}
    result = pitstop.balance(targets="wild_worth>=1%", **options)
    rules, (expert, *rivals) = Resolver().line_up(["expert"], {})
    table = (
        Chunk(Batch(rules, (replace(expert, forbidden_card=pitstop.WILD), *rivals), 2, 30_000)).play().tally
    )
    loss = figure(result, "wild_worth").value
    assert loss == pytest.approx(0.25 - table["wins.0"] / table["races"], abs=0.008)
    duel = pitstop.simulate("expert,casual,casual,casual", games=30_000, seed=2)
    assert figure(result, "skill").value == pytest.approx(4 * duel.entrants.win_rate[0], abs=0.05)


def test_the_races_needed_to_find_the_best_player_are_what_seasons_of_that_length_show():
    options = QUICK | {"audience": "strong"}
    needed = figure(pitstop.balance(**options | {"strong": "expert", "games": 100_000}), "races_to_tell")

    def champion(races):
        table = pitstop.simulate(
            "expert,sprinter,sprinter,sprinter", season_length=races, games=races * 5000, seed=3
        )
        return table.entrants.champion_rate[0]

    assert champion(needed.low - 1) < 0.75 < champion(needed.high)
    assert figure(pitstop.balance(**options | {"casual": "blocker"}), "races_to_tell").value is None


@pytest.mark.parametrize("effort", [{"games": 1000, "most_games": 8000}, {"games": 1000, "precision": 0.05}])
def test_rule_sets_that_differ_only_in_scores_share_their_races(effort):
    result = pitstop.balance("pit_penalty", values=[0, 5], strong="expert", players=4, seed=1, **effort)
    for _, points in result.points.groupby("play"):
        assert points[["seat_ratio", "seat_ratio_high", "turns", "unfinished_rate"]].nunique().max() == 1
    assert result.points.query("play == 'casual'").negative_seasons.is_monotonic_increasing
    assert (result.verdict, advised(result).settings) == ("too many", {"pit_penalty": 5})
    assert set(result.changes.query("metric_id == 'seat_ratio'").change_high) == {0}


def test_the_points_of_a_data_card_change_no_race():
    trophy = {"TROPHY": {"copies": 2, "play": "kept", "do": "score 3"}}
    result = pitstop.balance("trophy.score", cards=trophy, values=[1, 20], **FEW | {"casual": "blocker"})
    points = result.points.query("play == 'strong'")
    assert points.seat_ratio.nunique() == 1
    assert points.negative_seasons.nunique() == 3


# Comparisons.


def test_compare_judges_every_table_size_against_the_first_rule_set_at_that_size():
    result = pitstop.compare(["printed", "round: finish_round free_start"], **EVERY_SIZE | {"games": 3000})
    sizes = result.rule_sets.groupby("rule_set").players.agg(list).to_dict()
    assert sizes == {"printed": [4, 2, 6], "round": [4, 2, 6]}
    shifts = result.shifts.query("play == 'casual' and players == 6").set_index("metric_id")
    assert shifts["shift"][["never_could_start", "dead_heat_rate"]].tolist() == ["mends", "breaks"]
    assert (shifts.after["never_could_start"], shifts.before["dead_heat_rate"]) == (0, 0)


@pytest.mark.parametrize("language", ["en", "es"])
def test_rule_sets_may_have_table_sizes_of_their_own(language):
    result = pitstop.compare("players=2", "players=6", language=language, **EVERY_SIZE)
    every = pitstop.balance(**EVERY_SIZE | {"players": "2,6"})
    assert set(zip(result.metrics.rule_set, result.metrics.players, strict=True)) == {
        ("players=2", 2),
        ("players=6", 6),
    }
    assert sorted(result.points.turns) == sorted(every.points.turns)
    assert len(result.changes.merge(result.metrics, on=["rule_set", "players", "play", "metric_id"])) == len(
        result.changes
    )
    text = result.to_text(full=True)
    assert re.search(r"(Tables of|Mesas de) 2 (and|y) 6", text)
    assert re.search(r"2 \w+ / 6 \w+", text)
    assert result.plot().axes


def test_a_rule_set_against_itself_seldom_differs_and_never_in_a_way_that_matters():
    false_alarms = []
    for seed in range(40):
        changes = pitstop.compare(["printed", "printed"], **QUICK | {"games": 2000, "seed": seed}).changes
        assert "matters" not in set(changes["size"])
        bounded = changes.dropna(subset="change_low").query("change_low < change_high")
        assert bounded.change.any()  # the two had deals of their own
        false_alarms += list((bounded.change_low > 0) | (bounded.change_high < 0))
    assert sum(false_alarms) / len(false_alarms) <= 0.05  # each interval is one of 95%


def test_the_editions_differ_as_the_reference_figures_do():
    result = pitstop.compare(**QUICK | {"strong": "sprinter", "audience": "strong"})
    turns = result.changes.set_index("metric_id").loc["turns"]
    assert turns.change_low < 22.910 - 17.410 < turns.change_high
    assert turns["size"] == "matters"


@pytest.mark.parametrize(
    ("few", "many"),
    [("draft (2)", "draft (1)"), ("printed (2)", "a=b"), ("wilds", "iPhone"), ("eBay box", "wilds=4")],
)
def test_a_users_name_keeps_its_rules_and_is_shown_as_it_was_typed(few, many):
    options = FEW | {"audience": "strong", "targets": only(turns_each="..5")}
    result = pitstop.compare(f"{few}: wilds=4", f"{many}: wilds=16", **options)
    assert dict(zip(result.rule_sets.rule_set, result.rule_sets.wilds, strict=True)) == {few: 4, many: 16}
    assert result.answer.startswith(f"{many} is better than {few} for")
    text = " ".join(result.to_text(full=True).split())
    assert f"{many}, compared with {few}" in text
    assert not any(name[0].upper() + name[1:] in text for name in (few, many) if name != "wilds")
    again = pitstop.compare(*shlex.split(result.to_dict()["command"])[2:4], **options)
    assert again.answer == result.answer


def test_rule_sets_of_one_name_are_told_apart_from_every_other():
    result = pitstop.compare("a: wilds=2", "a: wilds=4", "a (2): wilds=6", audience="casual", **FEW)
    wilds = dict(zip(result.rule_sets.rule_set, result.rule_sets.wilds, strict=True))
    assert list(wilds.values()) == [2, 4, 6]
    assert wilds["a (2)"] == 6


@pytest.mark.parametrize("others", [["printed"], ["printed", "wilds=4"], ["max_turns=2"]])
def test_the_headline_says_that_the_first_rule_set_stalls(others):
    result = pitstop.compare("max_turns=1", *others, **FEW)
    assert re.match(
        r"The game with [^.]* does not work, because its races stall", result._section.answer.headline
    )
    assert result.plot().axes


def test_the_lap_cards_have_figures_though_lap_1_has_no_copies():
    result = pitstop.compare("printed", "lap_copies=0,8", audience="casual", **FEW)
    assert figure(result, "lap_played", "lap_copies=0,8", Play.CASUAL).value > 0.99
    assert result.cards.query("card_id == 'lap'").laid.gt(7).tolist() == [True, True]
    assert result.plot().axes


def test_a_variant_of_the_points_alone_shares_the_races_too_but_not_for_titles():
    @pitstop.variant
    class doubled:
        def points(self, view, seat, usual):
            return 2 * usual

    options = FEW | {"casual": "blocker", "by": "both"}
    seats = pitstop.compare({}, {"variants": doubled}, **options).seats.query("seat == 1")
    assert seats.groupby("play").win_rate.nunique().to_dict() == {"casual": 1, "strong": 1, "season": 2}


def test_a_card_that_nobody_plays_is_not_judged_by_that():
    cards = {"BLANK": {"copies": 4}, "TROPHY": {"copies": 2, "play": "kept", "do": "score 3"}}
    result = pitstop.compare({"printed": {}, "ours": {"cards": cards}}, **FEW | {"casual": "blocker"})
    assert figure(result, "least_played", "ours").value > 0.5
    assert "BLANK does nothing, and can only be discarded" in result.answer
    assert "hold TROPHY, their least played card, at the end of" in result.answer
    assert "play TROPHY" not in result.answer
    assert "playing it" not in result.answer


# Searches.


def test_suggest_finds_the_one_change_that_is_known_to_work():
    options = QUICK | {"games": 5000, "allow": "free_start,wilds,pit_penalty"}
    result = pitstop.suggest(targets=only(never_started="..1%"), **options)
    assert advised(result).settings == {"free_start": True}
    statuses = result.scorecard.groupby("rule_set").status.agg(set).to_dict()
    assert statuses == {"printed": {"missed"}, "free_start=true": {"holds"}}


def test_suggest_holds_the_box_and_says_what_is_still_missed():
    options = QUICK | {"allow": "wilds,exits,starts", "changes": 2, "hold_box": True, "games": 3000}
    result = pitstop.suggest(targets=only(turns_each="6.2..9", never_started="..1%"), **options)
    proposals = result.findings.evidence.alternatives
    assert proposals
    for proposal in proposals:
        cards = proposal.at(4).cards_in_play
        assert sum(cards.values()) == 108
        assert all(count % 2 == 0 for count in cards.values())
        assert set(proposal.settings) <= {"wilds", "exits", "starts"}
        assert "missed" in set(result.scorecard.query("rule_set == @proposal.name").status)
    assert "The main fault that remains is that" in result.answer


def test_suggest_takes_no_kind_of_card_out_unless_it_may():
    options = FEW | {"allow": "pitstops,exits", "targets": only(least_played="50%.."), "strong": "sprinter"}
    assert pitstop.suggest(**options).findings.evidence.alternatives == []
    result = pitstop.suggest(may_drop="pitstops,exits", **options)
    assert advised(result).settings == {"pitstops": 0, "exits": 0}
    assert box_of(result) == {"printed": 108, "pitstops=0 exits=0": 90}


def test_suggest_finds_one_box_for_every_table():
    options = QUICK | {"games": 3000, "allow": "starts,lap_copies", "hold_box": True, "players": "2..6"}
    result = pitstop.suggest(targets=only(never_could_start="..9%"), **options)
    best = advised(result)
    assert [setup.players for setup in best.setups] == [4, 3, 5, 2, 6]
    assert set(result.rule_sets.cards_in_box) == {108}
    assert best.settings["starts"] > 10
    holding = result.scorecard.query("status == 'holds'").rule_set.value_counts()
    assert holding.get("printed", 0) < holding[best.name] == 10


def test_a_proposal_is_judged_as_compare_would_judge_it():
    options = {"players": 2, "games": 2000, "lessons": 5000, "seed": 1, "audience": "strong", "by": "wins"}
    options["targets"] = only(wild_laps="..18%")
    suggested = pitstop.suggest(allow="wilds", **options)
    best = advised(suggested)
    assert best.settings["wilds"] < 8
    sample = suggested.findings.evidence.sample(best.name, Group(2, Play.STRONG))
    assert (sample.player.label, sample.rough) == ("master", False)
    assert suggested.scorecard.status.tolist() == ["missed", "holds"]
    assert pitstop.compare("printed", best.name, **options).scorecard.equals(suggested.scorecard)


def test_suggest_prefers_the_mildest_change_that_will_do():
    options = QUICK | {"games": 5000, "allow": "wilds", "audience": "strong"}
    assert advised(pitstop.suggest(targets=only(turns_each="5.85..9"), **options)).settings == {"wilds": 6}


# What the four questions have in common.


@pytest.fixture(scope="module")
def questions():
    options = EVERY_SIZE | {"players": "2,4"}
    return {
        "check-up": pitstop.balance(**options),
        "sweep": pitstop.balance("wilds", values=[4, 12], **options),
        "compare": pitstop.compare("printed", "fair: finish_round", **options),
        "suggest": pitstop.suggest(allow="free_start", **options),
    }


def test_the_four_questions_have_the_same_tables_with_the_same_columns(questions):
    def columns(result):
        return {name: [it for it in table if it != "wilds"] for name, table in result.tables.items()}

    usual = columns(questions["check-up"])
    assert len(usual) <= 18
    for result in questions.values():
        assert columns(result) == usual
    assert all("wilds" in table for table in questions["sweep"].tables.values() if "rule_set" in table)


GROUP = ["players", "play"]
# For each table: what tells its rows apart within a rule set, and a column to plot.
PIVOTS = {
    "standings": (["reach"], "gain"),
    "verdicts": (GROUP, "outcome"),
    "rulings": (["players"], "groups_better"),
    "scorecard": ([*GROUP, "metric_id"], "value"),
    "shifts": ([*GROUP, "metric_id"], "after"),
    "changes": ([*GROUP, "metric_id"], "change"),
    "questions": ([*GROUP, "metric_id"], "doubt"),
    "metrics": ([*GROUP, "metric_id"], "value"),
    "points": (GROUP, "turns_each"),
    "styles": (["players", "style", "metric_id"], "value"),
    "blanks": ([*GROUP, "metric_id"], "effect"),
    "seats": ([*GROUP, "seat"], "win_rate"),
    "cards": ([*GROUP, "card_id"], "laid"),
    "luck": ([*GROUP, "card_id", "dealt"], "win_rate"),
    "race_lengths": ([*GROUP, "turns"], "races"),
    "season_scores": ([*GROUP, "score"], "seasons"),
    "rule_sets": (["players"], "cards_in_box"),
}


def test_each_table_comes_back_from_csv_and_one_pivot_makes_it_ready_to_plot(questions, folder):
    with_a_card = pitstop.compare("printed", "variant=turbo", **FEW | {"casual": "casual"})
    filled = set()
    for place, result in enumerate([*questions.values(), with_a_card]):
        result.to_csv(f"{place}")
        assert result.tables.keys() == {*PIVOTS, "glossary"}
        for name, (keys, column) in PIVOTS.items():
            table = pd.read_csv(f"{place}/{name}.csv")
            assert list(table) == list(result.tables[name])
            if len(table):
                filled.add(name)
                assert set(table.rule_set) <= set(result.rule_sets.rule_set)
                pd.testing.assert_frame_equal(
                    table.pivot(index=keys, columns="rule_set", values=column),
                    result.tables[name].pivot(index=keys, columns="rule_set", values=column),
                    check_dtype=False,
                )
        assert set(result.metrics.metric_id) <= set(pd.read_csv(f"{place}/glossary.csv").metric_id)
    assert filled == PIVOTS.keys()


def test_the_four_questions_have_json_of_one_shape(questions, write):
    def shape(data):
        always = ("metrics", "samples", "rule_sets")
        return {key: set.intersection(*map(set, data[key])) for key in always}, data.keys()

    usual = questions["check-up"].to_dict()
    for result in questions.values():
        data = result.to_dict()
        assert (data["format"], shape(data)) == (2, shape(usual))
        rows = pd.DataFrame(data["metrics"]).query("of.isna()")
        assert rows.value.tolist() == pytest.approx(result.metrics.value.tolist(), nan_ok=True)
        assert pitstop.load(write("saved.json", result.to_json())).findings == result.findings


@pytest.mark.parametrize(
    "study",
    [
        lambda **more: pitstop.balance(**more),
        lambda **more: pitstop.balance(edition="english", opening_hands="6,7", **more),
        lambda **more: pitstop.balance("wilds", values=4, hold_box=True, **more),
        lambda **more: pitstop.balance(
            "wilds", "discard_limit", values={"wilds": [4], "discard_limit": [2]}, **more
        ),
        lambda **more: pitstop.balance("laps", values=2, lap_copies="10,8,6", **more),
        lambda **more: pitstop.balance("opening_hands", values="[6,7]", **more),
        lambda **more: pitstop.balance("turbo", values=8, **more),
        lambda **more: pitstop.suggest(allow="starts,lap_copies", hold_box=True, changes=2, **more),
    ],
    ids=["check-up", "edition", "held box", "grid", "laps", "hands", "variant", "suggest"],
)
def test_the_name_of_a_rule_set_is_the_same_game_in_compare(study):
    options = FEW | {"audience": "casual"}
    points = study(**options).points
    assert points.rule_set.all()
    again = pitstop.compare(*points.rule_set, "unlike any: starts=11", **options).points
    assert again.turns.tolist()[:-1] == points.turns.tolist()


def test_an_experiments_file_asks_what_the_printed_commands_ask(write, command, no_charts):
    file = write(
        "experiments.yaml",
        """
        defaults: {strong: sprinter, casual: sprinter, games: 1k, most_games: 2k, audience: casual, seed: 1}
        experiments:
          held: {study: balance, settings: wilds, values: [4], players: 2, hold_box: yes, fill: exits}
          sizes:
            study: compare
            players: [3, 4]
            turn_seconds: 30
            targets: {minutes: 10..15}
          fewer: {study: suggest, players: 5..6, allow: [exits], changes: 1, may_drop: [exits]}
        """,
    )
    for result in pitstop.report(file).values():
        data = result.to_dict()
        assert {group["play"] for group in data["groups"]} == {"casual"}
        assert result.metrics.races.max() <= 2000
        assert command([*shlex.split(data["command"])[1:], "--json"]) == data
    assert (data["search"]["may_drop"], len(data["groups"])) == (["exits"], 2)
