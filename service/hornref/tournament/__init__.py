"""Tournaments: seating and standings for anyone, and a runner for bots."""
