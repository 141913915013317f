"""The starter file of `pitstop init`."""

from importlib.resources import files
from pathlib import Path

from simulator.errors import PitstopError
from simulator.files import prepare_file, whole_file


def write_starter(path: Path) -> Path:
    prepare_file(path, (".yaml", ".yml"))
    if path.exists():
        raise PitstopError(
            f"{path} is already there, and was left alone. Name another file: pitstop init new.yaml"
        )
    with whole_file(path) as partial:
        partial.write_bytes(files("pitstop.experiments").joinpath("starter.yaml").read_bytes())
    return path
