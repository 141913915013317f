"""Each figure that the kernel counts, against the same figure worked out plainly from replays."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from types import SimpleNamespace

import pytest
from telling import replay

from pitstop.lab.figures import cards_of, seats_of
from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.kernel.counters import TITLE
from simulator.stats import metrics
from simulator.stats.estimates import RISK

GAMES = 243  # leaves a partial last season
MIXED = ["blocker", "sprinter", "random", "blocker"]
TABLES = {
    "spanish": (MIXED, {}),
    "english": (MIXED[:3], {"edition": "english", "season_length": 4, "dealer": "winner"}),
    "reverse grid": (MIXED, {"season_length": 3, "dealer": "leader"}),
    "rotation": (MIXED, {"season_length": 6, "dealer": "rotate"}),
    "two players": (MIXED[:2], {"wilds": 2, "laps": 10, "season_length": 2}),
    "finish_round": (MIXED, {"finish_round": True, "laps": 3, "wilds": 16, "season_length": 2}),
    "free_start": (MIXED, {"free_start": True, "laps": 4, "opening_hands": "4,9", "edition": "english"}),
    "unfinished": (MIXED + MIXED[:2], {"max_turns": 24, "finish_round": True, "season_length": 5}),
    "nobody finishes": (MIXED, {"max_turns": 4, "hand_size": 4}),
    "late starts": (["expert", "blocker", "random"], {"starts": 3, "hand_size": 4, "laps": 3}),
    "cards left out": (MIXED, {"wilds": 0, "pitstops": 0, "exits": 0, "starts": 0, "free_start": True}),
}
KINDS = ("WILD", "START", "lap", "FINISH", "PITSTOP", "EXIT")


def kind_of(card):
    return "lap" if card.isdigit() else card


def mean(values):
    values = list(values)
    return fmean(values) if values else None


def value(estimate):
    return None if estimate is None else estimate.value


def watch(told, rules):
    """What a spectator with a notebook would make of one race."""
    seats = range(1, rules.players + 1)
    tracks = {seat: ["START"] * rules.free_start for seat in seats}
    race = SimpleNamespace(
        **told, tracks=tracks, laid=Counter(), pitted=set(), turns_in_pit=0, lead_changes=0
    )
    race.length, race.bursts, race.reached, leader = len(race.turns), {}, [dict.fromkeys(seats, 0)], None
    race.could_start = set(seats) if rules.free_start else set()
    hands = dict(enumerate(race.hands, 1))
    for turn in race.turns:
        seat, run = turn["seat"], [card for card in turn["laid"] if card != "EXIT"]
        if "START" in (*hands[seat], turn["drew"]):
            race.could_start.add(seat)
        hands[seat] = turn["hand"]
        race.laid.update(kind_of(card) for card in turn["laid"] + ["PITSTOP"] * len(turn["pitted"]))
        race.pitted |= set(turn["pitted"])
        if "EXIT" in turn["laid"]:
            race.pitted.remove(seat)
        race.turns_in_pit += seat in race.pitted
        tracks[seat] += run
        race.bursts[seat] = len(run)
        race.reached.append({each: len(tracks[each]) for each in seats})
        # Drawing level is not passing, and the first to move ahead passes nobody.
        if seat != leader and all(len(tracks[seat]) > len(tracks[rival]) for rival in seats if rival != seat):
            race.lead_changes += leader is not None
            leader = seat
    race.by_entrant = dict(zip(race.entrants, race.points, strict=True))
    return race


def came_back(race):
    halfway = race.reached[race.length // 2]
    return halfway[race.winner] < max(halfway.values())


def totals(races):
    return {entrant: sum(race.by_entrant[entrant] for race in races) for entrant in races[0].entrants}


def champions(races):
    points = totals(races)
    return [entrant for entrant in points if points[entrant] == max(points.values())]


def title(entrant, races):
    return (entrant in champions(races)) / len(champions(races))


def seat_luck(seasons, dealer):
    titles = Counter()
    for season in seasons:
        drawn = season if dealer in ("draw", "rotate") else season[:1]
        seats = {entrant: sum(race.entrants.index(entrant) for race in drawn) for entrant in totals(season)}
        for end in (min, max):
            titles[end] += mean(
                title(entrant, season) for entrant in seats if seats[entrant] == end(seats.values())
            )
    return titles[min] / titles[max] if titles[max] else None


def plain_metrics(table):
    races, finished, seasons, rules = table.races, table.finished, table.seasons, table.rules
    players = rules.players
    wins = [sum(race.winner == seat for race in races) for seat in range(1, players + 1)]
    played = {kind: mean(race.laid[kind] > 0 for race in races) for kind in table.kinds}
    return {
        "turns": mean(race.length for race in finished),
        "turns_each": mean(race.length / players for race in finished),
        "short_races": mean(race.length / players <= 2 for race in finished),
        "long_races": mean(race.length / players > 12 for race in finished),
        "unfinished_rate": mean(race.winner is None for race in races),
        "seat_ratio": max(wins) / min(wins) if min(wins) else None,
        "dead_heat_rate": mean(race.laid["FINISH"] > 1 for race in races),
        "wild_laps": mean(race.tracks[race.winner].count("WILD") / rules.laps for race in finished),
        "least_played": min(played.values()),
        **{f"{kind.lower()}_played": played.get(kind) for kind in KINDS},
        "lead_changes": mean(race.lead_changes for race in finished),
        "comebacks": mean(came_back(race) for race in finished),
        "margin": mean(rules.laps + 2 - sorted(map(len, race.tracks.values()))[-2] for race in finished),
        "last_burst": mean(race.bursts[race.winner] for race in finished),
        "never_started": mean("START" not in track for race in races for track in race.tracks.values()),
        "never_could_start": mean(1 - len(race.could_start) / players for race in races),
        "somebody_cannot_start": mean(len(race.could_start) < players for race in races),
        "seat_luck": seat_luck(seasons, rules.dealer),
        "minutes": mean(race.length * 20 / 60 for race in finished),
        "turns_in_pit": mean(race.turns_in_pit / players for race in races),
        "pitted_at_flag": mean(len(race.pitted) / players for race in races),
        "negative_seasons": mean(total < 0 for season in seasons for total in totals(season).values()),
        "tie_rate": mean(len(champions(season)) > 1 for season in seasons),
    }


def watch_table(lineup, settings):
    rules, entrants = Resolver().line_up(lineup, settings)
    run, length = Batch(rules, entrants, 11, GAMES, detailed=True), rules.season_length
    races = [watch(replay(run, number), rules) for number in range(GAMES)]
    return SimpleNamespace(
        run=run,
        rules=rules,
        tally=Chunk(run).play().tally,
        races=races,
        finished=[race for race in races if race.winner],
        seasons=[races[first : first + length] for first in range(0, GAMES - length + 1, length)],
        kinds={kind_of(card) for card, copies in rules.cards_in_play().items() if copies},
    )


@pytest.fixture(scope="module")
def tables():
    return {name: watch_table(*table) for name, table in TABLES.items()}


@pytest.fixture(params=TABLES)
def table(request, tables):
    return tables[request.param]


def test_every_metric_of_one_table(table):
    counted = {
        name: value(metric.formula(table.tally, table.rules, RISK))
        for name, metric in metrics.METRICS.items()
        if metric.line_up == "equals"
    }
    assert counted == pytest.approx(plain_metrics(table))


def test_the_tables_put_every_metric_to_work(tables):
    figures = [plain_metrics(table) for table in tables.values()]
    assert [name for name in figures[0] if all(each[name] in (None, 0, 1) for each in figures)] == []


def test_the_always_counted_metrics_need_no_detail(table):
    tally = Chunk(replace(table.run, detailed=False)).play().tally
    for name in metrics.ALWAYS_COUNTED:
        formula = metrics.METRICS[name].formula
        assert formula(tally, table.rules, RISK) == formula(table.tally, table.rules, RISK)


def test_seat_figures(table):
    seats, players = seats_of(table.tally, table.rules), table.rules.players
    assert len(seats) == players
    for seat, figures in enumerate(seats, 1):
        assert {name: value(figure) for name, figure in vars(figures).items()} == pytest.approx(
            {
                "win_rate": mean(race.winner == seat for race in table.races),
                "over_fair_share": mean((race.winner == seat) * players for race in table.finished),
            }
        )


def test_card_figures(table):
    figures = cards_of(table.tally, table.rules)
    assert set(figures) == table.kinds
    hands = [(hand, seat == race.winner) for race in table.races for seat, hand in enumerate(race.hands, 1)]
    for kind, figure in figures.items():
        assert value(figure.laid) == pytest.approx(mean(race.laid[kind] for race in table.races)), kind
        card = "1" if kind == "lap" else kind  # in the luck of the deal, lap 1 stands for the laps
        luck = [mean(won for hand, won in hands if min(hand.count(card), 3) == held) for held in range(4)]
        assert [value(rate) for rate in figure.win_rate_by_dealt] == pytest.approx(luck), kind


def test_entrant_scores(table):
    for entrant in range(1, table.rules.players + 1):
        plain = {
            "wins": sum(race.entrants[race.winner - 1] == entrant for race in table.finished) / GAMES,
            "points": mean(race.by_entrant[entrant] for race in table.races),
            "titles": mean(title(entrant, season) for season in table.seasons),
        }
        counted = {by: value(metrics.entrant_score(table.tally, entrant - 1, by)) for by in metrics.SCORES}
        assert counted == pytest.approx(plain)
        season_score = mean(totals(season)[entrant] for season in table.seasons)
        assert value(metrics.season_score(table.tally, entrant - 1)) == pytest.approx(season_score)


def test_titles_lost_are_the_first_entrants_shortfall_from_a_fair_share(table):
    lost = metrics.METRICS["pitstop_title_worth"].formula(table.tally, table.rules, RISK)
    won = mean(title(1, season) for season in table.seasons)
    assert lost.value == pytest.approx(1 / table.rules.players - won)
    assert lost.low < lost.value < lost.high


def test_race_lengths_are_those_of_the_finished_races(table):
    assert table.tally.lengths == Counter(race.length for race in table.finished)


def test_the_first_entrants_titles_had_the_seasons_been_shorter(table):
    lengths = range(1, table.rules.season_length + 1)
    plain = [sum(title(1, season[:races]) for season in table.seasons) for races in lengths]
    assert [table.tally.titles_after[races] / TITLE for races in lengths] == pytest.approx(plain)
