"""A receipt on a claim: who gets it, who may learn of it, and when it is forgotten."""

import base64
import hashlib
import json
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import select
from standardwebhooks import Webhook

from admin.control.erasure import erase
from audit.log import chain
from core.db import metadata
from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from scheduler.housekeeping import housekeeping
from tests.support import receipts as made
from tests.support.office import DENISE, on_each_database
from tests.support.receipts import hotel, pdf, photo, taxi, uploads
from tools.receipts import records

ANA, CHRIS, MARCUS, ELENA = "ana.petrov", "chris.novak", "marcus.bell", "elena.vasquez"
RIDE = pdf(taxi())


def send(office, who, *files, text="Can I claim this?"):
    return office.say(who, text, thread=f"{office.store.clock()}", files=uploads(*files))


def claim(office, who, *files):
    """Up to its approver."""
    answer = send(office, who, *files, text="File this")
    assert answer.outcome == "proposed", as_markdown(answer)
    office.decide(who)
    return office.run.id


def kept(store):
    with store.db.read() as connection:
        ids = connection.scalars(select(records.receipts.c.id)).all()
        return {records.content_of(store, connection, id) for id in ids}


def test_a_photo_in_slack_reaches_the_approver_and_the_webhook(slack, serve, office, finance):
    pytest.importorskip("rapidocr")
    store = Store.open()  # on the real clock, which a server's queues follow
    day = (store.clock() - timedelta(2)).date()
    picture = photo(taxi(f"{day:%m/%d/%Y}"))
    with closing(store.db), serve.running:
        bot = serve(store, signed=False)
        ana, chris = bot.user(ANA), bot.user(CHRIS)
        files = [slack.add_file("IMG_0412.jpg", picture)]
        read = slack.ask(ana, "Can I claim this?", subtype="file_share", files=files)
        assert "48.20 USD" in read.text
        plan = slack.reply_to(lambda: slack.click(ana, read, "File it"), slack.dm(ana))
        gate = slack.reply_to(lambda: slack.click(ana, plan, "Approve"), slack.dm(chris))
        assert "Receipt 1: Lakeside Cab Co, 48.20 USD" in gate.text and "no receipt" not in gate.text
        assert "/receipts/1" in str(gate.sent) and not finance.requests
        slack.click(chris, gate, "Approve")
        slack.wait(lambda: [m for m in slack.messages(slack.dm(ana)) if "with its receipts" in m.text])
    [(headers, body)] = finance.requests
    sent = Webhook(finance.secret).verify(body, headers)
    assert (sent["data"]["amount"], sent["data"]["spent"]) == (
        {"value": "48.20", "currency": "USD"},
        f"{day}",
    )
    [receipt] = sent["receipts"]
    assert base64.b64decode(receipt["content"]) == picture
    assert (receipt["sha256"], receipt["media_type"]) == (hashlib.sha256(picture).hexdigest(), "image/jpeg")


def test_with_no_finance_system_but_an_address_the_files_go_by_mail(office, smtp, monkeypatch):
    monkeypatch.setenv("ASKFIN_FINANCE_EMAIL", "claims@example.com")
    run = claim(office, ANA, RIDE)
    office.decide(CHRIS)
    [letter] = smtp.letters
    files = {part.get_filename(): part.get_content() for part in letter.iter_attachments()}
    assert letter["To"] == "claims@example.com" and files[f"{run}-1.pdf"] == RIDE
    assert json.loads(files[f"{run}.json"])["data"]["amount"]["value"] == "48.20"


def test_the_approver_is_told_of_a_cut_overruled_and_a_total_corrected(office, finance):
    office.say(ANA, "", files=uploads(pdf(hotel("220.00"))))
    assert "390.00 USD" in office.say(ANA, "File it").conclusion
    office.say(ANA, "the total is 450")
    assert "cannot claim 900.00 USD" in office.say(ANA, "claim 900").conclusion
    assert "claim for 400.00 USD" in office.say(ANA, "400").conclusion
    assert "450.00 USD" in office.say(ANA, "claim it all").conclusion
    office.decide(ANA)
    assert "60.00 USD over the lodging limit" in office.shown and "I read 440.00 USD" in office.shown


def test_the_approver_is_told_of_nights_that_raise_the_limit(office, finance):
    office.say(ANA, "", files=uploads(pdf(hotel("220.00"))))
    office.say(ANA, "it was 3 nights")
    assert "440.00 USD" in office.say(ANA, "File it").conclusion
    office.decide(ANA)
    assert "nights or people, 3, was given by hand" in office.shown


def test_the_approver_is_told_of_a_line_left_out_and_of_a_tax_that_lifts_a_bill_under_its_limit(
    office, finance
):
    *head, _, _, _ = hotel("220.00")
    bill = pdf([*head, ("Minibar", "60.00"), ("Total", "$500.00")])
    assert "390.00 USD" in office.say(ANA, "File this without the minibar", files=uploads(bill)).conclusion
    office.say(ANA, "the tax is 50")
    office.decide(ANA)
    assert "60.00 USD of it was left out by hand: Minibar" in office.shown
    assert "the tax, 50.00 USD, was given by hand" in office.shown


def test_an_order_to_file_a_part_asks_how_much_and_one_for_a_colleague_is_ones_own(office, finance):
    assert office.say(ANA, "File this without the tip", files=uploads(RIDE)).outcome == "clarify"
    assert "claim for 40.20 USD" in office.say(ANA, "40.20").conclusion
    theirs = send(office, ANA, pdf(taxi(fare="10.00")), text="File this for Marcus Bell")
    assert "in your own name" in as_markdown(theirs)


def test_a_receipt_on_a_claim_that_was_never_confirmed_says_how_to_free_it(office, finance):
    office.say(ANA, "File this", files=uploads(RIDE))
    run = office.run.id
    assert f'waits for your own go-ahead. Approve that, or say "cancel {run}"' in as_markdown(
        send(office, ANA, RIDE)
    )
    office.say(ANA, f"cancel {run}")
    office.work()
    assert send(office, ANA, RIDE, text="File this").outcome == "proposed"
    office.say(ANA, f"撤回 {office.run.id}")
    office.work()
    assert office.run.state == "cancelled"


def test_a_project_may_be_named_before_filing_and_half_is_asked_about(office, finance):
    office.say(CHRIS, "", files=uploads(RIDE))
    assert "charged to Lakefront Seawall" in as_markdown(office.say(CHRIS, "charge it to Lakefront"))
    assert "How much" in office.say(CHRIS, "claim half").conclusion
    proposal = as_markdown(office.say(CHRIS, "24.10"))
    assert "claim for 24.10 USD" in proposal and "Lakefront Seawall" in proposal


def test_a_project_that_was_refused_does_not_hold_the_receipt_up(office, finance):
    assert office.say(ANA, "Expense this to Riverside Bridge", files=uploads(RIDE)).outcome == "denied"
    assert office.say(ANA, "File it").outcome == "proposed"


@on_each_database
def test_ones_own_duplicates_are_found_by_file_and_by_day_and_amount(office, finance):
    run = claim(office, ANA, RIDE)
    again = send(office, ANA, RIDE)
    assert again.verdict == "no" and run in as_markdown(again)
    assert send(office, ANA, RIDE, text="File this").outcome != "proposed"
    assert f"may be a duplicate, since {run}" in as_markdown(send(office, ANA, pdf(["Reprint", *taxi()])))
    office.decide(CHRIS, "reject_step")
    assert run not in as_markdown(send(office, ANA, RIDE))


def test_an_invoice_is_known_by_its_number_in_another_file(office, finance, folder):
    with (folder / "fx.csv").open("a") as rates:
        rates.write("2026-11-01,CNY,0.14\n")
    office.chat.load(folder)
    invoice = made.fapiao_xml().replace(b"2025-10-12", b"2026-11-02")
    run = claim(office, ANA, invoice)
    assert f"already on your claim {run}" in as_markdown(send(office, ANA, made.zipped({"a.xml": invoice})))


@on_each_database
def test_a_match_with_anothers_claim_is_shown_to_payables_alone(office, finance):
    before = as_markdown(send(office, MARCUS, RIDE))
    first = claim(office, ANA, RIDE)
    assert as_markdown(send(office, MARCUS, RIDE)) == before
    assert first in as_markdown(send(office, DENISE, RIDE))
    second = claim(office, MARCUS, RIDE)
    [warning] = office.notices("E04")
    assert first in warning["conclusion"] and second in warning["conclusion"]
    for who, id in ((MARCUS, "E11"), (ELENA, "E07")):
        assert first not in office.console.visit(who).get(f"/runs/{second}").text + str(office.notices(id))
    assert first in office.console.visit(DENISE).get(f"/runs/{second}").text
    office.decide(ELENA)
    assert first not in str(finance.bodies) and len(finance.bodies) == 1


def test_a_file_opens_for_those_who_may_see_its_claim_and_each_opening_is_logged(office, finance):
    path = f"/runs/{claim(office, ANA, RIDE)}/receipts/1"
    for who in (ANA, CHRIS, DENISE):
        assert office.console.visit(who).get(path).data == RIDE
    for who in (MARCUS, "priya.raman", "ingrid.halvorsen", "omar.haddad"):
        assert office.console.visit(who).get(path).status_code == 404
    assert office.console.visit().get(path).status_code == 401
    assert office.console.visit(ANA).get(path[:-1] + "2").status_code == 404
    with office.store.db.read() as connection:
        opened = connection.scalars(select(chain.c.actor).where(chain.c.kind == "receipt_opened"))
        assert sorted(opened) == ["E04", "E05", "E10"]


def test_no_table_holds_a_file_or_an_invoices_numbers_in_the_clear(office, finance):
    invoice = made.fapiao_xml()
    send(office, ANA, invoice)
    claim(office, ANA, RIDE)
    office.decide(CHRIS)
    with office.store.db.read() as connection:
        stored = str([connection.execute(select(table)).all() for table in metadata.tables.values()])
    assert kept(office.store) == {invoice, RIDE}
    for secret in (
        made.NUMBER,
        made.BUYERS_NUMBER,
        repr(RIDE[-300:])[2:-1],
        base64.b64encode(RIDE).decode()[:60],
    ):
        assert secret not in stored


@on_each_database
def test_an_unclaimed_receipt_is_working_data_and_a_claimed_one_stays_as_long_as_its_claim(office, finance):
    other = pdf(taxi(fare="10.00"))
    send(office, ANA, other)
    claim(office, ANA, RIDE)
    office.decide(CHRIS)
    for days, left in ((1, {RIDE, other}), (60, {RIDE}), (731, {RIDE}), (732, set())):
        housekeeping()(office.chat.assistant, office.store.clock() + timedelta(days))
        assert kept(office.store) == left


def test_erasure_takes_a_persons_receipts_and_their_claim_does_not_leave_without_them(office, finance):
    theirs = pdf(taxi(fare="10.00"))
    send(office, MARCUS, theirs)
    run = claim(office, ANA, RIDE)
    erase(office.chat.assistant, "E10", "test")
    assert kept(office.store) == {theirs}
    assert office.console.visit(CHRIS).get(f"/runs/{run}/receipts/1").status_code == 404
    office.decide(CHRIS)
    assert not finance.requests and "no longer kept" in office.status


def test_a_backup_restores_the_files(office, cli, tmp_path):
    send(office, ANA, RIDE)
    assert cli("backup", tmp_path / "saved").exit_code == 0
    assert cli("restore", tmp_path / "saved", HOME=tmp_path / "new").exit_code == 0
    store = Store.open(Settings(home=tmp_path / "new"))
    with closing(store.db):
        assert kept(store) == {RIDE}
