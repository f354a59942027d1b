import sqlite3
from datetime import timedelta

import pytest
from sqlalchemy import select

from core import switches
from scheduler.housekeeping import housekeeping
from scheduler.runs import daily_lines
from tests.support.console import edit
from tests.support.office import DENISE, blank_w9, on_each_database, signed
from tools.actions import attachments, decisions, runs
from tools.actions.w9 import pdf

SSN = "219-09-9999"
REST = {"name": "Dana Q. Harper", "locality": "Chicago, IL 60614"}


def start(office, vendor="Dana Harper"):
    assert office.say(DENISE, f"Get a W-9 from {vendor}").outcome == "proposed"
    office.decide()


def test_the_whole_story(office, folder, smtp, imap, finance):
    which = office.say(DENISE, "Get a W-9 from Harper")
    assert (which.outcome, len(which.options)) == ("clarify", 3)
    assert office.say(DENISE, "the consulting one").outcome == "proposed"
    office.work()
    assert smtp.letters == []

    office.say(DENISE, "approve")
    office.work()
    assert "Send this email to dana@harper-consulting.example.com?" in office.shown
    assert "/w9/" not in office.shown and smtp.letters == []
    office.decide()
    asked = smtp.letters[0].get_content()
    assert "Name on your tax return:" in asked and "Taxpayer identification number:" in asked
    assert "classification" not in asked and "Street" not in asked

    office.later(hours=71)
    assert "Waiting for the vendor's reply" in office.say(DENISE, "Where is the Harper W-9?").conclusion
    office.later(hours=2)
    office.decide()
    assert "following up" in smtp.letters[1].get_content()

    imap.answer(smtp.letters[1], "Back on Monday", Auto_Submitted="auto-replied")
    imap.answer(
        smtp.letters[1],
        "Hi,\nLegal name: Dana Q. Harper\nCity, state and ZIP code: Chicago, IL 60614",
        Subject="hello",
    )
    office.work()
    assert "Dana Q. Harper (from an email)" in office.shown
    office.decide()
    office.decide()
    rest = smtp.letters[2].get_content()
    assert "Taxpayer identification number:" in rest and "Name on" not in rest

    assert "Thank you" in office.vendor(rest).post(ssn=SSN).text
    office.work()
    office.decide()
    vendor = office.vendor(smtp.letters[3])
    form = vendor.post(number=SSN).data
    assert pdf.values_on(form) == {
        **REST,
        "business_name": "Dana Harper Consulting",
        "street": "15 Alder Court",
        "tax_class": "individual",
        "ssn": "219099999",
    }
    vendor.upload(signed(form))
    office.work()
    assert "SSN …9999" in office.shown
    assert office.console.visit(DENISE).get(f"/runs/{office.run.id}/copy").data == signed(form)
    assert office.console.visit("tom.lindqvist").get(f"/runs/{office.run.id}/copy").status_code == 403
    office.decide()
    assert finance.requests == []
    assert office.console.visit(DENISE).get(f"/runs/{office.run.id}/copy").status_code == 403
    office.decide()

    assert (office.run.state, len(smtp.letters)) == ("done", 4)
    [sent] = finance.bodies
    assert sent["data"]["tin"] == {"value": SSN, "source": "link"}
    assert (sent["data"]["name"]["source"], sent["data"]["street"]["source"]) == ("email", "record")
    assert "The signed form is filed" in office.notices("E04")[-1]["conclusion"]
    assert vendor.get().status_code == 404
    assert "Following up: round 3 of 5" in office.console.visit(DENISE).get(f"/runs/{office.run.id}").text
    assert not any(SSN in letter.as_string() for letter in smtp.letters)
    for path in office.store.home.glob("*.db"):
        dump = "\n".join(sqlite3.connect(path).iterdump())
        assert SSN not in dump and "219099999" not in dump and SSN.encode().hex().upper() not in dump

    copy = f"/runs/{office.run.id}/copy"
    assert office.console.visit(DENISE).get(copy).status_code == 403
    (folder / "access.yaml").write_text("tax_id: {payables: [filed_forms]}")
    office.chat.load(folder)
    assert office.console.visit(DENISE).get(copy).data == signed(form)
    again = office.say(DENISE, "Get a W-9 from Dana Harper", thread="another")
    assert "Our records hold all that the form needs." in again.details


def test_with_no_settings_a_person_carries_the_letters(office, folder):
    (folder / "forms" / "fw9.pdf").rename(folder.parent / "fw9.pdf")
    register = (folder / "documents.csv").read_text()
    (folder / "documents.csv").write_text(register.replace("forms/fw9.pdf,Form W-9,,,,,,,\n", ""))
    office.chat.load(folder)
    plan = " ".join(office.say(DENISE, "Get a W-9 from Harper Marine", channel="cli").details)
    assert "ASKFIN_SMTP_HOST" in plan and "fw9.pdf" in plan
    office.decide()
    assert "yourself" in office.shown
    assert "/w9/" not in office.console.visit("tom.lindqvist").get(f"/runs/{office.run.id}").text
    vendor = office.vendor(office.console.visit(DENISE).get(f"/runs/{office.run.id}").text)
    office.decide()
    vendor.post(locality="New Orleans, LA 70130")
    office.work()
    assert "fw9.pdf" in office.status and "fw9.pdf" in office.notices("E04")[-1]["conclusion"]

    (folder.parent / "fw9.pdf").rename(folder / "forms" / "fw9.pdf")
    (folder / "documents.csv").write_text(register)
    office.chat.load(folder)
    office.work()
    office.decide()
    vendor.upload(b"\x89PNG a photograph")
    office.work()
    office.decide()
    assert office.run.state == "done"


@pytest.mark.parametrize(
    ("who", "text", "outcome", "says"),
    [
        (DENISE, "Get a W-9 from Harper", "clarify", "Which vendor"),
        (DENISE, "请向 Larkspur 收集 W-9 表", "proposed", "Larkspur"),
        (DENISE, "collect a w9 for V-204", "proposed", "Quill"),
        (DENISE, "Get a W-9 from Larkspurr", "clarify", "Larkspur Pipe"),
        (DENISE, "Get a W-9 from Acme Steel", "clarify", "Harper Steel"),
        (DENISE, "Get a W-9 from Tidewell", "denied", "W-8"),
        (DENISE, "Get a W-9 from Zenobia Roofing", "not_found", "can't find"),
        ("ana.petrov", "Get a W-9 from Harper", "denied", "payables"),
        ("tom.lindqvist", "Get a W-9 from Harper Steel", "denied", "payables"),
    ],
)
def test_asking(harborline, who, text, outcome, says):
    answer = harborline.ask(who, text, thread=text, dry_run=True)
    assert (answer.outcome, says in " ".join([answer.conclusion, *answer.options])) == (outcome, True)


def test_asking_twice_leaves_one_request_and_a_new_question_is_no_answer(office):
    for thread in "ab":
        assert office.say(DENISE, "Get a W-9 from Larkspur", thread=thread).outcome == "proposed"
    assert "withdrawn" in office.say(DENISE, "approve", thread="a").conclusion
    office.say(DENISE, "Get a W-9 from Harper")
    assert office.say(DENISE, "has Harper Steel been paid").intent == "invoices"


def test_a_firm_that_proves_a_sole_proprietor_is_asked_for_its_owners_name(office, smtp):
    start(office, "Harper Steel")
    office.decide()
    office.vendor(smtp.letters[0]).post(tax_class="individual", locality="Milwaukee, WI 53202")
    office.work()
    assert "Name on your tax return:" in office.shown


def test_a_silent_vendor_is_written_to_five_times(office, smtp):
    start(office)
    assert (
        "already being collected" in office.say(DENISE, "Get a W-9 from Dana Harper", thread="b").conclusion
    )
    assert office.say("ana.petrov", "Where is the Harper W-9?").outcome == "not_found"
    assert office.say(DENISE, "Where is the Larkspur W-9?").outcome == "not_found"
    for _ in range(5):
        office.decide()
        office.later(hours=73)
    assert (office.run.state, len(smtp.letters)) == ("stopped", 5)
    assert "After 5 rounds" in office.notices("E04")[-1]["conclusion"]


def test_a_late_answer_overtakes_the_chaser_and_links_expire(office, smtp):
    start(office)
    office.decide()
    office.later(hours=73)
    vendor = office.vendor(smtp.letters[0])
    vendor.post(**REST, ssn=SSN)
    office.work()
    assert "Please sign" in office.shown and len(smtp.letters) == 1
    assert vendor.client.get(vendor.path[:-1] + ("0" if vendor.path[-1] != "0" else "1")).status_code == 404
    office.store.clock.now += timedelta(days=11)
    assert (office.run.state, vendor.get().status_code) == ("open", 404)


def test_the_vendors_page_refuses_what_the_form_would(office, smtp):
    start(office)
    office.decide()
    vendor = office.vendor(smtp.letters[0])
    both = vendor.post(name="<b>Dana</b>", ssn=SSN, ein="12-3456789")
    assert both.status_code == 400 and "not both" in both.text
    assert "&lt;b&gt;Dana" in both.text and SSN not in both.text
    vendor.post(**REST, ssn=SSN)
    office.work()
    assert "PDF, JPEG or PNG" in vendor.upload(b"MZ").text
    assert "sign and date it first" in vendor.upload(vendor.post(number=SSN).data).text
    assert [vendor.post(number=f"11100999{n}").status_code for n in range(5)] == [400] * 5
    assert "Too many" in vendor.post(number=SSN).text


def test_a_signed_form_of_their_own_needs_no_second_letter(office, smtp, imap, monkeypatch, tmp_path):
    monkeypatch.setenv("ASKFIN_EXPORT_FOLDER", str(tmp_path / "out"))
    start(office, "Harper Steel")
    office.decide()
    values = {
        "name": "HSF Inc",
        "tax_class": "llc_s",
        "street": "1 Mill Rd",
        "locality": "Racine, WI 53403",
        "tin": "12-3456789",
    }
    imap.answer(
        smtp.letters[0],
        "<p>Attached</p>",
        signed(pdf.fill(blank_w9(), values, "")),
        "html",
        From="x@example.org",
    )
    office.work()
    assert "it came from x@example.org" in office.shown and "LLC taxed as an S corporation" in office.shown
    for _ in ("the reply", "the signature", "the record"):
        office.decide()
    assert (office.run.state, len(smtp.letters)) == ("done", 1)
    exported = (tmp_path / "out" / f"{office.run.id}.json").read_text()
    assert "EIN …6789" in exported and "3456789" not in exported


def test_a_vendor_who_proves_foreign_is_pointed_to_form_w8(office, smtp):
    start(office, "Harper Steel")
    office.decide()
    office.vendor(smtp.letters[0]).post(tax_class="foreign")
    office.work()
    assert office.run.state == "stopped" and "W-8" in office.status


def test_an_email_that_may_have_left_goes_to_a_person(office, smtp):
    start(office)
    smtp.fault = "451 later"
    office.decide()
    smtp.fault = "hang up"
    office.later(minutes=2)
    office.later(minutes=2)
    assert "cannot tell whether the email left" in office.shown
    office.later(days=5)
    office.decide()
    assert len(smtp.letters) == 1 and "Waiting for the vendor" in office.status


def test_a_changed_address_needs_a_new_approval(office, folder, smtp):
    start(office)
    office.decide(work=False)
    vendors = folder / "vendors.csv"
    vendors.write_text(vendors.read_text().replace("dana@harper-consulting", "other@elsewhere"))
    office.chat.load(folder)
    office.work()
    assert smtp.letters == [] and "other@elsewhere" in office.shown


def test_the_stop_switch_halts_a_run(office, smtp):
    start(office)
    office.decide(work=False)
    with office.store.db.write() as connection:
        switches.throw(connection, switches.STOP, "test", office.store.clock())
    office.later(hours=1)
    assert smtp.letters == []
    with office.store.db.write() as connection:
        switches.release(connection, switches.STOP)
    office.work()
    assert len(smtp.letters) == 1


def test_one_line_a_day_while_it_is_open(office, smtp):
    start(office)
    office.decide()
    for hour in range(96):
        if hour == 60:
            office.say(DENISE, f"cancel {office.run.id}")
        office.store.clock.now += timedelta(hours=1)
        daily_lines(office.chat.assistant, office.store.clock())
    lines = [notice["details"] for notice in office.notices("E04") if notice["intent"] == "run_daily"]
    assert len(lines) == 2 and "Waiting for the vendor" in lines[0][0]


def test_an_approval_ends_with_its_approvers_role(office, folder, smtp):
    clerk, without = "E02,payables,", "E02,,"
    edit(
        folder / "people.csv",
        "Project Accounting,Staff,Great Lakes,E02,,",
        f"Projects,Staff,Great Lakes,{clerk}",
    )
    office.chat.load(folder)
    start(office)
    assert office.decide("wen.zhao", work=False).outcome == "answered"
    edit(
        folder / "people.csv", f"Projects,Staff,Great Lakes,{clerk}", f"Projects,Staff,Great Lakes,{without}"
    )
    office.chat.load(folder)
    office.work()
    assert (office.run.state, smtp.letters) == ("stopped", [])

    edit(folder / "people.csv", clerk, without)
    office.chat.load(folder)
    assert office.console.visit(DENISE).get(f"/runs/{office.run.id}").status_code == 404


@on_each_database
def test_ended_runs_and_replaced_forms_are_forgotten_in_time(office):
    store, tables = office.store, (runs.runs.c.id, runs.events.c.run, decisions.decisions.c.subject)

    def ended(files_a_form):
        office.later(days=1)
        office.say(DENISE, "Get a W-9 from Dana Harper", thread=str(store.clock()))
        run = office.run
        with store.db.write() as connection:
            if files_a_form:
                attachments.file_under(
                    connection, attachments.keep_document(store, connection, run.id, b""), run.subject
                )
        office.chat.click(DENISE, "call_off", run.id)
        return run.id

    def kept_after(days):
        housekeeping()(office.chat.assistant, store.clock() + timedelta(days))
        with store.db.read() as connection:
            [kept] = {frozenset(connection.scalars(select(column))) for column in tables}
        return kept

    replaced, latest, called_off = map(ended, (True, True, False))
    assert kept_after(729) == {replaced, latest, called_off}
    assert kept_after(731) == {replaced, latest}
    assert kept_after(1470) == {latest}


def with_a_copy_to_check(office, smtp, content=b"\x89PNG a photograph"):
    start(office)
    office.decide()
    vendor = office.vendor(smtp.letters[0])
    vendor.post(**REST, ssn=SSN)
    office.work()
    office.decide()
    vendor.upload(content)
    office.work()
    return vendor, office.console.visit(DENISE), f"/runs/{office.run.id}"


def test_a_rejection_tells_the_vendor_what_to_mend(office, smtp):
    vendor, denise, page = with_a_copy_to_check(office, smtp)
    denise.press(denise.get(page), "Reject", note="Part II is not signed")
    office.work()
    office.decide()
    assert "Part II is not signed" in smtp.letters[-1].get_content()
    assert "Part II is not signed" in vendor.get().text


def test_payables_correct_a_value_by_the_scan(office, smtp, finance):
    _, denise, page = with_a_copy_to_check(office, smtp)
    assert office.console.visit("tom.lindqvist").submit(f"{page}/correct", street="1 Elm").status_code == 403
    refused = denise.press(
        denise.get(page), "Save the correction", locality="Chicago", street="16 Alder Court"
    )
    assert refused.status_code == 400 and "16 Alder Court" in refused.text
    for street in ("16 Alder Court", "15 Alder Court", "16 Alder Court"):
        denise.press(denise.get(page), "Save the correction", street=street, ssn="219-09-9998")
        office.work()
        assert street in office.shown and "9998 (entered by payables" in office.shown
    office.decide()
    office.decide()
    [sent] = finance.bodies
    assert sent["data"]["street"] == {"value": "16 Alder Court", "source": "scan"}
    assert sent["data"]["tin"]["value"] == "219-09-9998"
    for path in office.store.home.glob("*.db"):
        assert "219-09-9998" not in "\n".join(sqlite3.connect(path).iterdump())


def test_the_link_can_be_sent_again_at_once(office, smtp):
    start(office)
    office.decide()
    denise = office.console.visit(DENISE)
    denise.press(denise.get(f"/runs/{office.run.id}"), "Send the link again")
    office.work()
    office.decide()
    assert len(smtp.letters) == 2 and office.vendor(smtp.letters[1]).get().status_code == 200
