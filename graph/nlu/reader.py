"""Reads one request: links names, reads quantities, and classifies what is left."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from core.fiscal import FiscalCalendar
from core.messages import Language
from core.text.characters import HAN
from core.text.tokens import tokenize
from graph.nlu.familiar import is_everyday
from graph.nlu.intent import classify
from graph.nlu.linking import UNLISTED, Linker, linker_for
from graph.nlu.mentions import Amount, Duration, Entity, Mention, Period
from graph.nlu.quantities import Setting, find_quantities
from permissions.identifiers import CUT
from tools.gate import Context

_PLACEHOLDERS = {
    "place",
    "project",
    "person",
    "grade",
    "claim",
    "invoice",
    "vendor",
    "metric",
    "fact",
    "entity",
}
_DIGIT = re.compile(r"\d")


@dataclass(frozen=True)
class Reading:
    text: str
    language: Language
    mentions: list[Mention]
    intents: dict[str, float]
    general: str = ""
    """As the classifiers see it: names and quantities by their type, and jargon by its meaning."""
    kept: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """What a reader has worked out from the text, for the next time in this turn that it is asked."""

    @property
    def script(self) -> Language:
        """The language whose models read it."""
        return self.language if HAN.search(self.text) else "en"

    @property
    def intent(self) -> str:
        return max(self.intents, key=self.intents.__getitem__)

    def has(self, kind: str, key: str) -> bool:
        return any(isinstance(m, Entity) and m.kind == kind and key in m.keys for m in self.mentions)


def read(text: str, context: Context, usual: Language) -> Reading:
    """`text` is normalised. `usual` is the language to assume where the words do not show one."""
    linker = linker_for(context)
    names = linker.names(text)
    language = reply_language(_blanked(text, [name for name in names if not name.partial]), usual)
    setting = setting_for(context, language)
    names = _without_false_places(text, names, setting)
    whole = [name for name in names if not name.partial]
    quantities = read_quantities(text, whole, setting)
    mentions = _with_qualifiers(text, linker, names, quantities)
    if {"period"} == {mention.slot for mention in mentions} & {"period", "duration", "item", "allowances"}:
        # With a period and nothing of a trip, a town is more likely the project that bears its name.
        projects = linker.projects_named_for(text, [name for name in whole if name.kind == "place"])
        mentions += [_worded(project, text) for project in projects]
        whole = [*projects, *(name for name in whole if not _inside(name, projects))]
    shown = _in_general_terms(text, [*whole, *quantities], linker.jargon(text, [*whole, *quantities]))
    return Reading(text, language, mentions, classify(shown, language if HAN.search(text) else "en"), shown)


def _without_false_places(text: str, names: list[Entity], setting: Setting) -> list[Entity]:
    """A gazetteer has towns called Sterling and March."""
    guessed = [name for name in names if name.kind == "place" and UNLISTED in name.keys[0]]
    if not guessed:
        return names
    quantities = read_quantities(text, [name for name in names if name not in guessed], setting)
    return [name for name in names if name not in guessed or not _inside(name, quantities)]


def reread_dates(reading: Reading, setting: Setting) -> Reading:
    """Once the topic is known: spending lies in the past, and a budget's year is the fiscal year."""
    settled = ("quarter", "half", "year") if setting.fiscal.starts_month == 1 else ()
    if all(m.year_given and m.grain in settled for m in reading.mentions if isinstance(m, Period)):
        return reading
    names = [
        m for m in reading.mentions if isinstance(m, Entity) and m.kind in _PLACEHOLDERS and not m.partial
    ]
    again = {(m.start, m.end): m for m in read_quantities(reading.text, names, setting)}
    mentions = [again.get((m.start, m.end), m) if isinstance(m, Period) else m for m in reading.mentions]
    return replace(reading, mentions=mentions)


def setting_for(context: Context, language: Language) -> Setting:
    profile = context.company.profile
    fiscal = FiscalCalendar(profile.fiscal_year_starts)
    return Setting(
        today=context.today,
        fiscal=fiscal,
        country=profile.country,
        currency=profile.currency,
        language=language,
    )


def read_quantities(text: str, names: Sequence[Mention], setting: Setting) -> list[Mention]:
    plain = CUT.sub(lambda cut: " " * len(cut[0]), _blanked(text, names))
    return [_worded(_after_names(found, names, text), text) for found in find_quantities(plain, setting)]


def _after_names(quantity: Mention, names: Sequence[Mention], text: str) -> Mention:
    """With the name blanked, "the depot last quarter" reads as one period, which would swallow the name."""
    for name in names:
        if (
            quantity.start < name.start
            and name.end < quantity.end
            and not _DIGIT.search(text, quantity.start, name.start)
        ):
            return replace(quantity, start=quantity.end - len(text[name.end : quantity.end].lstrip()))
    return quantity


def reply_language(text: str, usual: Language) -> Language:
    """Chinese is often sprinkled with English nouns; English is told by its everyday words."""
    tokens = tokenize(text)
    han = sum(token.is_han for token in tokens)
    english = sum(
        token.stem.isascii() and len(token.stem) > 1 and is_everyday(token.stem) for token in tokens
    )
    if han:
        return "en" if english > han else "zh"
    return "en" if english > 1 or len(tokens) > 3 else usual


def _with_qualifiers(
    text: str, linker: Linker, names: list[Entity], quantities: list[Mention]
) -> list[Mention]:
    qualifiers = [found for found in linker.qualifiers(text, names) if not _inside(found, quantities)]
    # "Last year" within "the same quarter last year" is no period of its own.
    quantities = [
        found for found in quantities if not _inside(found, [q for q in qualifiers if q.kind == "compare"])
    ]
    taken = [
        *names,
        *quantities,
        *(found for found in qualifiers if found.kind in ("item", "category", "status")),
    ]
    mentions = [*names, *quantities, *qualifiers, *linker.parts(text, taken)]
    return sorted(
        (_worded(m, text) for m in mentions if m.slot != "neutral"), key=lambda mention: mention.start
    )


def _inside(mention: Mention, others: Sequence[Mention]) -> bool:
    if isinstance(mention, Entity) and mention.kind == "compare":
        return False
    return any(other.start <= mention.start and mention.end <= other.end for other in others)


def _worded(mention: Mention, text: str) -> Mention:
    return replace(mention, words=text[mention.start : mention.end])


def _blanked(text: str, mentions: Sequence[Mention]) -> str:
    for mention in mentions:
        text = text[: mention.start] + " " * (mention.end - mention.start) + text[mention.end :]
    return text


def _in_general_terms(text: str, linked: Sequence[Mention], jargon: Sequence[Entity]) -> str:
    swaps = [(m.start, m.end, f"{{{general_type(m)}}}") for m in linked]
    swaps += [(term.start, term.end, term.keys[0]) for term in jargon]
    pieces, done = [], 0
    text = text.replace("{", "(").replace("}", ")")
    for start, end, general in sorted(swaps):
        if start >= done:
            pieces += [text[done:start], general]
            done = end
    return "".join([*pieces, text[done:]]).lower()


def is_shown_by_type(mention: Mention) -> bool:
    return not isinstance(mention, Entity) or (mention.kind in _PLACEHOLDERS and not mention.partial)


def general_type(mention: Mention) -> str:
    match mention:
        case Amount():
            return "money" if mention.currencies else "number"
        case Duration():
            return f"{mention.unit}s"
        case Entity(kind="fact"):
            return "metric"
    return mention.slot
