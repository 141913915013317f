"""What a command, or the same call in Python, costs. Unix only."""

import os
import resource
import shlex
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

PITSTOP = [sys.executable, "-m", "pitstop"]


class Cost(NamedTuple):
    seconds: float
    cores: float  # kept busy, on average
    megabytes: float  # at the peak


def cost_of(line: str, folder: str | Path | None = None, status: int = 0, **environment: str) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(
        [*PITSTOP, *shlex.split(line)],
        cwd=folder,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | environment,  # as an installed copy has bytecode
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, ending, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"This failed: pitstop {line}")
    return Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, _megabytes(usage))


def cost_in_python(study: str, options: dict[str, Any], folder: Path, **environment: str) -> Cost:
    """Time a study and its answer, in a fresh program that has played some races already."""
    with ProcessPoolExecutor(1, get_context("spawn")) as program:
        return program.submit(_call, study, options, folder, environment).result()


def _call(study: str, options: dict[str, Any], folder: Path, environment: dict[str, str]) -> Cost:
    os.environ.update(environment)
    os.chdir(folder)
    import pitstop

    str(pitstop.simulate(games=10))
    pdf = options.pop("pdf", None)
    began, used = time.perf_counter(), time.process_time()
    result = getattr(pitstop, study)(**options)
    result.to_pdf(pdf) if pdf else str(result)
    seconds = time.perf_counter() - began
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return Cost(seconds, (time.process_time() - used) / seconds, _megabytes(usage))


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
