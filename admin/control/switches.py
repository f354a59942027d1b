"""The switches other than the stop: tools, rate limits, shadow mode, the pilot and MCP."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, select

from audit.log import Entry, append
from audit.search.people import names_of
from company.schema import Person
from company.snapshot import Company
from core import switches
from core.errors import UserError
from core.store import Store
from graph.requests import logged_intents, request_kinds
from graph.turn.shadow import ALWAYS_OPEN
from permissions.principal import find_person, find_principal
from tools.gate import REGISTRY, Part, Tool

HIGHEST_RATE = 10_000


def tools() -> dict[str, Tool[Any, Any] | Part[Any]]:
    """All that can be switched off or limited."""
    request_kinds()  # importing them declares their tools
    parts = {name: part for tool in REGISTRY.values() for name, part in tool.parts.items()}
    return dict(sorted([*parts.items(), *REGISTRY.items()], key=lambda pair: pair[0]))


def intents() -> list[str]:
    return sorted(set(logged_intents()) - ALWAYS_OPEN)


def standing_switches(connection: Connection) -> Sequence[Row[Any]]:
    return connection.execute(select(switches.switches).order_by(switches.switches.c.name)).all()


def named_person(store: Store, company: Company, who: str) -> Person:
    """An active person: by id, email, a name that only they have, or a name with their id in brackets."""
    names, said = names_of(store, company), who.strip()
    fitting = [
        id for id, name in names.items() if said.casefold() in (name.casefold(), f"{name} ({id})".casefold())
    ]
    id = fitting[0] if len(fitting) == 1 and said not in names else said
    with store.db.read() as connection:
        person = find_person(connection, company, id) if company.has_people else None
        if person and person.active:
            return person
        if principal := find_principal(connection, company, who):
            return principal.person
    raise UserError("control.no_such_person", who=who)


@dataclass(frozen=True)
class SwitchPanel:
    """The switches, in the hands of one admin."""

    store: Store
    actor: str

    def switch_tool(self, tool: str, *, on: bool) -> None:
        self._set({switches.tool_switch(_known(tool, tools())): None if on else ""})

    def shadow(self, *, on: bool) -> None:
        self._set({switches.SHADOW: "" if on else None})

    def mcp(self, *, on: bool) -> None:
        self._set({switches.MCP_HTTP: "" if on else None})

    def limit_tool(self, tool: str, per_minute: int | None) -> None:
        """How often each person may use it. None restores the tool's own limit."""
        self._set({switches.tool_rate(_known(tool, tools())): _rate(per_minute)})

    def limit_person(self, company: Company, who: str, per_minute: int | None) -> None:
        """With nobody named, everyone who has no limit of their own."""
        person = named_person(self.store, company, who).id if who.strip() else ""
        self._set({switches.person_rate(person): _rate(per_minute)})

    def pilot(self, company: Company, people: Iterable[str], about: Iterable[str]) -> None:
        """An empty list leaves that side open to all."""
        ids = {named_person(self.store, company, who).id for who in people}
        names = {_known(intent, intents()) for intent in about}
        lists = {switches.PILOT_PEOPLE: ids, switches.PILOT_INTENTS: names}
        self._set({name: "|".join(sorted(members)) or None for name, members in lists.items()})

    def reset(self, name: str) -> None:
        """Put a switch back by its name, such as a tripped breaker. The stop switch has its own order."""
        with self.store.db.read() as connection:
            if name in (switches.STOP, switches.RESTORED) or name not in switches.thrown(connection):
                raise UserError("control.not_thrown", name=name)
        self._set({name: None})

    def _set(self, values: dict[str, str | None]) -> None:
        with self.store.db.write() as connection:
            for name, value in values.items():
                set_switch(self.store, connection, name, value, self.actor)


def set_switch(store: Store, connection: Connection, name: str, value: str | None, actor: str) -> bool:
    """None releases it. False, and no entry, if it stood so already."""
    if value is None:
        changed, outcome = switches.release(connection, name), "released"
    else:
        changed, outcome = switches.throw(connection, name, actor, store.clock(), value), "thrown"
    if changed:
        facts = {"switch": name, "value": value}
        append(store, connection, Entry(kind="switch", actor=actor, outcome=outcome, facts=facts))
    return changed


def _known(name: str, choices: Collection[str]) -> str:
    if name not in choices:
        raise UserError("control.unknown_name", name=name, choices=", ".join(choices))
    return name


def _rate(per_minute: int | None) -> str | None:
    if per_minute is not None and not 1 <= per_minute <= HIGHEST_RATE:
        raise UserError("control.bad_rate", most=HIGHEST_RATE)
    return None if per_minute is None else str(per_minute)
