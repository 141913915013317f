"""The starter files of `pitstop init`."""

from importlib.resources import files
from pathlib import Path

from simulator.errors import PitstopError
from simulator.files import prepare_file, write_whole


def write_starter(path: Path) -> list[Path]:
    """An experiments file, and beside it a cards file unless there is one. Returns what was written."""
    prepare_file(path, (".yaml", ".yml"))
    if path.exists():
        raise PitstopError(
            f"{path} is already there, and was left alone. Name another file: pitstop init new.yaml"
        )
    written = []
    for target, starter in ((path, "starter.yaml"), (path.with_name("cards.yaml"), "starter_cards.yaml")):
        if not target.exists():
            write_whole(target, files("pitstop.experiments").joinpath(starter).read_bytes())
            written.append(target)
    return written
