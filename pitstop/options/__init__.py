"""What may be asked: the catalog of studies, the kinds of value, and targets."""
