"""Playing games: one at a time, or side by side in a pool of worker processes."""
