"""The figures on a receipt's rows, and what each row says that its figure is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from core.text.characters import HAN_RANGE
from graph.nlu.mentions import Amount
from graph.nlu.quantities import Setting, find_quantities
from graph.receipts.words import pattern, section
from tools.receipts.files.layout import Row

FIGURE = re.compile(
    r"(?<![\d.,/])(?P<whole>\d{1,3}(?:[,.']\d{2,3}(?=[,.']))*[,.']\d{3}|\d{1,9})(?: ?\. ?|,)(?P<cents>\d\d)"
    r"(?!\d| ?%|[./]\d)"
)
_SPACED = re.compile(r"(?<![\d.,])(\d{1,3}) (\d{3},\d\d)(?!\d)")
_CENTS = re.compile(r"(?:(?<=[$£€-])|(?<=[^\d] )|^)\.(?=\d\d$)")
_WHOLE = re.compile(r"(?<![\d.,:/#-])\d(?:[\d.,]{0,12}\d)?(?![\d:/%]| ?%)")
_SIGN = re.compile(r"(?:[$€£¥₹₩฿]|\b(?:JPY|KRW|VND|IDR|CLP|HUF|ISK|INR|Rs|Rp)\.?) ?$")
_MINUS = re.compile(r"(?<![\d-])[-−] ?(?:[$€£¥]|[A-Z]{2,3})? ?$")
_WORD = re.compile(rf"[^\W\d_]{{4}}|[{HAN_RANGE}]{{2}}")


@dataclass(frozen=True)
class Entry:
    row: Row
    kind: str
    """One of the `labels`, or empty."""
    figures: list[Decimal]
    score: float = 1

    @property
    def value(self) -> Decimal:
        return self.figures[-1]


def figures_in(text: str) -> list[tuple[Decimal, str]]:
    """Those with two decimals, whichever mark stands before them, each with its words."""
    found = []
    for figure in FIGURE.finditer(text := _CENTS.sub("0.", _SPACED.sub(r"\1\2", text))):
        value = Decimal(f"{re.sub('[^0-9]', '', figure['whole'])}.{figure['cents']}")
        is_negative = _MINUS.search(text[: figure.start()]) or re.match(r"-(?!\S)", text[figure.end() :])
        found.append((-value if is_negative else value, figure[0]))
    return found


def entries_of(rows: Sequence[Row], setting: Setting) -> list[Entry]:
    """A label with no figure takes one that stands alone on the next row, or else on the one before."""
    has_cents = sum(bool(FIGURE.search(row.text)) for row in rows) > 1
    entries = [_entry(row, setting, has_cents=has_cents) for row in rows]
    for at, entry in enumerate(entries):
        for near in (at + 1, at - 1) if _wants_a_figure(entry) else ():
            if 0 <= near < len(entries) and _stands_alone(alone := entries[near]):
                row = Row((*entry.row.pieces, *alone.row.pieces))
                entries[at], entries[near] = (
                    replace(alone, row=row, kind=entry.kind),
                    replace(alone, figures=[]),
                )
                break
    return entries


def _wants_a_figure(entry: Entry) -> bool:
    is_blank = pattern("printed.columns").search(entry.row.text) or pattern("printed.tip_line").search(
        entry.row.text
    )
    return bool(entry.kind and not entry.figures and not is_blank)


def _stands_alone(entry: Entry) -> bool:
    return len(entry.figures) == 1 and not entry.kind and not _WORD.search(entry.row.text)


def _entry(row: Row, setting: Setting, *, has_cents: bool) -> Entry:
    kind = next((kind for kind in section("labels") if pattern(f"labels.{kind}").search(row.text)), "")
    found = figures_in(row.text) or _whole_figure(row.text, setting, needs_sign=has_cents or not kind)
    score = row.score_of(found[-1][1]) if found else 1
    return Entry(row, "total" if kind == "with_tax" else kind, [value for value, _ in found], score)


def _whole_figure(text: str, setting: Setting, *, needs_sign: bool) -> list[tuple[Decimal, str]]:
    """One that ends its row. Where others have decimals, it is a count unless it has a currency's sign."""
    for last in list(_WHOLE.finditer(text))[-1:]:
        before, after = text[: last.start()], text[last.end() :].strip()
        is_money = after in ("元", "円", "€") or (not after and (not needs_sign or _SIGN.search(before)))
        for amount in find_quantities(last[0], setting) if is_money else ():
            if isinstance(amount, Amount) and len(amount.values) == 1:
                return [(amount.values[0] * (-1 if _MINUS.search(before) else 1), last[0])]
    return []
