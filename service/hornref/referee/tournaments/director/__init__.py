"""A whole tournament as a state: its roster, heats and results, and the actions that change it."""
