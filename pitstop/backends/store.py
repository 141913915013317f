"""Stored tallies: one small file for each batch, named by all that decides it."""

import gzip
import json
import zlib
from collections.abc import Callable
from pathlib import Path

from pitstop.studies.common.request import entrant_data, rules_data
from pitstop.version import __version__
from simulator.execution.batch import Batch
from simulator.files import prepare_folder, whole_file
from simulator.stats.tally import Tally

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
            **rules_data(batch.rules),
            "entrants": [entrant_data(entrant) for entrant in batch.entrants],
            "seed": batch.seed,
            "first": batch.first,
            "games": batch.games,
            "tally": tally.to_json(),
        }
        with whole_file(self._path(batch)) as partial:
            partial.write_bytes(gzip.compress(json.dumps(stored).encode(), compresslevel=3, mtime=0))
