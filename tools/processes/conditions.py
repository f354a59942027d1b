"""What a flow stands for. An engine follows its expression, whatever the label says, and so does this."""

import re
from dataclasses import replace

from core.text.characters import caseless
from tools.processes.amounts import LONGEST_CONDITION, Band, is_about_money, read_band
from tools.processes.model import Flow
from tools.processes.words import pattern

_EXPRESSION = re.compile(r"^[$#]\{|^=|[<>]|[=!]=")
_WRAPPING = re.compile(r"^[$#]\{|\}$|^=")
_VARIABLE = re.compile(r"(?<![\w.])(?!(?:and|or|not|true|false)\b)[^\W\d][\w.]*")
_OPERATORS = {"gt": ">", "ge": ">=", "lt": "<", "le": "<="}
_TEST = re.compile(
    r"(?P<not>!|not ?\(?)? ?(?P<name>[^\W\d][\w.]*)\)?"
    r"(?: ?(?P<sign>[=!]?=) ?[\"']?(?P<value>\w[\w ]*)[\"']?)?"
)


def is_expression(flow: Flow) -> bool:
    """The loose notations repeat an arrow's label as its condition, which is no expression."""
    return flow.condition != flow.name and bool(_EXPRESSION.search(flow.condition or ""))


def band_of(flow: Flow) -> Band | None:
    """The amounts that take this exit. A variable of any name is the amount if the label speaks of money."""
    if not is_expression(flow):
        return read_band(flow.condition or "") or read_band(flow.name)
    if band := read_band(flow.condition or ""):
        return band
    text = re.sub(r"\b(?:gt|ge|lt|le)\b", lambda word: _OPERATORS[word[0]], _bare(flow))
    if len(names := set(_VARIABLE.findall(text))) != 1 or not (band := read_band(_VARIABLE.sub("", text))):
        return None
    labelled = read_band(flow.name)
    monetary = is_about_money(_spaced(names.pop())) or bool(labelled and labelled.monetary)
    return replace(band, monetary=monetary, currency=labelled.currency if labelled else "")


def meaning(flow: Flow) -> str:
    """`approved` or `rejected` where the expression tests for one of them, and otherwise the label."""
    test = _TEST.fullmatch(_bare(flow)) if is_expression(flow) else None
    if test is None:
        return flow.label
    value = caseless(test["value"] or "true")
    said = caseless(_spaced(test["name"] if value in ("true", "false") else value))
    refuses = bool(pattern("rejected").search(said))
    if pattern("needed").search(said) or not (refuses or pattern("granted").search(said)):
        return flow.label
    negations = refuses + bool(test["not"]) + (test["sign"] == "!=") + (value == "false")
    return "rejected" if negations % 2 else "approved"


def _bare(flow: Flow) -> str:
    return _WRAPPING.sub("", (flow.condition or "")[: LONGEST_CONDITION + 1].strip()).strip()


def _spaced(name: str) -> str:
    """`claim.isApproved` as words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[._]", " ", name)
