class RunError(Exception):
    """Why a tournament cannot start or go on, in words for whoever runs it."""
