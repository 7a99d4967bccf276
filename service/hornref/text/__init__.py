"""Text for people and their spreadsheets, in the standard library alone."""
