"""Words that always matter to a question of the books, in case the tagger has passed them over."""

import re
from dataclasses import replace

from graph.nlu.books import labels
from graph.nlu.tagger import Span, Tagged

_STATUS = (*labels.STATES, "status", "overdue", "due", "no_receipt", "not")
_WHEN = (*labels.TIMES, "this_year", "year_before", "ever", "other")
_GROUPED = (*labels.GROUPS, "other")
_OF_LEDGER = ("actuals", "budgets")
# A role, its words, the sources and measures it bears on, and the roles that already account for it.
_CUES = (
    ("unpaid", r"\bow(?:e|ed|es|ing)\b|欠", ("claims", "invoices"), (), _STATUS),
    ("waiting", r"[没未待](?:审批|批|审)(?!过)", ("claims", "invoices"), (), (*_STATUS, "awaits_me")),
    ("unpaid", r"\bunpaid\b|未付|未结", ("claims", "invoices"), (), _STATUS),
    ("paid", r"\b(?:reimbursed?|paid|pay)\b|付了|打了", ("claims", "invoices"), ("sum", "count"), _STATUS),
    (
        "no_receipt",
        r"(?:n'?t|\bnot?|missing|chas\w+|\bowe)\b.*\breceipts?\b",
        ("expenses",),
        (),
        ("no_receipt",),
    ),
    (
        "most",
        r"\b(?:biggest|largest|highest|priciest|most expensive)\b|最[大高贵]",
        ("actuals", "budgets", "claims", "expenses", "invoices"),
        ("sum",),
        ("most", "least", "limit", "other"),
    ),
    (
        "this_year",
        r"\b(?:full|whole|entire|for the|over the)[ -]year\b(?![ -](?:end|before))|全年",
        _OF_LEDGER,
        (),
        _WHEN,
    ),
    ("other", r"\breceipts?\b", ("expenses",), ("list", "sum", "count"), ("no_receipt", "receipt")),
    (
        "other",
        r"\b(?:br(?:ing|ought)|t(?:ake|ook)) in\b(?! to)|\bearn(?:ed)?\b|赚了|挣了",
        ("actuals", "budgets", ""),
        (),
        (),
    ),
    (
        "other",
        r"\bat (?:this|that|the current) (?:rate|pace)\b"
        "|[照按](?:[目当]前|现在|这)[这个的]*(?:速度|进度|趋势|势头)",
        _OF_LEDGER,
        ("sum", "list"),
        (),
    ),
    *(
        (
            f"by_{name}",
            rf"\b(?:each|every one) of (?:my|our|the) (?:\w+ )?(?:{words})s\b",
            _OF_LEDGER,
            ("sum",),
            _GROUPED,
        )
        for name, words in (
            ("project", "project|department|team|cost cent(?:er|re)"),
            ("vendor", "vendor|supplier"),
        )
    ),
    ("by_month", r"\beach(?= (?:of the (?:\w+ ){0,2})?months?\b)", _OF_LEDGER, ("sum",), _GROUPED),
    (
        "other",
        r"\b(?!(?:run|burn|budget|spend\w*|execution|current|present|same|th\w+|at?|what) )[a-z]+ rate\b",
        _OF_LEDGER,
        ("budget_used",),
        ("other", "thing"),
    ),
    ("other", r"\b(?:carr(?:y|ied)|roll(?:ed)?) (?:\w+ )?(?:over|forward)\b|结转|留到", ("budgets",), (), ()),
    ("other", r"\bun(?:spent|used|committed)\b", ("invoices", "claims"), (), ()),
    ("other", r"\b(?:(?:did|have|has)(?: not|n'?t)|never) (?:use|buy|bought|order)\w*", ("actuals",), (), ()),
)
_OF_APPROVING = re.compile(
    r"(?i)approv|sign|\bok|review|authori|queue|wait|pending|desk|plate|inbox|sit|stuck|hold|held"
    "|[批审签等待压卡点]|手上|我这"
)
_WHO_HOLDS = re.compile(
    r"(?i)\b(?:who(?:'?s| is| has)?\b[\w ]*|holding up) my\b(?! (?:approval|sign|ok|review))"
)
_RECORDS = {
    "claims": re.compile(r"(?i)\b(?:claims?|expenses?|reimbursements?)\b|报销"),
    "invoices": re.compile(r"(?i)\b(?:invoices?|bills?)\b|发票|应付|对公"),
}
_LARGEST_ROW = re.compile(
    r"(?i)\b(?:biggest|largest|highest) (?:\w+ )?(?:purchase|payment|invoice|charge|claim|transaction)\b"
)
_WITH = re.compile(r"(?i)\b(?:ones|those|is|are|still|sitting|stuck) with \Z")
_SINCE_THE_START = re.compile(r"(?i)\bsince (?:the )?(?:start|beginning|first) of (?:the )?")
_OWES_A_RECEIPT = re.compile(r"(?i)\bowe\b.*\breceipts?\b|欠[^,。?]*票")
_VERSUS = re.compile(r"(?i)([a-z]+) (?:vs\.?|versus) ")
_HOW_IT_DID = re.compile(r"(?i)\bhow(?:'s| did| is| are) [\w' -]{1,40} (?:do|doing|tracking)\b")
_OF_ONE_STANDING = {"unit", "our", "period", "this_year", "aside"}
_NAMES_A_BUDGET = re.compile(r"(?i)budg|plan|actual|left|remain|over|execution|%|预算")
_OF_BUDGET = re.compile(r"(?i)budget|plan|actual|spend|cost|total|year|quarter|month")
_ONE_ROW = re.compile(r"(?i) (cost|payment|invoice|bill|charge|expense|transaction)\b")


def records_named(text: str) -> str:
    """The source that the message names, or `payables` for both. The tagger is often torn between them."""
    named = [source for source, words in _RECORDS.items() if words.search(text)]
    return "payables" if len(named) > 1 else "".join(named)


def names_a_holder(text: str, span: Span) -> bool:
    """ "The ones with Ada" wait for her."""
    return bool(_WITH.search(text, 0, span.start))


def against_each_other(text: str, tagged: Tagged) -> Tagged:
    """Two names with "vs" between them are compared with each other, and not with a budget."""
    is_of_budgets = tagged.best("source") == "budgets" or tagged.best("measure") == "budget_used"
    if not is_of_budgets or not _VERSUS.search(text) or _NAMES_A_BUDGET.search(text):
        return tagged
    return _classed(tagged, source="actuals", measure="sum")


def against_the_budget(text: str, tagged: Tagged) -> Tagged:
    """How a project did is how it did against its budget, unless it is held against something else."""
    is_plain = tagged.best("source") == "actuals" and tagged.best("measure") in ("sum", "")
    if is_plain and _HOW_IT_DID.search(text) and {s.label for s in tagged.spans} <= _OF_ONE_STANDING:
        return _classed(tagged, source="budgets", measure="budget_used")
    return tagged


def _classed(tagged: Tagged, **values: str) -> Tagged:
    classes = dict(tagged.classes)
    for name, value in values.items():
        classes[name] = {value: 1.0} | {other: 0.0 for other in classes[name] if other != value}
    return replace(tagged, classes=classes)


def with_cues(text: str, spans: list[Span], source: str, measure: str) -> list[Span]:
    if not _OF_APPROVING.search(text) or _WHO_HOLDS.search(text):
        spans = [replace(span, label="me") if span.label == "awaits_me" else span for span in spans]
    spans = [_without_with(text, span) for span in _from_a_start(text, spans)]
    if source == "expenses" and _OWES_A_RECEIPT.search(text):
        spans = [replace(span, label="no_receipt") if span.label == "unpaid" else span for span in spans]
    for label, words, sources, measures, accounted in _CUES:
        bears = source in sources and measure in (measures or (measure,))
        is_new = not any(span.label in accounted for span in spans)
        if bears and is_new and (cue := re.search(words, text, re.IGNORECASE)):
            spans.append(Span(label, cue.start(), cue.end(), cue[0], 0.5))
    for side in _VERSUS.finditer(text):
        spans = _with_first_side(spans, side)
    if re.search(r"(?i)\bsingle\b", text):  # "the largest single vendor payment" ranks rows, and no vendors
        spans = [
            replace(span, label="other")
            if span.label in labels.GROUPS and _ONE_ROW.match(text, span.end)
            else span
            for span in spans
        ]
    if measure == "largest" and _LARGEST_ROW.search(text):  # so does "who had the largest purchase"
        spans = [span for span in spans if span.label != "by_person"]
    return sorted(spans, key=lambda span: span.start)


def _from_a_start(text: str, spans: list[Span]) -> list[Span]:
    """ "Since the start of May" runs on past May."""
    for cue in _SINCE_THE_START.finditer(text):
        if dated := next((span for span in spans if span.type == "period" and span.start == cue.end()), None):
            others = [span for span in spans if not cue.start() <= span.start <= cue.end()]
            spans = [*others, replace(dated, label="from")]
    return spans


def _without_with(text: str, span: Span) -> Span:
    """The tagger may take the small word before a holder's name for a part of it."""
    start = span.start + len("with ")
    if span.label in ("other", "thing") and start < span.end and _WITH.search(text, 0, start):
        return replace(span, start=start, words=text[start : span.end])
    return span


def _with_first_side(spans: list[Span], side: re.Match[str]) -> list[Span]:
    """What is held against a name is a name too, even if it is a word such as "export"."""
    start, end = side.span(1)
    own = [span for span in spans if span.start < end and start < span.end]
    is_against_a_name = any(
        span.label in labels.NAMES and 0 <= span.start - side.end() <= 4 for span in spans
    )
    is_read = any(span.label in (*labels.NAMES, *labels.TIMES, "other", "our") for span in own)
    if is_read or not is_against_a_name or _OF_BUDGET.match(side[1]):
        return spans
    return [*(span for span in spans if span not in own), Span("thing", start, end, side[1], 0.5)]
