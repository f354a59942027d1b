"""Questions whose likeliest calculation gives a true figure for some other question."""

from uuid import uuid4

import pytest

from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from graph.nlu import reader
from tests.support.chat import Chat
from tests.support.folders import write_folder

COMPANY = {
    "company.yaml": "country: GB\nlanguage: en\nfiscal_year_starts: 4\n",
    "people.csv": """
        id,name,email,grade,region,roles
        p1,Ann Lowe,ann@example.com,Associate,England,
        p2,Bob Marsh,bob@example.com,Manager,England,
        p3,Dougal Reid,dougal@example.com,Associate,Scotland,
        p4,Eve Frost,eve@example.com,Manager,England,group_finance
        p5,Fay Tan,fay@example.com,Associate,England,payables
    """,
    "projects.csv": """
        id,name,aliases,manager,parent
        D1,Operations,,,
        A1,Kestrel Depot,Kestrel,p2,D1
        A2,Kestrel Merger,Nightjar,,D1
        B1,Otter Website,Otter,,
    """,
    "budgets.csv": """
        project,period,category,amount
        A1,2027-Q3,Travel,1000
        A2,2027-Q3,Travel,2000
        B1,2027-Q3,Travel,4000
    """,
    "actuals.csv": """
        id,project,date,category,amount,vendor
        1,A1,2026-10-05,Travel,600,Railco
        2,A1,2026-11-02,Travel,110,Buslink
        3,A2,2026-10-20,Travel,1300,Railco
        4,B1,2026-10-21,Travel,2500,Railco
    """,
    "claims.csv": """
        id,employee,submitted,amount,status,project,currency,approver
        C-100,p1,2026-10-01,120,Paid,A1,,
        C-101,p1,2026-11-01,15000,Submitted,B1,JPY,p2
        C-102,p3,2026-11-02,330,Submitted,A2,,
    """,
    "documents.csv": "file,title,regions\npolicies/all.md,Travel,\npolicies/north.md,North,Scotland\n",
    "places.csv": "place\nLondon\n",
    "rates.csv": """
        item,amount,unit,document,clause,place,grade,after
        lodging,100,night,policies/all.md,1,,,
        lodging,180,night,policies/all.md,1,London,,
        lodging,210,night,policies/all.md,1,London,Manager,
        meals,30,day,policies/all.md,2,,,
        lunch,8,meal,policies/all.md,2,,,
        meals,38,day,policies/north.md,1,,,
        mileage,0.45,mile,policies/all.md,3,,,
        mileage,0.25,mile,policies/all.md,3,,,10000
        bicycle,0.20,mile,policies/all.md,3,,,
    """,
    "approvals.csv": """
        kind,above,approver,document,clause
        purchase,0,Supervisor,policies/all.md,4
        purchase,5000,Treasurer,policies/all.md,4
    """,
    "policies/all.md": """
        # Travel
        ## 1 Hotels
        £100, or £180 in London, where managers have £210.
        ## 2 Meals
        Thirty pounds a day, less £8 for a lunch that is provided.
        ## 3 Mileage
        45p for 10,000 miles a year, then 25p. Bicycles get 20p.
        ## 4 Purchases
        A supervisor signs, and above five thousand pounds the treasurer.
    """,
    "policies/north.md": "# North\n## 1 Meals\n£38 a day.\n",
}
STAY = "hotel for 3 nights in London"


@pytest.fixture(scope="module")
def wrenfield(tmp_path_factory):
    root = tmp_path_factory.mktemp("wrenfield")
    store = Store.open(Settings(home=root / "home", database_url=None))
    chat = Chat(store, folder=write_folder(root / "company", COMPANY))
    yield chat
    chat.assistant.close()
    store.db.close()


@pytest.mark.parametrize(
    ("who", "lines", "outcome", "shown", "absent"),
    [
        ("ann", ["去伦敦住三晚，住宿费多少"], "answered", "540.00", "300.00"),
        ("ann", ["how much would Dougal get for meals for 3 days in London?"], "not_found", "based", "90.00"),
        ("ann", ["what is Bob Marsh's hotel limit in London?"], "clarify", "grade", "180.00"),
        ("ann", ["what is Bob Marsh's hotel limit in London?", "Manager"], "answered", "210.00", "180.00"),
        ("ann", ["I am going to London with Bob for 2 nights, hotel limit?"], "answered", "360.00", "420.00"),
        ("ann", ["is £190 a night OK in London?"], "answered", "10.00 GBP is over", "within"),
        ("ann", ["meals for 1.5 days in London"], "related", "1.5", "GBP"),
        ("ann", ["4 days in London, lunch provided, meals?", "2"], "answered", "104.00", "44.00"),
        ("ann", ["I cycled 30 miles, what do I get?", "and 50?"], "answered", "10.00", "22.50"),
        ("ann", ["mileage for 100 miles on a motorbike"], None, "", "45.00"),
        ("ann", ["I have done 12000 miles so far, what's my mileage rate now?"], "answered", "0.25", "5,000"),
        ("ann", ["who approves buying 3 laptops at £2,000 each?"], "answered", "6,000.00", "Supervisor"),
        ("ann", ["who approves a purchase of £4,500 plus 20% VAT?"], "answered", "5,400.00", "Supervisor"),
        ("ann", ["hotel for 2 nights outside London"], "related", "outside", "360.00"),
        ("ann", ["what was the London hotel limit before July?"], "clarify", "July", "180.00"),
        ("ann", ["what was the London hotel limit under the old policy?"], "clarify", "date", "180.00"),
        ("ann", ["I drove 100 miles minus 20 miles commute", "80 miles"], "answered", "36.00", "54.00"),
        ("ann", ["I drove 100 miles minus 20 miles commute"], "clarify", "total distance", "54.00"),
        (
            "ann",
            ["2 nights in London, hotel and parking, what is the total?"],
            "related",
            "parking",
            "360.00",
        ),
        ("ann", ["total for taxis, hotel and meals, 2 nights in London"], "related", "taxis", "360.00"),
        ("ann", ["去伦敦住两晚，住宿和打车一共多少"], "related", "打车", "360.00"),
        ("ann", ["2 nights in London, hotel plus train £80, total?"], "answered", "440.00", "could not"),
        ("ann", [STAY, "my aunt has a spare bed for one", "total?"], "related", "aunt", "540.00"),
        ("ann", [STAY, "my aunt has a spare bed for one", "total?", "1"], "answered", "540.00", "could not"),
        ("ann", [STAY, "who won the cup?", "and for 4 nights?"], "answered", "720.00", "could not"),
        ("bob", ["Things went badly up north. How much did they spend on travel?"], None, "", "710.00"),
        ("ann", ["去伦敦住三晚，我俩房费上限一共多少"], None, "", "住宿费 540.00"),
        ("ann", ["who's sitting on my claims?"], None, "", "waiting for Ann"),
        ("bob", ["any claims waiting on me?"], "answered", "C-101", "C-102"),
        ("eve", ["of the projects, which one bought the most travel?"], None, "", "The largest"),
        ("eve", ["how much did Otter bring in?"], None, "", "2,500.00"),
        ("fay", ["明天付款日，已批准的报销单总额给我一下"], None, "", "120.00"),
        ("bob", ["Kestrel spend before November"], "answered", "600.00", "110.00"),
        ("fay", ["all claims not yet approved"], "answered", "C-102", "C-100"),
        ("fay", ["all claims that were not rejected"], "answered", "3 claims", "No claim"),
        ("bob", ["how is the Kestrel Merger budget?"], "denied", "", "710.00"),
        ("bob", ["how is the Kestrel Wharf budget?"], "denied", "", "710.00"),
        ("bob", ["how much did Kestrel spend with Railco this quarter?"], "answered", "600.00", "710.00"),
        ("eve", ["total budget for all projects", "excluding Otter"], "answered", "2,010.00", "2,500.00"),
        ("eve", ["Operations budget excluding Nightjar"], "answered", "710.00", "2,010.00"),
        ("eve", ["Kestrel spend excluding Railco"], "answered", "110.00", "600.00"),
        ("eve", ["Kestrel spend excluding October"], "answered", "110.00", "600.00"),
        ("eve", ["transactions on Kestrel over 500 euros"], "related", "500 euros", "600.00"),
        ("fay", ["all claims excluding Ann's"], "answered", "C-102", "C-100"),
        ("fay", ["all claims except Ann's"], None, "", "C-100"),
        ("fay", ["all claims over £100"], "related", "no exchange rate", "15,450"),
        ("fay", ["claims on Nightjar"], "answered", "C-102", "C-100"),
        ("ann", ["3 days in London, what's my hardship allowance"], None, "", "90.00"),
        ("ann", ["去伦敦出差3天，野外补贴多少"], None, "", "90.00"),
        ("ann", ["3 days in London, what's my travel allowance"], "answered", "90.00", "could not"),
        ("eve", ["Kestrel spend since the beginning of October"], "answered", "710.00", "600.00 GBP was"),
        ("eve", ["What was our ARR at the end of October?"], None, "", "was spent"),
        ("bob", ["我名下还有谁的报销没批"], None, "", "报销单：Bob"),
        ("bob", ["Ann's claims"], "answered", "There may be others", "C-100"),
    ],
)
def test_the_figure_is_for_what_was_asked(wrenfield, who, lines, outcome, shown, absent):
    thread = uuid4().hex
    answer = [wrenfield.ask(who, line, thread) for line in lines][-1]
    said = "\n".join(line for line in as_markdown(answer).splitlines() if not line.startswith(">"))
    assert outcome in (None, answer.outcome), said
    assert shown in said
    assert absent not in said


def test_a_question_back_may_hold_figures_when_the_documents_were_tried_too(harborline, monkeypatch):
    monkeypatch.setattr(reader, "classify", lambda *_: {"budget": 0.7, "policy": 0.3})
    answer = harborline.ask("tom.lindqvist", "how is the Riverside budget?", uuid4().hex)
    assert (answer.outcome, answer.options[0]) == ("clarify", "Riverside Bridge Rehabilitation (P-101)")
