"""The built-in players, on the same API as a plug-in."""
