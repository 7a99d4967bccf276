"""One file for each subcommand, which it exports as `command`."""
