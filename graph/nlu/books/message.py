"""A message with the role of each stretch, as the tagger gives it and the company's words correct it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from core.text.characters import HAN, HAN_RANGE
from core.text.tokens import chinese_words, phrase, tokenize
from graph.nlu.books import labels
from graph.nlu.books.analysis import Analysis, analysis_of
from graph.nlu.books.cues import against_each_other, against_the_budget, with_cues
from graph.nlu.books.marks import Marks, type_of
from graph.nlu.books.names import Names
from graph.nlu.books.polarity import checked
from graph.nlu.books.thesaurus import core
from graph.nlu.draft import Draft
from graph.nlu.familiar import is_everyday, is_known
from graph.nlu.linking import linker_for
from graph.nlu.mentions import Amount, Currency, Mention, Period
from graph.nlu.quantities import Setting
from graph.nlu.tagger import Span, Tagged
from graph.nlu.tagger.features import spelling, whole_words, words_of
from graph.nlu.tagger.model import model
from graph.requests.books.request import BooksRequest

_CLAUSE_END = re.compile(rf"[?!;。\n]|[,.:](?!\d)|(?<=[{HAN_RANGE}]) (?=[{HAN_RANGE}])| - ")
UNSURE = 0.4
"""Above this chance of playing a role, a word that no example shows to be harmless is left over."""
_PRONOUN = re.compile(r"(?i)\b(it|them|they|that|those|him|her)\b|他们|它|这块|这项|这个")
_WANTS = re.compile(r"(?i)\w* (?:wants?|(?:needs?|asked|would like) to (?:know|see)|(?:is|are) asking)\b")
_WORD_OR_ACRONYM = re.compile(r"(?<![\w'’])(?:[A-Za-z]{4,}(?<!ed)(?<!ly)(?<!ing)|[A-Z]{3})\b")
_THEIRS = re.compile(r"(?i)\b(his|her|their|he|she)\b|[他她]")
_ROLES = {
    "project": (*labels.NAMES, "other"),
    "person": ("person", "approver", "not", "part", "other"),
    "status": ("status", "not", "other"),
    "id": ("id", "unit", "other"),
    "order": ("order", "other"),
    "period": (*labels.TIMES, "not", "other"),
    "age": ("age", "within", "other"),
    "money": (*labels.BOUNDS, "other"),
    "number": (*labels.BOUNDS, *labels.NAMES, "limit", "nth", "all_units", "id", "order", "other"),
}
_USUAL_ROLE = {"project": "unit", "person": "person", "status": "status", "id": "id", "order": "order"}


@dataclass
class Message:
    draft: Draft
    opinion: Tagged | None = None
    """That of one member of the ensemble, in place of what they say together."""

    @property
    def text(self) -> str:
        return self.draft.reading.text

    @cached_property
    def _analysis(self) -> Analysis:
        return analysis_of(self.draft.reading, self.draft.context)

    @property
    def setting(self) -> Setting:
        return self._analysis.setting

    def names(self, source: str) -> Names:
        return self._analysis.names(source)

    @property
    def marks(self) -> Marks:
        return self._analysis.marks

    @cached_property
    def tagged(self) -> Tagged:
        tagged = against_each_other(self.text, self.opinion or self._analysis.tagged)
        return (
            against_the_budget(self.text, tagged) if self.draft.context.company.batch("budgets") else tagged
        )

    @cached_property
    def spans(self) -> list[Span]:
        """Those that play a role."""
        spans = [
            replace(span, label="other") if self._is_wedged(span) else span for span in self.tagged.spans
        ]
        spans = [s for s in spans if s.label != "aside" and not self._is_slip(s) and not self._is_idle(s)]
        if self.draft.asked in ("projects", "categories", "vendors", "people") and not spans:
            label = {"projects": "unit", "people": "person"}.get(self.draft.asked, "thing")
            spans = [Span(label, 0, len(self.text), self.text, 0.5)] * (not self.marks.mentions)
        spans = [self._in_role(span) for span in self._whole_names(spans)]
        spans = sorted([*spans, *self._overlooked(spans)], key=lambda span: span.start)
        spans += list(self._called(spans)) if HAN.search(self.text) else []
        spans = [span for span in (*spans, *self._everyday_account(spans)) if not self._only_asks(span)]
        source = next(each for each in self.tagged.classes["source"] if each not in ("documents", "order"))
        if not source and self.draft.base:
            source = self.draft.before(BooksRequest).source
        spans = checked(self.text, spans, self.tagged.of("aside"))
        return with_cues(self.text, spans, source, self.tagged.best("measure"))

    def is_passed_over(self, span: Span) -> bool:
        """Whether these words stand in the question itself, and have been given no role."""
        is_free = not any(own.start < span.end and span.start < own.end for own in self.spans)
        return is_free and self.is_in_the_question(span.start)

    def is_in_the_question(self, at: int) -> bool:
        return self.clause(at) not in self._asides

    @property
    def unfamiliar(self) -> list[Span]:
        """Words of the question that have no role, and that neither the examples nor the tagger vouch for."""
        return [
            span
            for span in self.tagged.unfamiliar
            if span.confidence > UNSURE and self.is_passed_over(span) and not self._is_common(span.words)
        ]

    def _is_common(self, word: str) -> bool:
        """The examples have it often, in some role or as background."""
        features = model("books", self.draft.reading.script).features
        return len(word) == 1 or word.lower() in features or f"={word}" in features

    @cached_property
    def _asides(self) -> set[int]:
        """The clauses that are mostly background."""
        weight = Counter[int]()
        if self.draft.base and self.text in self.draft.base.options:
            return set()
        for token in tokenize(self.text):
            is_aside = any(span.start <= token.start < span.end for span in self.tagged.of("aside"))
            weight[self.clause(token.start)] += 1 if is_aside else -1
        asides = {clause for clause, lead in weight.items() if lead > 0}
        return asides if len(asides) < len(weight) else set()

    def _is_wedged(self, span: Span) -> bool:
        """Doubtful background in the middle of the question itself may well be a condition."""
        clause = self.clause(span.start)
        if span.label != "aside" or span.type or span.confidence > 0.85 or clause in self._asides:
            return False
        beside = [token.start for token in tokenize(self.text) if self.clause(token.start) == clause]
        return bool(beside) and beside[0] < span.start and span.end <= beside[-1]

    def _is_slip(self, span: Span) -> bool:
        """A function word, a stray word in the background, or one character of a longer Chinese word."""
        if (
            span.label in ("other", "person", "thing")
            and not span.type
            and not core(phrase(span.words), "function")
        ):
            return not any(
                start <= span.start < end for start, end in self.marks.hints
            ) and not self._is_inner(span)
        if self.clause(span.start) in self._asides and len(self._asides) <= self.clause(len(self.text) - 1):
            is_named = span.type or any(
                start < span.end and span.start < end for start, end in self.marks.hints
            )
            return span.confidence < (0.9 if is_named else 0.97) and not self._is_the_only_name(span)
        is_cue = span.label not in (*labels.NAMES, "other", "limit", "nth", "me")
        return is_cue and span.confidence < 0.8 and len(span.words) == 1 and span.start in self._within_words

    def _only_asks(self, span: Span) -> bool:
        """In "the auditors want the total" they are no account. A vendor who wants paying is the subject."""
        is_asking = span.label == "thing" and span.confidence < 0.8 and _WANTS.match(self.text, span.end)
        return bool(is_asking and self.names("actuals").account(span.words, or_memo=False))

    def _is_idle(self, span: Span) -> bool:
        """A faint suspicion of words that are learnt to be harmless, or of the company's currency."""
        if self._is_of_pay_day(span):
            return True
        if span.label in labels.OF_INVOICES and self.tagged.classes["source"]["claims"] > 0.9:
            return not span.type and span.confidence < 0.5
        for source, roles in (("budgets", labels.OF_BUDGETS), ("expenses", labels.OF_EXPENSES)):
            if span.label in roles and self.tagged.classes["source"][source] < 0.05:
                return span.confidence < 0.3
        if span.label != "other":
            return False
        if isinstance(mention := self.mention(span), Currency):
            return self.draft.context.company.profile.currency in mention.currencies and span.confidence < 0.9
        is_plain = max(self.tagged.classes["measure"].values()) > 0.8  # or the word may be what it asks for
        return is_plain and span.confidence <= 0.5 and len(span.words.split()) < 3 and self.is_harmless(span)

    def _is_of_pay_day(self, span: Span) -> bool:
        """Approved claims have no due date, so in "approved claims to pay on Friday" Friday picks none."""
        tagged, mention = self.tagged, self.mention(span)
        if not (tagged.classes["source"]["claims"] > 0.9 and tagged.of("approved") and tagged.of("due")):
            return False
        if isinstance(mention, Period) and mention.readings:
            return mention.readings[0].first > self.draft.context.today
        return span.label == "due"

    def is_harmless(self, span: Span) -> bool:
        """Whether the examples show each of its words to be so."""
        harmless = model("books", self.draft.reading.script).harmless
        words = [word.text for word in words_of(self.widened(span).words, ())]
        return not span.type and all(word in harmless for word, _ in whole_words(words))

    def _is_the_only_name(self, span: Span) -> bool:
        """Then it is what the question is about, though it stands among the background."""
        if span.label != "thing" or len(self.tagged.of("thing")) > 1:
            return False
        names = self.names("invoices" if self.tagged.best("source") == "invoices" else "actuals")
        return bool(names.vendor(span.words) or self.names("actuals").account(span.words, or_memo=False))

    def _is_inner(self, span: Span) -> bool:
        return span.start in self._within_words and bool(core(phrase(self.widened(span).words), "function"))

    @cached_property
    def _within_words(self) -> dict[int, tuple[int, int]]:
        """For each character of a longer Chinese word, where that word is."""
        found, at = dict[int, tuple[int, int]](), 0
        for word in chinese_words(self.text) if HAN.search(self.text) else ():
            if len(word) > 1 and HAN.match(word):
                found |= dict.fromkeys(range(at, at + len(word)), (at, at + len(word)))
            at += len(word)
        return found

    def widened(self, span: Span) -> Span:
        """To the ends of the words that it cuts."""
        start = self._within_words.get(span.start, (span.start, 0))[0]
        return self.stretch(span, start, self._within_words.get(span.end - 1, (0, span.end))[1])

    def of(self, *wanted: str) -> list[Span]:
        return [span for span in self.spans if span.label in wanted]

    def mention(self, span: Span) -> Mention | None:
        return next((m for m in self.marks.mentions if span.type and m.start == span.start), None)

    def clause(self, at: int) -> int:
        return sum(end.start() < at for end in _CLAUSE_END.finditer(self.text))

    def stretch(self, span: Span, start: int, end: int) -> Span:
        return replace(span, start=start, end=end, words=self.text[start:end], type="")

    def _whole_names(self, spans: list[Span]) -> list[Span]:
        """A name of the company's is one span if the tagger took any of it for a name."""
        for start, end in self.marks.hints:
            inside = [span for span in spans if span.start < end and start < span.end and not span.type]
            if names := [span for span in inside if span.label in labels.NAMES]:
                ends = [start, end, *(at for span in names for at in (span.start, span.end))]
                whole = self.stretch(max(names, key=lambda span: len(span.words)), min(ends), max(ends))
                spans = [s for s in spans if not (whole.start <= s.start and s.end <= whole.end)]
                spans = sorted([*spans, whole], key=lambda span: span.start)
        return spans

    def _in_role(self, span: Span) -> Span:
        """A mention can play only the roles that suit its type."""
        if label := self._settled_role(span):
            return replace(span, label=label)
        if (
            span.type == "period"
            and span.label in ("until", "before")
            and span.words.lower().startswith("since")
        ):
            return replace(span, label="period")
        if not span.type or span.label in _ROLES.get(span.type, ("other",)):
            return span
        if span.type == "period" and span.label in (
            "year_before",
            "previous",
            "earlier",
            "later",
            "this_year",
        ):
            return replace(span, label="versus" if span.label in ("year_before", "previous") else "period")
        usual = "period" if span.type == "period" else "limit" if span.label in ("most", "least") else "other"
        return replace(span, label=_USUAL_ROLE.get(span.type, usual))

    def _settled_role(self, span: Span) -> str:
        """In "and 3124?" a number is one like the last. The present, named alone, is held against nothing."""
        mention, before = self.mention(span), self.draft.before(BooksRequest)
        if span.type == "number" and before.ids and len(tokenize(self.text)) < 3:
            return "id" if span.words.isdigit() and before.ids[0][-len(span.words) :].isdigit() else ""
        is_alone = not self.draft.base and sum(s.label in labels.TIMES for s in self.tagged.spans) == 1
        if span.label == "versus" and is_alone and isinstance(mention, Period) and len(mention.readings) == 1:
            is_now = mention.readings[0].first <= self.draft.context.today <= mention.readings[0].last
            return "period" if is_now and not self.tagged.of("year_before", "previous") else ""
        return ""

    def _overlooked(self, spans: list[Span]) -> Iterator[Span]:
        """What the tagger took for background, though the question is unlikely to mean it so."""
        asking = set(range(self.clause(len(self.text)) + 1)) - self._asides
        asides = self.tagged.of("aside") if self._asides else []
        for mention in self.marks.mentions:
            if any(span.start <= mention.start < span.end for span in spans):
                continue
            kind = type_of(mention)
            is_alone = not any(span.type == kind for span in spans)
            is_aside = not self.draft.asked and any(span.start <= mention.start < span.end for span in asides)
            if label := self._role_of(
                mention, is_alone, self.clause(mention.start) in asking and not is_aside
            ):
                yield Span(label, mention.start, mention.end, mention.words, 0.5, kind)
        yield from self._referred_to(spans)
        yield from self._unheard_of([*spans, *self.tagged.of("aside")], asking)
        for start, end in self.marks.hints:
            is_free = not any(span.start < end and start < span.end for span in (*spans, *asides))
            if is_free and self.clause(start) in asking and not self._is_cue(start, end):
                yield Span("thing", start, end, self.text[start:end], 0.5)

    def _everyday_account(self, spans: list[Span]) -> Iterator[Span]:
        """With no account named, a word of the question that means one of the company's is its subject."""
        if any(span.label in ("thing", "part", "memo") for span in spans) or self.tagged.best(
            "source"
        ) not in (
            "actuals",
            "budgets",
        ):
            return
        # Background that gives the question its period may give it its subject too.
        dated, asides = {self.clause(s.start) for s in spans if s.type == "period"}, self.tagged.of("aside")
        latin = (word.span() for word in re.finditer("[A-Za-z]{3,}", self.text))
        for start, end in sorted({*self._within_words.values(), *latin}):
            words = phrase(self.text[start:end])
            taken: list[Span | Mention] = [*spans, *self.marks.mentions]
            is_free = not any(each.start < end and start < each.end for each in taken)
            is_beside = self.clause(start) in dated and not any(s.start <= start < s.end for s in asides)
            is_asked = is_free and (is_beside or self.is_in_the_question(start))
            is_asked = is_asked and bool(core(words, "function", "doubtful"))
            if is_asked and self.names("actuals").chart.fit(words).closeness in ("name", "meaning"):
                yield Span("thing", start, end, self.text[start:end], 0.5)

    def _called(self, spans: list[Span]) -> Iterator[Span]:
        """A colleague called by family name and title, in the question itself."""
        for part in linker_for(self.draft.context).parts(self.text, self.marks.mentions):
            is_free = not any(span.start < part.end and part.start < span.end for span in spans)
            if part.kind == "person" and is_free and self.text[part.end : part.end + 1] == "的":
                yield Span("person", part.start, part.end, self.text[part.start : part.end], 0.5)

    def _unheard_of(self, spans: list[Span], asking: set[int]) -> Iterator[Span]:
        """A word of the question that is no common one is most likely a name."""
        known = model("books", self.draft.reading.script).features
        taken = [*self.marks.hints, *((each.start, each.end) for each in spans)]
        taken += [(each.start, each.end) for each in self.marks.mentions]
        for word in _WORD_OR_ACRONYM.finditer(self.text):
            text, (start, end) = word[0].lower(), word.span()
            is_capital = word[0].istitle() and self.text[:start].rstrip()[-1:].isalpha()
            # Its letters in any order, too, which covers most slips of typing.
            is_common = not is_capital and any(each in known for each in spelling([text])[0][::4])
            is_free = not any(first < end and start < last for first, last in taken)
            if len(text) < 4:  # too short for a slip to be told from another word
                is_common = self._is_common(text) or self.text.isupper()
            if is_free and not (is_common or is_known(phrase(text)[0])) and self.clause(start) in asking:
                yield Span("thing", start, end, word[0], 0.5)

    def _referred_to(self, spans: list[Span]) -> Iterator[Span]:
        """In "Insurance is up for renewal. What did it cost?" the background holds the subject."""
        asides = self.tagged.of("aside")
        pronouns = (m for m in _PRONOUN.finditer(self.text) if self.clause(m.start()) not in self._asides)
        pronoun = next((m for m in pronouns if not any(s.start <= m.start() < s.end for s in asides)), None)
        if any(span.label in ("thing", "memo", "id") for span in spans):
            return
        for start, end in self.marks.hints:
            is_subject = self.text[:start].lower() in ("", "the ", "our ", "我们的", "感觉")
            is_meant = is_subject or (pronoun and end < pronoun.start())
            if is_meant and any(s.start < end and start < s.end for s in asides):
                yield Span("thing", start, end, self.text[start:end], 0.5)

    def _is_cue(self, start: int, end: int) -> bool:
        return all(is_everyday(word) for word in self.text[start:end].lower().split())

    def _role_of(self, mention: Mention, is_alone: bool, is_in_question: bool) -> str:
        context = self.draft.context
        match mention:
            case Period(readings=(dates, *_)):
                is_of_books = mention.grain not in ("day", "week") and dates.first <= context.today
                return "period" if is_alone and (is_of_books or is_in_question) else ""
            case Currency():
                return "" if context.company.profile.currency in mention.currencies else "other"
            case Amount():
                return "other" if is_in_question and mention.values[0] > 1 else ""
        if mention.slot in ("id", "order") or (mention.slot == "project" and is_alone):
            return _USUAL_ROLE[mention.slot]
        if mention.slot == "person":
            return "person" if is_in_question or (is_alone and _THEIRS.search(self.text, mention.end)) else ""
        return "other" if is_in_question and mention.slot in ("percent", "distance") else ""
