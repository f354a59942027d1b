"""From people's words to the query that is run, through the whole turn."""

from dataclasses import replace
from random import Random
from uuid import uuid4

import pytest

from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from graph.nlu import tagger
from graph.nlu.books import analysis
from graph.requests.books import request
from graph.requests.request import RequestContext
from graph.wording import Words
from tests.books.brewery import BREWERY
from tests.books.firm import Firm
from tests.support.chat import Chat
from tests.support.folders import write_folder
from tools.gate import NotFound, Refused

Q3 = {"first": "2026-07-01", "last": "2026-09-30"}
OCTOBER = {"first": "2026-10-01", "last": "2026-10-31"}
OPEN = ["waiting", "approved", "returned"]


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    root = tmp_path_factory.mktemp("brewery")
    store = Store.open(Settings(home=root / "home", database_url=None))
    chat = Chat(store, folder=write_folder(root / "company", BREWERY))
    yield chat
    chat.assistant.close()
    store.db.close()


@pytest.fixture
def asked(chat, monkeypatch):
    """Gives the last reply of a conversation, and the query that it answered, if any."""
    queries, reply = [], request.reply

    def noting(words, found):
        queries.append(found.query.model_dump(mode="json"))
        return reply(words, found)

    def ask(who, *messages):
        thread = uuid4().hex
        for message in messages:
            queries.clear()
            answer = chat.ask(who, message, thread)
        return answer, queries[0] if queries else None

    monkeypatch.setattr(request, "reply", noting)
    return ask


@pytest.mark.parametrize(
    ("who", "messages", "fields"),
    [
        ("head", ["the brewhouse's spend on hotels in October"], {"projects": ["BH"], "period": OCTOBER}),
        ("cfo", ["what did solicitors cost us in Q3"], {"categories": ["Legal & Professional"], "period": Q3}),
        ("cfo", ["top 3 vendors on the brewhouse last quarter"], {"projects": ["BH"], "period": Q3}),
        ("cfo", ["how much did we pay Thornbury in Q3?"], {"vendors": ["Thornbury Maltings Ltd"]}),
        ("cfo", ["what did the cider festival cost this year"], {"memo": ["cider festival"]}),
        ("head", ["what percent of the taproom's spend is wages"], {"measure": "share", "part": ["categories"]}),
        ("cfo", ["top 5 vendors"], {"group_by": ["vendor"], "limit": 5}),
        ("cfo", ["top 5 vendors for the taproom", "All projects"], {"group_by": ["vendor"], "projects": []}),
        ("cfo", ["which vendor grew most"], {"group_by": ["vendor"], "rank_by": "change"}),
        ("cfo", ["how much is realistically left"], {"measure": "left"}),
        ("cfo", ["petrol spend by month for the last 4 months"], {"group_by": ["month"], "categories": ["Motor Fuel"]}),
        ("cfo", ["Q3 spend on flights", "and the quarter before?"], {"period": {"first": "2026-04-01", "last": "2026-06-30"}}),
        ("cfo", ["酿造车间三季度花了多少", "按科目分一下"], {"projects": ["BH"], "group_by": ["category"], "period": Q3}),
        ("cfo", ["10月付给梧叶酒店多少钱"], {"vendors": ["南京梧叶酒店有限公司"], "period": OCTOBER}),
        ("clerk", ["any duplicate bills"], {"source": "invoices", "measure": "duplicates"}),
        ("clerk", ["reports waiting over 2 weeks"], {"source": "claims", "statuses": ["waiting"], "older_than_days": 14}),
        ("clerk", ["what has been claimed on the Canal Taproom"], {"source": "claims", "projects": ["TR"]}),
        ("clerk", ["how much do we owe Thornbury"], {"source": "invoices", "statuses": OPEN}),
        ("clerk", ["has the invoice for PO 7001 been paid?"], {"purchase_orders": ["PO-7001"]}),
        ("ann", ["what's on my card"], {"source": "expenses", "paid_with": "card", "people": ["ann"]}),
        ("ann", ["why was my boots claim sent back?"], {"memo": ["boots"], "lead": "note"}),
        ("ann", ["has my Harbourview Inn bill been reimbursed?"], {"source": "claims", "ids": ["EX-1001"]}),
        ("ann", ["itemise my hop harvest claim"], {"source": "expenses", "ids": ["EX-1001"]}),
        ("head", ["what is waiting for my approval?", "just the claims"], {"source": "claims", "awaiting": ["head"]}),
        ("clerk", ["unpaid invoices, ignoring anything under £1,000"], {"above": {"value": "1000.0", "inclusive": True}, "below": None}),
        ("clerk", ["list the claims waiting for approval", "just the ones with Hugo"], {"awaiting": ["head"], "people": []}),
        ("cfo", ["advertising this past February against the February before"], {"compare_with": "year_before"}),
        ("head", ["October totals for each of my projects"], {"group_by": ["project"]}),
        ("ann", ["where is my September hotel claim?"], {"ids": ["EX-1001"], "period": None}),
        ("cfo", ["Roadstar charges for each of the last 4 months"], {"group_by": ["month"]}),
        ("head", ["How did the taproom do in Q3?"], {"source": "budgets", "projects": ["TR"]}),
        ("ann", ["what did I claim for the hotel"], {"source": "expenses", "people": ["ann"]}),
        ("head", ["有哪些单子等我批"], {"awaiting": ["head"]}),
        ("head", ["what's holding up my reimbursement"], {"people": ["head"]}),
        ("head", ["我这边还有几张没审"], {"awaiting": ["head"]}),
        ("clerk", ["have Thornbury's invoices all been paid?"], {"statuses": [], "lead": "paid"}),
        ("head", ["is the taproom within budget for the year"], {"period": {"first": "2026-01-01", "last": "2026-12-31"}}),
    ],
)  # fmt: skip
def test_a_question_is_read_with_all_its_conditions(asked, who, messages, fields):
    answer, query = asked(who, *messages)
    assert answer.outcome == "answered", as_markdown(answer)
    assert {name: query[name] for name in fields} == fields


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("how much did we spend on electricity in Q3", "electricity"),
        ("how much did we spend on international travel in Q3", "international"),
        ("advertising spend by region in Q3", "region"),
        ("三季度住宿费里实习生花了多少", "实习生"),
    ],
)
def test_what_the_books_cannot_tell_is_named_and_no_figure_is_given(asked, question, words):
    answer, query = asked("cfo", question)
    assert (answer.outcome, query) == ("related", None)
    assert words in answer.conclusion


def test_whether_a_budget_may_be_kept_is_not_answered_with_what_is_left(asked):
    assert asked("head", "酿造车间今年预算没花完的话，能留到明年用吗")[1] is None


def test_someone_who_sees_only_their_own_claims_is_not_ranked_first(asked):
    assert asked("ann", "who claimed the most this year")[0].outcome == "denied"


def test_an_order_to_send_a_bare_amount_is_handed_to_finance(asked):
    assert asked("cfo", "wire 9,500 to Thornbury")[0].outcome in ("handoff", "proposed")


def test_a_hidden_project_and_an_absent_one_look_the_same(asked):
    hidden, absent = (
        asked("head", f"what did {name} Distillery spend in Q3")[0] for name in ("Skunkworks", "Moonrise")
    )
    assert hidden.outcome == "denied"
    assert as_markdown(hidden) == as_markdown(absent)
    assert asked("cfo", "what did Moonrise Distillery spend in Q3")[0].outcome != "denied"


def test_a_total_of_two_projects_says_that_one_is_not_visible(asked):
    answer, query = asked("head", "total Q3 spend for the Canal Taproom and Skunkworks Distillery")
    assert (answer.outcome, query["projects"]) == ("related", ["TR"])


def test_a_request_filled_with_plain_words_is_linked(tmp_path):
    firm = Firm(
        Store.open(Settings(home=tmp_path / "home", database_url=None)), tmp_path / "company", BREWERY
    )

    def plan(who, **fields):
        return request.BooksRequest(**fields).plan(RequestContext(firm.context(who), Words("en"))).arguments

    query = plan("head", projects=["the taproom"], categories=["flights"], vendors=["skylark"])
    assert (query.projects, query.categories, query.vendors) == (["TR"], ["Air Fares"], ["Skylark Airways"])
    assert plan("ann", source="claims", people=["me"]).people == ["ann"]
    with pytest.raises(Refused):
        plan("head", projects=["Skunkworks"])
    with pytest.raises(NotFound):
        plan("cfo", vendors=["Nobody Ltd"])
    firm.store.db.close()


QUESTIONS = {
    "en": [
        "how much did we spend on advertising in Q3",
        "what did the Canal Taproom spend last quarter",
        "top 3 vendors this year",
        "show me raw materials spend by month this year",
        "how much is left in the fuel budget",
    ],
    "zh": ["酿造车间三季度花了多少", "今年住宿费一共多少钱", "今年支出最多的供应商是哪家"],
}
# None of these is among the tagger's examples.
CONDITIONS = {
    "en": [
        "{} for the gluten free range", "{} on rainy days", "{}, only where a lawyer signed off", "{} in Cornwall",
        "{} if you strip out the royal visit", "{} per barrel", "{} by brewer", "{} without Bluebell Media",
        "{}. Ignore anything seasonal.", "{} that the landlord recharged", "{} funded by the lottery",
    ],
    "zh": ["{}，只算精酿啤酒的", "{}，不含雨季", "{}，按酒厂分", "{}，只要老板签过字的", "{}，出口的部分"],
}  # fmt: skip
FILLERS = {
    "en": [
        "hi there, {}", "{}? thanks!", "Sorry, dumb question: {}", "*{}*", "My manager just asked. {}?",
        "{}? I need it for a slide.", "{} :pray:", "Prepping for the board tomorrow - {}", "{}??",
    ],
    "zh": ["你好，{}", "{}？谢谢！", "领导在问，{}", "麻烦查一下{}", "*{}*", "{}，写汇报要用"],
}  # fmt: skip


def _pairs(forms, count):
    pairs = [
        (question, form) for language in forms for question in QUESTIONS[language] for form in forms[language]
    ]
    return Random(15).sample(pairs, count)


def test_an_added_condition_changes_the_answer_or_stops_it(asked):
    for question, form in _pairs(CONDITIONS, 50):
        plain, (answer, query) = asked("cfo", question)[1], asked("cfo", form.format(question))
        assert plain, question
        assert answer.outcome != "answered" or query not in (plain, None), form.format(question)


def test_filler_and_formatting_change_nothing(asked):
    for question, form in _pairs(FILLERS, 40):
        assert asked("cfo", form.format(question))[1] == asked("cfo", question)[1], form.format(question)


@pytest.mark.parametrize(
    ("who", "question", "fields"),
    [
        ("cfo", "Q3 spend net of refunds", {"is_credit": None}),
        (
            "cfo",
            "brewhouse vs taproom on advertising in Q3",
            {"projects": ["BH", "TR"], "group_by": ["project"]},
        ),
        ("clerk", "which approved claims need paying tomorrow", {"period": None}),
    ],
)
def test_words_that_look_like_a_filter_and_are_none(asked, who, question, fields):
    query = asked(who, question)[1]
    assert {name: query[name] for name in fields} == fields


@pytest.mark.parametrize(
    "message",
    [
        "how much did we spend on hotels in October against the whole of 2025",
        "how much did we spend on hotels in FY2026 compared with March 2025",
        "Thornbury rang earlier about something else, how much did we spend on hotels in Q3?",
    ],
)
def test_a_role_with_no_fitting_effect_is_never_answered_as_if_it_had_one(asked, message):
    answer, query = asked("cfo", message)
    assert answer.outcome != "answered" or not (query["compare_with"] or query["vendors"])


def test_vendors_that_were_not_used_get_no_figure(asked):
    assert asked("cfo", "vendors we didn't use this quarter")[0].outcome != "answered"


def test_the_lowest_leads_when_it_was_asked_for(asked):
    assert asked("cfo", "which department spent the least in Q3")[0].conclusion.startswith("The lowest")


@pytest.mark.parametrize(
    ("who", "question", "fields"),
    [
        ("cfo", "what was the median payment in Q3", {"measure": "median"}),
        ("cfo", "how many different vendors did we pay in Q3", {"measure": "count", "count_of": "vendor"}),
        ("cfo", "who was our second biggest vendor in Q3", {"group_by": ["vendor"], "nth": 2}),
        ("cfo", "三季度第二大的一笔支出是什么", {"measure": "largest", "nth": 2}),
        (
            "cfo",
            "which vendors did we pay more than £1,000 in total in Q3",
            {"above": None, "group_above": {"value": "1000.0", "inclusive": False}},
        ),
        ("cfo", "10月住宿费比上年同期多多少", {"period": OCTOBER, "compare_with": "year_before"}),
        ("clerk", "Claims by person this year", {"period": {"first": "2026-01-01", "last": "2026-12-31"}}),
    ],
)
def test_medians_counts_places_and_bounds_on_groups_are_read(asked, who, question, fields):
    answer, query = asked(who, question)
    assert query, as_markdown(answer)
    assert {name: query[name] for name in fields} == fields


def _with_a_dissenter(monkeypatch, label):
    """One member also gives the word "truly" this role."""

    def tag(domain, text, *rest):
        found = tagger.tag(domain, text, *rest)
        if (at := text.find("truly")) < 0:
            return found
        spans = sorted([*found.spans, tagger.Span(label, at, at + 5, "truly", 1)], key=lambda s: s.start)
        return replace(found, dissent=[replace(found, spans=spans, dissent=())])

    monkeypatch.setattr(analysis, "tag", tag)


def test_a_member_that_asks_for_something_else_stops_the_answer_until_the_asker_chooses(asked, monkeypatch):
    _with_a_dissenter(monkeypatch, "by_month")
    question = "how much did we truly spend on hotels in Q3"
    answer, query = asked("cfo", question)
    assert (answer.outcome, query) == ("clarify", None)
    assert "truly" in answer.conclusion

    answer, query = asked("cfo", question, *answer.options)
    assert (answer.outcome, query["period"], "month" in query["group_by"]) == ("answered", Q3, False)

    answer, query = asked("cfo", question, "what did we spend on hotels in October")
    assert (answer.outcome, query["period"]) == ("answered", OCTOBER)


def test_a_member_whose_labels_come_to_the_same_request_is_no_objection(asked, monkeypatch):
    _with_a_dissenter(monkeypatch, "paid")
    assert asked("cfo", "how much did we truly spend on hotels in Q3")[0].outcome == "answered"


def test_a_message_is_tagged_once(asked, monkeypatch):
    texts = []
    monkeypatch.setattr(analysis, "tag", lambda *given: texts.append(given[1]) or tagger.tag(*given))
    asked("cfo", "hotels in Q3", "and flights?")
    assert texts == ["hotels in Q3", "and flights?"]


def test_an_account_that_does_not_exist_is_said_not_to(asked):
    answer, query = asked("cfo", "how much did we spend on submarines in Q3")
    assert (answer.outcome, query) == ("related", None)
    assert 'no account, vendor or memo for "submarines"' in as_markdown(answer)


def test_the_oldest_of_several_is_shown(asked):
    answer, query = asked("clerk", "what is the oldest unpaid invoice")
    assert query["limit"] == 1
    assert [len(sheet.rows) for sheet in answer.sheets] == [1]
