"""Requests as a model is told of them, from their own declarations. JSON Schema takes four times the room."""

import inspect
import json
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from graph.requests.request import Request

_PLAIN = {str: "str", int: "int", bool: "bool", Decimal: "number", date: "date"}


def describe(kinds: Sequence[type[Request]], hints: Mapping[str, str]) -> str:
    shapes: dict[type[BaseModel], str] = {}
    lines = []
    for kind in kinds:
        lines.append(f"{kind.kind}: {_one_line(inspect.getdoc(kind))} {hints.get(kind.kind, '')}".strip())
        fields = [name for name in kind.model_fields if name not in kind.local_fields()]
        lines += [f"  {_field(kind, name, shapes)}" for name in fields]
    lines += [f"{shape.__name__} = {{{fields}}}" for shape, fields in shapes.items()]
    return "\n".join(lines)


def _field(
    owner: type[BaseModel], name: str, shapes: dict[type[BaseModel], str], *, said: bool = True
) -> str:
    declared = owner.model_fields[name]
    about = _one_line(declared.description) if said else ""
    return f"{name}: {_type(declared.annotation, owner, shapes)}  {about}".strip()


def _type(annotation: Any, owner: type[BaseModel], shapes: dict[type[BaseModel], str]) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _type(parts[0], owner, shapes)
    if origin is Literal:
        words = (part if str(part).isidentifier() else json.dumps(part) for part in parts if part != "")
        return "|".join(words)
    if origin in (Union, UnionType):
        return "|".join(_type(part, owner, shapes) for part in parts if part is not NoneType)
    if origin in (list, tuple, set, frozenset):
        return f"[{_type(parts[0], owner, shapes)}]"
    if origin is dict:
        return "{" + ": ".join(_type(part, owner, shapes) for part in parts) + "}"
    if inspect.isclass(annotation) and issubclass(annotation, BaseModel):
        if annotation not in shapes:
            shapes[annotation] = ""
            is_told = issubclass(owner, annotation)
            fields = (_field(annotation, name, shapes, said=not is_told) for name in annotation.model_fields)
            shapes[annotation] = "; ".join(fields)
        return str(annotation.__name__)
    return _PLAIN.get(annotation, "any")


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())
