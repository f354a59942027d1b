"""A rate or an approver is given only where its document makes no exception for the case."""

from uuid import uuid4

import pytest

from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from graph.nlu import reader
from tests.support.chat import Chat
from tests.support.folders import write_folder

COMPANY = {
    "company.yaml": "country: GB\ncurrency: GBP\nlanguage: en\n",
    "people.csv": "id,name,email\np1,Ann Lowe,ann@example.com\n",
    "rates.csv": """
        item,amount,unit,document,clause
        lodging,100,night,policies/all.md,2.1
        meals,40,day,policies/all.md,3.1
        mileage,0.45,mile,policies/all.md,4.1
    """,
    "approvals.csv": """
        kind,above,approver,document,clause
        purchase,0,Supervisor,policies/all.md,5.1
        purchase,5000,Treasurer,policies/all.md,5.1
    """,
    "policies/all.md": """
        # Expenses
        ## 1 Scope
        1.1 This policy covers employees. Volunteers are not covered.
        ## 2 Hotels
        2.1 The limit is £100 a night, including VAT.

        2.2 Hostels must not be used.

        2.3 If you stay with relatives you may claim £20 instead.

        2.4 The block rate at a congress is allowed even when it is above the limit.
        ## 3 Meals
        3.1 Meals are £40 a day on a trip with an overnight stay.
        ## 4 Driving
        4.1 Driving pays 45p a mile for the first 8,000 miles in a year.

        4.2 Each passenger earns a supplement of £0.05 a mile.

        4.3 Commuting is never paid. Parking fines are not refunded.
        ## 5 Purchases
        5.1 A supervisor signs, and above £5,000 the treasurer. Thresholds exclude VAT.

        5.2 Engaging a solicitor is reserved to the board.
    """,
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    root = tmp_path_factory.mktemp("provisos")
    store = Store.open(Settings(home=root / "home", database_url=None))
    chat = Chat(store, folder=write_folder(root / "company", COMPANY))

    def ask(*lines):
        thread = uuid4().hex
        return [chat.ask("ann", line, thread) for line in lines][-1]

    yield ask
    chat.assistant.close()
    store.db.close()


@pytest.mark.parametrize(
    ("question", "clause"),
    [
        ("I'm a volunteer and drove 40 miles, how much do I get?", "1.1"),
        ("The hotel in Leeds is £95 a night plus VAT, within the limit?", "2.1"),
        ("A hostel in Leeds is £60 a night, is that within the limit?", "2.2"),
        ("The congress block in Leeds is £130 a night, is that within the limit?", "2.4"),
        ("What's the meal allowance for a day trip to Leeds?", "3.1"),
        ("I have done 7,900 miles so far this year. What do I get for another 300 miles?", "4.1"),
        ("Drove 80 miles with a passenger, how much mileage do I get", "4.2"),
        ("my commute is 30 miles, what would that pay", "4.3"),
        ("who approves £5,600 incl VAT", "5.1"),
        ("Who approves £900 for a solicitor?", "5.2"),
    ],
)
def test_the_exception_is_quoted_in_place_of_the_usual_figure(ask, question, clause):
    answer = ask(question)
    assert (answer.outcome, answer.verdict, answer.sheets) == ("related", None, []), as_markdown(answer)
    assert [each.clause for each in answer.citations] == [clause]


@pytest.mark.parametrize(
    ("question", "shown"),
    [
        ("I stay 2 nights in Leeds, what's the hotel total?", "200.00"),
        ("I drove 100 miles and paid £4 for parking. What can I claim?", "49.00"),
        ("I have done 2,000 miles so far this year. What do I get for another 300 miles?", "135.00"),
        ("Who approves £900 for a printer?", "Supervisor"),
    ],
)
def test_an_exception_for_another_case_stops_nothing(ask, question, shown):
    assert shown in ask(question).conclusion


def test_the_asker_may_have_the_usual_figure_all_the_same(ask):
    question = "Drove 80 miles with a passenger, how much mileage do I get"
    text = as_markdown(ask(question, ask(question).options[0]))
    assert "36.00" in text and "leaves out: passenger" in text


@pytest.mark.parametrize(
    "question",
    [
        "Who approves writing off a £700 bad debt?",
        "24 miles from home to the office, how much mileage",
        "120 miles in the company EV, how much do I get",
    ],
)
def test_a_table_for_something_else_is_no_answer(ask, question):
    assert ask(question).outcome != "answered"


def test_a_rule_is_no_answer_to_a_sum(ask, monkeypatch):
    monkeypatch.setattr(reader, "classify", lambda *_: {"policy": 1.0, "worksheet": 0.0})
    question = "If I stay with relatives for 3 nights, what may I claim instead"
    assert ask("If I stay with relatives, may I claim something instead?").outcome == "answered"
    assert ask(f"{question}. Total?").conclusion.startswith("I can't work that figure out")
