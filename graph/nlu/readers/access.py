"""Reads a request for access. Its names are never linked here: the asker may not know that they exist."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from core.audience import restricting
from core.data_files import read_yaml
from core.messages import LANGUAGES, say
from graph.nlu.draft import Draft
from graph.nlu.mentions import Duration, Period
from graph.nlu.reader import Reading, reread_dates, setting_for
from graph.nlu.readers import Reader
from graph.nlu.readers.simple import CLEAR
from graph.requests.access import PROJECT, REFUSED, REFUSED_QUESTION, AccessRequest
from graph.turn.frames import Frame
from tools.access.requests import LONGEST_WORDS
from tools.gate import Context

_NOT_AN_ANSWER = ("cancel", "handoff", "greeting", "thanks", "help", "repeat")


@cache
def _words() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("access.yaml"))


def _find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern.format(end=_words()["end"]), text, re.IGNORECASE)


def _read(draft: Draft) -> AccessRequest:
    reading = draft.reading
    if later := _later_step(reading, draft.earlier[-1] if draft.earlier else None):
        draft.base = None
        draft.set(**later)
    elif draft.asked and _answers(reading):
        text = _without_length(draft)
        if draft.asked == "reason":
            draft.set(reason="" if _find(_words()["no_reason"], text) else reading.text)
        else:
            _take_parts(draft, text, otherwise=text)
    elif draft.base is None or reading.intent == AccessRequest.kind or _is_the_offer(reading):
        draft.base = None
        _take_parts(draft, _without_length(draft))
    return draft.build(AccessRequest)


def _later_step(reading: Reading, top: Frame | None) -> dict[str, str]:
    """The fields of a message that asks after a request or takes one back. Empty for any other."""
    words, text = _words(), reading.text.strip()
    last = top.request if top and isinstance(top.request, AccessRequest) else None
    is_sent = top and last and last.step == "ask" and last.reason and not top.asking
    just_sent = {"data": last.data, "words": last.words} if last and is_sent else {}
    if _find(words["a_request"], text) and _find(words["withdraw"], text):
        named = next((m[1] for each in words["withdrawn"] if (m := _find(each, text))), "")
        named = re.sub(words["lead"], "", named.strip(" .。"), flags=re.IGNORECASE)
        return {"step": "withdraw", **(_wanted(named, None) or just_sent)}
    if just_sent and (reading.intents.get("cancel", 0) > CLEAR or _find(words["withdraw_it"], text)):
        return {"step": "withdraw", **just_sent}
    if last and _find(words["withdraw_it"], text):
        return {"step": {"ask": "drop", "status": "withdraw"}.get(last.step, "status")}
    return {"step": "status"} if _find(words["status"], text) else {}


def _take_parts(draft: Draft, text: str, otherwise: str = "") -> None:
    found = next((m for each in _words()["object"] if (m := _find(each, text)) and m[1].strip()), None)
    if (before := found or _find(_words()["anchor"], text)) and (
        reason := _find(_words()["reason"], text[before.end() :])
    ):
        draft.set(reason=reason[1].strip())
    named = re.sub(
        _words()["lead"], "", (found[1] if found else otherwise).strip(" .。"), flags=re.IGNORECASE
    )
    draft.set(**_wanted(named, draft.earlier[-1] if draft.earlier else None))


def _wanted(named: str, last: Frame | None) -> dict[str, str]:
    """All of a kind of data, one project, or with no name whatever was last refused."""
    words, refused = _words(), last.references.get(REFUSED) if last else None
    for data, names in words["data"].items():
        if found := _find(f"^({words['everything']})(?:{names}){words['data_tail']}$", named):
            if found[1] or not (refused or data == "budgets"):
                return {"data": data}
            named = ""  # "the budget" is the one that was just asked about
    if named and not _find(f"^(?:{words['pronoun']})$", named):
        return {"words": named[:LONGEST_WORDS]}
    if not (last and refused):
        return {}
    if refused != PROJECT:
        return {"data": refused}
    # The question goes to the approver, so it may not be one that speaks of a restricted document.
    is_open = not restricting(last.question_audience)
    return {"words": last.references[REFUSED_QUESTION][:LONGEST_WORDS]} if is_open else {}


def _without_length(draft: Draft) -> str:
    """Sets for how long, if the message says, and returns the rest of it."""
    text, today = draft.reading.text, draft.context.today
    lengths = [(each.start, each.end, each.count) for each in draft.all(Duration)]
    if months := _find(_words()["months"], text):
        is_most = months["three"] or months["san"] or months["longer"]
        count = 3 if is_most else 2 if months["two"] or months["liang"] else 1
        lengths.append((*months.span(), 30 * count))
    ahead = replace(setting_for(draft.context, draft.reading.language), lean="future")
    lengths += [
        (each.start, each.end, (each.readings[0].last - today).days + 1)
        for each in reread_dates(draft.reading, ahead).mentions
        if isinstance(each, Period)
        and len(each.readings) == 1
        and _find(_words()["until"], text[: each.start])
    ]
    for start, end, days in lengths:
        if days > 0:
            draft.set(days=days)
            lead = _find(_words()["before_length"], text[:start])
            return f"{text[: lead.start() if lead else start].rstrip()}{text[end:]}"
    return text


def _is_the_offer(reading: Reading) -> bool:
    return reading.text.casefold() in (say(each, "grants.offer").casefold() for each in LANGUAGES)


def _answers(reading: Reading) -> bool:
    """A reason can read like any question of the books, so the classifier cannot tell one."""
    is_other = any(reading.intents.get(intent, 0) > CLEAR for intent in _NOT_AN_ANSWER)
    return not (is_other or _is_the_offer(reading) or _find(_words()["question"], reading.text))


def _takes(reading: Reading, top: Frame | None, context: Context) -> bool:
    is_awaited = top is not None and top.asking and isinstance(top.request, AccessRequest)
    is_certain = _is_the_offer(reading) or _later_step(reading, top) or (is_awaited and _answers(reading))
    return context.company.has_people and bool(is_certain)


READERS = [Reader(AccessRequest, _read, takes=_takes)]
