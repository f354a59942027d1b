"""Budget periods, statuses, the chart of accounts, and the ways in which a file names people and projects."""

from datetime import date

import pytest

from admin.publish import load, prepare
from company.accounts import Accounts
from company.schema import Budget, Category, Claim, Person, Profile
from company.statuses import state_of
from company.tables import expenses
from core.errors import Problems
from core.fiscal import FiscalCalendar
from permissions.principal import find_principal
from permissions.scopes import select_rows
from tests.support.folders import stored_rows

PEOPLE = """id,name,email,manager
E1,Ida Brandt,ida@example.com,
E2,Omar Said,omar@example.com,"Brandt, Ida"
E3,Lee Park,lee@example.com,ida@example.com
E4,Lee Park,lee.p@example.com,
"""
PROJECTS = (
    "id,name,aliases,parent\nD1,Works,,\nD2,Roads,highways,Works\nD3,Admin,,D1\nD4,Sales,,\nD5,Admin,,D4\n"
)


def claim(employee="E1", project=""):
    return f'id,employee,submitted,amount,status,project\nC1,"{employee}",2026-01-05,10,paid,"{project}"\n'


@pytest.mark.parametrize(
    ("written", "period"),
    [
        *[
            (text, "2026-10")
            for text in ("2026-10", "2026/10", "202610", "Oct 2026", "2026年10月", "2026-10-01")
        ],
        *[(text, "FY2026") for text in ("FY2026", "fy 26", "2026", "2026年度")],
        ("Q3 2026", "2026-Q3"),
    ],
)
def test_a_budget_is_for_a_month_a_quarter_or_a_year(home, folder, written, period):
    files = {"budgets.csv": f"project,period,category,amount\nP,{written},Rent,1\n"}
    assert stored_rows(home, prepare(home, folder(files)).company, Budget)[0].period == period


def test_months_are_calendar_months_whatever_the_fiscal_year():
    assert FiscalCalendar(7).span("2026-10") == (date(2026, 10, 1), date(2026, 10, 31))
    assert FiscalCalendar(7).span("FY2027") == (date(2026, 7, 1), date(2027, 6, 30))


@pytest.mark.parametrize(
    ("employee", "project", "ids"),
    [
        ("OMAR@example.com", "highways", ("E2", "D2")),
        ("Said, Omar", "Works:Roads", ("E2", "D2")),
        ("Lee Park (E4)", "D2 Roads", ("E4", "D2")),
        ("Lee Park <lee@example.com>", "Sales:Admin", ("E3", "D5")),
        ("E1", "D1 Works:D3 Admin", ("E1", "D3")),
    ],
)
def test_people_and_projects_are_found_as_exports_print_them(home, folder, employee, project, ids):
    files = {"people.csv": PEOPLE, "projects.csv": PROJECTS, "claims.csv": claim(employee, project)}
    company = prepare(home, folder(files)).company
    [row] = stored_rows(home, company, Claim)
    assert (row.employee, row.project) == ids
    assert [person.manager for person in stored_rows(home, company, Person)] == ["", "E1", "E1", ""]


@pytest.mark.parametrize(
    ("employee", "project", "key"),
    [
        ("Lee Park", "", "several_fit"),
        ("E1", "Admin", "several_fit"),
        ("E1", "D2 Sales", "unknown"),
        ("E1", "Sales:Roads", "unknown"),
    ],
)
def test_a_doubtful_reference_stops_the_load(home, folder, employee, project, key):
    files = {"people.csv": PEOPLE, "projects.csv": PROJECTS, "claims.csv": claim(employee, project)}
    with pytest.raises(Problems) as raised:
        prepare(home, folder(files))
    assert [problem.key for problem in raised.value.problems] == [f"company.{key}"]


def test_an_unchanged_file_follows_a_name_to_its_new_owner(home, folder):
    for people, id in ((PEOPLE, "E2"), (PEOPLE, "E2"), (PEOPLE.replace("E2", "E9"), "E9")):
        company = load(home, folder({"people.csv": people, "claims.csv": claim("Omar Said")}), "test")
        assert stored_rows(home, company, Claim)[0].employee == id


def test_expenses_are_seen_by_their_owner_the_approver_of_their_claim_and_payables(home, folder):
    files = {
        "company.yaml": "contact: Ida Brandt\nroles: {payables: [lee@example.com]}",
        "people.csv": PEOPLE,
        "claims.csv": "id,employee,submitted,amount,status,approver\nC1,E2,2026-01-05,10,submitted,E1\n",
        "expenses.csv": "id,employee,date,amount,claim\nX1,E2,2026-01-02,10,C1\nX2,E2,2026-01-03,5,\n",
    }
    company = load(home, folder(files), "test")
    with home.db.read() as connection:
        seen = {
            who: connection.execute(
                select_rows(company, find_principal(connection, company, f"{who}@example.com"), expenses)
            ).all()
            for who in ("omar", "ida", "lee", "lee.p")
        }
    assert [len(rows) for rows in seen.values()] == [2, 1, 2, 0]
    assert company.profile.contact == "E1"


@pytest.mark.parametrize(
    ("state", "statuses"),
    [
        ("waiting", "Pending approval|Not yet approved|on_hold|待审批|Parked"),
        ("approved", "Approved|Unpaid|Approved, pending payment|Partially paid|审批通过|待付款"),
        ("paid", "Paid|Approved and paid|已付款"),
        ("returned", "Sent back for review|已退回"),
        ("rejected", "Approval denied|审批不通过"),
        ("withdrawn", "Cancelled|已撤销"),
        (None, "Stage 4"),
    ],
)
def test_what_a_status_means(state, statuses):
    for stated in ({"parked": "Waiting"}, {"waiting": ["Parked"]}):
        meanings = Profile(statuses=stated).statuses
        assert {state_of(status, meanings) for status in statuses.split("|")} == {state}


def test_a_category_includes_those_under_it():
    travel = ["6100 Travel", "6120 Travel - Lodging", "Travel:Air", "Travel_Rail", "Taxis"]
    chinese = ["6602.01 管理费用-差旅费-住宿费", "6601.01 销售费用-差旅费"]
    listed = [Category(category="Taxis", parent="Travel", aliases=("cabs",))]
    accounts = Accounts([*travel, *chinese, "E-mail", "Time travel"], listed)
    assert accounts.under("travel") == accounts.under("6100 Travel") == set(travel)
    assert accounts.under("Lodging") == accounts.under("6120") == {"6120 Travel - Lodging"}
    assert accounts.under("cabs") == {"Taxis"}
    assert accounts.under("差旅费") == set(chinese)
    assert accounts.under("管理费用") == {chinese[0]}
    assert accounts.under("mail") == set()
