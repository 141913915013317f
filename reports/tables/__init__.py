"""What studies' tidy tables share. A table or a column, once released, keeps its name and meaning."""
