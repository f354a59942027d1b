"""Who is looking at this page. Found afresh for every request, so that a change of role holds at once."""

from typing import cast

from flask import abort, current_app, flash, g, request, session
from flask_wtf.csrf import CSRFProtect

from audit.search.entries import Reader
from core.messages import LANGUAGES, Language
from graph.assistant import Assistant
from graph.wording import Words
from permissions.sessions import holder
from tools.gate import Context

csrf = CSRFProtect()


def assistant() -> Assistant:
    return cast(Assistant, current_app.extensions["assistant"])


def admit() -> Context:
    """Ends the request unless an active employee is signed in."""
    store = assistant().store
    with store.db.read() as connection:
        email = holder(store, connection, "session", session.get("pass", ""))
    if not (context := email and assistant().context(email)):
        abort(401)
    g.visitor = context
    return context


def visitor() -> Context:
    """The store, the live company and the signed-in principal, ready for calling tools."""
    return cast(Context, g.visitor)


def refuse_forgery() -> None:
    csrf.protect()


def language() -> Language:
    chosen = session.get("language") or ("visitor" in g and visitor().principal.language)
    return cast(Language, chosen or request.accept_languages.best_match(LANGUAGES, "en"))


def t(key: str, /, **values: object) -> str:
    """A catalogue message in the visitor's language."""
    return Words(language())(key, **values)


def tell(key: str, /, **values: object) -> None:
    """Say at the top of the next page what was done."""
    flash(t(key, **values))


def reader() -> Reader:
    """The log, as far as the visitor may read it."""
    return Reader(visitor().store, visitor().company, visitor().principal)
