import click


@click.command()
def command() -> None:
    """Go back to the company's data as it was before the latest load."""
    from admin.publish import rollback
    from bot.cli.operator import system_user
    from core.messages import say
    from core.store import Store

    company, changed = rollback(Store.open(), system_user())
    when = company.loaded_at.isoformat(timespec="seconds")
    details = {"generation": company.generation, "when": when, "changed": ", ".join(changed) or "-"}
    click.echo(say("en", "company.rolled_back", **details))
