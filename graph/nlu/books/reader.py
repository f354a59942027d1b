"""Fills a request of the books from a message, and accounts for its words."""

import re
from dataclasses import replace
from functools import partial

from core.text.tokens import phrase
from graph.nlu.books import labels
from graph.nlu.books.agreement import check, is_confirmed, is_doubted
from graph.nlu.books.claim_lines import find_by_dates, find_by_lines, open_lines
from graph.nlu.books.coherence import without_effect
from graph.nlu.books.conditions import fill_conditions, fill_numbers, holder_of
from graph.nlu.books.cues import records_named
from graph.nlu.books.filling import Filling
from graph.nlu.books.marks import count_in
from graph.nlu.books.message import Message
from graph.nlu.books.routing import SOURCE_OF, chance_of_an_order
from graph.nlu.books.subjects import fill_subjects
from graph.nlu.books.thesaurus import core
from graph.nlu.books.times import fill_times
from graph.nlu.draft import Draft, open_question
from graph.nlu.mentions import Entity, joined
from graph.nlu.vocabulary import shape, vocabulary_of
from graph.requests.books.request import BooksRequest
from graph.requests.request import AskDocuments
from permissions.scopes import visible_projects
from tools.gate import MOST_ROWS, Refused
from tools.queries.access import admitted
from tools.queries.completion import completed
from tools.queries.periods import TIMES
from tools.queries.request import Dates

SURE = 0.8
"""At this chance, the tagger overrules the classifier on whether the books are meant."""
_OF_BUDGETS = ("budget_used", "left", "overspend", "drivers")
_OF_PAYING = {"claims", "invoices", "payables"}
_SUPPLIERS = re.compile(r"(?i)\b(?:vendor|supplier|contractor|order|purchas|request)|供应商|采购|付款|款项")
_ASKS_WHO = re.compile(r"(?i)^who\b|[几两二三四五\d]家")
_OF_SINGLE_ROWS = re.compile(
    r"(?i)\b(?:payment|transaction|entr[yi]e?|invoice|bill|claim|charge|purchase|item|line)s?\b|[单每一][笔张]"
)
_GROUP_OF = {"projects": "project", "categories": "category", "vendors": "vendor", "people": "person"}


def fill_books(draft: Draft) -> BooksRequest:
    if draft.base and (draft.reading.intent == "repeat" or is_confirmed(draft)):
        return draft.before(BooksRequest)
    message = Message(draft)
    if is_doubted(draft.base) and not _follows(message):
        draft.base = None  # it has been said another way
    try:
        return _fill(message)
    except Refused as refusal:
        if _may_be_of_a_rule(message):
            raise AskDocuments from refusal  # a question about a rule is never refused
        raise


def _may_be_of_a_rule(message: Message) -> bool:
    """The tagger thinks it likely, or one of its members does and the classifier leaves room for that."""
    if message.tagged.classes["source"]["documents"] > 0.4:
        return True
    readings = (message.tagged, *message.tagged.dissent)
    is_read_so = any(each.best("source") == "documents" for each in readings)
    return is_read_so and message.draft.reading.intents.get("policy", 0) > 0.05


def _fill(message: Message) -> BooksRequest:
    draft, unread = message.draft, replace(message.draft)
    filling = _read(message)
    follows = _follows(message)
    if not (filling.left_over or filling.doubts):
        check(filling, (partial(_read, Message(replace(unread), each)) for each in message.tagged.dissent))
    if filling.left_over or (filling.doubts and not filling.is_of_ledger):
        _refuse_the_unseen(filling)
    if _may_be_of_a_rule(message) and filling.is_of_ledger:
        admitted(completed(filling.request), draft.context)
    draft.used += draft.reading.mentions  # the tagger has accounted for them
    draft.patch |= filling.patch or ({"form": "text"} if follows and filling.left_over else {})
    draft.doubts += filling.doubts
    draft.notes += dict.fromkeys(filling.notes)
    draft.reasons += [draft.words("books.no_such_account", words=span.words) for span in filling.missing]
    draft.left_over += joined(message.text, filling.left_over)
    if follows and draft.base and not filling.before.model_fields_set and _names_rows(draft.base.request):
        draft.left_over += _pronouns(message)  # what "it" stood for has not been carried over
    return filling.request


def _read(message: Message) -> Filling:
    """Of the sources that may be meant, the first that can hold all of the message is taken."""
    draft, odds = message.draft, message.tagged.classes["source"]
    if chance_of_an_order(message.tagged) > SURE:
        raise Refused("ask.no_changes")
    is_of_a_record = any(m.slot in ("id", "order") for m in message.marks.mentions)
    if odds["documents"] > SURE and not (is_of_a_record or draft.asked):
        raise AskDocuments
    last = draft.earlier[-1] if draft.earlier else None
    if not draft.base and last and isinstance(last.request, BooksRequest):
        draft.base = last if _follows(message) or _has_no_subject(message, last.request) else None
    if not (draft.base or message.spans or message.tagged.best("measure")) and odds["documents"] > 1 - SURE:
        raise AskDocuments  # nothing in it is about the books
    tried = []
    for source in _sources(message):
        tried.append(filling := _filled(message, source))
        if not filling.left_over:
            return filling
    return tried[0]


def _pronouns(message: Message) -> list[Entity]:
    return [] if message.of(*labels.NAMES) else [e for e in message.draft.entities("link") if "it" in e.keys]


def _follows(message: Message) -> bool:
    """It takes less where the message has a pronoun, or does not say which records it is about."""
    needed = 0.1 if _pronouns(message) else SURE if message.tagged.best("source") else 1 - SURE
    return message.tagged.classes["follows"]["yes"] > needed


def _names_rows(request: object) -> bool:
    return isinstance(request, BooksRequest) and any(getattr(request, name) for name in _GROUP_OF)


def _has_no_subject(message: Message, last: BooksRequest) -> bool:
    """After a question of the ledger, "the largest vendors?" are those of the same rows."""
    sources = {last.source, message.tagged.best("source") or last.source}
    is_bare = not message.of(*labels.NAMES, *labels.TIMES, "our", "whole", "all_units", "this_year", "other")
    return is_bare and sources <= {"actuals", "budgets"}


def _refuse_the_unseen(filling: Filling) -> None:
    """With words left over nothing is run, so the engine cannot refuse what is not the asker's to see."""
    principal, people = filling.context.principal, filling["people"]
    if filling.is_of_ledger and not visible_projects(filling.context.company, principal):
        is_sure = sum(filling.message.tagged.classes["source"][each] for each in ("actuals", "budgets")) > 0.9
        if not (filling.has("unit", "our", "whole", *labels.TIMES) and is_sure):
            raise AskDocuments(Refused("books.no_project") if filling.has("thing") and is_sure else None)
    elif filling.source in ("claims", "expenses") and not principal.has("claims", "all"):
        is_of_others = people and principal.id not in people
        if is_of_others and not filling.names.has_rows(people=people):
            raise Refused("books.not_yours")


def _sources(message: Message) -> list[str]:
    draft, company, principal = message.draft, message.draft.context.company, message.draft.context.principal
    measure, first = message.tagged.best("measure"), _likeliest_source(message)
    is_ledger, others = first in ("actuals", "budgets"), []
    if is_ledger and measure not in _OF_BUDGETS:
        is_personal: object = message.of("me") and not visible_projects(company, principal)
        is_named = any(message.names("expenses").person(span.words) for span in message.of("person"))
        is_clerk = principal.has("claims", "all") and not visible_projects(company, principal)
        may_be_of_cards = message.of("other") or message.tagged.classes["source"]["expenses"] > 1 - SURE
        is_personal = is_personal or (is_clerk and may_be_of_cards and company.batch("expenses"))
        if (is_personal or is_named or message.of(*labels.OF_EXPENSES)) and not message.of("unit"):
            first, others = "expenses", [first]
        elif measure != "run_rate" and (measure not in ("sum", "") or not _is_said(message, "budgets")):
            first = "actuals" if not draft.base or measure else first
    elif first == "claims" and not draft.base and not message.tagged.best("lead"):
        others = ["invoices" if message.of("status") else "expenses"]
        types = message.names("expenses").chart
        if measure == "sum" and any(types.fit(phrase(span.words)).best for span in message.of("thing")):
            first, others = "expenses", [first]  # the lines of a claim say what each was for
    elif first == "expenses" and not message.of(*labels.OF_EXPENSES) and not draft.base:
        others = ["claims"] if message.of("me", "person") else ["actuals"]
    elif (
        first == "invoices" and measure == "duplicates" and message.tagged.classes["source"]["actuals"] > 0.2
    ):
        others = ["actuals"]
    elif first == "payables" and message.of("thing"):
        others = ["invoices"]
    elif first == "invoices" and measure == "sum" and not message.of(*labels.STATES, "overdue", "due"):
        others = ["actuals"]
    if first == "expenses" and not company.batch("expenses") and not message.of(*labels.OF_EXPENSES):
        first = (
            "claims" if message.of("me", "person", "everyone") or not company.batch("actuals") else "actuals"
        )
    return [first, *(source for source in others if company.batch(source))]


def _is_said(message: Message, source: str) -> bool:
    return message.tagged.best("source") == source


def _likeliest_source(message: Message) -> str:
    draft, context = message.draft, message.draft.context
    for span in message.of("id"):
        source, column = holder_of(context, span.words) or ("", "")
        if column == "purchase_order":
            message.spans[message.spans.index(span)] = replace(span, label="order")
        kind = vocabulary_of(context.store, context.company).id_shapes.get(shape(span.words)) or "project"
        if source or kind != "project":
            is_of_lines = (source or f"{kind}s") == "claims" and bool(message.of(*labels.OF_EXPENSES))
            return "expenses" if is_of_lines else source or f"{kind}s"
    if message.of(*labels.OF_INVOICES):
        return "invoices"
    for own in map(message.mention, message.of("status")):
        if isinstance(own, Entity) and not message.of(*labels.OF_EXPENSES):
            company = context.company
            holds = [own.keys[0] in each for each in (company.claim_statuses, company.invoice_statuses)]
            if holds[0] != holds[1]:
                return "claims" if holds[0] else "invoices"
    odds = {
        name: chance
        for name, chance in message.tagged.classes["source"].items()
        if name not in ("order", "documents")
    }
    said = next(iter(odds)).replace("approvals", "payables")
    if (
        draft.base
        and isinstance(draft.base.request, BooksRequest)
        and (not said or max(odds.values()) < SURE)
    ):
        said = draft.base.request.source
    said = said or SOURCE_OF.get(draft.intent, draft.intent)
    if said in _OF_PAYING and (message.of("awaits_me") or draft.before(BooksRequest).awaiting):
        said = records_named(message.text) or said
    if (
        said == "invoices"
        and message.of("me")
        and not (message.of(*labels.NAMES) or _names_invoices(message))
    ):
        said = "payables"  # "have I anything outstanding" is as much about claims
    is_of_lines = bool(message.of(*labels.OF_EXPENSES)) and not message.tagged.best("lead")
    return "expenses" if said == "claims" and is_of_lines else said


def _names_invoices(message: Message) -> bool:
    return bool(message.draft.base or records_named(message.text) or _SUPPLIERS.search(message.text))


def _filled(message: Message, source: str) -> Filling:
    before = message.draft.before(BooksRequest)
    is_ledger = {before.source, source} <= {"actuals", "budgets"}
    goes_on = before.source == source or is_ledger or _turns_to_other_records(message, before, source)
    is_new = not (message.draft.base and goes_on)
    filling = Filling(message, source, before)
    fill_numbers(filling)
    if is_new or filling.patch or (before.ids and message.of(*labels.NAMES, "me")):
        filling.before = BooksRequest()
        filling.patch["source"] = source
    _fill_measure(filling)
    fill_subjects(filling)
    fill_times(filling)
    fill_conditions(filling)
    _fill_groups(filling)
    _reconcile(filling)
    filling.left_over += without_effect(filling)
    find_by_lines(filling)
    find_by_dates(filling)
    open_lines(filling)
    return filling


def _turns_to_other_records(message: Message, before: BooksRequest, source: str) -> bool:
    """ "Just the invoices" keeps the conditions of the last question, unless they picked out a record."""
    is_particular = before.ids or before.memo or before.vendors or before.purchase_orders
    is_narrowed = before.source == "payables" and _follows(message)
    return {before.source, source} <= _OF_PAYING and not is_particular and (is_narrowed or not message.spans)


def _measure(filling: Filling) -> str:
    """It is asked about where the tagger is torn between two whose replies differ."""
    draft, odds = filling.message.draft, filling.message.tagged.classes["measure"]
    if draft.asked == "measure":
        options = {draft.words(f"books.option_{name}"): name for name in odds if name}
        if filling.message.text in options:
            return options[filling.message.text]
    best, second, *_ = odds
    alike = {"", "sum", "largest"} if filling.message.of(*labels.GROUPS) else {"", "sum"}
    alike |= {"budget_used", "left", "overspend"} if filling.source == "budgets" else set()
    alike |= set() if filling.is_of_ledger else {"list", "count"}
    chance = sum(odds[name] for name in alike) if best in alike else odds[best]
    if chance < 0.4 and best and second:
        choices = [draft.words(f"books.option_{name}") for name in (best, second)]
        filling.doubts.append(open_question("books.which_measure", "measure", choices))
    return best


def _fill_measure(filling: Filling) -> None:
    patch, measure = filling.patch, _measure(filling)
    if not measure and "source" in patch:
        measure = {"actuals": "sum", "budgets": "budget_used"}.get(filling.source, "list")
    if measure == "oldest":
        patch |= {"measure": "list", "order": "ascending", "limit": 1, "group_by": []}
        if not (filling.is_of_ledger or filling["statuses"] or filling["status_words"]):
            patch["statuses"] = labels.OPEN
    elif measure:
        measure = patch["measure"] = "count" if measure == "distinct" else measure
        patch["count_of"] = None
        if measure != filling.before.measure:
            patch |= {"nth": None, "group_above": None, "group_below": None}
            patch |= {"limit": None, "order": "descending", "lead": None, "part": [], "standing": None}
        if measure not in ("sum", "share", "count", *_OF_BUDGETS[:3]):
            patch |= {"group_by": [], "compare_with": None, "rank_by": "value"}
        elif measure == "sum" and not filling.has(*labels.NAMES):
            patch |= {"group_by": [], "limit": None}
    if filling.before.source != filling.source:
        patch["source"] = filling.source
    if (lead := filling.says("lead")) and not (lead == "paid" and filling.has("due")):
        patch["lead"] = lead
    if filling.before.form != "text":
        patch["form"] = "text"


def _fill_groups(filling: Filling) -> None:
    message, patch = filling.message, filling.patch
    spans = message.of(*labels.GROUPS)
    groups = list(dict.fromkeys(span.label.removeprefix("by_") for span in spans))
    if filling["measure"] == "duplicates":
        return  # "same vendor, same amount" says what a duplicate is
    if filling.says("measure") == "distinct":
        groups = _fill_counted(filling, groups)
    several = [group for name, group in _GROUP_OF.items() if len(patch.get(name, ())) > 1]
    if filling.says("apart") or (filling.has("most", "least") and not groups):
        groups = list(dict.fromkeys([*several[:1], *groups]))
    elif filling["measure"] == "sum" and not (groups or filling["group_by"] or filling["compare_with"]):
        groups = several[:1]  # the reply then gives the total and each of them
    filling.left_over += [span for span in spans if span.label.removeprefix("by_") in groups[2:]]
    if groups:
        patch |= {"group_by": groups[:2], "limit": None, "nth": None}
        if filling["measure"] in ("list", "largest", "latest") and not filling.says("measure"):
            patch["measure"] = "sum"
        _fill_kind_of_project(filling)
        if "year" in groups and not filling["period"]:
            patch["period"] = Dates()
    if filling.has("most", "least", "rise", "fall"):
        patch["order"] = "ascending" if filling.has("least", "fall") else "descending"
        if filling.has("rise", "fall"):
            patch["rank_by"] = "change_percent" if filling["lead"] == "percent" else "change"
        if not filling["group_by"] and filling["measure"] == "overspend" and filling.has("most"):
            patch["measure"] = "drivers"
        elif not filling["group_by"] and filling["measure"] in ("sum", "list") and not filling.left_over:
            patch["measure"] = "smallest" if filling.has("least") else "largest"
        elif set(filling["group_by"]) & set(TIMES) and not filling.has("rise", "fall"):
            patch["limit"] = 1
    if filling["measure"] == "largest" and _ASKS_WHO.search(message.text) and filling.has("limit"):
        patch |= {"measure": "sum", "group_by": ["vendor" if filling.source != "claims" else "person"]}
    _fill_places(filling)
    _move_bounds(filling)


def _fill_kind_of_project(filling: Filling) -> None:
    """ "Which clinic" ranks only the clinics, where the names say that some projects are and others not."""
    spans, projects = filling.message.of("by_project"), filling.context.company.projects
    kind = core(phrase(spans[0].words), "unit") if len(spans) == 1 else ()
    if kind and filling.is_of_ledger and not (filling["projects"] or filling["without"].projects):
        visible = filling.names.project_ids
        named = sorted(id for id in visible if phrase(projects[id].name)[-len(kind) :] == kind)
        if 1 < len(named) < len(visible):
            filling.patch["projects"] = named


def _fill_counted(filling: Filling, groups: list[str]) -> list[str]:
    """In "how many vendors each month", one dimension is counted. Gives those that are left to group by."""
    counted = next((group for group in groups if group not in TIMES), groups[0] if groups else None)
    filling.patch |= {"count_of": counted, "group_by": [], "limit": None}
    return [group for group in groups if group != counted]


def _fill_places(filling: Filling) -> None:
    for span in filling.message.of("limit", "nth"):
        count = count_in(span.words, filling.message.setting)
        if count and count <= MOST_ROWS:
            filling.patch |= {"limit": None, "nth": None, span.label: count}
        else:
            filling.left_over.append(span)
    if filling.has("nth") and not filling["group_by"] and filling["measure"] == "sum":
        filling.patch["measure"] = "largest"


def _move_bounds(filling: Filling) -> None:
    """ "Vendors paid over 5,000" bounds each total, and "payments over 5,000 by vendor" each row."""
    is_of_totals = filling.has(*labels.GROUPS) and not _OF_SINGLE_ROWS.search(filling.message.text)
    if (is_of_totals or filling.says("bound")) and (filling["group_by"] or filling["count_of"]):
        for side in {"above", "below"} & filling.patch.keys():
            filling.patch[f"group_{side}"] = filling.patch.pop(side)


def _reconcile(filling: Filling) -> None:
    """What the parts imply together."""
    patch = filling.patch
    of_lines = any(filling[name] for name in ("vendors", "memo", "above", "below", "is_credit"))
    of_lines |= "vendor" in filling["group_by"] or filling["measure"] in ("list", "largest", "count")
    is_stated = _is_said(filling.message, "budgets")
    if filling["source"] == "budgets" and (of_lines or filling.says("measure") == "sum") and not is_stated:
        patch["source"] = "actuals"  # a vendor or an entry has no budget
        patch["measure"] = "sum" if filling["measure"] in _OF_BUDGETS else filling["measure"]
        patch["standing"] = None
    if (
        filling.source == "expenses"
        and _is_said(filling.message, "claims")
        and not filling.has(*labels.OF_EXPENSES)
    ):
        patch["is_claimed"] = True if filling["measure"] != "duplicates" else None
    if filling.is_of_ledger and filling["people"]:
        filling.left_over += filling.message.of(*labels.NAMES)[:1]
    compares = filling["compare_with"] or filling["group_by"]
    asks_for_change = patch.get("lead") in ("difference", "percent") and filling["measure"] == "sum"
    if filling.is_of_ledger and asks_for_change and not compares:
        patch["compare_with"] = "year_before"
