"""Who approves an amount."""

from collections import Counter
from functools import cache, partial

from core.answer import Answer
from core.messages import LANGUAGES, say
from core.money import Money
from graph.nlu.mentions import Amount, Entity
from graph.nlu.reader import Reading, loose_numbers
from graph.nlu.tokens import terms
from graph.requests.currency import rate_notes
from graph.requests.topic import AskDocuments, Call, Request, Topic
from graph.wording import Words
from tools.calculators.approvals import Approver, approval_rows, who_approves
from tools.gate import Unclear


def plan_approval(request: Request) -> Call[Approver]:
    window = request.window_or_today()
    kinds = list(dict.fromkeys(row.kind for row in approval_rows(request.context, window)))
    if not kinds:
        raise AskDocuments
    if fitting := _closest(request, kinds):
        request.remember("approval", *fitting)
    if not request.frame.all(Amount):
        raise AskDocuments(Unclear("approval.how_much", "amount"))
    if _is_only_part(request.reading):
        raise Unclear("approval.in_all", "amount")
    amount = request.amount("approval.how_much")
    if any(_is_bounded(request.reading, mention, "over") for mention in request.frame.all(Amount)):
        amount += Money.from_minor(1, amount.currency)  # "over 1,500" starts just above it
    candidates = [kind for kind in request.frame.keys("approval") if kind in kinds] or kinds
    if len(candidates) > 1:
        raise Unclear("approval.which_kind", "approval", candidates)
    request.currencies()  # "…and what is that in dollars?" is answered by the conversion
    return Call(
        who_approves,
        {"kind": candidates[0], "amount": amount, "window": window},
        partial(_word, request.words),
    )


def _is_only_part(reading: Reading) -> bool:
    """Three at 2,000 each, or 4,500 plus 20% tax, may need a higher approver than the amount stated."""
    slots = [mention.slot for mention in reading.mentions]
    several = "duration" in slots or slots.count("amount") > 1 or bool(loose_numbers(reading))
    each = reading.has("price_of", "one") or reading.has("per", "unit")
    taxed = "percent" in slots and reading.has("tax_side", "on_top")
    return not reading.has("per", "whole") and ((several and each) or taxed)


def _is_bounded(reading: Reading, amount: Amount, bound: str) -> bool:
    cues = (m for m in reading.mentions if isinstance(m, Entity) and m.kind == "bound" and bound in m.keys)
    return amount in reading.mentions and any(amount.gap(cue) <= 1 for cue in cues)


@cache
def _synonyms() -> list[list[set[str]]]:
    lines = zip(*(say(language, "approval.synonyms").splitlines() for language in LANGUAGES), strict=True)
    return [[terms(word) for word in "|".join(pair).split("|")] for pair in lines]


def _closest(request: Request, kinds: list[str]) -> list[str]:
    """The kinds that share most with the message. Its own words count for more than their synonyms."""
    said = request.terms
    implied = {
        term
        for group in _synonyms()
        if any(word <= said for word in group)
        for word in group
        for term in word
    }
    named = {kind: terms(kind) for kind in kinds}
    spread = Counter(term for words in named.values() for term in words)
    vague = terms(" ".join(say(language, "approval.vague") for language in LANGUAGES))
    scores = {
        kind: sum(
            (1 if term in said else 0.4) * (0.3 if term in vague else 1) / spread[term]
            for term in words & (said | implied)
        )
        + (words <= said)
        for kind, words in named.items()
    }
    best = max(scores.values())
    return [kind for kind, score in scores.items() if best > 0.1 and score > 0.75 * best]


def _word(words: Words, found: Approver) -> Answer:
    conversion = found.conversion
    amount = words.show(conversion.converted) + words.aside([conversion.amount] if conversion.rates else [])
    lower = words("approval.at_least" if found.includes_above else "approval.more_than", amount=found.above)
    upper = words(
        "approval.at_most" if found.includes_up_to else "approval.less_than", amount=found.up_to or ""
    )
    band = words("approval.band" if found.up_to else "approval.top_band", lower=lower, upper=upper)
    conclusion = words("approval.approver", approver=found.approver, kind=found.kind, amount=amount)
    return words.answer(conclusion, found, details=[band], notes=rate_notes(words, conversion))


TOPICS = {
    "approval": Topic(
        plan=plan_approval,
        slots=("amount", "approval", "period", "currency"),
        subject=("amount",),
        number=("amount",),
        looks_back=True,
        has_data=lambda company: company.approvals,
    )
}
