"""The `askfin` command. Each module in `commands/` defines one subcommand, as `command`."""

import atexit
import gc
import os
import pkgutil
from importlib import import_module
from typing import Any

import click

from bot.cli import commands
from bot.logs import log_faults_only
from core.errors import UserError
from core.messages import say


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        log_faults_only()
        tune_process()
        try:
            return super().invoke(ctx)
        except UserError as error:
            click.echo(error.for_operator(), err=True)
            ctx.exit(1)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception as error:
            from core.outages import outage, outage_message

            if not (cause := outage(error)):
                raise
            click.echo(say("en", outage_message(error), why=cause), err=True)
            ctx.exit(1)


def tune_process() -> None:
    """Call it before NumPy is imported."""
    # A turn's matrices are too small to share out, and idle BLAS threads spin on the other cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Most of the heap is libraries and company data, which the collector would keep walking in vain.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)  # or it walks them again on the way out


@click.group(cls=Commands)
@click.version_option(package_name="askfin")
def askfin() -> None:
    """A finance assistant that cites, calculates and keeps to each person's access."""
