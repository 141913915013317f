"""One row for each race, or for each turn, streamed to a Parquet or CSV file or kept as a DataFrame."""

import codecs
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute, csv, parquet

from pitstop.options.paths import Paths
from simulator.cards import EXIT, KINDS, NO_CARD
from simulator.execution.replay import effect_of
from simulator.kernel import bits
from simulator.kernel.counters import ROW
from simulator.kernel.log import TURN
from simulator.kernel.state import FROM_PILE, MOST_EFFECTS, NO_DRAW, NOBODY
from simulator.rules import Rules
from simulator.turns import Effect

_ROWS_A_GROUP = 100_000  # Parquet packs small groups of rows badly
_CHUNKS_AHEAD = 6  # of the writer, so that spelling them out goes on while it writes


def _race_rows(rules: Rules, first: int, rows: Any) -> Any:
    """Races, seasons, seats and entrants all count from 1."""
    numbers = first + np.arange(len(rows), dtype=np.int64)
    seats, unfinished = rows["seats"][:, : rules.players], rows["winning_seat"] == NOBODY
    winners = (seats == rows["winning_seat"][:, None]).argmax(axis=1).astype(np.int8)
    columns = {
        "game": numbers + 1,
        "season": numbers // rules.season_length + 1,
        "turns": rows["turns"].copy(),
        "winning_seat": pa.array(rows["winning_seat"] + 1, mask=unfinished),
        "winning_entrant": pa.array(winners + 1, mask=unfinished),
        "dead_heat": rows["dead_heat"].copy(),
    }
    for entrant in range(rules.players):
        columns[f"entrant_{entrant + 1}_seat"] = seats[:, entrant] + 1
        columns[f"entrant_{entrant + 1}_points"] = rows["points"][:, entrant].copy()
    return pa.table(columns)


def _joined(words: Sequence[str], picked: Any, lengths: Any, separator: str = " ") -> Any:
    """A text for each row: so many of the picked words, in turn."""
    offsets = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    return compute.binary_join(pa.ListArray.from_arrays(offsets, pa.array(words).take(picked)), separator)


def _spelt(words: Sequence[str], grid: Any, separator: str = " ") -> Any:
    """`grid` has a row of word numbers for each turn, with -1 for none."""
    return _joined(words, grid[grid >= 0], (grid >= 0).sum(axis=1), separator)


def _spelt_counts(words: Sequence[str], counts: Any, separator: str = " ") -> Any:
    numbers = np.broadcast_to(np.arange(counts.shape[1]), counts.shape)
    return _joined(words, np.repeat(numbers, counts.ravel()), counts.sum(axis=1), separator)


def _stacks(stacks: Any, marks: Any) -> Any:
    """A grid of cards, from the bottom."""
    depths: Any = np.arange(bits.height(int(stacks.max(initial=0))))[::-1]
    marks = np.where(stacks, marks, 0)  # an empty stack may have those of an earlier turn
    return bits.at_depth(stacks[:, None], marks[:, None], depths)


def _counts(hands: Any, new_hands: Any, rules: Rules) -> Any:
    """A grid of the copies of each kind."""
    printed, new = (np.arange(kinds) for kinds in (KINDS, len(rules.new_cards())))
    return np.hstack([_copies(hands, printed), _copies(new_hands, new)])


def _copies(hands: Any, kinds: Any) -> Any:
    return bits.count(hands[:, None], kinds)


def _turn_rows(rules: Rules, first: int, rows: Any, turns: Any) -> Any:
    """Races, seasons, turns, seats and entrants all count from 1."""
    names, told, seat, each = rules.card_names(), turns["told"], turns["seat"], np.arange(len(turns))
    seats: Any = np.arange(rules.players)
    lengths = rows["turns"].astype(np.int64)
    race = np.repeat(np.arange(len(rows)), lengths)
    run, thrown = _stacks(told["run"], told["run_marks"]), _stacks(turns["order"], turns["marks"])
    leaves_pit = bits.count(turns["laid"], EXIT) > (run == EXIT).sum(axis=1)
    laid = np.column_stack([np.where(leaves_pit, EXIT, NO_CARD), run])
    pits: Any = bits.includes(turns["pits"][:, None], seats)
    no_draw, in_pit = told["source"] == NO_DRAW, np.asarray(bits.includes(turns["pitted"], seat))
    between = "," if any(" " in name for name in names) else " "
    columns = {
        "game": first + race + 1,
        "season": (first + race) // rules.season_length + 1,
        "turn": (each - (np.cumsum(lengths) - lengths)[race] + 1).astype(np.int16),
        "seat": (seat + 1).astype(np.int8),
        "entrant": ((rows["seats"][race, : rules.players] == seat[:, None]).argmax(1) + 1).astype(np.int8),
        "source": pa.array(["stock", "discard"]).take(
            pa.array(1 * (told["source"] == FROM_PILE), mask=no_draw)
        ),
        "drew": pa.array(names).take(pa.array(told["drew"].copy(), mask=no_draw)),
        "laid": _spelt(names, laid, between),
        "pitted": _spelt_counts([str(place + 1) for place in seats], pits),
        "discarded": _spelt(names, thrown, between),
        "refill": _spelt(names, _stacks(told["refill"], told["refill_marks"]), between),
        "hand": _spelt_counts(names, _counts(turns["hand"], turns["new_hand"], rules), between),
        "cards_laid": (laid >= 0).sum(axis=1, dtype=np.int8),
        "cards_discarded": (thrown >= 0).sum(axis=1, dtype=np.int8),
        "rivals_pitted": (pits & bits.includes(turns["pitted"][:, None], seats)).sum(axis=1, dtype=np.int8),
        "progress": turns["progress"][each, seat],
        "in_pit": in_pit != 0,
        "won": rows["winning_seat"][race] == seat,
    }
    columns |= {f"seat_{place + 1}_progress": turns["progress"][:, place].copy() for place in seats}
    return pa.table(columns | (_of_variants(turns, rules) if rules.variants else {}))


def _of_variants(turns: Any, rules: Rules) -> dict[str, Any]:
    names, told = rules.card_names(), turns["told"]
    played, played_on = np.full(len(turns), NO_CARD), turns["seat"]
    for card, kind in rules.new_cards().items():
        if kind.play != "on_track":
            here = bits.count(turns["new_laid"], card - KINDS) > 0
            played = np.where(here, card, played)
            played_on = np.where(here & (kind.play == "on_rival"), turns["target"], played_on)
    happened = np.arange(MOST_EFFECTS) < told["effect_count"][:, None]
    entries = told["effects"][happened]  # four bytes each, of which few differ
    distinct, numbers = np.unique(entries.view(np.int32).ravel(), return_inverse=True)
    effects = [
        _in_brief(effect_of(each, rules, False)) for each in distinct.view(np.int8).reshape(-1, 4).tolist()
    ]
    return {
        "played": pa.array(names).take(pa.array(played, mask=played == NO_CARD)),
        "played_on": pa.array((played_on + 1).astype(np.int8), mask=played == NO_CARD),
        "effects": _joined([*effects, ""], numbers, told["effect_count"], ", "),
    }


def _in_brief(effect: Effect) -> str:
    parts = effect.operation, effect.seat, effect.card, effect.amount, effect.other_seat
    return " ".join(str(part) for part in parts if part is not None)


@contextmanager
def recording(
    option: str, rule_sets: Sequence[Rules], place: Path | bool, paths: Paths, frames: dict[str, Any]
) -> Iterator[Callable[..., None]]:
    """Yield a function that takes the rules and then a runner's rows, for `records` or for `turns`.

    The rows are streamed to `place` if that is a path. Otherwise they end as a DataFrame in `frames`.
    """
    has_turns = option == "turns"

    def table_of(rules: Rules, *chunk: Any) -> Any:
        table = _turn_rows(rules, *chunk) if has_turns else _race_rows(rules, *chunk)
        players = pa.array(np.full(len(table), rules.players, np.int8))
        return table.add_column(0, "players", players) if len(rule_sets) > 1 else table

    # An empty table of the largest size comes first, and so gives every column to the smaller ones.
    largest = max(rule_sets, key=lambda rules: rules.players)
    waiting = [table_of(largest, 0, np.zeros(0, ROW), *[np.zeros(0, TURN)] * has_turns)]

    def take_waiting() -> Any:
        table = pa.concat_tables(waiting, promote_options="default")
        del waiting[1:]
        return table

    if not isinstance(place, Path):
        with _on_other_threads(table_of, waiting.append) as add:
            yield add
        frames[option] = take_waiting().to_pandas()
        return

    def write(table: Any) -> None:
        waiting.append(table)
        if sum(map(len, waiting)) >= _ROWS_A_GROUP:
            writer.write_table(take_waiting())

    is_csv = place.suffix.lower() == ".csv"
    with paths.drafting(place) as draft, draft.open("wb") as file:
        if is_csv and has_turns:
            file.write(codecs.BOM_UTF8)  # or Excel garbles the accents in a card's name
        with (csv.CSVWriter if is_csv else parquet.ParquetWriter)(file, waiting[0].schema) as writer:
            with _on_other_threads(table_of, write) as add:
                yield add
            writer.write_table(take_waiting())


@contextmanager
def _on_other_threads(make: Callable[..., Any], take: Callable[[Any], None]) -> Iterator[Callable[..., None]]:
    """Yield a function whose arguments go to `make`, on another thread. `take` gets the results in order."""
    coming: deque[Future[Any]] = deque()
    with ThreadPoolExecutor(2) as pool:

        def add(*arguments: Any) -> None:
            coming.append(pool.submit(make, *arguments))
            if len(coming) > _CHUNKS_AHEAD:
                take(coming.popleft().result())

        yield add
        for table in coming:
            take(table.result())
