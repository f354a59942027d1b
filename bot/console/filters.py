"""How templates show times, amounts and names."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.numbers import format_compact_decimal
from flask import request, url_for
from jinja2 import Environment

from admin.replay import flattened
from bot.console.visitor import language, t, visitor
from core.answer import Citation
from core.messages import catalogue
from graph.markdown import source_line
from graph.reading.vocabulary import vocabulary_of
from graph.wording import Words


def show(value: object) -> str:
    """Money, a date, a decimal or a list, as the visitor's language writes it."""
    return Words(language()).show(value)


def when(instant: datetime) -> str:
    return f"{instant.astimezone(ZoneInfo(visitor().principal.timezone)):%Y-%m-%d %H:%M}"


def person(person_id: str) -> str:
    people = vocabulary_of(visitor().store, visitor().company).people
    return people.get(person_id, person_id) or t("console.nobody")


def named(code: str, prefix: str) -> str:
    """The message `PREFIX_CODE`. A code that has none is shown as it is."""
    area, _, start = prefix.partition(".")
    return (
        t(f"{prefix}_{code}") if f"{start}_{code}" in catalogue(area) else code.replace("_", " ").capitalize()
    )


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def compact(number: int) -> str:
    return format_compact_decimal(number, locale=language(), fraction_digits=1)


def source(citation: Citation) -> str:
    return source_line(citation, language())


def here(**changes: object) -> str:
    """This page's address with some of its query changed. None removes a parameter."""
    # `url_for` reads names that start with `_` as instructions.
    query = {name: value for name, value in request.args.items() if not name.startswith("_")}
    return url_for(request.endpoint or "home", **{**query, **(request.view_args or {}), **changes})  # type: ignore[arg-type]


def add_to(environment: Environment) -> None:
    environment.filters.update(show=show, when=when, person=person, named=named, source=source)
    environment.filters.update(share=share, compact=compact, number="{:,}".format, flattened=flattened)
    environment.globals.update(here=here)
