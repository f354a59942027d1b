"""Managing the log: daily audits, evidence packs, legal holds, temporary roles and erasure."""

import json
from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import BaseModel
from sqlalchemy import Connection, select

from admin.control.erasure import erase
from admin.control.grants import MOST_DAYS, end_grant, grant_as_admin, grantable_roles, standing_grants
from admin.control.switches import named_person
from audit.daily.report import KIND
from audit.evidence.pack import Period, write_pack
from audit.evidence.seal import public_key
from audit.log import chain
from audit.retention.archive import RetentionSettings, archived_through
from audit.retention.holds import lift_hold, place_hold, standing_holds
from bot.console.area import Area
from bot.console.downloads import download
from bot.console.forms import filled
from bot.console.visitor import assistant, reader, tell, visitor
from permissions.roles import ADMIN

area = Area(
    "records",
    label="records.title",
    allowed=lambda principal: ADMIN in principal.roles or principal.audits,
    order=72,
    group="admin",
)


class Loan(BaseModel):
    who: str
    role: str
    days: int


@area.get("")
def index() -> str:
    store, principal = visitor().store, visitor().principal
    with store.db.read() as connection:
        return render_template(
            "records/index.html",
            admin=ADMIN in principal.roles,
            reads_log=principal.audits,
            audits=_latest(connection, KIND, 5),
            flags=_latest(connection, "flag", 20) if principal.audits else [],
            holds=standing_holds(connection),
            grants=standing_grants(connection, store.clock()),
            grantable_roles=[(role, role) for role in grantable_roles(principal.person)],
            most_days=MOST_DAYS,
            retention_days=store.settings.of(RetentionSettings).retention_days,
            archived=archived_through(connection),
            public_key=public_key(store.keys),
        )


@area.post("/pack")
def pack() -> ResponseReturnValue:
    if not visitor().principal.audits:
        abort(403)
    period, file = filled(Period, request.form), TemporaryFile()  # noqa: SIM115 (closed once it is sent)
    write_pack(reader(), period, file)
    return download(f"askfin-evidence-{period.first}-{period.last}.zip", _sent(file))


@area.post("/hold")
def hold() -> ResponseReturnValue:
    place_hold(visitor().store, request.form["matter"], visitor().principal.id)
    return _back("records.hold_placed")


@area.post("/lift")
def lift() -> ResponseReturnValue:
    lift_hold(visitor().store, actor=_admin(), matter=request.form["matter"])
    return _back("records.hold_lifted")


@area.post("/grant")
def grant() -> ResponseReturnValue:
    _admin()
    loan = filled(Loan, request.form)
    until = grant_as_admin(visitor(), loan.who, loan.role, loan.days)
    return _back(
        "control.lent",
        name=named_person(visitor().store, visitor().company, loan.who).name,
        role=loan.role,
        until=until,
    )


@area.post("/end-grant")
def end() -> ResponseReturnValue:
    end_grant(visitor().store, actor=_admin(), id=request.form["id"])
    return _back("records.grant_ended")


@area.post("/erase")
def erase_person() -> ResponseReturnValue:
    actor = _admin()
    if "sure" not in request.form:
        abort(400)
    return _back("records.erased", count=erase(assistant(), request.form["who"], actor))


def _admin() -> str:
    if ADMIN not in visitor().principal.roles:
        abort(403)
    return visitor().principal.id


def _latest(connection: Connection, kind: str, count: int) -> list[dict[str, Any]]:
    rows = connection.execute(
        select(chain).where(chain.c.kind == kind).order_by(chain.c.seq.desc()).limit(count)
    )
    return [{**json.loads(row.facts), "at": row.at, "outcome": row.outcome} for row in rows]


def _sent(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 2**16), b"")


def _back(news: str, /, **values: object) -> ResponseReturnValue:
    tell(news, **values)
    return redirect(url_for(".index"))
