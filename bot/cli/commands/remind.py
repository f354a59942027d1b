import json
from contextlib import suppress
from datetime import datetime

import click


def _aware(_: click.Context, __: click.Parameter, value: str | None) -> datetime | None:
    if value is None:
        return None
    with suppress(ValueError):
        time = datetime.fromisoformat(value)
        if time.tzinfo and 1900 <= time.year <= 2200:
            return time
    raise click.BadParameter("give a time with its offset, such as 2026-11-10T09:00:00-06:00.")


@click.command()
@click.option("--now", metavar="TIME", callback=_aware, help="Show the day of this time, not today.")
@click.option("--dry-run", is_flag=True, help="Show the day's reminders and send nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the owners' reminders as JSON.")
def command(now: datetime | None, dry_run: bool, as_json: bool) -> None:
    """Show a day's reminders. `askfin serve` sends them."""
    if not dry_run:
        raise click.UsageError("`askfin serve` sends reminders at their hour. Add --dry-run to see them.")

    from company.snapshot import Companies
    from core.store import Store
    from graph.markdown import as_markdown
    from scheduler.reminders import owners_reminders, reminders, zones

    store = Store.open()
    company, now = Companies(store).live(), now or store.clock()
    if as_json:
        click.echo(json.dumps(owners_reminders(store, company, now), ensure_ascii=False).encode())
        return
    letters = [letter for letter, _ in reminders(store, company, now, zones(store, company))]
    for letter in letters:
        click.echo(f"## {letter.to.email}\n\n{as_markdown(letter.answer)}\n")
    click.echo(f"{len(letters)} to send. Nothing was sent.", err=True)
