"""The last check before an answer is recorded. If it does not hold, the turn fails closed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache, reduce

from pydantic import BaseModel

from core.answer import Answer
from core.text.numerals import PLAIN_FIGURES
from graph.nlu.vocabulary import vocabulary_of
from graph.turn.faults import whom_to_ask
from graph.turn.state import Deps, Turn
from graph.wording import Words
from permissions.identifiers import find_identifiers
from permissions.scopes import may_read
from tools.gate import Context
from tools.policies import Passages
from tools.queries.results import Books

_FIGURE = re.compile(PLAIN_FIGURES)
"""Only what code writes is checked here, and by no reader's grammar, so that it cannot share their faults."""
_NOT_LETTERS = re.compile(r"[\W_]+")
_WORST_FIRST = ("failed", "clarify", "proposed", "handoff", "denied", "related", "not_found", "answered")


def verify(turn: Turn, deps: Deps) -> Turn:
    answers = []
    for task in turn["tasks"]:
        assert task.answer, "compose answers every task"
        given = [
            task.reading.text,
            task.frame.request,
            task.frame.left_over,
            task.notes,
            task.setback,
            task.gloss,
        ]
        if flaw := flaw_in(task.answer, deps.admitted, given if task.evidence or task.passages else None):
            return {"answer": withheld(task.answer, deps.admitted), "unverified": flaw}
        answers.append(task.answer)
    calculated = [each for task, each in zip(turn["tasks"], answers, strict=True) if task.evidence]
    standing = [each for each in answers if each in calculated or not overruled(each, calculated)]
    return {"answer": reduce(_together, standing)}


def overruled(ruling: Answer, calculated: Sequence[Answer]) -> bool:
    """A calculator's verdict outranks a model's that rests on nothing but what the calculator applied."""
    parts = [part for citation in ruling.citations for part in re.split("[\n…]", citation.quote)]
    for other in calculated:
        if ruling.verdict and other.verdict and ruling.verdict != other.verdict:
            applied = _letters(" ".join(citation.quote for citation in other.citations))
            if all(_letters(part) in applied for part in parts):
                return True
    return False


def flaw_in(answer: Answer, context: Context, given: list[object] | None) -> str | None:
    """`given` is what its figures may come from besides the tools. With none, it rests on no evidence."""
    if not may_read(context.principal, answer.audience):
        return "audience"
    if not all(_is_quoted(citation.document, citation.quote, context) for citation in answer.citations):
        return "quote"
    approved = [
        text for call in context.calls if isinstance(call.result, Passages) for text in call.result.approved
    ]
    own = "\n".join(line for line in _own_words(answer) if line not in approved)
    is_id = vocabulary_of(context.store, context.company).is_id
    shown = {id for call in context.calls if isinstance(call.result, Books) for id in call.result.row_ids}
    if find_identifiers(own, lambda token: token in shown or is_id(token)):
        return "identifier"
    if given is not None:
        evidence = [(call.arguments, call.result) for call in context.calls]
        stated = own.replace(answer.notes[-1], "") if answer.outcome != "answered" and answer.notes else own
        if not _all_found(set(_figures(stated)), _figures([given, evidence])):
            return "figure"
    return None


def withheld(answer: Answer, context: Context) -> Answer:
    """What is said in place of an answer with a flaw."""
    words = Words(answer.language)
    notes = [whom_to_ask(context, words)]
    return words.answer(words("turn.unverified"), outcome="failed", notes=notes, intent=answer.intent)


def _all_found(missing: set[Decimal], figures: Iterator[Decimal]) -> bool:
    while missing and (figure := next(figures, None)) is not None:
        missing.discard(figure)
    return not missing


def _is_quoted(file: str, quote: str, context: Context) -> bool:
    if file not in context.documents:
        return False
    clauses = context.library.clauses(file)
    source = _source(" ".join(text for clause in clauses for text in (*clause.headings[-1:], clause.text)))
    return all(_letters(piece) in source for piece in re.split("[\n…]", quote))


def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", text)


_source = lru_cache(maxsize=64)(_letters)


def _own_words(answer: Answer) -> Iterator[str]:
    yield from (answer.conclusion, *answer.details, *answer.notes, *answer.options)
    for sheet in answer.sheets:
        yield from (cell for row in (*sheet.rows, sheet.total or ()) for cell in row)


def _figures(value: object) -> Iterator[Decimal]:
    """With a stack: nested generators would cost more than all else in a reply of 200 rows."""
    waiting = [value]
    while waiting:
        match value := waiting.pop():
            case None:
                pass
            case str():
                for figure in _FIGURE.findall(value):
                    yield Decimal(figure.replace(",", ""))
            case Decimal() | int():
                yield abs(Decimal(value))
            case date():
                waiting.append(re.sub(r"\D", " ", value.isoformat()))
            case list() | tuple():
                waiting += reversed(value)
            case BaseModel():
                waiting += reversed(value.__dict__.values())
            case Mapping():
                waiting += value.values()


def _together(first: Answer, second: Answer) -> Answer:
    """Two questions of one message, in the order asked. It is `answered` only if both are."""
    lists = ("sheets", "chart", "citations", "notes", "options", "buttons", "links", "attachments")
    joined = {
        name: [*getattr(first, name), *(x for x in getattr(second, name) if x not in getattr(first, name))]
        for name in lists
    }
    outcomes = {first.outcome, second.outcome}
    is_half_found = outcomes == {"answered", "not_found"}
    return first.model_copy(
        update={
            **joined,
            "outcome": "related" if is_half_found else min(outcomes, key=_WORST_FIRST.index),
            "details": [*first.details, *filter(None, [second.conclusion]), *second.details],
            "audience": first.audience | second.audience,
        }
    )
