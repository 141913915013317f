"""A small and a large question for each study, drawn at random, so that nothing can be tuned to them."""

import csv
import random
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from commands import cost_of

from pitstop.options.studies import STUDIES

COUNTS = {"wilds": (2, 14), "starts": (8, 18), "finishes": (4, 12), "pitstops": (4, 12), "exits": (6, 14)}
HEURISTICS = ["expert", "planner", "hoarder", "bully", "casual", "blocker", "sprinter"]
STEPS = ["draw 2", "next: skip 1", "rivals: discard 1", "leader: lose_laps 1", "go_again"]


@dataclass(frozen=True)
class Question:
    study: str
    size: str
    options: dict[str, Any]
    page: dict[str, Any] | None = None  # the address that asks the same, where the page can
    sheet: Path | None = None  # to upload there

    def command(self) -> str:
        words = [self.study]
        for name, value in self.options.items():
            if name == STUDIES[self.study].argument:
                words += value if isinstance(value, list) else [value]
            elif value is True:
                words.append(f"--{name}")
            else:
                words += ["--variant" if name == "variants" else f"--{name.replace('_', '-')}", value]
        return shlex.join(map(str, words))

    def address(self) -> str:
        return f"/?{urlencode(self.page or {})}"


def questions(seed: int, folder: Path) -> Iterator[Question]:
    chance = random.Random(seed)
    for size in ("small", "large"):
        yield from _of_strategies(chance, size)
        yield from _of_rules(chance, size, folder)


def _changed_count(chance: random.Random) -> dict[str, int]:
    name = chance.choice(list(COUNTS))
    return {name: chance.choice([count for count in range(*COUNTS[name]) if count not in (8, 10)])}


def _of_strategies(chance: random.Random, size: str) -> Iterator[Question]:
    """The page has none of these."""
    scale = 30 if size == "large" else 1

    def question(study: str, **options: Any) -> Question:
        table = {"players": chance.randint(2, 6), "edition": chance.choice(["spanish", "english"])}
        return Question(study, size, table | _changed_count(chance) | options | {"seed": 1})

    yield question("simulate", strategies=chance.choice(HEURISTICS), games=100_000 * scale)
    yield question("tournament", strategies=",".join(chance.sample(HEURISTICS, 7 if scale > 1 else 2)))
    yield question("tune", against=chance.choice(HEURISTICS), games=200_000 * scale)
    yield question("train", lessons=20_000 * scale, games=3000 * scale, save="w.npz")
    yield question("review", strategy=chance.choice(HEURISTICS), games=3000 * scale, judge="master")


def _of_rules(chance: random.Random, size: str, folder: Path) -> Iterator[Question]:
    """A small question is for one group, and a large one for the default nine."""
    is_small = size == "small"
    players = chance.randint(2, 6)
    groups = {"players": players, "audience": "casual"} if is_small else {}
    on_page = {"rule.players": players, "audience": "casual"} if is_small else {}

    def question(study: str, options: dict[str, Any], page: dict[str, Any]) -> Question:
        return Question(study, size, options | groups | {"seed": 2026}, on_page | page)

    [(name, count)] = _changed_count(chance).items()
    yield question("compare", {"rule_sets": ["printed", f"{name}={count}"]}, {f"rule.{name}": count})
    swept = chance.choice(list(COUNTS))
    yield question("balance", {"settings": swept}, {"tab": "ask", "ask": "balance", "about": swept})
    yield question("suggest", {}, {"tab": "ask", "ask": "suggest"})
    card = f'{{"copies": "{chance.randint(2, 6)}", "play": "alone", "do": "{chance.choice(STEPS)}"}}'
    yield question("rate", {"variants": f"{{NEW: {card}}}"}, {"card.NEW": card, "tab": "card", "ask": "rate"})

    game = chance.randint(1, 10) if is_small else chance.randint(10**8, 10**9)
    race = {"strategies": "casual", "game": game, "seed": 2026}
    yield Question("replay", size, race, {"audience": "casual", "tab": "ask", "ask": "replay", "about": game})
    box = {"wilds": chance.randint(9, 20)} | ({} if is_small else {"all": True})
    kit = {"rule.wilds": box["wilds"], "tab": "table", "seed": "x"} | (
        {} if is_small else {"whole_box": True}
    )
    yield Question("kit", size, box | {"pdf": f"{size}.pdf"}, kit)
    sheet = _score_sheet(chance, 20 if is_small else 5000, folder)
    page = {"tab": "table", "audience": "casual"}
    yield Question("fit", size, {"sheet": str(sheet), "seed": 2026}, page, sheet)


def _score_sheet(chance: random.Random, races: int, folder: Path) -> Path:
    path = folder / f"{races}.csv"
    flags = f"--strategies casual_mean --games {races} --seed {chance.randrange(1000)}"
    cost_of(f"simulate {flags} --records {path.name}", folder)
    with path.open() as file:
        rows = [[row[f"entrant_{place}_points"] for place in "1234"] for row in csv.DictReader(file)]
    path.write_text("\n".join(map(",".join, [["Red", "Blue", "Green", "Yellow"], *rows])))
    return path
