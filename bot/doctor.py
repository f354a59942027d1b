"""The checks of `askfin doctor`. Each one that fails says how to fix it."""

from collections.abc import Iterator
from dataclasses import dataclass
from email.utils import parseaddr
from tempfile import TemporaryFile
from typing import Literal

import httpx
from flask import Flask

from admin.overview import PriceSettings
from audit.retention.archive import RetentionSettings
from bot.console.oidc import OidcSettings, Provider
from bot.health.endpoints import HealthSettings
from bot.slack.api import Api
from bot.slack.directory import Directory
from bot.slack.manifest import AGENT_SCOPE, SCOPES
from bot.slack.settings import SlackSettings
from bot.slack.socket_mode import Socket
from company.snapshot import Companies, Company
from core import outbox, switches
from core.encoders.models import NAME_TAGGER, for_search
from core.encoders.network import network
from core.errors import UserError
from core.messages import say
from core.outages import has_no_room
from core.queues import QueueSettings
from core.settings import Settings
from core.store import Store
from graph.llm.exam import run_exam
from llm import exams
from llm.embeddings import outside_embedding
from llm.faults import NoReply, explain
from llm.gateway import Gateway
from llm.settings import ModelSettings
from scheduler.tick import SchedulerSettings
from tools.actions import mail_servers
from tools.actions.settings import ActionSettings
from tools.reports.anomalies import ReportSettings

Status = Literal["ok", "note", "FAIL"]
Said = tuple[Status, str]
_OTHER_SETTINGS = (
    HealthSettings, PriceSettings, QueueSettings, ReportSettings, RetentionSettings, SchedulerSettings,
)  # fmt: skip
"""Those that no other check reads. A bad one would stop the server, or a job long after the start."""


@dataclass(frozen=True)
class CheckResult:
    status: Status
    subject: str
    words: str


def run_checks() -> Iterator[CheckResult]:
    subject = "database"
    try:
        store = Store.open()
        yield from _about(subject, _database(store))
        subject = "company"
        company = Companies(store).live()
        yield from _about(subject, _company(company))
        yield from _about("encoders", _encoders(store, company))
        yield from _about("model", _model(store, company))
    except UserError as error:
        yield CheckResult("FAIL", subject, error.for_operator())
    for section in _OTHER_SETTINGS:
        try:
            section.from_environment()
        except UserError as error:
            yield CheckResult("FAIL", "settings", error.for_operator())
    yield from _about("slack", _slack())
    yield from _about("sign-in", _sign_in())
    try:
        actions = ActionSettings.from_environment()
    except UserError as error:
        yield CheckResult("FAIL", "actions", error.for_operator())
        return
    for subject, check in (("smtp", _smtp), ("imap", _imap), ("webhook", _webhook), ("export", _export)):
        yield from _about(subject, check(actions))


def _about(subject: str, checks: Iterator[Said]) -> Iterator[CheckResult]:
    try:
        yield from (CheckResult(status, subject, words) for status, words in checks)
    except UserError as error:
        yield CheckResult("FAIL", subject, error.for_operator())


def _said(status: Status, key: str, /, **values: object) -> Said:
    return status, say("en", f"serve.{key}", **values)


def _database(store: Store) -> Iterator[Said]:
    with store.db.read() as connection:
        stopped, troubled = switches.stopped(connection), outbox.troubled(connection)
    if store.db.is_sqlite and has_no_room(store.home):  # it may still open, and be read
        raise UserError("errors.disk_full", why=store.home)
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


def _encoders(store: Store, company: Company) -> Iterator[Said]:
    language, masks = company.profile.language, store.settings.of(ModelSettings).model
    for model in (*for_search(language), *([NAME_TAGGER] if masks else [])):
        network(model)  # which downloads it if need be, as the first question would
        yield "ok", model.repository


def _model(store: Store, company: Company) -> Iterator[Said]:
    """It runs the exam afresh, so it is also how a model that failed gets another try."""
    gateway = Gateway(store, store.settings.of(ModelSettings))
    for model in gateway.models:
        try:
            result = run_exam(model)
        except NoReply as fault:
            why = explain(fault.cause)
            yield "FAIL", say("en", "model.no_reply", model=model.name, why=why, detail=fault.detail).strip()
            continue
        with store.db.write() as connection:
            exams.record(store, connection, exams.exam_key(model.settings, model.name), result)
        status: Status = "ok" if result.passed else "FAIL"
        key = "model.passed" if result.passed else "model.failed"
        yield status, say("en", key, model=model.name, correct=result.correct, questions=result.questions)
        if result.fault:
            yield "note", explain(result.fault)
    if embedding := outside_embedding(store, company):
        language = company.profile.language
        embedding.embed(
            [say(language, "serve.sample_question")] * gateway.settings.model_embedding_batch, language
        )
        yield "ok", embedding.name


def _slack() -> Iterator[Said]:
    settings = SlackSettings.from_environment().if_configured()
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


def _sign_in() -> Iterator[Said]:
    settings = OidcSettings.from_environment()
    if settings.oidc_issuer:
        callback = f"{Settings.from_environment().console_url.rstrip('/')}/sign-in/callback"
        Provider(Flask(__name__), settings).check_client(callback)
        yield _said("ok", "provider", issuer=settings.oidc_issuer, callback=callback)
    elif settings.oidc_client_id or settings.oidc_client_secret:
        yield _said("FAIL", "no_issuer")


def _smtp(settings: ActionSettings) -> Iterator[Said]:
    """It goes as far as naming the sender, and sends nothing."""
    if not settings.smtp_host:
        return
    sender = parseaddr(settings.mail_from)[1]
    with mail_servers.smtp(settings) as server:
        try:
            code = str(server.mail(sender)[0])
        except (OSError, ValueError) as error:
            code = type(error).__name__
    if code != "250":
        raise UserError("mail.sender_refused", sender=sender, why=code)
    yield "ok", say("en", "mail.can_send", host=settings.smtp_host, sender=sender)


def _imap(settings: ActionSettings) -> Iterator[Said]:
    if settings.imap_host:
        with mail_servers.inbox(settings):
            yield "ok", say("en", "mail.can_read", host=settings.imap_host)


def _webhook(settings: ActionSettings) -> Iterator[Said]:
    """Any answer will do, since a webhook need take nothing but a POST. Its path may hold a secret."""
    if not settings.webhook_url:
        return
    host = httpx.URL(settings.webhook_url).host
    try:
        httpx.options(settings.webhook_url, timeout=mail_servers.TIMEOUT)
    except (httpx.HTTPError, OSError) as error:
        raise UserError("serve.bad_webhook", host=host, why=type(error).__name__) from None
    yield _said("ok", "webhook", host=host)


def _export(settings: ActionSettings) -> Iterator[Said]:
    if not (folder := settings.export_folder):
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError("serve.bad_export_folder", folder=folder, why=error.strerror) from None
    yield "ok", str(folder)
