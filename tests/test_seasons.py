"""Who sits where, who deals, and who is champion."""

from collections import Counter
from itertools import pairwise
from types import SimpleNamespace

import pytest
import twin
from scipy.stats import chisquare
from telling import replay

import pitstop
from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.kernel.counters import TITLE
from simulator.stats.metrics import METRICS

LINEUP = ["blocker", "sprinter", "sprinter", "blocker"]
ENTRANTS = range(len(LINEUP))


@pitstop.strategy
class spectator:
    def race(self, view):
        return pitstop.Cards()


def run_of(games, **settings):
    return Batch(*Resolver().line_up(LINEUP, settings), 5, games)


def play(games, **settings):
    """The tally, and the races season by season. Entrants count from 0."""
    run = run_of(games, **settings)
    tally, rows, *_ = Chunk(run, rows=True).play()
    races = []
    for row in rows:
        seated = sorted(ENTRANTS, key=row["seats"].__getitem__)
        winner = seated[row["winning_seat"]] if row["winning_seat"] >= 0 else None
        points = row["points"].tolist()
        races.append(SimpleNamespace(seated=seated, dealer=seated[-1], winner=winner, points=points))
    length = run.rules.season_length
    return tally, [races[first : first + length] for first in range(0, games, length)]


def chairs(race):
    """The order round the table, going left from the first entrant."""
    place = race.seated.index(0)
    return tuple(race.seated[place:] + race.seated[:place])


def one_after_another(seasons):
    return [pair for season in seasons for pair in pairwise(season)]


def totals(season):
    return [sum(race.points[entrant] for race in season) for entrant in ENTRANTS]


def equally_likely(outcomes, kinds):
    counts = Counter(outcomes)
    return len(counts) == kinds and chisquare(list(counts.values())).pvalue > 1e-4


@pytest.mark.parametrize("dealer", ["draw", "rotate", "winner", "leader"])
def test_players_keep_their_chairs_for_a_season(dealer):
    _, seasons = play(500, dealer=dealer)
    assert all(len({chairs(race) for race in season}) == 1 for season in seasons)


@pytest.mark.parametrize("dealer", ["draw", "rotate", "winner", "leader"])
def test_each_season_begins_with_new_chairs_and_a_draw_for_the_deal(dealer):
    _, seasons = play(6000, dealer=dealer, season_length=2)
    assert equally_likely((tuple(season[0].seated) for season in seasons), 24)
    # Nothing is carried over from the season before.
    assert equally_likely(((chairs(old[0]), chairs(new[0])) for old, new in pairwise(seasons)), 36)
    assert equally_likely((new[0].seated.index(old[-1].dealer) for old, new in pairwise(seasons)), 4)
    assert equally_likely((new[0].seated.index(old[-1].winner) for old, new in pairwise(seasons)), 4)


def test_players_draw_for_the_deal_before_each_race():
    pairs = one_after_another(play(4000)[1])
    assert equally_likely((last.seated.index(race.dealer) for last, race in pairs), 4)
    assert equally_likely((race.seated.index(last.winner) for last, race in pairs), 4)


def test_under_rotate_the_deal_moves_one_place_to_the_left():
    pairs = one_after_another(play(200, dealer="rotate", max_turns=18)[1])
    assert [race.dealer for _, race in pairs] == [last.seated[0] for last, _ in pairs]


@pytest.mark.parametrize("finish_round", [False, True])
def test_under_winner_the_last_winner_deals(finish_round):
    pairs = one_after_another(play(500, dealer="winner", finish_round=finish_round)[1])
    assert [race.dealer for _, race in pairs] == [last.winner for last, _ in pairs]


def test_under_winner_players_draw_after_an_unfinished_race():
    pairs = one_after_another(play(3000, dealer="winner", max_turns=18)[1])
    assert equally_likely((last.seated.index(race.dealer) for last, race in pairs if last.winner is None), 4)


@pytest.mark.parametrize("settings", [{}, {"max_turns": 4}, {"finish_round": True}], ids=str)
def test_under_leader_the_deal_goes_where_the_twin_sends_it(settings):
    ties = 0
    for season in play(500, dealer="leader", **settings)[1]:
        for run, (last, race) in enumerate(pairwise(season), 1):
            standings = [totals(season[:run])[entrant] for entrant in last.seated]
            assert race.dealer == last.seated[twin.next_dealer("leader", None, standings) - 1]
            ties += standings.count(max(standings)) > 1
    assert ties


def test_a_replay_follows_the_leaders_deal():
    _, [season] = play(10, dealer="leader")
    replayed = [replay(run_of(10, dealer="leader"), number)["entrants"] for number in range(10)]
    assert replayed == [[entrant + 1 for entrant in race.seated] for race in season]


def seat_luck(lineup, games, **settings):
    run = Batch(*Resolver().line_up(lineup, settings), 5, games, detailed=True)
    return METRICS["seat_luck"].formula(Chunk(run).play().tally, run.rules, 0.001)


@pytest.mark.parametrize("dealer", ["draw", "rotate", "winner", "leader"])
def test_the_luck_of_the_seats_is_one_where_seats_do_not_matter(dealer):
    # Each has one turn, in which nobody can hinder another. Only a first discard can help the next seat.
    luck = seat_luck(["sprinter"] * 4, 60_000, dealer=dealer, max_turns=4, free_start=True, discard_limit=1)
    assert 0.8 < luck.low < 1 < luck.high < 1.25


def test_the_luck_of_the_seats_is_exactly_one_if_everybody_has_every_seat_equally_often():
    assert seat_luck(LINEUP, 800, dealer="rotate", season_length=8).value == 1


def test_the_luck_of_the_seats_tells_a_draw_from_a_rotation_and_a_reverse_grid():
    sprint = {"laps": 2, "wilds": 24, "starts": 30, "finishes": 24}  # which the first seat mostly wins
    draw, rotate, leader = (
        seat_luck(["sprinter"] * 4, 50_000, dealer=dealer, **sprint)
        for dealer in ("draw", "rotate", "leader")
    )
    assert draw.low > max(rotate.high, leader.high, 5)


def test_the_highest_total_is_champion_and_a_tie_shares_the_title():
    # So few turns score so few points that ties of every size come up.
    tally, seasons = play(2000, season_length=2, max_turns=4)
    champions = [[each for each in ENTRANTS if total[each] == max(total)] for total in map(totals, seasons)]
    assert {len(sharing) for sharing in champions} == {1, 2, 3, 4}
    for entrant in ENTRANTS:
        titles = sum(1 / len(sharing) for sharing in champions if entrant in sharing)
        assert tally[f"titles.{entrant}"] / TITLE == pytest.approx(titles)
    assert tally["ties"] == sum(len(sharing) > 1 for sharing in champions)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_when_nobody_scores_everybody_shares_every_title(players):
    figures = pitstop.simulate(
        spectator, players=players, max_turns=2, games=20, seed=1, debug=True
    ).to_dict()
    assert figures["metrics"]["tie_rate"]["value"] == 1
    assert [each["champion_rate"]["value"] for each in figures["entrants"]] == [1 / players] * players


def test_a_partial_last_season_counts_for_race_figures_only():
    whole, _ = play(30)
    tally, seasons = play(37)
    races = [race for season in seasons for race in season]
    assert (tally["races"], tally["seasons"]) == (37, 3)
    for entrant in ENTRANTS:
        assert tally[f"wins.{entrant}"] == sum(race.winner == entrant for race in races)
        assert tally[f"points.{entrant}"] == totals(races)[entrant]
        assert tally.totals[entrant] == Counter(totals(season)[entrant] for season in seasons[:3])
    for counter in ("ties", "negative_totals", *(f"titles.{entrant}" for entrant in ENTRANTS)):
        assert tally[counter] == whole[counter]


def test_less_than_a_season_crowns_nobody():
    figures = pitstop.simulate(LINEUP, games=9, seed=1).to_dict()
    assert figures["metrics"]["tie_rate"] is None
    assert [each["champion_rate"] for each in figures["entrants"]] == [None] * 4
    assert sum(each["win_rate"]["value"] for each in figures["entrants"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("games", "length"), [(1, 10), (10, 10), (11, 10), (7, 1), (2500, 1000), (123_457, 7)]
)
def test_exactly_so_many_races_are_played(games, length):
    figures = pitstop.simulate("sprinter", games=games, season_length=length, seed=1).to_dict()
    assert figures["metrics"]["unfinished_rate"]["value"] == 0
    assert (sum(figures["lengths"].values()), figures["seasons"]) == (games, games // length)


def test_standings_are_the_points_of_the_season_so_far():
    run, (_, seasons) = run_of(12, season_length=4), play(12, season_length=4)
    for number in range(12):
        season, so_far = seasons[number // 4], number % 4
        standings = [totals(season[:so_far])[entrant] for entrant in season[so_far].seated]
        assert replay(run, number)["standings"] == standings
