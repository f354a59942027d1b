"""A message as the tagger of filings, metrics and proposals sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.text.tokens import tokenize
from graph.nlu.draft import Draft
from graph.nlu.familiar import is_everyday, is_known
from graph.nlu.mentions import Entity, Mention, joined
from graph.nlu.reader import general_type, is_shown_by_type
from graph.nlu.tagger import Shown, Span, Tagged, tag
from graph.workflows.phrases import start_after


def tagged(draft: Draft, names: Sequence[str] = ()) -> Tagged:
    """Also drops the mentions that are background or a reason, and leaves unknown conditions over.

    `names` are the company's own names that the message may hold. Their words are no conditions.
    """
    reading = draft.reading
    shown = [Shown(m.start, m.end, general_type(m)) for m in reading.mentions if is_shown_by_type(m)]
    own = {word.stem for name in names for word in tokenize(name)}
    hints = [(w.start, w.end) for w in tokenize(reading.text) if w.stem in own and not is_everyday(w.stem)]
    hints += [(each.start, each.end) for each in draft.entities("project") if each.partial]
    found = tag("requests", reading.text, reading.script, shown, hints)
    found = replace(found, spans=[_reconsidered(span, own) for span in found.spans])
    found = _with_whole_reason(reading.text, _with_missed_name(reading.text, found, own))
    roles = [span for span in found.spans if span.label not in ("reason", "other")]
    kept = [m for m in reading.mentions if any(m.gap(span) < 0 for span in roles)]
    stated = [m for m in reading.mentions if all(m.gap(reason) >= 0 for reason in found.of("reason"))]
    if any(m.slot == "distance" for m in stated):  # what a drive pays rests on all of its legs and places
        kept = [m for m in reading.mentions if m in kept or (m in stated and m.slot in ("distance", "place"))]
    joins = [link for link in draft.entities("link") if {"minus", "either"} & {*link.keys}]
    kept += [link for link in joins if link not in kept]  # they say that two amounts are not to be added
    draft.reading = replace(reading, mentions=kept)
    draft.left_over += stretches(draft, found, "other")
    return found


def _with_missed_name(text: str, found: Tagged, own: set[str]) -> Tagged:
    """Where the tagger finds no vendor, the message's only uncommon words may all be of one's name."""
    free = [word for word in tokenize(text) if not any(s.start <= word.start < s.end for s in found.spans)]
    uncommon = [word for word in free if not is_known(word.stem)]
    if found.of("vendor") or not uncommon or any(word.stem not in own for word in uncommon):
        return found
    start, end = uncommon[0].start, uncommon[-1].end
    return replace(found, spans=[*found.spans, Span("vendor", start, end, text[start:end], 1)])


def _with_whole_reason(text: str, found: Tagged) -> Tagged:
    """Once the request has been made, all that follows "because" is its reason and never a parameter."""
    start = start_after(text, "because")
    if start is None or not any(
        span.end <= start and span.label not in ("", "reason") for span in found.spans
    ):
        return found
    reason = text[start:].strip(" :,.。")
    start = text.index(reason, start)
    spans = [span for span in found.spans if span.end <= start and span.label != "reason"]
    return replace(found, spans=[*spans, Span("reason", start, start + len(reason), reason, 1)])


def _reconsidered(span: Span, own: set[str]) -> Span:
    if span.label not in ("other", "site"):
        return span
    words = [word.stem for word in tokenize(span.words)]
    if set(words) <= own:
        return replace(span, label="name")
    # A function word narrows nothing by itself.
    return replace(span, label="") if len(words) == 1 and not span.type and is_everyday(words[0]) else span


def stretches(draft: Draft, found: Tagged, *labels: str) -> list[Mention]:
    """Neighbouring spans of these labels as one, since the tagger gives each name a span of its own."""
    return joined(draft.reading.text, found.of(*labels))


def projects_in(draft: Draft, found: Tagged) -> list[str]:
    """Their ids, and as typed the names that are not wholly those of a project that the asker may see."""
    unlinked = list(_unlinked(draft, found))
    mentions = [m for m in draft.reading.mentions if not any(m.gap(name) < 0 for name in unlinked)]
    draft.reading = replace(draft.reading, mentions=mentions)
    return [*draft.named("project"), *(name.words for name in unlinked)]


def _unlinked(draft: Draft, found: Tagged) -> Iterator[Mention]:
    projects: list[Entity] = draft.entities("project")
    for name in stretches(draft, found, "site", "project"):
        words = (word for word in tokenize(draft.reading.text) if name.start <= word.start < name.end)
        if not all(any(each.start <= word.start < each.end for each in projects) for word in words):
            yield name
