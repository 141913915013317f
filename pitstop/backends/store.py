"""Stored tallies: one small file for each batch, named by all that decides it."""

import errno
import gzip
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypeVar

from pitstop.lab.figures import in_order, simulation
from pitstop.migrations import with_detail
from pitstop.version import __version__
from reports.findings.codec import from_data, to_data
from reports.findings.common import Origin, Player, VariantRule
from reports.findings.declared import rule_of
from reports.studies.simulate.findings import Simulation, StoredBatch
from reports.words.rules import changes_from_print
from simulator.errors import PitstopError
from simulator.execution.batch import UNSTORED, Batch
from simulator.files import FileInUse, cannot_write, prepare_folder, read_at_most, write_whole
from simulator.rules import SETTINGS, Rules
from simulator.stats.declaring import Declaration
from simulator.stats.estimates import RISK
from simulator.stats.metrics import ALWAYS_COUNTED, Metric, metrics_for
from simulator.stats.tally import Tally
from simulator.values import command_line
from simulator.variants import Variant

FORMAT = 1
_MOST_BYTES = 10**8
_NO_ROOM_OR_RIGHT = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EACCES, errno.EPERM)  # and no mistake
Stored = TypeVar("Stored")


class FolderStore:
    """Commands that share a folder need no lock: any file of a batch is a true tally of its first races."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        self._folder, self._warn = folder, warn
        self._is_prepared = self._has_failed = False
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            if error.errno not in _NO_ROOM_OR_RIGHT:
                raise cannot_write(folder, error) from None

    def load(self, batch: Batch) -> Tally | None:
        def tally_in(content: bytes) -> Tally:
            stored = json.loads(gzip.decompress(content))  # gzip's checksum finds damage
            if stored["format"] != FORMAT or stored["key"] != batch.key():
                raise ValueError("it holds something else")
            return Tally.from_json(stored["tally"])

        return self.read(f"{batch.key()}.json.gz", tally_in)

    def save(self, batch: Batch, tally: Tally) -> None:
        names = batch.rules.card_names()
        stored = {
            "format": FORMAT,
            "version": __version__,
            "key": batch.key(),
            "rules": batch.rules.as_dict(),
            "variants": [each.to_json() for each in batch.rules.variants],
            "variant_rules": [to_data(rule_of(each)) for each in batch.rules.variants],
            "cards_in_play": batch.rules.cards_in_play(),
            "entrants": [
                {
                    "strategy": each.label,
                    "spec": each.spec,
                    "parameters": each.parameters,
                    "forbidden": None if each.forbidden_card is None else names[each.forbidden_card],
                    "practised": each.practised,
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
            f"{batch.key()}.json.gz", gzip.compress(json.dumps(stored).encode(), compresslevel=3, mtime=0)
        )

    def read(self, name: str, parse: Callable[[bytes], Stored]) -> Stored | None:
        try:
            return parse(read_at_most(self._folder / name, _MOST_BYTES) or b"")
        except FileNotFoundError:
            return None
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError):
            self._warn(f"The stored result {self._folder / name} is damaged, so its races are played again.")
            return None

    def write(self, name: str, content: bytes) -> None:
        """A store that cannot be written costs time on the next run, and never this run's result."""
        if UNSTORED in name:
            return
        try:
            if not self._is_prepared:
                prepare_folder(self._folder)
                self._is_prepared = True
            write_whole(self._folder / name, content)
        except FileInUse:
            pass  # another command is reading the file, and what is there is still true
        except PitstopError as error:
            if not self._has_failed:
                self._warn(f"The work goes on, but the store does not keep it. {error}")
            self._has_failed = True

    def remove(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / name).unlink()


def stored_findings(stored: dict[str, Any]) -> Simulation:
    """All that one file shows, whichever study played its races."""
    variants = [Variant.from_json(each) for each in stored.get("variants", ())]
    settings = {name: value for name, value in stored["rules"].items() if name in SETTINGS}
    rules, tally = Rules.of(**settings, variants=variants), Tally.from_json(stored["tally"])
    tally, own = with_detail(tally, rules), stored.get("metrics", [])
    players = [from_data(each, Player) for each in stored["entrants"]]
    players = [
        replace(it, label=f"{it.label} without {it.forbidden}") if it.forbidden else it for it in players
    ]
    words = ["pitstop", "simulate", "--games", str(stored["first"] + tally["races"])]
    words += ["--strategies", ",".join(player.spec for player in players), "--seed", str(stored["seed"])]
    for name, value in {"edition": rules.edition, **changes_from_print(rules.as_dict())}.items():
        words += SETTINGS[name].as_flag(value)
    words += [word for each in variants for word in ("--variant", each.spec)]
    words += [word for each in own for word in ("--metric", each["spec"])]
    if tally.detail:
        words.append("--detail")
    if any(player.forbidden or player.practised for player in players):  # no `simulate` plays these races
        words = ["pitstop", "show", f"{stored['key']}.json.gz"]
    origin = Origin(
        version=stored["version"], study="simulate", command=command_line(words), seed=stored["seed"]
    )
    metrics = metrics_for([rules], [Declaration(**each["declaration"]) for each in own])
    shown = [metrics[name] for name in ALWAYS_COUNTED]
    if tally.detail:
        shown = [each for each in metrics.values() if _can_measure(each, tally, rules)]
    found = simulation(origin, rules, players, tally, shown, with_cards=bool(tally.detail))
    worded = tuple(from_data(each, VariantRule) for each in stored.get("variant_rules", ()))
    return replace(
        found,
        setup=replace(found.setup, variants=worded or found.setup.variants),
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
