"""The documents that a person may see, and a cited clause in its place among the others."""

from collections.abc import Sequence
from itertools import takewhile

from flask import abort, render_template, request

from admin.knowledge.usage import current_files
from bot.console.area import Area, everyone
from bot.console.visitor import visitor
from kb.clauses import Clause
from kb.links import console_address, runs

area = Area("documents", label="documents.title", allowed=everyone, order=57, group="work")
area.add_app_template_filter(runs)
area.add_app_template_global(console_address)


@area.get("")
def index() -> str:
    context = visitor()
    documents = [context.company.documents[file] for file in current_files(context)]
    return render_template("documents/index.html", documents=documents)


@area.get("/read")
def read() -> str:
    """A hidden document and an absent one look the same."""
    context, file, label = visitor(), request.args.get("file", ""), request.args.get("clause", "")
    if file not in context.documents:
        abort(404)
    clauses = context.library.clauses(file)
    cited = _cited(clauses, label, context.library.clause(file, label)) if label else []
    above = [(), *(clause.headings for clause in clauses)]
    return render_template(
        "documents/read.html",
        document=context.company.documents[file],
        is_current=file in current_files(context),
        clauses=[
            (clause, _new_headings(clause, before)) for clause, before in zip(clauses, above, strict=False)
        ],
        cited=cited,
        gone=bool(label) and not cited,
    )


def _cited(clauses: Sequence[Clause], label: str, found: Clause | None) -> list[int]:
    """The clauses of that name; or else those that a parent's label spans, or that holds a sub-item."""
    named = [at for at, each in enumerate(clauses) if label == (each.label or "".join(each.headings[-1:]))]
    if named or not found:
        return named
    last = found.text.rpartition("\n")[2]
    return [at for at, each in enumerate(clauses) if each.text in found.text or last in each.text.split("\n")]


def _new_headings(clause: Clause, before: tuple[str, ...]) -> tuple[str, ...]:
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(clause.headings, before, strict=False))
    return clause.headings[len(list(shared)) :]
