"""Stored tallies: one small file for each batch, named by all that decides it."""

import gzip
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pitstop.lab.figures import in_order, simulation
from pitstop.version import __version__
from reports.findings.common import Origin, Player
from reports.studies.simulate.findings import Simulation, StoredBatch
from reports.words.rules import changes_from_print
from simulator.execution.batch import UNSTORED, Batch
from simulator.files import FileInUse, prepare_folder, whole_file
from simulator.rules import SETTINGS, Rules
from simulator.stats.declaring import Declaration
from simulator.stats.estimates import RISK
from simulator.stats.metrics import ALWAYS_COUNTED, Metric, metrics_for
from simulator.stats.release_1 import with_detail
from simulator.stats.tally import Tally
from simulator.values import command_line
from simulator.variants import Variant

FORMAT = 1


class FolderStore:
    """Commands that share a folder need no lock: any file of a batch is a true tally of its first races."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        prepare_folder(folder)
        self._folder, self._warn = folder, warn

    def _path(self, batch: Batch) -> Path:
        return self._folder / f"{batch.key()}.json.gz"

    def load(self, batch: Batch) -> Tally | None:
        path = self._path(batch)
        try:
            stored = json.loads(gzip.decompress(path.read_bytes()))  # gzip's checksum finds damage
            if stored["format"] != FORMAT or stored["key"] != batch.key():
                raise ValueError("it holds something else")
            return Tally.from_json(stored["tally"])
        except FileNotFoundError:
            return None
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError):
            self._warn(f"The stored result {path} is damaged, so its races are played again.")
            return None

    def save(self, batch: Batch, tally: Tally) -> None:
        stored = {
            "format": FORMAT,
            "version": __version__,
            "key": batch.key(),
            "rules": batch.rules.as_dict(),
            "variants": [each.to_json() for each in batch.rules.variants],
            "cards_in_play": batch.rules.cards_in_play(),
            "entrants": [
                {
                    "strategy": each.label,
                    "spec": each.spec,
                    "parameters": each.parameters,
                    "by_habit": each.by_habit,
                }
                for each in batch.entrants
            ],
            "metrics": [
                {"spec": each.spec, "declaration": asdict(each.declaration)} for each in batch.metrics
            ],
            "seed": batch.seed,
            "first": batch.first,
            "games": batch.games,
            "tally": tally.to_json(),
        }
        self.write(
            self._path(batch).name, gzip.compress(json.dumps(stored).encode(), compresslevel=3, mtime=0)
        )

    def read(self, name: str) -> bytes | None:
        try:
            return (self._folder / name).read_bytes()
        except OSError:
            return None

    def write(self, name: str, content: bytes) -> None:
        if UNSTORED in name:
            return
        # If another command is reading the file, what is there is still true.
        with suppress(FileInUse), whole_file(self._folder / name) as partial:
            partial.write_bytes(content)


def stored_findings(stored: dict[str, Any]) -> Simulation:
    """All that one file shows, whichever study played its races."""
    variants = [Variant.from_json(each) for each in stored.get("variants", ())]
    settings = {name: value for name, value in stored["rules"].items() if name in SETTINGS}
    rules, tally = Rules.of(**settings, variants=variants), Tally.from_json(stored["tally"])
    tally, own = with_detail(tally, rules), stored.get("metrics", [])
    players = [
        Player(each["strategy"], each["spec"], each["parameters"], each.get("by_habit", False))
        for each in stored["entrants"]
    ]
    words = ["pitstop", "simulate", "--games", str(stored["first"] + tally["races"])]
    words += ["--strategies", ",".join(player.spec for player in players), "--seed", str(stored["seed"])]
    for name, value in {"edition": rules.edition, **changes_from_print(rules.as_dict())}.items():
        words += SETTINGS[name].as_flag(value)
    words += [word for each in variants for word in ("--variant", each.spec)]
    words += [word for each in own for word in ("--metric", each["spec"])]
    if tally.detail:
        words.append("--detail")
    origin = Origin(
        version=stored["version"], study="simulate", command=command_line(words), seed=stored["seed"]
    )
    metrics = metrics_for([rules], [Declaration(**each["declaration"]) for each in own])
    shown = [metrics[name] for name in ALWAYS_COUNTED]
    if tally.detail:
        shown = [each for each in metrics.values() if _can_measure(each, tally, rules)]
    return replace(
        simulation(origin, rules, players, tally, shown, with_cards=bool(tally.detail)),
        stored=StoredBatch(stored["key"], stored["first"], stored["games"], in_order(tally.titles_after)),
    )


def _can_measure(metric: Metric, tally: Tally, rules: Rules) -> bool:
    """Some metrics need a line-up of their own, or a counter that an older release did not keep."""
    if metric.line_up != "equals":
        return False
    try:
        metric.formula(tally, rules, RISK)
    except (KeyError, ValueError):
        return False
    return True
