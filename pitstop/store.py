"""Stored tallies: one small file for each run, named by all that decides it."""

import gzip
import json
import zlib
from collections.abc import Callable
from pathlib import Path

from pitstop.request import entrant_data, rules_data
from pitstop.version import __version__
from simulator.files import prepare_folder, whole_file
from simulator.run import Run
from simulator.tally import Tally

FORMAT = 1


class FolderStore:
    """Runs that share a folder need no lock: any file of a run is a true tally of its first races."""

    def __init__(self, folder: Path, warn: Callable[[str], None]) -> None:
        prepare_folder(folder)
        self._folder, self._warn = folder, warn

    def _path(self, run: Run) -> Path:
        return self._folder / f"{run.key()}.json.gz"

    def load(self, run: Run) -> Tally | None:
        path = self._path(run)
        try:
            stored = json.loads(gzip.decompress(path.read_bytes()))  # gzip's checksum finds damage
            if stored["format"] != FORMAT or stored["key"] != run.key():
                raise ValueError("it holds something else")
            return Tally.from_json(stored["tally"])
        except FileNotFoundError:
            return None
        except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError):
            self._warn(f"The stored result {path} is damaged, so its races are played again.")
            return None

    def save(self, run: Run, tally: Tally) -> None:
        stored = {
            "format": FORMAT,
            "version": __version__,
            "key": run.key(),
            **rules_data(run.rules),
            "entrants": [entrant_data(entrant) for entrant in run.entrants],
            "seed": run.seed,
            "first": run.first,
            "games": run.games,
            "tally": tally.to_json(),
        }
        with whole_file(self._path(run)) as partial:
            partial.write_bytes(gzip.compress(json.dumps(stored).encode(), compresslevel=3, mtime=0))
