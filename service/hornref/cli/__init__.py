"""The `hornref` command. Each file in `commands` is one subcommand, imported only when needed."""

import errno
import importlib
import os
import pkgutil
import sys
from contextlib import suppress
from typing import Any

import click

from hornref.cli import commands
from hornref.text.files import FileTooLarge

_UNIX_MODULES = ("fcntl", "grp", "pwd", "resource", "termios")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        modules = pkgutil.iter_modules(commands.__path__)
        return sorted(module.name.replace("_", "-") for module in modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ModuleNotFoundError as error:
            if error.name not in _UNIX_MODULES:
                raise
            needs = f"hornref {ctx.invoked_subcommand} needs Linux or macOS"
            raise click.ClickException(f"{needs}. On Windows, run it in WSL.") from None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Errors that any command can meet, --help included, are shown as one line."""
        try:
            return super().main(*args, **kwargs)
        except FileTooLarge as error:
            message = str(error)
        except MemoryError:
            message = "There is not enough memory for this. Is it the right file?"
        except OSError as error:
            message = _in_words(error)
            _drop_unwritable_output()
        # Outside the except block, the traceback has let go of whatever filled the memory.
        with suppress(OSError):
            click.ClickException(message).show()
        sys.exit(1)


def _in_words(error: OSError) -> str:
    cause = error.strerror or str(error) or type(error).__name__
    if error.errno in _NO_ROOM:
        return f"Cannot write {error.filename or 'the output'}. {cause}."
    return f"{error.filename}: {cause}." if error.filename else f"{cause}."


def _drop_unwritable_output() -> None:
    """Without this, Python would try again as it exits, and print that failure too."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hornref")
def main() -> None:
    """A referee for 6 nimmt! and Rhino Hero."""
