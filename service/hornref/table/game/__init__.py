"""A game at the table, and the changes to it. Nothing here does I/O or reads a clock."""
