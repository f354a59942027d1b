"""Generates labelled examples for the tagger from the files in `training/tagging/DOMAIN/LANGUAGE*.txt`.

    # Settings come before the first rule.
    size = 6000                  how many examples to train on
    hinted = thing               labels whose words often match the company's own
    epochs = 5                   `width = 96`, `spelling = 48`: more is slower, and suits a large grammar
    members = 3                  how many networks to train apart, whose chances are averaged
    whole = natural              rules whose lines are whole messages. Each is written `copies = 7` times,
                                 in the rule `natural_in_use`. A tenth of them is held out, to measure on
    fillers = 0.01               how often a harmless choice of the rule `filler` is put between two parts
    intrusions = 0.01            how often an unknown word is put between two parts, labelled `other`
    background = aside           a label under which such a word is background too
    borrowed = policy off_topic  intents whose examples make up the rule `borrowed`
    {period} = last march        what the encoder reads in a type's place

    == start                     a rule, with one choice a line; examples begin at `start`
    3* <hello>? how much (did we spend|went) on [thing <goods>] (in [period {period}]|) @measure=sum

`3*` makes a line three times as likely. `<name>` is a choice from that rule, and `<name>?` is one half of
the time. `(a|b|)` is one of these. `[label words]` labels words; the innermost wins, and words with none
are harmless. By custom, `other` labels a condition that matters and has no role. `{type}` is a linked name or
a quantity. `@name=value` puts the message in a class; the last one wins. A backslash keeps the next character
as it is. A line that begins with `|` is a list of choices, parted by `|`. `<word>` is any of some
thousand words that the examples do not have, unless they define a rule of that name.
"""

import hashlib
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import rjieba

from core.encoders import embedder
from core.messages import Language
from graph.nlu.intent.classifier import WEIGHTS
from graph.nlu.intent.features import as_sentence
from graph.nlu.tagger.features import Shown, words_of
from graph.nlu.tagger.model import HARMLESS, UNREAD

EXAMPLES = Path(__file__).with_name("tagging")
_INTENT_EXAMPLES = WEIGHTS.with_name("examples")
_PART = re.compile(r"\\.|<\w+>\??|\{\w+\}|\[\w+ |@\w+=\w*|[()|\]]|[^\\<{\[@()|\]]+|.")
_TYPOS = 0.02

Choice = list["str | tuple[str, list[Choice]]"]
"""Text, or a label (which may be empty) and the choices that it covers."""


@dataclass
class Example:
    text: str = ""
    shown: list[Shown] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    """One for each character."""
    classes: dict[str, str] = field(default_factory=dict)

    def words(self) -> tuple[list[str], list[str]]:
        """The words as the tagger sees them, and the label of each."""
        words = words_of(self.text, self.shown)
        return [word.text for word in words], [self.labels[word.start] for word in words]


class Grammar:
    def __init__(self, domain: str, language: Language) -> None:
        self.settings: dict[str, str] = {}
        self.rules: dict[str, list[Choice]] = defaultdict(list)
        texts = [path.read_text("utf-8") for path in sorted((EXAMPLES / domain).glob(f"{language}*.txt"))]
        self.fingerprint = hashlib.sha256(ascii(texts).encode()).hexdigest()
        for text in texts:
            self._read(text)
        for intent in self.settings.get("borrowed", "").split():
            lines = (_INTENT_EXAMPLES / language / f"{intent}.txt").read_text("utf-8").splitlines()
            self.rules["borrowed"] += [self._in_own_types(line, language) for line in lines]
        self.intrusions = float(self.settings.get("intrusions", 0))
        self.fillers = float(self.settings.get("fillers", 0))
        self._space = " " if language == "en" else ""
        if "word" not in self.rules and (self.intrusions or "<word>" in "".join(texts)):
            self.rules["word"] = [[word] for word in _other_words(language, "".join(texts))]

    def _in_own_types(self, line: str, language: Language) -> Choice:
        parts = filter(None, re.split(r"(\{\w+\})", line.replace("<", " ")))
        return [part if part in self.settings else as_sentence(part, language) for part in parts]

    def _read(self, text: str) -> None:
        rule = ""
        for line in map(str.strip, text.splitlines()):
            if line.startswith("=="):
                rule = line[2:].strip()
            elif not line or line.startswith("#"):
                continue
            elif not rule:
                name, value = line.split("=", 1)
                self.settings[name.strip()] = value.strip()
            else:
                times = re.match(r"(\d+)\* ", line)
                body = line[times.end() :] if times else line.removeprefix("|")
                try:
                    choices = _choices(iter([*_PART.findall(body), ""]), "")
                except ValueError as error:
                    raise ValueError(f"unbalanced brackets in: {line}") from error
                self.rules[rule] += choices * (int(times[1]) if times else 1)

    def example(self, random: Random, rule: str = "start") -> Example:
        example = Example()
        self._write([f"<{rule}>"], HARMLESS, example, random)
        return example

    def whole_messages(self, *, held_out: bool) -> Iterator[Example]:
        """A line seeds its own examples, so that adding one changes no others."""
        for rule in self.settings.get("whole", "").split():
            lines = self.rules[rule]
            for line in lines:
                seed = zlib.crc32(ascii(line).encode())
                if (seed % 10 == 0) == held_out:
                    self.rules[rule] = [line]
                    copies = range(int(self.settings.get("copies", 1)))
                    yield from [self.example(Random(seed + copy), f"{rule}_in_use") for copy in copies]
            self.rules[rule] = lines

    def _write(self, choice: Choice, label: str, example: Example, random: Random) -> None:
        for part in choice:
            if self.intrusions and (isinstance(part, tuple) or part[0] == "<"):
                self._intrude(label, example, random)
            if isinstance(part, tuple):
                self._write(random.choice(part[1]), part[0] or label, example, random)
            elif rule := re.fullmatch(r"<(\w+)>(\?)?", part):
                if rule[1] not in self.rules:
                    raise ValueError(f"no rule named {rule[1]}")
                if not rule[2] or random.random() < 0.5:
                    self._write(random.choice(self.rules[rule[1]]), label, example, random)
            elif given := re.fullmatch(r"@(\w+)=(\w*)", part):
                example.classes[given[1]] = given[2]
            else:
                if re.fullmatch(r"\{\w+\}", part):
                    example.shown.append(Shown(len(example.text), len(example.text) + len(part), part[1:-1]))
                else:
                    part = re.sub(
                        "[a-z]{5,}", lambda word: _mistyped(word[0], random), part.removeprefix("\\")
                    )
                example.text += part
                example.labels += [label] * len(part)

    def _intrude(self, label: str, example: Example, random: Random) -> None:
        """So that a word which no example resembles is taken to matter, and is not passed over."""
        is_background = label == self.settings.get("background")
        is_apart = not self._space or example.text[-1:] in ("", " ")
        if is_apart and (is_background or label == HARMLESS) and random.random() < self.intrusions:
            word = f"{random.choice(self.rules['word'])[0]}{self._space}"
            example.text += word
            example.labels += [label if is_background else UNREAD] * len(word)
        elif is_apart and label == HARMLESS and self.fillers and random.random() < self.fillers:
            word = f"{random.choice(self.rules['filler'])[0]}{self._space}"
            example.text += word
            example.labels += [label] * len(word)


def _other_words(language: Language, known: str) -> list[str]:
    """Nouns and adjectives, mostly, from the encoder's vocabulary."""
    tokenizer = embedder(language).network.tokenizer
    used = set(re.findall("[a-z]+", known)) if language == "en" else known
    if language == "en":
        words = (tokenizer.id_to_token(id) or "" for id in range(2200, 16_000))
        words = (word for word in words if re.fullmatch("[a-z]{4,}(?<!ed)(?<!ly)", word))
    else:
        words = (tokenizer.id_to_token(id) or "" for id in range(250_000))
        words = (word for word in words if re.fullmatch("[\u4e00-\u9fff]{2,3}", word))
        words = (word for word in words if [kind[0] for _, kind in rjieba.tag(word)] == ["n"])
    # A known word gives way to the one before it. The rest keep their places, and their examples stay cached.
    kept: list[str] = []
    for word in words:
        kept.append(kept[-1] if kept and word in used else word)
    return kept


def _choices(parts: Iterator[str], closing: str) -> list[Choice]:
    choices: list[Choice] = [[]]
    for part in parts:
        if part == closing:
            return choices
        if part in (")", "]", ""):
            break
        if part == "|":
            choices.append([])
        elif part == "(":
            choices[-1].append(("", _choices(parts, ")")))
        elif part.startswith("["):
            choices[-1].append((part[1:].strip(), _choices(parts, "]")))
        else:
            choices[-1].append(part)
    raise ValueError(closing)


def _mistyped(word: str, random: Random) -> str:
    """Now and then, with a letter dropped, doubled or swapped."""
    if random.random() > _TYPOS:
        return word
    at = random.randrange(1, len(word) - 1)
    first, second = word[at], word[at + 1]
    return word[:at] + random.choice([second, first + first + second, second + first]) + word[at + 2 :]
