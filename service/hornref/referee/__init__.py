"""The referee's operations. Each takes a JSON value and returns one, or raises Problem."""
