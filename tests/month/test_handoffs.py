"""The queue of hand-offs."""

import csv

import pytest
from click.testing import CliRunner

from bot.cli.commands.questions import command as questions
from scheduler.handoffs import chase_handoffs, tend_handoffs
from scheduler.housekeeping import housekeeping
from tests.support.console import AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, edit, words_of

ASKING = "I want to talk to a person about my llama"
JOBS = (tend_handoffs, chase_handoffs)


def change(team, id, **cells):
    path = team.folder / "people.csv"
    rows = [row | (cells if row["id"] == id else {}) for row in csv.DictReader(path.read_text().splitlines())]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list({**rows[0], **cells}))
        writer.writeheader()
        writer.writerows(rows)
    team.reload()


def told(team):
    return [to for to, _ in team.sent()]


def test_it_goes_to_the_askers_partner_or_their_delegate_and_never_to_the_asker(team):
    for asker, owner in [
        ("marcus.bell", "E16"),
        ("sam.whitfield", "E09"),
        (EMPLOYEE, "E03"),
        (FINANCE, "E01"),
    ]:
        assert team.chat.ask(asker, ASKING).outcome == "handoff"
        assert told(team) == [owner]
    change(team, "E16", away_until="2026-11-12", delegate="E04")
    assert "Denise" in team.chat.text("chris.adeyemi", ASKING)
    team.after(tend_handoffs)
    assert told(team) == ["E04", "E04"], "the new one, and the one that Rosa had already"


def test_a_reply_from_the_console_returns_to_the_thread_and_to_the_askers_page(on_both):
    team, place = on_both, {"user": "U1", "channel": "D1", "thread_ts": "1.5"}
    turn = team.chat.ask(
        "marcus.bell", ASKING, channel="slack", reply_to={"kind": "slack", "to": place, "thread": "t"}
    )
    team.sent()
    for outsider in (EMPLOYEE, AUDITOR, "wen.zhao"):
        client = team.visit(outsider)
        assert "llama" not in client.get("/questions").text
        for action in ("reply", "take", "close"):
            assert client.submit(f"/questions/{turn.id}/{action}", text="Yes").status_code == 403
    rosa = team.visit("rosa.delgado")
    assert "llama" in words_of(rosa.get("/questions"))
    assert "llama" not in words_of(
        rosa.submit(f"/questions/{turn.id}/reply", text="No. Card 4111 1111 1111 1111")
    )
    [(to, text)] = team.sent()
    assert to == place and "Rosa Delgado" in text and "1111 1111" not in text
    assert "No. Card" in words_of(team.visit("marcus.bell").get("/questions"))
    assert "No. Card" in CliRunner().invoke(questions, ["--as", "marcus.bell@example.com"]).output


def test_taking_moves_it_and_closing_tells_the_asker_once(team):
    turn, tom = team.chat.ask("marcus.bell", ASKING), team.visit("tom.lindqvist")
    assert "under Hand-offs in the console" in turn.conclusion
    tom.submit(f"/questions/{turn.id}/take")
    assert "llama" not in team.visit("rosa.delgado").get("/questions").text
    assert [tom.submit(f"/questions/{turn.id}/close").status_code for _ in range(2)] == [200, 403]
    assert told(team) == ["E16", "E02", "E11"]


def test_it_is_chased_each_working_morning_then_escalated_and_outlives_its_owner(on_both):
    team = on_both
    team.chat.ask("marcus.bell", ASKING)  # on Tuesday, at ten
    team.sent()
    days = []
    for _ in range(6):
        team.after(*JOBS, days=1)
        team.after(*JOBS, minutes=2)
        days.append(sorted(told(team)))
    assert days == [[], ["E16"], ["E02", "E16"], [], [], ["E02", "E16"]]
    change(team, "E16", active="no")
    team.after(tend_handoffs, housekeeping(), days=60)
    assert told(team) == ["E03"]
    assert "llama" in words_of(team.visit(FINANCE).get("/questions?mine=1"))


def test_with_nobody_named_it_waits_for_the_first_who_is(team):
    people, profile = team.folder / "people.csv", team.folder / "company.yaml"
    with_roles = people.read_text()
    people.write_text(with_roles.replace("group_finance", "clerk").replace(",admin,", ",,"))
    edit(profile, "contact: E03\n", "")
    team.reload()
    assert "is kept" in team.chat.text(EMPLOYEE, ASKING) and told(team) == []
    assert "llama" in CliRunner().invoke(questions, ["--unowned"]).output
    people.write_text(with_roles)
    team.reload()
    team.after(tend_handoffs)
    [(to, text)] = team.sent()
    assert to == "E01" and "llama" in text


def test_a_question_about_a_hidden_policy_and_its_reply_stay_with_those_who_may_see_it(team):
    turn = team.chat.ask(EXECUTIVE, "What is the executive car allowance, zebrafinch?")
    team.chat.click(EXECUTIVE, "ask_a_person", turn.id)
    team.after(*JOBS, days=3)
    assert "zebrafinch" not in str(team.sent()) + team.visit(FINANCE).get("/questions").text
    assert "zebrafinch" not in str(team.chat.click(FINANCE, "handoff_list"))
    margaret = team.visit("margaret.okafor")
    assert "zebrafinch" in margaret.get("/questions").text
    margaret.submit(f"/questions/{turn.id}/reply", text="kingfisher")
    assert "kingfisher" in words_of(team.visit(EXECUTIVE).get("/questions"))
    log = team.visit(AUDITOR).submit("/conversations/export", format="jsonl", kind="all").text
    assert "handoff_reply" in log and "kingfisher" not in log and "zebrafinch" not in log


@pytest.mark.parametrize("text", ["", "   ", "x" * 4001])
def test_an_empty_or_endless_reply_is_refused(team, text):
    turn = team.chat.ask(EMPLOYEE, ASKING)
    assert team.visit(FINANCE).submit(f"/questions/{turn.id}/reply", text=text).status_code == 400
    assert told(team) == ["E03"]


def test_a_leaver_gets_no_reply(team):
    turn = team.chat.ask(EMPLOYEE, ASKING)
    change(team, "E10", active="no")
    priya = team.visit(FINANCE)
    assert "no longer an active" in priya.submit(f"/questions/{turn.id}/reply", text="Yes").text
    assert priya.submit(f"/questions/{turn.id}/close").status_code == 200
    assert told(team) == ["E03"]


def test_finance_sees_the_conversation_asks_back_and_finds_it_afterwards(on_both):
    team = on_both
    for text in ("Where is my claim?", "What is the hotel limit in Chicago?", "and in Denver?", ASKING):
        turn = team.chat.ask(EMPLOYEE, text)
    priya, ana = team.visit(FINANCE), team.visit(EMPLOYEE)
    page = priya.get("/questions")
    assert "hotel limit in Chicago" in page.text and "195.00 USD" in page.text
    assert "Where is my claim" not in page.text and "CLM-" not in page.text
    team.sent()
    priya.press(page, "Ask back", text="Which llama?")
    [(to, text)] = team.sent()
    assert to == "E10" and "Which llama?" in text and f"/questions/{turn.id}" in text
    assert 'class="count"' in ana.get("/chat").text
    ana.press(ana.get("/questions"), "Send", text="The brown one")
    assert 'class="count"' not in ana.get("/chat").text
    [(to, text)] = team.sent()
    assert to == "E03" and "The brown one" in text
    priya.press(priya.get("/questions"), "Send the reply", text="Brown llamas are fine.")
    assert "are fine" in words_of(priya.get("/questions/answered?text=petr+BROWN"))
    assert "are fine" not in words_of(priya.get("/questions/answered?text=alpaca"))
    outsider = team.visit("wen.zhao")
    assert outsider.get(f"/questions/{turn.id}").status_code == 404
    assert outsider.submit(f"/questions/{turn.id}/write-back", text="Me too").status_code == 403
    assert "llama" not in outsider.get("/questions/answered").text
    log = team.visit(AUDITOR).submit("/conversations/export", format="jsonl", kind="all").text
    assert "brown one" not in log and "are fine" not in log


def test_the_queue_passes_the_last_check_however_long_its_questions_have_waited(team):
    for asker in (EMPLOYEE, "marcus.bell"):
        team.chat.ask(asker, ASKING)
    for hours, age in ((37, "37 hours"), (1300, "55 days")):
        team.after(hours=hours)
        queue = team.chat.click(FINANCE, "handoff_list")
        assert queue.outcome == "answered" and age in queue.details[1]
