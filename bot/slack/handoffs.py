"""Finance's reply in the thread of a hand-off, carried back to where the employee asked."""

from sqlalchemy import Connection

from bot.slack.events import KIND, Place, reply
from core.answer import Answer
from core.outbox import notify
from graph.clicks import on_click
from graph.wording import Words
from tools.gate import Context, run
from tools.handoffs import Reply, reply_to_handoff


@on_click
def handoff_reply(value: str, context: Context, words: Words) -> Answer:
    """Runs as a click does, so that it is authorised by who wrote it, and logged."""
    replied = run(context, reply_to_handoff, Reply.model_validate_json(value))
    key, answer, now = f"handoff reply {context.id}", replied.answer, context.store.clock()

    def carry(connection: Connection) -> None:
        if replied.reply_to.get("kind") == KIND:
            place, thread = Place.model_validate(replied.reply_to["to"]), str(replied.reply_to["thread"])
            reply(connection, key=key, place=place, answer=answer, now=now, thread=thread)
        else:
            notify(connection, key=key, person=replied.asker, answer=answer, now=now)

    context.effects.append(carry)
    return words.answer(words("slack.passed_on"))
