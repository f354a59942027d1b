"""Filings: what is due, what is late, and who has not filed."""

import re
from functools import partial
from typing import Any

from core.answer import Answer, Link, Sheet
from graph.nlu.familiar import closest_names
from graph.nlu.mentions import Mention, Period
from graph.nlu.reader import Reading
from graph.nlu.tokens import HAN, terms
from graph.requests.topic import BORNE_OUT, AskDocuments, Call, Request, Topic, terms_meant
from graph.wording import Words
from tools.filings.finding import FilingRow, Filings, filing_names, find_filings
from tools.gate import Context, NotFound, Refused
from tools.rates import Window

MOST_LINKS = 8
_WHICH = ("filing", "project", "person")


def plan_filings(request: Request) -> Call[Filings]:
    if request.reading.has("link", "fill"):
        raise AskDocuments
    frame, principal = request.frame, request.context.principal
    if closest := _closest(request.reading, request.context):
        request.remember("filing", *closest)
        request.refuse_commands()
    _carry_over(request)
    names, projects, owners = request.frame.keys("filing"), request.named("project"), request.named("person")
    in_names = set().union(*map(terms, names))
    unknown = [word for word in request.unknown if not terms(word.words) <= in_names]
    sees_all = principal.has("filings", "all")
    if unknown and not projects and not owners and not frame.keys("across"):
        if names and not sees_all and any(_names_a_project(request, word, in_names) for word in unknown):
            raise Refused("filings.not_yours")
        if not names and not frame.has("whose", "mine"):
            raise AskDocuments(NotFound("filings.no_such"))
    if frame.has("whose", "mine") and not (
        projects or owners or {"everyone", "who"} & set(frame.keys("whose"))
    ):
        if frame.keys("across"):
            projects = sorted(principal.projects) if sees_all else []
        elif sees_all or not names:
            owners = [principal.id]
    state = _state(request, specific=bool(names and (projects or owners)))
    query = {
        "filings": names,
        "owners": owners,
        "projects": projects,
        "state": state,
        "due": _due(request, in_names),
    }
    return Call(find_filings, query, partial(_word, request.words, state))


def _closest(reading: Reading, context: Context) -> list[str]:
    return closest_names(terms_meant(reading.text, context.company), filing_names(context))


def _borne_out(reading: Reading, context: Context) -> float:
    """Asking when about the whole name of one's own filing leaves little doubt."""
    names, said = _closest(reading, context), terms_meant(reading.text, context.company)
    whole = any(len(terms(name) & said) > max(1, 0.7 * len(terms(name))) for name in names)
    return 10 * BORNE_OUT if whole and reading.has("link", "when") else BORNE_OUT if names else 1


def _names_a_project(request: Request, word: Mention, in_names: set[str]) -> bool:
    """Whether an unknown word stands where a project's name would: before the filing's, or after "for"."""
    text = request.reading.text
    after = terms(" ".join(text[word.end :].split()[:3])[: 6 if HAN.search(word.words) else None])
    return bool(after & in_names or re.search(r"(?i)\b(?:for|on|of|at)(?: the)? $", text[: word.start]))


def _carry_over(request: Request) -> None:
    """In "when is it due?", "it" is the filing of the reminder or answer just before."""
    before = [frame for frame in request.earlier if frame.intent != "policy"][-1:]
    if not (before and before[0].keys("filing") and request.reading.has("link", "it")):
        return
    if not any(map(request.frame.keys, (*_WHICH, "across"))):
        which = [entity for kind in _WHICH for entity in before[0].entities(kind)]
        request.revise([*request.frame.mentions, *which])


def _state(request: Request, *, specific: bool) -> str:
    states = request.frame.keys("filing_state")
    if "overdue" in states:
        return "overdue"
    if specific or (request.frame.keys("filing") and "open" not in states):
        return "any"
    return "filed" if states == ["filed"] else "open"


def _due(request: Request, in_names: set[str]) -> Window | None:
    """The month in "the December cash plan" is part of its name, and no due date."""
    periods = request.take(Period)
    dates = [period for period in periods if not terms(period.words) & in_names]
    if request.frame.keys("filing"):
        dates = [period for period in dates if period.grain in ("day", "days", "week")]
    return request.window(dates[0]) if dates else None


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


TOPICS = {
    "filings": Topic(
        plan=plan_filings,
        slots=("filing", "project", "person", "whose", "across", "period", "filing_state"),
        subject=("filing", "project", "person", "whose", "across", "filing_state"),
        has_data=lambda company: company.batch("filings"),
        borne_out=_borne_out,
    )
}
