"""Warnings about a draft that would load but is probably a mistake. Its approver must accept each."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from admin.preview.comparison import Comparison
from company.schema import Document, Rate
from company.snapshot import Company
from core.errors import Problem
from core.text.characters import narrow
from graph.nlu.mentions import Period
from graph.nlu.quantities import find_quantities
from graph.nlu.reader import reply_language, setting_for
from kb import document_store
from kb.clauses import Clause
from tools.gate import Context

_STARTS = re.compile(
    r"(?:(?:^|[|;·]) *effective(?: date| from| as of| on)?|effective date|(?:施行|生效|实施)日期"
    r"|this \w+ (?:takes effect|is effective|becomes effective|comes into (?:force|effect))"
    r"(?: on| from| as of)?)"
    r"[ :|]*(?P<day>[^|\n]{6,24})|本\w{1,4}自(?P<from>[^,。\n]{6,14})起(?:施行|执行|实施|生效)",
    re.IGNORECASE | re.MULTILINE,
)


def printed_start(context: Context, clauses: Sequence[Clause]) -> list[date]:
    """The day on which a document says that it takes effect: both readings, if its spelling has two."""
    text = narrow("\n".join(clause.text for clause in clauses))
    for found in _STARTS.finditer(text):
        words = found["day"] or found["from"]
        for mention in find_quantities(words, setting_for(context, reply_language(words, "en")))[:1]:
            if isinstance(mention, Period) and mention.grain == "day" and mention.year_given:
                return [reading.first for reading in mention.readings]
    return []


def concerns(context: Context, drafted: Company, files: Sequence[str]) -> list[Problem]:
    """Of the documents that the draft itself holds."""
    follows = Comparison(context.store, context.company, drafted).follows
    documents = [drafted.documents[file] for file in files if file in drafted.documents]
    return [
        Problem(document.file, None, f"publishing.concern_{key}", values)
        for document in documents
        for key, values in _concerns(context, drafted, document, follows[document.file])
    ]


def _concerns(
    context: Context, drafted: Company, document: Document, earlier: str
) -> Iterator[tuple[str, dict[str, object]]]:
    live = context.company
    for table in ("rates", "approvals"):
        before, after = ({row.document for row in getattr(each, table)} for each in (live, drafted))
        if earlier in before and document.file not in after:
            yield "no_rows", {"table": table}
    old, new = (
        {_priced(rate) for rate in each.rates if rate.document == file}
        for each, file in ((live, earlier), (drafted, document.file))
    )
    if new and (dropped := sorted(old - new)):
        yield "rates_dropped", {"rates": "; ".join(dropped[:10])}
    for column, values in (("region", document.regions), ("grade", document.grades)):
        known = drafted.distinct("people", column)
        for value in values if drafted.has_people else ():
            if value not in known:
                yield f"no_{column}", {"value": value, "known": ", ".join(filter(None, known[:20]))}
    printed = printed_start(context, document_store.clauses(context.store, document.digest))
    if printed and document.effective not in printed:
        yield "other_date", {"printed": str(printed[0]), "entered": str(document.effective or "–")}


def _priced(rate: Rate) -> str:
    return " · ".join(filter(None, [rate.item, rate.place, rate.grade, rate.country]))
