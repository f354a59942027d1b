"""Reads a question about filings."""

from core.text.tokens import terms
from graph.nlu.draft import Draft
from graph.nlu.familiar import closest_names, terms_meant
from graph.nlu.mentions import Period
from graph.nlu.reader import Reading
from graph.nlu.readers import BORNE_OUT, Reader
from graph.nlu.readers.tagging import projects_in, stretches, tagged
from graph.requests.filings import FilingStatus
from graph.requests.request import AskDocuments
from tools.filings.finding import filing_names
from tools.gate import Context, NotFound


def _read(draft: Draft) -> FilingStatus:
    if draft.reading.has("link", "fill"):
        raise AskDocuments
    names = _closest(draft.reading, draft.context)
    found, in_names = tagged(draft, names), terms(" ".join(names))
    if found.best("refers"):
        _carry_over(draft)
    draft.set(whose=found.best("whose"), state=found.best("state"))
    draft.set(filings=names or [name.words for name in stretches(draft, found, "name")])
    with draft.filling("projects"):
        draft.set(projects=projects_in(draft, found))
    with draft.filling("owners"):
        draft.set(owners=draft.named("person"))
    # The month in "the December cash plan" is part of its name, and no due date.
    dates = [period for period in draft.take(Period) if not terms(period.words) & in_names]
    dates = [period for period in dates if not names or period.grain in ("day", "days", "week")]
    with draft.filling("due"):
        draft.set(due=draft.window(dates[0]) if dates else None)
    if not (draft.patch or draft.base or draft.doubts):  # it asks about some one thing that is no filing
        raise AskDocuments(NotFound("filings.no_such"))
    return draft.build(FilingStatus)


def _carry_over(draft: Draft) -> None:
    """In "when is it due?", "it" is the filing of the reminder or answer just before."""
    for frame in [draft.base] if draft.base else [f for f in draft.earlier if f.intent != "policy"][-1:]:
        if isinstance(before := frame.request, FilingStatus):
            draft.set(
                filings=before.filings, projects=before.projects, owners=before.owners, whose=before.whose
            )


def _closest(reading: Reading, context: Context) -> list[str]:
    return closest_names(terms_meant(reading.text, context.company), filing_names(context))


def _borne_out(reading: Reading, context: Context) -> float:
    """Asking when about the whole name of one's own filing leaves little doubt."""
    names, said = _closest(reading, context), terms_meant(reading.text, context.company)
    whole = any(len(terms(name) & said) > max(1, 0.7 * len(terms(name))) for name in names)
    return 10 * BORNE_OUT if whole and reading.has("link", "when") else BORNE_OUT if names else 1


READERS = [Reader(FilingStatus, _read, exact=True, borne_out=_borne_out)]
