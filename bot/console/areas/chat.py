"""Asking the assistant outside Slack. The conversation is read back from the log."""

import hashlib
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from audit.log import chain, new_id
from audit.search.entries import EXCHANGES, VisibleEntry
from bot.console.area import LARGEST_FORM, Area, everyone
from bot.console.visitor import assistant, language, reader, visitor
from core.answer import Answer
from graph.assistant import Click, Question
from graph.clicks import turn_buttons
from graph.requests.small_talk import example_questions
from graph.turn.admit import LONGEST_MESSAGE
from graph.turn.state import Upload
from graph.wording import Words
from tools.handoffs.history import unread
from tools.receipts.receipt import MAX_CLAIM_MEGABYTES, SUFFIXES

area = Area(
    "chat",
    label="console.chat",
    allowed=everyone,
    order=44,
    group="work",
    largest_request=MAX_CLAIM_MEGABYTES * 10**6 + LARGEST_FORM,
)
CHANNEL = "console"
MOST_SHOWN = 20


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: Answer | None


@area.get("")
def index() -> str:
    return _page()


@area.post("")
def ask() -> ResponseReturnValue:
    email, text, thread = visitor().principal.person.email, request.form["text"], f"{CHANNEL} {_thread()[0]}"
    files = [Upload(file.filename, file.read()) for file in request.files.getlist("files") if file.filename]
    question = Question(email=email, channel=CHANNEL, text=text, files=files, thread=thread)
    return _once(lambda id: assistant().ask(replace(question, id=id)), files)


@area.post("/click")
def click() -> ResponseReturnValue:
    email, action, value = visitor().principal.person.email, request.form["pressed"], request.form["value"]
    return _once(
        lambda id: assistant().click(Click(id=id, email=email, channel=CHANNEL, action=action, value=value))
    )


@area.post("/new")
def new() -> ResponseReturnValue:
    session.pop("chat", None)
    return redirect(url_for(".index"))


def _thread() -> tuple[str, int]:
    """The conversation's name, and the last entry of the log before it began."""
    if "chat" not in session:
        with visitor().store.db.read() as connection:
            session["chat"] = new_id(), connection.scalar(select(func.max(chain.c.seq)))
    name, after = session["chat"]
    return name, after


def _once(send: Callable[[str], Answer], files: Sequence[Upload] = ()) -> ResponseReturnValue:
    """A form that is sent twice, by a double click or a reload, is acted on once."""
    _thread()
    said = [request.form.get(name) for name in ("sent", "text", "pressed", "value")]
    said += [hashlib.sha256(file.content).hexdigest() for file in files]
    id = visitor().store.keys.sign("console chat", repr([visitor().principal.id, *said]))[:24]
    with visitor().store.db.locks.alone(id):
        fresh = None if reader().entry(id) else send(id)
    if fresh and (fresh.attachments or any(link.secret for link in fresh.links)):
        return _page(fresh)  # the log does not hold those, so they can be shown only now
    return redirect(url_for(".index", _anchor="latest"), 303)


def _page(fresh: Answer | None = None) -> str:
    """Attachments are not in the log, so only a fresh answer has them."""
    context = visitor()
    own = select(chain.c.seq).where(
        chain.c.actor == context.principal.id, chain.c.kind.in_(EXCHANGES), chain.c.seq > _thread()[1]
    )
    with context.store.db.read() as connection:
        seqs = connection.scalars(own.order_by(chain.c.at.desc()).limit(5 * MOST_SHOWN)).all()
    entries = [
        e
        for e in reader().entries(sorted(seqs), ["question", "answer", "told"])
        if e.facts["door"] == CHANNEL
    ]
    exchanges = [_exchange(entry, fresh) for entry in entries[-MOST_SHOWN:]]
    last = exchanges[-1].answer if exchanges else None
    return render_template(
        "chat/index.html",
        exchanges=exchanges,
        options=last.options if last else [] if exchanges else example_questions(context, Words(language())),
        buttons=[*last.buttons, *(turn_buttons(last) if entries[-1].kind == "turn" else ())] if last else [],
        files=[
            (file.name, b64encode(file.content).decode()) for file in (fresh.attachments if fresh else ())
        ],
        replied=unread(context),
        sent=new_id(),
        suffixes=SUFFIXES,
        longest=LONGEST_MESSAGE,
    )


def _exchange(entry: VisibleEntry, fresh: Answer | None) -> Exchange:
    logged = None
    if "told" in entry.parts:  # the entry's own answer was kept back for review
        logged = Answer(outcome="handoff", language=language(), conclusion=entry.parts["told"])
    elif "answer" in entry.parts and not entry.facts.get("diverted"):
        logged = Answer.model_validate(entry.parts["answer"])
    question = entry.parts["question"]["text"] if "question" in entry.parts else ""
    return Exchange(question, fresh if fresh and fresh.id == entry.id else logged)
