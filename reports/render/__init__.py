"""Sections set as text, plots and PDF."""
