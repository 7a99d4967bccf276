"""The companion for games with real cards: one phone in the middle of the table.

The phone keeps the game, and sends all of it with every call. Nothing is stored here.
"""
