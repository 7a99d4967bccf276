"""Files as such: where they are, and how their bytes become rows of cells."""
