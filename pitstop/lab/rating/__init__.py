"""What one copy of a card is worth, and the verdict on it."""
