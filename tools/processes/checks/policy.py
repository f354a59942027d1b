"""Check 6: the process agrees with the company's approval limits and names documents that exist."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from core.text.characters import caseless
from tools.processes.amounts import UNLIMITED, Band
from tools.processes.decisions import Decisions
from tools.processes.findings import Finding, found
from tools.processes.flow_graph import FlowGraph
from tools.processes.model import Step
from tools.processes.routes import Routes
from tools.processes.rulebook import Rulebook, Tier
from tools.processes.words import pattern, vocabulary

DOCUMENT_NUMBER = re.compile(r"\b[A-Z]{2,8}(?:-[A-Z]{1,8}){0,3}(?:-\d{1,6}){1,3}\b", re.ASCII)


class NotCompared(Exception):
    """The approval limits could not be compared. The argument names the reason's message."""


def limits(graph: FlowGraph, decisions: Decisions, heading: str, rulebook: Rulebook) -> list[Finding]:
    tiers = _tiers(graph, heading, rulebook)
    currencies = {
        band.currency for exits in decisions.by_amount.values() for bands in exits.values() for band in bands
    }
    if currencies - {"", rulebook.currency}:
        raise NotCompared("other_currency")
    # Guessing which way an unread threshold sends an amount would report conflicts that are not there.
    if decisions.unread:
        raise NotCompared("unread_threshold")
    return list(_conflicts(graph, decisions, tiers))


def references(texts: Mapping[str, str], rulebook: Rulebook) -> Iterator[Finding]:
    numbers = {caseless(number) for number in rulebook.numbers}
    series = {number.split("-")[0] for number in numbers}
    titles = [caseless(title) for title in rulebook.titles]
    for element, text in texts.items():
        speaks_of_documents = pattern("document").search(caseless(text))
        cited = [
            number
            for number in DOCUMENT_NUMBER.findall(text)
            if caseless(number) not in numbers
            and (speaks_of_documents or caseless(number).split("-")[0] in series)
        ]
        for form in vocabulary()["references"]:
            cited += [
                name
                for name in re.findall(form, text)
                if not any(caseless(name) in title for title in titles)
            ]
        yield from (found("unknown-document", element, document=name) for name in dict.fromkeys(cited))


def _tiers(graph: FlowGraph, heading: str, rulebook: Rulebook) -> list[Tier]:
    by_kind = defaultdict(list)
    for tier in rulebook.tiers:
        by_kind[tier.kind].append(tier)
    for text in (caseless(heading), caseless(" ".join(step.name for step in graph.steps.values()))):
        named = [kind for kind in by_kind if all(term in text for term in _terms(kind))]
        fullest = [kind for kind in named if not any(_terms(kind) < _terms(other) for other in named)]
        if len(fullest) == 1:
            return sorted(by_kind[fullest[0]], key=lambda tier: tier.above)
        if fullest:
            raise NotCompared("several_kinds")
    raise NotCompared("no_kind")


def _terms(kind: str) -> set[str]:
    """English words without a plural ending, and Chinese characters."""
    return {term.removesuffix("s") for term in re.findall(r"[a-z0-9]+|\w", caseless(kind))}


def _conflicts(graph: FlowGraph, decisions: Decisions, tiers: list[Tier]) -> Iterator[Finding]:
    routes = Routes(graph, decisions, also_cut_at=[tier.above + 1 for tier in tiers])
    # With no payment drawn, a case has gone through when it ends without having been turned down.
    payments = graph.doing.get("pay")
    refusals = (
        flow for step, exits in graph.choices.items() if step not in decisions.by_amount for flow in exits
    )
    closed = (
        set(decisions.rejections)
        if payments
        else {flow for flow in refusals if decisions.answers[flow] is False}
    )
    approvers = [{step for step in decisions.approvals if _is_by(step, tier.approver)} for tier in tiers]
    for number, tier in enumerate(tiers):
        ceiling = min((other.above for other in tiers if other.above > tier.above), default=UNLIMITED)
        due = routes.amounts([Band(tier.above + 1, ceiling)])
        unsigned = routes.arrivals(approvers[number], closed)
        unsigned_above = routes.arrivals(set().union(*approvers[number:]), closed)
        for step in payments or routes.ends:
            missing, higher = unsigned_above[step] & due, unsigned[step] & due
            if missing or higher:
                yield found(
                    "policy-approver-missing" if missing else "policy-approver-higher",
                    step.id,
                    citation=tier.citation,
                    amounts=routes.first_band(missing or higher),
                    approver=tier.approver,
                    document=tier.citation.title,
                    clause=tier.citation.clause,
                )


def _is_by(step: Step, approver: str) -> bool:
    """An Assistant Controller is not the Controller, so a role is never matched by a part of it."""
    role = caseless(approver)
    parts = [word for word in role.split() if word != "of"]
    forms = {role, "".join(word[0] for word in parts)} if len(parts) > 2 else {role}
    either = "|".join(map(re.escape, forms))
    named = re.search(vocabulary()["approver_in_name"].replace("ROLE", either), caseless(step.name))
    return caseless(step.owner) in forms or named is not None
