"""The printed forms of China's invoices: VAT invoices old and new, and rail and air tickets."""

import re
from collections.abc import Sequence
from decimal import Decimal

import cn2an

from core.text.characters import HAN_RANGE
from graph.receipts.reading.figures import figures_in
from tools.receipts.files.invoice_xml import NIGHTS
from tools.receipts.files.layout import Row
from tools.receipts.receipt import Line, Receipt

_MARKS = re.compile("价税合计|发票号码|发票代码|开票日期|纳税人识别号|电子客票|电子发票|增值税")
_CAPITALS = "零壹贰叁肆伍陆柒捌玖"
_IN_WORDS = re.compile(
    rf"(?=[{_CAPITALS}拾])(?:([{_CAPITALS}拾佰仟万亿]+)[圆元])?零?(?:([{_CAPITALS}])角)?零?(?:([{_CAPITALS}])分)?"
)
_NAME = re.compile(r"称:\t?([^\t\n:]*?)(?=\t|\n|[销售]?名称:|统一社会|$)")
_TAX_NUMBER = re.compile(r"(?:识别号|信用代码):\t?([0-9A-Z]{15,20})?")
_LINE = re.compile(r"(-?\d+\.\d\d)\s*(?:\d\d?(?:\.\d\d?)?%|免税|不征税|\*+)\s*(-?\d+\.\d\d)?")
_SUMS = re.compile("¥|^合 ?计")
_STAY = re.compile(rf"\s(?:{'|'.join(NIGHTS)})\s+(\d\d?)(?:\.0+)?\s")


def is_fapiao(rows: Sequence[Row]) -> bool:
    return len(set(_MARKS.findall(_squeezed(rows).replace("\t", "")))) > 1


def numbers_in(rows: Sequence[Row]) -> set[str]:
    return set(re.findall(r"发票号码:\t?(\d{8,20})", _squeezed(rows)))


def read_fapiao(rows: Sequence[Row], general: Receipt) -> Receipt:
    """`general` is the page as any receipt is read, which stands where the form says nothing better."""
    text = _squeezed(rows)
    buyer, seller, *_ = *(name if len(name) > 1 else "" for name in _NAME.findall(text)), "", ""
    number = _first(r"(?:发票号码|No)[:.]?\t?(\d{20}|\d{8})(?!\d)", text)
    code = _first(r"发票代码:\t?(\d{10,12})", text) or _first(
        r"(?m)(?:^|\t)(\d{12}|\d{10})(?:\t|$)", text[:200]
    )
    stations = re.findall(rf"([{HAN_RANGE}]{{2,8}})站", text)[:2] if "铁路" in text else []
    facts = {
        "merchant": seller or "–".join(stations) or _first(r"填开单位:\t?([^\t\n]+)", text),
        "currency": "CNY",
        "currency_assumed": False,
        "number": number if len(number) == 20 else code + number if code and number else "",
        "buyer": buyer,
        "buyer_tax_number": next(iter(_TAX_NUMBER.findall(text)), ""),
    }
    sums = _vat_sums(rows, text, by_ocr=general.by_ocr) if "小写" in text or "大写" in text else _fare(rows)
    return general.model_copy(update=facts | {"lines": [], "lines_come_to": None} | sums)


def _vat_sums(rows: Sequence[Row], text: str, *, by_ocr: bool) -> dict[str, object]:
    """The total is printed three times: in figures, in words, and as an amount with its tax."""
    lines, nights = [], 0
    for row in rows:
        for found in list(_LINE.finditer(row.text))[-1:]:
            lines.append(
                Line(name=row.cells[0].split()[0], amount=Decimal(found[1]) + Decimal(found[2] or 0))
            )
            nights += int(_first(_STAY.pattern, row.text) or 0)
    signed = [[value for value, _ in figures_in(row.text)] for row in rows if _SUMS.search(row.text)]
    pair = next((values for values in signed if len(values) == 2), [])
    in_figures = [value for value, _ in figures_in(_first(r"小写\)?([^\n]*)", text))[:1]]
    come_to = [sum((line.amount for line in lines), Decimal(0))] if lines else []
    printed = [*(in_figures or [values[0] for values in signed if len(values) == 1][-1:]), *_in_words(text)]
    readings = [*printed, *([sum(pair, Decimal(0))] if pair else come_to)]
    agreed = [each for each in printed if readings.count(each) > 1 or (not by_ocr and len({*readings}) == 1)]
    return {
        "total": agreed[0] if agreed else None,
        "other_totals": [each for each in printed if agreed and each != agreed[0] and not by_ocr],
        "guesses": {"total": list(dict.fromkeys(map(str, readings)))},
        "tax": pair[1] if pair and agreed and sum(pair) == agreed[0] else None,
        "lines": lines,
        "lines_come_to": next(iter(come_to), None),
        "count": nights or None,
    }


def _in_words(text: str) -> list[Decimal]:
    for found in _IN_WORDS.finditer(text):
        if any(found.groups()):
            yuan, jiao, fen = found.groups()
            try:
                whole = int(cn2an.cn2an(yuan, "smart")) if yuan else 0
            except ValueError:
                return []
            value = Decimal(f"{whole}.{_CAPITALS.index(jiao or '零')}{_CAPITALS.index(fen or '零')}")
            return [-value if "负数" in text else value]
    return []


def _fare(rows: Sequence[Row]) -> dict[str, object]:
    """An air ticket's total ends a row of the figures that make it up."""
    for row in rows:
        values = [value for value, _ in figures_in(row.text)]
        if len(values) > 2 and 2 * values[-1] == sum(values):
            return {"total": values[-1]}
    return {}


def _squeezed(rows: Sequence[Row]) -> str:
    """The form spaces its labels out, as in 名   称. A tab stands between two cells."""
    return "\n".join("\t".join(cell.replace(" ", "") for cell in row.cells) for row in rows)


def _first(wanted: str, text: str) -> str:
    found = re.search(wanted, text)
    return found[1] if found else ""
