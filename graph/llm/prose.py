"""The checks on any words of a model's that a person will read."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from core.answer import Verdict
from core.text.characters import fold, narrow
from graph.llm.figures import MONEY, Figure, currencies_in, figures
from graph.llm.prompts import prompts
from graph.wording import Words
from llm.calls import Rejected

LONGEST = 700
_ADDRESS = re.compile(
    r"(?:[a-z][a-z\d+.-]*://|mailto:|www\.)[!-~]*[\w/]|[\w.+-]*@[\w.-]*\w|(?<![\w.])[a-z\d][a-z\d-]*(?:\.[a-z\d-]+)*\.[a-z]{2,}\b(?:/[!-~]*\w)?",
    re.ASCII | re.IGNORECASE,
)
_ANY_ADDRESS = re.compile(
    r"[a-z\d]\.[a-z]{2,}|[^\W\d]\.[\u0370-\u052f]{2,}|[a-z\d](?:\[\.\]|。)(?:com|net|org|cn)\b|@[^\W\d]",
    re.IGNORECASE,
)
"""What a reader or a chat client may take for an address or a mention, though it is not a well-formed one."""
_MARKUP = re.compile(r"[*_`~]{2,}|[*`]|^[\s>#|-]+|<[!@#][^>]*>|[<>]|\]\([^)]*\)", re.MULTILINE)
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|「([^」]+)」|《([^》]+)》|(?<!\w)[‘\']([^’\']{12,})[’\'](?!\w)')
_TITLE = re.compile(
    r"(?!(?:The|This|That|Our|Your|Per|Under|Company) )(?:[A-Z][\w&-]* )+"
    r"(?:Policy|Manual|Handbook|Guide|Guidelines|Procedures?|Regulations?|Memo|Notice|Code|Act|Addendum)\b"
)
_CLAUSE = re.compile(
    r"(?i)(?:\b(?:section|clause|article|paragraph|appendix) |§ ?)(?:\d[\d.]*\b|(?-i:[A-Z]{1,4})\b)"
    r"|第[\d一二三四五六七八九十百]+[条章款]"
)
_WORDED = {
    r"\bhalf\b(?![ -](?:a[ -])?day)|一半|减半": r"half|halve|半|50 ?(?:%|per)|1/2|½|0\.5|五折|百分之五十",
    r"\bdouble\b(?![ -](?:claim|dip|check|room|count|pay))|双倍|翻倍": r"twice|two times|[2两二]倍|200 ?%",
    r"\bdozens?\b": r"\b12\b|twelve",
    r"\bfortnight": r"(?<!\d)14(?!\d)|fourteen|(?:two|2) weeks|两周",
    r"\b(?:hundreds|thousands|millions) of\b": r"[数几上][百千万]",
    r"\b(?:an|per|each|every) hour\b|\bhourly\b|每小时": r"hour|\bhrs?\b|小时|60 minutes",
    r"\b(?:a|per|each|every) week\b|\bweekly\b|每周": r"week|周|星期|(?:7|seven)\)?[ -]day|[7七][天日]",
    r"\b(?:a|per|each|every) month\b|\bmonthly\b|每个?月": r"month|/mo\b|月",
    r"\b(?:a|per|each|every) year\b|\byearly\b|每年": r"year|annu|/yr\b|年|(?:12|twelve)\)?[ -]month",
}
"""Quantities and rates that have no numeral, and the other ways in which a source may give each."""
_SENTENCE_END = re.compile(r"[.;!?。；！？]")


@dataclass(frozen=True)
class Sources:
    """What a model's words may draw on."""

    said: Sequence[str]
    """The asker's own messages."""
    cited: Sequence[str] = ()
    """The sentences that the reply will quote."""
    known: Sequence[str] = ()
    """Names and facts that code gave it."""
    currency: str = "USD"
    """The company's."""

    @property
    def all(self) -> list[str]:
        return [*self.said, *self.cited, *self.known]

    def hold(self, figure: Figure, texts: Sequence[str]) -> bool:
        """Whether one of these texts gives the figure, in its unit and currency."""
        return any(
            figure.is_in(given) and (given.currencies or self._may_be_in(figure.currencies, text))
            for text in texts
            for given in figures(text, self.currency)
        )

    def _may_be_in(self, currencies: frozenset[str], text: str) -> bool:
        """Of a bare number: in a currency that its sentence names, or else the company's or a cited one.

        The asker's may be in any of these.
        """
        if not currencies:
            return True
        possible = currencies_in(text, self.currency)
        if not possible or text in self.said:
            possible |= {self.currency, *currencies_in(" ".join(self.cited), self.currency)}
        return bool(currencies & possible)


def checked(text: str, sources: Sources) -> str:
    """As one line of plain text. Raises `Rejected` for anything in it that has no source."""
    visible = "".join(char for char in text if char.isspace() or unicodedata.category(char)[0] != "C")
    plain = " ".join(_MARKUP.sub("", visible).split())
    if len(plain) > LONGEST:
        raise Rejected("a text is too long")
    _check_addresses(narrow(plain), sources)
    _check_figures(plain, sources)
    _check_quotations(plain, sources)
    if _reports_an_action(plain):
        raise Rejected("a text says that something has been approved or done")
    return plain


def _check_addresses(text: str, sources: Sources) -> None:
    printed = {address.lower() for source in sources.cited for address in _ADDRESS.findall(source)}
    unknown = any(address.lower() not in printed for address in _ADDRESS.findall(text))
    odd = _ANY_ADDRESS.findall(_ADDRESS.sub(" ", text))
    if unknown or any(each not in " ".join(sources.cited) for each in odd):
        raise Rejected("a text has a link or an address that no listed sentence has")


def _check_figures(text: str, sources: Sources) -> None:
    for figure in figures(text, sources.currency):
        if figure.is_claim and not sources.hold(figure, sources.all):
            raise Rejected(
                f"the figure {figure.words} is not, in that unit or currency, in the message or a listed "
                "sentence: list its sentence, or leave it out"
            )
    for words, others in _WORDED.items():
        found = re.search(words, narrow(text), re.IGNORECASE)
        if found and not re.search(f"{words}|{others}", " ".join(sources.all), re.IGNORECASE):
            raise Rejected(f"the figure {found[0]} is in neither the message nor a listed sentence")


def _check_quotations(text: str, sources: Sources) -> None:
    cited, anywhere = _letters(" ".join(sources.cited)), _letters(" ".join(sources.all))
    for quote in ("".join(parts) for parts in _QUOTED.findall(text)):
        if _letters(quote) not in (anywhere if len(quote) < 12 and f"《{quote}》" not in text else cited):
            raise Rejected("a text quotes words that no listed sentence has")
    titled = cited + _letters(" ".join(sources.known))
    if any(_letters(name) not in titled for name in _TITLE.findall(text) + _CLAUSE.findall(text)):
        raise Rejected("a text names a document or a clause; code prints the sources")


def askers_own(text: str, sources: Sources) -> list[Figure]:
    """The amounts in it that only the asker gave, and that must not pass for the policy's."""
    amounts = (figure for figure in figures(text, sources.currency) if figure.unit in (*MONEY, "percent"))
    return [figure for figure in amounts if not sources.hold(figure, [*sources.cited, *sources.known])]


def opened(text: str, verdict: Verdict | None, words: Words) -> tuple[str, Verdict | None]:
    """The text and its verdict, made to agree."""
    openings: dict[Verdict, str] = prompts()["openings"]
    said = next((each for each, pattern in openings.items() if re.match(pattern, text)), None)
    if verdict is None:
        return text, said if text[:1].isascii() else None
    if said and said != verdict and (text[:1].isascii() or "depends" not in (said, verdict)):
        raise Rejected("`text` opens with another verdict than `verdict`, which answers the question as put")
    return text if said == verdict else words.sentences(words(f"model.{verdict}"), text), verdict


def _reports_an_action(text: str) -> bool:
    done = prompts()["done"]
    past = re.finditer(done["past"], text)
    bare = (found for found in past if not re.match(done["consequence"], text[found.end() :]))
    for found in (*re.finditer(done["passive"], text), *bare):
        sentence = _SENTENCE_END.split(text[: found.start()])[-1]
        if not re.search(done["conditions"], sentence) and not text.startswith(("的", "后"), found.end()):
            return True
    return bool(re.search(done["own"], text))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text))
