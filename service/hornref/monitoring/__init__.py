"""The metrics and the request log, which the server and the app both write to."""
