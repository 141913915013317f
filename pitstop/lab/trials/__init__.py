"""One rule set, played by strong and by casual players, and measured in full."""
