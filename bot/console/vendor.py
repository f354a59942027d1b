"""The page behind a vendor's private link. The link is the only key: there is no session to forge."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BytesIO

from flask import Blueprint, render_template, request, send_file
from flask.typing import ResponseReturnValue

from bot.console.visitor import assistant
from core.errors import UserError
from core.messages import say
from core.switches import stopped
from tools.actions.attachments import LARGEST_DOCUMENT
from tools.actions.w9 import rules
from tools.actions.w9.links import VendorSession, to_mend
from tools.gate import NotFound, Unavailable

page = Blueprint("vendor", __name__, url_prefix="/w9/<token>")
_INPUTS = (*(field for field in rules.FIELDS if field != "tin"), "ssn", "ein")


@page.before_request
def limit() -> None:
    request.max_content_length = LARGEST_DOCUMENT + 100_000


@page.get("")
def index(token: str) -> ResponseReturnValue:
    with _session(token) as vendor_session:
        return _page(vendor_session)


@page.post("")
def send(token: str) -> ResponseReturnValue:
    form, copy = request.form, request.files.get("copy")  # read before the transaction: an upload may be slow
    with _session(token) as vendor_session:
        try:
            if copy:
                vendor_session.upload(copy.read())
            elif "number" in form:
                if filled := vendor_session.download(form["number"]):
                    return send_file(BytesIO(filled), as_attachment=True, download_name="W-9.pdf")
                raise UserError("w9.wrong_number")
            elif faults := vendor_session.answer({name: form.get(name, "") for name in _INPUTS}):
                return _page(vendor_session, faults), 400
        except UserError as fault:
            return _page(vendor_session, {"": fault}), 400
        return _page(vendor_session)


@page.errorhandler(UserError)
def closed(fault: UserError) -> ResponseReturnValue:
    return render_template("vendor.html", closed=str(fault), say=_say), 404 if isinstance(
        fault, NotFound
    ) else 503


@contextmanager
def _session(token: str) -> Iterator[VendorSession]:
    store, company = assistant().store, assistant().companies.live()
    with store.db.write() as connection:
        if stopped(connection):
            raise Unavailable("w9.paused")
        yield VendorSession.by(store, connection, company, token)


def _page(vendor_session: VendorSession, faults: Mapping[str, UserError] | None = None) -> str:
    return render_template(
        "vendor.html",
        closed="",
        company=assistant().companies.live().profile.name,
        vendor=vendor_session.vendor.name,
        wanted=vendor_session.wanted,
        to_mend=to_mend(vendor_session.connection, vendor_session.run),
        classes={name: spellings[0] for name, spellings in rules.word_lists()["classes"].items()},
        may_claim_exemption=vendor_session.values.get("tax_class") != "individual",
        may_use_ssn=vendor_session.values.get("tax_class", "") in (*rules.MAY_USE_SSN, ""),
        typed={name: request.form.get(name, "") for name in _INPUTS if name not in ("ssn", "ein")},
        faults=faults or {},
        say=_say,
    )


def _say(name: str, /, **values: object) -> str:
    """In English, as the form is."""
    return say("en", f"w9.{name}", **values)
