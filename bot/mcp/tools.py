"""The tools that a client is offered: `ask`, and the requests that only read, from their own declarations."""

import inspect
from functools import cache
from pathlib import Path
from typing import Any

from mcp import types
from pydantic import BaseModel, Field

from bot.mcp.results import Result
from core.data_files import read_yaml
from graph.requests import request_kinds
from tools.gate import Context

ASK = "ask"
LONGEST_THREAD = 200
KINDS = (
    "policy",
    "books",
    "trip",
    "mileage",
    "approval",
    "currency",
    "tax",
    "worksheet",
    "filings",
    "metric",
    "run_status",
    "handoff_status",
)
"""A new kind of request is not offered until it is listed here."""


class Ask(BaseModel, extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True):
    text: str
    """The question, in English or Chinese."""
    thread: str | None = Field(default=None, max_length=LONGEST_THREAD)
    """That of an earlier result, or any name. Calls with the same one are one conversation."""


@cache
def descriptions() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("descriptions.yaml"))


def tools_for(context: Context | None) -> list[types.Tool]:
    """Those for which the company has data. Someone who has left has only `ask`, which turns them away."""
    asking = _tool(ASK, descriptions()[ASK], _schema(Ask), reads_only=False)
    if context is None:
        return [asking]
    profile, tools = context.company.profile, [asking]
    setting = descriptions()["setting"].format(
        today=context.today, currency=profile.currency, month=profile.fiscal_year_starts
    )
    for name in KINDS:
        if (kind := request_kinds()[name]).is_available(context.company):
            about = " ".join(filter(None, [inspect.getdoc(kind), descriptions()["hints"].get(name), setting]))
            tools.append(_tool(name, about, _schema(kind, kind.local_fields()), reads_only=True))
    return tools


def _tool(name: str, description: str, schema: dict[str, Any], *, reads_only: bool) -> types.Tool:
    hints = types.ToolAnnotations(read_only_hint=reads_only, destructive_hint=False, open_world_hint=False)
    return types.Tool(
        name=name,
        description=description,
        input_schema=schema,
        output_schema=_schema(Result),
        annotations=hints,
    )


@cache
def _schema(model: type[BaseModel], without: frozenset[str] = frozenset()) -> dict[str, Any]:
    schema = model.model_json_schema()
    fields = {name: field for name, field in schema["properties"].items() if name not in without}
    return {**schema, "properties": fields}
