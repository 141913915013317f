"""Tallies, and the estimates and metrics that come from them."""
