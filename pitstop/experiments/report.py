"""Runs an experiments file into a folder: the PDF, report.json, and each study's tables and figures."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pitstop.backends.choice import open_runner
from pitstop.experiments.checking import Experiment, check
from pitstop.plugins.roster import Roster
from pitstop.result import AnyPath, Report, Result
from pitstop.running import read_work
from pitstop.version import __version__
from simulator.errors import PitstopError, did_you_mean
from simulator.execution.watcher import Watcher
from simulator.files import folder_names, prepare_file, prepare_folder, whole_file
from simulator.values import items_of, tidy

STORE = ".pitstop-results"


@dataclass(frozen=True)
class Written:
    report: Report
    pdf: Path
    races_played: int


def make_report(
    file: AnyPath, only: Any, out: AnyPath | None, options: Mapping[str, Any], watcher: Watcher | None = None
) -> Written:
    path, watcher = Path(file), watcher or Watcher()
    work: dict[str, Any] = {"store": path.parent / STORE} | read_work(options)
    title, experiments = check(path, Roster(path.parent, work.get("debug", False), watcher.compiling))
    folders = folder_names(each.name for each in experiments)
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
            results[experiment.name] = Result(experiment.plan.carry_out(runner))
            results[experiment.name].to_csv(place)
    command = ["pitstop", "report", path.name]
    command += [word for each in chosen if only for word in ("--only", each.name)]
    report = Report(results, title, shlex.join(command), __version__)
    with whole_file(pdf.with_suffix(".json")) as partial:
        partial.write_text(report.to_json(), encoding="utf-8")

    from reports.render.pdf import write_pdf

    write_pdf(title, report._sections(), report.command, report.version, pdf, places, watcher.warn)
    return Written(report, pdf, runner.races_played)


def _chosen(experiments: Sequence[Experiment], only: Sequence[str]) -> list[Experiment]:
    names = [tidy(experiment.name) for experiment in experiments]
    for name in only:
        if tidy(name) not in names:
            raise PitstopError(f"The file has no experiment '{name}'. {did_you_mean(name, names)}")
    return [each for each in experiments if not only or tidy(each.name) in map(tidy, only)]
