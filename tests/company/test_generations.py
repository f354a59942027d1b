"""Loading, reloading and rolling back, on each database."""

import gc
import weakref
from dataclasses import replace
from datetime import timedelta
from importlib.resources import files

import pytest
from click.testing import CliRunner
from sqlalchemy import func, select

from admin.publish import load, prepare, publish, rollback
from audit.log import chain, read_parts
from bot.cli.main import askfin
from company import tables
from company.columns import storage
from company.columns.rows import Rows
from company.generations import KEPT_LOADS
from company.schema import Actual, Profile
from company.snapshot import Companies, Company, per_generation
from core.clock import utc_now
from core.db import metadata
from core.errors import Problems, UserError
from kb import document_store
from tests.support.folders import stored_rows

PEOPLE = "id,name,email,roles\nE1,Ana,ana@example.com,{}\n"


def ledger(*amounts):
    rows = "".join(f"J{number},P1,2026-03-04,Rent,{amount}\n" for number, amount in enumerate(amounts))
    return {"actuals.csv": "id,project,date,category,amount\n" + rows}


def amounts(store, company):
    return [row.amount for row in stored_rows(store, company, Actual)]


def count(store, table):
    with store.db.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_with_nothing_loaded_the_remedy_is_given(home):
    with pytest.raises(UserError, match="askfin load"):
        Companies(home).live()


def test_a_reload_switches_at_once_and_leaves_a_pinned_turn_alone(store, folder):
    companies = Companies(store)
    load(store, folder(ledger(1) | {"people.csv": PEOPLE.format("")}), "test")
    pinned = companies.live()
    prepared = prepare(store, folder(ledger(2)))
    assert companies.live() is pinned
    publish(store, prepared, "test")
    assert (amounts(store, pinned), amounts(store, companies.live())) == ([1], [2])
    assert companies.live().batch("people") == pinned.batch("people")


def test_a_refused_load_stores_nothing(store, folder):
    good = load(store, folder(ledger(1)), "test")
    before = [count(store, table) for table in (tables.batches, tables.actuals, document_store.texts)]
    with pytest.raises(Problems):
        load(store, folder(ledger(2) | {"fx.csv": "date", "new.md": "Taxis are paid."}), "test")
    assert Companies(store).live().generation == good.generation
    assert [count(store, table) for table in (tables.batches, tables.actuals, document_store.texts)] == before


def test_columns_hold_a_ledger_of_several_parts(store, folder, monkeypatch):
    monkeypatch.setattr(storage, "ROWS_A_PART", 3000)
    company = load(store, folder(ledger(*["300000.01"] * 10_001, -5)), "test")
    rows = Rows.every(storage.columns_of(store, company, tables.actuals))
    assert list(rows.sums_by("project").values()) == [30_000_001 * 10_001 - 500]
    assert len(set(rows.values("id"))) == 10_002


def test_secrets_are_in_no_table(store, folder):
    secrets = {
        "people.csv": "id,name,email,salary,national_id,bank_account\n"
        "E1,A,a@example.com,876543,123-45-6789,9990 0011 2233",
        "vendors.csv": "id,name,tax_id\nV1,Acme,12-3456780",
    }
    load(store, folder(secrets), "test")
    with store.db.read() as connection:
        everything = str([connection.execute(select(table)).all() for table in metadata.sorted_tables])
        account = connection.scalar(select(tables.people.c.bank_account))
        vendor = connection.execute(select(tables.vendors)).one()
    assert not [secret for secret in ("876543", "45-6789", "9990 0011", "12-3456780") if secret in everything]
    assert (account, vendor.tax_id, store.keys.unseal(vendor.tax_id_sealed)) == ("2233", "6780", "12-3456780")


def test_rollback_undoes_loads_in_the_order_they_went_live(store, folder):
    for amount in (1, 2):
        load(store, folder(ledger(amount)), "test")
    assert amounts(store, rollback(store, "test")[0]) == [1]
    load(store, folder(ledger(3)), "test")
    company, changed = rollback(store, "test")
    assert (amounts(store, company), changed) == ([1], ["actuals"])
    with pytest.raises(UserError, match="no earlier load"):
        rollback(store, "test")


def test_old_generations_go_with_their_rows_and_documents(store, folder):
    for day in range(KEPT_LOADS + 2):
        later = replace(store, clock=lambda day=day: store.clock() + timedelta(day))
        load(later, folder(ledger(day, day) | {"taxi.md": f"Taxis are paid up to ${day}."}), "test")
    kept = [count(store, table) for table in (tables.generations, tables.actuals, document_store.texts)]
    assert kept == [KEPT_LOADS, 2 * KEPT_LOADS, KEPT_LOADS]
    with store.db.read() as connection:
        assert len(set(connection.scalars(select(tables.column_parts.c.batch)))) == KEPT_LOADS
    with pytest.raises(UserError, match="no longer kept"):
        Companies(store).at(1)


def test_only_a_changed_document_is_read_again(home, folder, monkeypatch):
    from admin import documents

    load(home, folder({"a.md": "# Taxis\n\nTaxis are paid.", "b.md": "Trains are paid."}), "test")
    read, real = [], documents.read_document
    monkeypatch.setattr(documents, "read_document", lambda path, name: read.append(name) or real(path, name))
    company = load(home, folder({"b.md": "Trains are not paid."}), "test")
    assert (read, company.documents["a.md"].title) == (["b.md"], "Taxis")
    assert document_store.clauses(home, company.documents["b.md"].digest)[0].text == "Trains are not paid."


def test_a_change_of_roles_is_in_the_log(store, folder):
    for roles in ("payables", "Auditor|payables"):
        load(store, folder({"people.csv": PEOPLE.format(roles)}), "system:ana")
    with store.db.read() as connection:
        entry = connection.execute(select(chain).order_by(chain.c.seq.desc())).first()
        rights = read_parts(connection, entry.id)["rights"].content
    assert (entry.kind, entry.actor) == ("load", "system:ana")
    assert rights == {"roles": {"E1": {"before": ["payables"], "after": ["auditor", "payables"]}}}


@pytest.mark.parametrize(("name", "parent", "size"), [("harborline", "D-20", 3), ("yuanqiao", "QY-01", 3)])
def test_the_demo_companies_load(home, name, parent, size):
    company = load(home, files("company") / "demo" / name, "test")
    assert len(company.descendants(parent)) == size
    assert {document.kind for document in company.documents.values()} == {"policy", "form"}


def test_init_writes_a_folder_that_loads_and_never_overwrites(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(askfin, [*arguments])

    assert run("init", str(tmp_path / "acme")).exit_code == 0
    loaded = run("load", str(tmp_path / "acme"))
    assert (loaded.exit_code, loaded.stderr) == (0, "")
    assert "Example Company" in loaded.stdout
    assert "not empty" in run("init", str(tmp_path / "acme")).stderr
    (tmp_path / "acme" / "claims.csv").unlink()
    run("load", str(tmp_path / "acme"))
    assert "Changed back: claims" in run("rollback").stdout


def test_what_is_derived_from_a_generation_is_built_once_and_goes_with_it():
    class Index:
        pass

    @per_generation
    def index_of(column, company):
        return Index()

    profile = Profile(name="Acme", currency="USD")
    old, new = (Company(generation, profile, utc_now(), {}, {}) for generation in (1, 2))
    assert index_of("a", old) is index_of("a", old)
    assert len({index_of("a", old), index_of("b", old), index_of("a", new)}) == 3
    kept = weakref.ref(index_of("a", old))
    del old
    gc.collect()
    assert kept() is None
