"""A table of rates or approvers holds only the usual case. Its document may make an exception for this one.

A proviso is a sentence that restricts or varies the rule which a calculator applied, and that speaks of
something in the message which no field took: a passenger, a contractor, a lawyer's fee.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from core.answer import Citation
from core.text.characters import HAN, fold
from graph.nlu.familiar import is_everyday, is_usual_in
from graph.nlu.mentions import Distance, Entity
from graph.nlu.reader import Reading, read_quantities, setting_for
from graph.requests.mileage import Mileage
from graph.requests.request import Request, leaves
from graph.requests.tax import Tax
from graph.requests.trip import Trip
from kb import likeness, words
from kb.clauses import Clause
from kb.excerpts import with_context, write
from kb.figures import figures
from kb.passages import Sentence, sentences
from tools.calculators.mileage import KILOMETRES
from tools.citing import citation
from tools.gate import Context
from tools.rates import rows_of

MOST_CLAUSES = 3
"""A word that more of a document's clauses hold is part of its subject, and marks no special case."""
_SUMS = ("trip_allowance", "spend_check", "mileage", "approval", "worksheet")
_REFUSES = re.compile(
    r"\b(?:not|no|never|cannot|instead|outside|reserved to|their own)\b|n't\b"
    r"|不[得予再发报计属享适另]|自理|改发|另行"
)
_VARIES = re.compile(
    r"\b(?:half|percent|supplement|without|even (?:when|if|though|where)|(?:may|can) exceed|exempt|waived)\b"
    r"|%|减半|上浮|不受[^,。;]{0,12}限|可以?超[过出]"
)
_SCOPE = re.compile(
    r"\bthis (?:policy|procedure|manual) (?:does not )?(?:appl|cover)|\boutside this policy"
    r"|\b(?:thresholds|values|amounts|limits)\b[^.]{0,40}\b(?:in|ex)clu|本(?:规定|办法|制度|细则)不?适用"
)
_OVERNIGHT = re.compile(r"\b(?:overnight|night away)\b|过夜")
_DAY_TRIP = re.compile(r"\b(?:(?:one|single|same)[ -]day|day trips?)\b|当[天日](?:往返|返回|来回)")
_TAX = re.compile(
    r"(?:(?P<inside>\binc\w*|\bwith|(?<!不)含)|\bex\w*|\bplus|\+|\bbefore|\bwithout|不含|未)"
    r"\.?(?: of)? ?(?:(?:vat|gst|hst|(?:sales )?tax(?:es)?)\b|(?:增值)?税)"
)
_MEAL = re.compile(r"meal|breakfast|lunch|dinner|餐|伙食")
_PROVIDED = re.compile(r"suppli|provided (?!that)|供|安排")
_UP_TO = re.compile(r"\b(?:first|over|more than|exceed\w*|above|beyond|after|up to)\b|超[过出]|以[上内]")


@dataclass(frozen=True)
class Proviso:
    words: str
    """What it speaks of, as the asker put it."""
    citation: Citation


@dataclass(frozen=True)
class _Rule:
    clause: Clause
    sentence: Sentence
    is_applied: bool

    @property
    def text(self) -> str:
        return fold(self.sentence.under(()))

    @property
    def is_special(self) -> bool:
        """It refuses something, or gives a figure of its own."""
        has_money = any(figure.kind == "money" for figure in figures(self.sentence.prose))
        return bool(_REFUSES.search(self.text) or _VARIES.search(self.text) or has_money)


def proviso_for(
    reading: Reading, request: Request, applied: Sequence[Citation], context: Context
) -> Proviso | None:
    """The first that stands in the documents from which a calculator quoted."""
    for file in dict.fromkeys(each.document for each in applied if not isinstance(request, Tax)):
        clauses = context.library.clauses(file)
        rules = _near(clauses, [each for each in applied if each.document == file], context)
        for said, rule in (
            *_on_a_distance(reading, request, rules, context),
            *_on_a_day_trip(reading, request, rules),
            *_on_tax(reading, rules),
            *_on_a_word(reading, request, rules, clauses),
        ):
            quote = write(rule.clause, with_context(rule.clause, rule.sentence.at))
            return Proviso(said, citation(context.company.documents[file], rule.clause, quote))
    return None


def _near(clauses: Sequence[Clause], applied: Sequence[Citation], context: Context) -> list[_Rule]:
    """The sentences of the same section, and those that say whom the document covers and how it counts."""
    own = [clause for each in applied if (clause := context.library.clause(each.document, each.clause))]
    sections, quoted = {clause.headings for clause in own}, "\n".join(each.quote for each in applied)
    return [
        _Rule(clause, sentence, sentence.text in quoted)
        for clause in clauses
        if clause.headings in sections or _sets_the_scope(clause.text)
        for sentence in sentences(clause)
    ]


def _on_a_word(
    reading: Reading, request: Request, rules: Sequence[_Rule], clauses: Sequence[Clause]
) -> Iterator[tuple[str, _Rule]]:
    applied = [rule.sentence.under(rule.clause.headings) for rule in rules if rule.is_applied]
    taken = [each for each in leaves(request) if isinstance(each, str)]
    taken += [
        m.words for m in reading.mentions if not (isinstance(m, Entity) and (m.partial or m.kind == "link"))
    ]
    known = _terms(" | ".join([*applied, *taken]))
    for word in likeness.things_in(reading.text):
        stems = frozenset(words.plain_terms(word.stems))
        wordings = [stems, *(frozenset([concept]) for concept in word.concepts if concept[0] == "#")]
        is_slight = not word.is_subject and (is_everyday(word.text) or _REFUSES.fullmatch(word.text))
        if is_slight or stems <= known or _is_the_root_of_one(word.text, known):
            continue
        for wording in (each for each in wordings if not each <= known):
            special = (r for r in rules if wording <= _terms(r.sentence.prose) and r.is_special)
            rule = next((each for each in special if not _is_about_meals_provided(each)), None)
            is_rare = rule and sum(wording <= _terms(clause.text) for clause in clauses) <= MOST_CLAUSES
            if (
                rule
                and is_rare
                and not is_usual_in(_SUMS, ("" if HAN.match(word.text) else " ").join(word.stems))
            ):
                yield word.text, rule


def _is_the_root_of_one(word: str, known: frozenset[str]) -> bool:
    """A subcontract is no exception to the rule for subcontractors."""
    return len(word) > 5 and any(term.startswith(word) for term in known)


def _is_about_meals_provided(rule: _Rule) -> bool:
    """Such a rule names conferences and hosts, but the reader has looked for its case already."""
    return bool(_MEAL.search(rule.text) and _PROVIDED.search(rule.text))


def _on_a_distance(
    reading: Reading, request: Request, rules: Sequence[_Rule], context: Context
) -> Iterator[tuple[str, _Rule]]:
    """The rate stops or changes at a distance that this drive passes, and the table has no such step."""
    said = [each for each in reading.mentions if isinstance(each, Distance)]
    if not (isinstance(request, Mileage) and said) or any(r.after for r in rows_of(context, "mileage")):
        return
    driven = sum(request.distances, Decimal(0))
    in_all = driven * request.times * (2 if request.each_way else 1) + (request.driven_before or 0)
    for rule in (each for each in rules if _UP_TO.search(each.text) and (each.is_applied or each.is_special)):
        reach = in_all if rule.is_applied or "year" in rule.text or "年" in rule.text else driven
        for limit in read_quantities(rule.text, [], setting_for(context, reading.language)):
            if isinstance(limit, Distance) and (
                limit.value * KILOMETRES[limit.unit] < reach * KILOMETRES[said[0].unit]
            ):
                yield said[0].words, rule


def _on_a_day_trip(reading: Reading, request: Request, rules: Sequence[_Rule]) -> Iterator[tuple[str, _Rule]]:
    """A daily allowance often needs a night away."""
    if not (isinstance(request, Trip) and request.nights_in_each() == [0]):
        return
    for rule in sorted(rules, key=lambda each: each.is_applied):
        is_refused = _DAY_TRIP.search(rule.text) and _REFUSES.search(rule.text)
        if _OVERNIGHT.search(rule.text) if rule.is_applied else is_refused:
            lengths = (m.words for m in reading.mentions if m.slot in ("duration", "period"))
            yield next(lengths, reading.text), rule


def _on_tax(reading: Reading, rules: Sequence[_Rule]) -> Iterator[tuple[str, _Rule]]:
    """The amount is with tax and the limits without it, or the reverse."""
    for said in (
        () if any(m.slot == "percent" for m in reading.mentions) else _TAX.finditer(fold(reading.text))
    ):
        for rule in rules:
            if any(bool(ours["inside"]) != bool(said["inside"]) for ours in _TAX.finditer(rule.text)):
                yield said[0], rule


@lru_cache(maxsize=4096)
def _terms(text: str) -> frozenset[str]:
    return frozenset(words.terms(text))


@lru_cache(maxsize=4096)
def _sets_the_scope(text: str) -> bool:
    return bool(_SCOPE.search(fold(text)))
