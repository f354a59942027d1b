"""Which of a company's budgets go with a span of days. A budget is never split below its period."""

from datetime import date

from company.snapshot import Company

Span = tuple[date, date]


def periods_touching(company: Company, first: date, last: date) -> dict[str, Span]:
    """The periods for which any budget is set, and that share a day with the span."""
    spans = {period: company.fiscal.span(period) for period in company.distinct("budgets", "period")}
    return {period: span for period, span in spans.items() if span[0] <= last and first <= span[1]}


def periods_around(company: Company, first: date, last: date) -> tuple[list[str], Span]:
    """The periods within the span or, if none, those that it cuts, with the days that they cover."""
    touching = periods_touching(company, first, last)
    within = [period for period, span in touching.items() if first <= span[0] and span[1] <= last]
    if within or not touching:
        return within, (first, last)
    starts, ends = zip(*touching.values(), strict=True)
    return list(touching), (min(starts), max(ends))
