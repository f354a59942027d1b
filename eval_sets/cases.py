"""Conversation sets, as YAML or as a spreadsheet with a row for each turn."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationError

from core.answer import Outcome
from core.errors import Problem, Problems
from core.tabular import Grid, read_grids


def _listed(value: Any) -> Any:
    """A list may be typed into one cell, with `|` between its entries."""
    if isinstance(value, list):
        return value
    return [entry.strip() for entry in str(value).split("|") if entry.strip()]


def _zoned(when: datetime | None) -> datetime | None:
    """A bare date stands for noon UTC, which is that same date nearly everywhere."""
    return when if when is None or when.tzinfo else datetime.fromisoformat(f"{when.date()}T12:00+00:00")


def _no_number(value: Any) -> Any:
    if str(value).replace(".", "", 1).isdigit():  # a date that lost its format, or else a day in 1970
        raise ValueError("write the date like 2026-03-31")
    return value


def _outcomes(value: Any) -> Any:
    return [str(outcome).casefold() for outcome in _listed(value)]


Listed = Annotated[list[str], BeforeValidator(_listed)]


class Expectation(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    say: str
    outcome: Annotated[list[Outcome], BeforeValidator(_outcomes)] = ["answered"]
    numbers: Listed = []
    mentions: Listed = []
    """Each must appear. `a OR b` accepts either."""
    cites: Listed = []
    """Each as `FILE` or `FILE#CLAUSE`."""
    never: Listed = []


class Conversation(BaseModel, extra="forbid", coerce_numbers_to_str=True, validate_by_name=True):
    id: str
    kind: str = "other"
    email: str | None = Field(default=None, alias="as")
    now: Annotated[datetime | None, BeforeValidator(_no_number), AfterValidator(_zoned)] = None
    turns: list[Expectation] = Field(min_length=1)


def read_conversations(path: Path) -> list[Conversation]:
    """Raises `Problems`, naming each conversation that cannot be used."""
    conversations, problems = [], []
    for row, fields in _yaml(path) if path.suffix.lower() in (".yaml", ".yml") else _spreadsheet(path):
        try:
            conversations.append(Conversation.model_validate(fields))
        except ValidationError as error:
            for each in error.errors():
                where = ".".join(part for part in each["loc"] if isinstance(part, str))
                problems.append(
                    Problem(path.name, row, "eval.bad_case", {"field": where, "why": each["msg"]})
                )
    ids = [conversation.id for conversation in conversations]
    problems += [
        Problem(path.name, None, "eval.repeated_id", {"id": id})
        for id in sorted(set(ids))
        if ids.count(id) > 1
    ]
    if problems or not conversations:
        raise Problems(problems or [Problem(path.name, None, "eval.no_cases")])
    return conversations


def _yaml(path: Path) -> Iterator[tuple[int | None, Any]]:
    try:
        # Every value is read as text, so that 4.10 stays a clause and "no" stays a word.
        loader = yaml.BaseLoader(path.read_bytes())
        root = loader.get_single_node()
    except yaml.YAMLError as error:
        raise Problems(
            [Problem(path.name, None, "eval.bad_yaml", {"why": " ".join(str(error).split())})]
        ) from None
    for node in root.value if isinstance(root, yaml.SequenceNode) else ():
        yield node.start_mark.line + 1, loader.construct_object(node, deep=True)


def _spreadsheet(path: Path) -> Iterator[tuple[int | None, Any]]:
    """Rows that share an `id` are one conversation. A row with none is a conversation of its own."""
    for grid in read_grids(path):
        for id, group in groupby(_turns(grid), lambda turn: turn[1]["id"]):
            numbers, fields = zip(*group, strict=True)
            about = {name: fields[0][name] for name in ("kind", "as", "now") if name in fields[0]}
            said = [
                {name: turn[name] for name in Expectation.model_fields if name in turn} for turn in fields
            ]
            yield numbers[0], {"id": id, **about, "turns": said}


def _turns(grid: Grid) -> Iterator[tuple[int, dict[str, str]]]:
    rows = iter(grid.rows)
    names = ([cell.strip().casefold() for cell in cells] for _, cells in rows)
    header = next((cells for cells in names if "say" in cells), [])
    for number, cells in rows:
        if given := {name: cell.strip() for name, cell in zip(header, cells, strict=False) if cell.strip()}:
            yield number, {"id": f"{grid.name} {number}".strip(), **given}
