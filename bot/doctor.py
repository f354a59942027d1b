"""The checks of `askfin doctor`. Each one that fails says how to mend it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bot.slack.api import Api
from bot.slack.directory import Directory
from bot.slack.manifest import AGENT_SCOPE, SCOPES
from bot.slack.settings import SlackSettings
from bot.slack.socket_mode import Socket
from company.snapshot import Companies, Company
from core import outbox, switches
from core.encoders.models import EMBEDDERS, NAME_TAGGER, RERANKERS
from core.encoders.network import network
from core.errors import UserError
from core.messages import say
from core.store import Store
from llm.settings import ModelSettings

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
        yield Finding("FAIL", subject, error.for_operator())
    yield from _about("slack", _slack())


def _about(subject: str, checks: Iterator[Said]) -> Iterator[Finding]:
    try:
        yield from (Finding(status, subject, words) for status, words in checks)
    except UserError as error:
        yield Finding("FAIL", subject, error.for_operator())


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
    language, masks = company.profile.language, ModelSettings.from_environment().model
    for model in (EMBEDDERS[language], RERANKERS[language], *([NAME_TAGGER] if masks else [])):
        network(model)  # which downloads it if need be, as the first question would
        yield "ok", model.repository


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
    # Closed at once, with nothing acknowledged: Slack may hand any open connection an event.
    socket = Socket(settings.slack_app_token.get_secret_value(), api.client)
    socket.open()
    socket.close()
    yield _said("ok", "app_token")
