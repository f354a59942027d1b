"""What a folder must get right between its files."""

from datetime import time
from decimal import Decimal

import pytest

from admin.publish import prepare
from company.folder.printed import printed_in_another_currency
from core.text.amounts import printed_amounts
from tests.support.folders import refusals

POLICY = (
    "# Travel\n\n1.1 Hotels cost up to $200, or $260 in season.\n\n1.2 Driving is paid at 45 cents a mile."
)
REGISTER = "file,title,number,effective,visible_to\npolicies/travel.md,Travel,T,2026-01-01,\n"
PEOPLE = "id,name,email,grade,manager\nE1,Ana,ana@example.com,Staff,\n"
RATES = "item,amount,unit,document,clause,place,grade,from,to,after,derived\n"
HOTEL = "lodging,200,night,policies/travel.md,1.1"
BASE = {"policies/travel.md": POLICY, "documents.csv": REGISTER, "people.csv": PEOPLE}
NEWER = {"policies/new.md": POLICY}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"people.csv": PEOPLE + "E1,Bo,bo@example.com,,"}, ("people.csv", 3, "repeated")),
        ({"people.csv": PEOPLE + "E2,Bo,ANA@example.com,,"}, ("people.csv", 3, "repeated")),
        ({"people.csv": PEOPLE + "E2,Bo,bo@example.com,,E9"}, ("people.csv", 3, "unknown")),
        ({"people.csv": PEOPLE.replace("manager", "activ")}, ("people.csv", 1, "misspelt_column")),
        ({"people.xlsx": b""}, ("people.xlsx", None, "two_files")),
        ({"projects.csv": "id,name,viewers\nP1,One,E1|E9"}, ("projects.csv", 2, "unknown")),
        ({"projects.csv": "id,name,parent\nP1,One,P2\nP2,Two,P1"}, ("projects.csv", 2, "parent_cycle")),
        ({"company.yaml": "contact: E9"}, ("company.yaml", None, "unknown")),
        ({"company.yaml": "timezone: Central"}, ("company.yaml", None, "not_timezone")),
        ({"company.yaml": "fiscal_year_start: 4"}, ("company.yaml", None, "unknown_setting")),
        ({"company.yaml": "name: A\n  b: c"}, ("company.yaml", 2, "not_yaml")),
        ({"access.yaml": "claims: {}\nclaims: {}"}, ("access.yaml", None, "said_twice")),
        ({"acces.yaml": "claims: {}"}, ("acces.yaml", None, "misspelt_file")),
        ({"access.yaml": "claims: {everyone: [most]}"}, ("access.yaml", None, "unknown_scope")),
        ({"sources.yaml": "fx: {file: ../fx.csv}"}, ("../fx.csv", None, "link_outside")),
        ({"policies/old.doc": "x"}, ("policies/old.doc", None, "convert")),
        (NEWER, ("documents.csv", None, "not_registered")),
        ({"documents.csv": REGISTER + "forms/gone.md,Gone,,,"}, ("documents.csv", 3, "no_such_file")),
        (
            {"documents.csv": REGISTER.replace("visible_to", "audience")},
            ("documents.csv", 1, "register_columns"),
        ),
        (
            {**NEWER, "documents.csv": REGISTER + "policies/new.md,Travel,T,2026-01-01,"},
            ("documents.csv", 3, "same_effective"),
        ),
        (
            {**NEWER, "documents.csv": REGISTER + "policies/new.md,Travel,T,2027-01-01,board"},
            ("documents.csv", 3, "visibility_differs"),
        ),
        ({"rates.csv": RATES + HOTEL.replace("200", "210")}, ("rates.csv", 2, "not_printed")),
        ({"rates.csv": RATES + HOTEL.replace("1.1", "1.2")}, ("rates.csv", 2, "not_printed")),
        ({"rates.csv": RATES + HOTEL.replace("1.1", "7.7")}, ("rates.csv", 2, "no_clause")),
        ({"rates.csv": RATES + HOTEL + ",Atlantis"}, ("rates.csv", 2, "unknown")),
        ({"rates.csv": RATES + HOTEL + ",,Staff employees"}, ("rates.csv", 2, "two_spellings")),
        ({"rates.csv": RATES + HOTEL + ",,staff"}, ("rates.csv", 2, "two_spellings")),
        ({"rates.csv": RATES + HOTEL + ",,,12-01,2027-03-31"}, ("rates.csv", 2, "mixed_season")),
        ({"rates.csv": RATES + f"{HOTEL}\n{HOTEL}"}, ("rates.csv", 3, "rate_tie")),
        (
            {"rates.csv": RATES + f"{HOTEL},,,11-01,02-01\n{HOTEL},,,02-01,03-31"},
            ("rates.csv", 3, "rate_tie"),
        ),
        (
            {"rates.csv": RATES + "mileage,0.2,mile,policies/travel.md,1.2,,,,,900,agreed"},
            ("rates.csv", 2, "no_first_step"),
        ),
        (
            {"approvals.csv": "kind,above,approver,document,clause\nclaim,500,Boss,policies/travel.md,1.1"},
            ("approvals.csv", 2, "not_printed"),
        ),
        (
            {"faq.csv": "question,answer,document,clause\nQ,A,policies/travel.md,9"},
            ("faq.csv", 2, "no_clause"),
        ),
        ({"fx.csv": "date,currency,rate\n2026-01-01,EUR,0"}, ("fx.csv", 2, "not_positive")),
    ],
)
def test_a_fault_is_named_once_with_its_file_and_row(home, folder, files, expected):
    assert refusals(home, folder(BASE | files)) == [expected]


def test_all_faults_come_at_once(home, folder):
    files = {"company.yaml": "currency: dollars", "rates.csv": RATES + "meals,9,week,x,1", "forms/a.pdf": "x"}
    found = {file for file, _, _ in refusals(home, folder(BASE | files))}
    assert found == {"company.yaml", "rates.csv", "documents.csv", "forms/a.pdf"}


def test_a_derived_rate_and_a_zero_threshold_need_no_print_and_gaps_are_noted(home, folder):
    files = {
        "rates.csv": RATES + "lodging,240,night,policies/travel.md,1.1,,,06-01,08-31,,120% of the standard",
        "approvals.csv": "kind,above,approver,document,clause\nclaim,0,Boss,policies/travel.md,1.1",
    }
    company, notes, _ = prepare(home, folder(BASE | files))
    assert (company.rates[0].amount, company.approvals[0].above) == (240, 0)
    assert [note.values["example"] for note in notes if "gap" in note.key] == ["Staff / 2026-01-01"]


@pytest.mark.parametrize("name", ["staff.csv", "people (1).csv", "people.txt", "people.xls"])
def test_a_misnamed_table_never_becomes_a_document_for_everyone(home, folder, name):
    files = {name: "name,salary\nAna,90000", "travel.md": POLICY}
    assert [file for file, _, _ in refusals(home, folder(files))] == [name]


def test_a_link_out_of_the_folder_is_not_followed(home, folder, tmp_path):
    (tmp_path / "private.md").write_text(POLICY)
    (folder({"travel.md": POLICY}) / "link.md").symlink_to(tmp_path / "private.md")
    assert refusals(home, folder({})) == [("link.md", None, "link_outside")]


def test_a_folder_of_documents_alone(home, folder):
    files = {
        "差旅.md": "# 差旅办法\n\n第一条 出差应事先批准。",
        "标准.csv": "城市,上限\n北京,500",
        "~$草稿.docx": "",
    }
    company = prepare(home, folder(files)).company
    assert {file: row.title for file, row in company.documents.items()} == {
        "差旅.md": "差旅办法",
        "标准.csv": "标准",
    }
    assert (company.profile.language, company.profile.currency, company.has_people) == ("zh", "CNY", False)


def test_yaml_does_not_reinterpret_what_people_write(home, folder):
    profile = prepare(home, folder({"company.yaml": "country: NO\nreminders: {at: 9:30}"})).company.profile
    assert (profile.country, profile.currency, profile.reminders.at) == ("NO", "NOK", time(9, 30))


@pytest.mark.parametrize(
    ("text", "printed", "absent"),
    [
        ("up to $1,500.", "1500", "500"),
        ("72.5 cents a mile", "0.725", "72.5"),
        ("more than $1.5 million", "1500000", "1.5"),
        ("45p for each mile, 10 miles", "0.45", "10000000"),
        ("1.250,50 €", "1250.50", "1.25"),
        ("75% of $60", "60", "75"),
        ("超过1万元的", "10000", "1"),
        ("第十条 三十万元以上", "300000", "10"),
        ("单位：万元\n| 经理 | 30 |", "300000", "3"),
        ("每人每天１８０元", "180", "18"),
        ("Two thousand five hundred and seventy-five dollars", "2575", "2000"),
        ("forty-five cents for each mile", "0.45", "45"),
        ("fifty per cent of 5 thousand", "5000", "50"),
        ("up to 5 thousand", "5000", "1000"),
    ],
)
def test_amounts_that_a_clause_prints(text, printed, absent):
    assert Decimal(printed) in printed_amounts(text)
    assert Decimal(absent) not in printed_amounts(text)


@pytest.mark.parametrize(
    ("text", "currency", "foreign"),
    [
        ("£100 at home, €200 or USD 300 abroad", "GBP", {200, 300}),
        ("£200 at home, €200 abroad", "GBP", set()),
        ("| Paris (EUR) | 200 |", "GBP", set()),
        ("¥500, or US$70", "CNY", {70}),
        ("$50", "JMD", set()),
    ],
)
def test_amounts_printed_in_another_currency(text, currency, foreign):
    assert printed_in_another_currency(text, currency) == foreign


def test_a_rate_must_be_in_the_currency_of_its_clause(home, folder):
    rates = "item,amount,unit,document,clause\nlodging,200,night,travel.md,1"
    files = {"company.yaml": "currency: GBP", "travel.md": "# Travel\n## 1 Hotels\n€200.", "rates.csv": rates}
    assert refusals(home, folder(files)) == [("rates.csv", 2, "printed_currency")]
