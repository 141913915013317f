"""Results as text, DataFrames, plots and PDF. Nothing here plays a game."""

from pathlib import Path

# These are here so that an option can be checked without loading matplotlib or Babel.
PLOT_FORMATS = (".png", ".svg", ".pdf")
ENGLISH = "en"
# By language. A catalog is a folder, named after the locale whose numbers, lists and plurals it takes.
CATALOGS = {
    folder.name.partition("_")[0]: folder
    for folder in sorted(Path(__file__).parent.glob("words/catalogs/*/"))
}
