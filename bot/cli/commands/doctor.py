import click


@click.command()
def command() -> None:
    """Check the database, company data, encoders and each service that is set up, and say how to fix each.

    Exits 1 if something needs mending.
    """
    from bot.doctor import run_checks

    healthy = True
    for finding in run_checks():
        click.echo(f"{finding.status:<5}{finding.subject:<10}{finding.words}")
        healthy &= finding.status != "FAIL"
    raise SystemExit(0 if healthy else 1)
