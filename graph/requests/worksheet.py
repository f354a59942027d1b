"""A sum: lines of arithmetic over the asker's figures, the company's rates and a clause's figures."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from core.answer import Answer, Verdict
from core.money import Money
from graph.nlu.quantities import figures_in
from graph.nlu.reader import setting_for
from graph.requests.currency import rate_notes
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from graph.requests.travel import linked_item, linked_place, today
from graph.requests.worksheet_wording import sheet_of, shown
from graph.wording import Words
from tools.calculators.operands import Count, Earlier, Label, Operand, RateRow, Said
from tools.calculators.worksheet import Line, Sum, Worked, worksheet
from tools.calculators.worksheet import Worksheet as WorkedOut
from tools.gate import Context, Unclear
from tools.policies import Passages
from tools.rates import Window

Question = Literal["", "is it within", "is it over", "can I claim it"]
"""A question about a limit that can be answered yes or no, as it was put."""
MOST_FIGURES = 200


class Cost(BaseModel, frozen=True, extra="forbid"):
    label: Label = ""
    amount: Money
    times: int = Field(default=1, ge=1, le=366)


class Worksheet(Request, frozen=True):
    """Work out a sum. Every operand says where it came from, and is checked there."""

    kind = "worksheet"
    lines: Annotated[list[Line], Slot(ask="worksheet.what")] = []
    """The last line is the result."""
    when: Window | None = None
    """The dates whose rates and documents hold. With none, today."""
    question: Question = ""
    """If the last line is `compare`."""

    def plan(self, turn: RequestContext) -> Call:
        stated = note_figures(turn)
        if not self.lines:
            raise AskDocuments(Unclear("worksheet.what", "lines"))
        lines = [
            line.model_copy(update={"of": [_linked(each, turn.context) for each in line.of]})
            for line in self.lines
        ]
        return Call(worksheet, {"lines": lines, "window": self.when or today(turn.context), "stated": stated})

    def reply(self, found: WorkedOut, arguments: Sum, turn: RequestContext) -> Answer:
        words, last = turn.words, found.lines[-1]
        verdict = (
            verdict_on(self.question, is_over=last.result.value > 0) if last.operation == "compare" else None
        )
        return _answer(
            words, opening(words, verdict, _result(words, last)), arguments, found, verdict=verdict
        )

    def is_settled_by(self, found: Passages, context: Context) -> bool:
        """A rule is no answer to a question that asks for a figure."""
        return False


def _linked(operand: Operand, context: Context) -> Operand:
    if not isinstance(operand, RateRow):
        return operand
    where = linked_place(operand.where, context) if operand.where.name else operand.where
    return operand.model_copy(update={"item": linked_item(operand.item, context), "where": where})


def note_figures(turn: RequestContext) -> frozenset[Decimal]:
    """All that the asker has stated in this request and its follow-ups, whoever then filled the fields."""
    said = figures_in(turn.text, setting_for(turn.context, turn.words.language))
    figures = [*turn.references.get("figures", "").split(), *map(str, sorted(said))]
    turn.references["figures"] = " ".join(list(dict.fromkeys(figures))[-MOST_FIGURES:])
    return frozenset(map(Decimal, figures))


def plan_with_costs(
    parts: Sequence[Mapping[str, Any]],
    costs: Sequence[Cost],
    window: Window,
    turn: RequestContext,
    into: str = "",
    before: Sequence[Line] = (),
) -> Call:
    """What other calculators or the lines `before` work out, plus costs as the asker gave them."""
    lines = list(before)
    operands: list[object] = [{"source": "calculator", "of": part} for part in parts]
    operands += [Earlier(line=len(lines))] if lines else []
    for cost in costs:
        said = Said(value=cost.amount.value, currency=cost.amount.currency, label=cost.label)
        if cost.times > 1:
            lines.append(Line(operation="times", of=[said, Count(value=cost.times)], label=cost.label))
        operands.append(Earlier(line=len(lines)) if cost.times > 1 else said)
    if costs:
        given = [turn.words("worksheet.cost", label=cost.label, amount=cost.amount).strip() for cost in costs]
        turn.notes.append(turn.words("worksheet.as_given", costs=given))
    last: list[object] = [{"operation": "add", "of": operands}] if operands[1:] or not lines else []
    if into:
        last.append(Line(operation="convert", of=[Earlier(line=len(lines) + len(last))], currency=into))
    return Call(worksheet, {"lines": [*lines, *last], "window": window, "stated": note_figures(turn)})


def word_with_costs(words: Words, asked: Sum, found: WorkedOut) -> Answer:
    return _answer(words, words("worksheet.total", amount=shown(words, found.lines[-1].result)), asked, found)


def verdict_on(question: Question, *, is_over: bool) -> Verdict | None:
    """A bill that is over the limit can still be claimed in part, which is neither yes nor no."""
    if not question or (question == "can I claim it" and is_over):
        return None
    return "yes" if is_over == (question == "is it over") else "no"


def opening(words: Words, verdict: Verdict | None, finding: str) -> str:
    return words(f"worksheet.{verdict}", finding=finding) if verdict else words.sentences(finding)


def _result(words: Words, line: Worked) -> str:
    result, first, last = line.result, line.operands[0], line.operands[-1]
    if line.gap:
        side = "over" if first.value > last.value else "within"
        values = {"amount": first.money, "limit": last.money, "gap": line.gap}
        return words(f"worksheet.{line.operation}_{side}", **values)
    if line.operation == "subtract" and result.currency:
        key = "worksheet.short" if result.value < 0 else "worksheet.remains"
        gap = result.money * (-1 if result.value < 0 else 1)
        return words(
            key, gap=gap, amount=first.money, taken=words.added([f.money for f in line.operands[1:]])
        )
    is_total = line.operation in ("add", "times")
    return words("worksheet.total" if is_total else "worksheet.result", amount=shown(words, result))


def _answer(words: Words, conclusion: str, asked: Sum, found: WorkedOut, **parts: Any) -> Answer:
    notes = rate_notes(words, *found.conversions)
    return words.answer(conclusion, found, sheets=[sheet_of(words, asked, found)], notes=notes, **parts)
