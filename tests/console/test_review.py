"""Finance reviews the log, as far as its own access goes."""

from datetime import timedelta

import pytest
import yaml
from lxml import html

from admin.overview import overview
from audit.search.bitmaps import terms
from audit.search.index import progress
from tests.support.console import AUDITOR, EMPLOYEE, FINANCE, edit, words_of

TRIP = "What can I claim for 3 nights in Chicago?"
KENNEL = "Can I expense kennel fees for my dog while I travel?"


def link(page, text):
    return html.fromstring(page.text).xpath("//main//a[contains(., $text)]/@href", text=text)[0]


def test_finance_reads_no_question_whose_answer_is_withheld(on_both):
    claim = on_both.chat.ask(EMPLOYEE, "Which of my claims are unpaid?")
    on_both.chat.ask(EMPLOYEE, KENNEL)  # whose search takes the question before it into account
    trip = on_both.chat.ask(EMPLOYEE, TRIP)
    finance, auditor = on_both.visit(FINANCE), on_both.visit(AUDITOR)
    assert "844.00" in words_of(finance.get(f"/conversations/{trip.id}"))
    for client, sees in ((auditor, True), (finance, False)):
        pages = [client.get(f"/conversations{path}") for path in ("", f"/{claim.id}", f"/{trip.id}")]
        pages += [client.submit("/conversations/export", format=f, kind="all") for f in ("csv", "jsonl")]
        assert ["my claims are unpaid" in page.text for page in pages] == [sees] * 5
        assert ("1 entry" in words_of(client.get("/conversations?text=unpaid"))) == sees
    assert finance.get("/records").status_code == 403


def test_an_index_from_an_earlier_release_is_made_again(console):
    console.chat.ask(EMPLOYEE, "Which of my claims are unpaid?")
    finance = console.visit(FINANCE)
    finance.get("/conversations")
    with console.store.db.write() as connection:
        connection.execute(terms.delete().where(terms.c.field == "answer_audience"))
        connection.execute(progress.update().values(id=1))
    assert "0 entries" in words_of(finance.get("/conversations?text=unpaid"))


def test_the_queue_leads_from_one_turn_to_the_next(console):
    chat, finance = console.chat, console.visit(FINANCE)
    texts = (TRIP, "and 4 nights?", "Where is my claim?", "Mileage for 45 miles?")
    turns = [chat.ask(EMPLOYEE, text, thread="trip" if "night" in text else text) for text in texts]
    for turn in turns[1:]:
        chat.click(EMPLOYEE, "not_helpful", turn.id)
    queue = finance.get("/conversations/queue?why=unhelpful")
    assert "Not helpful · 2" in words_of(queue), "the claim is beyond finance's access"
    second = finance.press(finance.get(link(queue, "Start reviewing")), "Mark right")
    assert second.request.path.endswith(turns[1].id) and TRIP in words_of(second)
    assert turns[3].id in link(second, "Previous")
    assert "Not helpful · 0" in words_of(finance.press(second, "Mark wrong"))
    assert "Random sample · 1" in words_of(finance.get("/conversations/queue?why=sample"))


def test_a_person_is_found_by_part_of_a_name_even_after_leaving(console, folder):
    console.chat.ask("rosa.delgado", TRIP)
    console.chat.ask(EMPLOYEE, TRIP)
    edit(folder / "people.csv", "Rosa Delgado,rosa.delgado@", "Nia Cole,nia.cole@")
    console.chat.load(folder)
    finance = console.visit(FINANCE)
    for name, count in (("petr", 1), ("Petrov, Ana", 1), ("delg", 1), ("e10", 1), ("example", 0)):
        assert f"{count} entr" in words_of(finance.get("/conversations", query_string={"person": name})), name


def test_the_overview_compares_with_the_period_before_and_links_to_its_lists(console):
    chat = console.chat
    old = chat.ask(EMPLOYEE, TRIP, thread="old")
    console.visit(FINANCE).submit(f"/conversations/{old.id}/review", verdict="wrong")
    chat.click(EMPLOYEE, "ask_a_person", old.id)
    console.store.clock.now += timedelta(days=8)
    finance = console.visit(FINANCE)
    finance.submit(f"/conversations/{chat.ask(EMPLOYEE, TRIP).id}/review", verdict="right")
    chat.click(EMPLOYEE, "ask_a_person", chat.ask(EMPLOYEE, KENNEL, thread="gap").id)
    for text in (KENNEL, "I want to talk to a person"):
        chat.ask(EMPLOYEE, text, thread=text, dry_run=True)
    seen = overview(chat.assistant.context(f"{FINANCE}@example.com"), 7)
    assert {name: tuple(seen.trends[name]) for name in ("right", "wrong", "unsettled", "handoffs")} == {
        "right": (1, 0),
        "wrong": (0, 1),
        "unsettled": (1, 0),
        "handoffs": (2, 1),
    }
    assert seen.total("passed_on") == 1
    listed = finance.get(link(finance.get("/overview?days=7"), "Not settled"))
    assert (
        "1 entry" in words_of(listed)
        and "Eval run" not in html.fromstring(listed.text).find(".//table").text_content()
    )
    with_evals = finance.get("/conversations" + link(finance.get("/conversations"), "2 turns of eval runs"))
    assert html.fromstring(with_evals.text).find(".//table").text_content().count("Eval run") == 2


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("1060", {"numbers": ["1060"]}),
        ("$780", {"numbers": ["780"]}),
        ("1,060.50 USD", {"numbers": ["1,060.50"]}),
        ("1.2万元", {"numbers": ["1.2万"]}),
        ("Form W-9", {"mentions": ["Form W-9"]}),
    ],
)
def test_a_figure_given_as_a_correction_is_a_number_in_the_eval_set(shared, typed, expected):
    turn, finance = shared.chat.ask(EMPLOYEE, TRIP, thread=typed), shared.visit(FINANCE)
    finance.submit(f"/conversations/{turn.id}/review", verdict="wrong", expected=typed)
    case = yaml.safe_load(finance.submit("/conversations/export/eval-set").text)[0]
    assert case["turns"] == [{"say": TRIP, "outcome": ["answered"], **expected}]
