"""A row for each race or turn, and finding one race among many."""
