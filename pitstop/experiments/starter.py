"""The starter files of `pitstop init`."""

from importlib.resources import files
from pathlib import Path

from pitstop.options.paths import Paths
from simulator.errors import PitstopError


def write_starter(path: Path) -> list[Path]:
    """Write an experiments file, and beside it a cards file unless there is one. Return what was written."""
    role = "the starter file"
    with Paths() as paths:
        paths.writes(role, path, (".yaml", ".yml"))
        paths.prepare()
        if path.exists():
            raise PitstopError(
                f"{path} is already there, and was left alone. Name another file: pitstop init new.yaml"
            )
        starters = {path: "starter.yaml"}
        if not (cards := path.with_name("cards.yaml")).exists():
            starters.setdefault(cards, "starter_cards.yaml")
        package = files("pitstop.experiments")
        paths.write(role, {target: package.joinpath(name).read_bytes() for target, name in starters.items()})
        paths.publish()
    return list(starters)
