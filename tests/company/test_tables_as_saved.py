"""A table as people really save it gives what a clean one gives, or a message that names the cause."""

import io
import zipfile
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from admin.publish import prepare
from company.folder.cells import last_four
from company.folder.notation import date_readings, read_figure
from company.schema import Actual, Budget, Claim, Fact, Person
from tests.support.folders import refusals, stored_rows

HEAD = "id,project,date,category,amount\n"
CLEAN = HEAD + "J1,P1,2026-03-04,Café,1234.50\nJ2,P1,2026-03-25,Café,-1200\n"
EXPECTED = [("J1", date(2026, 3, 4), "Café", Decimal("1234.50")), ("J2", date(2026, 3, 25), "Café", -1200)]


def workbook(*rows, merge=None, cells=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for address in cells:
        book.active[address] = "stray"
    if merge:
        book.active.merge_cells(merge)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ledger(store, path):
    actuals = stored_rows(store, prepare(store, path).company, Actual)
    return [(row.id, row.date, row.category, row.amount) for row in actuals]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        "sep=;\nID;Project;DATE;Category;Amount\nJ1;P1;04.03.2026;Café;1.234,50\nJ2;P1;25.03.2026;Café;-1.200",
        HEAD + 'J1,P1,3/4/2026,Café,"$1,234.50"\nJ2,P1,3/25/2026,café,"($1,200)"',
        HEAD + "J1,P1,04/03/26,Café,USD 1'234.50\nJ2,P1,25/03/26,Café,1200-",
        HEAD + 'J1,P1,04-Mar-26,Café,1.23450E+03\nJ2,P1,"March 25, 2026",Café,−1200.00',
        HEAD + "J1,P1,46085,Café,1234.4999999999998\nJ2,P1,2026-03-25 17:30:00,Café,-1200",
        "凭证号,项目,日期,科目,金额\nJ1,P1,2026年3月4日,Café,１２３４.５\nJ2,P1,20260325,Café,-0.12万\n合计,,,,34.5",
        "Ledger\nMarch\n\n" + CLEAN.replace("\nJ2", f"\n,,,,\n{HEAD}J2") + ",Total,,,34.50\n\nPrinted by Ana",
        CLEAN.replace("amount", "Amount (USD)") + "T,P1,2026-03-31,Subtotal,34.50",
    ],
)
def test_a_ledger_reads_the_same_however_it_was_saved(home, folder, saved):
    assert ledger(home, folder({"actuals.csv": saved})) == EXPECTED


def test_a_workbook_with_a_title_merged_cells_and_float_noise(home, folder):
    saved = workbook(
        ["March ledger"],
        HEAD.split(","),
        ["J1", "P1", datetime(2026, 3, 4), "Café", 1234.5000000000002],  # noqa: DTZ001
        ["J2", "P1", date(2026, 3, 25), None, -1200],
        merge="D3:D4",
    )
    assert ledger(home, folder({"Actuals.XLSX": saved})) == EXPECTED


def test_chinese_windows_encoding(home, folder):
    saved = "工号,姓名,邮箱,职级,在职\nE1,张伟,ZW@example.com,一般员工,否\n".encode("gbk")
    [person] = stored_rows(home, prepare(home, folder({"people.csv": saved})).company, Person)
    assert (person.name, person.email, person.grade, person.active) == (
        "张伟",
        "zw@example.com",
        "一般员工",
        False,
    )


def test_one_chinese_word_in_a_long_gbk_ledger(home, folder):
    saved = HEAD + "".join(f"J{n},P1,2026-03-04,Rent,5\n" for n in range(300)) + "K,P1,2026-03-04,房租,5"
    files = {"company.yaml": "language: zh", "actuals.csv": saved.encode("gbk")}
    assert prepare(home, folder(files)).company.categories == ("Rent", "房租")


@pytest.mark.parametrize(
    ("account", "kept"),
    [("9990-0012-34 (Acme Bank)", "1234"), ("99９00１２３４.0", "1234"), ("6.29999E+18", "")],
)
def test_the_last_four_digits_are_right_or_absent(account, kept):
    assert last_four(account) == kept


def test_sources_maps_columns_and_settles_what_the_file_cannot(home, folder):
    files = {
        "export.csv": "In thousands\nNr;Kst;Tag;Konto;Betrag\n"
        "7;P1;03/04/2026;Rent;1,250\n7;P1;03/04/2026;Rent;2",
        "sources.yaml": """
            actuals:
              file: ./export.csv
              columns: {id: Nr, project: Kst, date: Tag, category: Konto, amount: Betrag}
              dates: day-first
              decimal: comma
              scale: 1000
              shared_ids: true
            """,
    }
    assert ledger(home, folder(files)) == [("7", date(2026, 4, 3), "Rent", amount) for amount in (1250, 2000)]


@pytest.mark.parametrize(
    ("saved", "row", "kind"),
    [
        (HEAD + "J1,P1,03/04/2026,Rent,5", 2, "ambiguous_date"),
        (HEAD + "J1,P1,13/04/2026,A,5\nJ2,P1,04/13/2026,A,5\nJ3,P1,04/05/2026,A,5", 4, "mixed_notation"),
        (HEAD + "J1,P1,2026-02-30,Rent,5", 2, "not_date"),
        (HEAD.replace(",", ";") + "J1;P1;2026-03-04;Rent;1.250", 2, "ambiguous_number"),
        (HEAD + "J1,P1,2026-03-04,Rent,1.255", 2, "too_fine"),
        (HEAD + "J1,P1,2026-03-04,Rent,1.2E+11", 2, "not_number"),
        (HEAD + "J1,P1,2026-03-04,Rent,5 CR", 2, "not_number"),
        (HEAD + "J1,P1,2026-03-04,Rent,€5", 2, "other_currency"),
        ("currency," + HEAD + "EUR,J1,P1,2026-03-04,Rent,5", 2, "other_currency"),
        (HEAD + "J1,P1,2026-03-04,Rent,1,250.00", 2, "extra_cells"),
        (HEAD + "J1,P1,2026-03-04,Rent,", 2, "empty"),
        (HEAD + "J1,P1,2026-03-04,#REF!,5", 2, "formula_error"),
        (HEAD + 'J1,P1,2026-03-04,"Rent,5\nJ2,P1,2026-03-04,Rent,5', 2, "quotes"),
        (CLEAN + "J1,P1,2026-03-04,Café,1234.50", 4, "repeated_voucher"),
        ("单位：万元\n" + CLEAN, 2, "scaled"),
        (CLEAN.replace("amount", "Amount (EUR)"), 1, "missing_columns"),
        (CLEAN.replace("amount", "amount,Amount"), 1, "column_twice"),
        ("", 1, "missing_columns"),
    ],
)
def test_what_is_in_doubt_is_refused_by_row(home, folder, saved, row, kind):
    assert refusals(home, folder({"actuals.csv": saved})) == [("actuals.csv", row, kind)]


def test_a_short_year_is_not_guessed_at_a_chinese_company(home, folder):
    files = {"company.yaml": "language: zh", "actuals.csv": HEAD + "J1,P1,25/10/13,Rent,5"}
    assert refusals(home, folder(files)) == [("actuals.csv", 2, "not_date")]


def test_workbooks_that_cannot_be_trusted(home, folder, monkeypatch):
    with zipfile.ZipFile(swollen := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 2_000_000)
    monkeypatch.setattr("core.tabular.MAX_MEGABYTES", 1)
    rows = [HEAD.split(","), ["J1", "P1", "2026-03-04", "Rent", 5], ["J2", "P1", "2026-03-04", "Rent"]]
    files = {
        "actuals.xlsx": workbook(*rows, merge="E2:E3"),
        "budgets.xlsx": workbook(["project"], cells=["XFD1048576"]),
        "claims.xlsx": b"not a workbook",
        "fx.xlsx": swollen.getvalue(),
    }
    kinds = [kind for _, _, kind in refusals(home, folder(files))]
    assert kinds == ["merged_amount", "too_many_cells", "damaged", "too_big"]


def test_a_wrong_column_is_reported_a_few_times_only(home, folder):
    saved = HEAD + "".join(f"J{number},P1,soon,Rent,5\n" for number in range(500))
    kinds = [kind for _, _, kind in refusals(home, folder({"actuals.csv": saved}))]
    assert kinds == ["not_date"] * 20 + ["and_more"]


def test_quarters_and_categories_are_spelt_as_one(home, folder):
    periods = ["2026-q1", "FY2026 Q2", "Q3 2026", "2026年第四季度"]
    budgets = "project,period,category,amount\n" + "".join(f"P1,{period},CAFÉ,1\n" for period in periods)
    company = prepare(home, folder({"budgets.csv": budgets, "actuals.csv": CLEAN})).company
    assert [row.period for row in stored_rows(home, company, Budget)] == [f"2026-Q{n}" for n in "1234"]
    assert company.categories == ("CAFÉ",)


def test_amounts_are_kept_in_their_own_currency(store, folder):
    claims = "id,employee,submitted,amount,status,currency\n"
    claims += "C1,E1,2026-01-05,¥1200,paid,jpy\nC2,E1,2026-01-05,0.10,paid,"
    rows = stored_rows(store, prepare(store, folder({"claims.csv": claims})).company, Claim)
    assert [(str(row.amount), row.currency) for row in rows] == [("1200", "JPY"), ("0.10", "USD")]


def test_an_empty_cell_of_a_wide_table_is_a_missing_fact(store, folder):
    facts = "entity,period,revenue,salary\nHQ,2025-12-31,10.125,0\nEast,2025-12-31,,-3"
    rows = stored_rows(store, prepare(store, folder({"facts.csv": facts})).company, Fact)
    assert {(row.entity, row.item): str(row.value) for row in rows} == {
        ("HQ", "revenue"): "10.125",
        ("HQ", "salary"): "0",
        ("East", "revenue"): "None",
        ("East", "salary"): "-3",
    }


@given(
    st.decimals(-(10**11), 10**11, places=2),
    st.sampled_from(["en_US", "en_IN", "de_DE", "fr_FR", "zh_CN", "sv_SE", "nl_NL"]),
    st.sampled_from(["standard", "accounting"]),
)
def test_an_amount_in_any_locale_has_one_reading(amount, locale, style):
    written = format_currency(amount, "EUR", locale=locale, format_type=style)
    assert set(read_figure(written).readings.values()) == {amount}


@given(st.dates(date(2000, 1, 1), date(2099, 12, 31)), st.sampled_from("/.-"))
def test_a_date_is_read_rightly_by_its_own_convention(day, mark):
    assert date_readings(day.strftime(f"%d{mark}%m{mark}%Y"))["day-first"] == day
    assert date_readings(day.strftime(f"%m{mark}%d{mark}%y"))["month-first"] == day


def test_an_amount_split_by_its_own_comma_is_refused(home, folder):
    saved = (
        "id,project,date,category,amount,vendor\nJ1,P1,2026-03-04,Rent,5,200\nJ2,P1,2026-03-04,Rent,1,200.00"
    )
    assert refusals(home, folder({"actuals.csv": saved})) == [("actuals.csv", 3, "extra_cells")]
