"""Numbers and phrases as people read them, for the sections and for the tables' columns of text."""
