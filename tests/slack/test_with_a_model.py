"""A served model: its exam, its failures, and turns that wait for it."""

import time

import httpx
import pytest
from click.testing import CliRunner
from sqlalchemy import select

from bot.cli.main import askfin
from bot.slack import busy_indicator
from llm.exams import exams
from scheduler.monitoring import watch_model_budget
from tests.support.fake_model import HANG, FakeModel, knows_the_exam

QUESTION = "Can I fly business class?"
TOKEN = "a-token-for-the-metrics"


@pytest.fixture
def model():
    with FakeModel() as model:
        yield model


@pytest.fixture
def examined(harborline, serve, model):
    def start(reply, **settings):
        model.will_say(reply)
        named = {"ASKFIN_MODEL": "m", "ASKFIN_MODEL_URL": model.url, "ASKFIN_METRICS_TOKEN": TOKEN}
        bot = serve(harborline, **named, **settings)
        until(lambda: bot.rows(select(exams)))
        model.requests.clear()
        return bot

    return start


def until(found):
    for _ in range(3000):
        if found():
            return
        time.sleep(0.02)
    pytest.fail("it did not happen")


def metrics(serve):
    headers = {"Authorization": f"Bearer {TOKEN}"}
    return httpx.get(f"{serve.origin}/metrics", headers=headers, trust_env=False).text


def test_a_model_that_fails_its_exam_is_not_used_and_sits_only_once(slack, serve, model, examined):
    admin = slack.add_user("omar.haddad@example.com")
    bot = examined({"steps": [{"kind": "ruling", "verdict": "yes", "text": "Yes.", "sentences": [1]}]})
    slack.wait(lambda: any("0 of 2" in message.text for message in slack.messages(slack.dm(admin))))
    assert 'askfin_model_passed{tier="small"} 0' in metrics(serve)
    serve.running.close()
    bot = serve(bot.store)
    slack.say(bot.user("ana.petrov"), QUESTION)
    bot.settle()
    assert not model.requests
    asked = CliRunner().invoke(askfin, ["ask", "--as", "ana.petrov@example.com", QUESTION])
    assert asked.exit_code == 0 and len(model.requests) == 1


@pytest.mark.parametrize(
    ("fault", "cause"), [(429, "rate_limited"), (HANG, "timeout"), ('{"broken": ', "rejected")], ids=range(3)
)
def test_a_failing_model_still_leaves_a_logged_reply(slack, serve, examined, fault, cause):
    bot = examined(knows_the_exam(fault), ASKFIN_MODEL_TIMEOUT="2")
    ana = bot.user("ana.petrov")
    slack.say(ana, QUESTION)
    [reply] = slack.wait(
        lambda: [each for each in slack.messages(slack.dm(ana)) if "Ask a person" in each.buttons]
    )
    assert len(bot.logged("turn")) == 1 and "secret" not in reply.text and "Error" not in reply.text
    assert f'askfin_model_faults_total{{cause="{cause}"}} 1' in metrics(serve)


def test_turns_that_wait_show_progress_and_hold_up_nobody(slack, model, examined, monkeypatch):
    monkeypatch.setattr(busy_indicator, "NOTE_AFTER_SECONDS", 0.1)
    bot = examined(knows_the_exam(HANG), ASKFIN_WORKERS="1")
    ana, marcus, sam = map(bot.user, ("ana.petrov", "marcus.bell", "sam.whitfield"))
    slack.say(ana, QUESTION)
    slack.say(marcus, QUESTION, slack.add_channel([marcus, sam]))
    slack.wait(lambda: slack.ephemeral)
    slack.wait(lambda: slack.messages(slack.dm(ana)))
    until(lambda: len(model.requests) == 2)
    [note] = slack.messages(slack.dm(ana))
    assert (note.thread_ts, slack.ephemeral[0].sent["user"], slack.statuses) == (None, marcus, [])
    slack.say(sam, "Add 10% tax to 250 USD")
    slack.wait(lambda: any("275.00" in each.text for each in slack.messages(slack.dm(sam))))
    model.hang_up()
    slack.wait(lambda: note not in slack.posted)


def test_admins_hear_once_that_the_budget_is_spent(slack, examined):
    admin = slack.add_user("omar.haddad@example.com")
    bot = examined(knows_the_exam("{}"), ASKFIN_MODEL_DAILY_TOKENS="10")
    slack.say(bot.user("ana.petrov"), QUESTION)
    bot.settle()
    for _ in range(2):
        watch_model_budget(bot.assistant, bot.store.clock())
    bot.settle()
    assert sum("DAILY_TOKENS" in message.text for message in slack.messages(slack.dm(admin))) == 1


@pytest.mark.parametrize(
    ("reply", "said"),
    [(knows_the_exam(""), "6 of 6 right"), (401, "does not accept ASKFIN_MODEL_KEY")],
    ids=range(2),
)
def test_the_doctor_calls_the_model(harborline, model, reply, said):
    model.will_say(reply)
    named = {"ASKFIN_MODEL": "m", "ASKFIN_MODEL_URL": model.url}
    assert said in CliRunner().invoke(askfin, ["doctor"], env=named).output
