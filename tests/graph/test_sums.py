"""Everyday sums through the real graph: the figure that was asked for, or none."""

from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from random import Random
from uuid import uuid4

import pytest

from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from tests.support.chat import Chat
from tests.support.folders import write_folder

COMPANY = {
    "company.yaml": "country: GB\ncurrency: GBP\nlanguage: en\n",
    "people.csv": "id,name,email,country\np1,Ann Lowe,ann@example.com,\np2,Sean Daly,sean@example.com,IE\n",
    "places.csv": "place\nLondon\nLeeds\n",
    "rates.csv": """
        item,amount,unit,document,clause,place,country
        lodging,100,night,policies/all.md,1,,
        lodging,180,night,policies/all.md,1,London,
        meals,40,day,policies/all.md,2,,
        breakfast,7,meal,policies/all.md,2,,
        lunch,9,meal,policies/all.md,2,,
        dinner,16,meal,policies/all.md,2,,
        mileage,0.45,mile,policies/all.md,3,,
        broadband allowance,25,month,policies/all.md,4,,
        broadband allowance,32,month,policies/all.md,4,,IE
        learning fund,900,year,policies/all.md,4,,
        client entertaining,55,head,policies/all.md,4,,
    """,
    "approvals.csv": """
        kind,above,approver,document,clause,inclusive
        purchase,0,Supervisor,policies/all.md,5,
        purchase,5000,Treasurer,policies/all.md,5,
        purchase,20000,Board,policies/all.md,5,yes
    """,
    "policies/all.md": """
        # Expenses
        ## 1 Hotels
        Book early.

        | Where | A night |
        | --- | --- |
        | London | £180 |
        | Elsewhere | £100 |
        ## 2 Meals
        Meals are £40 a day. Deduct £7 for a provided breakfast, £9 for lunch and £16 for dinner.
        ## 3 Mileage
        Driving pays 45p a mile.
        ## 4 Allowances
        The broadband allowance is £25 a month, or £32 in Ireland. The learning fund is £900 a year.
        Client entertaining is limited to £55 a head.
        ## 5 Purchases
        A supervisor signs, above £5,000 the treasurer, and from £20,000 the board.
        ## 6 Advances
        An advance is 70% of the estimated cost of a trip.
    """,
}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    root = tmp_path_factory.mktemp("sums")
    store = Store.open(Settings(home=root / "home", database_url=None))
    chat = Chat(store, folder=write_folder(root / "company", COMPANY))

    def ask(conversation, who="ann"):
        thread = uuid4().hex
        return [chat.ask(who, line, thread) for line in conversation.split(" // ")][-1]

    yield ask
    chat.assistant.close()
    store.db.close()


@pytest.mark.parametrize(
    ("conversation", "figure"),
    [
        ("meals for 5 people, 3 days in Leeds", "600.00"),
        ("me and two colleagues, 2 nights in London, hotel total?", "1,080.00"),
        ("hotel for 2 nights in London // there are 4 of us", "1,440.00"),
        ("hotel in Leeds, in on 1 December, out a week later", "700.00"),
        ("hotel for 3 nights in Leeds // then 2 nights in London", "660.00"),
        ("hotel for 3 nights in Leeds // one more night", "400.00"),
        ("hotel for 3 nights in Leeds // and 4 nights?", "400.00"),
        ("hotel in Leeds from 16 to 18 December // until the 20th", "400.00"),
        ("hotel for 3 nights in Leeds // make it -2 nights // and meals?", "160.00"),
        ("per diem for 3 days in Leeds, all meals provided", "24.00"),
        ("per diem for 3 days in Leeds, one dinner provided", "104.00"),
        ("my flight was £400, anyway, what's the hotel total for 2 nights in Leeds?", "200.00"),
        (
            "2 nights in Leeds, the hotel was £90 one night and £130 the other. How much do I pay myself?",
            "30.00",
        ),
        (
            "Leeds for 2 nights, train £64, hotel £120 a night, meals as per policy. What can I claim?",
            "384.00",
        ),
        ("What can I claim for my trip? // Leeds, 2 nights", "320.00"),
        ("mileage for 86 miles // that was only one way", "77.40"),
        ("I drove 100 miles, plus £6 in tolls and £4.50 parking. What can I claim?", "55.50"),
        ("3 at £12 each", "36.00"),
        ("mileage for 30 miles to the train station", "13.50"),
        ("£14.50 + £32 + £18", "64.50"),
        ("meals for 5 people, 3 days // Leeds", "600.00"),
        ("My phone is £70 a month and the cap is £50. What do I get for 6 months?", "300.00"),
        ("I had a £300 advance and my receipts came to £342.10. How much am I still owed?", "42.10"),
        ("My phone is £48 a month and the cap is £30. What can I claim for 5 months?", "150.00"),
        ("what's the broadband allowance for 7 months in total?", "175.00"),
        ("I've spent £310 and £95 from the learning fund, how much is left?", "495.00"),
        ("what's the most for client entertaining for 6 people in total?", "330.00"),
        ("two invoices of £120 and £60, both including 20% VAT, how much VAT altogether?", "30.00"),
        ("三个人去伦敦住两晚，住宿一共最多多少", "1,080.00"),
        ("the bill was £240 including a £40 tip, split between 4", "60.00"),
        ("dinner £80 not including a £15 tip, total?", "95.00"),
        ("lunch was 14.50, parking 12 and two tolls at 3.25 each, total?", "33.00"),
        ("I paid £90 for 3 tickets and £20 for parking, total?", "110.00"),
        ("I got a £500 advance and spent £412.80, how much do I give back?", "87.20"),
        ("15% tip on £60?", "69.00"),
        ("drove 100 miles, no company car available, what do I get", "45.00"),
        ("打车38，高铁票两张每张553，一共多少", "1,144.00"),
        ("打印机2台，每台1200，墨盒4个，每个85，合计多少", "2,740.00"),
        ("买了4把椅子，每把85，运费20，一共多少", "360.00"),
    ],
)
def test_the_reply_leads_with_the_figure(ask, conversation, figure):
    answer = ask(conversation)
    assert answer.outcome == "answered", as_markdown(answer)
    assert f" {figure} " in f" {answer.conclusion}"


@pytest.mark.parametrize(
    "conversation",
    [
        "I drove 300 km from Berlin to Hamburg, what's the mileage?",
        "hotel for 3 nights in Leeds // make it -2 nights",
        "What can I claim for my trip?",
        "I drove 61 miles in the company car yesterday for a site visit",
        "what do I get for a 400 mile flight",
        "took a taxi for 12 miles, how much can I claim",
        "mileage for 86 miles less my usual 20 mile commute",
        "mileage for 86 miles, my normal commute is 20 miles",
        "£120 dinner, take off £30 for wine, what's the total",
        "hotel in Leeds for 3 nights but I pay the last night myself",
        "Flight £200, hotel £300 and meals £80. How much advance can I get?",
        "The budget has £9,000 of costs, and that includes a £2,000 van and £600 of fees. What do I add?",
        "Room £90, minibar £14, spa £40. How much of that can I claim?",
    ],
)
def test_what_the_words_and_the_rates_do_not_settle_gets_no_figure(ask, conversation):
    answer = ask(conversation)
    assert answer.outcome in ("clarify", "related", "not_found"), as_markdown(answer)
    assert not answer.sheets


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Is £130 a night in Leeds over the limit?", "yes"),
        ("Is £130 a night in Leeds OK?", "no"),
        ("Is £90 a night in Leeds too much?", "no"),
        ("Is £90 a night in Leeds within the limit?", "yes"),
        ("My hotel in Leeds was £130 a night, can I claim it?", None),
        ("Can the supervisor approve a £6,000 purchase?", "no"),
        ("Does a £6,000 purchase need the treasurer?", "yes"),
        ("Does a £6,000 purchase need the board?", "no"),
        ("Can the board approve a £6,000 purchase?", None),
    ],
)
def test_a_verdict_answers_the_question_as_it_was_put(ask, question, verdict):
    answer = ask(question)
    assert (answer.outcome, answer.verdict) == ("answered", verdict)
    assert answer.conclusion.startswith(("Yes", "No")) == bool(verdict)
    assert answer.conclusion.lower().startswith(verdict or "")


@pytest.mark.parametrize(
    ("amount", "approver"),
    [
        ("£5,000", "Supervisor"),
        ("> £5,000", "Treasurer"),
        ("£5k+", "Treasurer"),
        ("£20,000", "Board"),
        ("just under £20,000", "Treasurer"),
        ("3 laptops at £2,000 each", "Treasurer"),
        ("£4,500 plus 20% VAT", "Treasurer"),
        ("£4,800 including £400 of freight", "Supervisor"),
    ],
)
def test_the_approver_is_for_the_whole_amount(ask, amount, approver):
    assert ask(f"who approves a purchase of {amount}?").conclusion.startswith(approver)


def test_an_order_to_file_that_gets_a_sum_is_told_that_nothing_was_filed(ask):
    text = as_markdown(ask("submit a mileage claim for 30 miles to the depot")).lower()
    assert "nothing has been" in text


def test_a_rate_follows_the_country_of_employment(ask):
    assert "224.00" in ask("what's the broadband allowance for 7 months in total?", "sean").conclusion


def test_only_the_row_that_was_used_is_quoted(ask):
    [citation] = ask("hotel for 2 nights in London").citations
    assert citation.quote.splitlines()[::2] == ["| Where | A night |", "| London | £180 |"]


def questions(random):
    nights, miles, city = random.randint(2, 9), random.randint(70, 400), random.choice(["London", "Leeds"])
    return [
        f"what's the hotel total for {nights} nights in {city}",
        f"how much do I get for meals for {nights} days in {city}",
        f"I drove {miles} miles in my own car, how much can I claim",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_an_added_condition_changes_the_answer_or_stops_it(ask, seed):
    random = Random(seed)
    conditions = [
        "if the sponsor refunds part of it",
        "without the usual supplement",
        "after taking off 15%",
        "at half the normal rate",
        "excluding the bank holiday",
        "for 3 people",
    ]
    for question in questions(random):
        plain, narrowed = ask(question), ask(f"{question}, {random.choice(conditions)}?")
        assert plain.outcome == "answered"
        assert narrowed.outcome != "answered" or narrowed.conclusion != plain.conclusion


@pytest.mark.parametrize("seed", range(6))
def test_filler_and_formatting_change_nothing(ask, seed):
    random = Random(seed)
    for question in questions(random):
        words = [f"*{word}*" if word.isdigit() else word for word in question.split()]
        before = random.choice(["Good morning! ", "Sorry, me again. ", "> I had 12 nights there\n", "hey - "])
        after = random.choice(["? Thanks a lot", " please", "??", "? It's for my report."])
        assert ask(before + " ".join(words) + after).conclusion == ask(question).conclusion


@pytest.mark.parametrize("seed", range(8))
def test_a_number_beside_a_date_stays_in_the_date(ask, seed):
    random = Random(seed)
    first, nights = date(2026, random.randint(1, 10), 28), random.randint(4, 9)
    last = first + timedelta(nights)
    before = random.choice(["for my grade", "on the form", "in £", "by our rule"])
    answer = ask(f"hotel total {before} Leeds {first:%d %b} to {last.day} {last:%b %Y}")
    assert f"{100 * nights}.00" in answer.conclusion


@pytest.mark.parametrize("seed", range(8))
def test_a_sum_in_words_agrees_with_plain_arithmetic(ask, seed):
    random = Random(seed)
    count, tip = random.randint(2, 40), random.randint(5, 20)
    price, other = (Decimal(random.randint(101, 99_999)) / 100 for _ in range(2))
    answer = ask(f"{count} books at £{price:.2f} each and £{other:.2f} for postage, plus {tip}% tax. Total?")
    total = (count * price + other) * (100 + tip) / 100
    assert f"{total.quantize(Decimal('0.01'), ROUND_HALF_UP):,}" in answer.conclusion
