"""What a strategy is written against: its cards, its view of the table, its knobs."""
