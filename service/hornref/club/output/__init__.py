"""What the commands write: the next sheet, the slips, the standings and the projector."""
