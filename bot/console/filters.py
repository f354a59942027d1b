"""How templates show times, amounts and names."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from urllib.parse import urlencode
from zoneinfo import ZoneInfo

from babel.numbers import format_compact_decimal
from flask import request
from jinja2 import Environment

from admin.replay import flattened
from audit.search.people import names_of
from bot.console.visitor import language, t, visitor
from core.answer import Answer, Citation
from core.messages import catalogue
from graph.markdown import source_line
from graph.wording import Words
from kb.clauses import Clause, Table
from tools.gate import REGISTRY


def show(value: object) -> str:
    """Money, a date, a decimal or a list, as the visitor's language writes it."""
    return Words(language()).show(value)


def when(instant: datetime) -> str:
    return f"{instant.astimezone(ZoneInfo(visitor().principal.timezone)):%Y-%m-%d %H:%M}"


def person(person_id: str) -> str:
    people = names_of(visitor().store, visitor().company)
    return people.get(person_id, person_id) or t("console.nobody")


def with_name(value: object) -> object:
    """A logged value that is someone's id, with their name. A bare number may be anything."""
    people = names_of(visitor().store, visitor().company)
    is_id = isinstance(value, str) and value in people and not value.isdigit()
    return f"{people[str(value)]} ({value})" if is_id else value


def named(code: str, prefix: str) -> str:
    """The message `PREFIX_CODE`. A code that has none is shown as it is."""
    area, _, start = prefix.partition(".")
    return (
        t(f"{prefix}_{code}") if f"{start}_{code}" in catalogue(area) else code.replace("_", " ").capitalize()
    )


def described(tool: str) -> str:
    """What a tool does: the catalogue's sentence, or else the first line of its own description."""
    if tool in catalogue("tools"):
        return t(f"tools.{tool}")
    return (REGISTRY[tool].function.__doc__ or "").partition("\n")[0] if tool in REGISTRY else ""


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def compact(number: int) -> str:
    return format_compact_decimal(number, locale=language(), fraction_digits=1)


def source(citation: Citation) -> str:
    return source_line(citation, language())


def passages(quote: str) -> Iterator[str | Table]:
    """A quote as its runs of prose and its tables."""
    for is_table, lines in groupby(
        quote.splitlines(), lambda line: line.startswith("|") and line.endswith("|")
    ):
        text = "\n".join(lines)
        yield from Clause(label="", headings=(), text=text).tables if is_table else [text]


def here(**changes: object) -> str:
    """This page's address with some of its query changed. None removes a parameter."""
    query = {**request.args.to_dict(), **changes}
    return "?" + urlencode({name: value for name, value in query.items() if value is not None})


def add_to(environment: Environment) -> None:
    environment.filters.update(show=show, when=when, person=person, named=named, source=source)
    environment.filters.update(
        share=share, passages=passages, compact=compact, number="{:,}".format, flattened=flattened
    )
    environment.filters.update(as_answer=Answer.model_validate, described=described, with_name=with_name)
    environment.globals.update(here=here)
