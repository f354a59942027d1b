"""Running a logged turn's tool calls again, on any generation, and saying what comes out differently."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any, Literal

from pydantic_core import to_json

from company.snapshot import Company
from core.audience import EVERYONE, Audience
from core.errors import UserError
from core.store import Store
from graph.requests import request_kinds
from kb.library import library_of
from permissions.principal import find_person, find_principal, principal_of
from tools.gate import REGISTRY, Context, run

# How a result was reached, and where its rows stood in a file, is no part of what it says.
_NOT_COMPARED = {"audience", "signals", "confidence", "as_of", "source_file", "source_row", "milliseconds"}


@dataclass(frozen=True)
class Difference:
    path: str
    """Such as `result.lines.1.amount`."""
    logged: Any
    replayed: Any


@dataclass(frozen=True)
class Replayed:
    tool: str
    verdict: Literal["same", "different", "skipped", "withheld"]
    """A tool that writes, was switched off or no longer exists is skipped. A channel may withhold."""
    differences: Sequence[Difference] = ()
    audience: Audience = EVERYONE
    """Of the new result. Whoever is shown the verdict must be able to read it, and the logged calls."""


def replay(
    store: Store,
    company: Company,
    asker: str,
    day: date,
    calls: Sequence[Mapping[str, Any]],
    as_at: datetime | None = None,
) -> list[Replayed]:
    """`asker`, `day` and `calls` are a turn's actor, its fact `today` and its part `calls`.

    The asker has the access that `company` gives them. Nothing is written or logged. `as_at` sets the
    clock, and with it which approved answers stand.
    """
    request_kinds()  # importing them declares every tool
    with store.db.read() as connection:
        principal = (
            principal_of(connection, company, find_person(connection, company, asker))
            if company.has_people
            else find_principal(connection, company, asker)
        )
    if principal is None:
        return [_compared(call, {"fault": {"kind": "Refused", "key": "turn.stranger"}}) for call in calls]
    if as_at:
        library_of(store, company)  # shared with live turns, so it must be made with the real clock
        store = replace(store, clock=lambda: as_at)
    context = Context(store=store, company=company, principal=principal, today=day, id="replay")
    return [_again(call, context) for call in calls]


def _again(call: Mapping[str, Any], context: Context) -> Replayed:
    tool = REGISTRY.get(call["tool"])
    if tool is None or tool.writes or (call["fault"] or {}).get("kind") == "Unavailable":
        return Replayed(call["tool"], "skipped")
    try:
        result = run(context, tool, call["arguments"])
    except UserError as fault:
        return _compared(call, {"fault": {"kind": type(fault).__name__, "key": fault.key}})
    return _compared(call, {"result": json.loads(to_json(result))}, result.audience)


def _compared(call: Mapping[str, Any], now: Mapping[str, Any], audience: Audience = EVERYONE) -> Replayed:
    old, new = dict(flattened({"result": call["result"], "fault": call["fault"]})), dict(flattened(now))
    differences = [
        Difference(path, old.get(path), new.get(path)) for path in old | new if old.get(path) != new.get(path)
    ]
    return Replayed(call["tool"], "different" if differences else "same", differences, audience)


def flattened(value: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, Any]]:
    """Each plain value within logged JSON, with the path to it. Lists count from 1."""
    if isinstance(value, dict):
        for name in (name for name in value if name not in _NOT_COMPARED):
            yield from flattened(value[name], (*path, name))
    elif isinstance(value, list):
        for number, item in enumerate(value, 1):
            yield from flattened(item, (*path, str(number)))
    elif value is not None and value != "":
        yield ".".join(path), value
