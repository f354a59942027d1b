"""A roster as `people`, and a list of departments or cost centres as `projects`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date

from company.exports.contents import country_code, is_email
from company.exports.lines import Line, Reading
from company.exports.names import Names, code_and_name, several, steps
from company.exports.vocabulary import says
from company.folder import cells
from company.folder.cells import BadCell
from company.folder.records import Record
from company.folder.references import Entry
from company.folder.totals import Wording, wording
from company.folder.words import fold
from core.text.characters import HAN

NO_EMAIL = "no-email.invalid"
"""For someone who has none: their claims can be found, but nobody can ask as them."""


def listed(reading: Reading, *needed: str) -> Iterator[Line]:
    """The rows of a list, less its headings, counts and footers."""
    for number, row in reading.page.rows():
        filled = set(row) - {""}
        is_remark = len(filled) < 3 and any(
            wording(cell) is Wording.SURELY or "：" in cell or ": " in cell for cell in filled
        )
        is_heading = len(filled) == 1 and (reading.table == "people" or reading.has("id"))
        if len(row) > len(reading.page.headers):
            reading.problem(number, "extra_cells")
        elif any(row[at] for at in reading.at(*needed)) and not is_remark and not is_heading:
            yield Line(reading, number, row)


def people(readings: Sequence[Reading], names: Names, today: date) -> list[Record]:
    found: dict[str, tuple[Line, Record]] = {}
    for reading in readings:
        for line in listed(reading, "name", "last_name"):
            try:
                record = _person(line, today)
                earlier = found.get(record["id"])
                if (
                    earlier
                    and earlier[0].reading is reading
                    and any(earlier[1][name] != record[name] for name in ("name", "active"))
                ):
                    raise BadCell("repeated", columns="id", first=earlier[0].row)
                if (
                    not earlier or earlier[0].reading is not reading
                ):  # a row for each of someone's departments
                    found[record["id"]] = line, record
            except BadCell as bad:
                reading.refuse(line, bad)
    _settle_emails(list(found.values()))
    other_names = [Entry(id, _other_names(line)) for id, (line, _) in found.items()]
    names.learn_staff([record for _, record in found.values()], other_names)
    for line, record in found.values():
        for name in ("manager", "delegate"):
            record[name] = one_person(line, name, names, record["department"])
    return [line.reading.counted(record) for line, record in found.values()]


def _person(line: Line, today: date) -> Record:
    first, last = line.text("first_name"), line.text("last_name")
    name = (
        f"{first} {last}" if last.isascii() or first.isascii() or not HAN.search(last) else last + first
    ).strip()
    if not (first and last):
        family, comma, given = line.text("name").partition(", ")
        name = (
            f"{given} {family}"
            if comma and not re.fullmatch(r"[JS]r\.?|[A-Z.]{2,5}|PhD", given)
            else line.text("name") or name
        )
    email = next(filter(is_email, line.texts("email")), "").lower()
    left = line.day("terminated")
    if left and (line.day("hired") or left) > left:  # they were hired again
        left = None
    has_left = any(says("left", status) for status in line.texts("status")) or line.is_set("inactive")
    record: Record = {
        "source_row": line.row,
        "id": line.text("id") or line.text("user_id") or email or name,
        "name": re.sub(r"(?i) \((on leave|terminated|inactive)\)$", "", name),
        "email": email,
        "department": code_and_name(steps([*several(line.text("department")), ""][0])[-1])[1],
        "active": not has_left and (left or today) >= today,
        "terminated": left,
        "roles": tuple(role.lower() for role in several(line.text("roles"))),
        **{name: str(line.text(name)) for name in ("grade", "region", "phone")},
    }
    if written := line.text("country"):
        record["country"] = country_code(written) or cells.country(written)
    if (language := cells.meaning(line.text("language"))) in ("en", "zh"):
        record["language"] = language
    with suppress(BadCell):  # a label such as "(GMT-05:00) Eastern Time" leaves them the company's
        record["timezone"] = cells.timezone(line.text("timezone"))
    return record


def _other_names(line: Line) -> tuple[str, ...]:
    nickname, last = line.text("nickname"), line.text("last_name")
    others = [
        line.text("user_id"),
        line.text("name"),
        f"{nickname} {last}".strip() if nickname else "",
        *line.texts("email"),
    ]
    return tuple(filter(None, others))


def _settle_emails(found: list[tuple[Line, Record]]) -> None:
    """An address that a leaver had may be someone else's now."""
    taken: set[str] = set()
    for line, record in sorted(found, key=lambda each: not each[1]["active"]):
        if not record["email"] or (record["email"] in taken and not record["active"]):
            record["email"] = f"row{line.row}.{len(taken)}@{NO_EMAIL}"
            if record["active"]:
                line.reading.note(line.row, "no_email", name=record["name"])
        taken.add(record["email"])


def one_person(line: Line, name: str, names: Names, department: str = "") -> str:
    """For a column that may stay empty, as it does where nobody fits, or several do."""
    written = [each for cell in line.texts(name) for each in names.each_person(cell)[:1]]
    if not written or not names.knows("people"):
        return "".join(written[:1])
    if len(ids := names.person(written, department)) != 1:
        line.reading.note(line.row, "nobody_fits", column=name, value=written[0])
    return min(ids) if len(ids) == 1 else ""


def projects(readings: Sequence[Reading], names: Names) -> list[Record]:
    found: dict[str, tuple[Line, Record]] = {}
    readings = sorted(readings, key=lambda reading: not reading.has("id"))
    for reading in readings:
        for line in listed(reading, "name"):
            try:
                record = _project(line, names)
                # A second file, or a row for each role, tells more of a project that is known already.
                is_more = found and (reading is not readings[0] or reading.has("role"))
                alike = (
                    [id for id, (_, row) in found.items() if row["name"] == record["name"]]
                    if is_more and not line.text("id")
                    else []
                )
                earlier = found.get(record["id"]) or (found[alike[0]] if len(alike) == 1 else None)
                if earlier and not is_more:
                    raise BadCell("repeated", columns="id", first=earlier[0].row)
                if earlier:
                    _merge(earlier[1], record)
                else:
                    found[record["id"]] = line, record
            except BadCell as bad:
                reading.refuse(line, bad)
    rows = [record for _, record in found.values()]
    names.learn_projects(rows)
    for line, record in found.values():
        record["parent"] = _parent(line, record, names)
    if all(reading.has("id") and not reading.has("parent") for reading in readings) and not any(
        row["parent"] for row in rows
    ):
        _parents_by_code(rows)
    names.learn_projects(rows)
    return [line.reading.counted(record) for line, record in found.values()]


def _merge(record: Record, more: Record) -> None:
    """A second manager or accountant sees the project as a viewer."""
    others = [more[name] for name in ("manager", "accountant") if record[name] not in ("", more[name])]
    for name in ("manager", "accountant", "parent"):
        record[name] = record[name] or more[name]
    record["aliases"] = tuple(dict.fromkeys([*record["aliases"], *more["aliases"]]))
    record["viewers"] = tuple(dict.fromkeys(filter(None, [*record["viewers"], *more["viewers"], *others])))


def _path(line: Line) -> list[str]:
    """From the top down. In a column of plain names, a slash or a hyphen is part of the name."""
    name, path = line.text("name"), line.text("path")
    return (
        steps(path) if path else steps(name) if len(re.findall(r"[:：>]|[^\x00-\x7f][-_/]", name)) else [name]
    )


def _project(line: Line, names: Names) -> Record:
    path = _path(line)
    written = line.text("name")
    code, name = code_and_name(path[-1] if steps(written) == path else written)
    owners = [each for cell in line.texts("manager")[:1] for each in names.each_person(cell)]
    watching = [
        *owners[1:],
        *(
            each
            for cell in line.texts("viewers") + line.texts("accountant")
            for each in names.each_person(cell)
        ),
    ]
    manager, accountant = one_person(line, "manager", names, name), one_person(line, "accountant", names)
    viewers: list[str] = []
    if says("keeps_books", role := line.text("role")):
        accountant = one_person(line, "holder", names)
    elif says("manages", role):
        manager = one_person(line, "holder", names, name)
    elif says("views", role):
        watching += names.each_person(line.text("holder"))
    for each in watching:
        if len(ids := names.person([each], name) if names.knows("people") else {each}) == 1:
            viewers += ids - {manager, accountant}
        elif each != line.text("accountant"):
            line.reading.note(line.row, "nobody_fits", column="viewers", value=each)
    aliases = [
        alias.strip() for cell in line.texts("aliases") for part in several(cell) for alias in part.split(",")
    ]
    return {
        "source_row": line.row,
        "id": line.text("id") or code or ":".join(path),
        "name": name,
        "aliases": tuple(dict.fromkeys(filter(None, aliases))),
        "manager": manager,
        "accountant": accountant,
        "viewers": tuple(dict.fromkeys(viewers)),
        "parent": ":".join(path[:-1]) or line.text("parent"),
    }


def _parent(line: Line, record: Record, names: Names) -> str:
    """The top of a list is often the company itself, which is no project."""
    for written in filter(None, [*line.texts("parent"), record["parent"]]):
        if len(ids := names.projects(written) - {record["id"]}) == 1:
            return min(ids)
    if record["parent"] and fold(record["parent"]) not in fold(line.reading.profile.name):
        line.reading.note(line.row, "no_parent", value=record["parent"])
    return ""


def _parents_by_code(rows: list[Record]) -> None:
    """`0201` is under `02`, where every longer code in the list begins with a shorter one."""
    ids = {row["id"] for row in rows}
    shortest = min(map(len, ids), default=0)
    above = {
        id: max((id[:end] for end in range(2, len(id) - 1) if id[:end] in ids), default="") for id in ids
    }
    if all(parent or len(id) == shortest for id, parent in above.items()):
        for row in rows:
            row["parent"] = above[row["id"]]
