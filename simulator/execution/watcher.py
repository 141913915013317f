"""Who is told how the work goes."""

import warnings


class Watcher:
    """This one keeps quiet; the commands have one that draws a bar."""

    def begin(self, title: str, races: int) -> None: ...

    def advance(self, races: int) -> None: ...

    def compiling(self, what: str, seconds: float) -> None: ...

    def end(self) -> None: ...

    def warn(self, message: str) -> None:
        warnings.warn(message, stacklevel=2)
