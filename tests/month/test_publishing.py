"""Changing policies and tables in the console, and `askfin load --preview`."""

import io
import shutil
import zlib

import openpyxl
import pytest
from click.testing import CliRunner
from sqlalchemy import func, select

import admin.preview
from admin.drafts.records import draft_files
from admin.publish import delete_unused, prepare, publish, rollback
from audit.log import chain
from bot.cli.commands.load import command as load_command
from core.db import metadata
from core.errors import Problems, UserError
from core.store import Store
from scheduler import corrections
from scheduler.corrections import tell_of_changes
from tests.month.conftest import CONTROLLER, upload
from tests.support.console import ADMIN, AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, edit, words_of
from tools.approved_answers import Approval, approve

TRAVEL, EXECUTIVES = "policies/travel-2026.md", "policies/executive-benefits.md"
HOTEL, CFO = "What is the hotel limit in Chicago?", "margaret.okafor"


def text(team, file, old="", new=""):
    return (team.folder / file).read_text().replace(old, new)


def raising_the_limit(team, who=FINANCE):
    draft = team.draft(who)
    draft.document("travel.md", text(team, TRAVEL, "$195", "$210"), follows=TRAVEL)
    draft.table("rates", text(team, "rates.csv", "lodging,195", "lodging,210"))
    return draft


def limit(team):
    return team.chat.ask(EMPLOYEE, HOTEL, thread=str(team.clock())).conclusion.partition(" USD")[0][-6:-3]


@pytest.fixture
def load(team, monkeypatch):
    monkeypatch.setattr(Store, "open", lambda: team.store)
    return lambda *options: CliRunner().invoke(load_command, [str(team.folder), *options])


def test_a_preview_names_clauses_rates_answers_and_people_and_changes_nothing(team, load):
    for who in (EMPLOYEE, "chris.novak"):
        team.chat.ask(who, HOTEL)
    context = team.chat.assistant.context(f"{FINANCE}@example.com")
    with team.store.db.write() as connection:
        approve(
            context,
            connection,
            Approval(question="Suites?", answer="Within the limit.", document=TRAVEL, clause="4.2"),
        )
    assert "Nothing would change" in load("--preview").output
    edit(team.folder / TRAVEL, "$195", "$210")
    edit(team.folder / TRAVEL, "14 days", "21 days")
    edit(team.folder / "rates.csv", "lodging,195", "lodging,210")
    with team.store.db.read() as connection:
        entries = connection.scalar(select(func.count()).select_from(chain))
        shown = load("--preview").output
        assert connection.scalar(select(func.count()).select_from(chain)) == entries
    for expected in (
        "4.2: 195 → 210",
        "amount: 195 → amount: 210",
        "Ana Petrov",
        "2.2): No longer",
        "4.2): No longer",
    ):
        assert expected in shown
    assert "Chris Novak" not in shown, "a senior's limit is in the same clause, and has not changed"
    assert limit(team) == "195"


def test_a_preview_of_a_long_log_says_what_it_left_and_everyone_is_told_all_the_same(team, monkeypatch):
    monkeypatch.setattr(admin.preview, "MOST_TURNS", 2)
    monkeypatch.setattr(corrections, "AT_ONCE", 2)
    for number, who in enumerate(["rosa.delgado", "wen.zhao", "chris.novak", EMPLOYEE, EMPLOYEE]):
        team.chat.ask(who, HOTEL, thread=str(number))
    draft = raising_the_limit(team)
    assert "3 older ones" in words_of(draft.author.get(draft.path))
    draft.release(tell="on")
    team.sent()
    for _ in range(5):
        team.after(tell_of_changes, minutes=1)
    letters = team.sent()
    assert sorted(to for to, _ in letters) == ["E09", "E10", "E16"]
    assert all("195.00 USD" in letter for _, letter in letters)


def test_from_upload_to_rollback_with_no_company_folder(on_both):
    team = on_both
    draft, rates = team.draft(), text(team, "rates.csv", "lodging,195", "lodging,210")
    page = draft.document("travel.md", text(team, TRAVEL, "$195", "$210"), follows=TRAVEL)
    shutil.rmtree(team.folder)
    assert "rates.csv, row 24" in words_of(page) and draft.submit().status_code == 400
    assert "amount: 210" in words_of(draft.table("rates", rates))
    assert draft.publish().status_code == 403
    draft.submit()
    assert [to for to, _ in team.sent()] == ["E01", "E02"]
    seen = draft.seen_by(CFO)
    for nobody in (FINANCE, ADMIN, AUDITOR):
        assert draft.approve(nobody, seen).status_code in (403, 404)
    team.after(days=2)
    delete_unused(team.store)
    draft.approve()
    draft.author = team.visit(FINANCE)
    assert limit(team) == "195"
    assert [draft.publish().status_code for _ in range(2)] == [200, 403]
    assert limit(team) == "210"
    team.after(tell_of_changes)
    assert "E10" not in dict(team.sent()), "nobody asked for that"
    assert [draft.author.submit(f"{draft.path}/roll-back").status_code for _ in range(2)] == [200, 400]
    assert limit(team) == "195"


def test_an_approval_covers_only_the_files_that_were_seen_and_expires(team):
    draft = raising_the_limit(team)
    draft.submit()
    seen = draft.seen_by(CFO)
    draft.approve()
    draft.table("glossary", "term,means\ndigs,lodging\n")
    assert draft.publish().status_code == 403
    draft.submit()
    assert draft.approve(seen=seen).status_code == 403
    draft.approve()
    team.after(days=15)
    draft.author = team.visit(FINANCE)
    assert draft.publish().status_code == 403
    draft.release()


def test_a_draft_never_undoes_a_newer_load(team):
    draft, other = raising_the_limit(team), raising_the_limit(team)
    other.submit(), other.approve()
    edit(team.folder / "faq.csv", "Every Wednesday", "Every Thursday")
    team.reload()
    draft.release()
    assert limit(team) == "210" and "Every Thursday" in str(team.chat.assistant.companies.live().faq)
    assert "would undo that" in other.publish().text


def test_a_load_keeps_what_was_published_until_the_folder_catches_up_or_is_said_to_win(team, load):
    slow = prepare(team.store, team.folder)
    raising_the_limit(team).release()
    with pytest.raises(UserError, match="Load it again"):
        publish(team.store, slow, "test")
    for _ in range(2):
        assert "console stays" in load().output and limit(team) == "210"
    edit(team.folder / TRAVEL, "14 days", "21 days")
    with pytest.raises(Problems, match="both in the console and in the folder"):
        team.reload()
    assert "replaces the one published" in load("--folder-wins").output and limit(team) == "195"
    rollback(team.store, "test")
    edit(team.folder / TRAVEL, "21 days", "14 days")
    edit(team.folder / TRAVEL, "$195", "$210")
    edit(team.folder / "rates.csv", "lodging,195", "lodging,210")
    assert "console" not in load().output
    edit(team.folder / TRAVEL, "14 days", "21 days")
    assert load().exit_code == 0


def test_a_new_version_starts_on_its_day_and_a_new_form_survives_a_load(team):
    limit(team)
    draft = team.draft()
    page = draft.document(
        "travel-2027.md",
        text(team, TRAVEL, "$195", "$210"),
        follows=TRAVEL,
        version="2027",
        effective="2026-12-01",
    )
    assert "would be answered differently" in words_of(page), "with no rates, it could not be answered at all"
    rates = text(team, "rates.csv")
    later = [
        line.replace("travel-2026", "travel-2027").replace(",195,", ",210,")
        for line in rates.splitlines()
        if TRAVEL in line
    ]
    assert "a night. 195 → 210" in words_of(draft.table("rates", rates + "\n".join(later)))
    draft.document(
        "bike.md", "# Bicycle Grant Form\n\n**1.1** Attach the invoice.\n", kind="form", number="BG-1"
    )
    draft.release()
    team.reload()
    assert limit(team) == "195"
    team.after(days=21)
    assert limit(team) == "210"
    assert b"Bicycle" in team.chat.assistant.context(f"{EMPLOYEE}@example.com").library.original(
        "forms/bike.md"
    )


def test_a_people_file_leaves_no_salary_id_or_account_and_needs_an_admin(on_both):
    team, secrets = on_both, ("731977", "529-44-8163", "884400317755")
    listed = openpyxl.Workbook()
    header, *rows = (line.split(",") for line in text(team, "people.csv").splitlines())
    joiner = {"id": "E17", "name": "Nia Cole", "email": "nia.cole@example.com", "roles": "payables"}
    joiner |= dict(zip(("salary", "national_id", "bank_account"), secrets, strict=True))
    for row in (header, *rows, [joiner.get(column, "") for column in header]):
        listed.active.append(row)
    listed.save(saved := io.BytesIO())
    draft = team.draft()
    assert "looks like the table people" in draft.document("staff.xlsx", saved.getvalue()).text
    page = words_of(draft.table("people", saved.getvalue(), "staff.xlsx"))
    assert "Nia Cole" in page and "roles: payables" in page
    with team.store.db.read() as connection:
        stored = [zlib.decompress(content) for content in connection.scalars(select(draft_files.c.content))]
        stored += [
            connection.execute(select(table)).all()
            for table in metadata.tables.values()
            if "shelf" not in table.name
        ]
    assert "7755" in str(stored) and not [secret for secret in secrets if secret in str(stored) + page]
    assert "draft of its own" in draft.table("glossary", "term,means\ndigs,lodging\n").text
    draft.submit()
    assert draft.approve(CFO, draft.seen_by(ADMIN)).status_code == 403
    draft.release(ADMIN)
    assert limit(team) == "195" and team.chat.ask("nia.cole", "Mileage for 10 miles?").outcome == "answered"


def test_what_is_hidden_from_the_author_is_neither_shown_nor_lost(team):
    team.chat.ask(EXECUTIVE, "How much is the car allowance?")
    draft = team.draft()
    download = draft.author.get("/publishing/tables/faq").data
    assert "car allowance" not in str(list(openpyxl.load_workbook(io.BytesIO(download)).active.values))
    page = draft.table("faq", "question,answer\nIs parking free?,Yes.\n")
    assert "car allowance" not in page.text and "xecutive" not in page.text
    refusals = [
        draft.table("faq", f"question,answer,document\nA?,B.,{file}\n")
        for file in (EXECUTIVES, "policies/x.md")
    ]
    assert [each.status_code for each in refusals] == [400, 400]
    assert draft.document("x.md", "# X\n\n**1.1** Y.\n", follows=EXECUTIVES).status_code == 404
    assert (
        draft.document("x.md", "# X\n\n**1.1** Y.\n", number="HR-900", effective="2026-02-01").status_code
        == 400
    )
    draft.release()
    assert any("1,385" in entry.answer for entry in team.chat.assistant.companies.live().faq)

    secret = team.draft(CFO)
    assert "1,385 → 1,500" in words_of(
        secret.document("x.md", text(team, EXECUTIVES, "1,385", "1,500"), follows=EXECUTIVES)
    )
    assert (
        draft.author.get(secret.path).status_code == 404
        and secret.path not in draft.author.get("/publishing").text
    )
    assert "no second person" in secret.submit().text


def test_a_downloaded_table_goes_back_unchanged(team):
    draft = team.draft()
    for name in ("rates", "places", "approvals", "projects", "fx", "metrics", "checks", "contacts"):
        page = draft.table(name, draft.author.get(f"/publishing/tables/{name}").data, f"{name}.xlsx")
    assert "Rates and rows that change 0" in words_of(page).replace("change0", "change 0")


def test_an_approver_sees_which_budget_changes(team):
    header, first, *rest = text(team, "budgets.csv").splitlines()
    page = team.draft().table("budgets", "\n".join([header, first.rpartition(",")[0] + ",4321", *rest]))
    assert words_of(page).count("amount: ") == 2 and "amount: 4321" in words_of(page)


def test_an_upload_is_read_as_sources_yaml_says_its_table_is_written(team):
    (team.folder / "sources.yaml").write_text("fx: {columns: {rate: Kurs}, dates: day-first}")
    (team.folder / "fx.csv").write_text("date,currency,Kurs\n02/03/2026,EUR,1.1\n")
    team.reload()
    assert "2026-04-03 · EUR" in words_of(
        team.draft().table("fx", "date,currency,Kurs\n03/04/2026,EUR,1.2\n")
    )


def test_a_bad_file_is_named_and_leaves_the_draft_as_it_was(team):
    draft = team.draft()
    for page, why in [
        (draft.document("scan.pdf", b"%PDF-1.4 torn"), "scan.pdf"),
        (draft.document("notes.exe", b"MZ"), "notes.exe"),
        (draft.document("..", "x"), "plain name"),
        (draft.document("a.md", "# A\n\nB.", effective="soon"), "soon"),
        (draft.document("a.md", "# A\n\nB.", visible_to="board"), "none of the roles"),
        (draft.document("expenses.md", "# A\n\nB."), "cannot be used"),
        (draft.table("rates", "item,amount\nlodging,1\n"), "rates.csv"),
        (draft.table("fx", "date,currency,rate\n2026-01-01,EUR,lots\n"), "row 2"),
        (draft.table("fx", b"PK torn", "fx.xlsx"), "fx.xlsx"),
        (draft.table("fx", "", "fx.pdf"), "Save the table"),
        (draft.submit(), "Add a document or a table"),
    ]:
        assert (page.status_code, why in page.text) == (400, True), why
    assert draft.table("documents", text(team, "documents.csv")).status_code == 403


def test_a_later_version_under_the_same_file_name_leaves_the_one_in_force(team):
    draft = team.draft()
    later = text(team, TRAVEL, "$195", "$210").replace("January 1, 2026", "March 1, 2027")
    page = draft.document("travel-2026.md", later, follows=TRAVEL, effective="2027-03-01")
    assert "policies/travel-2026-2027-03-01.md" in words_of(page)
    draft.release()
    january = team.chat.ask(EMPLOYEE, "What is the hotel limit in Chicago on 12 January 2027?")
    assert "195.00" in january.conclusion and january.citations[0].document == TRAVEL


@pytest.mark.parametrize(
    ("fields", "remark"),
    [
        ({}, "has no rows in rates"),
        ({"regions": "Gulf Cost"}, "Gulf Cost"),
        ({"effective": "2027-04-01"}, "prints 2027-03-01"),
    ],
)
def test_what_looks_wrong_is_put_to_the_approver_who_must_accept_it(team, fields, remark):
    draft, tom = team.draft(), team.visit(CONTROLLER)
    later = text(team, TRAVEL).replace("January 1, 2026", "March 1, 2027")
    draft.document("next.md", later, follows=TRAVEL, **{"effective": "2027-03-01", **fields})
    draft.submit()
    assert remark in dict(team.sent())["E02"] and remark in words_of(tom.get(draft.path))
    assert tom.press(tom.get(draft.path), "Approve").status_code == 400
    assert tom.press(tom.get(draft.path), "Approve", accepted="on").status_code == 200


@pytest.mark.parametrize(
    "printed",
    [
        "Effective March 1, 2027 | Owner: Controller",
        "Effective date: 2027-03-01",
        "This policy takes effect on 1 March 2027.",
        "本办法自2027年3月1日起施行。",
    ],
)
def test_a_printed_effective_date_that_was_not_entered_is_asked_for(team, printed):
    later = text(team, TRAVEL, "Effective January 1, 2026 | Owner: Controller", printed)
    page = team.draft().document("travel.md", later, follows=TRAVEL)
    assert page.status_code == 400 and "prints 2027-03-01" in page.text


def test_a_draft_is_tried_on_the_eval_set_and_its_approver_sees_what_gets_worse(on_both):
    team, priya = on_both, on_both.visit(FINANCE)
    for question in (HOTEL, "Mileage for 100 miles?"):
        turn = team.chat.ask(EMPLOYEE, question, thread=question)
        priya.submit(f"/conversations/{turn.id}/review", verdict="right")
    own = f"id,as,say,numbers\n1,{EMPLOYEE}@example.com,{HOTEL},\n1,,and for 2 nights?,390\n"
    own += f"2,{EXECUTIVE}@example.com,What is the executive car allowance?,1385\n"
    assert "is now ours.csv" in words_of(priya.submit("/publishing/eval-set", file=upload("ours.csv", own)))
    assert priya.submit("/publishing/eval-set", file=upload("bad.csv", "a,b\n1,2\n")).status_code == 400

    draft = raising_the_limit(team, CFO)
    draft.submit()
    page = words_of(priya.get(draft.path))
    assert "2 questions of the eval set are answered as expected now" in page
    assert "and for 2 nights?" in page and "420.00" in page and "Mileage for 100" not in page

    secret = team.draft(CFO)
    secret.document("x.md", text(team, EXECUTIVES, "1,385", "1,500"), follows=EXECUTIVES)
    secret.table("faq", text(team, "faq.csv", "1,385", "1,500"))
    assert "1 question of the eval set is" in words_of(secret.author.get(secret.path))
    with team.store.db.read() as connection:
        assert connection.scalar(select(func.count()).where(chain.c.kind == "turn")) == 2
