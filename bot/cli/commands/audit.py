import click


@click.group()
def command() -> None:
    """Check the audit log."""


@command.command()
def verify() -> None:
    """Exit 0 only if the log is whole and unaltered."""
    from audit.verify import verify
    from core.messages import say
    from core.store import Store

    click.echo(say("en", "audit.whole", **vars(verify(Store.open()))))
