"""Tables that come from the company's own database."""

from datetime import timedelta

import pytest
from sqlalchemy import create_engine

from admin import refresh as refreshing
from admin.publish import load, rollback
from admin.refresh import refresh, refresh_interval
from company.schema import Actual, Person
from company.snapshot import Companies
from tests.support.folders import refusals, stored_rows

FILES = {
    "projects.csv": "id,name,manager\nP1,Bridge,E2",
    "sources.yaml": """
        people: {database: ERP_URL, table: staff, refresh_minutes: 15}
        actuals: {database: ERP_URL, table: ledger, columns: {amount: Net}}
        """,
}


def connect(url, monkeypatch):
    monkeypatch.setenv("ERP_URL", url)
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))

    def run(*statements):
        with engine.begin() as connection:
            for statement in statements:
                connection.exec_driver_sql(statement)
        engine.dispose()

    run(
        "CREATE TABLE staff (id TEXT, name TEXT, email TEXT, salary INTEGER)",
        "INSERT INTO staff VALUES ('E1', 'Ana', 'ana@example.com', 1), ('E2', 'Bo', 'bo@example.com', 2)",
        'CREATE TABLE ledger (id INTEGER, project TEXT, "date" DATE, category TEXT, "Net" NUMERIC(12, 3))',
        "INSERT INTO ledger VALUES (1, 'P1', '2026-03-04', 'Rent', 1.250)",
    )
    return run


@pytest.fixture
def erp(tmp_path, monkeypatch):
    return connect(f"sqlite:///{tmp_path}/erp.db", monkeypatch)


def live(store):
    company = Companies(store).live()
    people = [person.id for person in stored_rows(store, company, Person)]
    return people, [str(row.amount) for row in stored_rows(store, company, Actual)]


def test_a_refresh_brings_new_rows_and_says_as_of_when(store, folder, erp):
    loaded = load(store, folder(FILES), "test")
    erp("INSERT INTO ledger VALUES (2, 'P1', '2026-03-05', 'Rent', 7)")
    assert refresh(store).problems == []
    company = Companies(store).live()
    assert live(store) == (["E1", "E2"], ["1.25", "7.00"])
    assert company.as_of("actuals") > loaded.as_of("actuals")
    assert (company.as_of("projects"), company.batch("people")) == (None, loaded.batch("people"))
    assert refresh_interval(company) == timedelta(minutes=15)


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ("DROP TABLE ledger", "database"),
        ("DELETE FROM ledger", "emptied"),
        ("INSERT INTO ledger VALUES (2, 'P9', '2026-03-05', 'Rent', 7)", "unknown"),
        ("INSERT INTO ledger VALUES (2, 'P1', '2026-03-05', 'Rent', NULL)", "empty"),
    ],
)
def test_a_failed_ledger_keeps_its_rows_while_a_leaver_still_goes(home, folder, erp, fault, kind):
    loaded = load(home, folder(FILES), "test")
    erp(fault, "DELETE FROM staff WHERE id = 'E2'")
    result = refresh(home)
    assert (result.tables, [problem.key for problem in result.problems]) == (("people",), [f"company.{kind}"])
    assert live(home) == (["E1"], ["1.25"])
    assert Companies(home).live().as_of("actuals") == loaded.as_of("actuals")


def test_a_load_made_during_a_refresh_stands(home, folder, erp, monkeypatch):
    load(home, folder(FILES), "test")
    read = refreshing._read

    def read_while_someone_loads(*arguments):
        load(home, folder({"company.yaml": "name: Newer"}), "test")
        return read(*arguments)

    monkeypatch.setattr(refreshing, "_read", read_while_someone_loads)
    assert (refresh(home).tables, Companies(home).live().profile.name) == ((), "Newer")


def test_rollback_passes_over_refreshes(home, folder, erp):
    load(home, folder(FILES | {"company.yaml": "name: First"}), "test")
    load(home, folder({"company.yaml": "name: Second"}), "test")
    refresh(home)
    assert rollback(home, "test")[0].profile.name == "First"


def test_an_unset_or_wrong_url_is_named(home, folder, tmp_path, monkeypatch):
    assert {kind for _, _, kind in refusals(home, folder(FILES))} == {"no_url"}
    monkeypatch.setenv("ERP_URL", f"sqlite:///{tmp_path}/typo.db")
    assert {kind for _, _, kind in refusals(home, folder(FILES))} == {"database"}
    assert not (tmp_path / "typo.db").exists()


def test_postgresql_is_read_and_cannot_be_written(home, folder, postgres_url, monkeypatch):
    erp = connect(postgres_url, monkeypatch)
    load(home, folder(FILES), "test")
    assert live(home) == (["E1", "E2"], ["1.25"])
    erp(
        "ALTER TABLE staff RENAME TO hired",
        "CREATE SEQUENCE counter",
        "CREATE VIEW staff AS SELECT nextval('counter') AS id, name, email FROM hired",
    )
    [problem] = refresh(home).problems
    assert "read-only" in problem.message()
