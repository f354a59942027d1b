"""The log: searching it, each turn's summary, replays, reviews and exports."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import get_args

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from audit import export
from audit.review_queue import queues
from audit.reviews import LONGEST_NOTE, Judgement, judge
from audit.search.bitmaps import having, newest_first, span, tally
from audit.search.conversations import conversation_of
from audit.search.entries import EXCHANGES, VisibleEntry
from audit.search.people import names_of
from audit.search.query import EVERY_KIND, FLAGS, LONGEST_SEARCH, Filters, dry_runs, matching
from audit.search.terms import turns_named
from bot.console.area import Area, granted
from bot.console.downloads import download
from bot.console.filters import named
from bot.console.forms import FieldError, filled
from bot.console.turn_summary import replays, summary_of
from bot.console.visitor import assistant, language, reader, t, tell, visitor
from core.answer import Outcome
from eval_sets import reviewed
from graph.requests import logged_intents

area = Area("conversations", label="log.title", allowed=granted("log", "read"), order=20, group="review")
PAGE = 50
MOST_SUGGESTED_NAMES = 500
_MARKS = (
    ("sign", "diverted"),
    ("feedback", "helpful"),
    ("feedback", "not_helpful"),
    ("review", "right"),
    ("review", "wrong"),
)


@area.get("")
def index() -> ResponseReturnValue:
    filters = _filters(request.args)
    if re.fullmatch(r"[\w-]{16,}", id := filters.text.strip()) and reader().entry(id):
        return redirect(url_for(".entry", id=id))
    found = matching(reader(), filters)
    before = min(request.args.get("before", found.bit_length(), type=int), found.bit_length())
    seqs = list(islice(newest_first(found & span(1, before)), PAGE + 1))
    with visitor().store.db.read() as connection:
        used = {field: tally(connection, field) for field in ("kind", "intent", "tool")}
    conversations: dict[str, list[VisibleEntry]] = {}
    for each in reader().entries(seqs[:PAGE], ["question"]):
        conversations.setdefault(each.facts.get("conversation") or each.id, []).insert(0, each)
    evals = matching(reader(), filters.model_copy(update={"evals": True})) & ~found
    names = names_of(visitor().store, visitor().company)
    return render_template(
        "conversations/index.html",
        filters=filters,
        count=found.bit_count(),
        evals=evals.bit_count(),
        conversations=list(conversations.values()),
        marks=_marks(seqs),
        older=seqs[PAGE - 1] if len(seqs) > PAGE else None,
        choices=_choices(used),
        names=sorted(set(names.values())) if len(names) <= MOST_SUGGESTED_NAMES else [],
        longest=LONGEST_SEARCH,
        formats=export.FORMATS,
    )


@area.get("/queue")
def queue() -> str:
    every = queues(reader())
    fullest = next((why for why, each in every.items() if each.waiting), "unhelpful")
    why = request.args["why"] if request.args.get("why") in every else fullest
    seqs = list(islice(newest_first(every[why].waiting), PAGE))
    entries = list(reader().entries(seqs, ["question"]))
    return render_template(
        "conversations/queue.html", queues=every, why=why, entries=entries, marks=_marks(seqs)
    )


@area.get("/<id>")
def entry(id: str) -> str:
    return _page(reader().entry(id))


@area.get("/<id>/replay")
def replay(id: str) -> str:
    seen = reader().entry(id)
    if not (seen and seen.kind in EXCHANGES and "calls" in seen.parts):
        abort(404)
    return render_template("conversations/replay.html", entry=seen, replays=replays(seen))


@area.post("/<id>/reveal")
def reveal(id: str) -> str:
    """Shown once, in the reply to the form: looking again takes a reason again."""
    if not visitor().principal.has("log", "reveal"):
        abort(403)
    return _page(reader().reveal(id, assistant().screen(request.form["reason"])), revealed=True)


@area.post("/<id>/review")
def review(id: str) -> ResponseReturnValue:
    fields = {name: assistant().screen(text) for name, text in request.form.items() if name != "csrf_token"}
    judgement = filled(Judgement, fields)
    if judgement.intent not in ("", *logged_intents()):
        raise FieldError("intent")
    judge(reader(), turn := reader().entry(id) or abort(404), judgement)
    tell("log.review_saved")
    if (why := request.args.get("queue", "")) and (its := queues(reader()).get(why)):
        following = its.next(turn.seq)
        return redirect(
            url_for(".entry", id=following, queue=why) if following else url_for(".queue", why=why)
        )
    return redirect(url_for(".entry", id=id))


@area.post("/export")
def export_log() -> Response:
    if (format := request.form["format"]) not in export.FORMATS:
        abort(400)
    content = export.export(reader(), _filters(request.form), format, language())
    return download(f"askfin-log-{visitor().today}.{format}", content)


@area.post("/export/eval-set")
def export_eval_set() -> Response:
    cases = reviewed.eval_set(reader())
    export.note_export(reader(), "eval set", len(cases))
    return download("reviewed.yaml", reviewed.as_yaml(cases))


@area.post("/export/examples")
def export_examples() -> Response:
    examples = reviewed.training_examples(reader())
    export.note_export(reader(), "training examples", len(examples))
    return download("examples.jsonl", reviewed.as_lines(examples))


def _page(seen: VisibleEntry | None, *, revealed: bool = False) -> str:
    if seen is None:
        abort(404)
    later = matching(reader(), Filters(kind=EVERY_KIND, concerns=seen.id))
    why = request.args.get("queue", "")
    return render_template(
        "conversations/turn.html" if seen.kind in EXCHANGES else "conversations/entry.html",
        entry=seen,
        summary=summary_of(seen) if seen.kind in EXCHANGES else None,
        later=list(reader().entries(islice(newest_first(later), PAGE))),
        turns=turns_named(seen.facts)[:PAGE],
        revealed=revealed,
        conversation=conversation_of(reader(), seen),
        queue=queues(reader()).get(why) if why else None,
        intents=_labelled("intent", logged_intents()),
        longest=LONGEST_NOTE,
    )


def _filters(fields: Mapping[str, str]) -> Filters:
    """Eval runs would drown what people asked, so they are listed only on request, or with everything."""
    return filled(
        Filters, fields, actors=[], evals=bool(fields.get("evals")) or fields.get("kind") == EVERY_KIND
    )


def _marks(seqs: list[int]) -> dict[int, list[str]]:
    with visitor().store.db.read() as connection:
        marks = {value: having(connection, field, value) for field, value in _MARKS}
        marks |= {"flag": having(connection, "flag"), "rehearsal": dry_runs(connection)}
    return {seq: [mark for mark, bits in marks.items() if bits >> seq & 1] for seq in seqs}


def _choices(used: dict[str, dict[str, int]]) -> dict[str, list[tuple[str, str]]]:
    documents = [visitor().company.documents[file] for file in sorted(visitor().documents)]
    return {
        "kind": [(EVERY_KIND, t("log.every_kind")), *_labelled("kind", {"turn", *used["kind"]})],
        "intent": _labelled("intent", used["intent"]),
        "outcome": _labelled("outcome", get_args(Outcome)),
        "document": [(each.file, f"{each.title} {each.version}") for each in documents],
        "tool": _labelled("tool", used["tool"]),
        "feedback": _labelled("mark", ("helpful", "not_helpful")),
        "flag": _labelled("mark", FLAGS),
    }


def _labelled(prefix: str, codes: Iterable[str]) -> list[tuple[str, str]]:
    return sorted(((code, named(code, f"log.{prefix}")) for code in codes if code), key=lambda pair: pair[1])
