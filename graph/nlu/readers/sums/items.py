"""Finds the rate table's own items in a message. People seldom type the whole of such a name."""

from itertools import pairwise

from company.rates import PROVIDED_MEALS
from core.messages import catalogue
from core.text.tokens import Token, terms, tokenize, touching
from graph.nlu.draft import Draft
from graph.nlu.mentions import Entity
from graph.requests.travel import USUAL_ITEMS, units_of


def company_items(draft: Draft) -> list[Entity]:
    """Those named whole or by the glossary, or by half of their name. Each has the kind `own_item`."""
    names = [name for name in units_of(draft.context) if name not in (*catalogue("items"), *PROVIDED_MEALS)]
    found = [
        Entity(start=m.start, end=m.end, words=m.words, kind="own_item", keys=m.keys)
        for m in draft.entities("item")
        if not m.partial and len(m.keys) == 1 and m.keys[0] in names
    ]
    # "Lodging" is the usual item, though it is half of the name "student lodging".
    usual = {*USUAL_ITEMS} & units_of(draft.context).keys()
    general = [*draft.entities("allowances"), *(m for m in draft.entities("item") if usual & {*m.keys})]
    text = draft.reading.text
    tokens = [t for t in tokenize(text) if not any(m.start <= t.start < m.end for m in found)]
    shared = {name: _shared(tokens, terms(name)) for name in names}
    for name, words in shared.items():
        telling = [t for t in words if not any(m.start <= t.start < m.end for m in general)]
        is_bested = any(name != other and set(words) <= set(theirs) for other, theirs in shared.items())
        if telling and not is_bested and 2 * len({t.stem for t in words}) >= len(tokenize(name)):
            run = _first_run(words, telling[0])
            start, end = run[0].start, run[-1].end
            found.append(Entity(start=start, end=end, words=text[start:end], kind="own_item", keys=(name,)))
    return found


def _shared(tokens: list[Token], name: set[str]) -> list[Token]:
    pairs = (pair for pair in pairwise(tokens) if touching(*pair) and pair[0].stem + pair[1].stem in name)
    return sorted({*(token for pair in pairs for token in pair), *(t for t in tokens if t.stem in name)})


def _first_run(words: list[Token], first: Token) -> list[Token]:
    run = [first]
    for word in words[words.index(first) + 1 :]:
        if word.start - run[-1].end > 1:
            break
        run.append(word)
    return run
