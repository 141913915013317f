"""What the sections of several studies share: their parts, charts, scorecards and small print."""
