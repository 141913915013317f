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
from pitstop.options.variants import VARIANTS
from pitstop.plugins.resolver import Resolver
from pitstop.result import AnyPath, Report, Result, csv_names
from pitstop.running import open_runner, prepare_paths, read_work
from pitstop.version import __version__
from simulator import cache_files
from simulator.errors import PitstopError, did_you_mean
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
) -> Written:
    path, watcher, paths = path_of(file), watcher or Watcher(), Paths()
    work: dict[str, Any] = {"store": path.parent / STORE} | read_work(options)
    paths.reads("the experiments file", path)
    debug = work.get("debug", False)
    # Like any path on a command line, theirs start from the working folder and not from the file's.
    added = Resolver(debug=debug).variants(VARIANTS.read(variants or ()))
    front, experiments = check(path, Resolver(path.parent, debug, watcher.compiling), paths, added)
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

    results = {}
    with open_runner(watcher, **work) as runner:
        for number, each in enumerate(chosen, 1):
            plan = each.planned_afresh() if each.follows_a_training else each.plan
            watcher.begin(f"{number}/{len(chosen)} {each.name}", plan.races)
            results[each.name] = Result(plan.carry_out(runner))
    command = ["pitstop", "report", path.name]
    if only:
        command += [word for each in chosen for word in ("--only", each.name)]
    command += [word for each in added for word in (VARIANTS.item_flag, each.spec)]
    report = Report(results, command=command_line(command), version=__version__, **front)
    # The folder is touched only once the whole report is made, so that it never holds half of two.
    with TemporaryDirectory() as draft:
        _write(report, Path(draft), stem, parts, watcher)
        publish(Path(draft), folder, parts if only else None, watcher.warn)
    return Written(report, folder / f"{stem}.pdf", runner.races_played)


def _write(report: Report, folder: Path, stem: str, parts: Sequence[str], watcher: Watcher) -> None:
    from reports.render.pdf import write_pdf

    places = [folder / part for part in parts]
    for result, place in zip(report.values(), places, strict=True):
        result.to_csv(place)
    write_whole(folder / f"{stem}.json", report.to_json().encode())
    pdf = folder / f"{stem}.pdf"
    write_pdf(report._front(), report._sections(), pdf, places, watcher.warn, _figure_cache())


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
