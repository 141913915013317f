"""Runs an experiments file into a folder: the PDF, report.json, and each study's tables and figures."""

import json
import os
import warnings
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from pitstop.experiments.checking import check
from pitstop.options.paths import Paths
from pitstop.options.request import Request, read_work
from pitstop.options.studies import LANGUAGE, WORK
from pitstop.options.variants import VARIANTS
from pitstop.plugins.resolver import Resolver
from pitstop.result import AnyPath, Report, Result
from pitstop.running import open_runner, prepare_paths
from pitstop.studies import planner_of
from pitstop.version import __version__
from reports.sections.document import Front
from simulator.errors import PitstopError, did_you_mean
from simulator.execution.runner import Runner
from simulator.execution.sharing import SharedRaces
from simulator.execution.watcher import Watcher
from simulator.files import folder_names, path_of, real
from simulator.values import command_line, items_of, tidy

STORE = ".pitstop-results"
MANIFEST = ".pitstop-written.json"  # a digest of each file, as it was written
_ROLE = "the report"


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
    if unknown := sorted(options.keys() - WORK.keys()):
        raise PitstopError(f"There is no option '{unknown[0]}' here. {did_you_mean(unknown[0], WORK)}")
    path = path_of(file)
    watcher = watcher or Watcher()
    work: dict[str, Any] = {"store": path.parent / STORE} | read_work(options)
    paths = Paths()
    paths.reads("the experiments file", path)
    debug = work.get("debug", False)
    # Like any path on a command line, theirs start from the working folder and not from the file's.
    outer_resolver = Resolver(debug=debug)
    added = outer_resolver.variants(VARIANTS.read(variants or ()))
    language = language and LANGUAGE.read(language)
    resolver = Resolver(path.parent, debug, watcher.compiling)
    front, requests = check(path, resolver, paths, added, language)
    parts = _chosen(folder_names(requests), items_of(only or ()))
    command = ["pitstop", "report", path.name]
    if only:
        command += [word for name in parts for word in ("--only", name)]
    command += [word for variant in added for word in (VARIANTS.item_flag, variant.spec)]
    command += LANGUAGE.as_flag(language) if language else []

    # A part of the report does not take the place of the whole.
    stem = "-".join(["report", *parts.values()]).encode()[:100].decode(errors="ignore") if only else "report"
    folder = path.with_name(f"{path.stem}-report") if out is None else path_of(out)
    for suffix in (".pdf", ".json"):
        paths.writes(_ROLE, folder / f"{stem}{suffix}")
    for part in parts.values():
        paths.writes_in(_ROLE, folder / part)
    prepare_paths(paths, resolver.files_read | outer_resolver.files_read, work)
    # The report may be written again over itself, but not over what its studies read and wrote.
    watcher.files_used = {file: role for file, role in paths.files_used().items() if role != _ROLE}

    with paths:
        with open_runner(watcher, **work) as runner:
            results = _results({name: requests[name] for name in parts}, runner)
        report = Report(results, Front(command=command_line(command), version=__version__, **front))
        _publish(paths, folder, _files(report, stem, parts), parts.values() if only else None)
    return Written(report, folder / f"{stem}.pdf", runner.races_played)


def _results(requests: Mapping[str, Request], runner: Runner) -> dict[str, Result[Any]]:
    """Run the studies. One is summed up again if a later one has played on with one of its rule sets."""
    results: dict[str, Result[Any]] = {}
    used: dict[str, dict[str, int]] = {}
    shared = runner.shared = SharedRaces()
    while due := [name for name in requests if name not in used or shared.has_more_than(used[name])]:
        for name in due:
            # It is planned afresh, since it may play weights that an earlier one has saved by now.
            plan = planner_of(requests[name].study.name)(requests[name])
            runner.watcher.begin(f"{list(requests).index(name) + 1}/{len(requests)} {name}", plan.races)
            shared.used = used[name] = {}
            results[name] = Result(plan.carry_out(runner), runner.watcher.files_used)
    return results


def _files(report: Report, stem: str, parts: Mapping[str, str]) -> dict[Path, bytes]:
    """Make all the report's files, by their paths within its folder. `parts` names each study's folder."""
    pngs: dict[str, dict[str, bytes]] = {name: {} for name in report}
    files = {Path(f"{stem}.pdf"): report._pdf(pngs), Path(f"{stem}.json"): report.to_json().encode()}
    for name, result in report.items():
        part = Path(parts[name])
        files |= result._csv_files(part)
        files |= {part / file: picture for file, picture in pngs[name].items()}
        if result._section.kit:
            files[part / "kit.pdf"] = result._pdf()
    return files


def _chosen(parts: dict[str, str], only: Sequence[str]) -> dict[str, str]:
    names = list(map(tidy, parts))
    for name in only:
        if tidy(name) not in names:
            raise PitstopError(f"The file has no experiment '{name}'. {did_you_mean(name, names)}")
    return {name: part for name, part in parts.items() if not only or tidy(name) in map(tidy, only)}


def _publish(paths: Paths, folder: Path, files: Mapping[Path, bytes], parts: Collection[str] | None) -> None:
    """Put the files in place of the earlier report's, or with `parts` in place of those studies' only."""
    paths.write(_ROLE, {folder / file: content for file, content in files.items()})
    written = {file.as_posix(): sha256(content).hexdigest() for file, content in files.items()}
    manifest = _read_manifest(folder)
    for name in written:
        if _was_changed(folder / name, manifest.get(name)):
            paths.keep_old(folder / name)
    stale = [
        name for name in manifest if name not in written and (parts is None or name.split("/")[0] in parts)
    ]
    for name in stale:
        if _was_changed(folder / name, manifest[name]):
            warnings.warn(
                f"{folder / name} is from an earlier report. It was changed, so it stays.", stacklevel=2
            )
        else:
            paths.remove(folder / name)
            del manifest[name]
    listing = json.dumps({"format": 1, "files": manifest | written}, indent=1)
    paths.write(_ROLE, {folder / MANIFEST: listing.encode()})
    paths.publish()
    for name in stale:
        with suppress(OSError):  # a folder goes with its last file
            (folder / name).parent.rmdir()


def _read_manifest(folder: Path) -> dict[str, str]:
    """Return the digests of the earlier report's files. Without a sound list, nothing is known to be ours."""
    try:
        files = json.loads((folder / MANIFEST).read_bytes())["files"]
        return {name: digest for name, digest in files.items() if real(folder) in real(folder / name).parents}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _was_changed(path: Path, digest: str | None) -> bool:
    try:
        return sha256(path.read_bytes()).hexdigest() != digest
    except OSError:
        return os.path.lexists(path)
