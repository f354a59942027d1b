"""How requests for access and grants are put into words, and told to people."""

from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from company.snapshot import Company
from core.answer import Answer, Button, Link
from core.audience import EVERYONE, Audience, only
from core.messages import Language, say
from core.outbox import notify
from core.store import Store
from permissions.principal import Principal
from permissions.scopes import Scope


def scope_name(company: Company, scope: Scope, language: Language) -> str:
    """Only for someone who may know of the project."""
    if scope.data:
        return say(language, f"grants.all_{scope.data}")
    project = company.projects.get(scope.project)
    return say(language, "grants.project", name=project.name if project else scope.project)


def asked_name(data: str, words: str, language: Language) -> str:
    """What was asked for, in the asker's own words: the same whether or not they name anything."""
    return say(language, f"grants.all_{data}") if data else say(language, "grants.project_in", words=words)


def local_time(instant: datetime, reader: Principal) -> str:
    return f"{instant.astimezone(ZoneInfo(reader.timezone)):%Y-%m-%d %H:%M %Z}"


def page_link(store: Store, language: Language) -> Link:
    return Link(label=say(language, "grants.open"), url=f"{store.settings.console_url.rstrip('/')}/grants")


def tell(
    store: Store,
    connection: Connection,
    reader: Principal,
    key: str,
    *lines: str,
    buttons: list[Button] | None = None,
    about: Audience = EVERYONE,
) -> None:
    answer = Answer(
        outcome="proposed" if buttons else "answered",
        intent="access_notice",
        language=reader.language,
        conclusion=lines[0],
        details=list(lines[1:]),
        buttons=buttons or [],
        links=[page_link(store, reader.language)],
        audience=only("person", reader.id) | about,
    )
    notify(connection, key=f"access {key} {reader.id}", person=reader.id, answer=answer, now=store.clock())
