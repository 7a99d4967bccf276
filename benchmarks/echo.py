"""The baseline: a Flask route that echoes the body with the standard json.

`python -m benchmarks.echo --port N` serves it with the referee's own gunicorn settings.
"""

import json

import click
from flask import Flask, Response, request

from hornref.serving.server import serve


def create_app():
    app = Flask(__name__)

    @app.post("/resolve")
    def echo():
        return Response(json.dumps(json.loads(request.get_data())), content_type="application/json")

    @app.get("/healthz")
    def health():
        return {"status": "ok"}

    return app


@click.command()
@click.option("--port", type=int, required=True)
@click.option("--workers", default=1)
def main(port, workers):
    serve(create_app, "127.0.0.1", port, workers)


if __name__ == "__main__":
    main()
