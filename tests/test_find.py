"""`replay --find` picks the very race that it says, and `simulate --turns` tells what a replay tells."""

import pandas as pd
import pytest

import pitstop
from pitstop import PitstopError
from simulator.stats.metrics import METRICS

RUN = {"strategies": "blocker,sprinter,sprinter", "seed": 4}
VARIANTS = "turbo,oil_slick,slipstream,last_draws_two"
LISTS = ("laid", "pitted", "discarded", "refill", "hand")


@pitstop.metric(per="player", unit="cards")
def far_behind(race, seat):
    """Track cards behind the winner, as a negative number."""
    return race.progress(seat) - race.progress(race.winner) if race.winner else None


@pytest.fixture(scope="module")
def races():
    return [pitstop.replay(game=game, **RUN).findings for game in range(1, 61)]


def found(find, **options):
    return pitstop.replay(find=find, **RUN | {"games": 60} | options).findings


@pytest.mark.parametrize("threads", [1, 2])
def test_the_longest_and_the_shortest_are_the_first_such_in_the_records(folder, threads):
    run = {"games": 30_000, "max_turns": 45, "threads": threads}
    pitstop.simulate(records="races.csv", **RUN | run)
    table = pd.read_csv("races.csv").set_index("game")
    finished = table.turns[table.winning_seat.notna()]
    assert found("longest", **run).game == finished.idxmax()
    assert found("shortest", **run).game == finished.idxmin()
    assert found("unfinished", **run).game == table.index.difference(finished.index)[0]


@pytest.mark.parametrize(("end", "pick"), [("most", max), ("least", min)])
@pytest.mark.parametrize(
    ("metric", "value_in"),
    [
        ("last_burst", lambda race: len([card for card in race.turns[-1].laid if card != "EXIT"])),
        ("turns_in_pit", lambda race: sum(turn.in_pit for turn in race.turns) / 3),
        ("pitstop_played", lambda race: any(turn.pitted for turn in race.turns)),
        ("far_behind", lambda race: sum(race.turns[-1].tracks) / 3 - 10),
    ],
)
def test_the_race_found_is_the_extreme_one(races, end, pick, metric, value_in):
    race = found(f"{end}:{metric}", metrics=far_behind if metric == "far_behind" else None)
    expected = pick(races, key=value_in)
    assert (race.game, race.turns) == (expected.game, expected.turns)
    assert race.extreme.value == pytest.approx(float(value_in(expected)))


@pytest.mark.parametrize("metric", METRICS)
def test_every_metric_finds_a_race_or_says_why_not(metric):
    try:
        assert found(f"least:{metric}", games=10).extreme.metric == metric
    except PitstopError as error:
        assert "is a figure of many races" in str(error)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"strategies": "blocker", "exits": 0}, "need EXIT, and there is none in play"),
        ({"strategies": "sprinter", "players": 6, "decks": 1}, "every one that is left is held by seat"),
        ({"max_turns": 5}, "max_turns cut it short"),
    ],
)
def test_an_unfinished_race_says_why(options, reason):
    assert reason in pitstop.replay(find="unfinished", games=100, **RUN | options).answer


def test_the_cards_that_block_a_race_are_where_it_says():
    race = found("unfinished", strategies="sprinter", players=6, decks=1)
    hands = {turn.seat: turn.hand for turn in race.turns}
    held = [each for each in race.blockages if each.cause == "held"]
    assert held
    for each in held:
        assert each.holders == tuple(seat for seat in sorted(hands) if each.card in hands[seat])
        laid = sum(turn.laid.count(each.card) for turn in race.turns)
        copies = 5 if each.card in ("START", "EXIT") else 4
        assert laid + sum(hand.count(each.card) for hand in hands.values()) == copies


def test_a_stall_warning_points_to_it(command):
    result = pitstop.simulate("blocker", exits=0, games=20, seed=1)
    assert "replay --find unfinished" in " ".join(result.to_text(full=True).split())


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("--find tallest", "Give longest, shortest"),
        ("--find most:margn", "margin"),
        ("--find longest --game 3", "each pick the race"),
        ("--find unfinished --games 10", "None of the 10 races of seed 1 is unfinished"),
        ("--find longest --games 10 --max-turns 1", "try --find unfinished"),
        ("--find longest --turn-seconds 5", "no effect"),
        ("--turn-seconds 5", "no effect without --find"),
        ("--judge master", "no effect without --review"),
    ],
)
def test_bad_input_is_explained(command, flags, error):
    assert error in command(f"replay --seed 1 --strategies sprinter {flags}", status=2)


@pytest.mark.parametrize(
    ("file", "rules"),
    [("turns.csv", {}), ("turns.parquet", {"edition": "english"}), ("turns.parquet", {"variants": VARIANTS})],
)
def test_the_turns_file_agrees_with_replay(folder, file, rules):
    run = RUN | rules | {"season_length": 3}
    pitstop.simulate(turns=file, games=20, threads=2, **run)
    table = pd.read_parquet(file) if file.endswith("parquet") else pd.read_csv(file, dtype={"pitted": str})
    assert table.game.unique().tolist() == list(range(1, 21))
    for game, rows in table.fillna(dict.fromkeys(LISTS, "")).groupby("game"):
        race = pitstop.replay(game=game, **run).findings
        for number, (row, turn) in enumerate(zip(rows.itertuples(), race.turns, strict=True), 1):
            assert (row.season, row.turn, row.seat) == ((game + 2) // 3, number, turn.seat)
            assert (row.entrant, row.won) == (race.entrants[turn.seat - 1], turn.seat == race.winner)
            for name in ("drew", "source", "in_pit"):
                assert getattr(row, name) == getattr(turn, name)
            for name in LISTS:
                assert getattr(row, name) == " ".join(map(str, getattr(turn, name))), (name, turn)
            assert (row.seat_1_progress, row.seat_2_progress, row.seat_3_progress) == turn.tracks
            if "variants" in rules:
                played = (None, None) if pd.isna(row.played) else (row.played, row.played_on)
                assert played == (turn.played, turn.played_on)
                told = (f"{each.operation} {each.seat} {each.card or ''}".strip() for each in turn.effects)
                assert row.effects == ", ".join(told)


def test_a_long_run_has_every_turn_once_and_the_same_figures(folder):
    run = RUN | {"games": 8000}
    with_files = pitstop.simulate(turns="turns.parquet", records="races.parquet", **run)
    turns, races = pd.read_parquet("turns.parquet"), pd.read_parquet("races.parquet")
    assert len(turns) > 100_000  # more than one group of rows
    assert turns.groupby("game", sort=False).size().tolist() == races.turns.tolist()
    assert with_files.entrants.equals(pitstop.simulate(**run).entrants)
