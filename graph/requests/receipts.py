"""Can I claim this? The request only declares itself here: `graph.receipts` is loaded with the first file."""

from typing import Annotated, Any

from company.snapshot import Company
from core.answer import Answer
from core.money import Money
from graph.requests.request import Call, RequestContext, Slot
from graph.requests.runs import Proposal
from tools.receipts.checking import CheckedReceipts, Presented


class Receipts(Proposal, frozen=True):
    """Check the receipts that the asker has sent, or file a claim for them."""

    kind = "receipts"
    receipts: Annotated[list[Presented], Slot(local=True)] = []
    asks_if_claimable: bool = False
    more_was_said: bool = False
    """Something about the expense, which only a model or the approver can weigh."""
    filing: bool = False
    claim: Money | None = None
    """The amount to claim, where the asker names one."""
    in_full: bool = False
    """To claim what the checks would leave out as well."""
    reason: str = ""
    projects: list[str] = []

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return True

    @property
    def intent(self) -> str:
        return "file_claim" if self.filing else self.kind

    def plan(self, turn: RequestContext) -> Call | Answer:
        from graph.receipts.planning import plan

        return plan(self, turn)

    def reply(self, found: Any, arguments: Any, turn: RequestContext) -> Answer:
        from graph.receipts.wording import word_checked

        if isinstance(found, CheckedReceipts):
            return word_checked(self, found, turn)
        return super().reply(found, arguments, turn)
