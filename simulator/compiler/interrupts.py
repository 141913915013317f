"""Keeps Ctrl-C from being lost in LLVM's calls back into Python, where exceptions are only printed."""

import _thread
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def hearing_ctrl_c() -> Iterator[None]:
    usual = signal.getsignal(signal.SIGINT)
    if not callable(usual) or threading.current_thread() is not threading.main_thread():
        yield
        return

    def handle(number: int, frame: FrameType | None) -> None:
        modules = (str(each.f_globals.get("__name__")) for each, _ in traceback.walk_stack(frame))
        if any(module.startswith("llvmlite.binding") for module in modules):
            threading.Timer(0.01, _thread.interrupt_main).start()
        else:
            usual(number, frame)

    signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
