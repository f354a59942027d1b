"""Work that passes between people, from the first Slack message to the last."""

import httpx
import pytest
from click.testing import CliRunner

from bot.cli.main import askfin
from core import switches
from tests.support.fake_slack import is_welcome

CLAIM = "File a claim for $42 taxi yesterday"
TRIP = "What is my lodging allowance for 3 nights in Denver?"


def last(slack, bot, user):
    bot.settle()
    return [message for message in slack.messages(slack.dm(user)) if not is_welcome(message)][-1]


@pytest.fixture
def approval(slack, serve, harborline, tmp_path):
    """Ana's claim, waiting for Chris."""
    bot = serve(harborline, signed=False, ASKFIN_EXPORT_FOLDER=str(tmp_path / "out"))
    ana, chris = bot.user("ana.petrov"), bot.user("chris.novak")
    plan = slack.ask(ana, CLAIM)
    gate = slack.reply_to(lambda: slack.click(ana, plan, "Approve"), slack.dm(chris))
    bot.settle()
    assert "42.00 USD" in gate.text and not (tmp_path / "out").exists()
    return bot, ana, chris, gate


def test_a_claim_is_approved_by_its_approver_alone_and_exported_once(slack, approval, tmp_path):
    bot, ana, chris, gate = approval
    slack.click(ana, gate, "Approve")
    bot.settle()
    assert [entry.outcome for entry in bot.logged("click")][-1] == "denied" and not (
        tmp_path / "out"
    ).exists()
    slack.click(chris, gate, "Approve")
    slack.click(chris, gate, "Approve")
    slack.wait(lambda: [m for m in slack.messages(slack.dm(ana)) if "handed to the finance system" in m.text])
    assert "already" in last(slack, bot, chris).text
    assert len(list((tmp_path / "out").iterdir())) == 1


def test_a_rejection_reaches_the_claimant_and_nothing_leaves(slack, approval, tmp_path):
    _, ana, chris, gate = approval
    notice = slack.reply_to(lambda: slack.click(chris, gate, "Reject"), slack.dm(ana))
    assert "42.00" in notice.text and "Rejected" in notice.text and not (tmp_path / "out").exists()


@pytest.mark.parametrize("in_channel", [False, True])
def test_a_hand_off_is_queued_and_answered_beneath_the_question(slack, bot, in_channel):
    ana, priya = bot.user("ana.petrov"), bot.user("priya.raman")
    channel = slack.add_channel([ana, priya]) if in_channel else None
    asked = slack.say(ana, "I want to talk to a person about kennel fees", channel)
    notice = last(slack, bot, priya)
    slack.command(priya, "queue")
    assert "kennel" in notice.text and "kennel" in last(slack, bot, priya).text
    slack.say(priya, "Up to $40 a night, <!channel>.", thread_ts=notice.ts)
    assert "passed" in last(slack, bot, priya).text
    reply = last(slack, bot, ana)
    assert "Up to $40" in reply.text and "Priya" in reply.text and reply.live == []
    assert reply.thread_ts == (None if in_channel else asked["ts"])
    assert not any("$40" in message.text for message in slack.messages(channel))
    slack.command(priya, "queue")
    assert "kennel" not in last(slack, bot, priya).text


def test_a_colleague_takes_a_hand_off_from_the_queue_and_closes_it(slack, bot):
    ana, _, tom = (bot.user(name) for name in ("ana.petrov", "priya.raman", "tom.lindqvist"))
    slack.say(ana, "I want to talk to a person about kennel fees")
    for verb in ("Take", "Close"):
        bot.settle()
        slack.command(tom, "queue")
        queue = last(slack, bot, tom)
        slack.click(tom, queue, next(label for label in queue.buttons if label.startswith(verb)))
    assert "closed" in last(slack, bot, ana).text
    assert [entry.intent for entry in bot.logged("click")][1::2] == ["handoff_take", "handoff_close"]


def test_in_shadow_mode_the_answer_is_held_and_a_person_replies(slack, bot):
    ana, priya = bot.user("ana.petrov"), bot.user("priya.raman")
    with bot.store.db.write() as connection:
        switches.throw(connection, switches.SHADOW, "test", bot.store.clock())
    assert "585" not in slack.ask(ana, TRIP).text
    slack.say(priya, "It is 585 dollars.", thread_ts=last(slack, bot, priya).ts)
    assert "It is 585 dollars." in last(slack, bot, ana).text


def test_a_reply_that_slack_refused_is_held_until_an_operator_sends_it_again(slack, bot):
    ana = bot.user("ana.petrov")
    slack.ask(ana, "hello")
    bot.settle()
    slack.fail("chat.postMessage", "restricted_action")
    slack.say(ana, TRIP)
    assert bot.troubled() == [("failed", "restricted_action")]
    key = CliRunner().invoke(askfin, ["outbox"]).stdout.strip().split("\t")[-1]
    assert CliRunner().invoke(askfin, ["outbox", "settle", key, "resend"]).exit_code == 0
    assert "585.00" in last(slack, bot, ana).text and bot.troubled() == []


def test_a_console_link_asked_for_in_a_channel_arrives_privately_and_works_once(slack, bot, serve):
    ana = bot.user("ana.petrov")
    channel = slack.add_channel([ana])
    slack.say(ana, "send me a link to the console", channel)
    message = last(slack, bot, ana)
    [link] = message.live
    assert message.sent["unfurl_links"] is False and "sign-in" not in message.sent["text"]
    assert [each.live for each in slack.messages(channel)] == [[]]
    address = serve.origin + httpx.URL(link).path
    with httpx.Client(follow_redirects=True, trust_env=False) as browser:
        assert "Ana Petrov" in browser.get(address).text
    assert httpx.get(address, trust_env=False).status_code == 401
