"""The compiled game: it deals, referees, scores and counts, and allocates nothing."""
