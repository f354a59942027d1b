import click


@click.group(invoke_without_command=True)
def command() -> None:
    """List, give or end roles that expire."""


@command.result_callback()
def _show(_: None) -> None:
    from admin.control.grants import standing_grants
    from core.store import Store

    store = Store.open()
    with store.db.read() as connection:
        for grant in standing_grants(connection, store.clock()):
            click.echo(f"{grant.id}\t{grant.person}\t{grant.role}\t{grant.expires_at:%Y-%m-%d %H:%M} UTC")


@command.command()
@click.argument("person")
@click.argument("role")
@click.option("--days", type=int, required=True)
def give(person: str, role: str, days: int) -> None:
    """Lend a role to someone, named by id or email."""
    from admin.control.grants import grant_role
    from bot.cli.operator import system_user
    from company.snapshot import Companies
    from core.store import Store

    store = Store.open()
    grant_role(store, Companies(store).live(), person, role, days, system_user())


@command.command()
@click.argument("id")
def end(id: str) -> None:
    """End a listed grant now."""
    from admin.control.grants import end_grant
    from bot.cli.operator import system_user
    from core.store import Store

    end_grant(Store.open(), id, system_user())
