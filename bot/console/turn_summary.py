"""A logged turn in plain words."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from admin.replay import Replayed, replay
from audit.search.entries import VisibleEntry
from bot.console.filters import named
from bot.console.visitor import assistant, language, reader, t, visitor
from core.answer import Answer
from core.errors import UserError
from graph.nlu.mentions import Amount, Duration, Entity, Mention, Period, load_mention
from graph.wording import Words
from tools.gate import REGISTRY


@dataclass(frozen=True)
class Understood:
    intent: str
    move: str
    confidence: float
    readings: list[tuple[str, str]]
    """The asker's words, each with what they were taken to mean."""


@dataclass(frozen=True)
class TurnSummary:
    understood: list[Understood]
    access: list[str]
    answer: Answer | None


def summary_of(turn: VisibleEntry) -> TurnSummary:
    requests = turn.parts.get("understanding", {}).get("requests", ())
    understood = list(map(_understood, requests))
    answer = Answer.model_validate(turn.parts["answer"]) if "answer" in turn.parts else None
    return TurnSummary(understood, _access(turn, answer), answer)


def replays(turn: VisibleEntry) -> dict[str, list[Replayed] | None]:
    """On the data that the turn saw (None if that is no longer kept), and on today's."""
    store, asked = visitor().store, (turn.actor, date.fromisoformat(turn.facts["today"]), turn.parts["calls"])
    try:
        snapshot = assistant().companies.at(turn.facts["generation"])
    except UserError:
        snapshot = None
    runs = {
        "snapshot": replay(store, snapshot, *asked, as_at=turn.at) if snapshot else None,
        "today": replay(store, visitor().company, *asked),
    }
    return {name: calls and [_as_visible(call) for call in calls] for name, calls in runs.items()}


def _as_visible(call: Replayed) -> Replayed:
    return call if reader().may_read(call.audience) else Replayed(call.tool, "withheld")


def _understood(request: Mapping[str, Any]) -> Understood:
    frame = request["frame"]
    readings = [_reading(each) for each in map(load_mention, frame["mentions"]) if each.slot != "link"]
    readings += [(words, t("log.left_over")) for words in frame.get("left_over", ())]
    return Understood(frame["intent"], request["move"], request["confidence"], readings)


def _reading(mention: Mention) -> tuple[str, str]:
    meanings: list[object]
    match mention:
        case Entity():
            meanings = list(mention.keys)
        case Period():
            meanings = [" – ".join(dict.fromkeys(map(str, (d.first, d.last)))) for d in mention.readings]
        case Amount():
            meanings = [f"{value:,f} {'/'.join(mention.currencies)}" for value in mention.values]
        case Duration():
            meanings = [Words(language()).quantity(mention.count, mention.unit)]
        case _:
            own = (value for name, value in vars(mention).items() if name not in ("start", "end", "words"))
            meanings = [" ".join("/".join(v) if isinstance(v, tuple) else str(v) for v in own if v)]
    return mention.words, t("log.meaning", kind=named(mention.slot, "log.slot"), values=meanings)


def _access(turn: VisibleEntry, answer: Answer | None) -> list[str]:
    if not turn.actor:
        return [t("log.access_stranger")]
    roles = turn.facts["roles"]
    lines = [t("log.access_roles", roles=roles) if roles else t("log.access_no_roles")]
    lines += map(_decision, turn.parts.get("calls", ()))
    if turn.outcome == "denied":
        lines.append(t("log.access_denied"))
    elif answer:
        lines += [_limit(label) for label in sorted(answer.audience)] or [t("log.access_everyone")]
    return list(dict.fromkeys(lines))


def _decision(call: Mapping[str, Any]) -> str:
    fault, tool, name = call["fault"] or {}, REGISTRY.get(call["tool"]), named(call["tool"], "log.tool")
    if fault.get("key") == "gate.no_access":
        return t("log.access_no_grant", tool=name)
    if fault.get("kind") in ("Refused", "Unavailable"):
        return t(f"log.access_{fault['kind'].lower()}", tool=name)
    if tool and tool.needs:
        return t("log.access_scoped", tool=name, data=named(tool.needs, "matrix.data"))
    return t("log.access_open", tool=name)


def _limit(label: str) -> str:
    kind, _, key = label.partition(":")
    if kind == "roles":
        return t("log.access_for_roles", roles=key.split("|"))
    if kind in ("row", "all"):
        return t("log.access_for_rows", data=named(key.partition("\t")[0], "matrix.data"))
    return t("log.access_personal")
