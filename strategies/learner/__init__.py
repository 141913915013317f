"""The player that learns: what it sees, how it chooses, how it is trained, and its weights."""
