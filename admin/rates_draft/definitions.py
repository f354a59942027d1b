"""Metrics and checks that a regulation states in words, as formulas over the company's own items."""

import re
from collections.abc import Iterator, Mapping

from admin.rates_draft.draft import Draft, label_of
from admin.rates_draft.sentences import prose, split
from admin.rates_draft.words import WORDS, says
from company.folder.words import plain, squash
from kb.clauses import Clause
from tools.reports.formulas import written

_WORDS = WORDS["formulas"]
_DEFINITION = re.compile(rf"(?i)(?P<name>[^,;:]{{2,60}}?)(?:{_WORDS['defines']})(?P<words>.+)")
_RELATION = re.compile(
    "(?i)(?P<left>[^;:]{2,160}?)(?:"
    + "|".join(f"(?P<{name}>{words})" for name, words in _WORDS["relations"].items())
    + ")(?P<right>.+)"
)
_SIGNS = {"at_most": "<=", "at_least": ">=", "equal": "="}
_OPERATOR = re.compile("(?i)(,? ?(?:" + "|".join(_WORDS["operators"].values()) + r"|[()]))")
_NUMBER = re.compile(r"(?i)(\d[\d,]*(?:\.\d+)?) ?(%|per ?cent)?")
_LONGEST = 400


class Vocabulary:
    """The names that a formula may use, by how a sentence would spell them."""

    def __init__(self, names: Mapping[str, str], percentages: set[str]) -> None:
        self.names = {squash(spelling): name for spelling, name in names.items()}
        self.percentages = percentages

    def find(self, words: str) -> str | None:
        bare = _bare(words)
        spellings = (words, bare, bare.removesuffix("s"), f"{bare}s")
        return next((self.names[key] for key in map(squash, spellings) if key in self.names), None)


def add(draft: Draft, clause: Clause, vocabulary: Vocabulary) -> None:
    for sentence in _sentences(clause):
        dated = "dates" if says("dated", sentence) else ""
        sentence = re.sub(_WORDS["preamble"], "", sentence)
        if found := _RELATION.fullmatch(sentence):
            _add_check(draft, found, vocabulary, label_of(clause), dated)
        elif found := _DEFINITION.fullmatch(sentence):
            _add_metric(draft, found, vocabulary, label_of(clause), dated)


def seems_to_define(clause: Clause, *, surely: bool = False) -> bool:
    return bool(re.search(_WORDS["surely" if surely else "arithmetic"], plain(clause.plain), re.IGNORECASE))


def _sentences(clause: Clause) -> Iterator[str]:
    """A run-in title or a table's first cell may be the name that the words after it define."""
    lines = [words for words, _ in prose(clause)]
    lines += [
        plain(f"{row[0]} = {cell}") for table in clause.tables for row in table.rows for cell in row[1:]
    ]
    for number, line in enumerate(lines):
        for position, sentence in enumerate(part for each in split(line) for part in each.split(";")):
            sentence = sentence.strip(" .")
            stated = _DEFINITION.fullmatch(sentence) or _RELATION.fullmatch(sentence)
            if not stated and ":" in sentence:
                sentence = sentence.replace(":", " = ", 1)
            elif not stated and clause.headings and number == position == 0:
                sentence = f"{clause.headings[-1]} = {sentence}"
            if len(sentence) <= _LONGEST:
                yield sentence


def _add_metric(draft: Draft, found: re.Match[str], vocabulary: Vocabulary, label: str, doubt: str) -> None:
    formula = _Formula(found["words"], vocabulary)
    if not (formula.known and formula.operators):
        return
    name = _bare(found["name"])
    name = name[0].lower() + name[1:] if name[1:2].islower() else name
    row = {"metric": name, "formula": formula.text, "unit": "%" * formula.is_percentage, "clause": label}
    draft.add("metrics", row, "sentence", formula.doubt or doubt)
    if not formula.doubt:
        vocabulary.names.setdefault(squash(name), name)
        vocabulary.percentages |= {name} if formula.is_percentage else set()


def _add_check(draft: Draft, found: re.Match[str], vocabulary: Vocabulary, label: str, doubt: str) -> None:
    left = _Formula(found["left"], vocabulary)
    in_points = left.is_percentage or left.text.strip('"') in vocabulary.percentages
    right = _Formula(found["right"], vocabulary, in_points=in_points)
    if left.known:
        relation = next(sign for name, sign in _SIGNS.items() if found[name])
        row = {"check": found[0][:120], "left": left.text, "relation": relation, "right": right.text}
        draft.add("checks", {**row, "clause": label}, "sentence", left.doubt or right.doubt or doubt)


class _Formula:
    """`in_points` says that the other side counts 8% as 8."""

    def __init__(self, words: str, vocabulary: Vocabulary, *, in_points: bool = False) -> None:
        self.vocabulary = vocabulary
        self.known = self.operators = 0
        self.doubt = ""
        words, times_100 = re.subn(_WORDS["times_100"], "", words.strip(), flags=re.IGNORECASE)
        for pattern, arithmetic in _WORDS["phrasings"]:
            words = re.sub(pattern, arithmetic, words, flags=re.IGNORECASE)
        words = re.sub(_WORDS["sum_of"], _summed, words, flags=re.IGNORECASE)
        self.is_percentage = bool(times_100) or words.startswith("%")
        number = _NUMBER.fullmatch(words.strip())
        self.text = number[1] if in_points and number and number[2] else self._read(words.removeprefix("%"))
        if self.is_percentage:
            self.text = f"100 * {self.text}"

    def _read(self, words: str) -> str:
        parts: list[str] = []
        spoken: set[bool] = set()
        for position, piece in enumerate(
            _OPERATOR.split(words) if not self.vocabulary.find(words) else [words]
        ):
            if position % 2 == 0:
                parts += [self._operand(piece)] if piece.strip() else []
                continue
            sign = _sign(piece)
            self.operators += sign not in "()"
            if piece.startswith(",") and len(parts) > 1:  # "A less B, divided by C"
                parts, spoken = ["(", *parts, ")"], set()
            spoken |= {sign in "*/"} if re.search(r"\w", piece) else set()
            parts.append(sign)
        if len(spoken) > 1 and "(" not in words:
            self.doubt = self.doubt or "brackets"
        text = " ".join(parts).replace("( ", "(").replace(" )", ")")
        text = re.sub(r"(?<![\w\"])\(([^()+\-*/]+)\)", r"\1", text)
        text = re.sub(r"\((\([^()]+\))\)", r"\1", text)
        return re.sub(r"^\(([^()]+)\)$", r"\1", text)

    def _operand(self, words: str) -> str:
        if name := self.vocabulary.find(words):
            self.known += 1
            return written(name)
        if number := _NUMBER.fullmatch(words.strip()):
            return number[1].replace(",", "") + "%" * bool(number[2])
        if re.fullmatch(_WORDS["zero"], words.strip()):
            return "0"
        self.doubt = "name"
        return written(_bare(words).replace('"', ""))


def _sign(operator: str) -> str:
    spoken = (
        sign for sign, words in _WORDS["operators"].items() if re.search(words, operator, re.IGNORECASE)
    )
    return next(spoken, operator.strip(", "))


def _summed(found: re.Match[str]) -> str:
    return f"({' + '.join(re.split(_WORDS['and'], found[1] or found[2]))})"


def _bare(words: str) -> str:
    return re.sub(_WORDS["articles"], "", words.strip(' "“”,'), flags=re.IGNORECASE).strip(' "“”')
