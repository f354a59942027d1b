"""What the words on a diagram mean. The words themselves are in `words.yaml`."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from core.data_files import read_yaml
from core.text.characters import caseless

Entry = Mapping[str, list[str]]
LONGEST_NAME = 300
_ASIDE = re.compile(r"\([^()]*\)")


@cache
def vocabulary() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_suffix(".yaml"))


def _either_language(entry: Entry) -> str:
    # ASCII word boundaries, so that an English word is still found next to a Chinese one.
    english = [rf"\b(?:{'|'.join(entry['en'])})\b"] if "en" in entry else []
    return "|".join([*english, *entry.get("zh", [])])


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_either_language(vocabulary()[name]), re.ASCII)


def means(name: str, text: str) -> bool:
    """Whether the whole text is one of the words listed under `name`."""
    return pattern(name).fullmatch(caseless(text).strip(".!。")) is not None


@cache
def _act_pattern(role: str, language: str, form: str = "{}") -> re.Pattern[str]:
    acts = vocabulary()["acts"].items()
    groups = "|".join(
        f"(?P<{act}>{'|'.join(words[role][language])})"
        for act, words in acts
        if language in words.get(role, {})
    )
    return re.compile(form.format(rf"\b(?:{groups})\b" if language == "en" else f"(?:{groups})"), re.ASCII)


@cache
def _clues(language: str, nouns: bool) -> list[re.Pattern[str]]:
    """The ways in which a clause shows its act, the surest first."""
    verbs, opening = _act_pattern("verbs", language), _act_pattern("either", language, "^{}")
    closing = [_act_pattern("nouns", language, r"{}\W*$")] if nouns else []
    if language == "zh":
        return [verbs, opening, *closing, _act_pattern("either", "zh")]
    # "Clerk files the claim" has a verb, and "Distribute pay slips" has none of ours.
    return [verbs, opening, _act_pattern("either", "en", "{}(?<=s) "), *closing]


def _act_of(clause: str, nouns: bool) -> str | None:
    for language in ("en",) if clause.isascii() else ("zh", "en"):
        for clue in _clues(language, nouns):
            if found := clue.search(clause):
                return found.lastgroup
    return None


def acts(name: str) -> set[str]:
    """What a step so named does: `approve`, `pay`, `request`, `file`, `check` or `other`."""
    text = _ASIDE.sub("", caseless(name[:LONGEST_NAME]).replace("-", " "))
    text = pattern("not_acts").sub("_", text)
    found: set[str] = set()
    for clause in pattern("joiners").split(text):
        # In "Check invoice and payment" the last word is a second object, not a second act.
        if act := _act_of(clause.strip(), nouns=not found):
            found.add(act)
    return found


@cache
def _subject_patterns() -> dict[str, re.Pattern[str]]:
    subjects = vocabulary()["subjects"].items()
    return {subject: re.compile(_either_language(entry), re.ASCII) for subject, entry in subjects}


def subjects(text: str) -> set[str]:
    text = caseless(text)
    return {subject for subject, words in _subject_patterns().items() if words.search(text)}


def mentions_any(topics: set[str], text: str) -> bool:
    text = caseless(text)
    return any(_subject_patterns()[subject].search(text) for subject in topics)
