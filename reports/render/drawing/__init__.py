"""All use of matplotlib."""

import os
import sys
from contextlib import suppress

# Charts need no back end, but matplotlib will not even load if MPLBACKEND names one that it cannot find.
if "matplotlib" not in sys.modules and (_backend := os.environ.pop("MPLBACKEND", None)):
    try:
        import matplotlib
    finally:
        os.environ["MPLBACKEND"] = _backend
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = _backend  # for the user's own plots
