"""A policy answer in plainer words, shown above the quote that it must keep to."""

import re
from functools import cache, partial

from pydantic import BaseModel

from core.answer import Answer
from graph.llm.prompts import prompts
from graph.wording import Words
from kb.words import BREAK, tokens
from llm.calls import Call, Rejected
from llm.gateway import Consultation
from tools.gate import Context
from tools.policies import Passages

LONGEST = 240
_SIGN = re.compile(r"[^\w\s,.;'’，。；、]")
_ADDRESS = re.compile(r"\w\.[a-z]|://|@", re.IGNORECASE)


class Worded(BaseModel, extra="forbid"):
    wording: str


def phrased(model: Consultation, question: str, context: Context, found: Passages, answer: Answer) -> Answer:
    """Only an answer that is a bare quote of prose is worded: a table's row is too easily misread."""
    if answer.outcome != "answered" or answer.conclusion or len(answer.citations) != 1:
        return answer
    [citation], quote = answer.citations, found.leads[0]
    if "|" in quote or len(quote) > 2 * LONGEST or not citation.shown:
        return answer
    # Entries of the cited document have its audience, and hold when it does.
    examples = [faq.answer for faq in context.company.faq if faq.document == citation.document]
    call = Call(
        name="word",
        instructions=prompts()["word"],
        evidence={"question": question, "quote": quote, "examples": examples[:2]},
        reply=Worded,
        check=partial(checked_wording, quote),
    )
    if not (wording := model.ask(call)):
        return answer
    return answer.model_copy(
        update={"conclusion": wording, "notes": [*answer.notes, Words(answer.language)("model.worded")]}
    )


def checked_wording(quote: str, reply: Worded) -> str:
    """Nothing may be added to the quote, not even from the question, and only its grammar may change."""
    wording = " ".join(reply.wording.split())
    said, source = _telling(wording), _telling(quote)
    if not said or tokens(wording) == tokens(quote):
        return ""
    if len(wording) > LONGEST:
        raise Rejected("it is too long")
    if _ADDRESS.search(wording) or not set(_SIGN.findall(wording)) <= set(_SIGN.findall(quote)):
        raise Rejected("it has a link or a sign that the quote lacks")
    if not set(said) <= set(source):
        raise Rejected("it has a figure or a word that the quote lacks")
    if not set(source) <= set(said):
        raise Rejected("it leaves out a word of the quote that may matter")
    if any(map(_binds, source)) and said != source:
        raise Rejected("it moves a figure, negation, limit or condition")
    return wording


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(tokens(prompts()[name]))


def _telling(text: str) -> list[str]:
    return [token for token in tokens(text) if token != BREAK and token not in _listed("free")]


def _binds(word: str) -> bool:
    return word[0].isdigit() or word in _listed("binding")
