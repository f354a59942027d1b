"""The names of metrics, reported items and entities. They are linked only for those who may see reports."""

import re
from collections.abc import Iterator

from company.snapshot import Company
from core.text.tokens import Phrase, phrase
from graph.nlu.familiar import is_known

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def report_names(company: Company) -> Iterator[tuple[str, str, Phrase]]:
    """Each as its kind, its key and its words. An item is left out where a metric has its name."""
    spelling = {row.metric.casefold(): row.metric for row in company.metrics}
    metrics = {
        (spelling[row.metric.casefold()], words): None
        for row in company.metrics
        for name in (row.metric, *row.aliases)
        for words in _spellings(name)
    }
    yield from (("metric", *named) for named in metrics)
    taken = {words for _, words in metrics}
    for item in company.distinct("facts", "item"):
        yield from (("fact", item, words) for words in _spellings(item) if words not in taken)
    for entity in company.distinct("facts", "entity"):
        yield "entity", entity, phrase(entity)


def is_ordinary(words: Phrase) -> bool:
    """One word that other questions use too, such as "cash": it must not hide from the classifier."""
    single = len(words) == 1 or (len(words) == 2 and not "".join(words).isascii())
    return single and is_known("".join(words))


def _spellings(name: str) -> list[Phrase]:
    return list(dict.fromkeys([phrase(name), phrase(_HUMP.sub(" ", name))]))
