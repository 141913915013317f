"""Whole runs against reference.csv: the figures of an independent C program, in seasons of 10."""

import csv
import math
from pathlib import Path

import pytest

import pitstop

GAMES = 200_000
STANDARD_ERRORS = 4  # about a hundred figures are compared, so by chance one run in 150 would fail
ROWS = list(csv.DictReader(Path(__file__).with_name("reference.csv").read_text().splitlines()))
ABOUT_THE_RUN = ("edition", "strategies", "settings", "games")


def mean_of(counts, function):
    return sum(function(int(turns)) * times for turns, times in counts.items()) / sum(counts.values())


def deviation(lengths):
    """The standard deviation of the races' lengths, and its standard error."""
    mean = mean_of(lengths, float)
    second, fourth = (mean_of(lengths, lambda turns, n=n: (turns - mean) ** n) for n in (2, 4))
    return math.sqrt(second), math.sqrt((fourth - second**2) / (4 * second * sum(lengths.values())))


def with_error(figure):
    """The product's own interval allows for the seasons. The test caps it, lest it excuse anything."""
    return figure["value"], (figure["high"] - figure["low"]) / 2 / 1.96


@pytest.mark.parametrize("row", ROWS, ids=lambda row: " ".join(row[key] for key in ABOUT_THE_RUN[:3]).strip())
def test_every_figure_is_within_sampling_error(row):
    settings = dict(setting.split("=") for setting in row["settings"].split())
    run = pitstop.simulate(row["strategies"].split(), edition=row["edition"], games=GAMES, seed=1, **settings)
    figures = run.to_dict()
    metrics, first = figures["metrics"], figures["entrants"][0]
    ours = {
        "turns_mean": with_error(metrics["turns"]),
        "turns_sd": deviation(figures["lengths"]),
        "unfinished_rate": with_error(metrics["unfinished_rate"]),
        "seat1_win_rate": with_error(figures["seats"][0]["win_rate"]),
        "first_entrant_win_rate": with_error(first["win_rate"]),
        "first_entrant_points": with_error(first["points"]),
        "first_entrant_champion_rate": with_error(first["champion_rate"]),
        "tie_rate": with_error(metrics["tie_rate"]),
    }
    assert {*ABOUT_THE_RUN, *ours} == set(row)
    for column, (value, error) in ours.items():
        assert error < (0.004 if column.endswith("rate") else 0.1), column
        both_errors = error * math.sqrt(1 + GAMES / int(row["games"]))
        rounding = 0.5 / 10 ** len(row[column].partition(".")[2])
        assert value == pytest.approx(float(row[column]), abs=STANDARD_ERRORS * both_errors + rounding), (
            column
        )
