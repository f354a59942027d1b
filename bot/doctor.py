"""The checks of `askfin doctor`. Each one that fails says how to mend it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bot.slack.api import Api
from bot.slack.directory import Directory
from bot.slack.manifest import AGENT_SCOPE, SCOPES
from bot.slack.settings import SlackSettings
from company.snapshot import Companies, Company
from core import outbox, switches
from core.encoders.models import EMBEDDERS, RERANKERS
from core.errors import UserError
from core.messages import say
from core.queues import RetryLater
from core.store import Store

Status = Literal["ok", "note", "FAIL"]
Said = tuple[Status, str]


@dataclass(frozen=True)
class Finding:
    status: Status
    subject: str
    words: str


def examine() -> Iterator[Finding]:
    subject = "database"
    try:
        store = Store.open()
        yield from _about(subject, _database(store))
        subject = "company"
        company = Companies(store).live()
        yield from _about(subject, _company(company))
        yield from _about("encoders", _encoders(company))
    except UserError as error:
        yield Finding("FAIL", subject, error.message())
    yield from _about("slack", _slack())


def _about(subject: str, checks: Iterator[Said]) -> Iterator[Finding]:
    try:
        yield from (Finding(status, subject, words) for status, words in checks)
    except UserError as error:
        yield Finding("FAIL", subject, error.message())


def _said(status: Status, key: str, /, **values: object) -> Said:
    return status, say("en", f"serve.{key}", **values)


def _database(store: Store) -> Iterator[Said]:
    with store.db.read() as connection:
        stopped, troubled = switches.stopped(connection), outbox.troubled(connection)
    yield "ok", store.db.engine.url.set(query={}).render_as_string()
    if stopped:
        yield _said("FAIL", "stopped")
    if troubled:
        reasons = ", ".join(sorted({f"{message.state}: {message.reason}" for message in troubled}))
        yield _said("note", "troubled", count=len(troubled), reasons=reasons)


def _company(company: Company) -> Iterator[Said]:
    yield _said("ok", "company", count=len(company.documents), day=company.loaded_at.date())
    if not company.has_people:
        yield _said("note", "no_people")


def _encoders(company: Company) -> Iterator[Said]:
    for model in (EMBEDDERS[company.profile.language], RERANKERS[company.profile.language]):
        if model.folder.exists():
            yield "ok", model.repository
        else:
            yield _said("note", "no_encoder", model=model.repository, folder=model.folder)


def _slack() -> Iterator[Said]:
    settings = SlackSettings.if_configured()
    if settings is None:
        yield _said("note", "no_slack")
        return
    api = Api(settings)
    yield _said("ok", "bot_token", team=api.team_name)
    if not api.scopes:
        yield _said("note", "scopes_unknown")
    elif missing := sorted(set(SCOPES) - api.scopes - {AGENT_SCOPE}):
        yield _said("FAIL", "missing_scopes", scopes=", ".join(missing))
    else:
        yield _said("ok", "scopes")
    if channel := settings.slack_finance_channel:
        fit = Directory(api).readers(channel, only_private=True)
        yield _said("ok" if fit else "FAIL", "channel" if fit else "bad_channel", channel=channel)
    if settings.slack_app_token is None:
        yield _said("ok", "signed")
        return
    try:
        # Asks for an address without connecting to it, so no event is taken from a running server.
        api.call("apps_connections_open", app_token=settings.slack_app_token.get_secret_value())
    except (outbox.Rejected, RetryLater) as error:
        raise UserError("slack.bad_app_token", why=str(error)) from None
    yield _said("ok", "app_token")
