from typing import BinaryIO

import click

from hornref.cli.printing import print_json
from hornref.referee import play
from hornref.text.files import read_stream
from hornref.wire.problems import Problem
from hornref.wire.reading import read_json


@click.command("resolve")
@click.argument("file", type=click.File("rb"))
def command(file: BinaryIO) -> None:
    """Apply actions to a state, and print the resolution.

    FILE holds a /resolve request; - reads it from standard input. If the request is refused,
    the problem document is printed instead, its detail goes to standard error, and the exit
    status is 1.
    """
    try:
        print_json(play.resolve(read_json(read_stream(file, "The request"))))
    except Problem as problem:
        print_json(problem.body)
        raise click.ClickException(str(problem)) from None
