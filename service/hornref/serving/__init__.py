"""Runs any WSGI app under gunicorn's gevent worker: the referee's, or the table's."""
