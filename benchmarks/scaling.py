"""Whole commands: start-up, time and memory as the races grow, and how soon Ctrl-C stops. Unix only."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from statistics import median

SIMULATE = [sys.executable, "-m", "pitstop", "simulate"]


def measure(*words: str, **environment: str) -> tuple[float, float, bytes]:
    """Seconds, peak megabytes and output."""
    began = time.perf_counter()
    process = subprocess.Popen([*SIMULATE, *words], stdout=subprocess.PIPE, env=os.environ | environment)
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return (
        time.perf_counter() - began,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        output,
    )


def seconds_to_stop(*words: str) -> float:
    process = subprocess.Popen([*SIMULATE, "--games", "1e12", *words], stderr=subprocess.DEVNULL)
    time.sleep(3)
    began = time.perf_counter()
    process.send_signal(signal.SIGINT)
    process.wait()
    return time.perf_counter() - began


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would pass on "ignore"
    with tempfile.TemporaryDirectory() as empty:
        print(f"first run, with compiling: {measure('--games', '1', PITSTOP_CACHE=empty)[0]:.1f} s")
    measure("--games", "1")
    for words in (["--help"], ["--games", "1e6"]):
        print(f"simulate {' '.join(words)}: {median(measure(*words)[0] for _ in range(7)):.2f} s")
    for games in ("1e5", "1e6", "1e7", "1e8"):
        _, megabytes, output = measure("--games", games, "--strategies", "blocker", "--json")
        print(f"{games} races: {json.loads(output)['timing']['seconds']:.2f} s of play, {megabytes:.0f} MB")
    stalling = ["--strategies", "blocker", "--exits", "0", "--max-turns", "1e4", "--season-length", "1000"]
    print(f"Ctrl-C: {seconds_to_stop():.2f} s, and {seconds_to_stop(*stalling):.2f} s on rules that stall")
