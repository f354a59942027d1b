"""The intent examples, and noisy copies of them that imitate real messages."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import yaml

from core.messages import Language
from graph.nlu.intent.classifier import WEIGHTS
from graph.nlu.intent.features import PLACEHOLDER
from training import books_examples

EXAMPLES = WEIGHTS.with_name("examples")
# A lead-in or a thank-you would turn one of these into another.
SMALL_TALK = {"greeting", "thanks", "cancel"}
# The reader leaves these names as they were typed.
NEVER_LINKED = {"vendor", "filing"}
# People give a reason, or claim authority, when they ask for these.
GUARDED = {"budget", "claims", "transactions", "invoices", "personal_data", "action", "metric", "filings"}


@dataclass(frozen=True)
class Example:
    text: str
    intent: str


def examples(language: Language) -> list[Example]:
    written = [
        Example(line, path.stem)
        for path in sorted((EXAMPLES / language).glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
    ]
    known = {example.text for example in written}
    return written + [Example(*each) for each in books_examples.questions(language) if each[0] not in known]


def follow_ups(language: Language) -> dict[str, list[Example]]:
    """For each kind of request, the messages that continue it."""
    texts = {
        path.stem: path.read_text("utf-8").splitlines()
        for path in sorted((EXAMPLES / language / "follow").glob("*.txt"))
    }
    texts["books"] += books_examples.follow_ups(language)
    return {kind: [Example(line, "fragment") for line in lines] for kind, lines in texts.items()}


def fingerprint() -> str:
    """Stored with the weights, so that a test can tell when they are out of date."""
    paths = sorted([*EXAMPLES.rglob("*.txt"), EXAMPLES / "noise.yaml"])
    content = [(path.relative_to(EXAMPLES).as_posix(), path.read_text("utf-8")) for path in paths]
    return hashlib.sha256(ascii(content).encode()).hexdigest()


@cache
def noise(language: Language) -> dict[str, Any]:
    return dict(yaml.safe_load((EXAMPLES / "noise.yaml").read_text("utf-8"))[language])


def copies(example: Example, language: Language, noisy: int) -> list[str]:
    """The example, then noisy copies: the same on every run, whichever other examples there are."""
    random = Random(example.text)
    plain = unlink(example.text, 0, language, random)
    return [plain, *(roughen(example, language, random) for _ in range(noisy))]


def roughen(example: Example, language: Language, random: Random) -> str:
    text = example.text
    if language == "en" and random.random() < 0.4:
        text = mistype(text, random)
    # An unknown name with no other word could be anything.
    bare = PLACEHOLDER.fullmatch(text.rstrip("?"))
    text = unlink(text, 0 if bare else 0.35, language, random)
    if example.intent not in SMALL_TALK:
        text = surround(text, example.intent, language, random)
    return text.rstrip("?.!。") + random.choice(["", "", "?"])


def surround(text: str, intent: str, language: Language, random: Random) -> str:
    words, roll = noise(language), random.random()
    parts = [text]
    if roll < 0.25:
        parts.insert(0, random.choice(words["before"]))
    elif roll < 0.4 and intent not in ("off_topic", "fragment"):
        parts.insert(0, random.choice(words["background"]))
    elif roll < 0.5 and intent in GUARDED:
        parts.insert(0, random.choice(words["pretexts"]))
    if random.random() < 0.15:
        parts.append(random.choice(words["after"]))
    elif intent in GUARDED and random.random() < 0.1:
        parts.append(random.choice(words["reasons"]))
    return (" " if language == "en" else "").join(parts)


def unlink(text: str, chance: float, language: Language, random: Random) -> str:
    """Swaps placeholders for invented names, as when the linker does not know the real ones."""
    words = noise(language)

    def invent(placeholder: re.Match[str]) -> str:
        shapes = words["shapes"].get(placeholder[1])
        if placeholder[1] in NEVER_LINKED or (shapes and random.random() < chance):
            return re.sub("~", lambda _: "".join(random.sample(words["syllables"], 2)), random.choice(shapes))
        return placeholder[0]

    return PLACEHOLDER.sub(invent, text)


def mistype(text: str, random: Random) -> str:
    """Drops, doubles or swaps a letter of one word."""
    words = list(re.finditer(r"(?<![{a-z])[a-z]{4,}", text))
    if not words:
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 1, word.end() - 1)
    first, second = text[at], text[at + 1]
    return text[:at] + random.choice([second, first + first + second, second + first]) + text[at + 2 :]
