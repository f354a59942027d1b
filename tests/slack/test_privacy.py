"""Who can read a reply decides what it may hold, and who spoke or clicked decides what is done."""

import json

import pytest
from sqlalchemy import select

from bot.slack.api import Api
from bot.slack.directory import CACHE_SECONDS, Directory
from bot.slack.settings import SlackSettings
from core.answer import Answer
from core.inbox import inbox
from tests.support.fake_slack import BOT_TOKEN

FOR_ALL = "Add 10% tax to 250 USD"
BUDGET = "How is the Bayou Pump Station budget doing in Q3 2026?"
UNANSWERABLE = "Can I expense a saddle for my llama?"


def test_a_channel_gets_what_everyone_may_see(slack, bot):
    crowd = [bot.user(f"member.{number}") for number in range(45)]
    ana = bot.user("ana.petrov")
    channel = slack.add_channel([ana, *crowd])
    mention = slack.message(ana, FOR_ALL, channel)
    slack.event(mention), slack.event(mention | {"edited": {"user": ana}}, event_id="EvAgain")
    bot.settle()
    [answer] = slack.messages(channel)
    assert "275" in answer.text and answer.thread_ts == mention["ts"]
    assert slack.calls["users.info"] == 1


def test_figures_reach_only_the_asker_and_a_colleague_inherits_nothing(slack, bot):
    tom, ana = bot.user("tom.lindqvist"), bot.user("ana.petrov")
    channel = slack.add_channel([tom, ana])
    mention = slack.say(tom, BUDGET, channel)
    bot.settle()
    assert "Bayou" in slack.messages(slack.dm(tom))[-1].text
    slack.say(ana, "show that again", channel, thread_ts=mention["ts"])
    assert "Bayou" in slack.ask(tom, "and Q2?").text
    slack.say(tom, FOR_ALL, channel, thread_ts=mention["ts"])
    bot.settle()
    assert "275" in slack.messages(slack.dm(tom))[-1].text, "a conversation that went private stays so"
    seen_by_ana = json.dumps([m.sent for m in slack.posted if m.channel in (channel, slack.dm(ana))])
    assert "Bayou" not in seen_by_ana and "USD" not in seen_by_ana
    assert slack.messages(channel)[0].text == "I have replied by direct message."


@pytest.mark.parametrize(
    ("flags", "reader"),
    [
        ({"is_ext_shared": True}, {}),
        ({"is_pending_ext_shared": True}, {}),
        ({"is_mpim": True}, {}),
        ({}, {"is_restricted": True}),
        ({}, {"team_id": "TOTHER"}),
    ],
)
def test_nothing_is_said_where_someone_from_outside_could_read(slack, bot, flags, reader):
    ana = bot.user("ana.petrov")
    channel = slack.add_channel([ana, bot.user("some.reader", **reader)], **flags)
    slack.say(ana, FOR_ALL, channel)
    assert bot.troubled() == []
    assert slack.messages(channel) == [] and "275" in slack.messages(slack.dm(ana))[-1].text


def test_chatter_bots_and_housekeeping_are_acknowledged_and_not_stored(slack, bot):
    ana = bot.user("ana.petrov")
    for fields in (
        {"channel_type": "channel", "channel": slack.add_channel([ana])},
        {"bot_id": "BOTHER"},
        {"subtype": "message_deleted", "user": None},
        {"type": "reaction_added"},
    ):
        assert slack.event(slack.message(ana, FOR_ALL) | fields) == {}
    assert bot.rows(select(inbox)) == [] and slack.posted == []


def test_guests_outsiders_and_the_deactivated_get_nothing_even_with_an_employees_email(slack, bot):
    answer = slack.ask(bot.user("tom.lindqvist"), BUDGET)
    bot.settle()
    before = len(slack.posted)
    kinds = [
        {"is_restricted": True},
        {"is_ultra_restricted": True},
        {"team_id": "T2"},
        {"deleted": True},
        {"is_bot": True},
    ]
    for flags in kinds:
        user = bot.user("tom.lindqvist", **flags)
        slack.say(user, BUDGET), slack.command(user, BUDGET), slack.click(user, answer, "Helpful")
        slack.event({"type": "app_home_opened", "user": user, "tab": "home", "ts": slack.next_ts()})
    bot.settle()
    assert (len(slack.posted), slack.homes, bot.logged("feedback")) == (before, {}, [])
    assert len(bot.logged("turned_away")) == 3 * len(kinds)


@pytest.mark.parametrize("name", ["jordan.pike", "not.listed"])
def test_a_member_who_is_not_an_active_person_is_refused(slack, bot, name):
    slack.ask(bot.user(name), BUDGET)
    bot.settle()
    assert len(slack.posted) == 1 and bot.logged("turn")[0].outcome == "denied"


def test_a_click_is_authorised_by_who_clicked(slack, bot):
    ana, sam = bot.user("ana.petrov"), bot.user("sam.whitfield")
    channel = slack.add_channel([ana, sam])
    answer = slack.ask(ana, FOR_ALL, channel)
    slack.reply_to(lambda: slack.click(sam, answer, "Ask a person"), slack.dm(sam))
    bot.settle()
    assert [(entry.actor, entry.outcome) for entry in bot.logged("click")] == [("E08", "denied")]
    assert slack.messages(channel) == [answer]


def test_a_forged_or_stale_request_is_refused(slack, bot):
    body = {
        "type": "event_callback",
        "team_id": "T1",
        "event": slack.message(bot.user("tom.lindqvist"), BUDGET),
    }
    assert slack.deliver("events_api", body, secret="another secret") is None
    assert slack.deliver("events_api", body, age=400) is None
    assert bot.rows(select(inbox)) == []


def test_socket_mode_opens_no_endpoint(slack, harborline, serve):
    bot = serve(harborline, signed=False)
    slack.request_url = f"{serve.origin}/slack/events"
    body = {
        "type": "event_callback",
        "team_id": "T1",
        "event": slack.message(bot.user("tom.lindqvist"), BUDGET),
    }
    assert slack.deliver("events_api", body, secret="") is None
    assert bot.rows(select(inbox)) == []


def test_who_someone_is_is_asked_again_after_a_while(slack):
    now, ana = [0], slack.add_user("Ana@Example.com")
    api = Api(SlackSettings(slack_bot_token=BOT_TOKEN, slack_api_url=f"{slack.origin}/api/"))
    directory = Directory(api, lambda: now[0])
    assert directory.user(ana).email == "ana@example.com"
    slack.users[ana]["is_restricted"] = True
    assert directory.user(ana).standing == "member"
    now[0] += CACHE_SECONDS
    assert directory.user(ana).standing == "guest"


def test_a_notice_goes_to_no_guest_and_to_nobody_who_has_left(slack, bot):
    bot.user("ana.petrov", is_restricted=True), bot.user("jordan.pike")
    for person in ("E10", "E12", "E05"):
        bot.notify(person, Answer(outcome="answered", language="en", conclusion="Due."), key=person)
    assert sorted(bot.troubled()) == [
        ("failed", why) for why in ("guest", "not_in_people", "users_not_found")
    ]
    assert slack.posted == []


def hand_off(slack, bot, ana):
    answer = slack.ask(ana, UNANSWERABLE)
    slack.click(ana, answer, "Ask a person")
    bot.settle()
    return answer


def test_a_partners_reply_in_the_thread_returns_and_their_own_question_does_not(slack, bot):
    ana, priya = bot.user("ana.petrov"), bot.user("priya.raman")
    answer = hand_off(slack, bot, ana)
    [notice] = slack.messages(slack.dm(priya))
    assert "llama" in notice.text and "Ana Petrov" in notice.text
    assert "Bayou" in slack.ask(priya, BUDGET).text
    assert "Nothing was sent" in slack.ask(priya, "No. " * 1500, thread_ts=notice.ts).text
    assert "passed your reply on" in slack.ask(priya, "No, sorry. <!here>", thread_ts=notice.ts).text
    bot.settle()
    carried = slack.messages(slack.dm(ana))[-1]
    assert "No, sorry. <!here>" in carried.text and (carried.thread_ts, carried.live) == (answer.ts, [])
    assert not any("Bayou" in message.text for message in slack.messages(slack.dm(ana)))
    assert (bot.logged("click")[-1].actor, bot.logged("click")[-1].intent) == ("E03", "handoff_reply")


def test_a_finance_channel_gets_the_hand_off_and_only_finance_can_reply(slack, harborline, serve):
    ana, priya, tom, sam = (
        slack.add_user(f"{name}@example.com")
        for name in ("ana.petrov", "priya.raman", "tom.lindqvist", "sam.whitfield")
    )
    channel = slack.add_channel([priya, tom, sam], is_private=True)
    bot = serve(harborline, ASKFIN_SLACK_FINANCE_CHANNEL=channel)
    hand_off(slack, bot, ana)
    [notice] = slack.messages(channel)
    slack.say(sam, "Yes of course", channel, thread_ts=notice.ts)
    slack.say(tom, "Not a saddle", channel, thread_ts=notice.ts)
    bot.settle()
    heard = "\n".join(message.text for message in slack.messages(slack.dm(ana)))
    assert "Not a saddle" in heard and "Yes of course" not in heard


@pytest.mark.parametrize(("private", "reader"), [(False, "tom.lindqvist"), (True, "not.listed")])
def test_a_hand_off_avoids_a_channel_that_others_can_read(slack, harborline, serve, private, reader):
    ana, priya, other = (
        slack.add_user(f"{name}@example.com") for name in ("ana.petrov", "priya.raman", reader)
    )
    channel = slack.add_channel([priya, other], is_private=private)
    hand_off(slack, serve(harborline, ASKFIN_SLACK_FINANCE_CHANNEL=channel), ana)
    assert slack.messages(channel) == [] and "llama" in slack.messages(slack.dm(priya))[0].text
