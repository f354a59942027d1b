import click


@click.group(invoke_without_command=True)
def command() -> None:
    """List, place or lift legal holds, which suspend archiving and erasure."""


@command.result_callback()
def _show(_: None) -> None:
    from audit.retention.holds import standing_holds
    from core.store import Store

    with Store.open().db.read() as connection:
        for hold in standing_holds(connection):
            click.echo(f"{hold.matter}\t{hold.placed_by}\t{hold.placed_at:%Y-%m-%d %H:%M} UTC")


@command.command()
@click.argument("matter")
def place(matter: str) -> None:
    """Keep everything, until this hold is lifted."""
    from audit.retention.holds import place_hold
    from bot.cli.operator import system_user
    from core.store import Store

    place_hold(Store.open(), matter, system_user())


@command.command()
@click.argument("matter")
def lift(matter: str) -> None:
    """End one hold. Others stay."""
    from audit.retention.holds import lift_hold
    from bot.cli.operator import system_user
    from core.store import Store

    lift_hold(Store.open(), matter, system_user())
