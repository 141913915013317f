"""One module for each study, whose `prepare` checks a request and plans the races; and what they share."""
