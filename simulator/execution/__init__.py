"""Batches of races: compiled, cut into chunks, and played on workers."""
