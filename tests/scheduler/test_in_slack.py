"""A running askfin, on its own timer, through real Bolt and a fake Slack."""

from contextlib import closing
from datetime import UTC, datetime

from sqlalchemy import select

from admin.publish import load
from audit.log import chain
from bot.serve import Server
from core.store import Store
from graph.assistant import Assistant
from tests.support.chat import DEMO, TODAY
from tests.support.fake_slack import FakeSlack


def test_from_reminder_to_reply_to_form_guidance_to_feedback(monkeypatch):
    behind = datetime.now(UTC) - TODAY["harborline"]
    store = Store.open(clock=lambda: datetime.now(UTC) - behind)
    load(store, DEMO / "harborline", "test")
    with FakeSlack() as slack, closing(Assistant(store)) as assistant:
        for name, value in (slack.environment() | {"ASKFIN_TICK_SECONDS": "0.2"}).items():
            monkeypatch.setenv(name, value)
        chris = slack.add_user("chris.novak@example.com", "Chris Novak")
        dm = slack.dm(chris)

        def reminders():
            return [message for message in slack.messages(dm) if "Snooze" in message.buttons]

        def click(message, label):
            return slack.reply_to(lambda: slack.click(chris, message, label), dm)

        with Server(store, assistant, "127.0.0.1", 0).running():
            [reminder] = slack.wait(reminders)
            assert "December cash plan (Riverside Bridge Rehabilitation) is due in 3 days" in reminder.text
            assert (
                "nil return"
                in click(reminder, "Do I need a cash plan if nothing is happening on my project?").text
            )

            reply = slack.ask(chris, "When is it due?", thread_ts=reminder.ts)
            assert "P-101" in reply.text and "2026-11-13" in reply.text and "P-103" not in reply.text
            typed = slack.ask(chris, "How do I fill this in?", thread_ts=reminder.ts)
            assert "Client receipts" in typed.text and "Expense Claim" not in typed.text
            guidance = click(reminder, "How do I fill this in?")
            assert "Client receipts" in guidance.text and "2.3" in guidance.text
            click(guidance, "Helpful")
            assert "your word" in click(reminder, "I have filed").text
        assert len(reminders()) == 1 and slack.refused == []

    with store.db.read() as connection:
        his = (chain.c.actor == "E05") | ((chain.c.kind == "reminder") & chain.c.facts.contains("E05"))
        kinds = connection.scalars(select(chain.c.kind).where(his).order_by(chain.c.seq)).all()
    assert kinds == ["reminder", *["turn"] * 4, "feedback", "click", "click"]
