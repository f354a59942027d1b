"""The opening sentence for each kind of result, and any that follow the line on its rows."""

from decimal import Decimal

from babel import Locale

from core.money import Money
from graph.wording import Words
from tools.queries.figures import Value, number
from tools.queries.results import Books, Figure, Line, Period

MOST_NAMED = 12
AVERAGES = ("mean", "median", "monthly_mean", "run_rate")


def lead(words: Words, found: Books) -> list[str]:
    query = found.query
    if query.measure == "duplicates":
        return _duplicates(words, found)
    if query.bounds_groups and found.total.count != 0:
        return _passing(words, found)
    if query.nth and found.total.count != 0:
        return _nth(words, found, query.nth)
    if query.source == "budgets" and query.measure != "run_rate" and not query.rank_by.startswith("change"):
        return _budget(words, found)
    if found.total.count == 0 and not found.compared and not found.whole:
        return [words(f"books.none_{table_of(found)}")]
    if query.measure == "drivers" and found.groups:
        return [words.sentences(_total(words, found), _driver(words, found))]
    if found.groups:
        return _groups(words, found)
    if found.rows and query.measure in ("largest", "smallest", "latest"):
        return _picked(words, found)
    if len(found.rows) == found.total.count == 1 and query.measure != "count":
        return _one(words, found, found.rows[0])
    if query.measure == "list" and query.limit == 1 and found.rows:  # the oldest, say
        return [*_one(words, found, found.rows[0]), _total(words, found)]
    if found.by_payment:
        return [words.sentences(*_by_payment(words, found)), _total(words, found)]
    return [_total(words, found), _void(words, found)]


def table_of(found: Books) -> str:
    return "actuals" if found.query.source == "budgets" else found.query.source


def row_count(words: Words, found: Books, count: int | None) -> str:
    return words(f"books.count_{table_of(found)}", count=count or 0)


def period(words: Words, days: Period) -> str:
    if days.first is None or days.last is None:
        return words("books.since", day=days.first) if days.first else words("books.until", day=days.last)
    span = (
        words.show(days.first)
        if days.first == days.last
        else words("words.window", first=days.first, last=days.last)
    )
    return days.name + words.aside([span]) if days.name else span


def labels(words: Words, found: Books, group: Figure) -> list[str]:
    def told(by: str, label: str) -> str:
        if by != "age" or not label:
            return label or words("books.blank")
        if label == "0":
            return words("books.age_none_invoices" if found.query.source == "invoices" else "books.age_none")
        return words("books.age", days=label)

    return list(map(told, found.group_by, group.labels))


def name(words: Words, found: Books, group: Figure) -> str:
    return " / ".join(labels(words, found, group))


def value(words: Words, found: Books, figure: Figure) -> str:
    """What was measured. Sums in several currencies stand side by side, with their worth at a cited rate."""
    if found.query.count_of:
        return words(f"books.count_of_{found.query.count_of}", count=figure.value)
    if found.query.measure == "count":
        return row_count(words, found, figure.count)
    if found.query.measure in AVERAGES:
        return words.show(figure.value) or words("books.not_known")
    return amount(words, figure)


def amount(words: Words, figure: Figure) -> str:
    if figure.amount and figure.amounts in ([], [figure.amount]):
        return words.show(figure.amount)
    apart = words.added(figure.amounts)
    return words("books.converted", apart=apart, amount=figure.amount) if figure.amount else apart


def _size(change: Value) -> Value:
    if isinstance(change, Money):
        return change * -1 if change.value < 0 else change
    return abs(change)


def _total(words: Words, found: Books) -> str:
    total, query = found.total, found.query
    if found.whole:
        key = "share" if total.share is not None else "no_share"
        part, whole = (value(words, found, each) for each in (total, found.whole))
        return words(f"books.{key}", percent=total.share, part=part, whole=whole)
    if found.compared and total.change is not None:
        return _change(words, found, total, found.compared)
    said = {"amount": amount(words, total), "rows": row_count(words, found, total.count)}
    if query.measure in AVERAGES and total.value is not None:
        months = words("books.whole_months", count=found.months)
        sentence = words(
            f"books.{query.measure}", value=total.value, months=months, mean=found.monthly_mean, **said
        )
        return words.sentences(sentence, _against_year(words, total))
    if query.count_of:
        return words("books.different", counted=value(words, found, total), **said)
    if query.measure in ("list", "count"):
        return words("books.rows", **said)
    if query.is_credit or query.source != "actuals":
        return words("books.sum", **said)
    return words("books.spent", **said)


def _against_year(words: Words, total: Figure) -> str:
    if not (total.budget and total.remaining):
        return ""
    key = "lands_over" if total.remaining.value < 0 else "lands_within"
    return words(f"books.{key}", budget=total.budget, amount=_size(total.remaining))


def _change(words: Words, found: Books, figure: Figure, compared: Period) -> str:
    assert figure.change is not None
    sizes = [words.show(_size(figure.change))]
    if figure.change_percent is not None:
        sizes.insert(found.query.lead != "percent", f"{abs(figure.change_percent)}%")
    key = {1: "up", 0: "level", -1: "down"}[int(number(figure.change).compare(0))]
    change = words(f"books.{key}", size=sizes[0] + words.aside(sizes[1:]))
    return words(
        "books.change", change=change, now=figure.value, before=figure.before, period=period(words, compared)
    )


def _by_payment(words: Words, found: Books) -> list[str]:
    return [
        words(f"books.payment_{name}", rows=row_count(words, found, part.count), amount=amount(words, part))
        for name, part in found.by_payment.items()
    ]


def _void(words: Words, found: Books) -> str:
    if not (found.void and found.without_void):
        return ""
    rows = row_count(words, found, found.void.count)
    return words(
        "books.void", rows=rows, amount=amount(words, found.void), rest=amount(words, found.without_void)
    )


def _groups(words: Words, found: Books) -> list[str]:
    query, groups = found.query, found.groups
    first, total = groups[0], _total(words, found) if query.part or not found.whole else ""
    ungrouped = words("books.no_vendor", amount=amount(words, found.ungrouped)) if found.ungrouped else ""
    if query.rank_by != "value" and first.change is not None and found.compared:
        change = _change(words, found, first, found.compared)
        return [
            words(f"books.changed_{query.order}", name=name(words, found, first), change=change),
            ungrouped,
        ]
    if query.rank_by.startswith("change"):  # with nothing to compare with, no group comes first
        return [total, ungrouped]
    if found.difference is not None and not (found.compared or query.part or query.measure == "ageing"):
        pair = [_named(words, found, group) for group in groups]
        higher = groups[number(found.difference) > 0]
        gap = words("books.higher_by", name=name(words, found, higher), amount=_size(found.difference))
        sentences = [words("words.sentence", parts=pair), gap if number(found.difference) else ""]
        both = words("books.both", amount=amount(words, found.total)) if query.measure == "sum" else ""
        together = "" if found.ungrouped or found.group_count > 2 else both
        return [words.sentences(*sentences[:: -1 if query.lead == "difference" else 1], together), ungrouped]
    if query.measure == "ageing" or (len(found.group_by) > 1 and not query.limit):
        return [total or _named(words, found, first)]
    if not found.ranked and (total or len(groups) > 1):
        highest = max(groups, key=lambda group: number(group.value or 0))
        top = words("books.top_descending", named=_named(words, found, highest))
        return [words.sentences(total, top if len(groups) > 1 and not query.part else "")]
    tied = [
        group for group in groups[:MOST_NAMED] if group.value == first.value and group.share == first.share
    ]
    top = words(f"books.top_{query.order}", named=[_named(words, found, group) for group in tied])
    if query.limit or (found.whole and not query.part):
        return [top, ungrouped]
    sentences = [total, top if len(groups) > 1 else ""]
    return [words.sentences(*sentences[:: -1 if query.order == "ascending" else 1]), ungrouped]


def _ranked(words: Words, found: Books, group: Figure) -> str:
    """The group with the figure that gives it its place."""
    if found.query.rank_by.startswith("change") and group.change is not None and found.compared:
        how = _change(words, found, group, found.compared)
    elif found.query.source == "budgets" and found.query.measure != "run_rate":
        how = _standing(words, found, group)
    else:
        return words("words.sentence", parts=[_named(words, found, group)])
    return words("books.named", name=name(words, found, group), value=how)


def _nth(words: Words, found: Books, nth: int) -> list[str]:
    query = found.query
    sizes = [group.size for group in found.groups]
    held = sum(each is not None for each in sizes) if query.group_by else len(found.rows)
    if held < nth:
        return [words("books.too_few", count=held)]
    place = words(f"books.ordinal_{Locale.parse(words.language).ordinal_form(nth)}", n=nth)
    if not query.group_by:
        line = found.rows[nth - 1]
        end: str = query.measure if query.measure != "list" else "listed"
        end = "earliest" if (end, query.order) == ("latest", "ascending") else end
        return [words(f"books.nth_{end}", place=place, amount=line.amount, about=_about(words, line))]
    group = found.groups[nth - 1]
    level = [each for each, its in zip(found.groups, sizes, strict=True) if its == sizes[nth - 1]]
    others = [name(words, found, each) for each in level if each is not group][:MOST_NAMED]
    said = words(f"books.nth_{query.order}", place=place, named=_ranked(words, found, group))
    return [words.sentences(said, words("books.level_with", names=others) if others else "")]


def _passing(words: Words, found: Books) -> list[str]:
    """How many groups pass the bounds. The line on the rows says which bounds, and the table which groups."""
    kind = found.group_by[0] if len(found.group_by) == 1 else "pair"
    counted = words(f"books.count_of_{kind}", count=found.group_count)
    if not found.groups:
        return [words("books.none_passes")]
    names = words.show([name(words, found, group) for group in found.groups[:MOST_NAMED]])
    more = "…" if found.group_count > min(MOST_NAMED, len(found.groups)) else ""
    return [words("books.passing", counted=counted, names=names + more)]


def _named(words: Words, found: Books, group: Figure) -> str:
    share = [f"{group.share}%"] if group.share is not None else []
    return words(
        "books.named", name=name(words, found, group), value=value(words, found, group) + words.aside(share)
    )


def _budget(words: Words, found: Books) -> list[str]:
    query, total = found.query, found.total
    overall = words.sentences(_standing(words, found, total), _warning(words, found))
    before = _year_before(words, found)
    if found.compared and total.change is not None:
        before = words.sentences(_change(words, found, total, found.compared))
    if query.measure == "drivers":
        return [words.sentences(_standing(words, found, total), _driver(words, found)), before]
    if query.standing:
        names = [f"{name(words, found, group)} {_percent(group.percent)}".strip() for group in found.groups]
        key = query.standing if names else f"none_{query.standing}"
        listed = words.show(names[:MOST_NAMED]) + ("…" if found.group_count > MOST_NAMED else "")
        return [words(f"books.{key}", count=found.group_count, names=listed, line=found.warning_percent)]
    if query.group_by and found.groups and found.ranked and (query.limit or query.measure != "sum"):
        first = found.groups[0]
        top = words("books.named", name=name(words, found, first), value=_standing(words, found, first))
        is_within = first.remaining and first.remaining.value >= 0 and query.order == "descending"
        top = words.sentences(
            words("books.none_over") if is_within and query.measure == "overspend" else "", top
        )
        return [top, "" if query.limit else words("books.overall", standing=overall), before]
    if query.compare_with and before:
        return [before, overall]
    advice = words("books.advice") if total.warning else ""
    return [overall, before, advice]


def _percent(percent: Decimal | None) -> str:
    return "" if percent is None else f"{percent}%"


def _standing(words: Words, found: Books, figure: Figure) -> str:
    if figure.budget is None or figure.remaining is None:
        return words("books.spent", amount=figure.amount)
    side = "over" if figure.remaining.value < 0 else "left"
    said = {
        "actual": figure.amount,
        "budget": figure.budget,
        "gap": words(f"books.gap_{side}", amount=_size(figure.remaining)),
        "percent": figure.percent,
    }
    if figure.percent is None:
        return words("books.gap_only", **said)
    gap_first = found.query.measure in ("left", "overspend", "drivers")
    return words("books.gap_first" if gap_first else "books.percent_first", **said)


def _warning(words: Words, found: Books) -> str:
    if found.total.percent is None:
        return ""
    return words(
        "books.at_warning" if found.total.warning else "books.below_warning", line=found.warning_percent
    )


def _year_before(words: Words, found: Books) -> str:
    if not (before := found.year_before):
        return ""
    change = _change(words, found, before.figure, before.period)
    then = before.then
    rate = (
        words("books.rate_then", percent=then.percent, budget=then.budget) if then.percent is not None else ""
    )
    is_yearly = found.query.compare_with in (None, "year_before")
    return words.sentences(words("books.year_on_year", change=change) if is_yearly else change, rate)


def _driver(words: Words, found: Books) -> str:
    if not found.groups:
        return ""
    top = found.groups[0]
    if top.change is not None and found.compared:
        how = _change(words, found, top, found.compared)
    elif top.remaining and top.remaining.value >= 0:
        return words("books.none_over")
    else:
        how = _standing(words, found, top)
    entry = ""
    if found.rows:
        entry = words("books.its_largest", amount=found.rows[0].amount, about=_about(words, found.rows[0]))
    return words.sentences(words("books.driver", name=name(words, found, top), how=how), entry)


def _about(words: Words, line: Line) -> str:
    return line.id + words.aside([line.vendor, line.person, line.memo, line.date])


def _picked(words: Words, found: Books) -> list[str]:
    line = found.rows[0]
    if found.query.measure == "latest" and len(found.rows) == 1 and line.status:
        return _one(words, found, line)
    return [words(f"books.{found.query.measure}", amount=line.amount, about=_about(words, line))]


def _one(words: Words, found: Books, line: Line) -> list[str]:
    """What was asked of the row comes first."""
    if not line.status:
        return [words("books.entry", amount=line.amount, about=_about(words, line))]
    about = words.aside([line.vendor or line.person, line.memo])
    said = {
        "status": words("books.status", id=line.id, about=about, amount=line.amount, status=line.status),
        "paid": words("books.paid_on", day=line.paid) if line.paid else "",
        "approver": words("books.with", name=line.approver) if line.approver else "",
        "note": words("books.note", note=line.note) if line.note else "",
    }
    asked = found.query.lead or ""
    if asked == "account":
        said[asked] = words("books.account", digits=line.bank_account) if line.bank_account else ""
    opening = said.pop(asked, None)
    if opening == "":
        opening = words(f"books.no_{asked}")
    more = [
        words("books.submitted_on", day=line.date) if found.query.source == "claims" else "",
        words("books.waited", count=found.days_waiting) if found.days_waiting else "",
        words("books.due_on", day=line.due) if line.due and not line.paid else "",
        words("books.on_order", order=line.purchase_order) if line.purchase_order else "",
    ]
    note = said.pop("note", "")
    if asked == "note":
        return [opening or "", words.sentences(*said.values(), *more)]
    return [words.sentences(opening or "", *said.values(), *more), note]


def _duplicates(words: Words, found: Books) -> list[str]:
    method = words(f"books.alike_{table_of(found)}", days=found.duplicate_days)
    if not found.duplicates:
        return [words("books.no_duplicates"), method]
    first = found.duplicates[0]
    ids = [line.id for line in first[:MOST_NAMED]]
    about = words.aside([first[0].vendor, first[0].person, first[0].memo])
    return [
        words("books.duplicates", count=found.duplicate_sets, ids=ids, amount=first[0].amount, about=about),
        method,
    ]
