"""A name in a request, linked to the one thing that the asker may see by it."""

from collections.abc import Iterable

from core.text.characters import normalised
from core.text.tokens import terms, tokenize
from graph.nlu.draft import name_of
from graph.nlu.linking import linker_for
from graph.nlu.mentions import Mention
from graph.requests.request import MOST_OPTIONS
from tools.gate import Context, Unclear


def linked(context: Context, kind: str, words: str) -> str | None:
    """None unless all of the words name it. A hidden thing and an absent one are alike."""
    linker, text = linker_for(context), normalised(words)
    if words in {"project": linker.projects, "person": linker.vocabulary.people}.get(kind, ()):
        return words
    found = [*linker.names(text), *linker.qualifiers(text, []), *linker.parts(text, [])]
    found = [entity for entity in found if entity.kind == kind]
    found = [
        e
        for e in found
        if not any(o.start <= e.start and e.end <= o.end and _size(o) > _size(e) for o in found)
    ]
    if not found or not all(any(e.start <= word.start < e.end for e in found) for word in tokenize(text)):
        return None
    keys = [key for key in found[0].keys if all(key in entity.keys for entity in found)]
    if len(keys) > 1:
        options = [name_of(context, kind, key) for key in keys[:MOST_OPTIONS]]
        raise Unclear("ask.which_one", kind, options, words=words)
    return next(iter(keys), None)


def _size(mention: Mention) -> int:
    return mention.end - mention.start


def fitting_names(words: str, names: Iterable[str]) -> list[str]:
    """The names that hold all of the words. Another firm of the same trade holds only some."""
    said = terms(words)
    return [name for name in names if said and said <= terms(name)]
