"""Finds the rate table's own items in a message. People seldom type the whole of such a name."""

import re
from collections.abc import Iterator
from itertools import pairwise

from company.rates import PROVIDED_MEALS
from core.messages import catalogue
from core.text.characters import HAN
from core.text.tokens import Token, chinese_words, phrase, terms, tokenize, touching
from graph.nlu.books.thesaurus import is_spending
from graph.nlu.draft import Draft
from graph.nlu.familiar import is_everyday
from graph.nlu.mentions import Entity, Mention
from graph.requests.travel import USUAL_ITEMS, units_of
from kb.likeness import things_in

_JOIN = re.compile(r"(?i)费? ?(?:,? ?(?P<and>and|plus|[+&、和跟及与]|加上?|以及|还有)|,) ?(?:the |my |any )?")
_BARE = re.compile(r"(?i)allowances?|stipends?|supplements?|补助|补贴|津贴")
_OF_TRAVEL = re.compile(
    r"(?i)travel\w*|trip|subsistence|overnight|night(?:ly)?|day|daily|total|full|max\w*|standard|usual|normal"
    "|出差|差旅|生活|每[天日]|包干|标准"
)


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


def is_another_allowance(group: Entity, draft: Draft) -> bool:
    """A "hardship allowance" is not the daily one, which no word before it narrows or only one of travel."""
    before = draft.reading.text[: group.start].removesuffix(" ")
    word = "".join((chinese_words(before) if HAN.match(group.words) else re.split(r"[^A-Za-z]", before))[-1:])
    start = len(before) - len(word)
    if len(word) < 2 or any(m.start < len(before) and start < m.end for m in draft.reading.mentions):
        return False
    is_narrowing = _is_a_chinese_attribute(word) if HAN.match(word) else bool(things_in(word))
    return is_narrowing and bool(_BARE.fullmatch(group.words)) and not _OF_TRAVEL.fullmatch(word)


def _is_a_chinese_attribute(word: str) -> bool:
    """A noun, a place or an adjective, and no part of the asking."""
    import rjieba

    return rjieba.has_word(word) and rjieba.tag(word)[0][1][0] in "nsa" and not is_everyday(word)


def listed_beside(items: list[Entity], draft: Draft) -> list[Mention]:
    """Other costs in one list with these items, as parking is in "hotel and parking"."""
    text, found = draft.reading.text, []
    names = [*items, *(each for each in _costs_named(text) if all(each.gap(item) >= 0 for item in items))]
    names.sort(key=lambda name: name.start)
    run, is_a_list = names[:1], False
    for one, other in pairwise([*names, Mention(start=len(text) + 1, end=len(text) + 1)]):
        join = _JOIN.fullmatch(text, one.end, other.start) if other.words else None
        if join:
            run, is_a_list = [*run, other], is_a_list or bool(join["and"])
            continue
        if is_a_list and any(name in items for name in run):
            found += [name for name in run if name not in items]
        run, is_a_list = [other], False
    return found


def _costs_named(text: str) -> Iterator[Mention]:
    at = 0
    for word in chinese_words(text) if HAN.search(text) else re.findall("[A-Za-z]+", text):
        start = text.index(word, at)
        at = start + len(word)
        if is_spending(phrase(word)):
            yield Mention(start=start, end=at, words=word)
