"""What is certain before the tagger reads a message: numbers of records, whole names, dates and amounts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from company.snapshot import Company, per_generation
from core.text.characters import HAN
from core.text.phrases import Phrases
from core.text.tokens import Token, phrase, tokenize
from graph.nlu.books import thesaurus
from graph.nlu.books.names import Names
from graph.nlu.mentions import Amount, Duration, Entity, Mention, Period
from graph.nlu.quantities import Setting, find_quantities
from graph.nlu.quantities.tokens import tokenise
from graph.nlu.reader import read_quantities
from graph.nlu.tagger import Shown
from graph.nlu.vocabulary import Meaning, shape, vocabulary_of
from permissions.scopes import visible_projects
from tools.gate import Context

_CODE = re.compile(r"(?<![A-Za-z0-9$€£¥])(?<!\d[.,])[A-Za-z0-9]+(?:[-/_][A-Za-z0-9]+)*(?![.,]\d)")
_ORDER = re.compile(r"(?i)(?:\bp\.?o\.?|purchase order|订单|采购单)\s*(?:number|no\.?|号|#)?\s*:?\s*$")
_AGE = re.compile(
    r"(?i)(\d+|\b[a-z]+|[一二两三四五六七八九十半]+)[ -]?\+? ?(?:个|calendar )?"
    r"(?:(days?\b|天)|(weeks?\b|wks?\b|周|星期|礼拜)|(months?\b|(?<=个)月)|(years?\b|yrs?\b|(?<=[半一两])年))"
)
_DAYS = {2: 1, 3: 7, 4: 30, 5: 365}


@dataclass(frozen=True, kw_only=True)
class Age(Mention):
    days: int


@dataclass(frozen=True)
class Marks:
    mentions: list[Mention]
    """Shown to the tagger by their type."""
    hints: list[tuple[int, int]]
    """The names of accounts and vendors, which may as well be ordinary words."""

    @property
    def shown(self) -> list[Shown]:
        return [Shown(m.start, m.end, type_of(m)) for m in self.mentions]


def type_of(mention: Mention) -> str:
    if isinstance(mention, Amount):
        return "money" if mention.currencies else "number"
    return mention.slot


def find_marks(text: str, context: Context, setting: Setting, sources: Sequence[Names]) -> Marks:
    names = list(_names(text, context, sources))
    names += _apart(list(_initials(text, sources[0])), names)
    whole = [name for name in names if name.kind != "hint"]
    codes = _apart(list(_codes(text, context, setting)), whole)
    whole = _apart(whole, codes)
    exact = re.sub(r"(?<=[\d一二两三四五六七八九十][万千百])多(?!少)", " ", text)  # a bound's to read
    quantities = [_with_quarter(m, text, setting) for m in read_quantities(exact, [*whole, *codes], setting)]
    fixed = [*whole, *codes, *(m for m in quantities if isinstance(m, Period))]
    fixed += [age for age in _ages(text, setting) if all(age.gap(other) >= 0 for other in fixed)]
    hints = [name for name in names if name.kind == "hint"]
    # The 8 of "Motel 8" is no amount.
    rest = [m for m in quantities if all(m.gap(other) >= 0 for other in (*fixed, *hints))]
    mentions = [replace(m, words=text[m.start : m.end]) for m in (*fixed, *rest)]
    return Marks(sorted(mentions, key=lambda m: m.start), [(hint.start, hint.end) for hint in hints])


def count_in(words: str, setting: Setting) -> int | None:
    """The whole number in "5", "five" or "前五", or the place in "third"."""
    for token in tokenise(words, setting.country):
        if "ordinal" in token.means:
            return int(token.means["ordinal"])
    number = re.search(r"\d+|[一二两三四五六七八九十]+|[a-z]+$", words.lower())
    found = find_quantities(f"{number[0]} days", setting) if number else []
    return next((each.count for each in found if isinstance(each, Duration)), None)


def _apart(mentions: list[Entity], others: Sequence[Mention]) -> list[Entity]:
    """Those that overlap none of the others that is at least as long."""
    return [
        m for m in mentions if not any(m.gap(o) < 0 and o.end - o.start >= m.end - m.start for o in others)
    ]


def _ages(text: str, setting: Setting) -> Iterator[Age]:
    for match in _AGE.finditer(text):
        count = (
            1 if match[1].lower() in ("a", "an") else 0.5 if match[1] == "半" else count_in(match[1], setting)
        )
        # "A month" is mostly "each month".
        is_rate = match[1].lower() == "a" and not re.search(
            r"(?i)(than|over|least|for) $", text[: match.start()]
        )
        if count and not is_rate and not re.search("平均|均每|哪|上|前|这|那", text[: match.start()][-2:]):
            yield Age(start=match.start(), end=match.end(), days=int(count * _DAYS[match.lastindex or 2]))


def _with_quarter(mention: Mention, text: str, setting: Setting) -> Mention:
    """Reads "the December quarter"."""
    after = re.match(r"(?i) (quarter|qtr)\b", text[mention.end :])
    if not (after and isinstance(mention, Period) and mention.grain == "month" and mention.readings):
        return mention
    first, last = setting.fiscal.quarter(*setting.fiscal.quarter_of(mention.readings[0].first))
    readings = (replace(mention.readings[0], first=first, last=last),)
    return replace(mention, end=mention.end + after.end(), grain="quarter", readings=readings)


def _codes(text: str, context: Context, setting: Setting) -> Iterator[Entity]:
    """By their shape alone, so that one which exists and one which does not are treated alike."""
    shapes = vocabulary_of(context.store, context.company).id_shapes
    for match in _CODE.finditer(text):
        code, digits = match[0], sum(map(str.isdigit, match[0]))
        known = shapes.get(shape(code), "")
        is_order = re.match(r"(?i)po[-_]?\d", code) or (digits > 2 and _ORDER.search(text[: match.start()]))
        if code.isdigit():
            is_code = digits > 9 or (known in ("claim", "invoice") and digits > 4 and not code.endswith("00"))
        else:
            is_mixed = len(code) > 4 and digits and re.search(r"[A-Z].*\d|\d.*[A-Z]|[a-z].*\d{3}", code)
            is_code = bool(digits and known) or bool(is_mixed and not _is_quantity(code, setting))
        if is_order or is_code:
            kind = "order" if is_order else "project" if known == "project" else "id"
            yield Entity(start=match.start(), end=match.end(), kind=kind, keys=(code,))


def _is_quantity(code: str, setting: Setting) -> bool:
    """As FY2026, Q1-Q3 and USD500 are."""
    return sum(m.end - m.start for m in find_quantities(code, setting)) >= len(code) - 1


def _names(text: str, context: Context, sources: Sequence[Names]) -> Iterator[Entity]:
    """The longest whole name wins, whatever its kind."""
    company, principal = context.company, context.principal
    known = vocabulary_of(context.store, company).names
    projects = frozenset().union(
        *(visible_projects(company, principal, data) for data in ("budgets", "claims"))
    )
    tokens, at = tokenize(text), 0
    tables = [known, _statuses(company), *(n.hints for each in sources for n in (each.chart, each.vendors))]
    while at < len(tokens):
        found = [
            (size, meaning)
            for table in tables
            for size, meaning in _starting(table, text, tokens[at : at + 24])
            if meaning.kind in ("person", "status", "hint")
            or (
                meaning.kind == "project"
                and meaning.key in projects
                and _is_typed_as_a_name(
                    text[tokens[at].start : tokens[at + size - 1].end], meaning.key, company
                )
            )
        ]
        size, best = max(found, key=lambda pair: pair[0], default=(1, None))
        if best:
            keys = tuple(dict.fromkeys(m.key for n, m in found if n == size and m.kind == best.kind))
            end = tokens[at + size - 1].end
            end -= 2 * (text[end - 2 : end] in ("'s", "’s"))
            yield Entity(start=tokens[at].start, end=end, kind=best.kind, keys=keys)
        at += size


def _initials(text: str, names: Names) -> Iterator[Entity]:
    """In capitals, "IT" is no pronoun."""
    for match in re.finditer(r"(?<![A-Za-z-])[A-Z]{2,4}(?![A-Za-z\d-])", text if not text.isupper() else ""):
        if keys := names.projects.with_initials(match[0].lower()):
            yield Entity(start=match.start(), end=match.end(), kind="project", keys=tuple(keys))


def _is_typed_as_a_name(typed: str, id: str, company: Company) -> bool:
    project = company.projects[id]
    is_ordinary = phrase(typed) in thesaurus.listed("ordinary")
    return not is_ordinary or (
        typed.isascii() and typed.removesuffix("'s") in (project.name, *project.aliases)
    )


def _starting(table: Phrases[Meaning], text: str, tokens: list[Token]) -> Iterator[tuple[int, Meaning]]:
    for length, meanings in table.opening(token.stem for token in tokens):
        if re.search("[?!;。]", text[tokens[0].end : tokens[length - 1].start]):
            return
        yield from ((length, meaning) for meaning in meanings)


@per_generation
def _statuses(company: Company) -> Phrases[Meaning]:
    """One English word, such as "paid", is better read for what it means."""
    found = Phrases[Meaning]()
    for status in {*company.claim_statuses, *company.invoice_statuses}:
        if len(words := phrase(status)) > (2 if HAN.search(status) else 1):
            found.add(words, Meaning("status", status))
    return found
