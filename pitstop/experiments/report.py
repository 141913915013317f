"""Runs an experiments file into a folder: the PDF, report.json, and each study's tables and figures."""

import json
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pitstop.backends.choice import open_runner
from pitstop.experiments.checking import Experiment, check
from pitstop.options.kinds import items_of
from pitstop.plugins.roster import Roster
from pitstop.result import AnyPath, Result
from pitstop.running import read_work
from pitstop.studies.common.request import FORMAT
from pitstop.version import __version__
from simulator.errors import PitstopError, did_you_mean
from simulator.execution.watcher import Watcher
from simulator.files import prepare_file, prepare_folder, whole_file
from simulator.values import tidy

STORE = ".pitstop-results"


@dataclass(frozen=True)
class Report:
    title: str
    results: dict[str, Result]
    pdf: Path
    races_played: int

    def to_dict(self) -> dict[str, Any]:
        results = {name: result.to_dict() for name, result in self.results.items()}
        return {"format": FORMAT, "version": __version__, "title": self.title, "experiments": results}


def make_report(
    file: AnyPath, only: Any, out: AnyPath | None, options: Mapping[str, Any], watcher: Watcher | None = None
) -> Report:
    path, watcher = Path(file), watcher or Watcher()
    work: dict[str, Any] = {"store": path.parent / STORE} | read_work(options)
    title, experiments = check(path, Roster(path.parent, work.get("debug", False), watcher.compiling))
    folders = dict(zip((each.name for each in experiments), _folder_names(experiments), strict=True))
    chosen = _chosen(experiments, items_of(only or ()))

    # A part of the report does not take the place of the whole.
    stem = "-".join(["report", *(folders[each.name] for each in chosen if only)])[:100]
    folder = Path(out) if out is not None else path.with_name(f"{path.stem}-report")
    pdf, places = folder / f"{stem}.pdf", [folder / folders[each.name] for each in chosen]
    prepare_file(pdf, (".pdf",))
    for place in places:
        prepare_folder(place)

    results = {}
    with open_runner(watcher, **work) as runner:
        for number, (experiment, place) in enumerate(zip(chosen, places, strict=True), 1):
            watcher.begin(f"{number}/{len(chosen)} {experiment.name}", experiment.plan.races)
            data = experiment.plan.carry_out(runner)
            results[experiment.name] = Result(
                data | ({"title": experiment.title} if experiment.title else {})
            )
            results[experiment.name].to_csv(place)
    report = Report(title, results, pdf, runner.races_played)
    with whole_file(pdf.with_suffix(".json")) as partial:
        partial.write_text(json.dumps(report.to_dict(), indent=1), encoding="utf-8")

    from reports.render.pdf import write_pdf

    command = [
        "pitstop",
        "report",
        path.name,
        *(word for each in chosen if only for word in ("--only", each.name)),
    ]
    sections = [result._section for result in results.values()]
    write_pdf(title, sections, shlex.join(command), __version__, pdf, places, watcher.warn)
    return report


def _chosen(experiments: Sequence[Experiment], only: Sequence[str]) -> list[Experiment]:
    names = [tidy(experiment.name) for experiment in experiments]
    for name in only:
        if tidy(name) not in names:
            raise PitstopError(f"The file has no experiment '{name}'. {did_you_mean(name, names)}")
    return [each for each in experiments if not only or tidy(each.name) in map(tidy, only)]


def _folder_names(experiments: Sequence[Experiment]) -> list[str]:
    """Names that are safe on every system, and cannot lead out of the report's folder."""
    names: list[str] = []
    for experiment in experiments:
        name = re.sub(r"[^a-z0-9]+", "-", experiment.name.lower())[:40].strip("-") or "study"
        while name in names or re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name):
            name += f"-{len(names) + 1}"
        names.append(name)
    return names
