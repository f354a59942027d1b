"""What must hold between tables."""

import re
from collections.abc import Collection, Iterator, Mapping
from datetime import date
from itertools import combinations

from company.folder.rate_checks import check_rates
from company.folder.report import Report
from company.folder.staging import Staged, references
from company.folder.words import fold
from company.schema import MODELS, Approval, Category, Faq, Metric, Row
from company.snapshot import Company
from company.versions import in_force

_GRADE_ENDING = re.compile(r"(?:(?<=[a-z]{3})s| staff| employees|人员)$")


def check_company(company: Company, tables: Mapping[str, Staged], report: Report) -> None:
    _check_references(company, tables, report)
    _check_parents(company, report)
    _check_approvals(company, report)
    check_rates(company, report)
    if company.has_people:
        _check_audiences(company, tables["people"].mentions["id"], report)
    _check_categories(company, report)
    _check_statuses(company, report)
    for rate in company.fx:
        if rate.rate <= 0:
            report.problem(*_at(rate), "not_positive", column="rate")
    entries: list[Faq | Metric] = [*company.faq, *company.metrics]
    for entry in entries:
        if entry.clause and not entry.document:
            report.problem(*_at(entry), "empty", column="document")


def _at(row: Row) -> tuple[str, int]:
    return row.source_file, row.source_row


def _check_references(company: Company, tables: Mapping[str, Staged], report: Report) -> None:
    keys: dict[str, Collection[str]] = {"projects": company.projects, "documents": company.documents}
    if company.has_people:
        keys["people"] = tables["people"].mentions["id"]
    for file, row, column, value, target in _references(company, tables):
        if target not in tables or value in keys[target] or tables[target].faulty:
            continue
        details = {"column": column, "value": value, "table": target}
        if target == "people" and target in company.sources:
            report.note(file, row, "gone", **details)  # or one leaver would stop every refresh
        else:
            report.problem(file, row, "unknown", **details)


def _references(
    company: Company, tables: Mapping[str, Staged]
) -> Iterator[tuple[str, int | None, str, str, str]]:
    if company.profile.contact:
        yield "company.yaml", None, "contact", company.profile.contact, "people"
    for holders in company.profile.roles.values():
        yield from (("company.yaml", None, "roles", holder, "people") for holder in holders)
    for table in tables.values():
        for column, target in references(MODELS[table.name]).items():
            for value, row in table.mentions[column].items():
                yield table.source_file, row, column, value, target


def _check_categories(company: Company, report: Report) -> None:
    budgeted = {fold(category): category for category in company.distinct("budgets", "category")}
    for category in company.distinct("actuals", "category"):
        if (other := budgeted.get(fold(category), category)) != category:
            file = company.batches["actuals"].source_file
            report.problem(file, None, "two_spellings", value=category, other=other, table="budgets")
    parents = {fold(row.category): row for row in company.rows(Category)}
    for start, row in parents.items():
        seen, at = {start}, fold(row.parent)
        while at in parents and at not in seen:
            seen.add(at)
            at = fold(parents[at].parent)
        if at == start:
            report.problem(*_at(row), "parent_cycle", project=row.category)


def _check_statuses(company: Company, report: Report) -> None:
    for table in ("claims", "invoices"):
        for status in company.distinct(table, "status"):
            if not company.state_of(status):
                report.note(company.batches[table].source_file, None, "unknown_status", value=status)


def _check_parents(company: Company, report: Report) -> None:
    settled: set[str] = set()
    for start in company.projects:
        path, at = {}, start
        while at in company.projects and at not in settled and at not in path:
            path[at] = company.projects[at]
            at = path[at].parent
        if at in path:
            report.problem(*_at(path[at]), "parent_cycle", project=at)
        settled.update(path)


def _check_approvals(company: Company, report: Report) -> None:
    steps: dict[object, list[Approval]] = {}
    for approval in company.approvals:
        if approval.above < 0:
            report.problem(*_at(approval), "not_positive", column="above")
        if document := company.documents.get(approval.document):
            step = approval.kind.casefold(), approval.above, document.regions, document.grades
            steps.setdefault(step, []).append(approval)
    for rows in steps.values():
        for first, second in combinations(rows, 2):
            files = {first.document, second.document}
            day = max(company.documents[file].effective or date.min for file in files)
            if len(files) == 2 and first.approver != second.approver and files <= in_force(company, day):
                report.problem(*_at(second), "approval_tie", first=first.source_row)


def _check_audiences(company: Company, people: Collection[str], report: Report) -> None:
    """A grade that differs only in its capitals or its ending would quietly get someone the general rate."""
    known = {column: company.distinct("people", column) for column in ("grade", "region", "roles")}
    named: list[tuple[Row, str, str]] = [(rate, "grade", rate.grade) for rate in company.rates if rate.grade]
    for document in company.documents.values():
        lists = {"grade": document.grades, "region": document.regions, "roles": document.visible_to}
        named += [(document, column, value) for column, values in lists.items() for value in values]
    for approver in company.approvers:
        if approver.who not in people and approver.who not in ("manager", "project_manager"):
            named.append((approver, "roles", approver.who))
    for (column, value), row in {(column, value): row for row, column, value in reversed(named)}.items():
        if alike := _other_spellings(column, value, known[column]):
            report.problem(*_at(row), "two_spellings", value=value, other=alike[0], table="people")
        elif value not in known[column]:
            report.note(*_at(row), "nobody_has", column=column, value=value)


def _other_spellings(column: str, value: str, known: Collection[str]) -> list[str]:
    may_end_otherwise = column == "grade" and value not in known

    def stem(name: str) -> str:
        return _GRADE_ENDING.sub("", fold(name)) if may_end_otherwise else fold(name)

    return [other for other in known if other != value and stem(other) == stem(value)]
