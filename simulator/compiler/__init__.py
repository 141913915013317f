"""From plain Python to machine code. All that leans on the internals of numba lives here."""
