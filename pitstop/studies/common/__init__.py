"""What several studies share: requests, trials, verdicts and searches."""
