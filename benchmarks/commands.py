"""What the benchmarks of whole commands share. Unix only."""

import os
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PITSTOP = [sys.executable, "-m", "pitstop"]


@dataclass(frozen=True)
class Cost:
    seconds: float
    cores: float  # kept busy, on average
    megabytes: float  # at the peak
    output: bytes


def cost_of(line: str, folder: str | Path | None = None, status: int = 0, **environment: str) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(
        [*PITSTOP, *shlex.split(line)],
        cwd=folder,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | environment,  # as an installed copy has bytecode
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    output = process.stdout.read()
    _, ending, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - began
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"This failed: pitstop {line}")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, (usage.ru_utime + usage.ru_stime) / seconds, megabytes, output)
