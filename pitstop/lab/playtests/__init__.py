"""From a real table's score sheet to a casual player who plays like that table."""
