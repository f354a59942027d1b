"""The rules of a policy's prose that code applies: its deadlines, whether a limit counts tax, and its bans.

Search finds the sentences, and one is taken only if its own words plainly state the rule.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from core.answer import Citation
from core.errors import UserError
from core.messages import say
from kb.figures import stated
from tools.citing import SentenceId, quote_sentences
from tools.gate import Context, authorize
from tools.policies import PolicyQuery, search_policies, top_passages
from tools.receipts.checking import Finding
from tools.receipts.receipt import words_of

PASSAGES = 12
_A_DEADLINE = re.compile(
    r"(?is)(?=.*(?:\b(?:submit|fil(?:e|ed|ing)\b|lodge|claimed\b|turn(?:ed)? in\b)|提交|办理|完成|报账|报销))"
    r"(?=.*(?:\b(?:claim|expense|reimbursement|receipt)|报销|报账))"
    r"(?=.*(?:\b(?:within|later than)\b|[日天月周][以之]?内))"
)
_ANOTHER_DEADLINE = re.compile(
    r"(?i)\b(?:re-?submit|returned to|advance|appeal|repa(?:y|id)|approvers?\b"
    r"|(?:is|are|be) (?:paid|reimbursed|processed) within|relocation|tuition|insurance)"
    r"|借款|备用金|退回|审核|付至|到账|支付|打款"
)
_NEVER_PAID = re.compile(
    r"(?i)(?:^\W*(?:an? |any )?(?:expense |reimbursement )?(?:expense|claim|receipt|request|report)s? "
    r"(?:that (?:is|are) |submitted |filed |received )?(?:more than|older than|later than|over|after) "
    r"(?P<en>[^,;]{1,60}?) (?:(?:is|are|will|shall|can) ?(?:not|never)(?: be)? (?:reimbursed|paid|accepted)"
    r"|(?:is|are|will be) (?:rejected|denied|refused))(?: at all)?\W*$"
    r"|(?:^|[;；])(?:超过|逾)(?P<zh>[^,，;；]{1,12}?)的?[,，]?(?:一律)?不[再予](?:受理|报销)\W*$)"
)
"""About any claim, and with no exception."""
_WORKING_DAYS = re.compile("business|working|工作")
_MONTHS = re.compile("month|year|月|年")
_A_ROOM = re.compile("(?i)room|night|hotel|lodging|accommodation|住宿|房")
_TAX_ON_TOP = re.compile(
    r"(?i)\b(?:before|excluding|exclusive of|net of|(?:do|does) not include|excludes?|plus) "
    r"(?:\w+ ){0,2}(?:tax|taxes|vat|gst)\b|不含税"
)
_BANS = re.compile(
    r"(?i)\b(?:does|do|will) not (?:reimburse|pay for|cover) (?P<after>.+)"
    r"|(?P<before>.+?) (?:(?:is|are|will|shall|may|can) ?(?:not|never)(?: be)? "
    r"(?:reimburs\w+|claimed|paid|allowed)"
    r"|(?:is|are) (?:prohibited|forbidden|non-?reimbursable))"
    r"|(?P<zh>.+?)(?:一律|均)?不(?:予|得|能|可)报销"
)
_NO_PLAIN_LIST = re.compile(r"(?i)\b(?:who|which|that|so|if|when|with|is|are)\b")
"""As in "a ticket or room bought with points", which bans no ticket."""
_BETWEEN_THINGS = re.compile(r"(?i)[,;:.、，；：和及或]|\b(?:and|or|nor)\b")
_ANY_COST = re.compile(
    r"(?i)\b(?:the|an?|any|all|(?:item|charge|cost|fee|expense|purchase)s?)\b|的?(?:费用|支出|消费)"
)


class Deadline(NamedTuple):
    surely_met: Decimal
    """In calendar days, as is the next. They differ for a period in months or working days."""
    surely_missed: Decimal
    words: str
    source: Citation


def deadlines_on(day: date, context: Context) -> list[Deadline]:
    return [
        deadline
        for id, sentence in _sentences("spending.search_deadline", "", day, context)
        if _A_DEADLINE.match(sentence) and not _ANOTHER_DEADLINE.search(sentence)
        for deadline in _period_in(sentence, id, context)
    ]


def in_time(deadlines: Sequence[Deadline], day: date, context: Context) -> Finding:
    """A late claim is flagged. It is cut only past an age at which the same document pays none at all."""
    age = (context.today - day).days
    finding = _against(deadlines, age)
    for id, sentence in (
        _sentences("spending.search_deadline", "", day, context) if finding.key == "late" else ()
    ):
        if id.file == finding.sources[0].document and (never := _NEVER_PAID.search(sentence)):
            for last in _period_in(never["en"] or never["zh"], id, context):
                if age > last.surely_missed > max(each.surely_missed for each in deadlines):
                    values = {"count": age, "period": last.words}
                    return Finding(key="too_late", values=values, effect="cut", sources=[last.source])
    return finding


def _period_in(text: str, id: SentenceId, context: Context) -> Iterator[Deadline]:
    periods = [(each.value, words) for each, words in stated(text).items() if each.kind == "days"]
    for days, words in periods[:1]:
        leeway = days / 15 if _MONTHS.search(words) else 0
        days_off = days / 2 + 9 if _WORKING_DAYS.search(words) else 0
        [source] = quote_sentences(context, [id])
        yield Deadline(days - leeway, days + leeway + days_off, words, source)


def _against(deadlines: Sequence[Deadline], age: int) -> Finding:
    """Where several rules may apply, it is in time by all of them, late by all of them, or in doubt."""
    if not deadlines:
        return Finding(key="no_deadline")
    shortest, longest = (
        min(deadlines, key=lambda d: d.surely_met),
        max(deadlines, key=lambda d: d.surely_missed),
    )
    if age <= shortest.surely_met:
        named = shortest.source.model_copy(update={"shown": False})
        return Finding(key="in_time", values={"period": shortest.words}, sources=[named])
    if age > longest.surely_missed:
        values = {"count": age, "period": longest.words}
        return Finding(key="late", values=values, effect="doubt", sources=[longest.source])
    sources = list(dict.fromkeys([shortest.source, longest.source]))
    return Finding(key="see_deadline", values={"count": age}, effect="doubt", sources=sources)


def tax_on_top(item: str, document: str, day: date, context: Context) -> Citation | None:
    """The sentence, in the rate's own document, by which a hotel's limit is before tax."""
    for id, sentence in _sentences("spending.search_tax", item, day, context):
        if id.file == document and _TAX_ON_TOP.search(sentence) and _A_ROOM.search(sentence):
            return quote_sentences(context, [id])[0]
    return None


def forbidding(names: Mapping[int, str], day: date, context: Context) -> tuple[list[int], list[Citation]]:
    """The lines whose names hold all the words of something that a sentence bans, and those sentences.

    Words alone cannot tell an exception or a namesake, so this is only ever a reason to look.
    """
    words, found = {number: words_of(name) for number, name in names.items()}, list[tuple[int, SentenceId]]()
    for id, sentence in _sentences("receipts.search_bans", "", day, context) if names else ():
        if (ban := _BANS.search(sentence)) and not _NO_PLAIN_LIST.search(ban["before"] or ""):
            things = _BETWEEN_THINGS.split(ban["after"] or ban["before"] or ban["zh"])
            banned = [each for thing in things if (each := words_of(_ANY_COST.sub(" ", thing)))]
            found += [(number, id) for number in words if any(each <= words[number] for each in banned)]
    return sorted({number for number, _ in found}), quote_sentences(context, [id for _, id in found])


def _sentences(question: str, item: str, day: date, context: Context) -> Iterator[tuple[SentenceId, str]]:
    language = context.company.profile.language
    query = PolicyQuery(
        question=say(language, question, item=item and say(language, f"items.{item}")), day=day
    )
    try:
        authorize(context, search_policies, query)
    except UserError:  # switched off
        return
    for passage in top_passages(context, query, PASSAGES).passages:
        yield from passage.sentences
