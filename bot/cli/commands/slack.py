import json

import click

from core.messages import LANGUAGES, Language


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
    from bot.slack.api import Api
    from bot.slack.directory import Directory
    from bot.slack.matching import unmatched
    from bot.slack.settings import SlackSettings
    from core.errors import UserError
    from core.outbox import Rejected
    from core.queues import RetryLater
    from core.store import Store

    settings = SlackSettings.from_environment()
    if settings.slack_bot_token is None:
        raise UserError("slack.no_bot_token")
    try:
        users = unmatched(Store.open(), Directory(Api(settings)))
    except (Rejected, RetryLater) as error:
        raise UserError("slack.cannot_list", why=str(error)) from None
    for user in users:
        click.echo("\t".join((user.id, user.email, "".join(filter(str.isprintable, user.name)))))
