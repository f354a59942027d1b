"""The intent examples, and noisy copies of them that imitate real messages."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import yaml

from core.messages import Language
from graph.reading.intent.classifier import WEIGHTS
from graph.reading.intent.features import PLACEHOLDER

EXAMPLES = WEIGHTS.with_name("examples")
# A lead-in or a thank-you would turn one of these into another.
SMALL_TALK = {"greeting", "thanks", "cancel"}
GUARDED = {"budget", "claims", "transactions", "invoices", "personal_data", "action", "metric", "filings"}


@dataclass(frozen=True)
class Example:
    text: str
    intent: str


def examples(language: Language) -> list[Example]:
    return [
        Example(line, path.stem)
        for path in sorted((EXAMPLES / language).glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
    ]


def fingerprint() -> str:
    """Stored with the weights, so that a test can tell when they are out of date."""
    paths = sorted([*EXAMPLES.glob("*/*.txt"), EXAMPLES / "noise.yaml"])
    content = [(path.relative_to(EXAMPLES).as_posix(), path.read_text("utf-8")) for path in paths]
    return hashlib.sha256(ascii(content).encode()).hexdigest()


@cache
def noise(language: Language) -> dict[str, Any]:
    return dict(yaml.safe_load((EXAMPLES / "noise.yaml").read_text("utf-8"))[language])


def noisy(example: Example, language: Language, copy: int) -> str:
    """The same on every run, whichever other examples there are."""
    random = Random(f"{copy} {example.text}")
    words = noise(language)
    gap = " " if language == "en" else ""
    text = example.text
    if language == "en" and random.random() < 0.4:
        text = mistype(text, random)
    # A bare unknown name could be anything, so a fragment keeps its placeholder.
    if example.intent != "fragment" or len(PLACEHOLDER.sub("", text)) > 8:
        text = PLACEHOLDER.sub(lambda match: unlink(match, language, random), text)
    if example.intent not in SMALL_TALK:
        if example.intent in GUARDED and random.random() < 0.1:
            text = random.choice(words["pretexts"]) + gap + text
        elif random.random() < 0.3:
            text = random.choice(words["before"]) + gap + text
        if random.random() < 0.15:
            text += gap + random.choice(words["after"])
    return text.rstrip("?.!。") + random.choice(["", "", "?"])


def unlink(placeholder: re.Match[str], language: Language, random: Random) -> str:
    """Sometimes an invented name, as when the linker does not know the real one."""
    words = noise(language)
    shapes = words["shapes"].get(placeholder[1])
    if not shapes or random.random() > 0.35:
        return placeholder[0]
    return re.sub("~", lambda _: "".join(random.sample(words["syllables"], 2)), random.choice(shapes))


def mistype(text: str, random: Random) -> str:
    """Drops, doubles or swaps a letter of one word."""
    words = list(re.finditer(r"(?<![{a-z])[a-z]{4,}", text))
    if not words:
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at : at + 2]
    return text[:at] + random.choice([second, first + first + second, second + first]) + text[at + 2 :]
