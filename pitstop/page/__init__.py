"""`pitstop serve`: a page on which a designer changes a rule and sees the answer."""
