"""Makes sense of a score sheet as people keep one, and checks it against the rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from pitstop.lab.playtests.cells import rows_in
from pitstop.plugins.variants import changes_points
from reports import CATALOGS
from reports.words.language import all_of, listed, speaking
from simulator.errors import PitstopError, did_you_mean
from simulator.rules import MOST_PLAYERS, Rules
from simulator.values import folded
from simulator.variants import MOST_POINTS

_MOST_FAULTS = 10  # that are told
_MOST_NAMES = 40
_MOST_MINUTES = 600
_ABSENT = ("", "-", "\N{EN DASH}", "\N{EM DASH}", "x", "n/a")


class ScoredRace(NamedTuple):
    row: int
    night: str
    scores: dict[str, int]  # of those who played, in the order in which they sit
    dealer: str | None
    minutes: float | None

    def by_seat(self) -> list[int]:
        """From the player after the dealer, who must be known."""
        first, scores = list(self.scores).index(self.dealer or "") + 1, list(self.scores.values())
        return scores[first:] + scores[:first]


@dataclass(frozen=True)
class ScoreSheet:
    names: tuple[str, ...]
    races: tuple[ScoredRace, ...]

    def at(self, players: int) -> list[ScoredRace]:
        return [race for race in self.races if len(race.scores) == players]

    @property
    def sizes(self) -> list[int]:
        """Of the table, the most usual first."""
        return sorted({len(race.scores) for race in self.races}, key=lambda size: (-len(self.at(size)), size))


class _RowError(Exception):
    pass


def read_sheet(path: Path, rules: Rules) -> ScoreSheet:
    """Every fault is told at once, with its row."""
    rows = rows_in(path)
    top = _header_of(rows, path)
    try:
        columns = _Columns.under(rows[top], [row for number, row in rows.items() if number > top])
    except _RowError as error:
        raise PitstopError(f"{path}, row {top}: {error}") from None
    races, faults = list[ScoredRace](), dict[int, str]()
    for number, row in rows.items():
        try:
            if number > top and (race := columns.race_in(number, row, races[-1].night if races else "")):
                races += [] if _is_a_total(race, races, rules) else [race]
        except _RowError as error:
            faults[number] = str(error)
    faults |= _running_totals(races, rules) or {
        it.row: fault for it in races if (fault := _fault_of(it, rules))
    }
    if faults:
        told = [f"{path}, row {row}: {faults[row]}" for row in sorted(faults)[:_MOST_FAULTS]]
        rest = [f"And {len(faults) - len(told):,} more rows."] * (len(faults) > len(told))
        raise PitstopError("\n".join(told + rest))
    if not races:
        raise PitstopError(
            f"{path} has no scores under its names, which are in row {top}. Add a row for each race."
        )
    return ScoreSheet(
        tuple(it for it in columns.players if any(it in race.scores for race in races)), tuple(races)
    )


def _headings() -> dict[str, str]:
    """What each word means, in any language."""
    found: dict[str, str] = {}
    for language in CATALOGS:
        with speaking(language):
            listings = all_of("sheet-column").items()
            found |= {folded(word): meaning for meaning, words in listings for word in words.split(", ")}
    return found


def _number_in(cell: str) -> float | None:
    text = (
        re.sub("[\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}]", "-", cell)
        .replace(" ", "")
        .replace(",", ".")
    )
    return float(text) if re.fullmatch(r"[+-]?\d{1,9}(\.\d*)?", text, re.ASCII) else None


def _header_of(rows: dict[int, list[str]], path: Path) -> int:
    """The first row with a column of ours, or else the one above the first scores. A title may be above."""
    headings, above = _headings(), None
    for number, row in rows.items():
        cells = list(filter(None, row))
        if len(cells) > 2 and any(
            headings.get(folded(cell)) in ("race", "dealer", "minutes") for cell in cells
        ):
            return number
        if sum(_number_in(cell) is not None for cell in cells) > 1:
            break
        above = number
    if above is None:
        raise PitstopError(
            f"{path} has no row of names above its scores. Add one, with a column for each player."
        )
    return above


@dataclass(frozen=True)
class _Columns:
    header: Sequence[str]
    players: dict[str, int]
    others: dict[str, int]  # by meaning
    headings: dict[str, str]

    @classmethod
    def under(cls, header: Sequence[str], rows: Sequence[Sequence[str]]) -> "_Columns":
        columns = cls(header, {}, {}, _headings())
        for place, name in enumerate(header):
            meaning = columns.headings.get(folded(re.sub(r" ?\(.*\)|[:.]$", "", name)))
            if meaning and (meaning not in columns.others or meaning in ("total", "remarks")):
                columns.others[meaning] = place
            elif name and folded(name) in map(
                folded, [*columns.players, *(header[it] for it in columns.others.values())]
            ):
                raise _RowError(f"Two columns are called '{name}'. Rename one.")
            elif name:
                columns.players[name] = place
            elif columns.players and any(_number_in(row[place]) is not None for row in rows):
                raise _RowError(f"Column {place + 1} has numbers but no name. Name it, or clear it.")
        if not 2 <= len(columns.players) <= _MOST_NAMES:
            raise _RowError(
                f"Give 2 to {_MOST_NAMES} players a column each. There are {len(columns.players)}."
            )
        return columns

    def race_in(self, number: int, row: Sequence[str], night: str) -> ScoredRace | None:
        """None for a row of totals, of names again, or with no score yet."""
        labels = [cell for place, cell in enumerate(row) if place not in self.players.values() and cell]
        beside = {meaning: row[place] for meaning, place in self.others.items()}
        played = {
            name: row[place] for name, place in self.players.items() if row[place].lower() not in _ABSENT
        }
        is_total = any(
            self.headings.get(folded(it.split()[0].rstrip(":"))) == "total"
            for it in labels
            if it != beside.get("remarks")
        )
        if is_total or not played or list(row) == list(self.header):
            return None
        if (
            len(played) == 1 and not labels and _number_in(*played.values()) is None
        ):  # a title between two nights
            return None
        scores = {name: _score(name, cell) for name, cell in played.items()}
        dealer = _dealer(beside["dealer"], list(scores)) if beside.get("dealer") else None
        return ScoredRace(
            number, beside.get("night") or night, scores, dealer, _minutes(beside.get("minutes", ""))
        )


def _score(name: str, cell: str) -> int:
    if (number := _number_in(cell)) is None or not number.is_integer():
        raise _RowError(
            f"{name} has '{cell[:30]}', which is no score. Write a whole number, or nothing for a player "
            "who sat out. If that column is not a player's, call it notes."
        )
    return int(number)


def _dealer(cell: str, names: Sequence[str]) -> str:
    """A name may be cut short."""
    found = [it for it in names if folded(it) == folded(cell)] or [
        it for it in names if folded(it).startswith(folded(cell))
    ]
    if len(found) != 1:
        raise _RowError(
            f"The dealer, '{cell[:30]}', is not one player of that race. {did_you_mean(cell, names)}"
        )
    return found[0]


def _minutes(cell: str) -> float | None:
    if cell.lower() in _ABSENT:
        return None
    # Excel takes 12:30 for a time of day, and adds seconds to it.
    clock = re.fullmatch(r"00?:(\d\d):([0-5]\d)", cell) or re.fullmatch(r"(\d+):([0-5]\d)(?::00)?", cell)
    minutes = (
        int(clock[1]) + int(clock[2]) / 60 if clock else _number_in(re.sub(r"(?i) ?(min\w*\.?|')$", "", cell))
    )
    if minutes is None or not 0 < minutes <= _MOST_MINUTES:
        raise _RowError(f"'{cell[:30]}' is no length for a race. Write its minutes, such as 12.5 or 12:30.")
    return minutes


def _losers_scores(rules: Rules) -> set[int]:
    laps = range(rules.laps + 1)
    return {*laps, *(lap * rules.pit_keeps_laps - rules.pit_penalty for lap in laps)}


def _fault_of(race: ScoredRace, rules: Rules) -> str | None:
    if not 2 <= len(race.scores) <= MOST_PLAYERS:
        return (
            f"A race has 2 to {MOST_PLAYERS} players, and this has {len(race.scores)}. "
            "Leave a cell empty only for a player who sat out."
        )
    if any(map(changes_points, rules.variants)):  # then any score may be the winner's
        beyond = [name for name, score in race.scores.items() if abs(score) > MOST_POINTS]
        return f"{beyond[0]} has more points than any race can give." if beyond else None
    possible, winners = (
        _losers_scores(rules),
        [it for it in race.scores if race.scores[it] == rules.win_points],
    )
    for name, score in race.scores.items():
        if score not in possible and name not in winners:
            given = ", ".join(map(str, sorted({*possible, rules.win_points})))
            return (
                f"{name} scores {score}, and these rules give only {given}. "
                "Correct it, or give the rules that were played, such as --edition english."
            )
    if not winners:
        return f"There is no winner: nobody has {rules.win_points} points. Correct it, or take the race out."
    if len(winners) > 1 and rules.win_points not in possible:
        return f"{listed(winners)} have {rules.win_points} points, but a race has one winner. Correct it."
    return None


def _is_a_total(race: ScoredRace, earlier: Sequence[ScoredRace], rules: Rules) -> bool:
    """With no label: it could be no race, and is the sum of the latest few, or of all."""
    if not _fault_of(race, rules):
        return False
    sums = dict.fromkeys(race.scores, 0)
    for count, each in enumerate(reversed(earlier), 1):
        sums = {name: total + each.scores.get(name, 0) for name, total in sums.items()}
        if count > 1 and sums == race.scores:
            return True
    return False


def _running_totals(races: Sequence[ScoredRace], rules: Rules) -> dict[int, str]:
    """Where most rows that are no races become races, once the row above is taken from them."""
    pairs = [(before, race) for before, race in pairwise(races) if _fault_of(race, rules)]
    gains = (
        race._replace(scores={it: race.scores[it] - before.scores.get(it, 0) for it in race.scores})
        for before, race in pairs
    )
    if 2 * sum(not _fault_of(each, rules) for each in gains) <= len(pairs):
        return {}
    return {pairs[0][1].row: "These are running totals. Write the points of each race on its own."}
