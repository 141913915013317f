"""Each study's findings as tidy tables. A table or a column, once released, keeps its name and meaning."""
