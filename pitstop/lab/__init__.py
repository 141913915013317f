"""What studies are made of. Each folder uses only those after it: verdicts, candidates, records, trials,
training.
"""
