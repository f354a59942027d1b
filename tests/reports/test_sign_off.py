"""From a request in chat to a second person's sign-off in the console."""

import io
from datetime import date
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from lxml import html
from sqlalchemy import select

from audit.log import chain
from audit.verify import verify
from core.outbox import outbox
from graph.markdown import as_markdown
from graph.reports.tools import sign_report
from tests.support.chat import demo_copy
from tests.support.console import Console
from tools.gate import Refused, carry_out
from tools.reports import records

TOM, PRIYA = "tom.lindqvist", "priya.raman"
on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


def prepared(chat, text="prepare the Q3 report"):
    """The address of its review."""
    return "/reports/" + chat.ask(TOM, text).links[0].url.rpartition("/")[2]


def edit(chat, folder, file, old, new):
    path = folder / file
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    chat.load(folder)


def test_only_a_second_person_signs_and_only_once(chat):
    page, console = prepared(chat), Console(chat)
    assert prepared(chat) == page
    with chat.store.db.read() as connection:
        assert sorted(row.to["person"] for row in connection.execute(select(outbox))) == ["E01", "E03"]
    for who in (TOM, "ana.petrov", "omar.haddad"):
        assert console.visit(who).submit(f"{page}/sign-off", verdict="approved").status_code == 403
    at_the_command_line = chat.assistant.context(f"{PRIYA}@example.com", "cli")
    with pytest.raises(Refused, match="command line"):
        carry_out(at_the_command_line, sign_report, {"digest": page[9:], "verdict": "approved"})
    signed = console.visit(PRIYA).submit(f"{page}/sign-off", verdict="approved", note="<b>agreed</b>")
    assert "Signed off" in signed.text and "&lt;b&gt;agreed" in signed.text
    assert console.visit("margaret.okafor").submit(f"{page}/sign-off", verdict="rejected").status_code == 403
    assert "has been signed off" in chat.text(TOM, "prepare the Q3 report")
    with chat.store.db.read() as connection:
        decided = connection.execute(select(chain.c.actor, chain.c.outcome).where(chain.c.kind == "decision"))
        assert sorted(decided) == [("E02", "pending"), ("E03", "approved")]
    verify(chat.store)


def test_changed_data_cannot_be_signed_and_a_blocked_report_is_not_offered(chat, tmp_path):
    page, priya = prepared(chat), Console(chat).visit(PRIYA)
    edit(chat, demo_copy(tmp_path), "facts.csv", "2026-09-30,2798600,", "2026-09-30,2789600,")
    refused = priya.submit(f"{page}/sign-off", verdict="approved")
    assert refused.status_code == 403 and "has changed since" in refused.text
    blocked = prepared(chat)
    assert "Replaced" in priya.get(page).text
    assert "likeliest cause is revenue" in priya.get(blocked).text
    assert priya.submit(f"{blocked}/sign-off", verdict="approved").status_code == 403
    answer = chat.ask(TOM, "what is the gross margin for Q3?", thread="other")
    assert answer.outcome == "not_found" and "Income adds up" in answer.conclusion
    assert "11." not in as_markdown(answer)
    assert "2.25" in chat.text(TOM, "current ratio for Q3", thread="third")


@on_sqlite
def test_an_altered_review_is_not_shown_or_signed(chat):
    page = prepared(chat)
    with chat.store.db.write() as connection:
        content = connection.scalar(select(records.reviews.c.content))
        connection.execute(records.reviews.update().values(content=content.replace("2798600", "2798601")))
    priya = Console(chat).visit(PRIYA)
    assert "no longer matches" in priya.get(page).text
    assert priya.submit(f"{page}/sign-off", verdict="approved").status_code == 400


@on_sqlite
def test_the_pages_lead_from_a_figure_to_its_rows(chat):
    tom = Console(chat).visit(TOM)
    page = tom.submit("/reports", entity="Water Resources Department", period="2026-09-30").request.path
    _, review = records.find(chat.assistant.context(f"{TOM}@example.com"), page[9:])
    at = {f.key.name: n for n, f in enumerate(review.figures) if f.key.period == date(2026, 9, 30)}
    margin = tom.get(f"{page}/figures/{at['gross margin']}").text
    assert margin.count("<rect") == 8 and "facts.csv, row 15" in margin and "metrics.csv, row 2" in margin
    assert "GL-" in tom.get(f"{page}/figures/{at['actuals(quarter, Labor)']}").text
    assert tom.get(f"{page}/workbook").data.startswith(b"PK")
    assert "Waiting for sign-off" in tom.get("/reports").text
    assert "Lender Report Definitions 2.5" in tom.get("/reports/definitions").text
    trial = tom.get("/reports/definition?name=liquidity+ratio&entity=Harborline+Engineering&formula=").text
    assert "Drops retainage_receivable" in trial and "-0.20" in trial
    assert tom.get(f"{page}/figures/999").status_code == tom.get("/reports/nothing").status_code == 404
    assert tom.submit("/reports", entity="Harborline Engineering", period="soon").status_code == 400


def test_an_accepted_check_outlives_a_reload_until_it_is_withdrawn(chat, tmp_path):
    tom, name = Console(chat).visit(TOM), "opening_equity = previous(closing_equity)"
    assert tom.submit("/reports/suggestions", accept="revenue = overhead").status_code == 404
    assert "now part of every report" in tom.submit("/reports/suggestions", accept=name).text
    edit(chat, demo_copy(tmp_path), "facts.csv", ",2836328.15,176400,", ",2836329.15,176401,")
    assert f"“{name}” fails" in chat.text(TOM, "prepare the Q3 report")
    tom.submit("/reports/suggestions", drop=name)
    assert "is ready" in chat.text(TOM, "prepare the Q3 report")


@on_sqlite
def test_reports_show_no_ledger_and_no_document_that_the_reader_may_not_see(chat, tmp_path):
    page, folder = prepared(chat), demo_copy(tmp_path)
    (folder / "access.yaml").write_text("reports: {auditor: all, payables: all}\nbudgets: {auditor: all}")
    chat.load(folder)
    console = Console(chat)
    assert console.visit("denise.kowalski").get(page).status_code == 404
    assert chat.ask("denise.kowalski", "gross margin for Q3").outcome == "denied"
    seen = console.visit("ingrid.halvorsen").get(page).text
    seen += chat.text("ingrid.halvorsen", "how is gross margin defined?")
    assert "gross profit / revenue" in seen and "Lender" not in seen


def test_an_outsider_cannot_tell_a_real_metric_or_entity_from_an_invented_one(harborline):
    def reply(metric):
        answer = harborline.ask("chris.novak", f"what is the {metric} for Q3?", thread=metric)
        return answer.outcome, as_markdown(answer)

    assert reply("current ratio") == reply("quick ratio")
    assert reply("current ratio")[0] == "denied"


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("What is our return on equity?", "no metric of that name"),
        ("gross margin for Q4", "The latest ends on 2026-09-30"),
    ],
)
def test_what_is_not_there_is_said_so_and_nothing_stands_in(harborline, question, says):
    answer = harborline.ask(PRIYA, question, thread=question)
    assert (answer.outcome, answer.citations) == ("not_found", []) and says in answer.conclusion


@on_sqlite
def test_a_send_back_never_makes_the_preparer_a_signer_and_its_objection_stays(chat):
    page, console = prepared(chat), Console(chat)
    priya, tom, margaret = map(console.visit, (PRIYA, TOM, "margaret.okafor"))
    again = {"entity": "Harborline Engineering", "period": "2026-09-30"}
    priya.submit(f"{page}/sign-off", verdict="rejected", note="Retainage is overstated")
    assert "Ask for sign-off" not in priya.get(page).text
    assert "Sent back" in priya.submit("/reports", **again).text
    assert tom.submit(f"{page}/sign-off", verdict="approved").status_code == 403
    margaret.submit("/reports", **again)
    for preparer in (tom, margaret):
        assert preparer.submit(f"{page}/sign-off", verdict="approved").status_code == 403
    assert "Retainage is overstated" in priya.submit(f"{page}/sign-off", verdict="approved").text


@on_sqlite
def test_a_stale_review_says_so_everywhere_and_the_workbook_reads_as_the_page(chat, tmp_path):
    page, priya = prepared(chat), Console(chat).visit(PRIYA)
    priya.submit(f"{page}/sign-off", verdict="approved")

    def sheet(number):
        book = openpyxl.load_workbook(io.BytesIO(priya.get(f"{page}/workbook").data))
        return {name: rest for name, *rest in book.worksheets[number].values}

    assert sheet(0)["Status"][0] == "Signed off"
    edit(chat, demo_copy(tmp_path), "facts.csv", "2026-09-30,2798600,", "2026-09-30,2789600,")
    assert "Signed off" not in priya.get("/reports").text and sheet(0)["Status"][0] == "Out of date"

    record, _ = records.find(chat.assistant.context(f"{PRIYA}@example.com"), page[9:])
    local = record.sign_off.decided_at.astimezone(ZoneInfo("America/Chicago"))
    assert sheet(0)["Prepared by"][0] == "Tom Lindqvist"
    [signed] = (row for row in sheet(0).values() if "Priya Raman" in row)
    assert signed[1].hour == local.hour
    figures = [cell for number in (1, 2, 3) for row in sheet(number).values() for cell in row]
    assert all(cell == round(cell, 8) for cell in figures if isinstance(cell, float))


@on_sqlite
def test_a_change_of_definition_is_flagged_beside_the_movement(chat):
    page = html.fromstring(Console(chat).visit(PRIYA).get(prepared(chat)).text)
    assert page.xpath("//tr[td//span='Definition changed']/th/a/text()") == ["current ratio"]
