"""The models of a company's data: a row of each table, and the profile in `company.yaml`.

A field is a column: its type says how a cell is read, and one without a default is required.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from datetime import date as Day
from decimal import Decimal
from typing import Annotated, ClassVar, Literal, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, Field, field_validator

from company.statuses import STATES, State
from company.working_days import known_calendar
from core.messages import Language


@dataclass(frozen=True)
class Refers:
    """The column holds keys of this table."""

    table: str


@dataclass(frozen=True)
class ReadAs:
    """The name of the column's reader in `company.folder.cells`, where its type alone does not say."""

    kind: str


class MonthDay(NamedTuple):
    """One end of a season that comes back every year."""

    month: int
    day: int


PersonId = Annotated[str, Refers("people")]
ProjectId = Annotated[str, Refers("projects")]
DocumentFile = Annotated[str, Refers("documents"), ReadAs("path")]
Amount = Annotated[Decimal, ReadAs("amount")]
Currency = Annotated[str, ReadAs("currency")]
"""An ISO code. Loading fills an empty cell with the company's currency."""
Country = Annotated[str, ReadAs("country")]
Email = Annotated[str, ReadAs("email")]
"""In lower case."""
LastFour = Annotated[str, ReadAs("last_four")]
SeasonEnd = Annotated[date | MonthDay | None, ReadAs("season")]
Name = Annotated[str, ReadAs("name")]
"""One of a few labels. Spellings that differ only in capitals become one."""
Words = tuple[str, ...]


class Row(BaseModel, frozen=True, validate_by_name=True):
    table: ClassVar[str]
    key: ClassVar[tuple[str, ...]] = ()
    """The columns that no two rows may share."""

    source_file: str = ""
    source_row: int = 0


class Person(Row, frozen=True):
    """`salary` and `national_id` are left out on purpose: what is never stored cannot leak."""

    table = "people"
    key = ("id",)
    id: str
    name: str
    email: Email
    department: Name = ""
    grade: Name = ""
    region: Name = ""
    manager: PersonId = ""
    roles: Annotated[Words, ReadAs("roles")] = ()
    delegate: PersonId = ""
    away_until: date | None = None
    language: Language | Literal[""] = ""
    timezone: Annotated[str, ReadAs("timezone")] = ""
    phone: str = ""
    bank_account: LastFour = ""
    active: bool = True
    country: Country = ""
    """Of employment. Empty means the company's."""
    terminated: Annotated[date | None, ReadAs("leaving_day")] = None
    """Their last day. Access ends after it, whatever `active` says."""


class Project(Row, frozen=True):
    table = "projects"
    key = ("id",)
    id: str
    name: str
    aliases: Words = ()
    manager: PersonId = ""
    accountant: PersonId = ""
    viewers: Annotated[Words, Refers("people")] = ()
    parent: ProjectId = ""


class Category(Row, frozen=True):
    table = "categories"
    key = ("category",)
    category: Name
    aliases: Words = ()
    parent: str = ""


class Budget(Row, frozen=True):
    table = "budgets"
    key = ("project", "period", "category")
    project: ProjectId
    period: Annotated[str, ReadAs("period")]
    """Always written as `2026-10` for a month, `2026-Q3` for a fiscal quarter, or `FY2026`."""
    category: Name
    amount: Amount


class Actual(Row, frozen=True):
    table = "actuals"
    key = ("id",)
    id: str
    project: ProjectId
    date: date
    category: Name
    amount: Amount
    vendor: str = ""
    memo: str = ""


class Claim(Row, frozen=True):
    table = "claims"
    key = ("id",)
    id: str
    employee: PersonId
    submitted: date
    amount: Amount
    status: Name
    project: ProjectId = ""
    description: str = ""
    bank_account: LastFour = ""
    currency: Currency = ""
    paid: date | None = None
    note: str = ""
    approver: PersonId = ""


class Expense(Row, frozen=True):
    """A line of a claim, or a card charge."""

    table = "expenses"
    key = ("id",)
    id: str
    employee: PersonId
    date: date
    amount: Amount
    merchant: str = ""
    category: Name = ""
    currency: Currency = ""
    claim: str = ""
    project: ProjectId = ""
    paid_with: Literal["card", "personal", ""] = ""
    receipt: bool | None = None
    """None where the books do not say, as for an allowance."""
    memo: str = ""


class Invoice(Row, frozen=True):
    table = "invoices"
    key = ("vendor", "id")  # vendors number their own invoices
    id: str
    vendor: str
    amount: Amount
    status: Name
    currency: Currency = ""
    project: ProjectId = ""
    requester: PersonId = ""
    approver: PersonId = ""
    due: date | None = None
    paid: date | None = None
    purchase_order: str = ""
    date: Day | None = None


class Filing(Row, frozen=True):
    table = "filings"
    key = ("filing", "project", "owner", "due")
    filing: Name
    owner: PersonId
    due: date
    project: ProjectId = ""
    submitted: date | None = None
    link: str = ""
    repeat: Annotated[str, ReadAs("repeat")] = ""


class Document(Row, frozen=True):
    table = "documents"
    key = ("file",)
    file: Annotated[str, ReadAs("path")]
    title: str
    number: str = ""
    series: str = ""
    """Never empty once loaded: it falls back on the number, then on the file."""
    version: str = ""
    effective: date | None = None
    expires: date | None = None
    regions: Words = ()
    grades: Words = ()
    visible_to: Annotated[Words, ReadAs("roles")] = ()
    digest: Annotated[str, ReadAs("computed")] = ""
    """SHA-256 of the file."""
    kind: Annotated[Literal["policy", "form"], ReadAs("computed")] = "policy"


class Faq(Row, frozen=True):
    table = "faq"
    key = ("question", "document")
    question: str
    answer: str
    document: DocumentFile = ""
    clause: str = ""


class Term(Row, frozen=True):
    table = "glossary"
    term: str
    means: str


class Place(Row, frozen=True):
    table = "places"
    key = ("place",)
    place: str
    aliases: Words = ()
    tier: Name = ""
    country: Country = ""
    """Loading fills an empty cell with the company's country."""


class Rate(Row, frozen=True):
    table = "rates"
    item: Annotated[str, ReadAs("item")]
    amount: Decimal
    unit: Literal["day", "night", "km", "mile", "meal", "month", "year", "head", "each"]
    document: DocumentFile
    clause: str
    place: str = ""
    grade: str = ""
    currency: Currency = ""
    travel_day_percent: Annotated[Decimal | None, ReadAs("percent")] = None
    starts: SeasonEnd = Field(default=None, alias="from")
    ends: SeasonEnd = Field(default=None, alias="to")
    after: Decimal = Decimal(0)
    """The rate holds for the distance beyond this much in a year."""
    of: Decimal | None = None
    """For a provided meal: the daily `meals` amount from which this one is deducted."""
    derived: str = ""
    country: Country = ""
    """Whose employees it is for. Empty means everyone."""


class Approval(Row, frozen=True):
    table = "approvals"
    key = ("kind", "above", "document")
    kind: Name
    above: Decimal
    approver: str
    document: DocumentFile
    clause: str
    derived: str = ""
    inclusive: bool = False

    def is_reached_by(self, amount: Decimal) -> bool:
        return amount >= self.above if self.inclusive else amount > self.above


class Approver(Row, frozen=True):
    table = "approvers"
    key = ("approver",)
    approver: str
    who: str
    """A person's id, a role, `manager` or `project_manager`."""


class Contact(Row, frozen=True):
    table = "contacts"
    person: PersonId
    department: str = ""
    region: str = ""
    topic: str = ""


class Fx(Row, frozen=True):
    table = "fx"
    key = ("date", "currency")
    date: date
    currency: Currency
    rate: Decimal


class Vendor(Row, frozen=True):
    table = "vendors"
    key = ("id",)
    id: str
    name: str
    email: Email = ""
    city: str = ""
    tax_class: str = ""
    tax_id: str = ""
    """The last four digits, once stored. The whole is kept in `tax_id_sealed`."""
    address: str = ""
    aliases: Words = ()


class Fact(Row, frozen=True):
    table = "facts"
    key = ("entity", "period", "item")
    entity: Name
    period: date
    item: Name
    value: Decimal | None
    """None where the cell is empty, which is not zero."""


class Metric(Row, frozen=True):
    table = "metrics"
    key = ("metric", "effective")
    metric: str
    formula: str
    aliases: Words = ()
    effective: date | None = None
    expires: date | None = None
    document: DocumentFile = ""
    clause: str = ""
    unit: str = ""
    decimals: Decimal | None = None


class Check(Row, frozen=True):
    table = "checks"
    key = ("check", "effective")
    check: str
    left: str
    right: str = ""
    relation: Literal["=", "<=", ">=", "filled"] = "="
    tolerance: Decimal = Decimal(0)
    effective: date | None = None
    expires: date | None = None


MODELS: dict[str, type[Row]] = {model.table: model for model in Row.__subclasses__()}


class Reminders(BaseModel, frozen=True, extra="forbid", coerce_numbers_to_str=True):
    days_before: int = Field(default=3, ge=0, le=366)
    at: time = time(9)
    calendar: Annotated[str, AfterValidator(known_calendar)] = ""
    """Whose holidays to keep, such as `CN`. Without one, Monday to Friday are worked."""
    working_days_only: bool = False
    escalate_after_days: int = Field(default=3, ge=0, le=366)
    """0 never tells the manager."""
    digest_to: tuple[str, ...] | None = None
    """People's ids and roles. If it is not given, the company's contact."""


class Profile(BaseModel, frozen=True, extra="forbid"):
    """What `company.yaml` says about the company as a whole."""

    name: str = ""
    legal_name: Words = ()
    """As an invoice must name its buyer. A group may list several."""
    tax_number: Words = ()
    country: str = ""
    timezone: str = "UTC"
    currency: str = "USD"
    language: Language = "en"
    fiscal_year_starts: int = Field(default=1, ge=1, le=12)
    contact: str = ""
    budget_warning_percent: Decimal = Field(default=Decimal(85), gt=0)
    reminders: Reminders = Reminders()
    roles: dict[str, Words] = {}
    """Who holds each role. Loading adds these to the rows of `people`."""
    statuses: dict[str, State] = {}
    """What each of the company's less usual words for a status means."""

    def day(self, moment: datetime) -> date:
        """The date at the company."""
        return moment.astimezone(ZoneInfo(self.timezone)).date()

    @field_validator("legal_name", "tax_number", mode="before")
    @classmethod
    def _one_or_several(cls, given: object) -> object:
        return [str(each).strip() for each in (given if isinstance(given, list | tuple) else [given])]

    @field_validator("roles", mode="before")
    @classmethod
    def _holders_as_lists(cls, roles: object) -> object:
        if not isinstance(roles, dict):
            return roles
        return {role.lower(): _listed(holders) for role, holders in roles.items()}

    @field_validator("statuses", mode="before")
    @classmethod
    def _either_way_round(cls, statuses: object) -> object:
        """`Parked: waiting` and `waiting: [Parked]` say the same."""
        if not isinstance(statuses, dict):
            return statuses
        meanings: dict[str, str] = {}
        for name, given in statuses.items():
            if name.lower() in STATES and str(given).lower() not in STATES:
                meanings |= dict.fromkeys(map(str, _listed(given)), name.lower())
            else:
                meanings[name] = str(given).lower()
        return meanings


def _listed(given: Iterable[str]) -> Iterable[str]:
    return [part.strip() for part in given.split("|") if part.strip()] if isinstance(given, str) else given
