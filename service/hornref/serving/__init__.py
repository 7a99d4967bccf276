"""gunicorn, for both the referee and the table."""
