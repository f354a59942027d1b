"""What is known of a vendor, each value with where it came from. Collected values outlive any reload."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from babel import Locale
from sqlalchemy import Column, ColumnElement, Connection, Table, Text, select

from company.schema import Vendor
from company.snapshot import Company
from company.tables import vendors
from core.audience import only
from core.db import Instant, metadata
from core.money import Money
from core.store import Store
from tools.actions import runs, texts
from tools.actions.limits import SentBack
from tools.actions.plans import MOST_ROUNDS, Plan
from tools.actions.proposals import Proposal, subject_of
from tools.actions.runs import Run
from tools.actions.settings import ActionSettings
from tools.actions.texts import Shown, text
from tools.actions.w9 import rules
from tools.actions.w9.pdf import blank_form
from tools.actions.w9.reading import address_lines
from tools.actions.w9.rules import FOREIGN, Values
from tools.gate import Context, Refused

collected = Table(
    "vendor_values",
    metadata,
    Column("vendor", Text, primary_key=True),
    Column("field", Text, primary_key=True),
    Column("sealed", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("run", Text, nullable=False),
    Column("at", Instant, nullable=False),
)


class Fact(NamedTuple):
    value: str
    source: str
    """`record`, `filed`, `link`, `email`, `form`, or `scan` for what payables read off a copy."""


Facts = dict[str, Fact]


def values_of(facts: Facts) -> Values:
    return {field: fact.value for field, fact in facts.items()}


def find_vendor(connection: Connection, company: Company, id: str) -> Vendor | None:
    """With the tax ID still sealed. Only for code that has checked the requester's rights."""
    row = connection.execute(select(vendors).where(company.current(vendors), vendors.c.id == id)).first()
    return company.model(Vendor, row).model_copy(update={"tax_id": row.tax_id_sealed}) if row else None


def is_foreign(vendor: Vendor) -> bool:
    """By its classification or, where it has none, by the country that ends its address."""
    if vendor.tax_class:
        return rules.classify(vendor.tax_class) == FOREIGN
    states_too = ("US", "GE", "PR", "GU", "VI", "AS", "MP")  # Georgia is a state as well
    abroad = {name.casefold() for code, name in Locale("en").territories.items() if code not in states_too}
    return vendor.address.rpartition(",")[2].strip().casefold() in abroad | {"uk"}


def known(store: Store, connection: Connection, vendor: Vendor, run: Run | None = None) -> Facts:
    """The vendor record, under the last filed form, under what the vendor has said in this run."""
    tax_class, told = rules.classify(vendor.tax_class), gathered(store, run) if run else {}
    # A sole proprietor or a disregarded entity trades under this name: line 1 is for its owner's.
    entity = tax_class or "corporation" in rules.words_of(vendor.tax_class)
    owned = not entity or values_of(told).get("tax_class", tax_class) == "individual"
    on_record = {
        "business_name" if owned else "name": vendor.name,
        "tax_class": tax_class,
        "tin": vendor.tax_id and store.keys.unseal(vendor.tax_id),
        **address_lines(vendor.address),
    }
    rows = connection.execute(select(collected).where(collected.c.vendor == vendor.id))
    filed = {row.field: Fact(store.keys.unseal(row.sealed), "filed") for row in rows}
    facts = filed or {field: Fact(value, "record") for field, value in on_record.items()}
    facts |= told
    return {
        field: Fact(value, facts[field].source) for field, value in rules.consistent(values_of(facts)).items()
    }


def gathered(store: Store, run: Run) -> Facts:
    told = json.loads(store.keys.unseal(run.gathered)) if run.gathered else {}
    return {field: Fact(*fact) for field, fact in told.items()}


def gather(store: Store, connection: Connection, run: Run, facts: Facts) -> None:
    runs.change(connection, run, gathered=store.keys.seal(json.dumps(gathered(store, run) | facts)))


def write(store: Store, connection: Connection, run: Run, facts: Facts) -> None:
    vendor = run.plan.value("vendor")
    connection.execute(collected.delete().where(collected.c.vendor == vendor))
    shared = {"vendor": vendor, "run": run.id, "at": store.clock()}
    rows = [
        {"field": field, "sealed": store.keys.seal(value), "source": source, **shared}
        for field, (value, source) in facts.items()
    ]
    connection.execute(collected.insert(), rows)


def named(fields: Mapping[str, object] | list[str]) -> list[texts.Text]:
    return [text(f"w9.field_{field}") for field in fields]


def in_words(facts: Facts) -> list[texts.Text]:
    """A line for each value and its source, with no more of a tax ID than its last four digits."""
    return [
        text(
            "w9.fact",
            field=text(f"w9.field_{field}"),
            value=text(f"w9.class_{value}") if field == "tax_class" else rules.masked(field, value),
            source=text(f"w9.source_{source}"),
        )
        for field, (value, source) in facts.items()
    ]


def outline(context: Context, settings: ActionSettings, plan: Plan, others: ColumnElement[bool]) -> Proposal:
    """The plan in words: what is known, what will be asked, and what askfin lacks to do it alone."""
    store, company, subject = context.store, context.company, subject_of(plan)
    with store.db.read() as connection:
        vendor = find_vendor(connection, company, plan.value("vendor"))
        if vendor is None:
            raise Refused("w9.no_vendor")
        facts = known(store, connection, vendor)
        under_way = runs.where(connection, runs.runs.c.held_subject == subject, others)
    if is_foreign(vendor):
        raise SentBack("w9.foreign", vendor=vendor.name)
    if under_way:
        raise SentBack("w9.under_way", vendor=vendor.name, id=under_way[0].id)
    lacking = rules.missing(facts)
    lines = [
        text("w9.plan_ask", fields=named(lacking)) if lacking else text("w9.plan_all_known"),
        text("w9.plan_then", most=MOST_ROUNDS),
        *([text("w9.plan_filed")] if any(fact.source == "filed" for fact in facts.values()) else []),
        *([] if settings.smtp_host else [text("w9.plan_no_mail")]),
        *([] if vendor.email else [text("w9.plan_no_address")]),
        *([] if blank_form(store, company) else [text("w9.needs_blank")]),
    ]
    title = text("w9.title", vendor=vendor.name)
    nothing = Money(value=Decimal(0), currency=company.profile.currency)
    return Proposal(title, subject, nothing, [], Shown(title=title, lines=lines), only("all", "vendors"))
