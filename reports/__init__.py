"""Results as text, DataFrames, plots and PDF. Nothing here plays a game."""

PLOT_FORMATS = (".png", ".svg", ".pdf")  # here, so that a path can be checked without loading matplotlib
