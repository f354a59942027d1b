"""Getting a Form W-9 from a vendor."""

from typing import Annotated

from rapidfuzz import fuzz, process
from sqlalchemy import select

from company.snapshot import Company
from company.tables import vendors
from core.text.tokens import terms
from graph.nlu.familiar import closest_names
from graph.requests.names import fitting_names
from graph.requests.request import MOST_OPTIONS, Call, RequestContext, Slot
from graph.requests.runs import Proposal
from permissions.scopes import in_scope
from tools.actions.plans import recipes
from tools.gate import Context, NotFound, Refused

ALIKE = 80


class CollectW9(Proposal, frozen=True):
    """Collect a Form W-9 from a vendor."""

    kind = "collect_w9"
    vendor: Annotated[str, Slot(ask="run.ask_vendor")] = ""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return company.has_people and bool(company.batch("vendors"))

    @classmethod
    def names_seen(cls, context: Context) -> list[str]:
        return list(_vendors(context).values())

    def plan(self, turn: RequestContext) -> Call:
        recipe = recipes()[self.kind]
        if not recipe.open_to(turn.context.principal):  # before any vendor is named back
            raise Refused("w9.needs_role", role=recipe.role)
        return self.proposed({"vendor": self._linked(turn.context)}, turn)

    def _linked(self, context: Context) -> str:
        if not self.vendor:
            self.ask("vendor")
        names = _vendors(context)
        called = fitting_names(self.vendor, names.values())
        fitting = [id for id, name in names.items() if name in called]
        if len(fitting) != 1:  # a misspelt name, or one that only shares a word, is offered back
            alike = process.extract(
                self.vendor, names, scorer=fuzz.partial_ratio, processor=str.casefold, score_cutoff=ALIKE
            )
            sharing = closest_names(terms(self.vendor), names.values())
            offered = fitting or [id for id in names if names[id] in sharing] or [id for _, _, id in alike]
            if not offered:
                raise NotFound("w9.no_vendor")
            self.ask("vendor", [names[id] for id in offered[:MOST_OPTIONS]])
        return fitting[0]


def _vendors(context: Context) -> dict[str, str]:
    seen = in_scope(context.company, context.principal, vendors)
    with context.store.db.read() as connection:
        rows = connection.execute(select(vendors.c.id, vendors.c.name).where(seen))
        return {row.id: f"{row.name} ({row.id})" for row in rows}
