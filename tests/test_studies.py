import re
import shlex
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from reports.findings.trials import Check, PlayLevel

import pitstop
from pitstop.plugins.resolver import Resolver
from pitstop.studies.tournament import MOST_LINE_UPS, mixed_line_ups
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk

QUICK = {"strong": "blocker", "casual": "sprinter", "games": 10_000, "seed": 1}
FEW = QUICK | {"games": 1000}


def only(**targets):
    return ["none", *(f"{name}={band}" for name, band in targets.items())]


@pytest.mark.parametrize(("strategies", "players"), [(2, 6), (3, 4), (4, 4), (8, 3), (20, 6)])
def test_every_strategy_sits_equally_often(strategies, players):
    groups = mixed_line_ups(strategies, players, seed=1)
    for line_ups in groups:
        sittings = Counter(strategy for line_up in line_ups for strategy in line_up)
        assert len(sittings) == strategies
        assert len(set(sittings.values())) == 1
        assert {len(line_up) for line_up in line_ups} == {players}
    assert sum(map(len, groups)) <= MOST_LINE_UPS


def test_a_tournament_agrees_with_the_reference_figures():
    options = {"edition": "english", "games": 40_000, "seed": 1}
    by_wins = pitstop.tournament("random,sprinter,blocker", **options)
    assert by_wins.ranking.strategy.tolist() == ["blocker", "sprinter", "random"]
    assert by_wins.ranking.win_rate.mean() == pytest.approx(0.25, abs=0.001)
    assert by_wins.ranking.lead[0] == pytest.approx(-by_wins.ranking.win_rate.diff()[1])
    assert by_wins.matrix.against_2[0] == pytest.approx(0.2783, abs=0.008)
    by_titles = pitstop.tournament("sprinter,blocker", by="titles", **options)
    assert by_titles.matrix.against_2[0] == pytest.approx(0.5005, abs=0.025)


def test_equal_strategies_are_seldom_told_apart():
    twins = ["planner", "planner(patience=900)"]
    leads = [
        pitstop.tournament(twins, players=3, games=400, seed=seed).ranking.lead_low[0] for seed in range(150)
    ]
    assert 1 <= sum(low > 0 for low in leads) <= 14


def test_tune_finds_a_known_best_and_prints_it_ready_for_use(write, command):
    write(
        "mine.py",
        """
        import pitstop

        @pitstop.strategy
        class lazy:
            rests = pitstop.knob(0.8, 0.0, 1.0)

            def race(self, view):
                return pitstop.Cards() if self.chance(self.rests) else view.run(view.hand)
        """,
    )
    line = "tune mine.py:lazy --against sprinter --edition english --games 1e6 --seed 1"
    tuned = command(f"{line} --json")
    assert tuned["tuned"]["parameters"]["rests"] < 0.15
    assert tuned["gain"]["low"] > 0.1
    flag, spec = shlex.split(command(line).splitlines()[-1])
    again = command(
        shlex.join(
            [
                "simulate",
                flag,
                f"{spec},sprinter,sprinter,sprinter",
                "--edition",
                "english",
                "--seed",
                "9",
                "--json",
            ]
        )
    )
    assert again["entrants"][0]["win_rate"]["value"] == pytest.approx(tuned["after"]["value"], abs=0.012)


def test_a_seed_tunes_alike_whichever_eigenvectors_the_processor_finds(monkeypatch):
    def tuned():
        options = {"against": "sprinter", "knobs": "eagerness,run_worth,thrift", "games": 3e5, "seed": 1}
        return pitstop.tune("planner(eagerness=5)", **options).to_dict()["tuned"]

    first, eigh = tuned(), np.linalg.eigh
    monkeypatch.setattr(np.linalg, "eigh", lambda matrix: (eigh(matrix)[0], -eigh(matrix)[1]))
    assert first["parameters"]["eagerness"] != 5
    assert tuned() == first


def test_a_sweep_gives_the_reference_figures():
    sweep = pitstop.balance("wilds", values="0,8,16", **QUICK | {"games": 40_000}).to_dict()["points"]
    turns = [point["strong"]["metrics"]["turns"]["value"] for point in sweep]
    first_seat = [point["strong"]["seats"][0]["win_rate"]["value"] for point in sweep]
    assert turns == pytest.approx([30.0, 22.7, 19.3], abs=0.2)
    assert first_seat == pytest.approx([0.272, 0.283, 0.288], abs=0.008)


@pytest.mark.parametrize(
    ("targets", "verdict"),
    [
        (only(turns_each="7..9"), "too many"),
        (only(turns_each="..5"), "too few"),
        (only(turns_each="5..6"), "about right"),
        (only(turns_each="7..9", wild_laps="15%.."), "trade-off"),
        (only(never_started="..1%"), "not the lever"),
    ],
)
def test_other_targets_give_other_verdicts(targets, verdict):
    result = pitstop.balance("wilds", values=[0, 16], targets=targets, audience="strong", **QUICK)
    assert result.to_dict()["verdict"] == verdict


def test_each_audience_and_table_size_has_its_own_verdict():
    def rulings(**more):
        options = QUICK | {"games": 3000, "targets": only(turns_each="5..6.2")}
        found = pitstop.balance("wilds", values=0, **options, **more).findings
        assert found.verdict is found.rulings[0].verdict
        return found.rulings

    assert [(each.players, each.verdict) for each in rulings(players="2,4", audience="strong")] == [
        (4, "about right"),
        (2, "not the lever"),
    ]
    [casual], [both] = rulings(audience="casual"), rulings()
    assert (casual.verdict, both.verdict) == ("too many", "trade-off")
    for ruling in (casual, both):
        assert ruling.best.mends == (Check("turns_each", PlayLevel.CASUAL),)
        assert ruling.best.breaks == (Check("turns_each", PlayLevel.STRONG),)


def test_a_study_plays_on_where_it_is_in_doubt_and_says_why_if_that_is_not_enough():
    options = QUICK | {"games": 1000, "targets": only(unfinished_rate="..0.1%", turns_each="4..8")}
    short = pitstop.balance(**options)
    assert (short.verdict, short.rulings.between[0]) == ("undecided", "about right, needs work")
    assert set(short.questions.metric_id) == {"unfinished_rate"}
    assert set(short.scorecard.query("status == 'unclear'").doubt) == {"too few races"}
    longer = pitstop.balance(most_games="1e6", **options)
    assert longer.verdict == "about right"
    assert set(longer.scorecard.games) == {16_000}


def test_a_finding_that_depends_on_the_style_of_casual_play_says_so():
    options = {"strong": "sprinter", "games": 5000, "seed": 1, "audience": "casual"}
    result = pitstop.balance(targets=only(negative_seasons="..5%"), **options)
    [ruling], casual = result.findings.rulings, result.findings.trial(4).casual
    assert (ruling.verdict, ruling.by_style) == ("needs work", {"gentler": "about right"})
    assert casual.styles_that_differ("negative_seasons") == ["gentler"]
    gentler, meaner = result.styles.itertuples()
    usual = casual.metrics["negative_seasons"]
    assert gentler.value_high < usual.low < usual.high < meaner.value_low


def test_a_value_without_the_card_is_advised_only_if_it_was_asked_for():
    options = QUICK | {"games": 3000, "audience": "strong", "targets": only(turns_each="7.2..9")}
    unasked = pitstop.balance("wilds", **options).findings
    assert (unasked.verdict, unasked.points[0].drops) == ("not the lever", ("wilds",))
    assert unasked.judgements[0].targets[0].remedy == "dropping a card"
    assert pitstop.balance("wilds", values="0,2", **options).findings.rulings[0].best.label == "0"


@pytest.mark.parametrize(
    ("options", "fill", "counts"),
    [
        ({}, "lap_copies", [(10, 10, 8, 8, 8, 8, 8, 8), 8, (8, 8, 8, 8, 8, 8, 6, 6)]),
        ({"fill": "exits"}, "exits", [14, 10, 6]),
    ],
)
def test_a_sweep_can_hold_the_box(options, fill, counts):
    found = pitstop.balance("wilds", values="4,5,12", hold_box=True, **options, **FEW).findings
    played = [point.trial for point in found.points if point.trial]
    assert [trial.setup.rules[fill] for trial in played] == counts
    assert (
        {trial.box for trial in played}
        == {sum(trial.setup.cards_in_play.values()) for trial in played}
        == {108}
    )
    assert "two equal decks" in found.points_at(4)["5"].fault


def test_a_held_box_counts_a_variants_cards_and_sweeps_them_in_pairs():
    held, loose = (pitstop.balance("turbo", hold_box=each, **FEW).findings.points for each in (True, False))
    assert [(point.label, point.trial.box) for point in held] == [(str(n), 112) for n in range(0, 13, 2)]
    assert [point.trial.box for point in loose] == list(range(108, 117))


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
    found = pitstop.balance("wilds", values="2,16", targets=only(minutes="12.5..15"), **options).findings
    assert (found.verdict, found.rulings[0].best.label) == ("too many", "2")
    figures = found.trial(4).strong.metrics
    assert figures["minutes"].value == pytest.approx(figures["turns"].value / 2)


def test_compare_judges_every_table_size_against_the_first_rule_set_at_that_size():
    options = QUICK | {"games": 3000, "players": "2,4,6"}
    result = pitstop.compare(["printed", "round: finish_round free_start"], **options)
    assert list(result.findings.at_every_size) == ["printed", "round"]
    assert [each.setup.players for each in result.findings.at_every_size["round"]] == [4, 2, 6]
    shifts = result.shifts.query("play == 'casual' and players == 6").set_index("metric_id")
    assert shifts["shift"][["never_could_start", "dead_heat_rate"]].tolist() == ["mends", "breaks"]
    assert (shifts.after["never_could_start"], shifts.before["dead_heat_rate"]) == (0, 0)


def test_the_sweep_holds_every_table_size_and_target():
    targets = {"wild_laps": "..50%", "dead_heat_rate": "..1%"}
    result = pitstop.balance("wilds", values=0, players="2,4", targets=targets, **QUICK | {"games": 2000})
    sweep = result.sweep.set_index(["players", "value"])
    assert sweep.index.tolist() == [(2, "0"), (2, "8"), (4, "0"), (4, "8")]
    for point in result.to_dict()["points"]:
        for name in ("turns_each", *targets):
            assert sweep[name][point["players"], point["value"]] == point["strong"]["metrics"][name]["value"]


def test_values_with_the_same_cards_in_play_are_played_once():
    sweep = pitstop.balance("wilds", values="7,8", players=2, **QUICK).sweep
    assert sweep.turns_each[0] == sweep.turns_each[1]
    assert sweep.note[1] == "now; same cards in play as 7"


def test_a_value_that_breaks_the_game_is_a_finding(folder):
    grid = pitstop.balance(
        "finishes", "exits", values={"finishes": [0], "exits": [0]}, **QUICK | {"games": 2000}
    )
    notes = dict(zip(grid.sweep.value, grid.sweep.note, strict=True))
    assert notes["0 / 10"].startswith("Nobody can win")
    assert notes["8 / 0"] == "stalls under strong play"
    grid.to_pdf("grid.pdf")
    assert (folder / "grid.pdf").stat().st_size


def test_rules_that_stall_under_either_play_are_never_advised():
    options = {"strong": "sprinter", "casual": "blocker", "games": 2000, "seed": 1}
    result = pitstop.balance("exits", values=0, targets=only(turns_each="..4.2"), **options)
    assert result.sweep.turns_each_high[0] < 4.2
    assert result.to_dict()["verdict"] == "not the lever"


def test_a_stall_at_any_table_size_leads_the_answer():
    answer = pitstop.balance(players="3,6", decks=1, **QUICK | {"games": 1000}).answer
    assert re.match(r"With 6 players, strong players leave \d+% of races unfinished", answer)


def test_precision_plays_until_the_intervals_are_narrow():
    options = QUICK | {"games": 1000, "targets": only(never_started="..10%")}
    [point] = pitstop.balance(precision=0.002, **options).to_dict()["points"]
    figure = point["strong"]["metrics"]["never_started"]
    assert 0.001 < (figure["high"] - figure["low"]) / 2 <= 0.002
    assert point["games"] > 1000


def test_a_rule_set_against_itself_seldom_differs_and_never_in_a_way_that_matters():
    false_alarms = 0
    for seed in range(40):
        _, again = pitstop.compare(["printed", "printed"], **QUICK | {"games": 2000, "seed": seed}).to_dict()[
            "rule_sets"
        ]
        changes = again["strong"]["changes"] + again["casual"]["changes"]
        assert all(each["size"] != "matters" for each in changes)
        bounded = [each["change"] for each in changes if each["change"] and each["change"]["low"] is not None]
        assert any(change["value"] for change in bounded)  # the two had deals of their own
        false_alarms += any(change["low"] > 0 or change["high"] < 0 for change in bounded)
    assert false_alarms <= 4


def test_the_editions_differ_as_the_reference_figures_do():
    result = pitstop.compare(**QUICK | {"strong": "sprinter"})
    turns = result.differences.set_index("metric").loc["turns a race"]
    assert turns.change_low < 22.910 - 17.410 < turns.change_high
    assert turns["size"] == "matters"


def test_retuning_adapts_the_strong_player_to_new_rules():
    options = {"strong": "planner", "casual": "sprinter", "games": 40_000, "seed": 1, "discard_limit": 1}
    adapted = pitstop.balance(**options).findings.trial(4)
    assert adapted.retuned
    assert not pitstop.balance(retune=False, **options | {"games": 1000}).findings.trial(4).retuned
    table = [adapted.strong.player.spec, "planner", "planner", "planner"]
    assert pitstop.simulate(table, discard_limit=1, games=40_000, seed=2).entrants.win_rate_low[0] > 0.25


def test_what_a_player_loses_by_a_forbidden_card_is_what_a_table_shows():
    [point] = pitstop.balance(strong="expert", games=30_000, seed=1, targets="wild_worth>=1%").to_dict()[
        "points"
    ]
    rules, (expert, *rivals) = Resolver().line_up(["expert"], {})
    table = (
        Chunk(Batch(rules, (replace(expert, forbidden_card=pitstop.WILD), *rivals), 2, 30_000)).play().tally
    )
    loss = point["strong"]["metrics"]["wild_worth"]["value"]
    assert loss == pytest.approx(0.25 - table["wins.0"] / table["races"], abs=0.008)
    duel = pitstop.simulate("expert,casual,casual,casual", games=30_000, seed=2)
    assert point["strong"]["metrics"]["skill"]["value"] == pytest.approx(
        4 * duel.entrants.win_rate[0], abs=0.05
    )


def test_the_races_needed_to_find_the_best_player_are_what_seasons_of_that_length_show():
    [point] = pitstop.balance(**QUICK | {"strong": "expert", "games": 100_000}).to_dict()["points"]
    needed = point["strong"]["metrics"]["races_to_tell"]

    def champion(races):
        table = pitstop.simulate(
            "expert,sprinter,sprinter,sprinter", season_length=races, games=races * 5000, seed=3
        )
        return table.entrants.champion_rate[0]

    assert champion(needed["low"] - 1) < 0.75 < champion(needed["high"])
    [equals] = pitstop.balance(**QUICK | {"casual": "blocker"}).to_dict()["points"]
    assert equals["strong"]["metrics"]["races_to_tell"] is None


def test_suggest_finds_the_one_change_that_is_known_to_work():
    options = QUICK | {"games": 5000, "allow": "free_start,wilds,pit_penalty"}
    found = pitstop.suggest(targets=only(never_started="..1%"), **options).to_dict()
    assert found["proposals"][0]["changes"] == {"free_start": True}
    assert found["levers"]["never_started"][0]["changes"] == {"free_start": True}
    assert (found["present"]["met"], found["proposals"][0]["met"]) == (0, 1)


def test_suggest_holds_the_box_and_says_when_nothing_will_do():
    options = QUICK | {"allow": "wilds,exits,starts", "changes": 2, "hold_box": True, "games": 3000}
    found = pitstop.suggest(targets=only(turns_each="6.2..9", never_started="..1%"), **options).to_dict()
    assert max(proposal["met"] for proposal in found["proposals"]) < 2
    assert found["proposals"]
    for proposal in found["proposals"]:
        assert sum(proposal["cards_in_play"].values()) == 108
        assert all(count % 2 == 0 for count in proposal["cards_in_play"].values())
        assert set(proposal["changes"]) <= {"wilds", "exits", "starts"}


def test_suggest_takes_no_kind_of_card_out_unless_it_may():
    options = FEW | {"allow": "pitstops,exits", "targets": only(least_played="50%.."), "strong": "sprinter"}
    assert pitstop.suggest(**options).findings.proposals == ()
    [proposal] = pitstop.suggest(may_drop="pitstops,exits", **options).findings.proposals
    assert (proposal.changes, proposal.box) == ({"pitstops": 0, "exits": 0}, 90)


def test_suggest_finds_one_box_for_every_table():
    options = QUICK | {"games": 3000, "allow": "starts,lap_copies", "hold_box": True, "players": "2..6"}
    found = pitstop.suggest(targets=only(never_could_start="..8%"), **options).findings
    best, checks = found.proposals[0], found.terms.checks()
    assert [each.setup.players for each in (best.trial, *best.other_sizes)] == [4, 2, 3, 5, 6]
    assert {each.box for each in (best.trial, *best.other_sizes)} == {108}
    assert best.changes["starts"] > 10
    assert found.present.holding(checks) < best.holding(checks) == 10


def test_a_surrogate_searches_for_master_and_master_has_the_last_word():
    options = {
        "allow": "wilds",
        "players": 2,
        "games": 2000,
        "lessons": 5000,
        "seed": 1,
        "audience": "strong",
    }
    found = pitstop.suggest(targets=only(wild_laps="..18%"), **options).findings
    best = found.proposals[0]
    assert (found.screened_by, best.trial.strong.player.label) == ("expert", "master")
    assert best.changes["wilds"] < 8
    assert (found.present.met, best.met, len(best.trial.strong.by_player["wild_laps"])) == (0, 1, 2)


def test_suggest_prefers_the_mildest_change_that_will_do():
    options = QUICK | {"games": 5000, "allow": "wilds", "audience": "strong"}
    found = pitstop.suggest(targets=only(turns_each="5.85..9"), **options).findings
    assert found.proposals[0].changes == {"wilds": 6}


def test_an_experiments_file_asks_what_the_printed_commands_ask(write, command, no_charts):
    file = write(
        "experiments.yaml",
        """
        defaults: {strong: sprinter, casual: sprinter, games: 1k, most_games: 2k, audience: casual, seed: 1}
        experiments:
          held: {study: balance, settings: wilds, values: [4], hold_box: yes, fill: exits}
          sizes:
            study: compare
            players: [2, 3]
            turn_seconds: 30
            targets: {minutes: 10..15}
          fewer: {study: suggest, players: 3..4, allow: [exits], changes: 1, may_drop: [exits]}
        """,
    )
    for result in pitstop.report(file).values():
        data = result.to_dict()
        assert (data["audience"], data["most_games"]) == ("casual", 2000)
        assert command([*shlex.split(data["command"])[1:], "--json"]) == data
    assert (data["may_drop"], len(data["present"]["other_sizes"])) == (["exits"], 1)


@pytest.mark.parametrize("effort", [{"games": 1000, "most_games": 8000}, {"games": 1000, "precision": 0.05}])
def test_rule_sets_that_differ_only_in_scores_share_their_races(effort):
    result = pitstop.balance("pit_penalty", values=[0, 5], strong="expert", seed=1, **effort)
    for _, points in result.points.groupby("play"):
        assert points[["seat_ratio", "seat_ratio_high", "turns", "unfinished_rate"]].nunique().max() == 1
    assert result.points.query("play == 'casual'").negative_seasons.is_monotonic_increasing
    assert (result.verdict, result.findings.rulings[0].best.label) == ("too many", "5")
    assert result.effects.set_index("metric_id").loc["seat_ratio", "change_high"] == 0


def test_a_variant_of_the_points_alone_shares_the_races_too_but_not_for_titles():
    @pitstop.variant
    class doubled:
        def points(self, view, seat, usual):
            return 2 * usual

    def seats(**options):
        result = pitstop.compare({}, {"variants": doubled}, casual="blocker", games=1000, seed=1, **options)
        return [each.trial.casual.seats for each in result.findings.rule_sets]

    first, second = seats(strong="blocker")
    assert first == second
    first, second = seats(strong="planner", by="titles")
    assert first != second


def test_the_default_sweep_keeps_the_columns_of_the_first_release():
    result = pitstop.balance("wilds", values=[4], strong="blocker", casual="sprinter", games=1000, seed=1)
    columns = ["never_started", "never_started_low", "never_started_high"]
    assert result.sweep[columns].equals(
        result.points.query("play == 'strong'")[columns].reset_index(drop=True)
    )


def test_the_points_of_a_data_card_change_no_race():
    trophy = {"TROPHY": {"copies": 2, "play": "kept", "do": "score 3"}}
    quick = {"strong": "blocker", "casual": "blocker", "games": 1000, "seed": 1}
    result = pitstop.balance("trophy.score", cards=trophy, values=[1, 20], **quick)
    assert result.sweep.seat_ratio.nunique() == 1
    assert result.sweep.negative_seasons.nunique() == 3


def test_a_card_that_nobody_plays_is_not_judged_by_that():
    cards = {"BLANK": {"copies": 4}, "TROPHY": {"copies": 2, "play": "kept", "do": "score 3"}}
    result = pitstop.compare({}, {"cards": cards}, strong="blocker", casual="blocker", games=1000, seed=1)
    assert result.findings.rule_sets[1].trial.strong.metrics["least_played"].value > 0.5
    assert "BLANK is never played" in result.answer
    assert "somebody holds TROPHY at the end of" in result.answer
    assert "playing it" not in result.answer


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("to: PITSOTP, do: cancel", "Did you mean 'PITSTOP'"),
        ("to: PITSTOP, do: free", "cancel in place of free"),
    ],
)
def test_an_answer_that_could_never_work_is_refused(lines, cause):
    with pytest.raises(pitstop.PitstopError, match=cause):
        pitstop.simulate(variants=f"{{X: {{copies: 4, play: in_answer, {lines}}}}}")


def test_a_metric_cannot_ask_for_half_a_turn():
    @pitstop.metric(unit="seats")
    def half_way(race):
        return race.turn(1.5).seat

    with pytest.raises(pitstop.PitstopError, match="whole"):
        pitstop.simulate("blocker", metrics=half_way, games=10)


@pytest.mark.parametrize("edition", ["spanish", "english"])
@pytest.mark.parametrize("card", [pitstop.WILD, pitstop.PITSTOP, pitstop.EXIT])
def test_master_shuns_a_card_in_the_printed_build_just_as_in_the_build_for_variants(card, edition):
    rules, (master, *rivals) = Resolver().line_up(["master"], {"edition": edition})
    shunning = replace(master, forbidden_card=card)
    chunks = [
        Chunk(Batch(rules, (first, *rivals), 1, 500))
        for first in (shunning, replace(shunning, built_in=False), master)
    ]
    printed, varied, free = (chunk.play().tally.to_json() for chunk in chunks)
    assert printed == varied != free
    assert [len(set(chunk.agents["takes_turn"])) for chunk in chunks] == [1, 2, 1]
