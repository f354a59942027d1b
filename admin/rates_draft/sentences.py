"""Rates that a policy sets in lists and sentences: a sum of money, and the unit, item and place around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from admin.rates_draft import places
from admin.rates_draft.draft import Draft, label_of
from admin.rates_draft.words import WORDS, Sum, currency_in, named, says, sums, travel_day_percent, unit_of
from company.folder.words import plain
from kb.clauses import Clause
from kb.readers.labels import label_of as label_of_line

_ITEM_MARKER = re.compile(r"(?:- |\(?\w{1,3}[.)] |\(\w{1,3}\) ?|\d{1,2}、)")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.) (?=[A-Z$£€])|。")
_PHRASE_END = re.compile(r";|,(?!\d{3})| (?:and|or|but|with|plus) ")
_LABEL = re.compile(r"([^:\d$£€¥]{2,70}|[^:$£€¥]{2,20})(?!(?<=\d):\d): ?| ?([^:\d$£€¥]{2,40}) [-–—] ")


@dataclass(frozen=True)
class _Statement:
    text: str
    label: str
    """What stands before its colon."""
    lead_in: str
    """The line that opens the list that it is in."""
    earlier: str
    """The sentences before it on its line."""


@dataclass(frozen=True)
class _Reading:
    """What one sum of a statement is for."""

    amount: Sum
    item: str
    unit: str
    subject: str
    phrase: str
    """The words around it that may name a place, a grade or a condition."""
    doubt: str


def add(draft: Draft, clause: Clause, grades: tuple[str, ...]) -> None:
    found = [rate for statement in _statements(clause) for rate in _rates(draft, statement, clause, grades)]
    for rate, doubt in found:
        # A clause's own heading names the one rate under it well enough.
        if doubt == "item" and len(found) == 1 and rate["item"] == _heading(clause) != "":
            doubt = "item" if label_of_line(clause.headings[-1]) else ""
        draft.add("rates", {**rate, "clause": label_of(clause)}, "sentence", doubt)


def prose(clause: Clause) -> Iterator[tuple[str, str]]:
    """Each line outside a table without its bullet or number, and the line that opens its list."""
    lead_in = ""
    for line in map(plain, clause.plain.split("\n")):
        marker = _ITEM_MARKER.match(line)
        words = line[marker.end() :] if marker else line
        if words and not line.startswith("|"):
            yield words, lead_in if marker or _LABEL.match(words) else ""
        if words.endswith(":") or not (marker or _LABEL.match(words)):
            lead_in = split(words)[-1]


def split(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence] or [""]


def _statements(clause: Clause) -> Iterator[_Statement]:
    for words, lead_in in prose(clause):
        found = _LABEL.match(words)
        label = (found[1] or found[2]).strip() if found else ""
        if found and len(label.split()) <= 8 and not re.search("[,。]", re.sub(r"\(.*\)", "", label)):
            words = words[found.end() :]
        else:
            label = ""
        parts = split(words)
        yield from (_Statement(part, label, lead_in, " ".join(parts[:at])) for at, part in enumerate(parts))


def _rates(
    draft: Draft, statement: _Statement, clause: Clause, grades: tuple[str, ...]
) -> Iterator[tuple[dict[str, object], str]]:
    found = sums(statement.text)
    for at, amount in enumerate(found):
        reading = _reading(statement, clause, found, at)
        if reading and reading.unit == "other":
            draft.note("other_unit", clause=label_of(clause), amount=amount.text)
        elif reading:
            where, whom, doubt = _scope(draft, statement, clause, grades, reading)
            percent = travel_day_percent(reading.item, clause.plain)
            if reading.item == "meals" and not percent and says("travel_days", clause.plain):
                doubt = doubt or "condition"
            rate: dict[str, object] = {"item": reading.item, "amount": amount.value, "unit": reading.unit}
            rate |= {"currency": currency_in(amount.text), "travel_day_percent": percent or ""}
            for place, grade in product(where or [""], whom or [""]):
                yield {**rate, "place": places.listed(draft, place), "grade": grade}, doubt


def _reading(statement: _Statement, clause: Clause, found: list[Sum], at: int) -> _Reading | None:
    """None for a sum that is no rate, such as a threshold."""
    before, after = _around(statement.text, found, at)
    is_ceiling = says("ceiling", before)
    if says("threshold", before) and not is_ceiling:
        return None
    item, subject, doubt = _item(statement, f"{before} {after}", clause, is_first=at == 0)
    usual = WORDS["usual_unit"].get(item)
    unit = _unit(statement, before, after, found) or (usual if subject else "")
    if not unit and usual and is_ceiling and not doubt:
        unit, doubt = usual, "unit"
    if not unit:
        return None
    if unit not in WORDS["fitting_units"].get(item, [unit]):
        item, doubt = statement.label or _heading(clause), "item"
    phrase = re.sub(r"\([^()]{12,}\)", "", f"{subject}, {before.rpartition(':')[2]} {after}")
    return _Reading(found[at], item, unit, subject, phrase, doubt)


def _scope(
    draft: Draft, statement: _Statement, clause: Clause, grades: tuple[str, ...], reading: _Reading
) -> tuple[list[str], list[str], str]:
    """The places and the grades that a rate is for, and what is in doubt."""
    subject, phrase = reading.subject, reading.phrase
    where, whom = places.named_in(draft, phrase), [grade for grade in grades if _has_word(phrase, grade)]
    if subject and not (where or whom or says("elsewhere", subject) or says("everyone", subject)):
        where, whom = ([subject], []) if says("tier", subject) else ([], [subject])
    doubt = _doubt(statement, reading.amount, phrase, understood=bool(where or whom)) or reading.doubt
    if doubt or where or subject or says("anywhere_else", phrase):
        return where, whom, doubt
    # A place named a sentence earlier, or in the heading, may still be meant.
    around = f"{_heading(clause)}, {statement.lead_in}, {statement.earlier}"
    return where, whom, "condition" if places.named_in(draft, around) else ""


def _around(text: str, found: list[Sum], at: int) -> tuple[str, str]:
    """The words before and after a sum that are about it, and not about its neighbours."""
    start = found[at - 1].end if at else 0
    end = found[at + 1].start if at + 1 < len(found) else len(text)
    before, after = text[start : found[at].start], text[found[at].end : end]
    return (before[_parting(before) :] if at else before), (
        after[: _parting(after)] if end < len(text) else after
    )


def _parting(between: str) -> int:
    """At a semicolon or a conjunction after a comma, else at the last weaker break."""
    strong = re.search(r";|, (?:and|or|but|with|including) ", between)
    weak = list(_PHRASE_END.finditer(between))
    return strong.start() if strong else weak[-1].start() if weak else len(between)


def _item(statement: _Statement, phrase: str, clause: Clause, *, is_first: bool) -> tuple[str, str, str]:
    """The item; whom or where its label says that the rate is for; and a doubt."""
    label = re.sub(r" ?\(.*\)", "", statement.label)
    above = named("items", statement.lead_in, *reversed(clause.headings[-2:]))
    if label and not says("only_filler", label):
        if own := named("items", label):
            return own, "", "" if says("only_item", label) else "condition"
        if above and not named("items", phrase):
            return above, label, ""
        return label, "", "" if is_first else "condition"
    if item := named("items", phrase, statement.text) or above:
        return item, "", ""
    spoken = re.search(WORDS["own_item"], statement.text)
    return (spoken[1], "", "") if spoken else (_heading(clause), "", "item")


def _heading(clause: Clause) -> str:
    heading = plain("".join(clause.headings[-1:]))
    return (label.rest if (label := label_of_line(heading)) else heading).rstrip(":")


def _unit(statement: _Statement, before: str, after: str, found: list[Sum]) -> str:
    """Right after the sum, else in its phrase, else said once for its sentence or list."""
    following = re.match(rf"(?i)(?:[ ,.、·/]*(?:{WORDS['unit_words']}))+", after)
    shared = statement.text if len(found) > 1 else ""
    nearest = _PHRASE_END.split(before)[-1]
    return unit_of(following[0] if following else "", nearest, statement.label, statement.lead_in) or (
        unit_of(shared) if named("items", statement.text) else ""
    )


def _doubt(statement: _Statement, amount: Sum, phrase: str, *, understood: bool) -> str:
    if says("example", f"{statement.label} {statement.text}"):
        return "example"
    if amount.is_range:
        return "range"
    if says("season", statement.text) or says("dated", statement.text):
        return "dates"
    unexplained = says("for_whom", phrase) and not understood and not says("anywhere_else", phrase)
    return (
        "condition"
        if unexplained or says("conditional", re.sub(r"\(.*", "", statement.text) + phrase)
        else ""
    )


def _has_word(text: str, word: str) -> bool:
    return bool(re.search(rf"(?i)(?<![a-z\d]){re.escape(word)}s?(?![a-z\d])", text))
