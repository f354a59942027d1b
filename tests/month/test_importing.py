"""Uploading exports in the console."""

import re

from company.schema import Person
from tests.month.conftest import Draft, upload
from tests.support.console import ADMIN, FINANCE, words_of
from tests.support.folders import stored_rows

LEDGER = "Date,Account,Department,Vendor,Amount\n{day},Materials,<b>Annex</b>,Depot,321.09\n"


def drafts_of(team, page):
    for path in dict.fromkeys(re.findall(r'href="(/publishing/\w+)"', page.text)):
        draft = Draft.__new__(Draft)
        draft.team, draft.author, draft.path = team, team.visit(FINANCE), path
        yield draft


def test_an_upload_shows_its_mapping_and_goes_live_once_approved(team):
    before = team.chat.assistant.companies.live().batches["actuals"].size
    page = team.visit(FINANCE).submit("/imports", files=[upload("gl.csv", LEDGER.format(day="2026-03-14"))])
    assert "→ actuals, 1 row" in words_of(page) and "321.09 USD" in page.text and "<b>Annex" not in page.text
    assert team.chat.assistant.companies.live().batches["actuals"].size == before
    [draft] = drafts_of(team, page)
    draft.release()
    company = team.chat.assistant.companies.live()
    assert company.batches["actuals"].size == 1 and "<b>Annex</b>" in company.projects


def test_what_a_file_cannot_tell_is_asked_for_in_the_form(team):
    def send(**fields):
        return team.visit(FINANCE).submit(
            "/imports", files=[upload("gl.csv", LEDGER.format(day="03/04/2026"))], **fields
        )

    assert (refused := send()).status_code == 400 and "row 2" in refused.text
    assert not list(drafts_of(team, team.visit(FINANCE).get("/publishing")))
    assert "2026-04-03" in send(dates="day-first").text


def test_a_roster_has_a_draft_of_its_own_and_everyone_keeps_their_roles(team):
    def roles():
        return {
            row.email: row.roles
            for row in stored_rows(team.store, team.chat.assistant.companies.live(), Person)
        }

    people, before = stored_rows(team.store, team.chat.assistant.companies.live(), Person), roles()
    roster = "Employee #,Name,Work Email,Job Title,Salary\n" + "".join(
        f"{row.id},{row.name},{row.email},Staff,87654\n" for row in people
    )
    files = [upload("staff.csv", roster), upload("gl.csv", LEDGER.format(day="2026-03-14"))]
    page = team.visit(FINANCE).submit("/imports", files=files)
    of_people, _ = drafts_of(team, page)
    of_people.release(ADMIN)
    assert "87654" not in page.text and {email: set(held) for email, held in roles().items()} == {
        email: set(held) for email, held in before.items()
    }


def test_next_months_upload_is_read_with_the_approved_mapping(team):
    def send(name, day, **fields):
        text = f"Tag,Konto,Stelle,Eins,Zwei\n{day},Materials,Annex,10.50,99.00\n"
        return team.visit(FINANCE).submit("/imports", files=[upload(name, text)], **fields)

    columns = "date=Tag\naccount=Konto\nproject=Stelle\namount=Eins"
    [draft] = drafts_of(
        team, send("gl-03.csv", "04/03/2026", table="actuals", columns=columns, dates="day-first")
    )
    assert send("gl-04.csv", "05/04/2026").status_code == 400
    draft.release()
    page = send("gl-04.csv", "05/04/2026")
    assert "2026-04-05" in page.text and "10.50 USD" in page.text
    assert "99.00 USD" in send("gl-04.csv", "05/04/2026", columns="amount=Zwei").text
