"""The entrants, the protocol that they speak, and the transports that reach them."""
