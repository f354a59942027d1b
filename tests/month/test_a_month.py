"""A finance team's November, on a simulated clock, through a running server, the fake Slack and Chromium."""

import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect, sync_playwright
from sqlalchemy import func, select

from admin.publish import load
from audit.evidence.seal import check_pack, public_key
from bot.serve import Server
from core import queues
from core.inbox import inbox
from core.outbox import outbox
from core.store import Store
from graph.assistant import Assistant
from tests.support.chat import demo_copy
from tests.support.console import ADMIN, AUDITOR, EMPLOYEE, FINANCE, edit, link_for
from tests.support.fake_slack import FakeSlack

CONTROLLER, FILER, LEAVER = "tom.lindqvist", "chris.novak", "rosa.delgado"
HOTEL, KENNEL = "What is the hotel limit in Chicago?", "Can I expense kennel fees for my dog while I travel?"
TRAVEL = "policies/travel-2026.md"


class Month:
    def __init__(self, folder, slack, browser):
        self.folder, self.slack, self.browser = folder, slack, browser
        self._behind = datetime.now(UTC) - datetime(2026, 11, 2, 16, tzinfo=UTC)
        self.store = Store.open(clock=lambda: datetime.now(UTC) - self._behind)
        load(self.store, folder, "test")
        emails = [line.split(",")[2] for line in (folder / "people.csv").read_text().splitlines()[1:]]
        self.users = {email.partition("@")[0]: slack.add_user(email) for email in emails}

    def on(self, day):
        """Go to ten in the morning in Chicago, and let the scheduler do what is due."""
        self._behind = datetime.now(UTC) - datetime(2026, 11, day, 16, tzinfo=UTC)
        self.tick()

    def tick(self):
        self._behind -= timedelta(minutes=2)
        self.server.scheduler.tick()
        self.settle()

    def settle(self):
        def is_idle():
            with self.store.db.read() as connection:
                return not any(
                    connection.scalar(select(func.count(table.c.due_at))) for table in (inbox, outbox)
                )

        for _ in range(3000):
            if is_idle():
                return
            with self.slack.changed:
                self.slack.changed.wait(0.02)
        pytest.fail("the queues did not empty")

    def ask(self, who, text, **fields):
        return self.slack.ask(self.users[who], text, **fields)

    def click(self, who, message, label):
        self.slack.click(self.users[who], message, label)
        self.settle()

    def heard(self, who, words):
        self.settle()
        return [each for each in self.slack.messages(self.slack.dm(self.users[who])) if words in each.text]

    def page(self, who, path):
        page = self.browser.new_context(base_url=f"http://127.0.0.1:{self.server.web.port}").new_page()
        page.goto(link_for(self.store, who))
        page.goto(path)
        return page


@pytest.fixture
def month(tmp_path, monkeypatch):
    monkeypatch.setattr(queues, "POLL_SECONDS", 0.1)
    with FakeSlack() as slack, sync_playwright() as playwright:
        for name, value in (slack.environment() | {"ASKFIN_TICK_SECONDS": "3600"}).items():
            monkeypatch.setenv(name, value)
        month = Month(
            demo_copy(tmp_path), slack, playwright.chromium.launch(executable_path=shutil.which("chromium"))
        )
        with closing(Assistant(month.store)) as assistant:
            month.server = Server(month.store, assistant, "127.0.0.1", 0)
            with month.server.running():
                slack.wait(lambda: slack.sockets)
                yield month
        month.store.db.close()
    assert slack.refused == []


def press(page, label):
    page.get_by_role("button", name=label, exact=True).click()


def new_draft(month, title):
    page = month.page(FINANCE, "/publishing")
    page.get_by_label("What is changing?").fill(title)
    press(page, "Start a draft")
    return page


def upload_table(page, table, path):
    page.get_by_label("Spreadsheet").set_input_files(path)
    page.locator("select[name=table]").select_option(table)
    press(page, "Upload the table")


def approved(month, page, approver):
    press(page, "Ask for approval")
    expect(page.get_by_role("button", name="Approve")).to_have_count(0)
    assert month.heard(approver, "Priya Raman asks you to approve")
    press(month.page(approver, page.url), "Approve")
    page.reload()


def a_hand_off_becomes_an_faq_answer(month):
    month.on(2)
    unsettled = month.ask(EMPLOYEE, KENNEL)
    month.click(EMPLOYEE, unsettled, "Ask a person")
    assert len(month.heard(FINANCE, "kennel")) == 1
    month.on(4)
    assert month.heard(FINANCE, "1 question is still waiting")
    page = month.page(FINANCE, "/questions")
    page.get_by_label("Your reply").fill("No, kennel fees are a personal cost.")
    press(page, "Send the reply")
    [reply] = month.heard(EMPLOYEE, "personal cost")
    assert reply.thread_ts == unsettled.ts
    page.goto("/knowledge")
    page.locator("tr", has_text="personal cost").get_by_role("link").click()
    page.get_by_role("radio").first.check()
    press(page, "Approve the answer")
    assert "kennel fees are a personal cost" in month.ask("sam.whitfield", KENNEL).text


def a_policy_changes(month):
    month.on(9)
    assert "195.00 USD" in month.ask(EMPLOYEE, HOTEL).text
    assert "220.00 USD" in month.ask(FILER, HOTEL).text
    edit(month.folder / TRAVEL, "$195", "$210")
    edit(month.folder / "rates.csv", "lodging,195", "lodging,210")
    page = new_draft(month, "Higher hotel limit for staff")
    page.get_by_label("Document (").set_input_files(month.folder / TRAVEL)
    page.get_by_label("It takes the place of").select_option(TRAVEL)
    press(page, "Upload the document")
    expect(page.get_by_role("alert")).to_contain_text("rates.csv, row 24")
    upload_table(page, "rates", month.folder / "rates.csv")
    expect(page.locator("tr", has_text="Ana Petrov")).to_contain_text("195 → 210")
    approved(month, page, CONTROLLER)
    page.get_by_label("Tell, in Slack").check()
    press(page, "Publish")
    month.tick()
    [correction] = month.heard(EMPLOYEE, "Finance has published a change")
    month.click(EMPLOYEE, correction, HOTEL)
    assert month.heard(EMPLOYEE, "210.00 USD") and not month.heard(FILER, "Finance has published")


def a_filing_is_chased(month):
    for day in (10, 11):
        month.on(day)
    reminders = month.heard(FILER, "December cash plan")
    assert len(reminders) == 2
    month.click(FILER, reminders[-1], "I have filed")
    month.on(12)
    assert len([each for each in month.heard(FILER, "December cash plan") if "Snooze" in each.buttons]) == 2
    month.on(17)
    assert month.heard("victor.ashby", "Elena Vasquez"), "hers is overdue, so her manager hears"


def an_employee_leaves(month):
    month.on(18)
    month.ask("marcus.bell", "I want to talk to a person about my per diem")
    assert month.heard(LEAVER, "Marcus Bell")
    people = month.folder / "people.csv"
    [row] = [line for line in people.read_text().splitlines() if LEAVER in line]
    edit(people, row, row.rpartition(",")[0] + ",no")
    page = new_draft(month, "Rosa has left")
    upload_table(page, "people", people)
    expect(page.locator("tr", has_text="Rosa Delgado")).to_contain_text("active: no")
    approved(month, page, ADMIN)
    press(page, "Publish")
    month.tick()
    assert "only help active employees" in month.ask(LEAVER, HOTEL).text
    assert month.heard(CONTROLLER, "Rosa Delgado")[-1].text.count("Cost-to-complete estimate")
    assert month.heard(FINANCE, "Marcus Bell")

    month.slack.event({"type": "app_home_opened", "user": month.users[FINANCE], "tab": "home"})
    month.slack.command(month.users[CONTROLLER], "queue")
    month.click(CONTROLLER, month.heard(CONTROLLER, "1 question is waiting")[0], "Take 1")
    assert "Marcus Bell" in month.slack.homes[month.users[FINANCE]].text
    month.ask(CONTROLLER, "It is paid on Friday.", thread_ts=month.heard(CONTROLLER, "asks finance")[0].ts)
    assert month.heard("marcus.bell", "It is paid on Friday.")

    press(page := month.page(ADMIN, "/members"), "List members with no match")
    expect(page.locator("tbody")).to_contain_text(LEAVER)


def an_auditor_takes_a_pack(month):
    month.on(30)
    page = month.page(AUDITOR, "/records")
    page.locator("[name=first]").fill("2026-11-01")
    page.locator("[name=last]").fill("2026-11-30")
    with page.expect_download() as download:
        press(page, "Take a pack")
    manifest = check_pack(download.value.path(), public_key(month.store.keys))
    assert manifest.entries > 40 and "Harborline" in manifest.company


def test_a_month(month):
    a_hand_off_becomes_an_faq_answer(month)
    a_policy_changes(month)
    a_filing_is_chased(month)
    an_employee_leaves(month)
    an_auditor_takes_a_pack(month)
