"""A step table: one row a step, with its owner and what comes next."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from core.errors import UserError
from core.messages import Language, say
from core.text.characters import caseless
from tools.processes.model import Kind, Process, Step, Unread
from tools.processes.readers.sketch import WHOLE, finish
from tools.processes.words import means, pattern, vocabulary

if TYPE_CHECKING:
    from core.tabular import Grid

Row = dict[str, str]
START, END = "(start)", "(end)"
_ARROW = re.compile(r"(.*)(?:->|→|=>|[:：])(.+)")
_BRACKETED = re.compile(r"([^(（]+)[(（](.*)[)）]")


class Refusal(UserError):
    """A fault of the table, at a row if one is known."""

    def __init__(self, key: str, row: int | None, /, **values: object) -> None:
        super().__init__(key, audience=None, **values)
        self.row = row

    def message(self, language: Language = "en") -> str:
        what = super().message(language)
        return say(language, "process.in_row", row=self.row, what=what) if self.row else what


def read(grids: "list[Grid]") -> Process:
    for grid in grids:
        for position, (number, cells) in enumerate(grid.rows):
            columns = _columns(number, cells)
            if "name" in columns and len(columns) > 1:
                _take_numbers_as_ids(columns, grid.rows[position + 1 :])
                process = Process("table")
                process.unread += [
                    Unread(other.name, other.rows[0][1][0])
                    for other in grids
                    if other.rows and other is not grid
                ]
                _headings(process, grid.rows[:position])
                rows = list(_rows(process, columns, grid.rows[position:]))
                return _assemble(process, rows, in_order="next" not in columns)
    raise UserError("process.no_header")


def _word(text: str) -> str:
    return caseless(re.sub(r"(?<=[a-z])(?=[A-Z])|[_*.:：-]", " ", text))


def _key(reference: str) -> str:
    """`3`, `3.` and `3.0` are one step."""
    return caseless(reference).removesuffix(".0").removesuffix(".")


def _listed_as(group: str, text: str) -> str | None:
    word = _word(text)
    return next((meaning for meaning, words in vocabulary()[group].items() if word in words), None)


def _columns(number: int, header: list[str]) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for position, heading in enumerate(header):
        if meaning := _listed_as("columns", heading):
            columns.setdefault(meaning, []).append(position)
    # "Step" is the number where another column holds the name.
    if "id" not in columns and len(columns.get("name", [])) == 2:
        columns["name"].sort(key=lambda position: _word(header[position]) not in vocabulary()["step_column"])
        columns["id"] = [columns["name"].pop(0)]
    for meaning, positions in columns.items():
        if meaning != "note" and len(positions) > 1 and "name" in columns and len(columns) > 1:
            raise Refusal(
                "process.column_twice", number, first=header[positions[0]], second=header[positions[1]]
            )
    return columns


def _take_numbers_as_ids(columns: dict[str, list[int]], rows: list[tuple[int, list[str]]]) -> None:
    """Under "Step, Description", the steps may be mere numbers and the description their name."""
    [position] = columns["name"]
    names = [name for _, cells in rows for name in cells[position : position + 1] if name]
    if "id" not in columns and "note" in columns and 2 * sum(map(_is_number, names)) > len(names):
        columns["id"], columns["name"] = [position], [columns["note"].pop(0)]


def _is_number(text: str) -> bool:
    return re.fullmatch(r"[A-Za-z]?[\d.]+[a-z]?", text) is not None


def _headings(process: Process, rows: list[tuple[int, list[str]]]) -> None:
    for number, cells in rows:
        text = " ".join(dict.fromkeys(cell for cell in cells if cell))
        label, *rest = re.split(r"[:：]", text, maxsplit=1)
        if not rest and _listed_as("headings", cells[0]):
            label, rest = cells[0], [text.removeprefix(cells[0])]
        meaning = _listed_as("headings", label) if rest else None
        if meaning == "purpose":
            process.purpose = rest[0].strip()
        elif meaning == "title" or not process.title:
            process.title = rest[0].strip() if meaning else text
        else:
            process.remarks[f"row {number}"] = text


def _rows(
    process: Process, columns: dict[str, list[int]], rows: list[tuple[int, list[str]]]
) -> Iterator[Row]:
    (_, header), *body = rows
    known = {position for positions in columns.values() for position in positions}
    others = {position for _, cells in body for position, cell in enumerate(cells) if cell} - known
    for position in sorted(others):
        process.unread.append(
            Unread(f"column {position + 1}", header[position] if position < len(header) else "")
        )
    count = 0
    for number, cells in body:
        row = {
            meaning: " ".join(cells[position] for position in positions if position < len(cells)).strip()
            for meaning, positions in columns.items()
        }
        if cells == header:
            continue
        if not (row.get("id") if "id" in columns else row["name"]) or (
            len(set(cells) - {""}) == 1 and "id" in columns
        ):
            process.unread.append(Unread(f"row {number}", " ".join(dict.fromkeys(cells)).strip()))
            continue
        count += 1
        if row.get("kind") and not _listed_as("kinds", row["kind"]):
            process.unread.append(Unread(f"row {number}", row["kind"]))
        yield row | {"id": row.get("id") or str(count)}


def _assemble(process: Process, rows: list[Row], in_order: bool) -> Process:
    if not rows:
        raise UserError("process.no_steps")
    exits = []
    for row in rows:
        step = _step(row)
        known = process.steps.setdefault(step.id, step)
        # A step may take one row for each of its exits.
        if known is not step and (in_order or step.name not in ("", known.name)):
            process.unread.append(Unread(step.id, step.name, "duplicate-id"))
        else:
            exits.append((known, row))
    ids = list(process.steps)
    by_word = {_key(step.name): step.id for step in process.steps.values()} | {_key(id_): id_ for id_ in ids}
    if in_order:
        arrows = [(one, other, "") for one, other in pairwise(ids) if process.steps[one].kind != "end"]
    else:
        arrows = [
            (step.id, target, label or row.get("condition", ""))
            for step, row in exits
            for target, label in _targets(row["next"], by_word)
        ]
    return finish(process, _with_start_and_end(process, arrows))


def _step(row: Row) -> Step:
    name = " ".join(row["name"].split())
    kinds: dict[str | None, Kind] = {kind: kind for kind in vocabulary()["kinds"]}
    kind = kinds.get(_listed_as("kinds", row.get("kind", ""))) or _kind_of(name)
    owner = " ".join(row.get("owner", "").split())
    step = Step(
        row["id"], name, kind, WHOLE, "" if means("nothing", owner) else owner, note=row.get("note", "")
    )
    step.produces = bool(row.get("produces")) and not means("nothing", row["produces"])
    return step


def _kind_of(name: str) -> Kind:
    if pattern("question").search(caseless(name)):
        return "exclusive"
    return "start" if means("start", name) else "end" if means("end", name) else "task"


def _targets(cell: str, by_word: dict[str, str]) -> Iterator[tuple[str, str]]:
    """`4`, `4, 5`, `yes: 4 | no: 5` or `4 (yes); 5 (no)`, as pairs of a step and a label."""
    for part in re.split(r"[|;；\n]", cell):
        # A comma before three digits is inside an amount.
        pieces = [part] if _key(part) in by_word else re.split(r"[，、]|,(?!\d{3}\b.{0,100}[:：→>)])", part)
        for piece in filter(None, map(str.strip, pieces)):
            target, label = piece, ""
            if _key(piece) not in by_word:
                if written := _BRACKETED.fullmatch(piece):
                    target, label = written.groups()
                elif written := _ARROW.fullmatch(piece):
                    label, target = written.groups()
            if _key(target) in by_word:
                yield by_word[_key(target)], label.strip()
            elif not means("nothing", target):
                yield END if means("end", target) else target.strip(), label.strip()


def _with_start_and_end(process: Process, arrows: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """A table need not spell out that it starts at its first row and ends at its last."""
    steps = list(process.steps.values())
    kinds = {step.kind for step in steps}
    if "start" not in kinds:
        process.steps = {START: Step(START, "Start", "start", WHOLE)} | process.steps
        arrows = [(START, steps[0].id, ""), *arrows]
    if "end" not in kinds and all(source != steps[-1].id for source, _, _ in arrows):
        arrows.append((steps[-1].id, END, ""))
    if any(target == END for _, target, _ in arrows):
        process.steps[END] = Step(END, "End", "end", WHOLE)
    return arrows
