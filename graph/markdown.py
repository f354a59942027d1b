"""An answer as Markdown: the conclusion first, and a document's own words only in quote lines."""

import re
from collections.abc import Iterator
from typing import Any

from core.answer import Answer, Citation, Sheet
from core.messages import Language, say
from kb.clauses import LINK, without_links

_MARKUP = re.compile(r"[<`]|(?<=\])\(|^[>#]|\*(?=\S)")


def as_json(answer: Answer) -> dict[str, Any]:
    """The answer format of the command line."""
    return {
        "id": answer.id,
        "outcome": answer.outcome,
        "intent": answer.intent,
        "text": as_markdown(answer),
        "citations": [
            citation.model_dump(exclude={"shown"}, exclude_none=True) for citation in answer.citations
        ],
        "parameters": answer.parameters,
        "verdict": answer.verdict,
        "options": answer.options,
        "model_calls": answer.model_calls,
    }


def as_markdown(answer: Answer) -> str:
    return "\n\n".join(filter(None, _blocks(answer)))


def source_line(citation: Citation, language: Language) -> str:
    """Where a quote comes from: title, number, version, clause and page."""
    version = (
        say(language, "words.version", version=citation.version)
        if citation.version[-1:].isdigit()
        else citation.version
    )
    page = say(language, "words.page", page=citation.page) if citation.page else ""
    clause = citation.clause if citation.clause != citation.title else ""
    parts = filter(None, (citation.title, citation.number, version, clause, page))
    return say(language, "words.source", source=" · ".join(parts))


def _blocks(answer: Answer) -> Iterator[str]:
    yield from map(_text, (answer.conclusion, *answer.details))
    options = "\n".join(f"{number}. {_text(option)}" for number, option in enumerate(answer.options, 1))
    is_a_question = answer.outcome == "clarify"
    yield options if is_a_question else ""
    for sheet in answer.sheets:
        yield _table(sheet)
        if sheet.omitted:
            yield say(answer.language, "words.omitted", count=sheet.omitted)
    for before, citation in zip([None, *answer.citations], answer.citations, strict=False):
        if citation.shown:
            yield "\n".join(f"> {_text(line)}" for line in without_links(citation.quote).splitlines())
            targets = dict.fromkeys(LINK.findall(citation.quote))
            yield "\n".join(f"- {_text(words)}: {_text(target)}" for words, target in targets)
        if before and before.document == citation.document and citation.clause:
            title = say(answer.language, "policy.same_document")
            citation = citation.model_copy(update={"title": title, "number": "", "version": ""})
        yield _text(source_line(citation, answer.language))
    yield "\n".join(f"- {_text(link.label)}: {link.url}" for link in answer.links)
    for attachment in answer.attachments:
        yield _text(say(answer.language, "words.attached", name=attachment.name))
    yield from map(_text, answer.notes)
    yield "" if is_a_question else options


def _table(sheet: Sheet) -> str:
    rows = [sheet.header, ["---"] * len(sheet.header), *sheet.rows, *filter(None, [sheet.total])]
    return "\n".join(
        "| " + " | ".join(_text(cell).replace("|", r"\|") for cell in row) + " |" for row in rows
    )


def _text(text: str) -> str:
    return _MARKUP.sub(lambda markup: f"\\{markup[0]}", " ".join(text.splitlines()))
