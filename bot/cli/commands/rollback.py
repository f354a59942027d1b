import click


@click.command()
def command() -> None:
    """Go back to the company's data as it was before the latest load."""
    from admin.publish import rollback
    from admin.refresh import refresh
    from bot.cli.operator import system_user
    from core.messages import say
    from core.store import Store

    store = Store.open()
    company, changed = rollback(store, system_user())
    when = company.loaded_at.isoformat(timespec="seconds")
    details = {"generation": company.generation, "when": when, "changed": ", ".join(changed) or "-"}
    click.echo(say("en", "company.rolled_back", **details))
    # Live tables went back too, and an old list of people would let a leaver in again.
    for problem in refresh(store, system_user()).problems:
        click.echo(problem.message(), err=True)
