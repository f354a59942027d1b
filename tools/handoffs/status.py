"""What has become of the questions that someone passed to finance."""

from datetime import date

from pydantic import BaseModel

from core.audience import only
from core.clock import local_date
from tools.gate import Arguments, Context, Evidence, tool
from tools.handoffs.history import asked_by
from tools.handoffs.queue import brief
from tools.people import names

MOST_SHOWN = 3


class OwnHandoff(BaseModel, frozen=True):
    question: str
    asked: date
    state: str
    owner: str
    """Their name."""
    reply: str
    """Finance's last message."""


class OwnHandoffs(Evidence, frozen=True):
    handoffs: list[OwnHandoff]


@tool("query")
def own_handoffs(arguments: Arguments, context: Context) -> OwnHandoffs:
    """The asker's latest questions to finance, each with its state and last reply."""
    asker, found = context.principal, asked_by(context)[:MOST_SHOWN]
    with context.store.db.read() as connection:
        owners = names(connection, context.company, (raised.owner for raised in found))
    handoffs = []
    for raised in found:
        said = [each for each in raised.messages if each.kind != "asker" and raised.shows(each, asker)]
        handoffs.append(
            OwnHandoff(
                question=brief(raised.question_for(asker)),
                asked=local_date(raised.raised_at, asker.timezone),
                state=raised.state,
                owner=said[-1].by if said else owners.get(raised.owner, ""),
                reply=said[-1].text if said else "",
            )
        )
    return OwnHandoffs(handoffs=handoffs, audience=only("person", asker.id))
