"""Plays games between bots. It asks them for moves, times them, and calls the referee.

`tournament`, `compare` and `check_bot` are its three commands. Each reads its settings with
`config`, and has `play` run the games, which reaches the entrants through `bots`. `report` turns a
tournament's records into standings and a page.
"""
