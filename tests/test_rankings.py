"""A tournament's and a tuning's claims allow for all the luck in them."""

import pytest

import pitstop
from pitstop.studies import tournament

SIX = [
    "blocker",
    "sprinter",
    "random",
    "planner(patience=998)",
    "planner(patience=999)",
    "planner(slips=0.5)",
]


@pytest.mark.parametrize("most", [500, 18], ids=["all tables", "a draw of them"])
def test_the_order_of_the_names_changes_nothing(monkeypatch, most):
    monkeypatch.setattr(tournament, "MOST_LINE_UPS", most)
    one, other = (pitstop.tournament(names, players=3, games=100, seed=1) for names in (SIX, SIX[::-1]))
    assert one.findings.sampled == (most == 18)
    assert one.findings.ranking == other.findings.ranking


@pytest.mark.parametrize(("rival", "races"), [("random", 500), ("planner(patience=999)", 2000)])
def test_mixed_tables_play_on_only_while_the_ranking_is_in_doubt(monkeypatch, rival, races):
    monkeypatch.setattr(tournament, "_RACES_AT_FIRST", 0)
    monkeypatch.setattr(tournament, "_FEWEST_AT_A_TABLE", 500)
    monkeypatch.setattr(tournament, "_MOST_AT_A_TABLE", 2000)
    names = ["planner(patience=998)", rival]
    found = pitstop.tournament(names, players=2, seed=1).findings
    assert (found.games, found.duel_games or found.games) == (races, 500)
    fixed = pitstop.tournament(names, players=2, seed=1, games=races).findings
    assert [it.win_rate for it in found.ranking] == [it.win_rate for it in fixed.ranking]


def test_eleven_strategies_meet_at_every_table():
    assert [len(set(group)) for group in tournament.mixed_line_ups(11, 4, seed=1)] == [330]


@pytest.mark.slow
def test_intervals_cover_the_luck_of_which_tables_were_drawn(monkeypatch):
    def rates(seed, games):
        ranking = pitstop.tournament(SIX, players=3, games=games, seed=seed).ranking
        return ranking.set_index("strategy").sort_index()

    truth = rates(0, 5000).win_rate
    monkeypatch.setattr(tournament, "MOST_LINE_UPS", 18)
    drawn = [rates(seed, 1000) for seed in range(1, 26)]
    covered = [truth.between(each.win_rate_low, each.win_rate_high).mean() for each in drawn]
    assert sum(covered) / len(covered) > 0.9


def test_two_names_for_one_strategy_get_deals_of_their_own(write, no_charts):
    experiments = """
        strategies: {a: blocker, b: blocker}
        experiments:
          t: {study: tournament, strategies: [a, b, sprinter], players: 2, games: 100}
    """
    pitstop.report(write("e.yaml", experiments), store="kept")
    stored = [
        pitstop.load(path).entrants.strategy.tolist() for path in write("e.yaml", "").parent.glob("kept/*")
    ]
    assert sum(line_up[1] == "sprinter" for line_up in stored) == 3  # two mixed tables, and one duel


@pytest.mark.parametrize(("players", "lead", "low"), [(2, 1.0, 0.98), (4, 0.5, 0.49)])
def test_a_clean_sweep_is_not_a_certainty(players, lead, low):
    options = {"by": "titles", "season_length": 50, "games": 20_000, "seed": 1}
    first = pitstop.tournament("sprinter,random", players=players, **options).ranking.iloc[0]
    assert (first.lead, first.lead_high, first.champion_rate_high) == (lead, lead, lead)
    assert first.lead_low == pytest.approx(low, abs=0.006)


@pytest.mark.parametrize("by", ["wins", "titles"])
def test_nobody_leads_and_nothing_is_tuned_if_no_race_ends(by):
    options = {"max_turns": 1, "games": 1000, "seed": 1, "by": by}
    for result in (
        pitstop.tournament("blocker,sprinter", **options),
        pitstop.tune(knobs="horizon", **options),
    ):
        assert "players leave 100% of races unfinished" in result.answer.partition(".")[0]
        assert "No race was finished" in result.answer


def test_tuning_that_changes_no_knob_gains_nothing():
    result = pitstop.tune("planner", knobs="horizon", laps=10, games=1000, seed=1)
    assert result.knobs.before.equals(result.knobs.after)
    assert result.answer.startswith("No better knobs were found")
    assert result.to_dict()["gain"] == {"value": 0, "low": 0, "high": 0}
