"""The two executables, as processes of their own."""

import gc
import os
import signal


def _run(command: str) -> None:
    # Settings that only a process of our own may make.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # until there is work to save, Ctrl-C just ends it
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts a spinning thread for each core
    gc.set_threshold(100_000)  # numba makes a great many objects that are never garbage
    from pitstop import cli

    getattr(cli, command)(prog_name=command)


def pitstop() -> None:
    _run("pitstop")


def simulate() -> None:
    _run("simulate")


if __name__ == "__main__":
    pitstop()
