"""Users' own code: loading it, and naming it."""
