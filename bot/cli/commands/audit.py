from datetime import datetime
from pathlib import Path

import click

_DAY = click.DateTime(["%Y-%m-%d"])


@click.group()
def command() -> None:
    """Check the audit log, keep it within its period, and take evidence from it."""


@command.command()
def verify() -> None:
    """Exit 0 only if the log is whole and unaltered."""
    from audit.verify import verify
    from core.messages import say
    from core.store import Store

    click.echo(say("en", "audit.whole", **vars(verify(Store.open()))))


@command.command()
def daily() -> None:
    """Run the daily audit now. Exit 0 only if it flags nothing."""
    from admin.control.daily_audit import run_daily_audit
    from bot.cli.operator import system_user
    from core.messages import say
    from core.store import Store

    report = run_daily_audit(Store.open(), system_user())
    if report.tampering:
        raise report.tampering
    for finding in report.findings:
        click.echo(
            "\t".join((finding.person, say("en", f"records.reason_{finding.reason}"), *finding.turns[:3]))
        )
    click.echo(say("en", "records.audited", **vars(report), flags=len(report.findings)))
    raise click.exceptions.Exit(bool(report.findings))


@command.command()
def archive() -> None:
    """Archive what is older than the retention period. A server does this daily."""
    from audit.retention.archive import archive
    from audit.search.index import catch_up
    from bot.cli.operator import system_user
    from core.messages import say
    from core.store import Store

    store = Store.open()
    click.echo(say("en", "records.archived", count=archive(store, system_user())))
    catch_up(store)


@command.command()
@click.argument("person")
@click.confirmation_option(prompt="This cannot be undone. Erase?")
def erase(person: str) -> None:
    """Erase all that one person, named by id or email, asked and was told."""
    from admin.control.erasure import erase
    from bot.cli.operator import system_user
    from core.messages import say
    from core.store import Store
    from graph.assistant import Assistant

    click.echo(say("en", "records.erased", count=erase(Assistant(Store.open()), person, system_user())))


@command.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--as", "taker", required=True, help="The email of the person whose access decides what it holds."
)
@click.option("--from", "first", type=_DAY, required=True)
@click.option("--to", "last", type=_DAY, required=True)
def pack(file: Path, taker: str, first: datetime, last: datetime) -> None:
    """Write a signed evidence pack for a period."""
    from audit.evidence.pack import Period
    from bot.cli.evidence_pack import save_pack

    save_pack(file, taker, Period(first=first.date(), last=last.date()))


@command.command()
def key() -> None:
    """Print the public key that checks this installation's packs."""
    from audit.evidence.seal import public_key
    from core.store import Store

    click.echo(public_key(Store.open().keys))


@command.command("check-pack")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--key", required=True, help="The public key that the server shows under Records.")
def check_pack(file: Path, key: str) -> None:
    """Check an evidence pack, on any machine."""
    from audit.evidence.seal import check_pack
    from core.messages import say

    manifest = dict(check_pack(file, key))
    click.echo(say("en", "records.pack_holds", **manifest))
    click.echo(say("en", "records.pack_genuine"))
