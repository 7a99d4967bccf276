"""The table's log: what an operator has to know, and never a request's path, cookie or body."""

import logging

# Under gunicorn's own logger, its lines get the same place and form as gunicorn's.
log = logging.getLogger("gunicorn.error.table")
