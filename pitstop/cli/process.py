"""How a command meets its surroundings: any encoding, a full disk, a signal. None ends in a traceback."""

import codecs
import io
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import click

from reports.words.printable import printable
from simulator.errors import PitstopError, loading_libraries
from simulator.files import cannot_write

_PLAIN = {"±": "+/-", "…": "..."}
_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_PLAIN.get(letter, "?") for letter in error.object[error.start : error.end]), error.end


def _tell(opening: str, message: object) -> None:
    with suppress(OSError):  # there is nowhere left to say so
        click.echo(opening + "\n".join(map(printable, str(message).splitlines())), err=True)


@contextmanager
def printing() -> Iterator[None]:
    """Around all of a command, its help included."""
    codecs.register_error("pitstop", _in_ascii)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, io.StringIO())
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="pitstop")
    try:
        with loading_libraries():
            yield
    except PitstopError as error:
        _tell("Error: ", error)
        sys.exit(2)
    except OSError as error:
        unnamed = cannot_write("the output", error)
        _tell("Error: ", f"{error.filename}: {error.strerror}." if error.filename else unnamed)
        sys.stdout = io.StringIO()  # or Python would try again as it exits
        sys.exit(2)


@contextmanager
def working() -> Iterator[None]:
    """Around a command's work, and the imports that it needs."""
    signals: list[int] = []

    def stop(number: int, _: Any) -> None:
        signals.append(number)
        raise KeyboardInterrupt

    try:
        with ExitStack() as stack:
            stack.enter_context(warnings.catch_warnings())
            warnings.showwarning = lambda message, *_, **__: _tell("Warning: ", message)
            for number in _ENDING_SIGNALS if threading.current_thread() is threading.main_thread() else ():
                if signal.getsignal(number) != signal.SIG_IGN:  # nohup's wish stands
                    stack.callback(signal.signal, number, signal.signal(number, stop))
            yield
            sys.stdout.flush()
    except BaseException as error:
        # Whatever came of the signal: a library that is being imported may make an ImportError of it.
        if signals or isinstance(error, KeyboardInterrupt):
            _tell("", "Stopped.")
            with suppress(OSError):
                sys.stdout.flush()
            # A plug-in stuck in a loop would hold up an orderly exit for ever.
            os._exit(128 + (signals[0] if signals else signal.SIGINT))
        raise
