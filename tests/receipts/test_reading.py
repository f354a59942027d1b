"""From a file's bytes to its figures, or to a refusal that names the cause."""

from datetime import date
from decimal import Decimal
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from core.errors import UserError
from core.fiscal import FiscalCalendar
from graph.nlu.quantities import Setting
from graph.receipts.reading.printed import read_receipt
from tests.support import receipts as made
from tests.support.receipts import fapiao_pdf, fapiao_rows, fapiao_xml, ofd, pdf, photo, taxi, zipped
from tools.receipts.files import open_file
from tools.receipts.files.layout import Opened, Piece, Row

US = Setting(date(2026, 11, 10), FiscalCalendar(1), "US", "USD", "en")


def read(content):
    return read_receipt(open_file(content), US)


def printed(text, score=1):
    """Rows are parted by `|`."""
    rows = [Row((Piece(row, 0, 10 * at, 8, score),)) for at, row in enumerate(text.split("|"))]
    return read_receipt(Opened("pdf", [rows], by_ocr=score < 1), US)


def test_a_pdf_gives_its_figures_and_its_lines_add_up():
    receipt = read(pdf(made.hotel("180.00", "40.00")))
    assert (receipt.merchant, str(receipt.amount), receipt.tax) == ("Quillon Inn", "400.00 USD", 40)
    assert (receipt.day, receipt.item, receipt.count) == (date(2026, 11, 5), "lodging", 2)
    assert [line.amount for line in receipt.lines] == [180, 180] and receipt.adds_up


def test_white_text_is_not_read():
    assert read(pdf(taxi(), unseen="Grand total $900.00")).total == Decimal("48.20")


@pytest.mark.parametrize("held", [{"tilt": 4}, {"lying": 90, "noted": True}, {"lying": 270}])
def test_a_photo_is_read_however_it_was_held(held):
    pytest.importorskip("rapidocr")
    receipt = read(photo(taxi(), **held))
    assert (receipt.total, receipt.day, receipt.by_ocr) == (Decimal("48.20"), date(2026, 11, 8), True)


def test_a_scanned_pdf_is_read_like_a_photo():
    pytest.importorskip("rapidocr")
    Image.open(BytesIO(photo(taxi()))).save(scan := BytesIO(), "PDF")
    assert read(scan.getvalue()).total == Decimal("48.20")


INVOICES = {
    "PDF": fapiao_pdf,
    "OFD": lambda: ofd(fapiao_rows()),
    "OFD with its data": lambda: ofd(fapiao_rows()[:1], fapiao_xml()),
    "XML": fapiao_xml,
    "XML in GBK": lambda: fapiao_xml().decode().replace("UTF-8", "GBK").encode("gbk"),
    "zipped XML": lambda: zipped({"dzfp.xml": fapiao_xml()}),
}


@pytest.mark.parametrize("form", INVOICES)
def test_an_invoice_reads_the_same_in_each_form(form):
    receipt = read(INVOICES[form]())
    assert (receipt.merchant, str(receipt.amount), receipt.tax) == ("杭州云栖宾馆有限公司", "530.00 CNY", 30)
    assert (receipt.number, receipt.buyer) == (made.NUMBER, made.BUYER)
    assert (receipt.buyer_tax_number, receipt.day) == (made.BUYERS_NUMBER, date(2025, 10, 12))
    assert receipt.adds_up


def test_an_invoice_whose_totals_disagree_has_none():
    *rows, last = fapiao_rows()
    receipt = read(ofd([*rows, last | {160: "陆佰叁拾圆整", 400: "（小写）¥830.00"}]))
    assert receipt.total is None and "830.00" in receipt.guesses["total"]


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Soup 9.00|Subtotal 9.00|Tax 0.72|Total 9.72|Cash 20.00|Change 10.28", "9.72 USD"),
        ("Soup 9.00|Total 9.00|Tip 2.00|Grand total 11.00", "11.00 USD"),
        ("Soup 9.02|Total 9.02|Rounding adj -.02|Rounding 9.00|Card 9.00", "9.00 USD"),
        ("Burger 2.00|Tax .17|To go 2.17", "2.17 USD"),
        ("Drucker 1.234,50|Summe EUR 1.234,50", "1234.50 EUR"),
        ("Ramen ¥1,200|合計 ¥1,200|お預り ¥2,000|お釣り ¥800", "1200 JPY"),
        ("Soup 9.00|Total 9.00|Tip 2.00|Visa 11.00", "11.00 USD"),
        ("Soup 9.00|Total 9.00|18% tip 1.62|20% tip 1.80", "9.00 USD"),
        ("Soup 9.00|Total 11.00|Includes tip 2.00", "11.00 USD"),
        ("Soup 9.00|Tax 0.72|Total paid 9.72", "9.72 USD"),
        ("Room 90.00|Tax 9.00|Room 90.00|Tax 9.00|VS *4421 ($198.00)|Balance 0.00", "198.00 USD"),
        ("Cable ($12.00)|Total ($12.00)", "-12.00 USD"),
        ("Cable 12.00|Total 12.00|Refunded to Visa 12.00", "-12.00 USD"),
        ("Refund|Cable 12.00|Total £12.00", "-12.00 GBP"),
    ],
)
def test_the_total_is_told_from_the_figures_around_it(text, total):
    assert str(printed(text).amount).replace(",", "") == total


@pytest.mark.parametrize(
    ("text", "score", "fact"),
    [
        ("Soup 9.00|Bread 4.00", 1, "total"),
        ("Soup 9.00|Gift card 9.00", 1, "total"),
        ("Room 400.00|Total 400.00|Deposit paid -150.00|Balance due 250.00|Visa 250.00", 1, "total"),
        ("El Rey|Ciudad de Mexico CP 06600|Tacos $180.00|Total $180.00", 1, "currency"),
        ("Stube|Zürich|Rösti 28.00|Total 28.00", 1, "currency"),
        ("Stube|Zürich|02.11.2026|Rösti 28.00|Total 28.00", 1, "day"),
        ("Room 90.00|Deposit -50.00|Visa -40.00|Balance 0.00", 1, "total"),
        ("Soup 9.00|Bread 4.00|Total 18.00", 0.8, "total"),
        ("Soup 9.00|Total 9.00|Tip ______", 1, "total"),
        ("Soup 9.00|Total 9.00|Tip 2.00", 1, "total"),
        ("Bread 90.00|Total 90.00|Returns -85.00|Total payable 5.00", 1, "total"),
        ("Soup 19.99|Total .99|Visa 19.90", 0.99, "total"),
        ("Soup 9.00|GST 0.45|Total $9.45", 1, "currency"),
        ("11/02/2026|10/27/2026|Soup 9.00|Total 9.00", 1, "day"),
        ("Due date 11/02/2026|Soup 9.00|Total 9.00", 1, "day"),
        ("Date 11/02/2026|Soup 9.00|Total 9.00", 0.7, "day"),
    ],
)
def test_what_is_not_certain_is_left_empty(text, score, fact):
    assert fact in printed(text, score).missing


@pytest.mark.parametrize(
    "text",
    [
        "#02 MAY.21'26 REG2",
        "Table 12 May 21, 2026",
        "THU MAY 21 20:49:53 2026",
        "21 May 26, 12:30",
        "2026年5月21日",
        "05/21/2609:58",
        "05/21/2026 15:56|Our offer of 01/28/2026",
    ],
)
def test_a_date_is_told_from_the_numbers_beside_it(text):
    assert printed(f"{text}|Soup 9.00|Total 9.00").day == date(2026, 5, 21)


def test_a_year_is_told_from_the_hour_that_ocr_has_joined_to_it():
    assert printed("04/30/2019:58|Soup 9.00|Total 9.00").day == date(2020, 4, 30)


def test_lines_and_a_payment_that_agree_outweigh_a_total_only_if_it_is_blurred():
    roll = "Soup 4.00|Bread 1.47|Total 5.17|Cash 5.47"
    assert (printed(roll, 0.89).total, printed(roll).total) == (Decimal("5.47"), None)


@given(st.lists(st.integers(1, 200_000), min_size=1, max_size=8), st.integers(0, 20), st.integers(1, 9_999))
def test_a_till_roll_gives_its_total_whatever_the_amounts(cents, percent, change):
    prices = [Decimal(each).scaleb(-2) for each in cents]
    tax, change = round(sum(prices) * percent / 100, 2), Decimal(change).scaleb(-2)
    total = sum(prices) + tax
    sums = {"Subtotal": sum(prices), "Tax": tax, "Total": total, "Cash": total + change, "Change": change}
    rows = [*(f"Widget {price:,}" for price in prices), *(f"{name} {each:,}" for name, each in sums.items())]
    receipt = printed("|".join(rows))
    assert receipt.total == total and receipt.adds_up


def picture(side):
    Image.new("1", (side, side)).save(saved := BytesIO(), "PNG")
    return saved.getvalue()


REFUSED = {
    "empty": (lambda: b" \n", "empty"),
    "too large": (lambda: pdf(taxi()) + bytes(15 * 10**6), "15 MB"),
    "too many pixels": (lambda: picture(8_100), "64 megapixels"),
    "cut-off photo": (lambda: photo(taxi())[:900], "damaged"),
    "cut-off PDF": (lambda: pdf(taxi())[:600], "damaged"),
    "cut-off OFD": (lambda: ofd(fapiao_rows())[:600], "damaged"),
    "HEIC": (lambda: b"\0\0\0\x18ftypheic", "HEIC"),
    "a workbook": (lambda: zipped({"xl/workbook.xml": "<a/>"}), "this kind of file"),
    "too many pages": (lambda: pdf(*[taxi()] * 11), "10 pages"),
    "no amount": (lambda: pdf(["Minutes of the meeting"]), "no amount"),
    "zip bomb": (lambda: zipped({"OFD.xml": b" " * 21 * 10**6}), "20 MB"),
    "two invoices": (lambda: zipped({"a.xml": fapiao_xml(), "b.xml": fapiao_xml()}), "Unpack it"),
    "an invoice among others": (
        lambda: zipped({"a.xml": fapiao_xml(), "b.pdf": "", "c.pdf": ""}),
        "Unpack it",
    ),
    "zipped PDF": (lambda: zipped({"a.pdf": fapiao_pdf()}), "Unpack it"),
    "two in one XML": (
        lambda: b"<a><InvoiceNo>1</InvoiceNo><InvoiceNo>2</InvoiceNo></a>",
        "several invoices",
    ),
    "endless text": (lambda: ofd([{0: "1.00"}] * 5_002), "more text"),
    "endless lines": (lambda: b"<a><EIid>1</EIid>" + b"<GoodsInfo/>" * 5_001 + b"</a>", "more text"),
    "deep XML": (lambda: b"<EIid>" * 5_000 + b"</EIid>" * 5_000, "damaged"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(case):
    content, words = REFUSED[case]
    with pytest.raises(UserError) as refusal:
        read(content())
    assert words in refusal.value.message("en")


def test_xml_entities_neither_expand_nor_open_files(tmp_path):
    (tmp_path / "private").write_text("kingfisher")
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    for entities in (
        f'<!ENTITY e9 SYSTEM "{(tmp_path / "private").as_uri()}">',
        f'<!ENTITY e0 "ha">{laughs}',
    ):
        content = fapiao_xml(buyer="&e9;").replace(b"?>", f"?><!DOCTYPE EInvoice [{entities}]>".encode())
        with pytest.raises(UserError) as refusal:
            read(content)
        assert "damaged" in refusal.value.message("en")


@pytest.mark.parametrize(
    "head", ["Tokyo Grill|Denver", "Deli|Paris, TX", "Deli|Ontario, CA 91761", "Inn|Guest: Sydney Lee"]
)
def test_a_foreign_name_at_home_raises_no_question(head):
    assert printed(f"{head}|11/02/2026|Soup $9.00|Total $9.00").missing == []


@pytest.mark.parametrize("end", ["Visa 198.00|Total 198.00", "Visa -198.00|Total 0.00"])
def test_a_payment_among_a_folios_lines_is_no_charge(end):
    receipt = printed(f"Room 90.00|Tax 9.00|Room 90.00|Tax 9.00|{end}")
    assert (receipt.total, receipt.tax, receipt.adds_up) == (198, 18, True)
