"""Retries, restarts, rate limits and crashes give one reply or a visible unknown outcome, never two."""

import threading
import time

import pytest
from click.testing import CliRunner

from bot.cli.main import askfin
from bot.slack import busy_indicator
from core import inbox
from core.answer import Answer, Sheet
from tests.support.fake_slack import is_welcome

QUESTION = "Add 10% tax to 250 USD"
NOTICE = Answer(
    outcome="answered", language="en", conclusion="Due today.", sheets=[Sheet(header=["a"], rows=[["1"]])]
)


def answers(slack):
    return [message for message in slack.posted if not is_welcome(message)]


def test_a_slow_answer_is_acknowledged_at_once_finished_at_shutdown_and_not_repeated(
    slack, harborline, serve, monkeypatch
):
    monkeypatch.setattr(busy_indicator, "NOTICEABLE_SECONDS", 0.01)
    bot = serve(harborline, signed=False)
    ask, go_on = bot.assistant.ask, threading.Event()
    monkeypatch.setattr(bot.assistant, "ask", lambda *arguments: go_on.wait(30) and ask(*arguments))
    event = slack.message(bot.user("ana.petrov"), QUESTION, thread_ts=slack.next_ts())
    assert slack.event(event) == slack.event(event) == {}
    slack.wait(lambda: slack.statuses == ["processing"])

    stopping = threading.Thread(target=serve.running.close)
    stopping.start()
    slack.wait(lambda: not slack.sockets)
    go_on.set()
    stopping.join()
    assert len(answers(slack)) == 1

    bot = serve(harborline, signed=False)
    assert slack.event(event) == {}
    bot.settle()
    assert (len(answers(slack)), len(bot.logged("turn")), slack.statuses) == (1, 1, ["processing", "active"])


def test_a_slow_answer_to_a_direct_message_opens_no_thread(slack, bot, monkeypatch):
    monkeypatch.setattr(busy_indicator, "NOTICEABLE_SECONDS", 0)
    ask = bot.assistant.ask
    monkeypatch.setattr(bot.assistant, "ask", lambda *arguments: time.sleep(0.2) or ask(*arguments))
    assert (slack.ask(bot.user("ana.petrov"), QUESTION).thread_ts, slack.statuses) == (None, [])


@pytest.mark.parametrize("limit", [11_000, 3_500])
def test_a_message_that_is_too_long_for_slack_arrives_shortened(slack, bot, limit):
    ana, slack.longest_message = bot.user("ana.petrov"), limit
    bot.notify("E10", NOTICE.model_copy(update={"sheets": [], "details": ["逐条列出的一项发现。"] * 2000}))
    assert bot.troubled() == []
    [message] = slack.messages(slack.dm(ana))
    assert message.text.startswith("Due today.") and "too long" in message.text


@pytest.mark.parametrize("signed", [False, True])
def test_what_could_not_be_stored_is_not_acknowledged(slack, harborline, serve, monkeypatch, signed):
    bot = serve(harborline, signed)
    event = slack.message(bot.user("ana.petrov"), QUESTION)
    with monkeypatch.context() as broken:
        broken.setattr(inbox, "put", lambda *_, **__: 1 / 0)
        broken.setattr("tests.support.fake_slack.ACK_SECONDS", 0.5)
        assert slack.event(event) is None
    assert "275" in slack.reply_to(lambda: slack.event(event), event["channel"]).text


def test_each_fault_of_slacks_ends_in_one_message(slack, bot):
    faults = ["429", "500", "drop", "done+500", "done+drop", "done+internal_error", "invalid_blocks"]
    people = {
        "E01": "margaret.okafor",
        "E02": "tom.lindqvist",
        "E03": "priya.raman",
        "E04": "denise.kowalski",
        "E05": "chris.novak",
        "E06": "chris.adeyemi",
        "E07": "elena.vasquez",
    }
    users = list(map(bot.user, people.values()))
    slack.fail("chat.postMessage", *faults)
    slack.fail("conversations.history", "500")
    for person in people:
        bot.notify(person, NOTICE, key=person)
    assert bot.troubled() == []
    assert sorted(message.channel for message in slack.posted) == sorted(map(slack.dm, users))


def test_an_unknown_outcome_is_found_pages_back_in_the_history(slack, bot):
    ana = bot.user("ana.petrov")
    slack.fail("chat.postMessage", "done+drop")
    bot.notify("E10", NOTICE)
    slack.wait(lambda: slack.posted)
    for _ in range(45):
        slack.call("chat.postMessage", {"channel": slack.dm(ana), "text": "later"})
    assert bot.troubled() == [] and len(slack.posted) == 46


def test_an_outcome_that_cannot_be_looked_up_waits_for_a_person(slack, bot):
    ana = bot.user("ana.petrov")
    channel = slack.add_channel([ana])
    slack.ask(ana, QUESTION)
    slack.fail("chat.postMessage", "drop")
    slack.say(ana, QUESTION, channel)
    assert bot.troubled() == [("unknown", "missing_scope")] and slack.messages(channel) == []

    key = CliRunner().invoke(askfin, ["outbox"]).stdout.strip().split("\t")[-1]
    assert CliRunner().invoke(askfin, ["outbox", "settle", key, "resend"]).exit_code == 0
    assert bot.troubled() == [] and len(slack.messages(channel)) == len(bot.logged("settle")) == 1


def test_a_rate_limit_on_finding_the_asker_only_delays_the_answer(slack, bot):
    slack.fail("users.info", "429")
    assert "275" in slack.ask(bot.user("ana.petrov"), QUESTION).text


@pytest.mark.parametrize(
    ("broken", "kind"), [("graph.assistant.Assistant.ask", "unanswered"), ("tools.gate._checked", "turn")]
)
def test_a_fault_in_answering_gives_a_plain_notice_with_a_contact(slack, bot, monkeypatch, broken, kind):
    def throw(*_):
        raise RuntimeError("secret detail")

    monkeypatch.setattr(broken, throw)
    monkeypatch.setattr(inbox, "MOST_TRIES", 1)
    notice = slack.ask(bot.user("ana.petrov"), QUESTION)
    assert "Priya Raman" in notice.text and "secret" not in notice.text and "Error" not in notice.text
    assert [entry.outcome for entry in bot.logged(kind)] == ["failed"]


def test_before_a_company_is_loaded_the_reply_says_so(slack, store, serve):
    bot = serve(store)
    assert "askfin load" in slack.ask(bot.user("ana.petrov"), QUESTION).text
