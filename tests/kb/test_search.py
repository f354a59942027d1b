from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from company.schema import Faq

TRAVEL = """
    # Travel Rules

    Fennel Labs | TR-7 | Edition 3

    ## 1. Trains
    Travel in standard class. First class is allowed on journeys longer than four hours.

    ## 2. Bicycles
    Cycling on business is paid at £0.20 a mile. Repairs to your bicycle are not reimbursed.

    ## 3. Accommodation
    The limit for a night depends on your grade.

    | Grade | Capital | Elsewhere |
    | --- | --- | --- |
    | Associate | £130 | £90 |
    | Fellow | £170 | £115 |

    ## 4. Evidence for a stay
    Attach the hotel's itemised receipt to your claim.

    ## 5. Visas
    The company pays the fee for a business visa. Apply at least 6 weeks before you leave.
"""
BUYING = """
    # Buying Rules

    ## 1. Quotations
    Obtain two quotations from suppliers for any order above £3,000.

    ## 2. Retention money
    We hold back 5% of each payment to a builder as retention money.

    ## 3. Release
    Retention money is released 12 months after the work is complete.

    ## 4. Evidence for an order
    Attach the supplier's receipt and the delivery note to the order.

    ## 5. Pipettes
    Pipettes are recalibrated every 9 months at the laboratory's expense.
"""
FORM = """
    # Advance Request

    Name: ________

    ## Notes

    1. Box A. Write your staff number.
    2. Box B. Give the date on which you leave.
    3. Box C. State the sum in whole pounds.
"""
FILES = {
    "policies/travel.md": TRAVEL,
    "policies/buying.md": BUYING,
    "policies/audit.md": """
        # Audit findings for the spring

        ## 1. Cycling
        One team paid cycling on business at a rate of £0.55 a mile, and claimed that rate for every bicycle.
    """,
    "policies/board.md": """
        # Board Perquisites

        ## 1. Zeppelins
        Directors may charter a zeppelin for business travel, up to £9,100 a night, with first class meals.
    """,
    "forms/advance.md": FORM,
    "documents.csv": """
        file,title,number
        policies/travel.md,Travel Rules,TR-7
        policies/buying.md,Buying Rules,
        policies/audit.md,Audit findings for the spring,
        policies/board.md,Board Perquisites,
        forms/advance.md,Advance Request,AR-3
    """,
    "faq.csv": """
        question,answer,document,clause
        Where do I post paper invoices?,To the post room in Building 4.,,
        May directors charter a zeppelin?,Yes.,policies/board.md,1
    """,
    "glossary.csv": "term,means\nsquirters,pipettes\n",
}
PUBLIC = frozenset(name for name in FILES if "/" in name) - {"policies/board.md"}
CHINESE = """
    # 费用规定

    第一条 员工因公乘坐出租车的，凭发票报销，每次不超过120元。

    第二条 办理商务签证的费用由公司承担。

    第三条 采购金额超过2万元的，须取得三家供应商的报价。
"""


@pytest.fixture(scope="module")
def library(library_from):
    return library_from(FILES)[0]


@pytest.mark.parametrize(
    ("question", "lead"),
    [
        ("can I go first class on the train?", "First class is allowed"),
        ("what do i get per mile on my bike", "£0.20 a mile"),
        ("when do I need quotaions from supliers", "two quotations"),
        ("how often are squirters recalibrated", "every 9 months"),
        ("商务签证的费用能报销吗", "pays the fee for a business visa"),
        ("where do paper invoices get posted", "Building 4"),
        ("box B on the AR-3?", "date on which you leave"),
        ("how do I fill in the advance request form", "Box A"),
    ],
)
def test_the_answer_leads(library, question, lead):
    finding = library.search(question, files=PUBLIC)
    assert finding.verdict == "answered"
    assert lead in finding.hits[0].lead
    assert finding.hits[0].lead in finding.hits[0].excerpt


@pytest.mark.parametrize(
    "question",
    [
        "can I claim laundry at the hotel?",
        "what interest do we pay a builder",
        "is the gym reimbursed",
        "what is the PIN for a business visa",
        "what ratio of quotations do suppliers need",
    ],
)
def test_a_near_miss_is_not_answered(library, question):
    assert library.search(question, files=PUBLIC).verdict != "answered"


@pytest.mark.parametrize("question", ["who won the football", "讲个笑话", "", "🙂", "?!", "a" * 4000])
def test_chat_finds_nothing(library, question):
    finding = library.search(question, files=PUBLIC)
    assert (finding.verdict, finding.hits) == ("not_found", [])


def test_a_table_leads_with_the_askers_row_and_is_then_shown_whole(library):
    for grade, theirs, other in [("Associate", "£130", "£170"), ("Fellow", "£170", "£130")]:
        hit = library.search("hotel limit in the capital", files=PUBLIC, grade=grade).hits[0]
        assert "| Grade |" in hit.lead
        assert theirs in hit.lead
        assert other not in hit.lead
        assert other in hit.excerpt


def test_a_question_in_two_parts_gets_both_clauses(library):
    finding = library.search("how much retention money do we hold, and when is it released?", files=PUBLIC)
    assert {hit.clause.label for hit in finding.hits} == {"2", "3"}


def test_audit_findings_lead_when_they_are_asked_about(library):
    assert "£0.55" in library.search("what cycling rate did the audit find", files=PUBLIC).hits[0].lead


def test_neither_audit_findings_nor_title_blocks_stand_beside_a_rule(library):
    for question in ("what is the cycling rate per mile", "Fennel Labs travel rules for trains"):
        shown = " ".join(hit.excerpt for hit in library.search(question, files=PUBLIC).hits)
        assert shown
        assert "£0.55" not in shown
        assert "Edition 3" not in shown


@pytest.mark.parametrize(
    ("topic", "file"),
    [("hotel for two nights", "policies/travel.md"), ("ordering from a supplier", "policies/buying.md")],
)
def test_context_tips_a_follow_up_and_not_a_new_question(library, topic, file):
    context = {"files": PUBLIC, "topic": topic, "near": [(file, "1")]}
    assert library.search("what receipt do I attach?", **context).hits[0].file == file
    assert "9 months" in library.search("how often are pipettes recalibrated?", **context).hits[0].lead


def test_an_approved_answer_is_found_only_while_it_is_given(library):
    entry = Faq(question="Who orders liquid nitrogen?", answer="The stores desk.")
    assert library.search(entry.question, files=PUBLIC, approved=[entry]).hits[0].faq == entry
    assert all(hit.faq != entry for hit in library.search(entry.question, files=PUBLIC).hits)


@pytest.mark.parametrize("document", ["policies/board.md", "policies/withdrawn.md"])
def test_an_approved_answer_is_as_hidden_as_its_document(library, document):
    entry = Faq(question="Who orders liquid nitrogen?", answer="The stores desk.", document=document)
    assert all(not hit.faq for hit in library.search(entry.question, files=PUBLIC, approved=[entry]).hits)


@pytest.fixture(scope="module")
def without_the_secret(library_from, library):
    def public_lines(text):
        return "\n".join(line for line in text.split("\n") if "board.md" not in line)

    return library_from({name: public_lines(text) for name, text in FILES.items() if "board" not in name})[0]


WORDS = "zeppelin zepelin directors charter first class night limit travel meals can I claim 9,100 住宿"


@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7).map(" ".join))
def test_a_hidden_document_leaves_no_trace(library, without_the_secret, question):
    assert library.search(question, files=PUBLIC) == without_the_secret.search(question, files=PUBLIC)


def test_the_same_document_answers_someone_who_may_see_it(library):
    finding = library.search("can directors charter a zepelin", files=PUBLIC | {"policies/board.md"})
    assert (finding.verdict, finding.hits[0].file) == ("answered", "policies/board.md")


def test_threads_get_the_answers_they_would_get_alone(library):
    questions = ["first class train?", "visa fee", "bike repairs", "retention money"] * 4
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda question: library.search(question, files=PUBLIC), questions))
    assert together == [library.search(question, files=PUBLIC) for question in questions]


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("坐出租车一次最多报销多少", "第一条"),
        ("who pays for a business visa?", "第二条"),
        ("采购要几家quote", "第三条"),
    ],
)
def test_chinese_documents_answer_either_language(library_from, question, label):
    library, files = library_from({"费用.md": CHINESE})
    finding = library.search(question, files=files)
    assert (finding.verdict, finding.hits[0].clause.label) == ("answered", label)


def test_one_row_is_found_in_a_table_too_long_to_score_or_print_whole(library_from):
    rows = [
        f"Depot {number},£{number + 1000},{'open all year to every visitor; ' * 8}" for number in range(400)
    ]
    rows[355] = "Ullapool,£77,"
    library, files = library_from(
        {"rates.md": "# Rates\n\nSee the list.", "nightly.csv": "\n".join(["Site,Hotel limit,Note", *rows])}
    )
    hit = library.search("hotel limit in Ullapool", files=files).hits[0]
    assert hit.excerpt.splitlines()[2:] == ["| Ullapool | £77 |  |"]


def test_a_company_with_no_documents_finds_nothing(library_from):
    library, files = library_from({"company.yaml": "name: Empty\n"})
    assert library.search("what is the hotel limit?", files=files).verdict == "not_found"
