"""Users' metrics, from the decorator to the outputs; and the metrics of variants."""

import json
import math
import shlex
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from statistics import fmean, stdev

import pytest
from telling import replay

import pitstop
from pitstop import PitstopError
from pitstop.plugins.resolver import Resolver
from simulator.execution.batch import Batch
from simulator.execution.chunk import Chunk
from simulator.kernel.counters import PARTS
from simulator.stats.estimates import RISK, critical_value
from simulator.stats.metrics import metrics_for

MINE = '''
import pitstop

@pitstop.metric(per="player", unit="%")
def pitted_twice(race, seat):
    """Players who are pitted twice in one race."""
    return race.times_pitted(seat) >= 2

@pitstop.metric(per="race", unit="points")
def swing(race):
    if race.turns % 3 == 0:
        return None
    return (race.points(1) - race.points(2) - 20) * 1000.25
'''
TABLE = {"strategies": "blocker,sprinter,random", "seed": 3}
VARIED = ["red_flag", "oil_slick", "turbo", "shield", "wild_start", "slipstream"]


def batch_of(metrics, games, debug=False, line_up=("blocker", "sprinter", "random"), **settings):
    resolver = Resolver(debug=debug)
    rules, entrants = resolver.line_up(line_up, resolver.with_variants(settings))
    return Batch(rules, entrants, 3, games, detailed=True, metrics=resolver.metrics(metrics))


def figures_of(batch):
    tally = Chunk(batch).play().tally
    metrics = metrics_for([batch.rules], [each.declaration for each in batch.metrics])
    shown = {name: each for name, each in metrics.items() if each.line_up == "equals"}
    return {name: each.formula(tally, batch.rules, RISK) for name, each in shown.items()}


def told(batch):
    return [replay(replace(batch, detailed=False), number) for number in range(batch.games)]


def pittings(race, seat):
    """One that a variant undoes in the same turn does not count."""
    times = 0
    for turn in race["turns"]:
        early, late = (
            [it["operation"] for it in turn["effects"] if (it["seat"], it["before_draw"]) == (seat, before)]
            for before in (True, False)
        )
        begun = 0
        for event in [*early, *["pit"] * (seat in turn["pitted"]), *late]:
            begun = max(begun + (event == "pit") - (event == "free"), 0)
        times += begun
    return times


def swing(race):
    if len(race["turns"]) % 3:
        return (race["points"][0] - race["points"][1] - 20) * Fraction("1000.25")
    return None


def test_values_by_entrant_are_those_of_the_replays(write):
    write("mine.py", MINE)
    result = pitstop.simulate(**TABLE, games=95, metrics="mine.py")
    races = told(batch_of([], 95))
    plain = [
        fmean(pittings(race, race["entrants"].index(each) + 1) >= 2 for race in races) for each in (1, 2, 3)
    ]
    assert len(set(plain)) == 3
    assert result.entrant_metrics.value.tolist() == pytest.approx(plain)
    assert result.to_dict()["metrics"]["pitted_twice"]["value"] == pytest.approx(fmean(plain))
    assert "Pitted twice" in repr(result)


def test_large_negative_fractions_are_summed_exactly_however_the_work_is_cut(write):
    write("mine.py", MINE)
    whole = batch_of(["mine.py"], 95)
    sums, values = Chunk(whole).play().tally.detail["swing"], list(map(swing, told(whole)))
    seasons = [[each * PARTS for each in values[at : at + 10] if each is not None] for at in range(0, 95, 10)]
    assert sums.total == sum(map(sum, seasons)) < 0
    assert sums.total_squared == sum(sum(each) ** 2 for each in seasons) > 2**64
    assert sums.total_by_cases == sum(sum(each) * len(each) for each in seasons)
    assert sums.cases == sum(map(len, seasons)) < 95
    first, rest = replace(whole, games=30), replace(whole, first=30, games=65)
    assert (Chunk(first).play().tally + Chunk(rest).play().tally).detail == Chunk(whole).play().tally.detail
    assert Chunk(batch_of(["mine.py"], 95, debug=True)).play().tally.detail["swing"] == sums


def test_the_season_is_the_unit_of_chance_and_few_values_make_a_wide_interval():
    @pitstop.metric
    def standing(race):
        return race.season_points(1)

    @pitstop.metric
    def rare(race):
        return race.turns if race.race_number == 1 and race.turns < 12 else None

    batch = batch_of([standing, rare], 400, debug=True)
    found, races = figures_of(batch), told(batch)
    by_season = [fmean(race["standings"][0] for race in races[at : at + 10]) for at in range(0, 400, 10)]
    seldom = [len(race["turns"]) for race in races[::10] if len(race["turns"]) < 12]
    assert 2 < len(seldom) < 15
    for name, values in (("standing", by_season), ("rare", seldom)):
        margin = critical_value(RISK, len(values)) * stdev(values) / math.sqrt(len(values))
        assert found[name] == pytest.approx((fmean(values), fmean(values) - margin, fmean(values) + margin))


@pytest.mark.parametrize(
    ("value", "unit", "cause"),
    [
        ("race.turn(race.turns + 1).seat", "", "no such turn"),
        ("race.turn(1).progress(4)", "", "no such seat"),
        ("race.times_pitted(0)", "", "no such seat"),
        ("race.card('TURBO')", "", "no variant in play has a card"),
        ("race.played(1, 99)", "", "card"),
        ("1 / (race.players - 3)", "", "ZeroDivisionError at .*line 4"),
        ("float('nan')", "", "or None"),
        ("10 ** 7", "", "within a million"),
        ("race.turns", "%", "share from 0 to 1"),
        ("'many'", "", "must return a number"),
        ("setattr(race, 'winner', 1)", "", "AttributeError"),
    ],
)
def test_a_mistake_is_told_with_its_metric_and_its_race(write, value, unit, cause):
    write("bad.py", f"import pitstop\n@pitstop.metric(unit='{unit}')\ndef bad(race):\n    return {value}\n")
    with pytest.raises(PitstopError, match=f"(?s)Metric bad raised.*{cause}.*race 1.*pitstop replay"):
        pitstop.simulate(**TABLE, games=10, metrics="bad.py", debug=True)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("race.turn(0).seat", "Metric bad raised IndexError: there is no such turn.*for seat 1"),
        ("race.pits(seat)", "Metric bad cannot be compiled.*pits.*line 4"),
        ("'many'", "bad must return a number"),
    ],
)
def test_compiled_mistakes_are_told_too(write, command, value, cause):
    write("bad.py", f"import pitstop\n@pitstop.metric\ndef bad(race, seat):\n    return {value}\n")
    with pytest.raises(PitstopError, match=f"(?s){cause}"):
        pitstop.simulate(**TABLE, games=10, metrics="bad.py")


@pytest.mark.parametrize(
    ("code", "spec", "cause"),
    [
        ("@pitstop.metric(per='player')\ndef odd(race): ...", "bad.py", r"def odd\(race, seat\)"),
        ("@pitstop.metric(per='season')\ndef odd(race): ...", "bad.py", "race.* player"),
        ("@pitstop.metric\ndef margin(race): ...", "bad.py", "already a metric called margin"),
        ("@pitstop.metric\ndef turns_p90(race): ...", "bad.py", "column called turns_p90"),
        ("@pitstop.metric\ndef wilds(race): ...", "bad.py", "column called wilds"),
        ("def odd(race): ...", "bad.py", "holds no metric"),
        ("@pitstop.metric\ndef oddity(race): ...", "bad.py:odity", "Did you mean 'oddity'"),
        ("", "comebacks", "built-in ones need no naming"),
    ],
)
def test_a_bad_declaration_is_refused(write, code, spec, cause):
    write("bad.py", f"import pitstop\n{code}\n")
    with pytest.raises(PitstopError, match=cause):
        pitstop.simulate(games=10, metrics=spec, debug=True)


def test_results_are_stored_by_the_metrics_code_and_open_without_it(write, command, folder):
    line = (
        "simulate --strategies blocker --games 50 --seed 1 --metric mine.py:pitted_twice --store kept --json"
    )
    mine = write("mine.py", MINE)
    first = command(line)
    assert command(line)["timing"]["games_per_second"] is None
    assert command(first["command"].removeprefix("pitstop ") + " --json")["metrics"] == first["metrics"]
    [stored] = (folder / "kept").glob("*.gz")
    write("mine.py", MINE.replace(">= 2", ">= 1"))
    edited = command(f"{line} --debug")
    assert edited["metrics"]["pitted_twice"]["value"] > first["metrics"]["pitted_twice"]["value"]
    mine.unlink()
    for opened in (pitstop.load(stored), pitstop.load(write("saved.json", json.dumps(first)))):
        assert opened.to_dict()["metrics"]["pitted_twice"] == first["metrics"]["pitted_twice"]
        assert "Players who are pitted twice in one race." in opened.glossary.meaning.tolist()
        assert "mine.py:pitted_twice" in shlex.split(opened.to_dict()["command"])


def test_a_metric_is_a_target_in_an_experiments_file(write, no_charts):
    write("mine.py", MINE)
    text = """
        defaults: {metrics: mine.py, games: 1000, strong: blocker, casual: sprinter, turn_seconds: 30}
        targets: [none, pitted_twice<=15%, minutes=1..60]
        experiments:
          pits: {study: balance, players: 4, settings: pitstops, values: [0]}
    """
    found = pitstop.report(write("experiments.yaml", text))["pits"]
    assert found.verdict == "too many"
    [figures] = found.points.query("pitstops == 0 and play == 'strong'").itertuples()
    assert figures.pitted_twice == 0
    assert figures.minutes == pytest.approx(figures.turns / 2)
    with pytest.raises(PitstopError, match=r"(?s)1 fault.*line 2: .*Did you mean 'pitted_twice'"):
        pitstop.report(write("experiments.yaml", text.replace("pitted_twice", "pited_twice")))


def test_metrics_follow_what_variants_do():
    @pitstop.metric
    def pitted(race, seat):
        return race.times_pitted(seat)

    @pitstop.metric
    def turbos(race, seat):
        return race.played(seat, race.card("TURBO")) * race.turns_of(seat)

    batch = batch_of([pitted, turbos], 120, variants=VARIED, starts=2, wilds=4, pitstops=2, laps=5)
    races = told(batch)
    watched = [watch(race) for race in races]
    players = [(race, seat) for race in races for seat in (1, 2, 3)]
    plain = {name: fmean(each[name] for each in watched) for name in watched[0]}
    plain["pitted"] = fmean(pittings(race, seat) for race, seat in players)
    own_turns = [[turn for turn in race["turns"] if turn["seat"] == seat] for race, seat in players]
    plain["turbos"] = fmean(
        sum(each["played"] == "TURBO" for each in turns) * len(turns) for turns in own_turns
    )
    found = figures_of(batch)
    assert [name for name, each in plain.items() if each in (0, 1)] == []
    assert {name: found[name].value for name in plain} == pytest.approx(plain)
    rates = [
        each.value for name, each in found.items() if name.endswith("_played") and name != "least_played"
    ]
    assert found["least_played"].value == min(rates)


def test_every_turn_is_shown_as_the_replay_tells_it():
    seen, ends = [], []

    def cards(copies):
        return sorted(name for card, name in enumerate(names) for _ in range(copies(card)))

    @pitstop.metric
    def spy(race):
        assert race.has_card("TURBO") and not race.has_card("SWAP")
        ends.append([cards(lambda card, seat=seat: race.opened_with(seat, card)) for seat in (1, 2, 3)])
        for turn in map(race.turn, range(1, race.turns + 1)):
            position = [(turn.progress(seat), turn.pitted(seat)) for seat in (1, 2, 3)]
            moved = cards(turn.played), cards(turn.discarded), turn.discards, cards(turn.held)
            seen.append((turn.seat, names[turn.drew], turn.took_discard, *moved, position))

    names = batch_of([], 1, variants=VARIED).rules.card_names()
    batch = batch_of([spy], 10, debug=True, variants=VARIED)
    assert figures_of(batch)["spy"] is None
    races = told(batch)
    assert ends == [list(map(sorted, race["hands"])) for race in races]
    assert seen == [
        (
            turn["seat"],
            turn["drew"],
            turn["source"] == "discard",
            sorted(filter(None, [*turn["laid"], turn["played"], *["PITSTOP"] * len(turn["pitted"])])),
            sorted(turn["discarded"]),
            len(turn["discarded"]),
            sorted(turn["hand"]),
            [(track, seat in turn["seats_in_pit"]) for seat, track in enumerate(turn["tracks"], 1)],
        )
        for race in races
        for turn in race["turns"]
    ]


def watch(race):
    """A spectator's notes on a race under VARIED, which was won."""
    hands, tracks = {seat: list(hand) for seat, hand in enumerate(race["hands"], 1)}, {1: [], 2: [], 3: []}
    could_start, played, leaders, turns = set(), set(), [], race["turns"]
    for turn in turns:
        seat = turn["seat"]
        if {"START", "WILD"} & {*hands[seat], turn["drew"]}:
            could_start.add(seat)
        hands[seat] = turn["hand"]
        tracks[seat] += [card for card in turn["laid"] if card != "EXIT"]
        for effect in turn["effects"]:
            if effect["operation"] == "lose_lap":
                tracks[effect["seat"]].pop()
        played |= {*turn["laid"], turn["played"]}
        if turn["tracks"].count(max(turn["tracks"])) == 1:
            leaders.append(turn["tracks"].index(max(turn["tracks"])))
    halfway, winner = turns[len(turns) // 2 - 1]["tracks"], race["winner"]
    return {
        "never_could_start": 1 - len(could_start) / 3,
        "wild_laps": tracks[winner][1:-1].count("WILD") / 5,
        "lead_changes": sum(before != after for before, after in pairwise(leaders)),
        "comebacks": halfway[winner - 1] < max(halfway),
        "margin": 7 - sorted(map(len, tracks.values()))[1],
        "last_burst": len([card for card in turns[-1]["laid"] if card != "EXIT"]),
        "turns_in_pit": sum(turn["in_pit"] for turn in turns) / 3,
        **{f"{card.lower()}_played": card in played for card in ("WILD", "SHIELD", "SLIPSTREAM", "TURBO")},
    }


@pitstop.variant
class joker:
    JOKER = pitstop.card(8, play="on_track")

    def stands_for(self, view, card, due):
        return card == self.JOKER and pitstop.START < due < pitstop.FINISH


def test_a_new_card_has_the_card_metrics_where_it_is_in_play():
    sets = {"printed": {}, "jokers": {"variants": [joker], "wilds": 0}}
    result = pitstop.compare(
        sets, players=4, audience="strong", strong="blocker", games=20_000, seed=1, targets="joker_worth>=1%"
    )
    figures = result.metrics.pivot(index="metric_id", columns="rule_set", values="value")
    assert figures.printed[["joker_played", "joker_worth"]].isna().all()
    statuses = result.scorecard.query("metric_id == 'joker_worth'").set_index("rule_set").status
    assert (statuses["printed"], statuses["jokers"]) == ("unmeasured", "holds")
    for kind, leeway in (("played", 0.01), ("worth", 0.025)):
        assert figures.jokers[f"joker_{kind}"] == pytest.approx(figures.printed[f"wild_{kind}"], abs=leeway)
    luck = result.luck.query("dealt == 1").set_index(["rule_set", "card_id"]).win_rate
    assert luck["printed", "WILD"] == pytest.approx(luck["jokers", "JOKER"], abs=0.015)
    assert "wins lost by never playing JOKER" in result.glossary.label.tolist()


def test_full_hands_are_counted_under_variants_only():
    assert "full_hands" not in figures_of(batch_of([], 10))
    assert figures_of(batch_of([], 50, variants=["turbo"]))["full_hands"].value == 0
    crowded = batch_of([], 50, variants=["last_draws_two(extra=4)"], hand_size=12)
    assert figures_of(crowded)["full_hands"].value > 0.2


def test_a_line_up_that_no_target_needs_plays_a_share_of_the_races(folder):
    result = pitstop.balance(
        players=4, strong="blocker", casual="sprinter", games=4000, targets="wild_worth>=1%", store="kept"
    )
    games = sum(pitstop.load(file).to_dict()["games"] for file in (folder / "kept").glob("*.gz"))
    # No PITSTOP and no EXIT in each group, and the long season; and equals and no WILD in each, and skill.
    assert games == 5 * 1000 + 5 * 4000
    races = result.metrics.query("play == 'strong'").set_index("metric_id").races
    assert (races["wild_worth"], races["pitstop_worth"]) == (4000, 1000)
