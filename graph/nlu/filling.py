"""From a routed message to a frame: a new request, or an earlier one patched."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.errors import UserError
from graph.nlu.dialogue import Move, Route, chance_of
from graph.nlu.draft import WHOLE_READING, Draft
from graph.nlu.reader import Reading, reread_dates, setting_for
from graph.nlu.readers import Reader, reader_of, readers
from graph.requests.request import AskDocuments
from graph.turn.faults import word_fault
from graph.turn.frames import MOST_MESSAGES, Doubt, Frame
from graph.turn.parameters import parameters_of
from graph.wording import Words
from tools.gate import Context


@dataclass(frozen=True)
class Filled:
    move: Move
    frame: Frame
    confidence: float
    draft: Draft
    fault: AskDocuments | UserError | None = None


def fill(reading: Reading, route: Route, frames: Sequence[Frame], context: Context) -> Filled:
    """Of the frames that it may follow up, the first that can use all of it is taken."""
    if frames and (wider := _without_left_over(reading, frames[-1], context)):
        return wider
    tried = {}
    for at in sorted(route.follows, key=lambda at: frames[at].request.kind == "policy"):
        tried[at] = filled = _read(reader_of(frames[at].request), reading, route, frames, frames[at], context)
        is_unsure = any(doubt.slot == WHOLE_READING for doubt in filled.draft.doubts)
        if _is_touched(filled) and not (filled.fault or filled.frame.left_over or is_unsure):
            return filled
    for at in route.follows:
        filled, base = tried[at], frames[at]
        if route.repeats or _is_touched(filled) or isinstance(filled.fault, UserError):
            return filled
        if base.asking or readers()[route.intent].request is type(base.request):
            # The same reply again would pass for an answer to words that changed nothing.
            left_over = filled.frame.left_over or ([] if base.asking else [reading.text])
            return replace(filled, frame=filled.frame.model_copy(update={"left_over": left_over}))
    return _read(readers()[route.intent], reading, route, frames, None, context)


def _is_touched(filled: Filled) -> bool:
    return bool(filled.draft.patch or filled.draft.doubts)


def wider_option(words: Words) -> str:
    return words("turn.option_wider")


def _without_left_over(reading: Reading, base: Frame, context: Context) -> Filled | None:
    """The asker has chosen the wider result that was offered."""
    if not base.left_over or reading.text != wider_option(Words(base.language)):
        return None
    draft = Draft(reading, context, base.intent, base=base)
    draft.notes.append(Words(base.language)("turn.left_out", words=base.left_over))
    return Filled("supply", base.model_copy(update={"left_over": [], "options": []}), 1, draft)


def _read(
    reader: Reader,
    reading: Reading,
    route: Route,
    frames: Sequence[Frame],
    base: Frame | None,
    context: Context,
) -> Filled:
    if reader.looks_back:
        setting = replace(setting_for(context, reading.language), lean="past", fiscal_years=reader.fiscal)
        reading = reread_dates(reading, setting)
    intent = max(reader.intents or [reader.request.kind], key=lambda each: route.odds.get(each, 0))
    draft, fault = Draft(reading, context, intent, frames, base), None
    try:
        request = reader.fill(draft) if reader.fill else reader.request()
    except (AskDocuments, UserError) as raised:
        request, fault = draft.build(reader.request), raised
    base = draft.base  # a reader may find that the message is a follow-up after all
    move = _move(intent, base, frames)
    frame = Frame(
        request=request,
        question=base.question if base and move == "supply" else reading.text,
        messages=[*(base.said if base else ()), reading.text][-MOST_MESSAGES:],
        language=reading.language,
        doubts=_doubts(draft),
        left_over=[*(base.left_over if base else ()), *(draft.unaccounted() if reader.exact else ())],
        parameters=(base.parameters if base else {})
        | parameters_of(reading.mentions, context)
        | request.parameters(),
        references={"run": base.references["run"]} if base and "run" in base.references else {},
    )
    return Filled(move, frame, 1 if base else chance_of(intent, route.odds), draft, fault)


def _move(intent: str, base: Frame | None, frames: Sequence[Frame]) -> Move:
    if base:
        return "back" if base is not frames[-1] else "supply" if base.asking else "vary"
    return "cancel" if intent == "cancel" else "hand_off" if intent == "handoff" else "new"


def _doubts(draft: Draft) -> list[Doubt]:
    """An earlier doubt stands until its field is set, so that no default takes its place unasked."""
    settled = {*draft.patch, *(doubt.slot for doubt in draft.doubts)}
    doubts = [doubt for doubt in (draft.base.doubts if draft.base else ()) if doubt.slot not in settled]
    for doubt in draft.doubts:
        said = word_fault(doubt, draft.words, draft.context.principal.id)
        doubts.append(
            Doubt(slot=doubt.slot, question=said.conclusion, options=said.options, audience=said.audience)
        )
    return doubts
