"""The role of each stretch of a message about a sum, as the tagger learned it from `training/tagging/sums/`.

amounts     cost, limit (what a cost is held against), less (taken off), rate (for a distance)
counts      count, heads, companions (besides the asker), times, months, parts (to divide by), meal_count
per         per_night, per_day, per_head, per_month, per_trip, per_distance, per_each, at, whole
percents    tax, plus, off, share
names       fare (a usual cost of travel), thing, vehicle, approver, origin, into, source (currencies)
a trip      start, end, length, same_day, longer, shorter, then, provided, every, all_meals, also, without
a drive     each_way, one_way, so_far
whose rate  mine, another, each_grade, old_version, season
bounds      above, below
the rest    aside (background, or a value taken back), other (a condition that no field holds)
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from typing import TypeVar

from core.text.characters import HAN_RANGE
from graph.nlu.draft import Draft
from graph.nlu.mentions import Amount, Duration, Entity, Mention, joined
from graph.nlu.quantities import loose_numbers
from graph.nlu.reader import general_type, is_shown_by_type, setting_for
from graph.nlu.readers.sums.items import company_items
from graph.nlu.tagger import Shown, Span, tag
from permissions.identifiers import CUT

M = TypeVar("M", bound=Mention)
SURE = 0.7
"""Below this, nothing is dropped as background, and the kind of question is taken as unknown."""
LARGEST_COUNT = 60
"""A whole number up to this is shown to the tagger as a likely count."""
_BINDING = {
    *("other", "heads", "companions", "times", "without", "provided", "all_meals"),
    *("longer", "shorter", "each_way", "old_version", "above", "below"),
}
"""These change the result even where they hold no number, so they are left over unless a field takes them."""
_AKIN: dict[str, tuple[str, ...]] = {
    name: pair for pair in (("total", "claim"), ("ok", "may")) for name in pair
}
_NEED_TO_BE_SURE = {"without", "another", "each_grade", "same_day", "heads", "companions", "all_meals"}
"""A guess at one of these, from words that hold no number, would change the result unasked."""
_MORE = re.compile("(?i)more|extra|additional")
"""The reader of quantities takes this word into the length, where the tagger cannot see it."""
_MONTHS = re.compile(r"(?<![\d.])(?:(?:1[0-2]|[1-9])、)+(?:1[0-2]|[1-9])月份?")
"""Months listed by their numbers, which count as so many months."""
_PLAIN = re.compile(
    r"(?i)(?<=\d )(?:(?P<at>each|apiece)\b(?! (?:way|day|night|month|week|year|time|trip))"
    r"|(?P<fare>parking|tolls?)\b(?! (?:fine|ticket)))"
    r"|(?P<per_each>每[张个份台件套本盒箱瓶](?!人|月|星期|小时|工作日)|单价)"
    r"|(?P<other>\b(?:both|two) of us\b|[我咱]们?俩)"
)
"""These have one meaning, also where the tagger passes them over."""
_OF_TIME = re.compile(r"(?i) ?(?:days?\b|nights?\b|天|晚)")
_CLAUSE_END = re.compile(rf"[,.](?!\d)|(?<!\d),|[?!;。、\n]| - |(?<=[{HAN_RANGE}]) (?=[{HAN_RANGE}])")


@dataclass(frozen=True, kw_only=True)
class Role(Mention):
    label: str
    confidence: float


class Roles:
    def __init__(self, draft: Draft) -> None:
        reading = draft.reading
        self.draft, self.text = draft, reading.text
        mentions = _with_all_numbers(draft, company_items(draft))
        shown = [Shown(m.start, m.end, kind) for m in mentions if (kind := _shown_as(m))]
        tagged = tag("sums", reading.text, reading.script, shown)
        self.classes = tagged.classes
        self.roles = [
            _role(s)
            for s in tagged.spans
            if s.type or s.confidence > (SURE if s.label in _NEED_TO_BE_SURE else 0.45)
        ]
        for m in mentions:
            if isinstance(m, Duration) and _MORE.search(m.words) and not self.label(m):
                self.roles.append(Role(start=m.start, end=m.end, words=m.words, label="longer", confidence=1))
        for m in (m for m in mentions if isinstance(m, Amount) and _MONTHS.fullmatch(m.words)):
            self.roles = [role for role in self.roles if role.gap(m) >= 0]
            self.roles.append(Role(start=m.start, end=m.end, words=m.words, label="months", confidence=1))
        for number in (m for m in mentions if isinstance(m, Amount) and m not in reading.mentions):
            # It counts something, so it is no money. A length that could not be read has no role at all.
            is_length = _OF_TIME.match(self.text, number.end)
            wrong = self.roles if is_length else self.of("cost", "limit", "less", "rate")
            self.roles = [role for role in self.roles if role not in wrong or role.gap(number) >= 0]
        for found in _PLAIN.finditer(self.text):
            word = Role(
                start=found.start(), end=found.end(), words=found[0], label=f"{found.lastgroup}", confidence=1
            )
            self.roles += [] if self.label(word) else [word]
        self._taken: list[Role] = []
        self._ends = [found.start() for found in _CLAUSE_END.finditer(self.text)]
        self._find_counts(mentions)
        asides = [role for role in self.of("aside") if role.confidence > SURE]
        if self.of("at", "per_each") and not self.of("count"):  # a price for each makes a count matter
            counts = [m for m in mentions if _shown_as(m) == "count"]
            asides = [r for r in asides if not (r.words.isdigit() or any(r.words == m.words for m in counts))]
        kept = [m for m in mentions if all(m.gap(aside) >= 0 for aside in asides)]
        draft.reading = replace(reading, mentions=kept)

    def _find_counts(self, mentions: Sequence[Mention]) -> None:
        """In "two tolls at 3.25 each", the small whole number before the price is how many there are."""
        for cue in self.of("at", "per_each"):
            figures = [m for m in mentions if isinstance(m, Amount) and self.clause(m) == self.clause(cue)]
            price = min(figures, key=cue.gap, default=None)
            before = [m for m in figures if price and m.end <= min(price.start, cue.start)]
            if not before or _shown_as(count := before[-1]) != "count":
                continue
            own = [role for role in self.roles if role.gap(count) < 0]
            # One that the tagger is sure is a cost stays so, as in "parking 12 and tolls 3 each".
            if all(r.label == "aside" or (r.label == "cost" and r.confidence < SURE) for r in own):
                self.roles = [role for role in self.roles if role not in own]
                self.roles.append(
                    Role(start=count.start, end=count.end, words=count.words, label="count", confidence=1)
                )

    def best(self, name: str) -> str:
        """Empty where it is in doubt. A total and what can be claimed are near enough to count together."""
        chances = self.classes[name]
        value = next(iter(chances))
        akin = _AKIN.get(value, (value,))
        if "claim" in akin and self.of("limit"):  # the asker has stated the rule that the sum rests on
            akin += ("rule_sum",)
        if value == "gap" and self.of("less") and not self.of("limit"):  # each is the cost less the advance
            akin += ("total", "claim", "")
        return value if sum(chances[each] for each in akin) > SURE else ""

    def of(self, *labels: str) -> list[Role]:
        return [role for role in self.roles if role.label in labels]

    def take(self, *labels: str) -> list[Role]:
        return self.use(*self.of(*labels))

    def use(self, *roles: Role) -> list[Role]:
        self._taken += roles
        self.draft.used += roles
        return list(roles)

    def is_taken(self, mention: Mention) -> bool:
        return mention in self._taken

    def label(self, mention: Mention) -> str:
        return next((role.label for role in self.roles if role.gap(mention) < 0), "")

    def labelled(self, kind: type[M], *labels: str) -> list[M]:
        return [mention for mention in self.draft.all(kind) if self.label(mention) in labels]

    def count(self, role: Role, unsaid: int = 1) -> int | None:
        """The whole number in it, or `unsaid` for such words as "a colleague" and "twice"."""
        for mention in self.draft.reading.mentions:
            if mention.gap(role) < 0 and isinstance(mention, Duration):
                return mention.count
            if mention.gap(role) < 0 and isinstance(mention, Amount):
                value = mention.values[0]
                return int(value) if value == int(value) > 0 and not mention.currencies else None
        return 1 if re.search(r"(?i)\b(one|once|an?)\b|一", role.words) else unsaid

    def clause(self, mention: Mention) -> int:
        return sum(end < mention.start for end in self._ends)

    def last_clause(self) -> Mention:
        text = self.text.rstrip("?!.。 ")
        start = max((end + 1 for end in self._ends if end < len(text)), default=0)
        return Mention(start=start, end=len(text), words=text[start:].strip(" -"))

    def nearest(self, mention: Mention, others: list[M]) -> M | None:
        """Within its clause."""
        near = [other for other in others if self.clause(other) == self.clause(mention)]
        return min(near, key=mention.gap, default=None)

    def may_be_taken_off(self, figures: Sequence[M]) -> list[M]:
        """Those after the first that share a clause with a word such as "minus", whatever their role."""
        return [
            figure
            for before, figure in pairwise(figures)
            for cue in self.draft.entities("link")
            if cue.start >= before.end and self.clause(cue) == self.clause(figure)
            if "minus" in cue.keys or ("except" in cue.keys and 0 <= figure.start - cue.end <= len(" the "))
        ]

    def leave_over(self, *mentions: Mention) -> None:
        self.draft.left_over += mentions

    def settle(self) -> None:
        """Leave over all that binds and was not taken. Neighbouring stretches are quoted as one."""
        untaken = (role for role in self.of(*_BINDING) if role not in self._taken and not _is_slip(role))
        self.leave_over(*joined(self.text, untaken))


def _role(span: Span) -> Role:
    """The end of the line before belongs to another clause."""
    words = span.words.lstrip("\n,.;。、 ")
    return Role(
        start=span.end - len(words), end=span.end, words=words, label=span.label, confidence=span.confidence
    )


def _is_slip(role: Role) -> bool:
    """A doubtful word or two. A real condition takes more, or is plain to see."""
    size = len(role.words.split()) if role.words.isascii() else len(role.words) / 2
    return role.label == "other" and size * role.confidence < 0.9


def _with_all_numbers(draft: Draft, items: list[Entity]) -> list[Mention]:
    """The reader of quantities passes over the numbers that count things, as in "3 people"."""
    reading = draft.reading
    named = [m for m in reading.mentions if not (isinstance(m, Entity) and m.partial and m.kind == "item")]
    mentions = [m for m in named if is_shown_by_type(m) or all(m.gap(item) >= 0 for item in items)] + items
    taken = [m for m in mentions if _shown_as(m) or isinstance(m, Duration)]
    plain = CUT.sub(lambda cut: " " * len(cut[0]), reading.text)
    numbers = loose_numbers(plain, setting_for(draft.context, reading.language))
    mentions += [number for number in numbers if all(number.gap(other) >= 0 for other in taken)]
    for listed in _MONTHS.finditer(reading.text):
        count = Decimal(listed[0].count("、") + 1)
        months = Amount(
            start=listed.start(), end=listed.end(), words=listed[0], values=(count,), currencies=()
        )
        mentions = [*(m for m in mentions if m.gap(months) >= 0), months]
    return sorted(mentions, key=lambda mention: mention.start)


def _shown_as(mention: Mention) -> str:
    match mention:
        case Amount(currencies=(), values=(value,)) if value == int(value) and value <= LARGEST_COUNT:
            return "number" if "." in mention.words else "count"
        case Duration(count=1) if mention.words.startswith("一"):
            return ""  # as often "a night" as "one night"
        case Entity(kind="own_item"):
            return "item"
        case Entity(kind=kind) if is_shown_by_type(mention):
            return kind if kind in ("place", "grade", "person") else "name"
    return general_type(mention) if is_shown_by_type(mention) else ""
