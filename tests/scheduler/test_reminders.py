import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from audit.log import chain, read_parts
from bot.cli.commands.remind import command
from core import switches
from core.outbox import outbox
from graph.assistant import Assistant, Click
from permissions.scopes import may_read
from scheduler.jobs import MESSAGES
from tests.support.folders import write_folder
from tests.support.timetable import PEOPLE, filings, profile

ANN = "Cash plan,ann,2027-03-15,P1,,https://example.com/p1,"
BOB = "Cash plan,bob,2027-03-15,P2,,https://example.com/p2,"
LI = "资金计划,li,2027-03-15,,,,"
FRIDAY = "2027-03-12T14:00Z"
AWAY = PEOPLE.replace("ann@example.com,max,,,", "ann@example.com,max,,bob,2027-03-13")
LEFT = PEOPLE.replace("ann@example.com,max,,,,,,yes", "ann@example.com,max,,,,,,no")


def test_nine_o_clock_is_the_owners_own_across_a_clock_change(office):
    office.load(filings=filings(ANN, LI))
    timetable = {
        "2027-03-11T15:00Z": [],  # four days before
        "2027-03-12T00:59Z": [],
        "2027-03-12T01:00Z": ["li"],
        "2027-03-12T13:59Z": [],
        "2027-03-12T14:00Z": ["ann"],
        "2027-03-12T15:00Z": [],
        "2027-03-14T12:59Z": ["li"],
        "2027-03-14T13:00Z": ["ann"],
        "2027-03-14T14:00Z": [],
        "2027-03-20T13:00Z": ["ann", "li"],  # after days of downtime, one each
    }
    assert {when: office.told(when) for when in timetable} == timetable


def test_one_message_holds_all_of_a_persons_filings_in_their_language(office):
    office.load(filings=filings(ANN, "Stock count,ann,2027-03-10,,,,", "Budget,ann,2027-04-30,,,,", LI))
    ann, li = office.tick(FRIDAY)
    assert ann.answer.details == [
        "1. Stock count is 2 days overdue: it was due on 2027-03-10.",
        "2. Cash plan (Quarry Road) is due in 3 days, on 2027-03-15.",
    ]
    assert [link.url for link in ann.answer.links] == ["https://example.com/p1"]
    assert li.answer.conclusion == "资金计划还有 3 天截止（2027年3月15日）。"
    assert [button.label for button in li.answer.buttons] == ["怎么填？", "稍后提醒", "我已提交"]
    office.click("ann", ann.answer, "I have filed no. 1")
    assert "Stock count" not in office.tick("2027-03-13T14:00Z")[0].text


def test_replicas_that_were_down_catch_up_once_and_spare_whoever_filed(any_office):
    office = any_office
    claims = "id,employee,submitted,amount,status\nC1,max,2027-03-01,5,{}"
    office.load(filings=filings(ANN, BOB, LI), claims=claims.format("submitted"))
    assert office.told("2027-03-12T00:00Z") == []
    office.load(filings=filings(ANN, BOB.replace("P2,,", "P2,2027-03-12,"), LI), claims=claims.format("paid"))
    office.now = datetime.fromisoformat("2027-03-12T14:20Z")
    with closing(Assistant(office.store)) as other, ThreadPoolExecutor(2) as pool:
        for job in MESSAGES:
            list(pool.map(job, [office.assistant, other], [office.now] * 2))
    sent = office.mail()
    assert [mail.to for mail in sent] == ["ann", "li", "max"]
    assert "Quarry Road" in office.ask("ann", "Has it been filed?", sent[0].thread)


def test_a_load_after_the_round_reaches_only_those_not_yet_told(office):
    office.load(filings=filings(ANN))
    assert office.told(FRIDAY) == ["ann"]
    office.load(filings=filings(ANN, BOB, "Stock count,ann,2027-03-12,,,,"))
    assert office.told("2027-03-12T16:00Z") == ["bob"]


def test_the_stop_switch_holds_reminders_back(office):
    office.load(filings=filings(ANN))
    with office.store.db.write() as connection:
        switches.throw(connection, switches.STOP, "top", office.now)
    assert office.told(FRIDAY) == []
    with office.store.db.write() as connection:
        switches.release(connection, switches.STOP)
    assert office.told() == ["ann"]


def test_the_owners_word_survives_a_load_is_flagged_and_can_be_taken_back(any_office):
    office = any_office
    office.load(profile(digest_to=["group_finance"]), filings=filings(ANN))
    reminder = office.tick(FRIDAY)[0].answer
    noted = office.click("ann", reminder, "I have filed")
    office.load(filings=filings("Budget,bob,2027-06-01,,,,", ANN.replace("Cash plan", "Cash Plan")))
    flag = "Ann Reed said on 2027-03-12 that it is filed, but the records still show it open"
    [digest] = office.tick("2027-03-13T14:00Z")
    assert digest.to == "fin" and flag in digest.text and "Budget" not in digest.text
    assert flag in office.ask("fin", "Who has not filed the cash plan?")

    office.click("ann", noted, "I have not filed after all")
    assert office.told("2027-03-14T14:00Z") == ["ann", "fin"]
    office.click("ann", reminder, "I have filed")
    office.load(filings=filings(ANN.replace("P1,,", "P1,2027-03-14,")))
    assert "filed on 2027-03-14" in office.ask("ann", "Has the cash plan been filed?")
    assert office.told("2027-03-15T14:00Z") == []


@pytest.mark.parametrize(("snoozed", "resumes"), [(13, 15), (16, 19)])
def test_a_snooze_lasts_three_days_but_never_past_the_due_date(office, snoozed, resumes):
    office.load(filings=filings(ANN))
    [mail] = office.tick(f"2027-03-{snoozed}T14:00Z")
    assert f"2027-03-{resumes}" in office.click("ann", mail.answer, "Snooze").conclusion
    office.load(filings=filings(BOB.replace("03-15", "09-15"), ANN))
    assert [day for day in range(snoozed, resumes + 1) if office.told(f"2027-03-{day}T15:00Z")] == [resumes]


def test_only_whoever_files_can_use_the_buttons(office):
    office.load(filings=filings(ANN))
    [mail] = office.tick(FRIDAY)
    for who in ("bob", "max", "fin"):
        assert office.click(who, mail.answer, "I have filed").outcome == "not_found"
    for value in ("", "{}", "[]", '[["ann"]]'):
        click = Click(action="have_filed", value=value, email="ann@example.com", channel="slack")
        assert office.assistant.click(click).outcome in ("failed", "clarify")
    assert office.told("2027-03-13T14:00Z") == ["ann"]


def test_a_reply_is_about_the_reminders_filing_and_project(office):
    office.load(filings=filings(ANN, "Cash plan,ann,2027-03-15,P2,2027-03-02,,", "Budget,ann,2027-06-01,,,,"))
    [mail] = office.tick(FRIDAY)
    for question in ("Has it been filed?", "When is it due?"):
        reply = office.ask("ann", question, mail.thread)
        assert "Quarry Road" in reply and "not yet filed" in reply and "Mill Dam" not in reply
    assert "Budget" in office.ask("ann", "Which of my filings are still open?", mail.thread)


def test_a_delegate_is_reminded_until_the_owner_is_back_and_sees_no_more(office):
    office.load(people=AWAY, filings=filings(ANN, "Bonus list,ann,2027-06-01,,,,"))
    [mail] = office.tick(FRIDAY)
    assert mail.to == "bob" and "standing in for Ann Reed" in mail.text and "Bonus" not in mail.text
    assert "Bonus" not in office.ask("bob", "Which filings does Ann Reed have open?", mail.thread)
    assert office.told("2027-03-13T14:00Z") == ["bob"]
    assert office.click("bob", mail.answer, "Snooze").outcome == "answered"
    assert office.told("2027-03-15T14:00Z") == ["ann"]
    assert office.click("bob", mail.answer, "I have filed").outcome == "not_found"


def test_two_absent_people_who_name_each_other_keep_their_own_reminders(office):
    both = AWAY.replace("bob@example.com,max,,,", "bob@example.com,max,,ann,2027-03-13")
    office.load(people=both, filings=filings(ANN))
    assert office.told(FRIDAY) == ["ann"]


def test_a_leavers_filings_go_to_the_manager_at_once_and_then_daily(office):
    office.load(filings=filings(ANN, "Budget,ann,2027-06-01,,,,"))
    assert office.told(FRIDAY) == ["ann"]
    office.load(people=LEFT)
    [mail] = office.tick("2027-03-12T20:00Z")
    assert mail.to == "max" and "Ann Reed has left" in mail.text and "Budget" in mail.text
    [mail] = office.tick("2027-03-13T14:00Z")
    assert mail.to == "max" and "Cash plan" in mail.text and "Budget" not in mail.text


def test_a_manager_hears_once_of_an_overdue_filing_snoozed_or_not(office):
    office.load(profile(escalate_after_days=2), filings=filings(ANN))
    [mail] = office.tick("2027-03-16T14:00Z")
    office.click("ann", mail.answer, "Snooze")
    [mail] = office.tick("2027-03-17T14:00Z")
    assert (mail.to, mail.text) == ("max", "Ann Reed has not filed Cash plan, which was due on 2027-03-15.")
    assert office.told("2027-03-19T14:00Z") == office.told("2027-06-01T14:00Z") == ["ann"]


def test_with_working_days_only_a_holiday_is_quiet_and_what_falls_in_it_comes_first(office):
    rules = profile(calendar="cn", working_days_only=True, days_before=0)
    office.load(rules, filings=filings("资金计划,li,2025-10-05,,,,"))
    days = ["09-29", "09-30", "10-01", "10-08", "10-09", "10-11", "10-12"]
    assert [day for day in days if office.told(f"2025-{day}T01:00Z")] == ["09-30", "10-09", "10-11"]


def test_common_questions_come_only_from_documents_that_the_reader_may_see(office):
    write_folder(office.folder, {"policies/board.md": "# Board\n\n**1.1** The cash plan goes to the board."})
    office.load(
        documents="file,title,visible_to\npolicies/board.md,Board,group_finance",
        faq="""
            question,answer,document
            Is a nil cash plan needed?,Yes.,
            Which cash plan does the board cut?,Any.,policies/board.md
            Can I plan a trip?,Yes.,
        """,
        filings=filings(ANN, "Cash plan,fin,2027-03-15,,,,"),
    )
    ann, fin = office.tick(FRIDAY)
    assert ann.answer.options == ["Is a nil cash plan needed?"]
    assert len(fin.answer.options) == 2


def test_each_reminder_is_logged_for_those_who_may_see_its_filings(office):
    office.load(filings=filings(ANN))
    [mail] = office.tick(FRIDAY)
    with office.store.db.read() as connection:
        entry = connection.execute(select(chain).where(chain.c.kind == "reminder")).one()
        part = read_parts(connection, entry.id)["answer"]
    assert json.loads(entry.facts) == {"to": "ann"}
    assert part.content["conclusion"] == mail.answer.conclusion
    readers = {
        who: office.assistant.context(f"{who}@example.com").principal for who in ("ann", "bob", "max", "fin")
    }
    assert [who for who in readers if may_read(readers[who], part.audience, reviewing=True)] == ["ann", "fin"]


def test_a_dry_run_lists_active_owners_for_their_own_day_and_sends_nothing(office):
    office.load(people=LEFT, filings=filings(ANN, BOB, LI))

    def listed(now):
        return json.loads(CliRunner().invoke(command, ["--now", now, "--dry-run", "--json"]).stdout)

    assert [row["to"] for row in listed("2027-03-11T20:00-05:00")] == ["li@example.com"]
    [bob] = [row for row in listed("2027-03-12T01:00-05:00") if row["to"] != "li@example.com"]
    assert "https://example.com/p2" in bob.pop("text")
    assert bob == {"to": "bob@example.com", "filing": "Cash plan", "project": "P2", "due": "2027-03-15"}
    for bad in (["--now", "2027-03-12T09:00", "--dry-run"], ["--now", "soon", "--dry-run"], []):
        assert CliRunner().invoke(command, bad).exit_code == 2
    assert office.mail() == []


def test_reminders_that_could_not_leave_do_not_pile_up(office):
    office.load(profile(escalate_after_days=1), filings=filings(ANN))
    for day in range(12, 19):
        office.tick(f"2027-03-{day}T14:00Z")
    with office.store.db.read() as connection:
        waiting = connection.execute(select(outbox).where(outbox.c.state == "prepared")).all()
    # The manager is told only once, so that message must wait.
    assert [(row.to["person"], row.created_at.day) for row in waiting] == [("max", 16), ("ann", 18)]
