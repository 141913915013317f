"""A trained network, and its file: a zip of integer arrays and a note in JSON, with no pickle in it."""

import functools
import io
import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from simulator.cards import KINDS, MOST_NEW_KINDS
from simulator.compiler.records import aligned
from simulator.errors import PitstopError
from simulator.files import read_at_most
from simulator.rules import Rules
from simulator.values import folded
from strategies.learner.layout import BY_NEW_KIND, LAYERS, NETWORK, ROWS, ROWS_OF_FORMAT_1, WIDTH

FORMAT = 2  # a file holds the rows up to the last that was learnt, so new features need no new format
SUFFIX = ".npz"
_MOST_BYTES = 10**7  # packed or unpacked; ours take a thirtieth of that
# Weights are whole numbers of these steps. Finer ones play no better, and make larger files.
STEPS = {name: 2.0**-7 if name == "rows" else 2.0**-11 for name in LAYERS}


class Weights:
    """`about` says what they were trained for: `by`, `rules`, `new_cards` and `lessons` at least."""

    def __init__(self, layers: Mapping[str, Any], about: Mapping[str, Any]) -> None:
        rows = layers["rows"]
        padded = np.pad(rows, ((0, ROWS - len(rows)), (0, 0))) if len(rows) < ROWS else rows
        self._layers, self.about = {**layers, "rows": padded}, dict(about)

    def _learnt(self) -> dict[str, Any]:
        """The layers, less the last rows if they are empty: weights of format 1 then stay what they were."""
        rows = self._layers["rows"]
        used = np.flatnonzero(rows.any(axis=1)).max(initial=0) + 1
        return self._layers | {"rows": rows[: max(used, ROWS_OF_FORMAT_1)]}

    @classmethod
    def of(cls, network: Any, about: Mapping[str, Any]) -> "Weights":
        """Rounded as in a file, so that they play the same before and after they are saved."""
        whole = {name: np.rint(network[name] / np.float32(step)) for name, step in STEPS.items()}
        return cls({name: each.clip(-32767, 32767).astype("<i2") for name, each in whole.items()}, about)

    @classmethod
    def mean_of(cls, several: Sequence["Weights"]) -> "Weights":
        """Average some weights. The note is that of the last."""
        means = {name: np.mean([weights._layers[name] for weights in several], axis=0) for name in LAYERS}
        return cls({name: np.rint(mean).astype("<i2") for name, mean in means.items()}, several[-1].about)

    @classmethod
    def read(cls, path: Path) -> "Weights":
        try:
            content = read_at_most(path, _MOST_BYTES)
        except OSError as error:
            raise PitstopError(f"Cannot read the weights {path}: {error.strerror}. Check the path.") from None
        if content is None:
            raise PitstopError(f"{path} is far too large to be from `pitstop train`. Check the path.")
        return cls.from_bytes(content, str(path))

    @classmethod
    def from_bytes(cls, content: bytes, name: str) -> "Weights":
        try:
            with np.load(io.BytesIO(content), allow_pickle=False) as file:
                if sum(each.file_size for each in file.zip.infolist()) > _MOST_BYTES:
                    raise KeyError(name)
                about = json.loads(file["about"].tobytes())
                if about["format"] > FORMAT or len(file["rows"]) > ROWS:
                    raise PitstopError(f"{name} is from a later version of pitstop. Upgrade it.")
                layers = {layer: file[layer] for layer in LAYERS}
            shapes = LAYERS | {"rows": (max(len(layers["rows"]), ROWS_OF_FORMAT_1), WIDTH)}
            if not {"by", "new_cards", "lessons"} <= about.keys() or any(
                (each.shape, each.dtype) != (shapes[layer], "<i2") for layer, each in layers.items()
            ):
                raise KeyError(name)
        except PitstopError:
            raise
        except Exception:  # zipfile and numpy raise all kinds for a damaged file
            raise PitstopError(
                f"{name} is damaged, or is not from `pitstop train`. Train it again."
            ) from None
        return cls(layers, about)

    def to_bytes(self, **more: Any) -> bytes:
        layers = self._learnt()
        oldest = FORMAT if len(layers["rows"]) > ROWS_OF_FORMAT_1 else 1  # that can hold them
        content, about = io.BytesIO(), json.dumps({**self.about, "format": oldest}, sort_keys=True)
        np.savez_compressed(content, about=np.frombuffer(about.encode(), np.uint8), **layers, **more)
        return content.getvalue()

    def noting(self, **more: Any) -> "Weights":
        return Weights(self._layers, self.about | more)

    def moved(self, steps: Any) -> "Weights":
        """With so many steps added to the rows of format 1."""
        rows = self._layers["rows"].copy()
        rows[:ROWS_OF_FORMAT_1] += steps.astype(rows.dtype)
        return Weights(self._layers | {"rows": rows}, self.about)

    def suited_to(self, rules: Rules) -> "Weights":
        """What was learnt of a new card follows its name, wherever it now stands among the new kinds."""
        known, names = (list(map(folded, it)) for it in (self.about["new_cards"], rules.card_names()[KINDS:]))
        if not known or known == names:
            return self
        rows = self._layers["rows"].copy()
        here = [kind for kind, name in enumerate(names[:MOST_NEW_KINDS]) if name in known]
        there = [known.index(names[kind]) for kind in here]
        for feature, axes in BY_NEW_KIND.items():
            grid = rows[feature.start : feature.stop].reshape(*[MOST_NEW_KINDS] * axes, -1)
            learnt = grid[np.ix_(*[there] * axes)]
            grid[:] = 0
            grid[np.ix_(*[here] * axes)] = learnt
        return Weights(self._layers | {"rows": rows}, self.about | {"new_cards": names})

    @property
    def titles(self) -> bool:
        return self.about["by"] == "titles"

    @functools.cached_property
    def digest(self) -> str:
        return sha256(b"".join(self._learnt()[name].tobytes() for name in LAYERS)).hexdigest()[:24]

    def network(self) -> Any:
        """A record of its own, as compiled code reads it."""
        network = aligned(NETWORK)
        for name, step in STEPS.items():
            network[name] = self._layers[name] * np.float32(step)
        return network

    def __reduce__(self) -> tuple[Any, ...]:
        return Weights, (self._layers, self.about)


# ---- Those that come with the product: for each edition and table size, for wins and for titles


def nearest_edition(rules: Rules) -> str:
    """Of the editions' differences, the discard limit is the one that changes how to play."""
    return "english" if rules.discard_limit in (1, 2) else "spanish"


def file_name(edition: str, players: int, titles: bool) -> str:
    return f"{edition}-{players}-{'titles' if titles else 'wins'}{SUFFIX}"


def printed_weights(rules: Rules, titles: bool) -> Weights:
    return _read(file_name(nearest_edition(rules), rules.players, titles))


@functools.cache
def _read(name: str) -> Weights:
    return Weights.from_bytes(shipped(name), name)


def shipped(name: str) -> bytes:
    return files("strategies").joinpath("weights", name).read_bytes()
