"""What the user asks for: a tournament file, or a bot that is named on the command line."""
