"""An organiser's files: the list of entrants, the score sheet and the table slips."""
