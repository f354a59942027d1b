import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from core.messages import LANGUAGES, Language
from core.spreadsheets import inert

if TYPE_CHECKING:
    from bot.slack.directory import Directory

MEMBERS = "slack-members.csv"


@click.group()
def command() -> None:
    """Set up the Slack app, and look after it."""


@command.command()
@click.option(
    "--url", metavar="https://HOST", help="Take signed events at this server instead of by Socket Mode."
)
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
@click.option("--no-agent", is_flag=True, help="Leave out suggested prompts and the working indicator.")
def manifest(url: str | None, language: Language, no_agent: bool) -> None:
    """Print the manifest from which to create the app."""
    from bot.slack.manifest import manifest
    from core.errors import UserError

    if url is not None and not url.startswith("https://"):
        raise UserError("slack.needs_https")
    click.echo(json.dumps(manifest(language, url=url, agent=not no_agent), indent=2, ensure_ascii=False))


@command.command()
def unmatched() -> None:
    """List Slack members whose email is not that of an active person in `people`."""
    from bot.slack.unmatched_members import unmatched
    from core.store import Store

    with _workspace() as directory:
        users = unmatched(Store.open(), directory)
    for user in users:
        click.echo("\t".join((user.id, user.email, "".join(filter(str.isprintable, user.name)))))


@command.command()
@click.option("--into", "folder", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--replace", is_flag=True, help="Even if the folder has a table of people from elsewhere.")
def people(folder: Path, replace: bool) -> None:
    """Draft `people` from the workspace's full members. Guests and bots are left out."""
    import csv
    import tempfile

    from bot.cli.imports import import_files
    from company.folder.layout import EXPORTS, tables_of
    from company.folder.report import Report
    from core.errors import UserError

    present = tables_of(folder, Report()).sources.get("people")
    if present and present.files != [f"{EXPORTS}/{MEMBERS}"] and not replace:
        raise UserError("exports.has_people", folder=folder)
    with _workspace() as directory:
        members = [user for user in directory.everyone(patient=True) if user.standing == "member"]
    with tempfile.TemporaryDirectory() as scratch:
        with (path := Path(scratch, MEMBERS)).open("w", encoding="utf-8-sig", newline="") as file:
            rows = ([user.id, inert(user.name or user.email), user.email] for user in members if user.email)
            csv.writer(file).writerows([["id", "name", "email"], *rows])
        import_files([path], folder, "people", {}, replace=True)


@contextmanager
def _workspace() -> Iterator["Directory"]:
    from bot.slack.api import Api
    from bot.slack.directory import Directory
    from bot.slack.settings import SlackSettings
    from core.errors import UserError
    from core.outbox import Rejected
    from core.queues import RetryLater

    settings = SlackSettings.from_environment()
    if settings.slack_bot_token is None:
        raise UserError("slack.no_bot_token")
    try:
        yield Directory(Api(settings))
    except (Rejected, RetryLater) as error:
        raise UserError("slack.cannot_list", why=str(error)) from None
