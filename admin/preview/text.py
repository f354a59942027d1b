"""A preview for the terminal."""

from collections.abc import Iterator, Sequence

from admin.preview import Preview, preview
from admin.preview.comparison import Comparison
from admin.publish import Prepared
from company.snapshot import Companies
from core.store import Store
from graph.wording import Words
from tools.handoffs.queue import brief

MOST_SHOWN = 100


def described(store: Store, prepared: Prepared) -> str:
    words = Words("en")
    if prepared.base is None:
        return words("preview.first_load")
    comparison = Comparison(store, Companies(store).at(prepared.base), prepared.company)
    return "\n".join([*_lines(preview(comparison), words), words("preview.not_loaded")])


def _lines(preview: Preview, words: Words) -> list[str]:
    sizes = [f"{name}: {a:,} → {b:,}" if a is not None else name for name, a, b in preview.tables]
    sections = {
        "clauses": [
            f"{each.title} · {each.clause}: {_arrows(each.swaps or [(each.before, each.after)])}"
            for each in preview.clauses
        ],
        "rows": [
            f"{each.table} · {each.row}: {_arrows([(each.before, each.after)])}" for each in preview.rows
        ],
        "tables": sizes,
        "faq": [
            f"{each.question} ({each.title} · {each.clause}): {words('preview.lapses')}"
            for each in preview.faq
        ],
        "answers": [
            f"{each.at:%Y-%m-%d} {each.name}: {brief(each.question, 100)} "
            f"[{_arrows(each.changes) or words('preview.differs')}]"
            for each in preview.answers
        ],
    }
    lines = [line for name, items in sections.items() for line in _section(name, items, words)]
    return [*(lines or [words("preview.nothing")]), *coverage(preview, words)]


def coverage(preview: Preview, words: Words) -> Iterator[str]:
    if preview.replayed:
        yield words("preview.replayed", count=preview.replayed, day=preview.day)
    if preview.not_replayed:
        yield words("preview.not_replayed", count=preview.not_replayed)


def _section(name: str, items: Sequence[str], words: Words) -> Iterator[str]:
    if items:
        yield f"{words(f'preview.{name}')} ({len(items):,})"
        # Questions are what employees typed, and must not drive the operator's terminal.
        yield from ("  " + "".join(filter(str.isprintable, brief(item, 600))) for item in items[:MOST_SHOWN])
        if len(items) > MOST_SHOWN:
            yield "  " + words("words.omitted", count=len(items) - MOST_SHOWN)
        yield ""


def _arrows(pairs: Sequence[tuple[str, str]]) -> str:
    return "; ".join(f"{brief(before) or '–'} → {brief(after) or '–'}" for before, after in pairs)
