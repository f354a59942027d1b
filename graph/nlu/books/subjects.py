"""What a question is about: the projects, accounts, vendors, people and memos that it names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from core.text.characters import HAN
from core.text.tokens import phrase, terms, tokenize
from graph.nlu.books import labels, thesaurus
from graph.nlu.books.accounts import Account
from graph.nlu.books.cues import names_a_holder
from graph.nlu.books.filling import Filling
from graph.nlu.books.names import Kind, Link, options_of, which
from graph.nlu.draft import name_of
from graph.nlu.mentions import Entity
from graph.nlu.tagger import Span

Named = list[tuple[Span, Link]]
_JOINS = re.compile(r"(?i)(\w*,)? ?(and|plus|or|vs\.?|versus|[&+、和与跟及或加]|加上|还有) ?(on |for |the )*")
_CONNECTOR = re.compile(r"(?i)(that|which|by|per|in|to|for|from|with|on|at)\b|[按去到在每]")
_PHASE = re.compile(r"(?i)phase|stage|[\d一二三四五六][期号标]")
_OF_A_PROJECT = re.compile(r"(?i) ?(project|department|cost cent|项目|部门)")
_WITH_ACCOUNTS = ("actuals", "budgets", "expenses")
_PLACES = {"not": "without", "part": "part", "approver": "awaiting"}


def fill_subjects(filling: Filling) -> None:
    named: dict[tuple[str, Kind], Named] = defaultdict(list)
    for run in _runs(filling):
        for span, link in _linked(filling, run):
            is_held = link.kind == "people" and names_a_holder(filling.message.text, span)
            role = "approver" if is_held and filling.source not in _WITH_ACCOUNTS else span.label
            named[_PLACES.get(role, ""), link.kind].append((span, link))
    _check_joins(filling, named)
    if filling["measure"] == "share":
        _find_the_part(named)
        filling.left_over += _outside_the_whole(named)
    for (place, kind), links in sorted(named.items()):
        if keys := _keys(filling, kind, links, place):
            _put(filling, place, kind, keys)
    _check_memo(filling, named["", "memo"])
    _check_account(filling, named["", "categories"], named["", "vendors"])


def _runs(filling: Filling) -> list[list[Span]]:
    """Spans that touch, and so may be pieces of one name."""
    runs: list[list[Span]] = []
    text, widened = filling.message.text, filling.message.widened
    for span in filling.message.of(*labels.NAMES, "other"):
        if span.type in ("period", "status") or filling.is_a_status_left_out(span):
            filling.left_over += [span] * (span.label == "other")
        elif runs and text[widened(runs[-1][-1]).end : widened(span).start] in ("", " ", "-", " & ", "&"):
            runs[-1].append(span)
        else:
            runs.append([span])
    return runs


def _linked(filling: Filling, run: list[Span]) -> Named:
    found = [(span, _links(filling, span)) for span in run]
    if len(run) > 1 and len({_PLACES.get(span.label) for span in run}) == 1:
        chief = max(run, key=lambda span: (span.label != "other", len(span.words)))
        whole = filling.message.widened(filling.message.stretch(chief, run[0].start, run[-1].end))
        links = _links(filling, whole)
        is_whole = all(each is not None for _, each in found)
        if (
            links
            and not links[0].is_choice
            and (not is_whole or (len(links) == 1 and links[0].kind != "memo"))
        ):
            return [(whole, link) for link in links]
        if _is_another_project(found):
            found = [(replace(whole, label="unit"), None)]
        elif not is_whole and (all(span.label == "unit" for span in run) or not any(e for _, e in found)):
            found = [(whole, links)]
    named = [(span, link) for span, links in found for link in links or ()]
    for span in (span for span, links in found if links is None):
        named += _unlinked(filling, span)
    return named


def _is_another_project(found: list[tuple[Span, list[Link] | None]]) -> bool:
    """Whoever may see North Depot has not asked about it by naming "North Wharf", or its second phase."""
    (_, first), (span, second), *_ = found
    is_a_name = span.label == "unit" or span.words[0].isupper() or _PHASE.match(span.words)
    is_other = second is None or (bool(second) and second[0].is_choice and second[0].kind != "projects")
    if first is None:
        return found[0][0].label == "unit" and bool(second and second[0].kind == "projects")
    return bool(first and first[0].kind == "projects" and is_a_name and is_other)


def _links(filling: Filling, span: Span) -> list[Link] | None:
    """Empty for words that name nothing in particular, and None for a name that is not found."""
    names, mention = filling.names, filling.message.mention(span)
    if isinstance(mention, Entity) and mention.kind == "person" and span.label != "other":
        return [Link("people", mention.keys, span.words, len(mention.keys) > 1)]
    if isinstance(mention, Entity) and mention.kind == "project":
        is_account = span.label != "unit" and names.chart.exactly(span.words)
        known = Link("projects", mention.keys, span.words, len(mention.keys) > 1)
        is_visible = set(mention.keys) <= names.project_ids
        link = names.account(span.words) if is_account else known if is_visible else names.project(span.words)
        return [link] if link else None
    # "The travel claim" is just the claim, but "how many travel claims" are not all of them.
    is_a_kind = filling["measure"] == "count" and thesaurus.is_spending(phrase(span.words))
    lists = ["unit"] if span.label == "unit" else ["record"] * (filling.source == "claims" and not is_a_kind)
    if not thesaurus.core(phrase(span.words), *lists) and not names.chart.exactly(span.words):
        return []
    if span.type not in ("", "number", "id"):
        return None
    is_quoted = filling.message.text[span.start - 1 : span.start] in tuple("\"“'‘「")
    role = (
        "person"
        if span.label == "approver"
        else "thing"
        if is_quoted and span.label == "other"
        else span.label
    )
    may_be_a_name = span.confidence < 0.9 and not _CONNECTOR.match(span.words)
    if role == "other" and may_be_a_name and not filling.has("thing", "memo"):
        role = "thing"  # with nothing else named, it may be what the question is about
    whole = filling.message.widened(span)
    links = names.link(span.words, role) or (
        names.link(whole.words, role) if whole.words != span.words else []
    )
    is_a_guess = links and links[0].kind == "categories" and links[0].is_choice
    if span.label == "unit" and (len(links) > 1 or filling.source == "budgets"):
        is_a_guess = is_a_guess or any(link.kind in ("memo", "vendors") for link in links)
    return None if not links or (is_a_guess and _is_used_as_a_project(filling, span)) else links


def _unlinked(filling: Filling, span: Span) -> Named:
    principal = filling.context.principal
    is_lookup = filling["measure"] in ("list", "latest") and filling.source in ("claims", "invoices")
    if _is_used_as_a_project(filling, span):
        # The engine refuses it, or says that one of the names is not among those that the asker may see.
        return [(span, Link("projects", (span.words,), span.words))]
    if filling.source == "claims" and is_lookup and span.label in ("thing", "unit", "memo"):
        if link := filling.names.some_of_memo(span.words):
            return [(span, link)]
        if filling.has("person") and not principal.has("claims", "all"):
            return [(span, Link("memo", (span.words,), span.words))]
    is_identified = filling.has("id", "order") or (
        filling.source == "invoices" and filling.has("exactly", "about")
    )
    is_beside = filling.has("id") and filling.says("lead")
    if is_lookup and (span.label != "other" or is_beside) and (is_identified or span.label == "detail"):
        return []  # the reply shows the record, so the asker sees whether it is the one
    filling.left_over.append(whole := filling.message.widened(span))
    if span.label in ("thing", "part") and span.confidence > 0.5 and filling.source in _WITH_ACCOUNTS:
        filling.missing.append(whole)
    return []


def _is_used_as_a_project(filling: Filling, span: Span) -> bool:
    """Judged from the wording and the visible names alone, and never of someone who sees all."""
    if not filling.is_of_ledger or filling.context.principal.has("budgets", "all"):
        return False
    if span.label == "unit":
        return span.confidence > 0.3
    message, said = filling.message, phrase(span.words)
    if span.label not in ("thing", "person", "other") or span.type or thesaurus.is_known(said):
        return False
    others = [each for each in message.spans if not span.start <= each.start < span.end]
    units = [each for each in others if each.label in ("unit", "our")]
    gaps = (message.text[min(each.end, span.end) : max(each.start, span.start)] for each in units)
    is_proper = span.words[0].isupper() and not thesaurus.is_spending(said)
    if is_proper and (any(map(_JOINS.fullmatch, gaps)) or (filling.source == "budgets" and not units)):
        return True
    if units or any(each.label == "other" for each in others):
        return False
    # "Same for X" after a question about a project names another, and so does "X, last quarter".
    follows = filling.before.projects and not filling.before.vendors and not thesaurus.is_spending(said)
    is_all_of_it = all(each.type == "period" for each in others)
    opens = span.label != "other" and span.start == 0 and not thesaurus.is_spending(said)
    is_akin = filling.names.projects.opening(said[: 2 if HAN.match(span.words) else 1])
    return bool((follows and is_all_of_it) or opens or is_akin or _OF_A_PROJECT.match(message.text, span.end))


def _check_joins(filling: Filling, named: dict[tuple[str, Kind], Named]) -> None:
    """An account and a vendor narrow each other, so "rent and Acme" cannot be one total."""
    kinds: tuple[Kind, ...] = ("categories", "vendors", "memo")
    things = sorted((pair for kind in kinds for pair in named.get(("", kind), ())), key=lambda p: p[0].start)
    for (one, first), (other, second) in pairwise(things):
        if first.kind != second.kind and _JOINS.fullmatch(filling.message.text[one.end : other.start]):
            span, link = (one, first) if second.kind == "categories" else (other, second)
            if (span, link) not in named["", link.kind]:
                continue
            named["", link.kind].remove((span, link))
            if link.kind == "memo" and (account := filling.names.account(link.words, or_memo=False)):
                named["", "categories"].append((span, account))
            else:
                filling.left_over.append(span)


def _find_the_part(named: dict[tuple[str, Kind], Named]) -> None:
    """Of two accounts the smaller is the part. A project, and then an account, is the wider of two kinds."""
    links = [*named.get(("", "categories"), ()), *named.get(("part", "categories"), ())]
    parts = {kind for place, kind in named if place == "part"}
    if len(links) == 2 and parts <= {"categories"}:
        inner, outer = sorted(links, key=lambda pair: len(_posted(pair[1].accounts)))
        if _posted(inner[1].accounts) < _posted(outer[1].accounts):
            named["", "categories"], named["part", "categories"] = [outer], [inner]
    wider: tuple[Kind, ...] = ("projects", "categories")
    for kind in wider:
        if kind in parts and len(parts) > 1 and ("", kind) not in named:
            named["", kind] = named.pop(("part", kind))
            parts.remove(kind)


def _outside_the_whole(named: dict[tuple[str, Kind], Named]) -> list[Span]:
    """An account that has nothing in common with the whole is no part of it."""
    whole = _posted(tuple(each for _, link in named.get(("", "categories"), ()) for each in link.accounts))
    parts = named.get(("part", "categories"), ())
    return [span for span, link in parts if whole and not whole & _posted(link.accounts)]


def _keys(filling: Filling, kind: Kind, named: Named, place: str) -> list[str]:
    links = [_settled(filling, link, named) for _, link in named]
    if kind == "categories":
        text, spans = filling.message.text, [span for span, _ in named]
        is_a_list = len(spans) > 1 and all(
            _JOINS.fullmatch(text[a.end : b.start]) for a, b in pairwise(spans)
        )
        links = list(_narrowed(links, apart=is_a_list or bool(filling.says("apart"))))
    for link in links:
        if link.is_choice and place:
            filling.left_over += [span for span, each in named if each.words == link.words]
        elif link.is_choice:
            filling.doubts.append(which(filling.context, link))
        elif link.is_reworded:
            words = filling.message.draft.words
            filling.notes.append(
                words("ask.read_as", words=link.words, name=options_of(filling.context, link))
            )
    keys = list(dict.fromkeys(key for link in links if not link.is_choice for key in link.keys))
    if kind == "projects" and not filling.says("apart") and place != "without":
        under = filling.context.company.descendants
        keys = [key for key in keys if not any(other != key and other in under(key) for other in keys)]
    return keys


def _settled(filling: Filling, link: Link, named: Named) -> Link:
    """A name that fits several is settled by another word, by the choices offered, or by the last request."""
    if not link.is_choice or len(link.keys) == 1:
        return link
    context, base = filling.context, filling.message.draft.base
    options = dict(zip(link.keys, options_of(context, link), strict=False))
    earlier = terms(" ".join(name_of(context, "project", key) for key in filling.before.projects))
    akin = {key: len(terms(option.partition(" (")[0]) & earlier) for key, option in options.items()}
    # An account is only offered as like the word, and "of utilities, how much was gas" is not all of it.
    others = [other for _, other in named if {*other.keys} & {*link.keys} and link.kind != "categories"]
    for keys in (
        [key for key in link.keys if all(key in other.keys for other in others)],
        [key for key, option in options.items() if base and option in base.options],
        [key for key in akin if akin[key] == max(akin.values()) > 1 and key not in filling.before.projects],
    ):
        if len(keys) == 1:
            return replace(link, keys=tuple(keys), is_choice=False)
    if link.kind == "vendors" and filling["measure"] == "list":
        every = dict.fromkeys([*link.keys, *filling.names.vendors.part(phrase(link.words))])
        return replace(link, keys=tuple(every), is_choice=False)  # each row says whose it is
    if link.kind == "people" and not context.principal.has(filling.names.access, "all"):
        return replace(link, is_choice=False)  # nobody is asked to choose before a refusal
    return link


def _posted(accounts: tuple[Account, ...]) -> frozenset[str]:
    return frozenset().union(*(account.posted for account in accounts))


def _narrowed(links: list[Link], *, apart: bool) -> Iterator[Link]:
    """In "fuel and repairs for the vans", the vans say which repairs are meant and add nothing."""

    def inside(link: Link, outer: Link) -> tuple[Account, ...]:
        within = _posted(outer.accounts)
        choices = ([a for a in each if a.posted < within] for each in (link.accounts, link.others))
        return tuple(next(filter(None, choices), ())) if link is not outer else ()

    outers = [] if apart else [outer for outer in links if any(inside(link, outer) for link in links)]
    outer = max(outers, key=lambda link: len(_posted(link.accounts)), default=None)
    for link in links:
        if outer and (accounts := inside(link, outer)):
            yield replace(link, keys=tuple(account.name for account in accounts), accounts=accounts)
        elif link is not outer:
            yield link


def _put(filling: Filling, place: str, kind: Kind, keys: list[str]) -> None:
    patch, draft = filling.patch, filling.message.draft
    if place == "without":
        filling.add_within("without", kind, keys)
    elif place == "awaiting" and kind == "people":
        patch["awaiting"] = keys
    elif place == "part":
        if filling[kind] and kind not in filling.before.part:
            filling.add_within("among", kind, filling[kind])
        patch[kind], patch["part"] = keys, [*patch.get("part", ()), kind]
    elif filling.says("add") or draft.asked == kind:
        patch[kind] = list(dict.fromkeys([*filling[kind], *keys]))
    else:
        patch[kind] = keys
    if not place and any(doubt.slot == kind for doubt in filling.doubts):
        patch[kind] = keys


def _check_memo(filling: Filling, named: Named) -> None:
    """Words that are in the memos of other accounts only say nothing of this one."""
    guessed = [span for span, _ in named if span.label != "memo"]
    if len(guessed) > 1 and not tokenize(filling.message.text[guessed[0].end : guessed[1].start]):
        filling.patch["memo"] = [" ".join(filling["memo"])]
    filters = {kind: filling[kind] for kind in ("categories", "vendors") if filling[kind]}
    if guessed and filters and not filling.names.has_rows(memo=filling["memo"], **filters):
        filling.left_over += guessed
        filling.patch["memo"] = []


def _check_account(filling: Filling, accounts: Named, vendors: Named) -> None:
    """A vendor that has never been booked to the account suggests that one of the two was misread."""
    if not (accounts and vendors and filling["categories"] and filling["vendors"]):
        return
    if not filling.names.has_rows(categories=filling["categories"], vendors=filling["vendors"]):
        filling.left_over += [span for span, _ in accounts]
        filling.patch["categories"] = []
