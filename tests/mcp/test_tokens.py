"""Who gets in over HTTP."""

from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import select

from admin.backups.backup import back_up
from admin.backups.restore import restore
from admin.control.erasure import erase
from audit.log import chain
from core.settings import Settings
from core.store import Store
from permissions.tokens import tokens, use_token
from scheduler.housekeeping import housekeeping
from tests.support.console import ADMIN, EMPLOYEE, FINANCE, edit, words_of

on_each_database = pytest.mark.parametrize("closed", ["sqlite", "postgresql"], indirect=True)


def rows(site, table=tokens, *conditions):
    with site.store.db.read() as connection:
        return connection.execute(select(table).where(*conditions)).all()


def test_http_is_off_until_an_admin_switches_it_on(closed):
    assert closed.status_of("anything") == 404
    assert "switched off" in closed.console.visit(EMPLOYEE).submit("/tokens", name="Desk", days=30).text
    assert closed.console.visit(EMPLOYEE).submit("/control/mcp", state="on").status_code == 403
    assert rows(closed) == []
    closed.switch("on")
    token = closed.token(EMPLOYEE)
    assert [closed.status_of(each) for each in (token, token[:-1], "x")] == [200, 401, 401]
    closed.switch("off")
    assert closed.status_of(token) == 404


@on_each_database
def test_a_token_expires_and_is_later_deleted(site):
    token = site.token(EMPLOYEE, days=2)
    site.store.clock.now += timedelta(days=2, seconds=-1)
    assert site.status_of(token) == 200
    site.store.clock.now += timedelta(seconds=1)
    assert site.status_of(token) == 401
    housekeeping()(site.chat.assistant, site.store.clock() + timedelta(days=400))
    assert rows(site) == []


@on_each_database
def test_its_owner_or_an_admin_revokes_a_token_and_it_is_stored_nowhere(site):
    for who in (EMPLOYEE, ADMIN):
        token = site.token(EMPLOYEE)
        [row] = rows(site)
        assert token not in repr([row, rows(site, chain)]) + site.console.visit(EMPLOYEE).get("/tokens").text
        other = site.console.visit(FINANCE)
        assert row.id not in words_of(other.get("/tokens"))
        assert other.submit("/tokens/revoke", id=row.id).status_code == 400
        assert site.status_of(token) == 200
        visitor = site.console.visit(who)
        visitor.press(visitor.get("/tokens"), "Revoke")
        assert site.status_of(token) == 401
    logged = sorted(rows(site, chain, chain.c.kind == "token"), key=lambda entry: entry.seq)
    assert [(each.actor, each.outcome) for each in logged] == [
        ("E10", "made"),
        ("E10", "revoked"),
        ("E10", "made"),
        ("E14", "revoked"),
    ]


@pytest.mark.parametrize(("old", "new"), [("87350,yes", "87350,no"), ("ana.petrov@", "ana.p@")])
def test_a_token_dies_when_its_owner_leaves_or_loses_the_address(site, folder, old, new):
    token = site.token(EMPLOYEE)
    edit(folder / "people.csv", old, new)
    if "@" in old:
        edit(folder / "people.csv", "marcus.bell@", old)
    site.chat.load(folder)
    assert site.status_of(token) == 401


def test_erasure_and_a_restore_leave_no_token(site, tmp_path):
    erased, kept = site.token(EMPLOYEE), site.token(FINANCE)
    erase(site.chat.assistant, "E10", "test")
    assert (site.status_of(erased), site.status_of(kept)) == (401, 200)
    back_up(site.store.settings, tmp_path / "backup.zip", "test")
    restore(settings := Settings(home=tmp_path / "restored"), tmp_path / "backup.zip", "test")
    restored = Store.open(settings, site.store.clock)
    with closing(restored.db):
        assert use_token(restored, kept) is None


def test_the_limits_of_tokens_and_requests(site):
    visitor = site.console.visit(EMPLOYEE)
    assert [visitor.submit("/tokens", name="x", days=days).status_code for days in (0, 91, "soon")] == [
        400
    ] * 3
    assert [visitor.submit("/tokens", name="x", days=90).status_code for _ in range(11)] == [200] * 10 + [400]
    token = site.token(FINANCE)
    assert site.status_of(token, padding="x" * 64_000) == 413
    assert site.status_of(token, Origin="https://elsewhere.example") == 403
