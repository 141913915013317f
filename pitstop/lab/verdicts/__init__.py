"""From figures and targets to a verdict."""
