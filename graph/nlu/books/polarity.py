"""A second look at the few words that narrow a question or turn it round.

To an encoder, opposites are much alike.
"""

import re
from dataclasses import replace

from graph.nlu.books import labels
from graph.nlu.tagger import Span

_LEAVES_OUT = re.compile(
    r"(?i)\b(?:exclud\w+|excl|except|without|other than|apart from|aside from|minus|ignor\w+|omit\w*|non"
    r"|(?:not|n't) (?:includ|count)\w*|(?:leav|tak|strip)\w* out)\b"
    "|不含|不算|不包括|除了|除去|剔除|去掉|排除|刨去|刨掉"
)
_NOT = re.compile(r"(?i)\bnot $")
_EXCLUDING = re.compile(r"(?i)\b(?:excluding|except|without)\b")
_NEAR = re.compile(r"(?i)[ -]*(?:(?:for|the|any|all|our|everything|anything|under|in|from|on|of) )*")
_NEGATIVE = ("not", "other", "no_receipt", "no_order", "no_credit", "unclaimed", "waiting", "unpaid")
_ABOVE = re.compile(
    r"(?i)(?<!no )(?<!not )(?<!不)(?:\b(?:over|above|more than|greater than)|超过|大于|高于|>) ?$"
)
_BELOW = re.compile(r"(?i)(?<!no )(?<!not )(?<!不)(?:\b(?:under|below|less than)|低于|小于|<) ?$")
_DROP = (
    r"\b(?:drop|remov|hid|skip|los|omit|ignor|exclud|except|without|forget|(?:leav|tak|strip|filter)\w* out"
    r"|(?:not|n't) (?:show|list|count|includ|want|need))\w*"
)
_ROWS = r"(?:any|every)thing|those|(?:(?:any|all|the) )?(?:one|bill|invoice|claim|entrie|item|line|charge)s"
_DROPS = re.compile(rf"(?i)(?:{_DROP} (?:{_ROWS}) |(?:^|[,.;] |but )nothing |去掉|剔除|排除|不要)\Z")
_MAY_DROP = re.compile(rf"(?i)(?:{_DROP}|\bno\b|[不别除去])[^,.;?。]*\Z")
_ONLY = re.compile(
    r"(?i)(?<=[,.?;。] )only\b(?! the (?:total|number|figure|amount))[^,.?;]+"
    "|(?<=[,?。 ])(?:只要|只算|只看|仅)(?!总|一个数|个数|金额|合计)[^,?。 ]+"
)
_RISES = re.compile(r"(?i)\b(?:up|gr[eo]w\w*|ris\w+|rose|increas\w+|jump\w*)\b|[涨增升]")
_FALLS = re.compile(r"(?i)\b(?:down|f[ae]ll\w*|drop\w*|shr[aiu]nk|decreas\w+|declin\w+)\b|[降减跌]")
_HAS_NONE = re.compile(r"(?i)(?:\b(?:had|has|have|spent|booked) (?:no|zero|nothing on)|没有|没发生) ?$")
_NET = re.compile(r"(?i)\b(?:net|after|less|minus)\b|净|扣")


def checked(text: str, spans: list[Span], asides: list[Span]) -> list[Span]:
    spans = [_facing(text, span) for span in spans if not _is_netted(text, span)]
    used = {at for span in spans for at in _dropping(text, span)}
    spans = _with_negations(text, [span for span in spans if not {span.start, span.end - 1} <= used])
    for cue in (each for each in _LEAVES_OUT.finditer(text) if each.start() not in used):
        after = next((span for span in spans if span.end > cue.end()), None)
        if after and after.label in _NEGATIVE:
            spans = [span for span in spans if not (cue.start() <= span.start and span.end <= cue.end())]
        elif (
            after
            and _NEAR.fullmatch(text, cue.end(), after.start)
            and after.label in (*labels.NAMES, "period")
        ):
            spans[spans.index(after)] = replace(after, label="not")
        elif not any(span.label in _NEGATIVE for span in spans) and not any(
            span.start <= cue.start() < span.end for span in asides
        ):
            spans.append(Span("other", cue.start(), cue.end(), cue[0], 1))
    for cue in _ONLY.finditer(text):
        if not any(span.start < cue.end() and cue.start() < span.end for span in spans):
            spans.append(Span("other", cue.start(), cue.end(), cue[0], 1))
    return sorted(spans, key=lambda span: span.start)


def _dropping(text: str, span: Span) -> range:
    """Where the words stand that turn this bound round. They play no other role."""
    if span.label not in labels.BOUNDS:
        return range(0)
    side = _ABOVE.search(text, 0, span.start) or _BELOW.search(text, 0, span.start)
    drops = side and _DROPS.search(text, 0, side.start())
    return range(drops.start(), span.start) if drops else range(0)


def _with_negations(text: str, spans: list[Span]) -> list[Span]:
    """What follows "not" is left out. A project that stands before "excluding" is not."""
    found: list[Span] = []
    for span in spans:
        if span.label in ("not", "rejected", "withdrawn", "returned") and _NOT.search(text, 0, span.start):
            found = [*(each for each in found if each.words.lower() != "not"), replace(span, label="not")]
        elif span.label == "not" and span.type == "project" and _EXCLUDING.search(text, span.end):
            found.append(span if _LEAVES_OUT.search(text, 0, span.start) else replace(span, label="unit"))
        else:
            found.append(span)
    return found


def _facing(text: str, span: Span) -> Span:
    if span.label == "most" and (_RISES.search(span.words) or _FALLS.search(span.words)):
        span = replace(span, label="rise")
    if span.label in ("rise", "fall") and bool(_RISES.search(text)) != bool(_FALLS.search(text)):
        return replace(span, label="rise" if _RISES.search(text) else "fall")
    if span.label == "not" and _HAS_NONE.search(text, 0, span.start):
        return replace(span, label="other", type="absence")  # asks for groups that have no rows
    return _bound(text, span) if span.label in labels.BOUNDS else span


def _bound(text: str, span: Span) -> Span:
    """ "Drop anything under 500" keeps the rest. Where that is not plain, the amount is left over."""
    for side, rest, cue in (("above", "at_most", _ABOVE), ("below", "at_least", _BELOW)):
        if found := cue.search(text, 0, span.start):
            if _DROPS.search(text, 0, found.start()):
                return replace(span, label=rest)
            is_torn = span.label == rest and _MAY_DROP.search(text, 0, found.start())
            return replace(span, label="other" if is_torn else side)
    return span


def _is_netted(text: str, span: Span) -> bool:
    """Every total is net of credits already."""
    is_of_credits = span.label in ("credit", "no_credit")
    return (
        is_of_credits
        and bool(_NET.search(text[max(span.start - 12, 0) : span.end + 3]))
        and "不扣" not in text
    )
