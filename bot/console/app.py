"""The Flask application: its areas, security headers, error pages and template helpers."""

from flask import Flask, Response, current_app, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from jinja2 import StrictUndefined
from sqlalchemy.exc import DBAPIError
from werkzeug.exceptions import HTTPException

from bot.console import filters, sign_in, vendor
from bot.console.area import GROUPS, Area
from bot.console.areas import areas
from bot.console.form_errors import form_again
from bot.console.oidc import OidcSettings
from bot.console.visitor import admit, csrf, language, t, visitor
from core.errors import UserError
from core.messages import catalogue, say
from core.outages import outage, outage_message
from graph.assistant import Assistant
from tools.gate import NotFound, Refused

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "form-action 'self'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def create_console(assistant: Assistant) -> Flask:
    web, store = Flask(__name__), assistant.store
    web.config.update(
        SECRET_KEY=store.keys.derive("console cookie"),
        SESSION_COOKIE_NAME="askfin",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=store.settings.console_url.startswith("https:"),
        WTF_CSRF_CHECK_DEFAULT=False,  # each area checks, after it has limited the request's size
        WTF_CSRF_TIME_LIMIT=None,  # a token lasts as long as its session
    )
    web.extensions["assistant"] = assistant
    web.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    web.jinja_env.globals.update(t=t, language=language, visitor=visitor, menu=_menu)
    filters.add_to(web.jinja_env)
    csrf.init_app(web)
    sign_in.mount(web, store.settings.of(OidcSettings))
    web.register_blueprint(vendor.page)
    for area in areas():
        web.register_blueprint(area)
    web.add_url_rule("/", "home", _home)
    web.after_request(_with_headers)
    web.register_error_handler(HTTPException, _http_error)
    web.register_error_handler(UserError, _user_error)
    web.register_error_handler(DBAPIError, _database_error)
    return web


def _navigation() -> list[Area]:
    return [area for area in areas() if area.allowed(visitor().principal)] if "visitor" in g else []


def _menu() -> list[tuple[str, list[Area]]]:
    open_to_them = _navigation()
    groups = ((group, [area for area in open_to_them if area.group == group]) for group in GROUPS)
    return [(group, members) for group, members in groups if members]


def _home() -> ResponseReturnValue:
    admit()
    return redirect(url_for(f"{_navigation()[0].name}.index"))


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    if request.endpoint != "static":
        response.cache_control.no_store = True
    return response


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if error.code == 405 and request.method == "GET":  # the address of a form, from the browser's history
        name = request.path.split("/")[1]
        return redirect(url_for(f"{name}.index" if any(area.name == name for area in areas()) else "home"))
    if error.code == 401:
        if request.method == "GET":
            session["wanted"] = request.full_path.rstrip("?")[:1000]
        return sign_in.page(), 401
    name = "forged" if isinstance(error, CSRFError) else f"error_{error.code}"
    message = t(f"console.{name}" if name in catalogue("console") else "console.error_400")
    mendable = error.code in (400, 413) and not isinstance(error, CSRFError)
    return _refusal(message, error.code or 400, mendable=mendable)


def _database_error(error: DBAPIError) -> Response:
    """In plain text, since a page needs the database too."""
    if not (cause := outage(error)):
        raise error
    current_app.logger.error("a page waits for the database: %s", cause)
    return Response(say(language(), outage_message(error), why=cause), 503, mimetype="text/plain")


def _user_error(error: UserError) -> ResponseReturnValue:
    status = 403 if isinstance(error, Refused) else 404 if isinstance(error, NotFound) else 400
    return _refusal(error, status, mendable=request.method == "POST" or status == 400)


def _refusal(said: str | UserError, status: int, *, mendable: bool) -> ResponseReturnValue:
    """What came from a form goes back to that form."""
    from_a_form = mendable and "visitor" in g and (request.method == "POST" or request.args)
    if from_a_form and (page := form_again(said, status)):
        return page
    message = said if isinstance(said, str) else said.message(language())
    return render_template("error.html", message=message), status
