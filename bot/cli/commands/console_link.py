import click


@click.command("console-link")
@click.argument("email")
def command(email: str) -> None:
    """Print a link that signs this person in to the console: once, within ten minutes."""
    from audit.log import Entry, append
    from bot.cli.operator import system_user
    from company.snapshot import Companies
    from core.errors import UserError
    from core.store import Store
    from permissions.passes import issue, link_to, new_token
    from permissions.principal import find_principal

    store, token = Store.open(), new_token()
    company = Companies(store).live()
    with store.db.write() as connection:
        if not (principal := find_principal(connection, company, email)):
            raise UserError("console.no_such_person", email=email)
        issue(store, connection, "link", token, email)
        append(store, connection, Entry(kind="link_issued", actor=system_user(), facts={"for": principal.id}))
    click.echo(link_to(store, token))
