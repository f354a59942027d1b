"""What a message says of the receipts in its conversation: a correction, an answer, or an order to file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import cn2an

from core.errors import UserError
from core.money import Money
from graph.nlu.draft import Draft, open_question
from graph.nlu.mentions import Amount, Currency, Duration, Entity, Mention, Period
from graph.nlu.reader import read, reread_dates, setting_for
from graph.nlu.readers import readers
from graph.receipts.lines import NamedLines, lines_of, named_lines
from graph.receipts.reading.printed import shown_name
from graph.receipts.words import pattern
from graph.requests.proposals import FileClaim
from graph.requests.request import MOST_OPTIONS, AskDocuments
from graph.requests.travel import readings_of
from graph.wording import Words
from tools.gate import Context, Unclear
from tools.receipts.receipt import Receipt

CUE_REACH = 24
_ORDINALS = ("last", "first", "second", "third", "fourth", "fifth")
_CUES = ("total", "tax", "day", "file", "whole", "only", "drop", "project")
_CHATTER = ("can_claim", "pleasantry", "more")


@dataclass
class Remarks:
    which: list[int] = field(default_factory=list)
    """The receipts that it names, counted from 0."""
    facts: dict[str, Any] = field(default_factory=dict)
    claim: dict[str, Any] = field(default_factory=dict)
    """Fields of the request."""
    drops: bool = False
    keeps_only: bool = False
    lines: NamedLines | None = None
    doubt: Unclear | None = None
    says_more: bool = False
    """It has words that no check weighs, and that may change the answer."""
    names_a_field: bool = False
    """As "the date is" does, where a date alone could follow up any request."""
    names_another: bool = False
    """An order to file names a colleague, whose claim it will not be."""
    holds_back: bool = False
    """It says not to file them, or not yet."""
    is_clear: bool = False
    """It is about the receipts, though no file came with it."""


def read_remarks(
    text: str, receipts: Sequence[Receipt], asked: str, context: Context, words: Words, *, with_files: bool
) -> Remarks:
    """`asked` is the fact that the last reply asked for."""
    said = Remarks()
    is_a_question = bool(pattern("said.question").search(text))
    if is_a_question and not with_files and not _is_polite_order(text):
        asks_again = pattern("said.can_claim").search(text) and _is_bare(text, [], *_CHATTER)
        return Remarks(is_clear=bool(asks_again or pattern("said.recheck").search(text)))
    text = _without_names(_without_free_text(text, said), receipts, said)
    lines = None if said.doubt else named_lines(text, receipts, said.which)
    if lines and (lines.places or not with_files):
        _take_lines(lines, receipts, said, words)
        return said
    if people := pattern("said.people").search(text):
        said.facts["count"], text = int(people["count"]) or None, text.replace(people[0], " ")
    setting = replace(setting_for(context, words.language), lean="past")
    draft = Draft(reread_dates(read(text, context, words.language), setting), context, "file_claim")
    taken = [m for m in draft.reading.mentions if not isinstance(m, Entity) or m.kind in ("place", "item")]
    is_bare = _is_bare(text, taken)
    files = _orders_filing(text, is_bare, is_a_question, with_files=with_files)
    if said.which and (is_bare or files):
        said.drops = bool(pattern("said.drop").search(text))
        said.keeps_only = not said.drops and (files or bool(pattern("said.only").search(text)))
    try:
        for mention in (each for each in taken if not pattern("said.wrong").search(text[: each.start])):
            _take(mention, draft, said, asked, receipts, is_bare=is_bare, files=files, freely=with_files)
    except Unclear as doubt:
        said.doubt = doubt
    if files:
        said.names_another = any(key != context.principal.id for key in draft.keys("person"))
        said.claim |= {"filing": True, **_for_the_claim(draft, said)}
        is_a_part = not (said.which or said.claim.get("claim")) and pattern("said.part").search(text)
        said.claim |= {"in_full": True, "claim": None} if pattern("said.whole").search(text) else {}
        said.doubt = said.doubt or (open_question("receipts.which_part", "claim") if is_a_part else None)
    elif (projects := draft.keys("project")) and pattern("said.project").search(text):
        named = [m for m in draft.reading.mentions if isinstance(m, Entity) and m.kind == "project"]
        if _is_bare(text, taken := [*taken, *named]):
            said.claim["projects"] = projects
    said.holds_back = bool(pattern("said.hold_back").search(text))
    said.says_more = "reason" in said.claim or not (said.holds_back or _is_bare(text, taken, *_CHATTER))
    said.is_clear = bool(said.facts or said.claim or said.drops or said.keeps_only or said.doubt)
    return said


def _take_lines(lines: NamedLines, receipts: Sequence[Receipt], said: Remarks, words: Words) -> None:
    """Words that fit no line are asked about. Among several receipts they may mean a whole one."""
    shown = lines_of(receipts, said.which)
    if not lines.places and len(receipts) > 1 and not said.which:
        options = [words("receipts.option_drop", position=at) for at in range(1, len(receipts) + 1)]
        said.doubt = open_question("receipts.which_to_leave", "", options[:MOST_OPTIONS])
    elif not lines.places and shown:
        names = [(at, name) for (at, _), name in shown.items()]
        options = [_option_for(at, name, len(receipts), words) for at, name in dict.fromkeys(names)]
        said.doubt = open_question("receipts.which_line", "", options[:MOST_OPTIONS])
    elif not lines.places:
        said.doubt, said.claim["filing"] = open_question("receipts.which_part", "claim"), True
    said.lines, said.is_clear = lines, True
    said.claim |= {"filing": True} if lines.files else {}


def _option_for(at: int, name: str, receipts: int, words: Words) -> str:
    said = words("receipts.option_leave_out", name=name)
    return words("receipts.option_which", position=at + 1, said=said) if receipts > 1 else said


def _is_polite_order(text: str) -> bool:
    return bool(pattern("said.polite").search(text) and pattern("said.file").search(text))


def _without_free_text(text: str, said: Remarks) -> str:
    """A name or a reason runs to the end of its clause, and nothing in it is a figure."""
    for cue, end in (("merchant", "[,;。]|$"), ("purpose", r"[;。]|\. |$")):
        if found := pattern(f"said.{cue}").search(text):
            words = re.split(end, text[found.end() :])[0]
            if value := words.strip(" .:"):
                said.facts |= {"merchant": shown_name(value)} if cue == "merchant" else {}
                said.claim |= {"reason": value} if cue == "purpose" else {}
                text = text[: found.start()] + text[found.end() + len(words) :]
    return text


def _without_names(text: str, receipts: Sequence[Receipt], said: Remarks) -> str:
    for at, receipt in enumerate(receipts):
        if "." in receipt.file and receipt.file in text:
            said.which, text = [*said.which, at], text.replace(receipt.file, " ")
    lines = [name for name in lines_of(receipts, []).values() if name[0].isdigit()]
    for found in pattern("said.which").finditer(text):
        if found["dropped"] and text[found.start("dropped") :].casefold().startswith(
            tuple(name.casefold() for name in lines)
        ):
            continue  # the date or the count that opens a line's name
        if found["ordinal"]:
            numbers = [_ORDINALS.index(found["ordinal"].lower()) or len(receipts)]
        else:
            figures = re.findall(r"\d+", found["numbers"] or found["dropped"] or "") or [found["han"]]
            numbers = [int(cn2an.cn2an(each, "smart")) for each in figures]
        if not all(1 <= number <= len(receipts) for number in numbers):
            said.doubt = open_question("receipts.no_such_receipt", "")
        said.which += [number - 1 for number in numbers if 1 <= number <= len(receipts)]
        text = text.replace(found["dropped"] or found[0], " ", 1)
    return text


def _is_bare(text: str, taken: Sequence[Mention], *harmless: str) -> bool:
    """Nothing is left once its values, the names of fields and the small words are taken out."""
    for mention in taken:
        text = text[: mention.start] + " " * (mention.end - mention.start) + text[mention.end :]
    for name in (*harmless, "polite", *_CUES, "filler"):
        text = pattern(f"said.{name}").sub(" ", text)
    return not re.search(r"\w", text)


def _orders_filing(text: str, is_bare: bool, is_a_question: bool, *, with_files: bool) -> bool:
    if pattern("said.refusal").search(text) or (is_a_question and not _is_polite_order(text)):
        return False
    if (is_bare or _is_bare(text, [], "part")) and pattern("said.file").search(text):
        # "Claim 42 for yesterday" may be another expense altogether.
        return with_files or not pattern("said.new_claim").search(text)
    return bool(
        pattern("said.order").search(text) and (with_files or pattern("said.order_these").search(text))
    )


def _take(
    mention: Mention,
    draft: Draft,
    said: Remarks,
    asked: str,
    receipts: Sequence[Receipt],
    *,
    is_bare: bool,
    files: bool,
    freely: bool,
) -> None:
    """A value counts where its field is named before it, or where the message says nothing else."""
    before = draft.reading.text[max(0, mention.start - CUE_REACH) : mention.start]
    cues = {
        found.end(): cue
        for cue in ("total", "tax", "day")
        for found in pattern(f"said.{cue}").finditer(before)
    }
    cue = cues[max(cues)] if cues and _is_bare(before[max(cues) :], []) else ""
    cue = cue if is_bare or freely or files or _is_bare(draft.reading.text[: mention.start], []) else ""
    said.names_a_field |= cue in {Amount: ("total", "tax"), Period: ("day",)}.get(type(mention), ())
    match mention:
        case Amount() if asked == "count" and is_bare and not (cue or mention.currencies):
            said.facts["count"] = int(mention.values[0]) or None
        case Amount() if cue in ("total", "tax") or is_bare or files:
            usual = {receipts[at].currency for at in said.which} or {each.currency for each in receipts}
            money = _money(mention, draft, usual)
            if (files or asked == "claim") and not cue:
                said.claim |= {"claim": money, "in_full": False}
            else:
                said.facts["tax" if cue == "tax" else "total"] = money.value
                said.facts |= {"currency": money.currency} if len(mention.currencies) == 1 else {}
        case Period() if (cue == "day" or is_bare) and mention.grain in ("day", "days"):
            window = draft.window(mention)
            said.facts["day"] = window.last
            said.facts |= {"count": nights} if (nights := (window.last - window.first).days) else {}
        case Currency() if is_bare:
            said.facts["currency"] = draft.currencies()[0]
        case Duration() if (is_bare or freely or files) and mention.unit == "night":
            said.facts |= {"count": mention.count, "item": "lodging"}
        case Duration() if is_bare and asked == "count":
            said.facts["count"] = mention.count  # a hotel's bill counts its nights as days
        case Entity(kind="place") if (is_bare or freely) and len(mention.keys) == 1:
            said.facts["place"] = readings_of(mention)[0]
        case Entity(kind="item") if is_bare or (
            freely and len(receipts) == 1 and mention.keys != ("lodging",)
        ):
            said.facts["item"] = mention.keys[0]


def _money(amount: Amount, draft: Draft, usual: set[str]) -> Money:
    """A sign that several currencies share is the receipt's own, if that is one of them."""
    fitting = tuple(each for each in amount.currencies if each in usual) or amount.currencies
    return draft.money(replace(amount, currencies=fitting), min(usual) if len(usual) == 1 else "")


def _for_the_claim(draft: Draft, said: Remarks) -> dict[str, Any]:
    """Its purpose and project, as for any claim."""
    fill = readers()[FileClaim.kind].fill
    try:
        claim = fill(Draft(draft.reading, draft.context, draft.intent)) if fill else None
    except (AskDocuments, UserError):
        return {}
    assert isinstance(claim, FileClaim)
    is_a_purpose = not _is_bare(claim.reason, []) and "reason" not in said.claim
    values = {
        "reason": claim.reason if is_a_purpose else "",
        "projects": claim.projects or draft.keys("project"),
    }
    return {name: value for name, value in values.items() if value}
