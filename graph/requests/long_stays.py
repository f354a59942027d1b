"""Many policies change their rates once a stay is long, which the table of rates cannot say."""

import re
from collections.abc import Sequence

from company.versions import applies_to, in_force
from graph.nlu.linking import linker_for
from kb.figures import stated
from kb.passages import sentences
from permissions.scopes import document_audience
from tools.citing import citation
from tools.gate import Context, NotFound
from tools.rates import Window, rows_of

SHORTEST = 10
"""In days. A rule about a shorter stay is seldom about its rates, and often about laundry."""
_BEYOND = re.compile(
    r"(?i)\b(?:(?:more|longer) than|over|exceed\w*|in excess of|beyond|after|or (?:more|longer))\b"
    r"|超过|超出|以上|[天日]起"
)


def check_not_long(days: int, items: Sequence[str], grade: str, when: Window, context: Context) -> None:
    """Raises `NotFound` where a rate's own document has a rule on one of these items for so long a stay."""
    if days <= SHORTEST:
        return
    company, region = context.company, context.principal.person.region
    files = {rate.document for item in items for rate in rows_of(context, item)}
    for file in sorted(files & in_force(company, when.first)):
        document = company.documents[file]
        for clause in context.library.clauses(file) if applies_to(document, region, grade) else ():
            if any(
                _bears_on(each.under(clause.headings), days, items, context) for each in sentences(clause)
            ):
                raise NotFound(
                    "trip.long_stay",
                    title=document.title,
                    source=citation(document, clause).clause,
                    audience=document_audience(company, file),
                )


def _bears_on(rule: str, days: int, items: Sequence[str], context: Context) -> bool:
    if not _BEYOND.search(rule) or not any(
        f.kind == "days" and SHORTEST <= f.value < days for f in stated(rule)
    ):
        return False
    named = linker_for(context).qualifiers(rule, [])
    return any(
        each.kind == "allowances" or (each.kind == "item" and {*each.keys} & {*items}) for each in named
    )
