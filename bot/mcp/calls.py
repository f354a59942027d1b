"""One call of a tool, as one turn of the graph."""

import logging
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from audit.log import new_id
from bot.mcp.caller import Caller
from bot.mcp.masking import Masking
from bot.mcp.results import Result, result_of
from bot.mcp.tools import ASK, LONGEST_THREAD, Ask
from core.answer import Answer
from core.errors import UserError
from core.outages import outage
from graph.assistant import Assistant, Question
from graph.llm.briefing import ME
from graph.requests import request_kinds
from graph.turn.given import text_of
from graph.wording import Words
from llm.calls import what_is_invalid, with_strings
from permissions.masking.placeholders import UnknownPlaceholder
from tools.gate import Context

log = logging.getLogger(__name__)


def call(assistant: Assistant, caller: Caller, tool: str, arguments: Mapping[str, Any]) -> Result:
    """Whatever goes wrong, nothing unmasked and no exception's text comes back."""
    id = new_id()
    named = arguments.get("thread") if tool == ASK else None
    thread = id if named is None else str(named)[:LONGEST_THREAD]
    return result_of(_answer(assistant, caller, tool, arguments, id, f"{caller.channel} {thread}"), thread)


def _answer(
    assistant: Assistant, caller: Caller, tool: str, arguments: Mapping[str, Any], id: str, thread: str
) -> Answer:
    words = Words("en")
    try:
        context = assistant.context(caller.email, caller.channel)
        if context is None:  # the graph turns them away, and logs that
            return assistant.ask(Question(id=id, text=tool, thread=thread, **vars(caller)))
        masking, words = Masking(context), Words(context.principal.language)
        try:
            asked = _asked(assistant, context, tool, masking.restored(arguments))
        except UserError as fault:
            return masking.masked(words.answer(fault.message(words.language), outcome="failed"))
        except UnknownPlaceholder:
            return words.answer(words("mcp.unknown_placeholder"), outcome="failed")
        return masking.masked(assistant.ask(Question(id=id, thread=thread, **asked, **vars(caller))))
    except Exception as error:
        log.exception("the call %s failed", id)
        why = words("turn.unlogged") if outage(error) else words("turn.failed", id=id)
        return words.answer(why, outcome="failed")


def _asked(assistant: Assistant, context: Context, tool: str, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of the `Question`."""
    try:
        if tool == ASK:
            return {"text": Ask.model_validate(arguments).text}
        kind, me = request_kinds()[tool], context.principal.id
        if local := kind.local_fields() & arguments.keys():
            raise UserError("mcp.invalid", why=f"{min(local)}: Extra inputs are not permitted")
        fields = with_strings(arguments, lambda text: me if text == ME else assistant.screen(text))
        request = kind.model_validate(fields, extra="forbid")  # at any depth
        if at_odds := request.contradiction():
            raise UserError("mcp.contradiction", fields=", ".join(at_odds))
        return {"text": text_of(request), "request": request}
    except ValidationError as error:
        raise UserError("mcp.invalid", why=what_is_invalid(error)) from None
