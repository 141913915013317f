"""The two executables, as processes of their own."""

import gc
import os


def _trim_overheads() -> None:
    """Settings that only a process of our own may make."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts a spinning thread for each core
    gc.set_threshold(100_000)  # numba makes a great many objects that are never garbage


def pitstop() -> None:
    _trim_overheads()
    from pitstop import cli

    cli.pitstop(prog_name="pitstop")


def simulate() -> None:
    _trim_overheads()
    from pitstop import cli

    cli.simulate(prog_name="simulate")


if __name__ == "__main__":
    pitstop()
