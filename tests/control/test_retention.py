import json
import shutil
from datetime import timedelta
from zipfile import ZipFile

import pytest

from admin.control.erasure import erase
from audit.evidence.seal import MANIFEST, SIGNATURE, signing_key
from audit.log import parts, read_parts
from audit.retention import archive as archiving
from audit.retention.archive import archive, archives, stored_parts
from audit.retention.erasure import erase_entries
from audit.retention.holds import OnHold
from audit.search.bitmaps import having
from audit.search.index import catch_up
from audit.verify import Tampered, verify
from core import inbox
from core.keys import Keys
from core.outbox import outbox
from graph.conversations import conversation_key, conversations
from permissions.masking.placeholders import Placeholders, maps, remember
from scheduler.housekeeping import housekeeping
from scheduler.monitoring import archive_old_entries
from tests.control.conftest import sqlite_only
from tests.support.console import Console
from tools.handoffs.raising import handoffs

TRIP = "What is my allowance for 3 nights in Denver?"
SECRET = "Can I claim a taxi to the zanzibar clinic?"
ANA, CHRIS, ADMIN, AUDITOR = "ana.petrov", "chris.novak", "omar.haddad", "ingrid.halvorsen"
PERIOD = ("--from", "2020-01-01", "--to", "2100-01-01")


def everything(office):
    with office.store.db.read() as connection:
        return [part for part, _ in stored_parts(office.store, connection, 1, 10**6)]


def in_order(stored):
    return sorted(stored, key=lambda part: (part["seq"], part["name"]))


def test_old_content_is_sealed_away_and_still_verified(office, monkeypatch):
    monkeypatch.setattr(archiving, "BLOCK", 2)
    old = [office.ask(ANA, SECRET, thread=f"{n}").id for n in range(3)]
    office.clock.skip(days=729)
    new = office.ask(CHRIS, TRIP).id
    before = everything(office)
    assert archive(office.store, "test") == 0
    office.clock.skip(days=2)
    archive_old_entries(office.assistant, office.clock())
    catch_up(office.store)
    with office.store.db.read() as connection:
        assert [bool(read_parts(connection, id)) for id in (*old, new)] == [False, False, False, True]
        assert not having(connection, "word", "zanzibar")
    assert in_order(everything(office)) == in_order(before)
    assert verify(office.store).without_content == 3 and "zanzibar" not in str(office.rows(archives))
    assert office.rows(parts, parts.c.name == "rights")

    first, second = sorted(office.rows(archives))
    for sealed, fault in [(first.sealed[:-8], "archive of entries"), (second.sealed, "is gone")]:
        with office.store.db.write() as connection:
            connection.execute(archives.update().where(archives.c.last == first.last).values(sealed=sealed))
        with pytest.raises(Tampered, match=fault):
            verify(office.store)


def test_erasure_reaches_everywhere_and_nobody_else(office):
    store = office.store
    office.ask(ANA, SECRET, thread="old")
    office.ask(CHRIS, TRIP)
    office.clock.skip(days=800)
    archive(store, "test")
    asked = office.ask(ANA, SECRET, id=inbox.entry_id(store, "first"))
    office.click(ANA, "ask_a_person", asked.id)
    office.ask(CHRIS, "I want to talk to a person")
    remember(
        store, conversation_key(store, f"{ANA}@example.com", "thread"), "E10", Placeholders({"<NAME_1>": "x"})
    )
    with store.db.write() as connection:
        for key, lane, text in [("first", "a", ""), ("second", "a", SECRET), ("other", "b", TRIP)]:
            inbox.put(
                connection, key=key, kind="k", conversation=lane, payload={"text": text}, now=store.clock()
            )
    catch_up(store)

    assert erase(office.assistant, f"{ANA.title()}@example.com", "test") == 3

    kept = str([everything(office), *map(office.rows, (handoffs, outbox, inbox.inbox))])
    assert "zanzibar" not in kept and ANA not in kept and not office.rows(maps)
    assert "erased" in office.told("E13")[0]
    assert [row.asker for row in office.rows(handoffs)] == ["E05"]
    assert TRIP in str(everything(office)) and TRIP in str(office.rows(inbox.inbox))
    assert "zanzibar" not in str(list(office.assistant.checkpointer.list(None)))
    assert not [
        path.name for path in store.home.rglob("*") if path.is_file() and b"zanzibar" in path.read_bytes()
    ]
    with store.db.read() as connection:
        assert not having(connection, "word", "zanzibar")
    assert verify(store).without_content == 4


@sqlite_only
def test_an_erasure_during_archiving_is_not_undone(office, monkeypatch):
    office.ask(ANA, SECRET)
    office.ask(CHRIS, TRIP)
    office.clock.skip(days=800)
    move = archiving._move

    def erase_first(*arguments):
        erase_entries(office.store, "E10", "", "test")
        move(*arguments)

    monkeypatch.setattr(archiving, "_move", erase_first)
    assert archive(office.store, "test") == 1
    assert "zanzibar" not in str(everything(office)) and verify(office.store)


@sqlite_only
def test_what_a_leaver_asked_after_leaving_is_erased_too(office, tmp_path, cli):
    (folder := tmp_path / "company").mkdir()
    (folder / "company.yaml").write_text(
        "name: Example\ncountry: US\ncurrency: USD\nlanguage: en\ntimezone: UTC\n"
    )
    (folder / "people.csv").write_text(
        "id,name,email,active\nA,Al,al@example.com,no\nB,Bo,bo@example.com,yes\n"
    )
    office.load(folder)
    assert office.ask("al", SECRET).outcome == "denied"
    assert "Nobody has" in cli("audit", "erase", "Z", "--yes", status=1)
    assert "1 entry" in cli("audit", "erase", "A", "--yes")
    assert "zanzibar" not in str(everything(office))


def test_a_hold_suspends_archiving_and_erasure(office, cli):
    office.ask(ANA, "I want to talk to a person")
    office.clock.skip(days=800)
    console = Console(office)
    auditor, admin = console.visit(AUDITOR), console.visit(ADMIN)
    assert "&lt;b&gt;Doe" in auditor.submit("/records/hold", matter="<b>Doe v. Harborline").text
    cli("hold", "place", "Tax audit")
    before = everything(office)
    with pytest.raises(OnHold):
        archive(office.store, "test")
    assert "legal hold" in admin.submit("/records/erase", who="E10", sure="on").text
    housekeeping()(office.assistant, office.clock())
    assert everything(office) == before and office.rows(handoffs) and office.rows(conversations)
    assert [entry["outcome"] for entry in office.logged("erasure")] == ["denied"]
    for path in ("lift", "erase", "grant", "end-grant"):
        assert (
            auditor.submit(f"/records/{path}", matter="Tax audit", who="E10", sure="on", id="").status_code
            == 403
        )
    admin.submit("/records/lift", matter="Tax audit")
    assert "legal hold" in cli("audit", "erase", "E10", "--yes", status=1)
    cli("hold", "lift", "<b>Doe v. Harborline")
    assert "1 entry" in admin.submit("/records/erase", who="E10", sure="on").text


def test_a_lent_role_expires_by_the_clock_and_not_by_the_business_date(office, cli):
    def may_ask(days=0):
        return (
            office.ask(ANA, "Show me Chris Novak's claims", now=office.now + timedelta(days)).outcome
            != "denied"
        )

    assert not may_ask()
    cli("grant", "give", f"{ANA}@example.com", "Payables", "--days", 2)
    assert may_ask() and may_ask(days=900)
    office.clock.skip(days=2)
    assert not may_ask() and not may_ask(days=-900)
    assert "Choose from" in cli("grant", "give", "E10", "auditer", "--days", 2, status=1)
    assert "1 to 90" in cli("grant", "give", "E10", "auditor", "--days", 91, status=1)


@sqlite_only
def test_an_admin_lends_no_more_than_they_hold(office, cli):
    console = Console(office)
    admin, ana = console.visit(ADMIN), console.visit(ANA)
    for who, role, status in [("E10", "payables", 403), ("E14", "auditor", 403), ("E10", "auditor", 200)]:
        assert admin.submit("/records/grant", who=who, role=role, days=5).status_code == status
    assert ana.get("/conversations").status_code == 200
    admin.submit("/records/end-grant", id=cli("grant").split()[0])
    assert ana.get("/conversations").status_code == 403
    admin.submit("/records/grant", who="E10", role="admin", days=5)
    assert ana.submit("/records/grant", who="E05", role="admin", days=90).status_code == 403


def rewritten(path, **changes):
    with ZipFile(path) as pack:
        files = {name: pack.read(name) for name in pack.namelist()} | changes
    with ZipFile(copy := path.with_stem("copy"), "w") as pack:
        for name in filter(files.get, files):
            pack.writestr(name, files[name])
    return copy


def test_a_pack_holds_what_its_taker_may_read_archive_included(office, tmp_path):
    trip = office.ask(ANA, TRIP)
    claims = office.ask(CHRIS, "Show me my claims")
    office.clock.skip(days=800)
    archive(office.store, "test")
    console = Console(office)
    auditor, today = console.visit(AUDITOR), office.clock().date()
    period = {"first": "2020-01-01", "last": str(today - timedelta(2))}
    assert console.visit(ADMIN).submit("/records/pack", **period).status_code == 403
    assert auditor.submit("/records/pack", first="2021-01-01", last="2020-01-01").status_code == 400
    (path := tmp_path / "pack.zip").write_bytes(auditor.submit("/records/pack", **period).data)
    with ZipFile(path) as pack:
        entries = {entry["id"]: entry for entry in map(json.loads, pack.read("entries.jsonl").splitlines())}
        assert not [
            name for name in pack.namelist() if claims.sheets[0].rows[0][0].encode() in pack.read(name)
        ]
    assert entries[trip.id]["parts"]["answer"]["conclusion"] == trip.conclusion
    assert "answer" in entries[claims.id]["withheld"]
    assert "archived" not in {entry["kind"] for entry in entries.values()}
    assert [(entry["actor"], entry["entries"]) for entry in office.logged("evidence_pack")] == [
        ("E13", len(entries))
    ]


@sqlite_only
def test_a_pack_is_checked_with_no_home_and_any_change_shows(office, cli, tmp_path):
    office.ask(ANA, TRIP)
    path, key = tmp_path / "pack.zip", cli("audit", "key").strip()
    assert "Only someone" in cli("audit", "pack", path, "--as", f"{ANA}@example.com", *PERIOD, status=1)
    cli("audit", "pack", path, "--as", f"{AUDITOR}@example.com", *PERIOD)
    shutil.rmtree(office.store.home)
    assert "signed by that server" in cli("audit", "check-pack", path, "--key", key)
    assert "--key" in cli("audit", "check-pack", path, status=2)
    assert not office.store.home.exists()

    forger = signing_key(Keys("another secret"))
    manifest = ZipFile(path).read(MANIFEST)
    forged = manifest.replace(key.encode(), forger.public_key().public_bytes_raw().hex().encode())
    for changes, fault in [
        ({"entries.jsonl": b"{}"}, "altered"),
        ({"entries.csv": None}, "altered"),
        ({"extra.txt": b"x"}, "altered"),
        ({MANIFEST: manifest.replace(b"Ingrid", b"Astrid")}, "altered"),
        ({MANIFEST: forged, SIGNATURE: forger.sign(forged)}, "another key"),
        ({SIGNATURE: None}, "not an evidence pack"),
    ]:
        assert fault in cli("audit", "check-pack", rewritten(path, **changes), "--key", key, status=1)
    path.write_bytes(path.read_bytes()[:200])
    assert "not an evidence pack" in cli("audit", "check-pack", path, "--key", key, status=1)
