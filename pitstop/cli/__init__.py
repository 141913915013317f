"""The two executables."""

from pitstop.cli.commands import pitstop, simulate

__all__ = ["pitstop", "simulate"]
