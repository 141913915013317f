"""Players who get better at some rules, by learning or by tuning; and the judge of a review."""
