"""Files that could load without a word and then leak or give wrong figures. Each is read rightly or refused."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from admin.publish import load, prepare
from company.folder.totals import Sums
from company.folder.units import stated_units
from company.schema import Actual, Budget, Claim
from permissions.principal import find_principal
from tests.support.folders import refusals, stored_rows
from tests.support.workbooks import workbook

HEAD = "id,project,date,category,amount"
LEDGER = f"{HEAD}\nJ1,P1,2026-03-04,Rent,100\nJ2,P1,2026-03-05,Fuel,250.50\n"
ROWS = [HEAD.split(","), ["J1", "P1", "2026-03-04", "Rent", 100], ["J2", "P1", "2026-03-05", "Fuel", 250.5]]
BUDGET = "project,period,category,amount\nP-7,2026-Q1,Rent,100\nP-7,2026-Q1,Fuel,250\n"
PAYROLL = [
    ["Employee", "Annual Salary"],
    ["Ana Reyes", "91,000"],
    ["Bo Lind", "74,500"],
    ["Cy Oduya", "68,200"],
]


def amounts(store, path, model=Actual):
    return [float(row.amount) for row in stored_rows(store, prepare(store, path).company, model)]


def kinds(store, path):
    return {kind for _, _, kind in refusals(store, path)}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("payroll 2026.csv", 'Employee,Gross Pay\nAna Reyes,"91,000"\nBo Lind,74500'),
        ("policies/notes.xlsx", workbook(PAYROLL)),
        ("forms/sample.xlsx", workbook(PAYROLL)),
        ("policies/people.csv", "id,name,email,bank_account\nE1,Ana,ana@example.com,99900012345678"),
        ("policies/名单.csv", "姓名,实发工资\n张伟,18500\n李娜,16200"),
        ("policies/list.md", "# List\n\n| Name | SSN |\n|---|---|\n| Ana Reyes | 900-12-3456 |"),
        ("memo.txt", "Ana 900-12-3456\n\nBo 900-12-3457\n\nCy 900-12-3458"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 25 else "",
)
def test_personal_records_are_no_document(home, folder, name, content):
    assert "personal_records" in kinds(home, folder({name: content}))


def test_a_register_does_not_make_them_one(home, folder):
    files = {
        "policies/a.xlsx": workbook(PAYROLL),
        "documents.csv": "file,title,visible_to\npolicies/a.xlsx,A,hr",
    }
    assert kinds(home, folder(files)) == {"personal_records"}


def test_pay_scales_and_blank_forms_are_documents(home, folder):
    files = {
        "policies/scale.csv": "Grade,Salary\nG1,50000\nG2,60000\nG3,70000",
        "forms/payee.csv": "Name,Bank account\nA. Sample,000123456789",
    }
    assert len(prepare(home, folder(files)).company.documents) == 2


def test_a_copy_of_the_ledger_is_no_policy(home, folder):
    assert kinds(home, folder({"policies/q1.csv": LEDGER + "J3,P1,2026-03-06,Fuel,9"})) == {"misnamed_table"}


def test_numbers_in_memos_are_cut_down(home, folder):
    files = {
        "actuals.csv": f"{HEAD},memo\nJ1,P1,2026-03-04,Rent,5,Wire to account 99900012345678",
        "claims.csv": "id,employee,submitted,amount,status,note\nC1,E1,2026-01-05,5,paid,SSN 900-12-3456 is wrong",
    }
    company = prepare(home, folder(files)).company
    assert stored_rows(home, company, Actual)[0].memo == "Wire to account [account …5678]"
    assert stored_rows(home, company, Claim)[0].note == "SSN [ID …3456] is wrong"


@pytest.mark.parametrize(
    "row",
    [
        "P-7,2026-Q1,Project Total,350",
        "Total P-7,2026-Q1,Both,350",
        "P-7,2026-Q1,All categories,350",
        "P-7,2026-Q1,项目合计,350",
        "P-7,2026-Q1,合 计,350",
        "P-7,,,350",
        ",,,350",
    ],
)
def test_a_subtotal_is_not_added_in(home, folder, row):
    saved = f"{BUDGET}{row}\nP-8,2026-Q1,Rent,40"
    assert amounts(home, folder({"budgets.csv": saved}), Budget) == [100, 250, 40]


@pytest.mark.parametrize("row", ["Subtotal,P1,2026-03-31,Fuel,350.50", ",,,,350.50"])
def test_nor_in_a_ledger(home, folder, row):
    assert amounts(home, folder({"actuals.csv": LEDGER + row})) == [100, 250.5]


def test_a_total_may_stand_above_its_rows(home, folder):
    saved = BUDGET.replace("amount\n", "amount\nP-7,2026-Q1,Total,350\n")
    assert amounts(home, folder({"budgets.csv": saved}), Budget) == [100, 250]


@pytest.mark.parametrize(
    "row", ["P-7,2026-Q1,Total Rewards,90", "P-7,2026-Q1,Travel,350", "P-8,2026-Q1,All categories,90"]
)
def test_a_line_that_only_resembles_a_total_stays(home, folder, row):
    assert len(amounts(home, folder({"budgets.csv": BUDGET + row}), Budget)) == 3


def test_a_total_checks_the_rows(home, folder):
    files = {"actuals.csv": LEDGER + "Total,,,,900.00"}
    assert refusals(home, folder(files)) == [("actuals.csv", 4, "wrong_total")]
    assert amounts(home, folder({"sources.yaml": "actuals: {check_totals: false}"})) == [100, 250.5]


def test_a_total_by_any_name_is_known_by_its_arithmetic(home, folder):
    rows = "".join(
        f"P{n},2026-Q1,Rent,{n}00\nP{n},2026-Q1,Fuel,50\nP{n},2026-Q1,Gesamt,{n}50\n" for n in (1, 2, 3)
    )
    assert refusals(home, folder({"budgets.csv": BUDGET[:31] + rows})) == [("budgets.csv", 4, "like_a_total")]


@pytest.mark.parametrize(
    "rows",
    [
        "P1 Rent 100;P1 Gesamt 300;P1 Fuel 200;P2 Rent 200;P2 Gesamt 400;P2 Fuel 200",
        "P1 Rent 100;P1 Fuel 200;P1 North 300;P2 Rent 200;P2 Fuel 200;P2 South 400",
        "P1 Air 100;P1 Rail 200;P1 Travel 300;P1 Ink 50;P1 Paper 50;P1 Office 100",
    ],
)
def test_two_small_groups_of_round_figures_are_enough_to_ask(home, folder, rows):
    lines = "".join("{},2026-Q1,{},{}\n".format(*row.split()) for row in rows.split(";"))
    assert kinds(home, folder({"budgets.csv": BUDGET[:31] + lines})) == {"like_a_total"}
    accepted = folder({"sources.yaml": "budgets: {check_totals: false}"})
    assert len(amounts(home, accepted, Budget)) == 6


@given(st.lists(st.lists(st.decimals(1, 10**6, places=2), min_size=1, max_size=5), min_size=1, max_size=5))
def test_every_section_and_the_whole_are_found_as_sums(sections):
    sums = Sums()
    for section in sections:
        for amount in section:
            sums.add(amount)
        assert sums.rows_summed(sum(section)) == len(section)
        assert not sums.rows_summed(sums.total + 1)
        sums.mark()
    assert sums.rows_summed(sums.total) == sum(map(len, sections))


@pytest.mark.parametrize(
    ("column", "debit", "credit", "amount"),
    [("Dr/Cr", "DR", "CR", 40), ("收/支", "支出", "收入", 40), ("D/C", "D", "C", -40)],
)
def test_a_credit_is_taken_off(home, folder, column, debit, credit, amount):
    saved = f"{HEAD},{column}\nJ1,P1,2026-03-04,Rent,100,{debit}\nJ2,P1,2026-03-05,Rent,{amount},{credit}"
    assert amounts(home, folder({"actuals.csv": saved})) == [100, -40]


@pytest.mark.parametrize(
    ("column", "kind"),
    [("Currency Code", "other_currency"), ("Ccy", "other_currency"), ("Doc. Currency", "telling_column")],
)
def test_a_currency_column_is_never_passed_over(home, folder, column, kind):
    assert kinds(home, folder({"actuals.csv": f"{HEAD},{column}\nJ1,P1,2026-03-04,Rent,100,EUR"})) == {kind}


@pytest.mark.parametrize(
    ("column", "stays", "left"),
    [
        ("Employee Status", "Active", "Terminated"),
        ("Termination Date", "0000-00-00", "2020-05-31"),
        ("离职日期", "", "2020/5/31"),
    ],
)
def test_a_leaver_has_no_access(home, folder, column, stays, left):
    people = f"id,name,email,{column}\nE1,Ana,ana@example.com,{stays}\nE2,Bo,bo@example.com,{left}"
    company = prepare(home, folder({"people.csv": people})).company
    with home.db.read() as connection:
        assert find_principal(connection, company, "ana@example.com")
        assert not find_principal(connection, company, "bo@example.com")


def test_access_ends_after_a_last_day_that_was_still_to_come(store, folder):
    people = "id,name,email,Termination Date\nE1,Ana,ana@example.com,2090-05-31"
    company = prepare(store, folder({"people.csv": people})).company
    with store.db.read() as connection:
        assert find_principal(connection, company, "ana@example.com", datetime(2090, 5, 31, 20, tzinfo=UTC))
        assert not find_principal(connection, company, "ana@example.com", datetime(2090, 6, 1, tzinfo=UTC))


@pytest.mark.parametrize(
    ("text", "scale", "currency"),
    [
        ("Budget ($K)", 1000, "USD"),
        ("kUSD", 1000, "USD"),
        ("USD 000", 1000, "USD"),
        ("£'000", 1000, "GBP"),
        ("TEUR", 1000, "EUR"),
        ("In millions of euros", 10**6, "EUR"),
        ("单位：万元", 10**4, "CNY"),
        ("All amounts in EUR", 1, "EUR"),
        ("Spend over £25,000", 1, None),
        ("Purchases above $25K", 1, None),
        ("10万元以上支出", 1, None),
        ("ALL PROJECTS, TOP 1,000", 1, None),
        ("启元科技有限公司 明细账", 1, None),
        ("Euro Parts Ltd", 1, None),
    ],
)
def test_units_in_a_title(text, scale, currency):
    units = stated_units(text)
    assert (units.scale, next(iter(units.currencies), None)) == (scale, currency)


@pytest.mark.parametrize(
    ("title", "kind"), [("Ledger in $K", "scaled"), ("All amounts in EUR", "titled_currency")]
)
def test_they_are_never_missed(home, folder, title, kind):
    assert kinds(home, folder({"actuals.csv": f"{title}\n{LEDGER}"})) == {kind}


@pytest.mark.parametrize("shown", ["[$£-809]#,##0.00", '"£"#,##0', "#,##0.00\\ [$EUR]"])
def test_a_cell_shown_in_another_currency(home, folder, shown):
    assert kinds(home, folder({"actuals.xlsx": workbook(ROWS, formats={"E3": shown})})) == {"shown_currency"}
    assert amounts(home, folder({"actuals.xlsx": workbook(ROWS, formats={"E3": '"$"#,##0.00'})})) == [
        100,
        250.5,
    ]


@pytest.mark.parametrize("second", [ROWS, ROWS[1:], [["Ref", "Job", "Day", "Kind", "Sum"], *ROWS[1:]]])
def test_a_second_sheet_of_the_ledger_is_not_dropped(home, folder, second):
    assert kinds(home, folder({"actuals.xlsx": workbook(March=ROWS, April=second)})) == {"which_sheet"}


def test_a_sheet_of_notes_is(home, folder):
    assert len(amounts(home, folder({"actuals.xlsx": workbook(Data=ROWS, Notes=[["By Ana", 2026]])}))) == 2


def test_a_header_alone_does_not_empty_the_ledger(home, folder):
    load(home, folder({"actuals.csv": LEDGER}), "test")
    assert refusals(home, folder({"actuals.csv": HEAD})) == [("actuals.csv", None, "header_only")]


def test_an_uncalculated_formula_is_not_everyone(home, folder):
    register = workbook([["file", "title", "visible_to"], ["policies/pay.md", "Pay", '=LOWER("HR")']])
    files = {"policies/pay.md": "# Pay\n\n1.1 It is secret.", "documents.xlsx": register}
    assert refusals(home, folder(files)) == [("documents.xlsx", 2, "uncalculated")]


STAFF = {
    "people.csv": "id,name,email\nE1,Ana Reyes,ana@example.com\nE2,Bo Lind,bo@example.com\nE3,张伟,z@example.com"
}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'Wer,Betrag\nAna Reyes,"91,000"\nBo Lind,74500'),
        ("a.csv", "Given,Family,Approver,FY26\nAna,Reyes,Cy,91k\nBo,Lind,Cy,74k"),
        ("a.csv", "同事,一月\n张伟,18500元\nBo Lind,1.6万"),
        ("a.md", "# Notes\n\n- Ana Reyes: $91,000\n- Bo Lind: $74,500"),
    ],
)
def test_names_beside_amounts_that_nothing_explains_are_refused(home, folder, name, content):
    assert kinds(home, folder({**STAFF, f"policies/{name}": content})) == {"names_beside_amounts"}


def test_lists_of_approvers_and_contacts_are_documents(home, folder):
    files = {
        "policies/a.csv": "Name,Approval limit,Since\nAna Reyes,5000,2019\nBo Lind,25000,2021",
        "policies/b.csv": "Name,Ext.,Staff\nAna Reyes,4412,E1041\nBo Lind,4413,E1042",
        "policies/c.md": "# Signing authority\n\n- Ana Reyes: $5,000\n- Bo Lind: $25,000",
        "policies/d.csv": "Site,Manager,Amount\nNorth,Ana Reyes,5000\nSouth,Bo Lind,25000",
    }
    assert len(prepare(home, folder(STAFF | files)).company.documents) == 4


def test_the_staffs_names_tell_a_list_of_pay_under_any_header(home, folder):
    files = {
        "people.csv": "id,name,email\nE1,Ana Reyes,ana@example.com\nE2,Bo Lind,bo@example.com",
        "policies/misc.csv": 'Who,Annual base\n"Reyes, Ana",91000\nBo Lind,74500',
    }
    assert "personal_records" in kinds(home, folder(files))


@pytest.mark.parametrize(("first", "second"), [("D", "C"), ("USD", "EUR")])
def test_sides_and_currencies_are_known_by_their_cells(home, folder, first, second):
    ledger = f"{HEAD},Flag\nJ1,P1,2026-03-04,Rent,100,{first}\nJ2,P1,2026-03-05,Fuel,40,{second}"
    assert kinds(home, folder({"actuals.csv": ledger})) == {"telling_column"}


def test_a_column_that_says_who_has_left_is_known_by_its_cells(home, folder):
    people = "id,name,email,Standing\nE1,Ana,ana@example.com,Active\nE2,Bo,bo@example.com,Resigned"
    assert kinds(home, folder({"people.csv": people})) == {"telling_column"}
