from pathlib import Path

import click


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--preview", is_flag=True, help="Show what would change, and load nothing.")
@click.option("--folder-wins", is_flag=True, help="Replace what was published in the console, too.")
def command(folder: Path, preview: bool, folder_wins: bool) -> None:
    """Check a company folder, then replace the company's data: all or nothing."""
    from admin.publish import prepare, publish
    from bot.cli.operator import system_user
    from core.errors import SetupError
    from core.messages import say
    from core.progress import on_terminal
    from core.store import Store
    from kb.token_store import read_ahead

    store = Store.open()
    prepared = prepare(store, folder, on_terminal, folder_wins=folder_wins)
    company = prepared.company
    for note in prepared.notes:
        click.echo(note.message(), err=True)
    if preview:
        from admin.preview.text import described

        click.echo(described(store, prepared))
        return
    publish(store, prepared, system_user())
    click.echo(
        say("en", "company.loaded", name=company.profile.name or folder, generation=company.generation)
    )
    for name, batch in sorted(company.batches.items()):
        if batch.size or batch.source_file:
            click.echo(f"  {name:<10} {batch.size:>10,}")
    if not company.has_people:
        click.echo(say("en", "company.no_people"))
    if company.documents and not company.batches["documents"].source_file:
        click.echo(say("en", "company.no_register"))
    try:
        for _ in on_terminal(read_ahead(store, company), "read ahead"):
            pass
    except SetupError as error:  # the load stands, and most questions do without this encoder
        click.echo(error.for_operator(), err=True)
