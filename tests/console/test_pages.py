"""The overview, the access matrix, the chat and the process review."""

import io
from datetime import timedelta

from lxml import html

from admin.control.grants import grant_role
from admin.overview import overview
from audit.log import Entry, append, parts
from core.switches import SHADOW, throw
from tests.support.console import ADMIN, AUDITOR, EMPLOYEE, FINANCE, edit, typed_in, words_of

TRIP = "What can I claim for 3 nights in Chicago?"


def test_the_overview_counts_by_the_viewers_own_days(on_both):
    chat, clock = on_both.chat, on_both.store.clock
    trip = chat.ask(EMPLOYEE, TRIP, thread="1")
    chat.click(EMPLOYEE, "helpful", trip.id)
    chat.click(EMPLOYEE, "ask_a_person", trip.id)
    clock.now += timedelta(hours=13)  # the next day in UTC, but not yet in Chicago
    chat.ask(EMPLOYEE, "What is Tom Lindqvist's salary?", thread="2")
    clock.now += timedelta(hours=2)
    chat.ask(EMPLOYEE, TRIP, thread="3")
    chat.ask(EMPLOYEE, TRIP, thread="4", dry_run=True)
    with on_both.store.db.write() as connection:
        append(on_both.store, connection, Entry(kind="reminder", actor="scheduler"))
    seen = overview(chat.assistant.context(f"{FINANCE}@example.com"), 90)
    last_days = {name: seen.daily[name][-2:] for name in ("answered", "denied", "passed_on", "reminders")}
    assert last_days == {"answered": [1, 1], "denied": [1, 0], "passed_on": [1, 0], "reminders": [0, 1]}
    assert (seen.turns, seen.helpful, seen.intents[0], len(seen.milliseconds)) == (
        3,
        1,
        ("trip_allowance", 2),
        3,
    )
    assert seen.filings and not overview(chat.assistant.context(f"{ADMIN}@example.com"), 90).filings
    assert "67%" in words_of(on_both.visit(ADMIN).get("/overview"))


def test_the_matrix_of_a_past_day_undoes_later_changes(on_both, folder):
    def load_tomorrow():
        on_both.store.clock.now += timedelta(days=1)
        on_both.chat.load(folder)

    (folder / "access.yaml").write_text("claims: {everyone: [own, reports]}")
    edit(folder / "people.csv", "E02,payables,", "E02,,")
    load_tomorrow()
    (folder / "access.yaml").write_text("log: {auditor: [read, reveal]}")
    load_tomorrow()
    client = on_both.visit(AUDITOR)
    marks = ("Denise Kowalski", "Their reports'", "Reveal")
    for day, expected in (("10", marks[0]), ("11", marks[1]), ("12", marks[2])):
        page = words_of(client.get(f"/access?day=2026-11-{day}"))
        assert [mark for mark in marks if mark in page] == [expected]
    with on_both.store.db.write() as connection:
        connection.execute(parts.delete())
    assert "archived" in client.get("/access?day=2026-11-10").text


def test_the_chat_keeps_a_conversation_and_acts_once_on_a_form_sent_twice(shared):
    client = shared.visit(EMPLOYEE)
    for _ in range(2):
        page = client.submit("/chat", text=TRIP, sent="1")
    assert words_of(page).count("844.00 USD") == 1
    page = client.submit("/chat", text="and 4 nights?", sent="2")
    assert "844.00 USD" in words_of(page) and "780.00 USD" in words_of(page)
    turn = html.fromstring(page.text).xpath("//button[@name='value']/@value")[0]
    assert "Thank" in words_of(client.submit("/chat/click", pressed="helpful", value=turn, sent="3"))
    assert "Chicago" not in words_of(shared.visit(ADMIN).submit("/chat/click", pressed="helpful", value=turn))
    assert "844.00" not in words_of(client.submit("/chat/new"))


def test_the_chat_never_shows_an_answer_that_was_kept_back(console):
    with console.store.db.write() as connection:
        throw(connection, SHADOW, "test", console.store.clock())
    client, auditor = console.visit(EMPLOYEE), console.visit(AUDITOR)
    for page in (client.submit("/chat", text=TRIP), client.get("/chat")):
        assert "Chicago" in words_of(page) and "844.00" not in page.text
    [path] = html.fromstring(auditor.get("/conversations?flag=diverted").text).xpath("//tbody//a/@href")
    assert all(words in words_of(auditor.get(path)) for words in ("was not sent", "844.00"))
    seen = overview(console.chat.assistant.context(f"{ADMIN}@example.com"), 7)
    assert (seen.turns, seen.total("answered"), seen.total("handoff")) == (1, 0, 1)


def test_a_lent_role_is_in_the_matrix_of_the_days_it_held(console):
    grant_role(console.store, console.chat.assistant.companies.live(), "E10", "auditor", 1, "test")
    console.store.clock.now += timedelta(days=3)
    pages = [console.visit(ADMIN).get(f"/access?day=2026-11-{day}") for day in (10, 13)]
    assert ["Ana Petrov" in words_of(page) for page in pages] == [True, False]


def test_a_process_is_drawn_with_its_findings_or_the_cause_is_named(shared):
    def check(name, content):
        return shared.visit(EMPLOYEE).submit("/processes", file=(io.BytesIO(content), name))

    page = check(
        "pay.mmd", b"flowchart TD\nA([Start]) --> B[Pay the invoice] --> C([End])\nD[File the receipt]"
    )
    assert "File the receipt" in words_of(page)
    assert html.fromstring(page.text).xpath("//svg//g[@data-findings]")
    refused = check("pay.bpmn", b"<definitions")
    assert refused.status_code == 400 and "pay.bpmn" in refused.text and "XML is broken" in refused.text


def test_a_reviewed_process_is_logged_and_the_stop_switch_halts_it(console):
    def upload():
        diagram = b"flowchart TD\nStart --> a[Cashier: Pay to card 4111 1111 1111 1111] --> End"
        return console.visit(EMPLOYEE).submit("/processes", file=(io.BytesIO(diagram), "pay.mmd"))

    assert upload().status_code == 200
    console.visit(ADMIN).submit("/control/order", kind="stop")
    assert upload().status_code == 503
    export = console.visit(AUDITOR).submit("/conversations/export", format="jsonl", kind="files")
    [entry] = export.text.splitlines()
    assert "without any approval" in entry and "4111 1111" not in entry


def test_control_names_people_describes_tools_and_gives_a_refused_form_back(console):
    admin = console.visit(ADMIN)
    page = admin.press(admin.get("/control"), "Save", people="ana petrov\nE05")
    assert typed_in(page, "people") == ["Chris Novak (E05)\nAna Petrov (E10)"]
    assert "Works out what a trip may cost." in words_of(page)
    assert admin.press(page, "Save").status_code == 200
    page = admin.press(page, "Save", people="Nobody Known", intent=["policy", "tax"])
    assert page.status_code == 400 and typed_in(page, "people") == ["Nobody Known"]
    assert sorted(filter(None, typed_in(page, "intent"))) == ["policy", "tax"]
    page = admin.submit("/control/tool-rate", tool="tax", per_minute="0")
    assert html.fromstring(page.text).xpath("//form[input/@value='0']/input[@name='tool']/@value") == ["tax"]
