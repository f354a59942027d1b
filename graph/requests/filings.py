"""Filings: what is due, what is late, and who has not filed."""

from typing import Annotated, Any, Literal

from company.snapshot import Company
from core.answer import Answer, Link, Sheet
from graph.nlu.familiar import closest_names, terms_meant
from graph.requests.names import linked
from graph.requests.request import Call, Request, RequestContext, Slot
from graph.wording import Words
from tools.filings.finding import FilingQuery, FilingRow, Filings, filing_names, find_filings
from tools.gate import Context, NotFound, Refused
from tools.rates import Window

MOST_LINKS = 8


class FilingStatus(Request, frozen=True):
    """Which filings are due, late or in, and who owns them."""

    kind = "filings"
    filings: list[str] = []
    projects: Annotated[list[str], Slot(clears=("whose", "owners"))] = []
    owners: Annotated[list[str], Slot(clears=("whose", "projects"))] = []
    whose: Annotated[Literal["mine", "projects", "everyone"] | None, Slot(clears=("owners", "projects"))] = (
        None
    )
    """`projects` means those of the asker's projects."""
    state: Literal["open", "overdue", "filed"] | None = None
    due: Window | None = None

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.batch("filings"))

    def subjects(self) -> list[str]:
        return self.filings

    def plan(self, turn: RequestContext) -> Call:
        context, principal = turn.context, turn.context.principal
        sees_all = principal.has("filings", "all")
        projects = [_named(context, "project", words) for words in self.projects]
        owners = [_named(context, "person", words) for words in self.owners]
        is_anothers = not sees_all and bool(set(owners) - {principal.id})
        names = [name for words in self.filings for name in _filings_called(words, context, is_anothers)]
        if self.whose == "projects" and sees_all:
            projects = projects or sorted(principal.projects)
        elif self.whose == "mine" and not projects and (sees_all or not names):
            owners = owners or [principal.id]
        state: Any = self.state or "open"
        if state != "overdue" and names and (projects or owners or self.state != "open"):
            state = "any"
        query = FilingQuery(filings=names, owners=owners, projects=projects, state=state, due=self.due)
        return Call(find_filings, query)

    def reply(self, found: Filings, arguments: FilingQuery, turn: RequestContext) -> Answer:
        return _word(turn.words, arguments.state, found)


def _filings_called(words: str, context: Context, is_anothers: bool) -> list[str]:
    known = filing_names(context)
    names = [words] if words in known else closest_names(terms_meant(words, context.company), known)
    if not names:
        raise Refused("filings.not_yours") if is_anothers else NotFound("filings.no_such")
    return names


def _named(context: Context, kind: str, words: str) -> str:
    if key := linked(context, kind, words):
        return key
    raise (
        NotFound("filings.no_such")
        if context.principal.has("filings", "all")
        else Refused("filings.not_yours")
    )


def _word(words: Words, state: str, found: Filings) -> Answer:
    notes = words.as_of(found.as_of)
    if not found.rows:
        return words.answer(words(f"filings.none_{state}"), found, notes=notes)
    open_rows = [row for row in found.rows if row.link and not row.submitted]
    links = {row.link: Link(label=row.filing + words.aside([row.project]), url=row.link) for row in open_rows}
    parts: dict[str, Any] = {"links": list(links.values())[:MOST_LINKS], "notes": notes}
    if found.count == 1:
        row = found.rows[0]
        about = words.aside([row.project, row.owner])
        conclusion = words(
            "filings.one", filing=row.filing, about=about, due=row.due, state=_standing(words, row)
        )
        return words.answer(conclusion, found, **parts)
    conclusion = words(f"filings.several_{state}", count=found.count)
    return words.answer(conclusion, found, sheets=[filings_sheet(words, found)], **parts)


def filings_sheet(words: Words, found: Filings) -> Sheet:
    return Sheet(
        header=[words(f"filings.column_{name}") for name in ("filing", "project", "owner", "due", "state")],
        rows=[
            [row.filing, row.project, row.owner, words.show(row.due), _standing(words, row)]
            for row in found.rows
        ],
        omitted=found.omitted,
    )


def _standing(words: Words, row: FilingRow) -> str:
    if row.submitted:
        return words("filings.filed", day=row.submitted)
    if row.said_filed:
        key = "filings.said_filed_disputed" if row.in_source else "filings.said_filed"
        return words(key, name=row.said_by, day=row.said_filed)
    return words("filings.overdue" if row.overdue else "filings.open")
