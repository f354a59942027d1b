"""Expense claims and their status."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from core.answer import Answer, Sheet
from graph.nlu.familiar import is_everyday
from graph.nlu.mentions import Amount, Entity, Period
from graph.nlu.tokens import terms
from graph.nlu.vocabulary import state_of
from graph.requests.topic import Call, Request, Topic
from graph.wording import Words
from tools.claims import ClaimRow, Claims, find_claims, has_payment_dates
from tools.gate import Refused

FINISHED = ("paid", "rejected")


def plan_claims(request: Request) -> Call[Claims]:
    frame = request.frame
    ids = ids_of(request, "claim")
    query: dict[str, Any] = {"ids": ids}
    if ids:
        request.refuse_commands()
    if not ids:
        amounts = [amount for amount in frame.all(Amount) if amount.currencies or amount.values[0] > 12]
        awaiting = frame.has("whose", "approver")
        query = {
            "awaiting_me": awaiting,
            "employees": request.named("person") if awaiting else _whose(request),
            "statuses": statuses_of(request, request.context.company.claim_statuses),
            "projects": [
                key for entity in frame.entities("project") if not entity.partial for key in entity.keys
            ],
            "paid" if _dates_are_of_payment(request) else "submitted": request.one_window(),
            "described_as": _description(request),
            "amount": request.money(amounts[0]) if amounts else None,
            "amount_is": next(iter(frame.keys("bound")), "exactly"),
            "latest": frame.has("pick", "latest"),
        }
    return Call(find_claims, query, partial(_word, request, query))


def _dates_are_of_payment(request: Request) -> bool:
    """As in "paid in October", where the company's table says when claims were paid."""
    said = [entity for entity in request.frame.entities("state") if entity.keys == ("paid",)]
    beside = any(period.gap(entity) <= 4 for entity in said for period in request.frame.all(Period))
    return beside and has_payment_dates(request.context)


def ids_of(request: Request, kind: str) -> list[str]:
    """As typed and in capitals. An id that is a bare number is then no unused amount."""
    frame = request.frame
    request.used += [number for number in frame.all(Amount) if number.words in frame.keys(kind)]
    return [spelling for id in frame.keys(kind) for spelling in dict.fromkeys((id, id.upper()))]


def _whose(request: Request) -> list[str]:
    frame, principal = request.frame, request.context.principal
    sees_all = principal.has("claims", "all")
    others = [entity for entity in frame.entities("person") if entity.keys != (principal.id,)]
    if others and not sees_all and principal.id not in frame.keys("person"):
        # Whichever of them is meant, the tool decides, so nobody is asked to choose before a refusal.
        within = [key for key in frame.keys("person") if key in principal.reports]
        if len(within) < 2:
            return within or frame.keys("person")
    if people := request.named("person"):
        return people
    if frame.has("whose", "team"):
        if not principal.reports:
            raise Refused("claims.not_yours")
        return sorted(principal.reports)
    mine = frame.has("whose", "mine") and not frame.has("whose", "everyone")
    return (
        [principal.id]
        if mine or not (sees_all or frame.has("whose", "everyone") or frame.has("whose", "who"))
        else []
    )


def statuses_of(request: Request, known: Sequence[str]) -> list[str] | None:
    """The company's own status words where they are used, else those that mean the same."""
    frame = request.frame
    named = [entity for entity in frame.entities("status") if set(entity.keys) & set(known)]
    states = {
        key
        for entity in frame.entities("state")
        if all(entity.start != status.start for status in named)
        for key in entity.keys
    }
    if named and "unpaid" in states and not any(state_of(entity.keys[0]) in FINISHED for entity in named):
        states.remove("unpaid")  # "approved but not paid"
    if frame.has("whose", "holder") and not (named or states or request.reading.has("beyond", "us")):
        states = {"in_review"}
    if not named and not states:
        unwanted = {*frame.keys("not_status"), *frame.keys("not_state")}
        return [s for s in known if not unwanted & {s, state_of(s)}] if unwanted else None
    meant = [
        s for s in known if state_of(s) in states or ("unpaid" in states and state_of(s) not in FINISHED)
    ]
    return list(dict.fromkeys([*(key for entity in named for key in entity.keys), *meant]))


def _description(request: Request) -> list[str]:
    """Words that might tell one claim from another: a place, or any that is not everyday language."""
    text = request.reading.text
    places = [entity.words for entity in request.frame.entities("place")]
    for mention in request.reading.mentions:
        if not (
            isinstance(mention, Entity)
            and (
                mention.kind in ("item", "provided", "category")
                or (mention.partial and mention.kind != "person")
            )
        ):
            text = text[: mention.start] + " " * (mention.end - mention.start) + text[mention.end :]
    words = sorted(
        (term for term in terms(text) if not is_everyday(term) and len(term.encode()) > 3),
        key=text.casefold().find,
    )
    return [*places, *words][:12]


def _word(request: Request, query: dict[str, Any], found: Claims) -> Answer:
    words = request.words
    notes = [*_looked_for(request, query, found), *words.as_of(found.as_of)]
    if found.count == 1:
        claim = found.rows[0]
        details = list(_details(words, claim, account=bool(request.frame.keys("account"))))
        return words.answer(_status(words, claim), found, details=details, notes=notes)
    if not found.rows:
        return words.answer(words("claims.none"), found, notes=notes)
    conclusion = words("claims.several", count=found.count, totals=words.added(found.totals))
    return words.answer(conclusion, found, sheets=[claims_sheet(words, found)], notes=notes)


def claims_sheet(words: Words, found: Claims) -> Sheet:
    columns = ["id", "employee", "submitted", "description", "amount", "status", "approver", "note"]
    return words.sheet("claims", found.rows, columns, found.omitted)


def _status(words: Words, claim: ClaimRow) -> str:
    about = words.aside([claim.employee, claim.description])
    return words("claims.one", id=claim.id, about=about, amount=claim.amount, status=claim.status)


def _details(words: Words, claim: ClaimRow, *, account: bool) -> Iterator[str]:
    if account:
        yield words("claims.account", digits=claim.account) if claim.account else words("claims.no_account")
    if claim.note:
        yield words("claims.note", note=claim.note)
    waiting = claim.approver and words("claims.with", name=claim.approver)
    paid = words("claims.paid", day=claim.paid) if claim.paid else ""
    yield words.sentences(words("claims.submitted", day=claim.submitted), waiting, paid)


def _looked_for(request: Request, query: dict[str, Any], found: Claims) -> Iterator[str]:
    words = request.words
    if query.get("ids"):
        return
    people = [request.name_of("person", person) for person in query["employees"][:5]]
    filters = [
        *(people or [words("claims.awaiting_you" if query["awaiting_me"] else "claims.everyone")]),
        *(request.name_of("project", project) for project in query["projects"]),
        found.statuses is not None
        and words("claims.with_status", statuses=found.statuses or request.frame.keys("state")),
        query.get("submitted") and words("claims.submitted_in", window=query["submitted"]),
        query.get("paid") and words("claims.paid_in", window=query["paid"]),
        found.described_as and words("claims.described_as", words=found.described_as),
        query["amount"] and words(f"claims.amount_{query['amount_is']}", amount=query["amount"]),
        query["latest"] and words("claims.latest"),
    ]
    yield words("claims.looked_for", filters=[each for each in filters if each])
    if query["amount"] and query["amount_is"] != "exactly":
        yield words("claims.one_currency", currency=query["amount"].currency)
    if not _sees_whole(request, query["employees"]):
        yield words("claims.only_visible")
    names = [word for word in request.unknown if word.start and word.words[0].isupper()]
    missed = [e.words for e in request.frame.entities("place") if e.words not in found.described_as]
    missed += [name.words for name in names if not terms(name.words) & set(found.described_as)]
    if missed:
        yield words("claims.not_described", words=missed)


def _sees_whole(request: Request, employees: list[str]) -> bool:
    """An approver sees only those of a colleague's claims that await them."""
    principal = request.context.principal
    whole = {principal.id, *(principal.reports if principal.has("claims", "reports") else ())}
    return principal.has("claims", "all") or whole.issuperset(employees)


TOPICS = {
    "claims": Topic(
        plan=plan_claims,
        slots=(
            "claim",
            "person",
            "whose",
            "status",
            "state",
            "period",
            "project",
            "place",
            "pick",
            "account",
            "bound",
        ),
        subject=("claim", "person", "whose", "place", "status", "state"),
        looks_back=True,
        has_data=lambda company: company.batch("claims"),
    )
}
