"""The table in the browser. It stores games, and asks the referee for every ruling."""
