"""The experiments file: read it, check it, run it into a report."""
