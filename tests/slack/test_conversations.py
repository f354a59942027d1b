"""People talk to a running askfin, through real Bolt and a fake Slack."""

import json

import pytest
from sqlalchemy import select

from admin.publish import load
from audit.log import read_parts
from core import switches
from core.answer import Answer, Attachment
from core.inbox import inbox
from core.outbox import outbox
from graph.assistant import Question
from tests.support.fake_slack import is_welcome

TRIP = "What is my lodging allowance for 3 nights in Denver?"
CLAIMS = "What is the status of my claims?"
DIAGRAM = b"flowchart TD\n  a([Start]) --> b[Submit claim]\n  b --> c[Pay claim]\n  d[Archive]\n"


def replies(slack, user):
    return [message for message in slack.messages(slack.dm(user)) if not is_welcome(message)]


@pytest.mark.parametrize("signed", [False, True], ids=["socket mode", "signed events"])
def test_a_first_question_gets_a_welcome_an_answer_and_feedback(slack, harborline, serve, signed):
    bot = serve(harborline, signed)
    ana = bot.user("ana.petrov")
    answer = slack.ask(ana, TRIP)
    welcome = slack.messages(slack.dm(ana))[0]
    assert "finance can review" in welcome.text
    assert "Denver" in answer.text and "Source: " in answer.text
    assert "table" in [block["type"] for block in answer.sent["blocks"]]
    assert (answer.sent["unfurl_links"], answer.live) == (False, [])

    slack.reply_to(lambda: slack.click(ana, answer, "Helpful"), slack.dm(ana))
    slack.reply_to(lambda: slack.command(ana, CLAIMS), slack.dm(ana))
    assert [(entry.actor, entry.outcome) for entry in bot.logged("feedback")] == [("E10", "helpful")]
    assert [entry.outcome for entry in bot.logged("turn")] == ["answered"] * 2
    assert sum(map(is_welcome, slack.posted)) == 1


def test_a_clarifying_question_is_answered_with_a_button(slack, bot):
    tom = bot.user("tom.lindqvist")
    which = slack.ask(tom, "How is the Riverside budget doing in Q3 2026?")
    option = next(label for label in which.buttons if "Bridge" in label)
    answer = slack.reply_to(lambda: slack.click(tom, which, option), slack.dm(tom))
    assert "Riverside Bridge" in answer.text and "░" in answer.text


@pytest.mark.parametrize("beneath", [None, "question", "answer"])
def test_a_follow_up_keeps_the_context_wherever_it_is_typed(slack, bot, beneath):
    ana = bot.user("ana.petrov")
    question = slack.message(ana, TRIP)
    answer = slack.reply_to(lambda: slack.event(question), slack.dm(ana))
    bot.settle()
    thread = {"question": {"thread_ts": question["ts"]}, "answer": {"thread_ts": answer.ts}}.get(beneath, {})
    follow_up = slack.ask(ana, "and for 5 nights?", **thread)
    assert "Denver" in follow_up.text and follow_up.thread_ts == thread.get("thread_ts")


def test_an_edit_gets_one_corrected_answer_unless_the_text_is_the_same(slack, bot):
    ana = bot.user("ana.petrov")
    first = slack.say(ana, TRIP)
    for text in (TRIP, TRIP.replace("3", "4")):
        edited = {
            "user": ana,
            "ts": first["ts"],
            "text": text,
            "edited": {"user": ana, "ts": slack.next_ts()},
        }
        change = {"subtype": "message_changed", "message": edited, "previous_message": first}
        event = {
            "type": "message",
            "channel": first["channel"],
            "channel_type": "im",
            "ts": slack.next_ts(),
            **change,
        }
        assert slack.event(event) == slack.event(event) == {}
    bot.settle()
    original, corrected = replies(slack, ana)
    assert "3 nights" in original.text and "4 nights" in corrected.text and "edited" in corrected.text


def test_a_colleague_mentioned_with_an_at_is_read_as_their_name(slack, bot):
    denise, ana = bot.user("denise.kowalski"), bot.user("ana.petrov")
    event = slack.message(denise, "") | {"text": f"Show the claims of <@{ana}>"}
    slack.reply_to(lambda: slack.event(event), slack.dm(denise))
    with bot.store.db.read() as connection:
        assert (
            read_parts(connection, bot.logged("turn")[0].id)["question"]
            .content["text"]
            .endswith("Ana Petrov")
        )


def test_an_account_number_is_cut_before_it_is_stored(slack, bot):
    with bot.store.db.write() as connection:
        switches.throw(connection, switches.STOP, "test", bot.store.clock())
    slack.event(
        slack.message(bot.user("ana.petrov"), "")
        | {"text": "my card is <tel:4111111111111111|4111111111111111>"}
    )
    stored = json.dumps([row.payload for row in bot.rows(select(inbox.c.payload))])
    assert "my card is" in stored and "41111111" not in stored


def test_home_shows_ones_own_filings_and_claims(slack, bot):
    chris, nobody = bot.user("chris.novak"), bot.user("not.listed")
    for user in (chris, nobody):
        slack.event({"type": "app_home_opened", "user": user, "tab": "home", "ts": slack.next_ts()})
    bot.settle()
    home = slack.homes[chris]
    assert "December cash plan · Riverside Bridge" in home.text and "Bayou" not in home.text
    assert (
        "Your recent claims" in home.text
        and "https://finance.example.com/filings/cash-plan/p-101" in home.live
    )
    assert "not in the company's list" in slack.homes[nobody].text
    slack.reply_to(lambda: slack.click(chris, home, CLAIMS), slack.dm(chris))
    assert bot.logged("turn")[0].outcome == "answered"


def test_opening_the_conversation_welcomes_once(slack, bot):
    ana = bot.user("ana.petrov")
    for _ in range(2):
        slack.event({"type": "app_home_opened", "user": ana, "tab": "messages", "ts": slack.next_ts()})
    bot.settle()
    assert list(map(is_welcome, slack.posted)) == [True]


@pytest.mark.parametrize("in_thread", [False, True])
def test_a_reply_to_a_notice_continues_the_conversation_it_names(slack, bot, in_thread):
    ana = bot.user("ana.petrov")
    bot.assistant.ask(Question(text=TRIP, email="ana.petrov@example.com", thread="trip-7", channel="cli"))
    bot.notify(
        "E10", Answer(outcome="answered", language="en", conclusion="About your trip."), thread="trip-7"
    )
    bot.settle()
    [notice] = slack.posted
    assert (
        "Denver" in slack.ask(ana, "and for 5 nights?", **{"thread_ts": notice.ts} if in_thread else {}).text
    )


def test_an_attachment_follows_its_message(slack, bot):
    ana, file = bot.user("ana.petrov"), Attachment(name="report.xlsx", content=b"PK\x03\x04\xff")
    bot.notify("E10", Answer(outcome="answered", language="en", conclusion="Ready.", attachments=[file]))
    bot.settle()
    [shared] = slack.files.values()
    assert (shared["name"], shared["content"], shared["shared_in"]) == (
        file.name,
        file.content,
        slack.dm(ana),
    )
    assert [row.payload for row in bot.rows(select(outbox.c.payload))] == [{}, {}]


def test_a_diagram_is_reviewed_and_logged(slack, bot):
    answer = slack.ask(
        bot.user("ana.petrov"),
        "please check",
        subtype="file_share",
        files=[slack.add_file("claims.mmd", DIAGRAM)],
    )
    assert "claims.mmd" in answer.text and "Archive" in answer.text
    [entry] = bot.logged("files")
    assert (entry.actor, entry.outcome) == ("E10", "answered")


@pytest.mark.parametrize(
    ("name", "fields", "words", "downloads"),
    [
        ("taxi.docx", {}, "I have not opened it", 0),
        ("taxi.heic", {}, "save it as JPEG", 0),
        ("taxi.jpg", {"size": 10**8}, "15 MB", 0),
        ("taxi.jpg", {}, "I do not open this kind of file", 1),
        ("flow.bpmn", {"is_external": True}, "kept outside Slack", 0),
        ("flow.bpmn", {"size": 10**9}, "20 MB", 0),
        ("flow.bpmn", {"size": 500}, "incomplete", 1),
        ("flow.bpmn", {}, "flow.bpmn: ", 1),
    ],
)
def test_any_other_file_gets_a_useful_reply(slack, bot, name, fields, words, downloads):
    file = slack.add_file(name, b"not a diagram", **fields)
    assert words in slack.ask(bot.user("ana.petrov"), "", subtype="file_share", files=[file]).text
    assert slack.calls["download"] == downloads


@pytest.mark.parametrize(("text", "answered"), [(TRIP, True), ("", False)])
def test_eight_unreadable_files_get_one_reply_which_answers_the_question_too(slack, bot, text, answered):
    ana = bot.user("ana.petrov")
    slack.say(
        ana, text, subtype="file_share", files=[slack.add_file(f"hotel-{n}.pdf", b"%PDF") for n in range(8)]
    )
    bot.settle()
    [reply] = replies(slack, ana)
    assert (reply.text.count("hotel-"), reply.text.count("I do not open"), "Denver" in reply.text) == (
        8,
        1,
        answered,
    )


def test_a_forwarded_message_is_read_with_its_files_and_a_web_preview_is_not(slack, bot):
    ana, shared = bot.user("ana.petrov"), {"is_share": True, "is_msg_unfurl": True, "author_name": "Tom"}
    assert "585.00" in slack.ask(ana, "", attachments=[{**shared, "text": TRIP}]).text
    diagram = {**shared, "text": "", "files": [slack.add_file("claims.mmd", DIAGRAM)]}
    assert "Archive" in slack.ask(ana, "", attachments=[diagram]).text
    preview = {"text": "Five nights in Boston", "from_url": "https://example.com"}
    slack.ask(
        ana, "Is that so?", attachments=[{**shared, "text": "Pay 4111 1111 1111 1111\nR&amp;D"}, preview]
    )
    with bot.store.db.read() as connection:
        asked = str(read_parts(connection, bot.logged("turn")[-1].id)["question"].content)
    assert "> R&D" in asked and "Is that so?" in asked and "4111" not in asked and "Boston" not in asked


def test_an_admin_stops_and_resumes_and_held_questions_are_then_answered(slack, bot):
    omar, ana = bot.user("omar.haddad"), bot.user("ana.petrov")

    def order(user, text):
        return slack.reply_to(lambda: slack.command(user, text), slack.dm(user)).text

    assert "Only an admin" in order(ana, "stop")
    assert "Omar Haddad stopped" in order(omar, "Stop")
    assert "ask Priya Raman" in slack.ask(ana, TRIP).text
    assert bot.logged("turn") == []
    assert "resumed" in order(omar, "resume")
    bot.settle()
    assert "Denver" in replies(slack, ana)[-1].text
    entries = [*bot.logged("stop"), *bot.logged("resume")]
    assert [(e.actor, e.outcome) for e in entries] == [
        ("E10", "denied"),
        ("E14", "answered"),
        ("E14", "answered"),
    ]


def test_the_other_admins_hear_of_a_stop_in_their_language(slack, store, serve, tmp_path):
    (folder := tmp_path / "company").mkdir()
    (folder / "company.yaml").write_text(
        "name: Example\ncountry: US\ncurrency: USD\nlanguage: en\ntimezone: UTC\n"
    )
    people = [
        "id,name,email,roles,language",
        "A,Al,al@example.com,admin,en",
        "B,Bo,bo@example.com,admin,zh",
        "C,Cy,cy@example.com,site_admin,en",
    ]
    (folder / "people.csv").write_text("\n".join(people))
    load(store, folder, "test")
    bot = serve(store)
    al, bo, cy = map(bot.user, ("al", "bo", "cy"))
    slack.command(al, "stop")
    bot.settle()
    assert "Al 已停止" in slack.messages(slack.dm(bo))[0].text and slack.messages(slack.dm(cy)) == []


def test_two_quick_replies_both_reach_the_question(slack, bot):
    ana = bot.user("ana.petrov")
    for text in ("Work out my lodging allowance for a trip", "Denver", "3 nights"):
        slack.say(ana, text)
    bot.settle()
    last = replies(slack, ana)[-1].text
    assert "Denver" in last and "3 nights" in last
