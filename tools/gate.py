"""The one way to call a tool: registered, switched on, allowed, within its rate, with valid arguments."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar, get_type_hints

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection

from company.snapshot import Company
from core.answer import Citation
from core.audience import EVERYONE, Audience
from core.channels import abilities
from core.errors import UserError
from core.store import Store
from core.switches import STOP, Switches, tool_rate, tool_switch
from kb.library import Library, library_of
from permissions.principal import Principal
from permissions.scopes import visible_documents

Stage = Literal["query", "calculate", "retrieve", "act"]
"""The node that runs a tool. Only those of `act` may write."""
MOST_ROWS = 200
"""That a query lists. Its totals cover the rest too."""


class Refused(UserError):
    """The person may not see or do this. What does not exist is refused in the same words."""


class NotFound(UserError):
    """Nothing that this person may see answers it."""


class Unavailable(UserError):
    """Switched off, or over a limit."""


class Unclear(UserError):
    """One thing is missing or ambiguous. `slot` names it, and `options` are replies that would settle it."""

    def __init__(
        self,
        key: str,
        /,
        slot: str,
        options: list[str] | None = None,
        *,
        audience: Audience | None = None,
        **values: object,
    ) -> None:
        super().__init__(key, audience=audience, **values)
        self.slot = slot
        self.options = options or []


class Arguments(BaseModel, frozen=True, extra="forbid"):
    pass


class Evidence(BaseModel, frozen=True):
    """What a tool found. Every figure of an answer must stand in one of these."""

    audience: Audience = EVERYONE
    citations: list[Citation] = []


A = TypeVar("A", bound=Arguments)
E = TypeVar("E", bound=Evidence)


@dataclass(frozen=True)
class CallRecord:
    tool: str
    version: int
    arguments: Any
    result: Evidence | None
    fault: UserError | None
    milliseconds: float

    @property
    def names(self) -> list[str]:
        """The tool, and those of its parts that the call counts against."""
        tool = REGISTRY.get(self.tool)
        is_valid = tool and isinstance(self.arguments, tool.parameters)
        return [self.tool, *(tool.parts_of(self.arguments) if tool and is_valid else ())]


@dataclass(frozen=True, kw_only=True)
class Context:
    """All that one turn or click works with. No model output can write to it."""

    store: Store
    company: Company
    principal: Principal
    today: date
    id: str
    """Of the turn or click, as in the log."""
    channel: str = "console"
    reply_to: Mapping[str, Any] = field(default_factory=dict)
    switches: Switches = field(default_factory=dict)
    recent_calls: Counter[str] = field(default_factory=Counter)
    calls: list[CallRecord] = field(default_factory=list)
    effects: list[Callable[[Connection], object]] = field(default_factory=list)
    """What a writing tool wants done. It commits with the audit entry or not at all."""

    @cached_property
    def library(self) -> Library:
        return library_of(self.store, self.company)

    @property
    def documents(self) -> frozenset[str]:
        return visible_documents(self.company, self.principal.roles)


@dataclass(frozen=True)
class Part(Generic[A]):
    """Some of a tool's calls, which an admin can switch off or limit under a name of their own."""

    covers: Callable[[A], bool]
    per_minute: int = 240


@dataclass(frozen=True)
class Tool(Generic[A, E]):
    function: Callable[[A, Context], E]
    parameters: type[A]
    stage: Stage
    needs: str | None
    """The kind of data, as in `access.yaml`, on which the person must hold some scope."""
    version: int
    per_minute: int
    parts: Mapping[str, Part[A]]

    @property
    def writes(self) -> bool:
        return self.stage == "act"

    @property
    def name(self) -> str:
        return self.function.__name__

    def parts_of(self, arguments: A) -> list[str]:
        return [name for name, part in self.parts.items() if part.covers(arguments)]


REGISTRY: dict[str, Tool[Any, Any]] = {}


def tool(
    stage: Stage,
    *,
    needs: str | None = None,
    version: int = 1,
    per_minute: int = 240,
    parts: Mapping[str, Part[Any]] | None = None,
) -> Callable[[Callable[[A, Context], E]], Tool[A, E]]:
    """Declare a tool. Its name, parameters and description are the function's own."""

    def declare(function: Callable[[A, Context], E]) -> Tool[A, E]:
        parameters = next(iter(get_type_hints(function).values()))
        REGISTRY[function.__name__] = declared = Tool(
            function, parameters, stage, needs, version, per_minute, parts or {}
        )
        return declared

    return declare


def authorize(context: Context, tool: Tool[A, Any], arguments: A | Mapping[str, Any]) -> A:
    """The arguments, validated. A refusal is recorded, then raised."""
    try:
        return _checked(context, tool, arguments)
    except UserError as fault:
        context.calls.append(CallRecord(tool.name, tool.version, arguments, None, fault, 0))
        raise


def run(context: Context, tool: Tool[A, E], arguments: A | Mapping[str, Any]) -> E:
    valid = authorize(context, tool, arguments)
    started = time.perf_counter()

    def record(result: Evidence | None, fault: UserError | None) -> None:
        taken = round(1000 * (time.perf_counter() - started), 2)
        context.calls.append(CallRecord(tool.name, tool.version, valid, result, fault, taken))

    try:
        result = tool.function(valid, _acting(context, tool))
    except UserError as fault:
        record(None, fault)
        raise
    record(result, None)
    return result


def carry_out(context: Context, tool: Tool[A, E], arguments: A | Mapping[str, Any]) -> E:
    """Run a writing tool outside a turn, and commit its effects. They must log themselves."""
    if STOP in context.switches:
        raise Unavailable("gate.switched_off")
    result = run(context, tool, arguments)
    with context.store.db.write() as connection:
        while context.effects:
            context.effects.pop(0)(connection)
    return result


def _acting(context: Context, tool: Tool[Any, Any]) -> Context:
    """A temporary grant of a scope is for reading, so a tool that writes never sees it."""
    own = context.principal.without_grants
    return replace(context, principal=own) if own and tool.writes else context


def _checked(context: Context, tool: Tool[A, Any], arguments: A | Mapping[str, Any]) -> A:
    if REGISTRY.get(tool.name) is not tool:
        raise Refused("gate.unregistered")
    channel = abilities(context.channel)
    if tool.writes and not (channel.writes or tool.name in channel.tools):
        raise Refused("gate.not_from_here")
    if tool.needs and not _acting(context, tool).principal.scopes[tool.needs]:
        raise Refused("gate.no_access")
    _check_switches(context, tool.name, tool.per_minute)
    valid = _validated(tool, arguments)
    for name in tool.parts_of(valid):
        _check_switches(context, name, tool.parts[name].per_minute)
    return valid


def _check_switches(context: Context, name: str, per_minute: int) -> None:
    if tool_switch(name) in context.switches:
        raise Unavailable("gate.switched_off")
    if context.recent_calls[name] >= int(context.switches.get(tool_rate(name), per_minute)):
        raise Unavailable("gate.too_often")


def _validated(tool: Tool[A, Any], arguments: A | Mapping[str, Any]) -> A:
    try:
        return tool.parameters.model_validate(arguments)
    except ValidationError as error:
        first = error.errors()[0]
        raise Unclear(
            "gate.invalid",
            slot="",
            name=next((p for p in reversed(first["loc"]) if isinstance(p, str)), ""),
            audience=EVERYONE,
        ) from None
