"""`askfin report`: prepare a report, and look after the definitions behind it."""

from datetime import datetime

import click

_JSON = click.option("--json", "for_scripts", is_flag=True, help="Print one JSON object.")
_DATE = click.DateTime(["%Y-%m-%d"])


@click.group(invoke_without_command=True, no_args_is_help=True)
@click.option("--entity", help="As in the facts.")
@click.option("--period", type=_DATE, help="The period's last day.")
@click.option("--xlsx", type=click.Path(dir_okay=False), help="Also save the review as this workbook.")
@_JSON
def command(entity: str | None, period: datetime | None, xlsx: str | None, for_scripts: bool) -> None:
    """Prepare a report. Exits 1 if it is blocked."""
    if click.get_current_context().invoked_subcommand:
        return
    if not (entity and period):
        raise click.UsageError("Give --entity and --period.")
    from bot.cli.reports import prepare

    raise SystemExit(0 if prepare(entity, period.date(), xlsx, for_scripts) else 1)


@command.command()
@click.argument("name")
@_JSON
def impact(name: str, for_scripts: bool) -> None:
    """List the metrics and checks that a change to an item or a metric would reach."""
    from bot.cli.reports import show_impact

    show_impact(name, for_scripts)


@command.command()
def suggest() -> None:
    """Print, as rows for checks.csv, relations that have always held and that no check covers."""
    from bot.cli.reports import show_suggestions

    show_suggestions()


@command.command("try")
@click.argument("metric")
@click.argument("formula", default="")
@click.option("--entity", required=True, help="As in the facts.")
@click.option("--periods", type=click.IntRange(5, 10), default=8, show_default=True)
@click.option("--version", type=_DATE, help="Start from the version that holds on this day.")
@_JSON
def try_(
    metric: str, formula: str, entity: str, periods: int, version: datetime | None, for_scripts: bool
) -> None:
    """Run FORMULA beside the metric's definition over past periods.

    Without FORMULA, compare the metric's last two versions.
    """
    from bot.cli.reports import show_trial

    proposal = {"metric": metric, "formula": formula, "entity": entity, "periods": periods}
    show_trial({**proposal, "version": version and version.date()}, for_scripts)
