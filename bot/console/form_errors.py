"""Giving a form back as it was typed, with a message, so that no mistake costs anyone their words."""

from collections.abc import Collection
from io import BytesIO
from urllib.parse import urlsplit

from flask import Response, current_app, request
from lxml import html
from lxml.html import builder
from werkzeug.datastructures import MultiDict

from bot.console.forms import FieldError
from bot.console.visitor import language, t
from core.errors import UserError

_RETURNING = "askfin.returning"
_NEVER_FILLED = ("hidden", "file", "password", "submit")
_WORTH_KEEPING = ("text", "note", "answer", "expected", "reason")


def form_again(
    said: str | UserError, status: int, *, page: str = "", without: Collection[str] = ()
) -> Response | None:
    """The page that the request came from, or `page`, drawn afresh; if that has gone, the area's first page.

    `said` stands above the form, and the fields `without` are left as the page has them.
    """
    if request.environ.get(_RETURNING) or not request.blueprint:
        return None
    page = page or _origin()
    if not (response := _drawn(page) or _drawn(page := f"/{request.blueprint}")):
        return None
    typed = request.args if request.method == "GET" else request.form if status != 413 else MultiDict()
    document = html.document_fromstring(response.get_data(as_text=True))
    sent = typed.get("form", request.path)
    forms = document.xpath(
        "//main//form[not(@method)]" if request.method == "GET" else "//form[@action=$a]", a=sent
    )
    # Forms that share an address, such as one for each row of a table, differ in their hidden fields.
    form = max(forms, key=lambda form: len({*form.form_values()} & {*typed.items()}), default=None)
    notice = builder.P(_worded(said, form), role="alert" if status >= 400 else "status", id="notice")
    notice.classes.update(["notice", "lines", "bad" if status >= 400 else "good"])
    if form is not None:
        for field in form.xpath(".//input[@name] | .//textarea[@name] | .//select[@name]"):
            if field.name not in without and field.get("type") not in _NEVER_FILLED:
                _fill(field, typed.getlist(field.name))
        form.addprevious(notice)
        notice.attrib.update({"tabindex": "-1", "autofocus": ""})
        _unfold(notice)
    else:  # it has gone from the page, as when someone else has just settled the matter
        kept = [typed[name] for name in _WORTH_KEEPING if typed.get(name)]
        heading = document.xpath("//main/*")[0]
        for text in kept:
            heading.addnext(builder.P(t("console.you_typed", text=text), {"class": "card lines"}))
        heading.addnext(notice)
    if request.method == "POST":
        document.xpath("body")[0].set("data-address", page)
    response.set_data(html.tostring(document, encoding="unicode", doctype="<!doctype html>"))
    response.status_code = status
    return response


def _origin() -> str:
    if request.method == "GET":
        return request.path
    too_large = (request.content_length or 0) > (request.max_content_length or 0)
    referrer = urlsplit(request.referrer or "").path
    return (referrer if too_large else request.form.get("page")) or f"/{request.blueprint}"


def _drawn(page: str) -> Response | None:
    """By its own view, behind its own guard."""
    path, _, query = page.partition("?")
    if not (page.isascii() and path.startswith(f"/{request.blueprint}")):
        return None
    asked = {"REQUEST_METHOD": "GET", "PATH_INFO": path, "QUERY_STRING": query, _RETURNING: True}
    empty = {"CONTENT_LENGTH": "0", "CONTENT_TYPE": "", "wsgi.input": BytesIO()}
    with current_app.request_context({**request.environ, **asked, **empty}):
        response = current_app.full_dispatch_request()
    return response if (response.status_code, response.mimetype) == (200, "text/html") else None


def _worded(said: str | UserError, form: html.HtmlElement | None) -> str:
    """A field is called what its label calls it."""
    if isinstance(said, FieldError) and form is not None:
        for field in form.xpath(".//label/*[@name=$name]", name=said.field):
            field.set("aria-invalid", "true")
            _unfold(field)
            if label := (field.getparent().text or "").strip():
                return t(said.key, name=label)
    return said if isinstance(said, str) else said.message(language())


def _fill(field: html.HtmlElement, values: list[str]) -> None:
    value = values[0] if values else None
    if isinstance(field, html.InputElement) and field.checkable:
        field.checked = field.get("value", "on") in values
    elif isinstance(field, html.SelectElement):
        if value in field.value_options:
            field.value = value
    elif isinstance(field, html.InputElement | html.TextareaElement) and value is not None:
        field.value = "".join(
            c for c in value if c.isprintable() or (c.isspace() and c not in "\v\f\x1c\x1d\x1e\x1f")
        )
        if value:
            _unfold(field)


def _unfold(element: html.HtmlElement) -> None:
    for details in element.iterancestors("details"):
        details.set("open", "")
