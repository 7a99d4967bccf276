"""What every game shares, in the standard library alone: no HTTP, no schemas, no I/O."""
