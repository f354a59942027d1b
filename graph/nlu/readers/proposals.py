"""Reads a request to move budget, file a claim, pay an invoice or collect a form."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.errors import UserError
from core.text.tokens import terms, tokenize
from graph.nlu.books.routing import bears_out_an_order
from graph.nlu.draft import Draft, open_question
from graph.nlu.familiar import closest_names, is_known
from graph.nlu.mentions import Amount, Distance, Duration, Mention, Period, Stretch
from graph.nlu.reader import Reading
from graph.nlu.readers import Reader
from graph.nlu.readers.sums.amounts import read_amount
from graph.nlu.readers.sums.mileage import read_mileage
from graph.nlu.readers.sums.roles import Roles
from graph.nlu.readers.sums.trip import read_trip
from graph.nlu.readers.tagging import projects_in, stretches, tagged
from graph.nlu.tagger import Tagged
from graph.requests.mileage import Mileage
from graph.requests.proposals import BudgetTransfer, FileClaim, PayInvoice
from graph.requests.request import MOST_OPTIONS, AskDocuments, Request
from graph.requests.runs import Proposal
from graph.requests.vendor_forms import CollectW9
from graph.turn.frames import Frame
from graph.workflows.phrases import opens_with
from tools.gate import Context, Unclear

_CODE = re.compile(r"\b[A-Z]{1,4}-?\d{2,}\b", re.IGNORECASE | re.ASCII)


def _read(kind: type[Proposal], fill: Callable[[Draft, Tagged], None], draft: Draft) -> Request:
    """A reply to our question for a reason or a name is that and nothing else."""
    text, asked = draft.reading.text, draft.asked
    options = draft.base.options if draft.base and asked in ("vendor", "source", "target") else []
    chosen = closest_names(terms(text), options) if len(tokenize(text)) < 8 or text in options else []
    is_one = len(chosen) == 1 and all(is_known(term) for term in terms(text) - terms(chosen[0]))
    if asked == "reason" or (is_one and not draft.all(Amount)):
        draft.used += draft.reading.mentions
        _set(draft, asked, text if asked == "reason" else chosen[0], text)
    else:
        fill(draft, tagged(draft, closest_names(terms(text), kind.names_seen(draft.context))))
    return draft.build(kind)


def _transfer(draft: Draft, found: Tagged) -> None:
    _read_amount(draft, found)
    _read_words(draft, found, reason="reason", source="source", target="target")
    if {"source", "target"} <= set(draft.patch):  # a further name can only be the project's
        found = replace(
            found, spans=[replace(s, label="site") if s.label == "name" else s for s in found.spans]
        )
    named = stretches(draft, found, "name")
    if len(named) == 1 and draft.asked in ("source", "target"):
        _set(draft, draft.asked, named[0].words, named[0].words)
    elif named:  # the words do not say which gives and which receives
        draft.patch |= {"source": "", "target": ""}
    _read_projects(draft, found)
    with draft.filling("period"):
        _set(draft, "period", draft.one_window(), _words(draft.all(Period)), said_of="quarter")


def _claim(draft: Draft, found: Tagged) -> None:
    top = draft.earlier[-1] if draft.earlier else None
    has_figures = any(isinstance(m, Amount | Distance) for m in draft.reading.mentions)
    if not (draft.base or has_figures) and top:  # "file this claim"
        _claim_what_was_worked_out(draft, top)
    is_a_drive = _read_drive(draft)
    if not is_a_drive:
        _read_amount(draft, found)
    if purpose := _words([*stretches(draft, found, "purpose"), *stretches(draft, found, "reason")]):
        _set(draft, "reason", purpose, purpose)
    _read_projects(draft, found)
    draft.left_over += _stray_codes(draft, found)
    with draft.filling("spent"):
        if (window := draft.one_window()) and any(p.grain not in ("day", "days") for p in draft.all(Period)):
            raise Unclear("run.ask_spent", "spent")
        _set(draft, "spent", window and window.last, _words(draft.all(Period)))
    if not is_a_drive:
        _read_check(draft)


def _stray_codes(draft: Draft, found: Tagged) -> list[Mention]:
    """A code that nothing took may be that of the project to be charged."""
    taken: list[Stretch] = [*draft.reading.mentions, *draft.left_over]
    taken += found.of("purpose", "reason", "site", "project")
    codes = (Mention(start=m.start(), end=m.end(), words=m[0]) for m in _CODE.finditer(draft.reading.text))
    return [code for code in codes if not any(code.gap(each) < 0 for each in taken)]


def _claim_what_was_worked_out(draft: Draft, top: Frame) -> None:
    if top.intent == "spend_check":
        draft.set(check=top.request, reason=" ".join(top.request.subjects()))
        draft.set(amount=top.parameters.get("amount"), spent=top.parameters.get("period", {}).get("end"))
    elif (
        isinstance(drive := top.request, Mileage)
        and drive.distances
        and not (top.left_over or drive.when[1:])
    ):
        draft.set(check=drive, spent=next((day.last for day in drive.when if day.first == day.last), None))


def _read_drive(draft: Draft) -> bool:
    """Whether the claim is for a distance. With a price that is no toll or the like, it is for that price."""
    claim = draft.build(FileClaim)
    if not (draft.all(Distance) or (isinstance(claim.check, Mileage) and not claim.amount)):
        return False
    inner = _inner(draft, "mileage", claim.check if isinstance(claim.check, Mileage) else None)
    roles = Roles(inner)
    try:
        drive = read_mileage(roles, is_a_claim=True)
    except AskDocuments:
        return False
    if any(each in draft.all(Amount) for each in inner.unused()):
        return False
    # The claim's own day decides the rate, and it is always the company's.
    if inner.patch.keys() - {"when"}:
        draft.patch |= {"check": drive.patched({"when": [], "rate": None}), "amount": None}
    draft.used += inner.used
    draft.left_over += [*inner.left_over, *inner.unused(), *roles.of("rate")]
    for doubt in (doubt for doubt in inner.doubts if doubt.slot != "when"):
        doubt.slot = "check"
        draft.doubts.append(doubt)
    return True


def _inner(draft: Draft, intent: str, before: Request | None) -> Draft:
    """A draft of the calculation that the claim rests on."""
    base = (
        Frame(request=before, question="", language=draft.words.language, asking=draft.asked)
        if before
        else None
    )
    return Draft(draft.reading, draft.context, intent, base=base)


def _read_check(draft: Draft) -> None:
    """The reader of spending takes the item, the place and the nights."""
    before = draft.build(FileClaim).check
    inner = _inner(draft, "spend_check", before)
    with suppress(AskDocuments, UserError):
        if (check := read_trip(Roles(inner), is_a_claim=True)) != before and (draft.patch or inner.patch):
            draft.set(check=check)
    draft.used += draft.all(Duration)


def _payment(draft: Draft, found: Tagged) -> None:
    top = draft.earlier[-1] if draft.earlier else None
    _read_words(draft, found, reason="reason", vendor="vendor")
    for invoice in draft.entities("invoice")[:1]:
        draft.used.append(invoice)
        _set(draft, "invoice", invoice.keys[0], invoice.words)
    if len(draft.keys("invoice")) > 1:
        draft.left_over += draft.entities("invoice")[1:]
    if not {"invoice", "vendor"} & set(draft.patch) and top and not draft.base:  # "pay this invoice"
        draft.set(invoice=top.references.get("invoice"))
    if _read_amount(draft, found):
        draft.set(currency_named=any(amount.currencies for amount in draft.all(Amount)))
    draft.used += draft.all(Period)  # when it is paid is for finance to say


def _form(draft: Draft, found: Tagged) -> None:
    names = stretches(draft, found, "vendor")
    draft.left_over += names[1:]
    draft.used += draft.reading.mentions
    _set(draft, "vendor", names[0].words if names else draft.asked and draft.reading.text, draft.reading.text)


def _read_amount(draft: Draft, found: Tagged) -> bool:
    amounts = [each for each in draft.all(Amount) if any(each.gap(span) < 0 for span in found.of("amount"))]
    amounts = [each for each in amounts if not any(each.gap(used) < 0 for used in draft.used)]
    with draft.filling("amount"):
        whole = read_amount(draft, amounts) if amounts else None
        distinct = [] if whole else list(dict.fromkeys(map(draft.money, amounts)))
        if len(distinct) > 1:
            raise open_question("ask.one_amount", "amount", map(str, distinct[:MOST_OPTIONS]))
        _set(draft, "amount", whole or next(iter(distinct), None), _words(amounts))
    return bool(amounts)


def _read_projects(draft: Draft, found: Tagged) -> None:
    inside = found.of("purpose", "source", "target")
    kept = [m for m in draft.reading.mentions if m.slot != "project" or not any(m.gap(s) < 0 for s in inside)]
    draft.reading = replace(draft.reading, mentions=kept)
    with draft.filling("projects"):
        _set(
            draft, "projects", projects_in(draft, found), _words(draft.entities("project")), said_of="project"
        )


def _read_words(draft: Draft, found: Tagged, **labels: str) -> None:
    for name, label in labels.items():
        words = _words(stretches(draft, found, label))
        _set(draft, name, words, words)


def _set(draft: Draft, name: str, value: object, words: str, said_of: str = "") -> None:
    if value:
        draft.set(**{name: value}, said=draft.patch.get("said", {}) | {said_of or name: words})


def _words(mentions: Sequence[Mention]) -> str:
    return " ".join(mention.words for mention in mentions)


def _answers(kind: type[Proposal], reading: Reading, top: Frame | None, context: Context) -> bool:
    """A reason, a vendor or a category is a fair answer to our question, whatever else it might be."""
    if not top or type(top.request) is not kind or "?" in reading.text:
        return False
    if reading.intent in ("cancel", "handoff"):
        return False
    if top.asking == "reason":
        return not opens_with(reading.text, "questions")
    said, offered = terms(reading.text), terms(" ".join(top.options))
    return bool(top.asking and said & offered) and (
        said <= offered or reading.intent in ("fragment", "off_topic")
    )


READERS = [
    Reader(
        kind,
        partial(_read, kind, fill),
        exact=True,
        looks_back=kind is FileClaim,
        takes=partial(_answers, kind),
        borne_out=bears_out_an_order if kind is PayInvoice else lambda reading, context: 1,
    )
    for kind, fill in (
        (BudgetTransfer, _transfer),
        (FileClaim, _claim),
        (PayInvoice, _payment),
        (CollectW9, _form),
    )
]
