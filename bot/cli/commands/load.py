from pathlib import Path

import click


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Check a company folder, then replace the company's data: all or nothing."""
    from admin.publish import prepare, publish
    from bot.cli.operator import system_user
    from core.messages import say
    from core.progress import on_terminal
    from core.store import Store

    store = Store.open()
    company, notes = prepare(store, folder, on_terminal)
    for note in notes:
        click.echo(note.message(), err=True)
    publish(store, company.generation, system_user())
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
