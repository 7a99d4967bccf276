"""`hornref compare`: two bots play the same deals, and statistics say which is better."""
