"""Runs a tournament of bots. It asks them for moves, times them, and calls the referee.

`config` reads the file, `run` hands the games of the `plan` to a `pool` of workers, each of which
plays a `game` through the `transports`. The records go to the `folder`, and `summary` and `report`
are made from them.
"""
