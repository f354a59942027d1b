"""How a message looks to the classifier. Training and inference share this."""

import re
from collections.abc import Mapping
from itertools import pairwise

from core.messages import Language
from core.text.tokens import TOKEN

MAX_CHARACTERS = 600
PLACEHOLDER = re.compile(r"\{([a-z]+)\}")
# A placeholder, a Chinese character, a run of digits or a word. Punctuation is too erratic to learn from.
_TOKEN = re.compile(rf"\{{[a-z]+\}}|{TOKEN}")

# The encoder never saw a placeholder, so it reads an ordinary value of that type instead.
STAND_INS = {
    "place": {"en": "denver", "zh": "成都"},
    "project": {"en": "the project", "zh": "该项目"},
    "person": {"en": "maria", "zh": "张伟"},
    "grade": {"en": "senior staff", "zh": "处级"},
    "claim": {"en": "claim 1042", "zh": "报销单1042"},
    "invoice": {"en": "invoice 881", "zh": "发票881"},
    "metric": {"en": "capital ratio", "zh": "资本充足率"},
    "entity": {"en": "the subsidiary", "zh": "子公司"},
    "money": {"en": "$250", "zh": "500元"},
    "number": {"en": "250", "zh": "500"},
    "currency": {"en": "euros", "zh": "美元"},
    "percent": {"en": "10%", "zh": "10%"},
    "days": {"en": "3 days", "zh": "3天"},
    "nights": {"en": "2 nights", "zh": "2晚"},
    "distance": {"en": "80 miles", "zh": "80公里"},
    "period": {"en": "march", "zh": "3月"},
}


def shorten(text: str) -> str:
    """Both ends of a very long message: the request is seldom in the middle."""
    half = MAX_CHARACTERS // 2
    return text if len(text) <= MAX_CHARACTERS else f"{text[:half]} {text[-half:]}"


def ngrams(text: str) -> set[str]:
    """Tokens, pairs of tokens, runs of letters within words, and the message's length."""
    bare = re.sub("['’]", "", text)
    tokens = ["0" if token.isdigit() else token for token in _TOKEN.findall(bare)]
    found = {f"length:{len(tokens).bit_length()}", *tokens}
    found.update(map(" ".join, pairwise(["^", *tokens, "$"])))
    for word in filter(str.isalpha, tokens):
        padded = f"<{word}>"
        if len(word) > 2:
            found.update(f"#{padded[at : at + 4]}" for at in range(len(padded) - 3))
    return found


def weigh(text: str, vocabulary: Mapping[str, int]) -> tuple[list[int], float]:
    """The rows of the known n-grams, and the weight of each. Unknown ones dilute the rest."""
    found = ngrams(text)
    return sorted(vocabulary[gram] for gram in found if gram in vocabulary), len(found) ** -0.5


def as_sentence(text: str, language: Language) -> str:
    return PLACEHOLDER.sub(lambda match: STAND_INS.get(match[1], {}).get(language, match[1]), text)
