import click

import hornref


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1), default=2, show_default=True)
def command(host: str, port: int, workers: int) -> None:
    """Serve the referee over HTTP."""
    from hornref.api.server import serve

    serve(hornref.create_app, host, port, workers)
