"""Examples for the intent classifier, drawn from the tagger's examples of questions of the books."""

import re
from collections.abc import Iterator
from functools import cache
from random import Random

from core.messages import Language
from core.text.characters import normalised
from training.grammar import Example, Grammar

QUESTIONS = {"question": 1400, "natural": 1400}
FOLLOW_UPS = {"whole_follow_up": 450, "natural_follow_up": 300}
"""How many to draw from each rule."""
_INTENTS = {"budgets": "budget", "approvals": "awaiting", "actuals": "budget"}
_OF_TOTALS = ("sum", "share", "monthly_mean", "run_rate")
# The classifier is shown fewer types than the tagger.
_AS_TYPED = {
    "en": {"{order}": "po-4471", "{status}": "pending", "{age}": "{days}"},
    "zh": {"{order}": "po4471", "{status}": "审核中", "{age}": "{days}"},
}


@cache
def _grammar(language: Language) -> Grammar:
    """With no stray words, or the classifier would take any unknown word for a sign of the books."""
    grammar = Grammar("books", language)
    grammar.intrusions, grammar.rules["word"] = 0, [["<goods>"]]
    return grammar


def questions(language: Language) -> Iterator[tuple[str, str]]:
    """Each with its intent."""
    seen = set()
    for example in _drawn(language, QUESTIONS):
        source = example.classes.get("source", "documents")
        is_of_entries = source == "actuals" and example.classes.get("measure", "sum") not in _OF_TOTALS
        if (text := _text(example, language)) not in seen and source not in ("documents", "order", ""):
            seen.add(text)
            yield text, "transactions" if is_of_entries else _INTENTS.get(source, source)


def follow_ups(language: Language) -> list[str]:
    made = _drawn(language, FOLLOW_UPS)
    return [_text(example, language) for example in made if example.classes.get("follows")]


def _drawn(language: Language, counts: dict[str, int]) -> Iterator[Example]:
    grammar = _grammar(language)
    return (grammar.example(Random(seed), rule) for rule, count in counts.items() for seed in range(count))


def _text(example: Example, language: Language) -> str:
    typed = _AS_TYPED[language] | {
        "{id}": "{invoice}" if example.classes.get("source") == "invoices" else "{claim}"
    }
    text = re.sub(r"\{\w+\}", lambda type: typed.get(type[0], type[0]), example.text)
    return re.sub(r" ([,.?])", r"\1", normalised(text).lower())
