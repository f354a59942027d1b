"""Signing in and out, and choosing a language: the only addresses that need no role."""

import logging
from typing import cast

from flask import Blueprint, Flask, abort, current_app, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from audit.log import Entry, append
from bot.console.area import LARGEST_FORM
from bot.console.oidc import OidcSettings, Provider, Unproven
from bot.console.visitor import assistant, refuse_forgery, t
from core.messages import LANGUAGES
from permissions.sessions import issue, new_token, spend

log = logging.getLogger(__name__)
pages = Blueprint("sign_in", __name__)


def mount(web: Flask, settings: OidcSettings) -> None:
    web.extensions["provider"] = Provider(web, settings) if settings.oidc_issuer else None
    web.register_blueprint(pages)


def page(problem: str = "") -> str:
    return render_template("sign_in.html", problem=problem, provider=current_app.extensions["provider"])


@pages.before_request
def guard() -> None:
    request.max_content_length = LARGEST_FORM
    refuse_forgery()


@pages.get("/sign-in")
def index() -> str:
    return page()


@pages.get("/sign-in/link/<token>")
def link(token: str) -> ResponseReturnValue:
    if request.method == "HEAD":  # a scanner that looks at the link must not use it up
        return ""
    store = assistant().store
    with store.db.write() as connection:
        email = spend(store, connection, "link", token)
    return _enter(email, "link") or (page(t("console.link_spent")), 401)


@pages.get("/sign-in/provider")
def provider() -> ResponseReturnValue:
    address = assistant().store.settings.console_url.rstrip("/")
    return _provider().send_away(address + url_for(".callback"))


@pages.get("/sign-in/callback")
def callback() -> ResponseReturnValue:
    try:
        email = _provider().proven_email()
        if not assistant().companies.live().has_people:
            raise Unproven("with no `people` table, anyone whom the provider knows would get in")
        if entered := _enter(email, "oidc"):
            return entered
        raise Unproven("the email is not that of an active person in `people`")
    except Unproven as why:
        log.warning("a sign-in was refused: %s", str(why))
        return page(t("console.not_signed_in")), 401


@pages.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    store = assistant().store
    with store.db.write() as connection:
        spend(store, connection, "session", session.get("pass", ""))
    session.clear()
    return redirect(url_for(".index"))


@pages.post("/language")
def choose_language() -> ResponseReturnValue:
    if request.form["language"] in LANGUAGES:
        session["language"] = request.form["language"]
    return redirect(_local(request.form["back"]))


def _provider() -> Provider:
    return cast(Provider, current_app.extensions["provider"] or abort(404))


def _enter(email: str | None, method: str) -> ResponseReturnValue | None:
    if not email or not (context := assistant().context(email)):
        return None
    store, token, wanted = context.store, new_token(), session.get("wanted", "/")
    with store.db.write() as connection:
        spend(store, connection, "session", session.get("pass", ""))
        issue(store, connection, "session", token, email)
        append(store, connection, Entry(kind="signed_in", actor=context.principal.id, facts={"by": method}))
    session.clear()
    session["pass"] = token
    return redirect(_local(wanted))


def _local(path: str) -> str:
    """Browsers read `//` and `/\\` as the start of another site's address."""
    return path if path[:1] == "/" and path[1:2].isalpha() and path.isprintable() else "/"
