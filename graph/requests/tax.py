"""Tax on top of an amount, or inside it."""

from decimal import Decimal
from typing import Annotated

from core.answer import Answer, Sheet
from core.audience import EVERYONE
from core.money import Money
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from tools.calculators.tax import Split, TaxQuery, tax
from tools.calculators.tax import Tax as Taxed
from tools.gate import Context, Unclear
from tools.policies import Passages


class Tax(Request, frozen=True):
    """Add tax to amounts, or split it out of them."""

    kind = "tax"
    amounts: list[Money] = []
    percent: Annotated[Decimal | None, Slot(ask="tax.which_rate")] = None
    """Only if the asker states it."""
    name: str = ""
    """Such as VAT. With no `percent`, the rate is the one that a policy gives for this tax."""
    included: Annotated[bool | None, Slot(ask="tax.which_side")] = None
    """Whether the amounts already include the tax."""

    def plan(self, turn: RequestContext) -> Call:
        words = turn.words
        if not self.amounts:
            raise AskDocuments(Unclear("tax.which_amount", "amounts"))
        if self.percent is None and not self.name:
            self.ask("percent")
        if self.included is None:
            options = [words("tax.option_inside"), words("tax.option_on_top")]
            self.ask("included", options, amount=words.added(self.amounts), audience=EVERYONE)
        arguments = {
            "amounts": self.amounts,
            "included": self.included,
            "percent": self.percent,
            "tax_name": self.name,
            "question": words("tax.search", name=self.name),
        }
        return Call(tax, arguments)

    def is_settled_by(self, found: Passages, context: Context) -> bool:
        return not self.amounts

    def reply(self, found: Taxed, arguments: TaxQuery, turn: RequestContext) -> Answer:
        words = turn.words

        def row(split: Split) -> list[str]:
            return list(map(words.show, (split.net, split.tax, split.gross)))

        header = [words(f"tax.column_{name}", percent=found.percent) for name in ("net", "tax", "gross")]
        sheet = Sheet(
            header=header, rows=list(map(row, found.parts)), total=row(found) if found.parts[1:] else None
        )
        values = {"net": found.net, "tax": found.tax, "gross": found.gross, "percent": found.percent}
        return words.answer(
            words("tax.inside" if self.included else "tax.on_top", **values), found, sheets=[sheet]
        )
