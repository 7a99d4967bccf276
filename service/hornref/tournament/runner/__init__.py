"""Runs a tournament of bots. The runner is the host: it holds the clock and talks to the bots.

`config` reads the file, `run` hands the games of the `plan` to a `pool` of workers, each of which
plays a `game` through the `transports`. The records go to the `folder`, and `summary` and `report`
are made from them.
"""
