"""Who approves an amount."""

from company.schema import Approval
from company.versions import applies_to, in_force
from core.money import Money
from permissions.scopes import document_audience
from tools.calculators.currency import Conversion, convert
from tools.calculators.quoting import cite_threshold
from tools.gate import Arguments, Context, Evidence, NotFound, tool
from tools.rates import Window


class ApprovalQuery(Arguments, frozen=True):
    kind: str
    amount: Money
    window: Window


class Approver(Evidence, frozen=True):
    kind: str
    approver: str
    conversion: Conversion
    above: Money
    up_to: Money | None
    includes_above: bool
    includes_up_to: bool
    lower: list[str]
    """Those who approve only smaller amounts of this kind."""
    higher: list[str]


def approval_rows(context: Context, window: Window) -> list[Approval]:
    """Those that hold for this person at the end of the window. A regional ladder replaces a general one."""
    company, person = context.company, context.principal.person
    files = in_force(company, window.last) & context.documents
    rows = [
        row
        for row in company.approvals
        if row.document in files and applies_to(company.documents[row.document], person.region, person.grade)
    ]
    regional = {row.kind for row in rows if company.documents[row.document].regions}
    return [row for row in rows if row.kind not in regional or company.documents[row.document].regions]


@tool("calculate")
def who_approves(query: ApprovalQuery, context: Context) -> Approver:
    """The row of that kind with the highest threshold that the amount exceeds, or meets if inclusive."""
    company = context.company
    currency = company.profile.currency
    conversion = convert(company, query.amount, currency, query.window)
    ladder = [row for row in approval_rows(context, query.window) if row.kind == query.kind]
    exceeded = [row for row in ladder if row.is_reached_by(conversion.converted.value)]
    if not exceeded:
        raise NotFound("approval.none", kind=query.kind, amount=conversion.converted)
    row = max(exceeded, key=lambda row: row.above)
    higher = min(
        (other for other in ladder if other.above > row.above), key=lambda row: row.above, default=None
    )
    return Approver(
        kind=row.kind,
        approver=row.approver,
        conversion=conversion,
        above=Money(value=row.above, currency=currency),
        up_to=None if higher is None else Money(value=higher.above, currency=currency),
        includes_above=row.inclusive,
        includes_up_to=not (higher and higher.inclusive),
        lower=[other.approver for other in ladder if other.above < row.above],
        higher=[other.approver for other in ladder if other.above > row.above],
        citations=cite_threshold(context, row, higher),
        audience=document_audience(company, *(other.document for other in ladder)),
    )
