"""The queue of hand-offs in words, for Slack and for chasing."""

from datetime import timedelta

from core.answer import Answer, Button, Link
from graph.wording import Words
from tools.gate import Context, run
from tools.handoffs.queue import QueueQuery, Waiting, brief, handoff_queue


def queue_answer(context: Context, words: Words, *, chasing: bool = False) -> Answer:
    queue = run(context, handoff_queue, QueueQuery(only_mine=chasing))
    if not queue.count:
        return words.answer(words("handoff.none_waiting"), queue)
    numbered = [(f"{waiting.place}", waiting) for waiting in queue.waiting]
    return words.answer(
        words("handoff.chase" if chasing else "handoff.waiting", count=queue.count),
        queue,
        details=[f"{number}. {line(waiting, words)}" for number, waiting in numbered],
        buttons=[button for number, waiting in numbered for button in buttons(waiting, words, number)],
        links=[
            Link(label=words("handoff.whole_queue"), url=f"{context.store.settings.console_url}/questions")
        ],
    )


def line(waiting: Waiting, words: Words) -> str:
    return words(
        "handoff.line",
        name=waiting.name,
        question=brief(waiting.question),
        age=age(timedelta(hours=waiting.hours), words),
        owner=waiting.owner or words("handoff.no_owner"),
    )


def buttons(waiting: Waiting, words: Words, number: str = "") -> list[Button]:
    labels = {
        "handoff_take": "handoff.answer" if waiting.mine else "handoff.take",
        "handoff_close": "handoff.close",
    }
    return [
        Button(action=action, label=f"{words(label)} {number}".strip(), value=waiting.id)
        for action, label in labels.items()
    ]


def age(waited: timedelta, words: Words) -> str:
    hours = waited // timedelta(hours=1)
    if hours < 1:
        return words("handoff.under_an_hour")
    return words("handoff.hours", count=hours) if hours < 48 else words("handoff.days", count=hours // 24)
