"""What finance does with a hand-off in any channel. Each runs as a click, so is authorised and logged."""

from sqlalchemy import Connection

from bot.slack.events import KIND, Place, reply
from core.answer import Answer
from core.audience import only
from core.outbox import notify
from graph.clicks import on_click
from graph.handoff_queue import queue_answer
from graph.wording import Words
from tools.gate import Context, run
from tools.handoffs.queue import (
    Addition,
    Chosen,
    Reply,
    Settled,
    close_handoff,
    reply_to_handoff,
    take_handoff,
    write_back,
)


@on_click
def handoff_list(value: str, context: Context, words: Words) -> Answer:
    """The list is about other people, but goes to this one alone. Its tool call keeps their labels."""
    answer = queue_answer(context, words)
    return answer.model_copy(update={"audience": only("person", context.principal.id)})


@on_click
def handoff_take(value: str, context: Context, words: Words) -> Answer:
    run(context, take_handoff, Chosen(handoff=value))
    return words.answer(words("handoff.taken"))


@on_click
def handoff_reply(value: str, context: Context, words: Words) -> Answer:
    settled = run(context, reply_to_handoff, Reply.model_validate_json(value))
    _carry_back(context, settled)
    return words.answer(words("slack.passed_on"))


@on_click
def handoff_write_back(value: str, context: Context, words: Words) -> Answer:
    run(context, write_back, Addition.model_validate_json(value))
    return words.answer(words("handoff.written_back"))


@on_click
def handoff_close(value: str, context: Context, words: Words) -> Answer:
    _carry_back(context, run(context, close_handoff, Chosen(handoff=value)))
    return words.answer(words("handoff.closed"))


def _carry_back(context: Context, settled: Settled) -> None:
    key, answer, now = f"handoff reply {context.id}", settled.answer, context.store.clock()

    def carry(connection: Connection) -> None:
        if settled.reply_to.get("kind") == KIND:
            place, thread = Place.model_validate(settled.reply_to["to"]), str(settled.reply_to["thread"])
            reply(connection, key=key, place=place, answer=answer, now=now, thread=thread)
        else:
            notify(connection, key=key, person=settled.asker, answer=answer, now=now)

    if settled.asker:
        context.effects.append(carry)
