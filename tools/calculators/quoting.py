"""A calculator quotes only the table rows and sentences that print the figures it used."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from functools import lru_cache

from company.schema import Approval, Rate
from core.answer import Citation
from core.text.amounts import printed_amounts
from kb.clauses import Clause
from kb.passages import Sentence, sentences
from tools.citing import citation, cite
from tools.gate import Context


def cite_rates(context: Context, rates: Iterable[Rate], places: Sequence[str] = ()) -> list[Citation]:
    by_clause = defaultdict(list)
    for rate in dict.fromkeys(rates):
        by_clause[rate.document, rate.clause].append(rate)
    citations = []
    for (file, label), used in by_clause.items():
        parts = _parts(context, file, label)
        chosen = [_of_rate(parts, rate, places) for rate in used]
        quoted = {part for each in chosen for part in each} if all(chosen) else set()
        citations += _cited(context, file, label, [part for part in parts if part in quoted], places)
    return citations


def cite_threshold(context: Context, row: Approval, next_row: Approval | None) -> list[Citation]:
    bounds = {row.above, *([next_row.above] if next_row else [])}
    parts = _parts(context, row.document, row.clause)
    printing = [part for part in parts if bounds & _amounts(part.prose)]
    if not any(part.header for part in printing):  # in prose, the bands are told in terms of each other
        return _cited(context, row.document, row.clause, [], ())
    named = [part for part in parts if row.approver.casefold() in part.prose.casefold() and part.header]
    named = _narrowed(named, lambda part: part in printing)
    return _cited(context, row.document, row.clause, _narrowed(named, _naming([row.kind])), ())


def _of_rate(parts: Sequence[Sentence], rate: Rate, places: Sequence[str]) -> list[Sentence]:
    found = [part for part in parts if rate.amount in _amounts(part.prose)]
    for names in ([rate.place], places if rate.place else [], [rate.grade]):
        found = _narrowed(found, _naming(names))
    if found and rate.travel_day_percent is not None:
        found += [part for part in parts if f"{rate.travel_day_percent.normalize():f}%" in part.text]
    return found


def _naming(names: Sequence[str]) -> Callable[[Sentence], bool]:
    return lambda part: any(name and name.casefold() in part.text.casefold() for name in names)


def _narrowed(parts: list[Sentence], fits: Callable[[Sentence], bool]) -> list[Sentence]:
    return list(filter(fits, parts)) or parts


def _parts(context: Context, file: str, label: str) -> Sequence[Sentence]:
    return sentences(_clause(context, file, label))


def _clause(context: Context, file: str, label: str) -> Clause:
    clause = context.library.clause(file, label)
    assert clause is not None, "loading refuses a row that cites no clause"
    return clause


def _cited(
    context: Context, file: str, label: str, parts: Sequence[Sentence], places: Sequence[str]
) -> list[Citation]:
    """With no parts, as for a derived amount that is not printed, the clause is quoted as it stands."""
    if not parts:
        return cite(context, [(file, label)], places)
    lines = dict.fromkeys(line for part in parts for line in (part.header, part.text) if line)
    return [citation(context.company.documents[file], _clause(context, file, label), "\n".join(lines))]


@lru_cache(maxsize=4096)
def _amounts(text: str) -> set[Decimal]:
    return printed_amounts(text)
