"""From a refusal to a temporary grant, and to its end."""

import re
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import select

from admin.backups.backup import back_up
from admin.backups.restore import restore
from admin.control.erasure import erase
from audit.log import chain, parts
from core.outbox import outbox
from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from permissions.grants import scope_grants
from scheduler.access import tend_access
from scheduler.housekeeping import housekeeping
from tests.support.console import ADMIN, AUDITOR, FINANCE, PAYABLES, edit, words_of
from tests.support.office import on_each_database
from tools.actions.decisions import decisions

ANA, CHRIS, ELENA = "ana.petrov", "chris.novak", "elena.vasquez"
SEAWALL = "How was the Lakefront Seawall budget in Q3 2026?"
REASON = "I am covering the forecast"


def rows(store, table, *conditions):
    with store.db.read() as connection:
        return connection.execute(select(table).where(*conditions)).all()


def ask_after(office, question=SEAWALL, who=ANA, **fields):
    return [office.say(who, text, **fields) for text in (question, "Ask for access", REASON)]


def press(office, who, label="Grant for 14 days", told="E05", **fields):
    notice = [each for each in office.notices(told) if each["buttons"]][-1]
    button = next(each for each in notice["buttons"] if each["label"] == label)
    return office.chat.click(who, button["action"], button["value"], now=None, **fields)


def outcome(office, question=SEAWALL, who=ANA):
    return office.say(who, question, thread=str(len(rows(office.store, chain)))).outcome


def later(office, **time):
    office.store.clock.now += timedelta(**time)
    tend_access(office.chat.assistant, office.store.clock())


def test_the_whole_way_through_slack(bot):
    slack, ana, chris = bot.slack, bot.user(ANA), bot.user(CHRIS)
    refusal = slack.ask(ana, SEAWALL)
    why = slack.reply_to(lambda: slack.click(ana, refusal, "Ask for access"), slack.dm(ana))
    assert "Why do you need it?" in why.text
    thread = {"thread_ts": why.thread_ts} if why.thread_ts else {}
    request = slack.reply_to(lambda: slack.say(ana, REASON, **thread), slack.dm(chris))
    assert "Ana Petrov asks you for access to the project Lakefront Seawall" in request.text
    assert REASON in request.text
    bot.settle()
    news = slack.reply_to(lambda: slack.click(chris, request, "Grant for one day"), slack.dm(ana))
    assert "Chris Novak has granted you access to the project Lakefront Seawall" in news.text
    assert "79.5%" in slack.ask(ana, SEAWALL).text


@on_each_database
def test_a_grant_opens_one_scope_is_logged_and_shown_and_ends_by_itself(office):
    assert [each.outcome for each in ask_after(office)] == ["denied", "clarify", "proposed"]
    assert outcome(office) == "denied"
    chris = office.console.visit(CHRIS)
    page = chris.get("/grants")
    assert REASON in words_of(page)
    assert "Ana Petrov has access to the project Lakefront Seawall" in words_of(
        chris.press(page, "Grant", days=2)
    )
    assert outcome(office) == "answered"
    assert outcome(office, "How was the Riverside Bridge budget in Q3 2026?") == "denied"
    shown = words_of(office.console.visit(AUDITOR).get("/access"))
    assert "Ana Petrov" in shown and "a project that you may not see" in shown and "Seawall" not in shown

    office.store.clock.now += timedelta(days=2, seconds=-1)
    assert outcome(office) == "answered"
    office.store.clock.now += timedelta(seconds=1)
    assert outcome(office) == "denied"  # before any job has run
    later(office, days=1)
    later(office, hours=1)
    logged = sorted(rows(office.store, chain, chain.c.kind == "scope_grant"), key=lambda entry: entry.seq)
    assert [entry.outcome for entry in logged] == ["granted", "expired"] and logged[0].actor == "E05"
    assert [each["conclusion"] for each in office.notices("E10")][1:] == [
        "Your access to the project Lakefront Seawall has ended."
    ]
    auditor = office.console.visit(AUDITOR)
    assert "Ana Petrov" not in words_of(auditor.get("/access"))
    assert "Ana Petrov" in words_of(auditor.get("/access?day=2026-11-11"))


def test_only_the_holder_who_was_asked_decides_once_and_by_their_own_hand(office):
    ask_after(office)
    for who, channel in (
        (ANA, "slack"),
        (ELENA, "slack"),
        (ADMIN, "console"),
        (CHRIS, "cli"),
        (CHRIS, "mcp"),
    ):
        assert press(office, who, channel=channel).outcome == "denied"
    chris = office.console.visit(CHRIS)
    assert chris.press(chris.get("/grants"), "Grant", project="P-104").status_code == 409
    assert rows(office.store, scope_grants) == []
    assert [press(office, CHRIS).outcome for _ in range(2)] == ["answered", "denied"]


def test_the_asker_is_never_the_approver_and_a_grant_cannot_be_passed_on(office):
    """Priya is everyone's finance partner, her own included."""
    assert office.say(FINANCE, "I need access to all claims because of the audit").outcome == "proposed"
    assert [row.deciders for row in rows(office.store, decisions)] == [["E04"]]
    assert press(office, PAYABLES, told="E04").outcome == "answered"
    office.say(ANA, "I need access to all claims because of the audit")
    assert [row.deciders for row in rows(office.store, decisions)] == [["E04"]] * 2


def test_a_hidden_project_and_an_absent_one_look_the_same_at_every_step(office):
    def seen_by(who, person, name, refuser):
        question = f"How was the {name} budget in Q3 2026?"
        said = [(each.outcome, as_markdown(each)) for each in ask_after(office, question, who)]
        assert press(office, refuser[0], "Refuse", told=refuser[1]).outcome == "answered"
        said += [as_markdown(each) for each in ask_after(office, question, who, thread="again")]
        said.append(as_markdown(office.say(who, "What happened to my access request?")))
        said += [words_of(office.console.visit(who).get("/grants")), len(office.notices(person))]
        return said

    hidden = seen_by(ANA, "E10", "Lakefront Seawall", (CHRIS, "E05"))
    later(office, days=3, minutes=1)
    hidden += [each["conclusion"] for each in office.notices("E10")]
    erase(office.chat.assistant, "E10", "test")
    absent = seen_by(ANA, "E10", "Moonrise Causeway", (FINANCE, "E03"))
    later(office, days=3, minutes=1)
    absent += [each["conclusion"] for each in office.notices("E10")]

    def plain(said):
        return re.sub(r"Lakefront Seawall|Moonrise Causeway|2026-11-\d\d.{6}", "", repr(said))

    assert plain(hidden) == plain(absent)
    assert "already asked" in hidden[5] and "without being granted" in hidden[-1]


def test_a_reader_of_the_log_asks_finance_so_that_no_decider_betrays_the_project(office):
    assert ask_after(office, who=AUDITOR)[-1].outcome == "proposed"
    assert not office.notices("E05")
    assert press(office, FINANCE, told="E03").outcome == "answered"
    assert outcome(office, who=AUDITOR) == "answered"


@on_each_database
def test_a_request_is_withdrawn_in_the_same_words_whether_it_waits_or_was_refused(office):
    def withdrawn():
        return [as_markdown(office.say(ANA, text)) for text in ("never mind", "我的权限申请批了吗")]

    ask_after(office)
    assert "One request for access waits" in office.say(CHRIS, "Any access requests for me?").conclusion
    assert office.say(ANA, "Cancel my access request", channel="mcp", thread="agent").outcome == "denied"
    waiting = withdrawn()
    assert "I have withdrawn" in waiting[0] and "没有未结束的权限申请" in waiting[1]
    assert press(office, CHRIS).outcome == "denied"
    ask_after(office)
    press(office, CHRIS, "Refuse")
    assert withdrawn() == waiting
    later(office, days=4)
    assert office.notices("E10") == []


def test_of_several_requests_the_one_to_withdraw_is_asked_for_and_grants_are_listed(office):
    ask_after(office)
    press(office, CHRIS)
    for data in ("claims", "invoices"):
        office.say(ANA, f"I need access to all {data} because of the audit", thread=data)
    assert len(office.say(ANA, "Withdraw my access request").options) == 2
    assert "all invoices" in office.say(ANA, "2").conclusion
    listed = as_markdown(office.say(ANA, "What access do I have?"))
    assert "all claims" in listed and "Lakefront Seawall until" in listed and "invoices" not in listed


def test_a_refused_follow_up_is_what_is_asked_for(office):
    office.say(CHRIS, SEAWALL)
    assert [each.outcome for each in ask_after(office, "And the Bayou Pump Station budget?", CHRIS)][::2] == [
        "denied",
        "proposed",
    ]
    assert "the project Bayou Pump Station" in office.notices("E07")[0]["conclusion"]


@pytest.mark.parametrize(
    ("texts", "told", "asked"),
    [
        (["I need access to the Bayou Pump Station for 5 days because I am covering for Rosa"], "E07", "Bayou Pump Station, for 5 days"),
        (["Request access", "Northgate for a year", "the audit"], "E08", "Northgate Transit Hub, for 90 days"),
        (["申请Lakefront Seawall的权限，为期3天，因为我在做预测"], "E05", "Lakefront Seawall, for 3 days"),
        (["What is the current ratio?", "1", "board pack"], "E03", "all metrics and reports"),
        (["Request access to Northgate", "for two days", "the audit"], "E08", "Northgate Transit Hub, for 2 days"),
        (["I need access to Northgate until Monday because of the audit"], "E08", "Northgate Transit Hub, for 7 days"),
        (["申请Northgate的权限", "撤回申请"], "E08", None),
        (["Show Marcus Bell's claims", "Ask for access", "never mind"], "E04", None),
    ],
)  # fmt: skip
def test_ways_of_asking(office, texts, told, asked):
    answers = [office.say(ANA, text) for text in texts]
    notices = [each["conclusion"] for each in office.notices(told)]
    assert [asked in each for each in notices] == ([True] if asked else []), list(map(as_markdown, answers))


def test_what_no_grant_could_open_is_not_offered_and_few_requests_stay_open(office):
    assert office.say(ANA, "What is Tom Lindqvist's salary?").options == []
    assert "already have" in office.say(CHRIS, "I need access to Lakefront Seawall").conclusion
    asked = (
        f"I need access to all {data} because of the audit"
        for data in ("claims", "invoices", "filings", "budgets")
    )
    assert [outcome(office, text) for text in asked] == ["proposed"] * 3 + ["failed"]


def test_a_grant_is_for_reading(office, finance):
    transfer = "Move $500 from Labor to Materials on Lakefront Seawall"
    ask_after(office)
    press(office, CHRIS)
    assert (outcome(office, transfer), outcome(office, transfer, CHRIS)) == ("denied", "proposed")


def test_a_grant_can_be_ended_early_and_ends_with_its_approvers_own_access(office, folder):
    ask_after(office)
    press(office, CHRIS)
    [grant] = rows(office.store, scope_grants)
    assert office.console.visit(ELENA).submit("/grants/end", id=grant.id).status_code == 400
    admin = office.console.visit(ADMIN)
    admin.press(admin.get("/access"), "End now")
    assert outcome(office) == "denied"
    ask_after(office, thread="again")
    press(office, CHRIS)
    assert outcome(office) == "answered"
    edit(folder / "projects.csv", "seawall|Lakefront,E05", "seawall|Lakefront,E08")
    office.chat.load(folder)
    later(office, minutes=5)
    assert outcome(office) == "denied"


@on_each_database
def test_backups_erasure_and_retention_cover_requests_and_grants(office, tmp_path):
    for who in (ANA, "marcus.bell"):
        ask_after(office, who=who)
        press(office, CHRIS)
    back_up(office.store.settings, tmp_path / "backup.zip", "test")
    restore(
        settings := Settings(home=tmp_path / "restored", database_url=None), tmp_path / "backup.zip", "test"
    )
    restored = Store.open(settings)
    with closing(restored.db):
        assert rows(restored, scope_grants) == rows(office.store, scope_grants)

    erase(office.chat.assistant, "E10", "test")
    assert [row.person for row in rows(office.store, scope_grants)] == ["E11"]
    assert [row.requester for row in rows(office.store, decisions)] == ["E11"]
    housekeeping()(office.chat.assistant, office.store.clock() + timedelta(days=20 * 365))
    assert rows(office.store, scope_grants) == rows(office.store, decisions) == []
    erase(office.chat.assistant, "E11", "test")
    assert REASON not in repr([rows(office.store, table) for table in (parts, outbox)])
