"""A message as its requests. Most hold one; some ask two unrelated things at once."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.messages import Language
from core.text.characters import normalised
from core.text.tokens import Phrase, phrase, tokenize
from graph.nlu.familiar import is_everyday
from graph.nlu.formatting import plain
from graph.nlu.mentions import Entity
from graph.nlu.reader import Reading, read
from graph.nlu.vocabulary import lexicon
from tools.gate import Context

_SEAM = re.compile(
    r"(?<=[?;。])\s*(?=\S)|[,.]? (?:and )?also,? |, and "
    r"| and (?=(?:what|who|when|where|how|is|has|was|can|do)\w{0,2}\b)"
    r"|[, ]?(?:另外|还有就是|顺便|再问)|[, ]还有(?![几多哪啥没])",
    re.IGNORECASE,
)
_NO_QUESTION = {"fragment", "off_topic", "greeting", "thanks", "cancel", "repeat", "help"}
_ANSWERED_TOGETHER = (
    {"trip_allowance", "spend_check", "currency"},
    {"budget", "transactions"},
    {"claims", "expenses"},
    {"claims", "handoff"},
)
_CALCULATED = {"trip_allowance", "spend_check", "mileage", "approval", "tax"}
_STATEMENT = re.compile(r"[^?]*(?:\. |。)\w")
_ASKS = re.compile(
    r"(?i)^(?:and |also,? )*(?:can|could|may|do|does|is|are|am|will|should|tell)\b|[吗呢么]|(.)不\1|不$"
)
_POINTING = re.compile(r"(?i)\b(?:the|one|please)\b|[那这]个|的")
CLEAR = 0.75


def read_requests(text: str, context: Context, usual: Language, options: Sequence[str] = ()) -> list[Reading]:
    """`options` are those that the last reply offered, so that "the second one" can be read as its words."""
    text, quoted = plain(text)
    whole = read(normalised(chosen) if (chosen := _chosen(text, options)) else text, context, usual)
    if quoted and whole.intent in _NO_QUESTION and all(isinstance(m, Entity) for m in whole.mentions):
        whole = read(quoted, context, usual)  # "any idea?" asks what was quoted
    for seam in list(_SEAM.finditer(whole.text))[:2]:
        halves = whole.text[: seam.start()], whole.text[seam.end() :]
        if all(len(tokenize(half)) > 1 for half in halves):
            first, second = (read(half, context, whole.language) for half in halves)
            if _separate(first, second):
                return [first, second]
            if whole.intent == "currency" and "approval" in (first.intent, second.intent):
                return [replace(whole, intents={"approval": 1.0})]  # its answer gives the conversion too
    return [whole]


def _separate(first: Reading, second: Reading) -> bool:
    intents = {first.intent, second.intent}
    return (
        len(intents) == 2
        and not intents & _NO_QUESTION
        and not _is_part_of_a_sum(first, second)
        and not any(intents <= together for together in _ANSWERED_TOGETHER)
        and not _is_an_afterthought(first, second)
        and all(_stands_alone(half) for half in (first, second))
        and all(half.intents[half.intent] >= CLEAR for half in (first, second))
    )


def _is_part_of_a_sum(first: Reading, second: Reading) -> bool:
    """What is stated beside a calculation may be one of its figures or conditions, and asks nothing."""
    intents = {first.intent, second.intent}
    is_stated = first.text.rstrip().endswith(("。", ";")) and not first.has("link", "asking")
    # "Two nights in Leeds, and the host pays for dinner. What do I get?" asks only at its end.
    goes_on = _STATEMENT.match(second.text) and not first.has("link", "asking")
    return "worksheet" in intents or bool((is_stated or goes_on) and intents & _CALCULATED)


def _is_an_afterthought(first: Reading, second: Reading) -> bool:
    """A remark after the question mark gives a reason or a condition. It is no question for the documents."""
    asks = "?" in second.text or second.has("link", "asking") or _ASKS.search(second.text)
    return first.text.rstrip().endswith("?") and second.intent == "policy" and not asks


def _stands_alone(half: Reading) -> bool:
    """A tail such as "and what is that in euros?" names no amount of its own."""
    return half.intent not in ("currency", "tax", "approval") or any(
        m.slot == "amount" for m in half.mentions
    )


def _chosen(text: str, options: Sequence[str]) -> str | None:
    words = phrase(text)
    if not options or len(words) > 5:
        return None
    spans = [words[start:end] for end in range(len(words) + 1) for start in range(end)]
    ordinals = {
        meaning.key for span in spans for meaning in lexicon().get(span, ()) if meaning.kind == "ordinal"
    }
    is_plain = all(is_everyday(word) or not word.isascii() or (word,) in lexicon() for word in words)
    position = (
        ordinals.pop()
        if len(ordinals) == 1 and is_plain and not re.search("quarter|half|季|期", text)
        else text.rstrip(".")
    )
    if position in map(str, range(1, len(options) + 1)):
        return options[int(position) - 1]
    return _only_holder(phrase(_POINTING.sub(" ", text)), options)


def _only_holder(words: Phrase, options: Sequence[str]) -> str | None:
    """Of several names with their codes, "the north one" is the only one to hold that word."""
    holders = [option for option in options if words and set(words) <= set(phrase(option))]
    are_names = len(options) > 1 and all(option.endswith(")") for option in options)
    return holders[0] if are_names and len(holders) == 1 else None
