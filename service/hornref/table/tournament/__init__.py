"""The host of a tournament: who is who, where each table plays, and the pages' routes.

The referee runs the tournament itself. This part holds no rule of seating or ranking.
"""
