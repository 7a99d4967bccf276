"""What the referee says to players, in each of its languages. A game's own words lie beside it."""
