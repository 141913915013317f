"""Runs an experiments file into a folder: the PDF, report.json, and each study's tables and figures."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pitstop.experiments.checking import Experiment, check
from pitstop.options.paths import Paths
from pitstop.options.shared import LANGUAGE
from pitstop.options.variants import VARIANTS
from pitstop.plugins.resolver import Resolver
from pitstop.result import AnyPath, Report, Result, csv_names
from pitstop.running import open_runner, prepare_paths, read_work
from pitstop.version import __version__
from simulator import cache_files
from simulator.errors import PitstopError, did_you_mean
from simulator.execution.runner import Runner
from simulator.execution.sharing import SharedRaces
from simulator.execution.watcher import Watcher
from simulator.files import folder_names, path_of, prepare_folder, real, write_whole
from simulator.values import command_line, items_of, tidy

STORE = ".pitstop-results"

MANIFEST = ".pitstop-written.json"  # a digest of each file, as it was written


@dataclass(frozen=True)
class Written:
    report: Report
    pdf: Path
    races_played: int


def make_report(
    file: AnyPath,
    only: Any,
    out: AnyPath | None,
    options: Mapping[str, Any],
    watcher: Watcher | None = None,
    variants: Any = None,
    language: str | None = None,
) -> Written:
    path, watcher, paths = path_of(file), watcher or Watcher(), Paths()
    work: dict[str, Any] = {"store": path.parent / STORE} | read_work(options)
    paths.reads("the experiments file", path)
    debug = work.get("debug", False)
    # Like any path on a command line, theirs start from the working folder and not from the file's.
    added = Resolver(debug=debug).variants(VARIANTS.read(variants or ()))
    language = language and LANGUAGE.read(language)
    front, experiments = check(path, Resolver(path.parent, debug, watcher.compiling), paths, added, language)
    chosen = _chosen(experiments, items_of(only or ()))
    all_parts = folder_names(each.name for each in experiments)
    parts = [all_parts[each.name] for each in chosen]

    # A part of the report does not take the place of the whole.
    stem = "-".join(["report", *parts]).encode()[:100].decode(errors="ignore") if only else "report"
    folder = path.with_name(f"{path.stem}-report") if out is None else path_of(out)
    for suffix in (".pdf", ".json"):
        paths.writes("the report", folder / f"{stem}{suffix}", (suffix,))
    for each, part in zip(chosen, parts, strict=True):
        paths.writes_in(f"the tables of '{each.name}'", folder / part, csv_names(each.study))
    prepare_paths(paths, work)

    with open_runner(watcher, **work) as runner:
        results = _results(chosen, runner)
    command = ["pitstop", "report", path.name]
    if only:
        command += [word for each in chosen for word in ("--only", each.name)]
    command += [word for each in added for word in (VARIANTS.item_flag, each.spec)]
    command += LANGUAGE.as_flag(language) if language else []
    report = Report(results, command=command_line(command), version=__version__, **front)
    # The folder is touched only once the whole report is made, so that it never holds half of two.
    with TemporaryDirectory() as draft:
        _write(report, Path(draft), stem, parts, watcher)
        publish(Path(draft), folder, parts if only else None, watcher.warn)
    return Written(report, folder / f"{stem}.pdf", runner.races_played)


def _results(experiments: Sequence[Experiment], runner: Runner) -> dict[str, Result[Any]]:
    """A study is summed up again if a later one has played on with one of its rule sets."""
    results: dict[str, Result[Any]] = {}
    shared, used = SharedRaces(), dict[str, dict[str, int]]()
    runner.shared = shared
    while due := [it for it in experiments if it.name not in used or shared.has_more_than(used[it.name])]:
        for each in due:
            plan = each.planned_afresh() if each.follows_a_training or each.name in used else each.plan
            runner.watcher.begin(f"{experiments.index(each) + 1}/{len(experiments)} {each.name}", plan.races)
            shared.used = used[each.name] = {}
            results[each.name] = Result(plan.carry_out(runner))
    return results


def _write(report: Report, folder: Path, stem: str, parts: Sequence[str], watcher: Watcher) -> None:
    places = {name: folder / part for name, part in zip(report, parts, strict=True)}
    for name, result in report.items():
        result.to_csv(places[name])
        if result._section.kit:
            result.to_pdf(places[name] / "kit.pdf")
    write_whole(folder / f"{stem}.json", report.to_json().encode())
    report._write_pdf(folder / f"{stem}.pdf", places, warn=watcher.warn, figure_cache=_figure_cache())


def _figure_cache() -> Path:
    """Beside the compiled code, since programs may take all that is in a store for results."""
    return cache_files.root() / "figures"


def _chosen(experiments: Sequence[Experiment], only: Sequence[str]) -> list[Experiment]:
    names = [tidy(experiment.name) for experiment in experiments]
    for name in only:
        if tidy(name) not in names:
            raise PitstopError(f"The file has no experiment '{name}'. {did_you_mean(name, names)}")
    return [each for each in experiments if not only or tidy(each.name) in map(tidy, only)]


def publish(draft: Path, folder: Path, parts: Collection[str] | None, warn: Callable[[str], None]) -> None:
    """`parts` names the experiments' folders that the draft replaces, or is None for a whole report."""
    manifest = _read_manifest(folder)
    files = {path.relative_to(draft).as_posix(): path for path in sorted(draft.rglob("*")) if path.is_file()}
    stale = [
        name for name in manifest if name not in files and (parts is None or name.split("/")[0] in parts)
    ]
    try:
        for name, path in files.items():
            content = path.read_bytes()
            prepare_folder((folder / name).parent)
            write_whole(folder / name, content)
            manifest[name] = sha256(content).hexdigest()
        for name in stale:
            if _remove(folder / name, manifest[name]):
                del manifest[name]
            else:
                warn(f"{folder / name} is from an earlier report. It was changed or is in use, so it stays.")
    finally:
        write_whole(folder / MANIFEST, json.dumps({"format": 1, "files": manifest}, indent=1).encode())


def _read_manifest(folder: Path) -> dict[str, str]:
    """Without a sound one, nothing is known to be ours."""
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {name: digest for name, digest in files.items() if real(folder) in real(folder / name).parents}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _remove(path: Path, digest: str) -> bool:
    """Only if it is as it was written. Its folder goes with its last file."""
    try:
        if sha256(path.read_bytes()).hexdigest() != digest:
            return False
        path.unlink()
    except FileNotFoundError:
        pass
    except OSError:
        return False
    with suppress(OSError):
        path.parent.rmdir()
    return True
