"""The coach: hints in a game with bots, and reviews of any record.

A page sends the whole record with every call. Nothing is stored here.
"""
