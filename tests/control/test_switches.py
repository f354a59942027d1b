from contextlib import contextmanager
from datetime import timedelta
from functools import partial

import pytest

from admin.control import drill as drills
from admin.control.breakers import trip_breakers
from admin.control.stop import StopRequest, stop_or_resume
from admin.control.switches import SwitchPanel
from audit.log import read_parts
from core import switches
from core.errors import UserError
from core.outbox import Dispatcher, outbox
from core.store import Store
from graph.turn import verify
from scheduler.reminders import remind
from tests.control.conftest import sqlite_only
from tests.support.console import Console
from tools.actions.runs import runs
from tools.handoffs.raising import handoffs

TRIP, TAX = "What is my allowance for 3 nights in Denver?", "Split 1,060 USD including 6% tax"
ANA, CHRIS, ELENA, ADMIN = "ana.petrov", "chris.novak", "elena.vasquez", "omar.haddad"


def test_every_channel_throws_the_same_switch(office, cli):
    assert "stopped askfin" in cli("stop") and "stopped already" in cli("stop")
    assert office.ask(ANA, TRIP).intent == "stopped"
    assert len(office.told("E14")) == 1
    admin = Console(office).visit(ADMIN)
    assert "Stopped by" in admin.get("/control").text
    assert "Omar Haddad resumed" in admin.submit("/control/order", kind="resume").text
    assert office.ask(ANA, TRIP).outcome == "answered"
    orders = [*office.logged("stop"), *office.logged("resume")]
    assert [(e["door"], e["changed"]) for e in orders] == [("cli", True), ("cli", False), ("console", True)]


@sqlite_only
def test_it_can_be_stopped_before_a_company_is_loaded(store, cli):
    cli("stop")
    assert cli("switch").startswith("stop\t")


@contextmanager
def replica():
    store = Store.open()
    dispatcher = Dispatcher(store, {drills.PROBE: drills.Probes()})
    dispatcher.start()
    try:
        yield
    finally:
        dispatcher.stop()
        store.db.close()


@pytest.fixture
def short_drill(monkeypatch):
    monkeypatch.setattr(drills, "WATCH_SECONDS", 0.7)


def test_a_drill_stops_a_running_server_and_leaves_nothing_behind(office, short_drill):
    with replica():
        result = drills.drill(office.assistant, "E01", "cli")
    assert result.refused and result.servers == 1
    assert office.logged("drill")[0]["outcome"] == "passed"
    assert ["drill" in notice for notice in office.told("E14")] == [True, True]
    assert not office.rows(switches.switches) and not office.rows(outbox, outbox.c.kind == drills.PROBE)


@sqlite_only
def test_a_drill_fails_if_a_server_goes_on_sending(office, monkeypatch):
    monkeypatch.setattr(drills, "WATCH_SECONDS", 2)
    monkeypatch.setattr(drills, "LIMIT_SECONDS", 0.5)
    monkeypatch.setattr(drills, "enqueue", partial(drills.enqueue, urgent=True))  # these ignore a stop
    with replica():
        result = drills.drill(office.assistant, "E01", "cli")
    assert result.outbox_seconds > 0.5 and not result.passed


@sqlite_only
def test_a_drill_needs_a_server_and_never_lifts_a_real_stop(office, monkeypatch):
    monkeypatch.setattr(drills, "WARM_UP_SECONDS", 0.1)
    with pytest.raises(UserError, match="No server"):
        drills.drill(office.assistant, "E01", "cli")
    for kind, practice in [("stop", True), ("stop", False), ("stop", True), ("resume", True)]:
        with office.store.db.write() as connection:
            stop_or_resume(
                office.store,
                connection,
                None,
                StopRequest(kind=kind, actor="E14", channel="cli", drill=practice),
            )
    assert office.ask(ANA, TRIP).intent == "stopped"


def test_tools_and_rates(office, cli):
    def outcomes(who, text, times):
        return [office.ask(who, text, thread=f"{n}", channel="slack").outcome for n in range(times)]

    cli("switch", "tool", "tax", "off")
    assert "switched this feature off" in office.text(ANA, TAX)
    cli("switch", "tool", "tax", "on")
    cli("switch", "rate", 1, "--tool", "tax")
    assert outcomes(CHRIS, TAX, 2) + outcomes(CHRIS, TRIP, 1) == ["answered", "failed", "answered"]
    office.clock.skip(minutes=2)
    cli("switch", "rate", 1)
    cli("switch", "rate", 2, "--person", f"{ANA}@example.com")
    assert outcomes(CHRIS, TRIP, 2) == ["answered", "failed"]
    assert outcomes(ANA, TRIP, 3) == ["answered", "answered", "failed"]
    assert "Choose from" in cli("switch", "tool", "taxes", "off", status=1)
    assert "whole number" in cli("switch", "rate", 0, status=1)
    assert len(office.logged("switch")) == 5


def test_in_shadow_mode_the_answer_is_logged_and_a_person_gets_the_question(office, cli):
    usual = office.ask(ANA, TRIP)
    cli("switch", "shadow", "on")
    told = office.ask(ANA, TRIP, thread="2")
    assert told.outcome == "handoff" and not (told.sheets or told.citations or told.parameters)
    assert [handoff.earlier for handoff in office.rows(handoffs)] == [TRIP]
    with office.store.db.read() as connection:
        logged = read_parts(connection, told.id)
    assert (logged["answer"].content["conclusion"], logged["told"].content) == (
        usual.conclusion,
        told.conclusion,
    )
    assert office.logged("turn")[-1]["diverted"] == "shadow"
    assert office.ask(ANA, "thanks!").outcome == "answered"


@sqlite_only
def test_shadow_mode_carries_nothing_out_and_stays_closed_when_nobody_can_be_asked(office, cli):
    cli("switch", "shadow", "on")
    office.ask("denise.kowalski", "Collect a W-9 from Harper Marine Services")
    assert office.logged("turn")[-1]["outcome"] == "proposed" and not office.rows(runs)
    cli("switch", "tool", "hand_off", "off")
    assert "ask finance directly" in office.text(ANA, TRIP)


@sqlite_only
def test_a_pilot_opens_it_to_some_people_and_subjects(office):
    admin = Console(office).visit(ADMIN)
    assert admin.submit("/control/pilot", people="nobody").status_code == 400
    assert (
        admin.submit("/control/pilot", people=f"{ANA}@example.com\r\n\r\nE07", intent=["tax"]).status_code
        == 200
    )
    asked = [(ANA, TAX), (ELENA, TAX), (ANA, TRIP), (CHRIS, TAX)]
    outcomes = [office.ask(who, text, thread=text).outcome for who, text in asked]
    assert outcomes == ["answered", "answered", "handoff", "handoff"]
    admin.submit("/control/pilot", people="")
    assert office.ask(CHRIS, TRIP).outcome == "answered"


@sqlite_only
def test_only_the_pilots_people_are_reminded(office, cli):
    def reminded(day):
        before = len(office.logged("reminder"))
        remind(office.assistant, office.now + timedelta(day, hours=2))
        return {entry["to"] for entry in office.logged("reminder")[before:]}

    cli("switch", "pilot", "--person", "E05")
    assert reminded(0) == {"E05"}
    cli("switch", "pilot")
    assert reminded(1) > {"E05"}


def test_one_person_trips_only_their_own_breaker(office, monkeypatch):
    def fail(*people):
        with monkeypatch.context() as faulty:
            faulty.setattr(verify, "flaw_in", lambda *_: "figure")
            for person in people:
                office.ask(person, TAX)
        trip_breakers(office.store, office.clock())
        return [office.ask(*asked).outcome for asked in [(ANA, TAX), ("tom.lindqvist", TAX), (ANA, TRIP)]]

    assert fail(*[ANA] * 4) == ["answered", "answered", "answered"]
    assert fail(ANA, CHRIS, ELENA) == ["handoff", "answered", "answered"]
    assert fail(CHRIS) == ["handoff", "handoff", "answered"]
    assert len(office.told("E14")) == 2
    assert "Ana Petrov" in Console(office).visit(ADMIN).get("/control").text
    for name in (switches.breaker("tax"), switches.breaker("tax", "E10")):
        SwitchPanel(office.store, "E14").reset(name)
    assert fail(CHRIS) == ["answered", "answered", "answered"]
