"""The checks on any words of a model's that a person will read."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from core.answer import Verdict
from graph.llm.figures import MONEY, Figure, figures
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
}
"""Quantities that have no numeral, and the other ways in which a source may give each."""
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


def checked(text: str, sources: Sources) -> str:
    """As one line of plain text. Raises `Rejected` for anything in it that has no source."""
    visible = "".join(char for char in text if char.isspace() or unicodedata.category(char)[0] != "C")
    plain = " ".join(_MARKUP.sub("", visible).split())
    if len(plain) > LONGEST:
        raise Rejected("a text is too long")
    folded = unicodedata.normalize("NFKC", plain)
    printed = {address.lower() for source in sources.cited for address in _ADDRESS.findall(source)}
    unknown = any(address.lower() not in printed for address in _ADDRESS.findall(folded))
    odd = _ANY_ADDRESS.findall(_ADDRESS.sub(" ", folded))
    if unknown or any(each not in " ".join(sources.cited) for each in odd):
        raise Rejected("a text has a link or an address that no listed sentence has")
    everything = [*sources.said, *sources.cited, *sources.known]
    given = [figure for source in everything for figure in figures(source)]
    for figure in figures(plain):
        if figure.is_claim and not any(map(figure.is_in, given)):
            raise Rejected(
                f"the figure {figure.words} is not, in that unit, in the message or a listed sentence: "
                "list its sentence, or leave it out"
            )
    for words, digits in _WORDED.items():
        if (found := re.search(words, folded, re.IGNORECASE)) and not re.search(
            f"{words}|{digits}", " ".join(everything), re.IGNORECASE
        ):
            raise Rejected(f"the figure {found[0]} is in neither the message nor a listed sentence")
    cited, anywhere = _letters(" ".join(sources.cited)), _letters(" ".join(everything))
    for quote in ("".join(parts) for parts in _QUOTED.findall(plain)):
        if _letters(quote) not in (anywhere if len(quote) < 12 and f"《{quote}》" not in plain else cited):
            raise Rejected("a text quotes words that no listed sentence has")
    titled = cited + _letters(" ".join(sources.known))
    if any(_letters(name) not in titled for name in _TITLE.findall(plain) + _CLAUSE.findall(plain)):
        raise Rejected("a text names a document or a clause; code prints the sources")
    if _reports_an_action(plain):
        raise Rejected("a text says that something has been approved or done")
    return plain


def askers_own(text: str, sources: Sources) -> list[Figure]:
    """The amounts in it that only the asker gave, and that must not pass for the policy's."""
    printed = [figure for source in (*sources.cited, *sources.known) for figure in figures(source)]
    amounts = (figure for figure in figures(text) if figure.unit in (*MONEY, "percent"))
    return [figure for figure in amounts if not any(map(figure.is_in, printed))]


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
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())
