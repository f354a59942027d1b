"""The European Central Bank's history of reference rates: a row a day, in units of each currency per euro."""

from datetime import date
from decimal import Context, Decimal
from pathlib import Path

from admin.rates_draft.draft import Draft
from company.folder.notation import date_readings, read_figure
from core.errors import Problem, Problems, UserError
from core.tabular import open_sheets

History = dict[date, dict[str, Decimal]]
_TEN_DIGITS = Context(prec=10)


def history(path: Path) -> History:
    """Empty for any other kind of file."""
    if path.suffix.lower() != ".csv":
        return {}
    (sheet,) = open_sheets(path)
    rows = iter(sheet.rows())
    header = [cell.upper() for cell in next(rows, (0, []))[1]]
    if header[:1] != ["DATE"] or not {"USD", "JPY", "GBP"} <= set(header) or "EUR" in header:
        return {}
    convention = "comma" if sheet.delimiter == ";" else "point"
    days: History = {}
    problems = []
    for number, cells in rows:
        dates = set(date_readings(cells[0]).values())
        quoted = {
            code: cell for code, cell in zip(header[1:], cells[1:], strict=False) if cell not in ("", "N/A")
        }
        rates = {
            code: read_figure(cell).readings.get(convention, Decimal(0)) for code, cell in quoted.items()
        }
        bad = [quoted[code] for code, rate in rates.items() if rate <= 0] if len(dates) == 1 else cells[:1]
        if bad or len(cells) < len(list(filter(None, header))):
            problems.append(Problem(path.name, number, "draft.not_ecb", {"value": (bad or cells)[-1]}))
        else:
            days[dates.pop()] = {"EUR": Decimal(1), **rates}
    if problems:
        raise Problems(problems[:20])
    return days


def draft(days: History, currency: str | None) -> Draft:
    if currency is None:
        raise UserError("draft.needs_currency")
    currency = currency.upper()
    proposed = Draft()
    for day, per_euro in sorted(days.items()):
        for code in sorted(per_euro.keys() - {currency}) if currency in per_euro else ():
            rate = _TEN_DIGITS.divide(per_euro[currency], per_euro[code]).normalize()
            proposed.add("fx", {"date": day, "currency": code, "rate": f"{rate:f}"})
    if not proposed.tables:
        raise UserError("draft.not_quoted", currency=currency)
    return proposed
