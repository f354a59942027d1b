"""A run outlives the turn that began it and has several readers, so its words are kept in every language."""

from pydantic import BaseModel

from core.answer import Citation
from core.messages import LANGUAGES, Language, say

Text = dict[Language, str]


class Shown(BaseModel, frozen=True):
    """All that a decider is given to read."""

    title: Text
    lines: list[Text] = []
    citations: list[Citation] = []
    receipts: int = 0
    """How many the run holds for them to open."""
    by_hand: bool = False
    """They are to carry this out themselves, and approve once they have."""
    from_vendor: bool = False
    """It is about what a vendor sent, so the note on a rejection is written for the vendor."""


def text(key: str, /, **values: object) -> Text:
    return {
        language: say(language, key, **{name: _within(language, value) for name, value in values.items()})
        for language in LANGUAGES
    }


def verbatim(words: str) -> Text:
    return dict.fromkeys(LANGUAGES, words)


def _within(language: Language, value: object) -> object:
    if isinstance(value, list):
        return say(language, "run.between").join(str(_within(language, each)) for each in value)
    return value[language] if isinstance(value, dict) else value
