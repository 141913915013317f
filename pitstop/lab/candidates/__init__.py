"""Which rule sets are worth trying: the points of a sweep, and the steps of a search."""
