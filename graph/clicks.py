"""What buttons do. A handler runs as whoever clicked, and trusts nothing in the button's value."""

from collections.abc import Callable

from sqlalchemy import select

from audit.log import Entry, Part, append, chain, read_parts
from core.answer import Answer, Button
from graph.wording import Words
from tools.gate import Context, Refused, run
from tools.handoffs.raising import hand_off

Handler = Callable[[str, Context, Words], Answer]
HANDLERS: dict[str, Handler] = {}


def on_click(handler: Handler) -> Handler:
    """Register a handler under its own name, which is the `action` of its buttons."""
    HANDLERS[handler.__name__] = handler
    return handler


def turn_buttons(answer: Answer) -> list[Button]:
    """Those that a channel with buttons adds to the answer of a turn."""
    words = Words(answer.language)
    actions = {
        "answered": ("helpful", "not_helpful", "ask_a_person"),
        "related": ("helpful", "not_helpful", "ask_a_person"),
        "not_found": ("ask_a_person",),
        "denied": ("ask_a_person",),
    }.get(answer.outcome, ())
    if answer.intent in ("stranger", "greeting", "thanks", "cancel", "off_topic"):
        return []
    return [Button(action=action, label=words(f"turn.{action}"), value=answer.id) for action in actions]


@on_click
def helpful(turn: str, context: Context, words: Words) -> Answer:
    return _feedback(turn, context, words, "helpful")


@on_click
def not_helpful(turn: str, context: Context, words: Words) -> Answer:
    return _feedback(turn, context, words, "not_helpful")


@on_click
def ask_a_person(turn: str, context: Context, words: Words) -> Answer:
    question = _own_question(turn, context)
    handoff = {"message": "", "earlier": question.content["text"], "earlier_audience": question.audience}
    handed = run(context, hand_off, {**handoff, "turn": turn, "language": words.language})
    return words.answer(words(handed.told(), name=handed.partner), handed, "handoff")


def _feedback(turn: str, context: Context, words: Words, verdict: str) -> Answer:
    _own_question(turn, context)
    entry = Entry(kind="feedback", actor=context.principal.id, outcome=verdict, facts={"turn": turn})
    context.effects.append(lambda connection: append(context.store, connection, entry))
    return words.answer(words(f"turn.{verdict}_noted"))


def _own_question(turn: str, context: Context) -> Part:
    with context.store.db.read() as connection:
        asker = connection.scalar(select(chain.c.actor).where(chain.c.id == turn))
        question = read_parts(connection, turn).get("question")
    if asker != context.principal.id or question is None:
        raise Refused("turn.not_your_turn")
    return question
