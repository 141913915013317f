"""Results as text, DataFrames, plots and PDF. Nothing here plays a game."""
