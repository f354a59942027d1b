"""The tool that checks receipts. Its work is in `checks`, which is loaded with the first receipt."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from core.answer import Citation
from core.money import Money
from tools.calculators.spending import Spent
from tools.gate import Arguments, Context, Evidence, tool
from tools.receipts.receipt import MOST_RECEIPTS, Facts, Receipt, Ruling


class Presented(BaseModel, frozen=True, extra="forbid"):
    id: str
    said: Facts = Facts()
    """What its sender has corrected or added."""
    left_out: list[int] = []
    """The lines that its sender does not claim, counted from 1."""
    rulings: list[Ruling] | None = None
    """None until a model has read the policy for it."""

    def rulings_in(self, context: Context) -> list[Ruling] | None:
        """None too once the documents, or the asker's access to them, have changed."""
        for ruling in self.rulings or ():
            files = {sentence.file for sentence in ruling.sentences}
            if ruling.generation != context.company.generation or not files <= context.documents:
                return None
        return self.rulings


class ReceiptsQuery(Arguments, frozen=True):
    receipts: list[Presented] = Field(min_length=1, max_length=MOST_RECEIPTS)
    bills: dict[str, Spent] = {}
    """By receipt, how it is held against a rate."""
    replaces: str = ""
    """A claim that is still being corrected, and so is no duplicate."""


class Finding(BaseModel, frozen=True):
    key: str
    """Of its message, after `receipts.found_`."""
    values: dict[str, Any] = {}
    effect: Literal["none", "doubt", "cut", "stop"] = "none"
    """Anything but `none` is told to the approver too."""
    sources: list[Citation] = []
    for_payables: bool = False
    """It is about someone else's claim."""


class Checked(BaseModel, frozen=True):
    position: int
    receipt: Receipt
    """As corrected, and with only the ends of its numbers."""
    findings: list[Finding] = []
    claimable: Money | None = None
    """None while a figure is in question."""
    asked_for: Money | None = None
    """Its total, less the lines that its sender leaves out."""
    copy_of: int | None = None
    """The position of another file that holds the same invoice."""
    is_allowed: bool = False
    """A rate or a clause says that this kind of expense is paid."""


class CheckedReceipts(Evidence, frozen=True):
    receipts: list[Checked]
    totals: list[Money]
    claimable: list[Money]
    """One amount for each currency, as in `totals`."""


@tool("calculate", needs="claims", per_minute=30)
def check_receipts(query: ReceiptsQuery, context: Context) -> CheckedReceipts:
    """What can be claimed of the asker's own receipts: limits, deadline, buyer and earlier claims."""
    from tools.receipts.checks import check_all

    return check_all(query, context)
