"""A store in the user's cache, for work that a later command is likely to need again."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from simulator import cache_files
from simulator.execution.batch import UNSTORED, Batch
from simulator.execution.runner import Store
from simulator.execution.tasks import Result
from simulator.stats.tally import Tally


def folder() -> Path:
    return cache_files.root() / "training"


class CacheStore:
    """Files may go from the cache at any time, so a store that the user named gets a copy of each."""

    def __init__(self, users_store: Store | None = None) -> None:
        self._users_store = users_store

    def load(self, batch: Batch) -> Tally | None:
        return self.read(f"{batch.key()}.tally", lambda content: Tally.from_json(json.loads(content)))

    def save(self, batch: Batch, tally: Tally) -> None:
        self.write(f"{batch.key()}.tally", json.dumps(tally.to_json()).encode())

    def read(self, name: str, parse: Callable[[bytes], Result]) -> Result | None:
        content = cache_files.read(_path(name))
        if content is None:
            return self._users_store.read(name, parse) if self._users_store else None
        return parse(content)

    def write(self, name: str, content: bytes) -> None:
        if UNSTORED not in name:
            cache_files.write(_path(name), content)
        if self._users_store:
            self._users_store.write(name, content)

    def remove(self, name: str) -> None:
        with suppress(OSError):
            _path(name).unlink()
        if self._users_store:
            self._users_store.remove(name)


def _path(name: str) -> Path:
    return folder() / f"{name}.kept"
