"""Sections set as text, HTML, plots and PDF, and tables as CSV."""
