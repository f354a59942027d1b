import sqlite3
from contextlib import closing
from datetime import datetime

import pytest
from sqlalchemy import update

from admin.publish import rollback
from core.outbox import outbox
from scheduler import refreshes
from scheduler.reminders import remind
from tests.support.folders import write_folder


def claims(*rows):
    return "\n".join(["id,employee,submitted,amount,status,note", *rows])


OLD = "C0,ann,2027-02-27,5,paid,"


def test_a_claim_is_news_once_each_time_it_is_returned_and_once_when_paid(any_office):
    office = any_office

    def after(status, note=""):
        office.load(claims=claims(OLD, f"C1,ann,2027-02-01,12.50,{status},{note}"))
        return [mail.answer.conclusion for mail in office.tick()]

    assert after("submitted") == []
    assert after("sent back", "Wrong card 4111 1111 1111 1111") == [
        "Your claim C1 (12.50 USD) is now: sent back. The note on it says: Wrong card [card …1111]"
    ]
    assert after("returned") == after("in review") == []
    assert len(after("returned", "No receipt")) == len(after("paid")) == 1
    rollback(office.store, "test")
    assert office.told() == after("approved") == after("Paid out") == []


def test_a_longer_export_is_not_news_but_a_claim_paid_between_loads_is(office):
    office.load(claims=claims(OLD))
    assert office.told() == []
    office.load(
        claims=claims(
            OLD, "C1,bob,2025-01-01,5,paid,", "C2,li,2027-02-27,5,已付款,", "C3,li,2027-02-27,5,已退回,"
        )
    )
    [mail] = office.tick()
    assert mail.to == "li" and "报销单 C2" in mail.text and "报销单 C3" in mail.text


@pytest.mark.parametrize(
    ("who", "off", "on"), [("ann", "notices off", "notices on"), ("li", "关闭通知", "打开通知")]
)
def test_the_words_that_a_notice_suggests_turn_notices_off_and_on(office, who, off, on):
    rows = [f"C{number},{who},2027-02-27,5,paid," for number in range(3)]
    office.load(claims=claims(rows[0]))
    office.tick()
    assert on in office.ask(who, off)
    office.load(claims=claims(*rows[:2]))
    assert office.told() == []
    office.ask(who, on)
    office.load(claims=claims(*rows))
    [mail] = office.tick()
    assert "C2" in mail.text and "C1" not in mail.text and off in mail.text


def test_a_budget_at_the_line_alerts_its_manager_once_even_after_the_outbox_is_pruned(any_office):
    office = any_office

    def after(spent, when=None):
        budgets = "project,period,category,amount\nP1,2027-Q1,Rent,1000\nP2,2027-Q1,Rent,1000"
        office.load(budgets=budgets, actuals=f"id,project,date,category,amount\n1,P1,2027-01-05,Rent,{spent}")
        return office.tick(when)

    assert after("849.49", "2027-01-10T12:00Z") == []
    [mail] = after("849.50")
    assert mail.to == "ann" and "85.0%" in mail.text and "849.50 USD of 1,000.00 USD" in mail.text
    assert "Quarry Road" in office.ask("ann", "How much of the budget is left?", mail.thread)
    with office.store.db.write() as connection:
        connection.execute(update(outbox).values(state="succeeded"))
    assert after("100", "2027-03-01T12:00Z") == after("900") == []
    with office.store.db.read() as connection:
        assert connection.execute(outbox.select()).all() == []
    assert [mail.to for mail in after("1700")] == ["top"]  # the department, rolled up


@pytest.fixture
def erp(office, tmp_path, monkeypatch):
    def erp(sql):
        with closing(sqlite3.connect(tmp_path / "erp.db")) as connection:
            connection.executescript(sql)

    erp(
        "CREATE TABLE due (filing, owner, due, submitted); INSERT INTO due VALUES ('Plan', 'ann', '2027-03-15', '')"
    )
    monkeypatch.setenv("ERP_URL", f"sqlite:///{tmp_path}/erp.db")
    write_folder(
        office.folder, {"sources.yaml": "filings: {database: ERP_URL, table: due, refresh_minutes: 10}"}
    )
    office.load()
    return erp


def test_admins_hear_once_of_a_run_of_failed_refreshes_without_its_cells(office, erp):
    assert office.told("2027-03-01T01:00Z") == []
    erp("UPDATE due SET due = 'Project Falcon'")
    assert office.told("2027-03-01T01:09Z") == []
    [mail] = office.tick("2027-03-01T01:10Z")
    assert mail.to == "top" and "not a date" in mail.text and "Falcon" not in mail.text
    assert office.told("2027-03-01T01:20Z") == []
    erp("UPDATE due SET due = '2027-03-15'")
    assert "again" in office.tick("2027-03-01T01:30Z")[0].text
    erp("DROP TABLE due")
    assert office.told("2027-03-01T01:40Z") == ["top"]


def test_after_downtime_no_replica_reminds_before_the_refresh_is_in(office, erp, monkeypatch):
    erp("UPDATE due SET submitted = '2027-03-12'")
    real = refreshes.refresh

    def while_another_replica_ticks(store):
        remind(office.assistant, office.now)
        return real(store)

    monkeypatch.setattr(refreshes, "refresh", while_another_replica_ticks)
    assert office.told("2027-03-12T14:20Z") == []
    assert office.assistant.companies.live().as_of("filings") == datetime.fromisoformat("2027-03-12T14:20Z")
