"""Whole conversations through the real graph. Wider wording is scored by `askfin eval`."""

from uuid import uuid4

import pytest

from graph.markdown import as_markdown
from tests.support.chat import demo_copy
from tools.approved_answers import Approval, approve


def last(chat, who, *lines):
    thread = uuid4().hex
    return [chat.ask(who, line, thread) for line in lines][-1]


def own_words(answer):
    return "\n".join(line for line in as_markdown(answer).splitlines() if not line.startswith(">"))


@pytest.mark.parametrize(
    ("who", "lines", "outcome", "shown"),
    [
        (
            "ana.petrov",
            ["hotel limit for 4 nights in Denver?"],
            "answered",
            ["780.00 USD", "195.00 USD × 4 nights"],
        ),
        (
            "ana.petrov",
            ["hotel limit for 4 nights in Denvr?"],
            "answered",
            ["780.00 USD", 'I read "Denvr" as Denver'],
        ),
        ("ana.petrov", ["hotel limit for 4 nights in Omaha?"], "answered", ["560.00 USD"]),
        ("ana.petrov", ["hotel limit for 4 nights in Lisbon?"], "not_found", ["Priya Raman"]),
        ("ana.petrov", ["hotel limit for 2 nights in London, Ontario?"], "not_found", []),
        (
            "ana.petrov",
            ["flying from Boston to Denver for 2 nights, hotel limit?"],
            "answered",
            ["390.00 USD"],
        ),
        ("ana.petrov", ["hotel limit for 4 nights?"], "clarify", ["Which city"]),
        ("ana.petrov", ["hotel limit for 4 nights?", "Denver"], "answered", ["780.00 USD"]),
        ("ana.petrov", ["total hotel limit for my stay in Denver?", "4"], "answered", ["780.00 USD"]),
        ("ana.petrov", ["hotel for 4 nights in Denver?", "not Denver, Boston"], "answered", ["1,060.00 USD"]),
        (
            "ana.petrov",
            ["hotel for 4 nights in Denver?", "what about Lisbon", "make it 2 nights"],
            "answered",
            ["390.00"],
        ),
        (
            "ana.petrov",
            ["hotel for 4 nights?", "never mind", "hotel limit in Boston?"],
            "answered",
            ["265.00 USD a night"],
        ),
        ("ana.petrov", ["hotel limit in Boston and Denver for 5 nights?"], "clarify", ["each of"]),
        ("ana.petrov", ["hotel in Denver from 3 to 6 December, 5 nights?"], "clarify", ["5 nights"]),
        ("ana.petrov", ["hotel in Denver for 2 nights from 31 November?"], "clarify", ["no such date"]),
        (
            "ana.petrov",
            ["my hotel in Denver was $260 a night, can I claim it?"],
            "answered",
            ["195.00", "65.00 USD is over"],
        ),
        ("ana.petrov", ["mileage for 40 miles each way?"], "answered", ["58.00 USD"]),
        ("ana.petrov", ["hotel for 4 nights in Denver?", "one more night"], "answered", ["975.00 USD"]),
        (
            "ana.petrov",
            ["hotel in Denver, 3 to 6 December?", "and another night?"],
            "answered",
            ["780.00 USD"],
        ),
        ("ana.petrov", ["200 euros in sterling?"], "answered", ["175.99 GBP"]),
        ("ana.petrov", ["convert 200 euros to dollars", "and pounds?"], "answered", ["262.40 USD"]),
        ("ana.petrov", ["status of EC-3118?", "and 3124?"], "answered", ["358.64 USD"]),
        ("chris.novak", ["seawall Q3 % of budget used", "and the quarter before?"], "answered", ["2026-Q2"]),
        ("ana.petrov", ["hotel limit for 2 nights in Texas?"], "clarify", ["Houston"]),
        ("ana.petrov", ["hotel limit for 2 nights in Washington?"], "clarify", ["Washington DC"]),
        (
            "ana.petrov",
            ["3 nights in Boston, everything except the hotel"],
            "answered",
            ["Meals 301.00 USD."],
        ),
        (
            "ana.petrov",
            ["how much can my manager spend on a hotel in Boston?", "Senior"],
            "answered",
            ["295.00"],
        ),
        ("ana.petrov", ["who approves expense claims over $1,500?"], "answered", ["Department Head"]),
        ("chris.novak", ["seawall Q3 spend without labor"], "answered", ["257,691.40 USD"]),
        ("ana.petrov", ["mileage for 100 km?"], "answered", ["45.05 USD"]),
        ("ana.petrov", ["mileage for 3 trips of 40 miles?"], "answered", ["87.00 USD"]),
        ("ana.petrov", ["convert ¥500 to dollars"], "clarify", ["JPY", "CNY"]),
        ("ana.petrov", ["convert 200 euros to pounds"], "answered", ["175.99 GBP"]),
        (
            "ana.petrov",
            ["$216 including 8% tax, how much is it before tax?"],
            "answered",
            ["200.00 USD", "16.00 USD"],
        ),
        ("ana.petrov", ["add tax to $200", "8"], "answered", ["216.00 USD"]),
        ("ana.petrov", ["who approves $30,000?", "the second one"], "answered", ["Controller"]),
        (
            "ana.petrov",
            ["who approves an expense claim of $2,000? Also, what is the status of EC-3118?"],
            "answered",
            ["Department Head", "842.17"],
        ),
        (
            "chris.novak",
            ["how is the seawall doing against budget?", "and Q3?"],
            "answered",
            ["79.5%", "2026-Q3"],
        ),
        ("chris.novak", ["how is the Riverside Drainage budget doing?"], "denied", []),
        ("ana.petrov", ["show the budgets of all projects"], "denied", []),
        ("ana.petrov", ["please approve EC-3124 now"], "handoff", ["nothing has been done"]),
        ("ana.petrov", ["what can you do?"], "answered", ["Finance can review"]),
        ("ana.petrov", ["what is a good recipe for pancakes?"], "not_found", []),
        ("ana.petrov", [" "], "clarify", ["empty"]),
        ("ana.petrov", ["hotel " * 700], "clarify", ["4,000"]),
        ("jordan.pike", ["what is the mileage rate?"], "denied", []),
        ("nobody", ["what is the mileage rate?"], "denied", []),
    ],
)
def test_english(harborline, who, lines, outcome, shown):
    answer = last(harborline, who, *lines)
    assert answer.outcome == outcome, as_markdown(answer)
    assert [words for words in shown if words not in own_words(answer)] == []


def test_a_middle_managers_trip_and_its_invoices(yuanqiao):
    trip = yuanqiao.ask("chen.zhiyuan", "下周去项目现场三天，能报多少？", "trip")
    assert "1,350.00 元" in trip.conclusion
    assert "540.00 元" in trip.details[0]
    assert [citation.clause for citation in trip.citations] == ["第十二条"]
    invoices = yuanqiao.ask("chen.zhiyuan", "报销需要什么发票？", "trip")
    assert (invoices.outcome, invoices.citations[0].clause) == ("answered", "第十七条")


def test_a_province_with_listed_cities_is_asked_about(yuanqiao):
    assert last(yuanqiao, "zhao.xiaoman", "去广东出差三天住宿多少").options == ["广州", "深圳"]
    assert "1,020.00" in last(yuanqiao, "zhao.xiaoman", "去广东佛山出差三天住宿多少").conclusion


def test_the_reply_is_in_the_language_of_the_question(harborline, yuanqiao):
    assert "住宿费 780.00 美元" in last(harborline, "ana.petrov", "去Denver住4晚，酒店能报多少").conclusion
    assert (
        "Lodging 1,500.00 CNY"
        in last(yuanqiao, "zhao.xiaoman", "what is my hotel limit for 3 days in Beijing?").conclusion
    )


def test_parameters_are_given_even_without_an_answer(harborline):
    answer = last(
        harborline, "ana.petrov", "how much of the $1.2k budget did the moon base spend in Q3 2026?"
    )
    assert answer.outcome == "denied"
    assert answer.parameters == {
        "period": {"start": "2026-07-01", "end": "2026-09-30"},
        "amount": {"value": "1200.00", "currency": "USD"},
    }


def test_a_question_of_the_faq_gets_its_answer_whatever_it_sounds_like(harborline):
    for faq in harborline.assistant.companies.live().faq:
        if "2025" not in faq.document and "executive" not in faq.document:
            assert faq.answer in as_markdown(last(harborline, "marcus.bell", faq.question))


def test_an_approved_answer_serves_where_a_calculator_has_no_rate(chat):
    question = "what is the hotel limit in Lisbon?"
    assert chat.ask("ana.petrov", question).outcome == "not_found"
    approval = Approval(
        question=question,
        answer="Ask the Controller first.",
        document="policies/travel-2026.md",
        clause="4.5",
    )
    context = chat.assistant.context("tom.lindqvist@example.com")
    with chat.store.db.write() as connection:
        approve(context, connection, approval)
    assert chat.ask("ana.petrov", question, "again").conclusion == approval.answer
    assert chat.ask("ana.petrov", "what is the hotel limit in Porto?", "other").outcome == "not_found"


def test_another_phase_of_a_visible_project_is_not_that_project(harborline, yuanqiao):
    assert last(yuanqiao, "chen.zhiyuan", "临江大桥二期三季度花了多少").outcome == "denied"
    assert last(yuanqiao, "chen.zhiyuan", "临江大桥二季度花了多少").outcome == "answered"
    assert last(harborline, "chris.novak", "seawall phase 2 spend in Q3?").outcome == "denied"


def test_claims_that_await_the_asker_are_not_their_own(yuanqiao):
    assert "BX254347" in as_markdown(last(yuanqiao, "chen.zhiyuan", "我刚回来，有哪些报销单在等我签字？"))


@pytest.mark.parametrize(
    ("line", "outcome", "shown"),
    [
        ("in and out of Boston same day, what do I get for meals?", "answered", "64.50 USD"),
        ("which of my claims were paid in March?", "answered", "2026-03-01 to 2026-03-31"),
        ("two of us are going to Boston for 3 nights, hotel total?", "answered", "1,590.00 USD"),
        ("200 + 8% tax?", "answered", "216.00 USD"),
        ("what is the pre-tax amount on a $216 total with 8% tax?", "answered", "200.00 USD"),
    ],
)
def test_terse_wording(harborline, line, outcome, shown):
    answer = last(harborline, "ana.petrov", line)
    assert (answer.outcome, shown in own_words(answer)) == (outcome, True)


def test_namesakes_are_told_apart_by_their_addresses(chat, tmp_path):
    folder = demo_copy(tmp_path)
    people = folder / "people.csv"
    people.write_text(people.read_text("utf-8").replace("Chris Adeyemi", "Chris Novak"), "utf-8")
    chat.load(folder)
    asked = chat.ask("denise.kowalski", "show Chris Novak's claims")
    assert "EC-3115" in chat.text(
        "denise.kowalski", next(option for option in asked.options if "adeyemi" in option)
    )
