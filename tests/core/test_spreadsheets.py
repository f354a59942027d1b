import csv
import io
from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from core.spreadsheets import as_csv, as_xlsx


def cells(*row):
    return openpyxl.load_workbook(io.BytesIO(as_xlsx({"a/b: [c]": [["header"], row]}))).active[2]


@pytest.mark.parametrize("text", ['=1+1\n"a", b', "+1", "-1+2", "@SUM(A1)", "  =1", "\t=1", "＝1+1"])
def test_text_that_looks_like_a_formula_stays_text(text):
    assert list(csv.reader(io.StringIO(as_csv([[text]]).decode("utf-8-sig"), newline=""))) == [[f"'{text}"]]
    assert [(cell.value, cell.data_type) for cell in cells(text)] == [(text, "s")]


def test_amounts_stay_numbers_and_codes_stay_text():
    assert as_csv([[Decimal("-12.50"), "007", "a;=1"]]).decode("utf-8-sig") == '-12.50,"007","a;=1"\r\n'
    amount, code, long = cells(Decimal("-12.50"), "007", Decimal("1234567890123456.78"))
    assert (amount.value, amount.number_format) == (-12.5, "#,##0.00")
    assert (code.value, long.value) == ("007", "1234567890123456.78")


def test_dates_are_dates_and_a_time_reads_as_in_its_zone():
    day, time = cells(date(2026, 3, 1), datetime(2026, 3, 1, 9, 30, tzinfo=ZoneInfo("Asia/Shanghai")))
    assert (day.value.date(), f"{time.value:%d %H:%M}") == (date(2026, 3, 1), "01 09:30")
