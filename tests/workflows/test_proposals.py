import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from sqlalchemy import select
from standardwebhooks import Webhook

from admin.control.grants import grant_role
from audit.log import chain, read_parts
from core.outbox import outbox
from graph.markdown import as_markdown
from graph.workflows.runner import Runner
from tests.support.office import DENISE, on_each_database
from tools.actions import runs
from tools.actions.settings import ActionSettings
from tools.actions.work import ticket

ANA, CHRIS, TOM, WEN = "ana.petrov", "chris.novak", "tom.lindqvist", "wen.zhao"
CLAIM = "File a claim for $42 taxi yesterday"
TRANSFER = "Move 15k from labor to materials on Riverside Bridge"


def at_the_gate(office, who=ANA, text=CLAIM):
    answer = office.say(who, text, thread=text)
    assert answer.outcome == "proposed", as_markdown(answer)
    office.decide(who)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("Claim 3 lunches at $12 each yesterday for the site visits", "36.00 USD"),
        ("File a claim for 40 miles driven to the site yesterday", "29.00 USD"),
        ("File a claim for 40 miles and $6 parking yesterday", "35.00 USD"),
    ],
)
def test_a_claim_is_for_what_its_figures_come_to(office, finance, text, amount):
    answer = office.say(ANA, text)
    assert answer.outcome == "proposed" and amount in as_markdown(answer), as_markdown(answer)


def test_a_drive_in_a_company_car_is_not_claimed_at_the_rate_for_ones_own(office, finance):
    assert office.say(ANA, "File a claim for 40 miles in the company van yesterday").outcome != "proposed"


def test_a_transfer_goes_out_signed_once_its_approver_agrees(office, finance):
    proposal = as_markdown(office.say(WEN, f"{TRANSFER} because steel prices rose"))
    for part in (
        "15,000.00 USD from Labor to Materials",
        "2026-Q4",
        "steel prices rose",
        "Chris Novak",
        "4.4",
    ):
        assert part in proposal
    assert office.notices("E05") == []
    office.say(WEN, "go ahead")
    office.work()
    [notice], gate = office.notices("E05"), office.pending
    assert finance.requests == []
    office.chat.click(CHRIS, "approve_step", notice["buttons"][0]["value"])
    office.work()

    [(headers, body)], [sent] = finance.requests, finance.bodies
    assert headers["webhook-signature"] == Webhook(finance.secret).sign(
        sent["id"], office.store.clock(), body.decode()
    )
    assert headers["idempotency-key"] == sent["id"] and sent["approval"]["by"] == "E05"
    assert sent["data"] == {
        "amount": {"value": "15000.00", "currency": "USD"},
        "project": "P-101",
        "source": "Labor",
        "target": "Materials",
        "quarter": "2026-Q4",
        "reason": "steel prices rose",
    }
    assert office.run.state == "done" and office.run.plan.parameters["amount"].words == "15k"
    with office.store.db.read() as connection:
        entry = connection.execute(
            select(chain).where(chain.c.kind == "decision", chain.c.actor == "E05")
        ).one()
        shown = read_parts(connection, entry.id)["shown"].content
    assert json.loads(entry.facts)["digest"] == gate.digest
    assert [line["en"] for line in shown["lines"]] == notice["details"]


CONVERSATIONS = [
    (WEN, ["move 5k to materials from labor on Riverside Bridge"], "proposed", "from Labor to Materials"),
    (WEN, ["Move 6k from labor to materials", "seawall"], "proposed", "Lakefront Seawall"),
    (WEN, ["move 2000 into materials on Riverside Bridge", "labor"], "proposed", "from Labor to Materials"),
    (WEN, [TRANSFER, "make it 12k"], "proposed", "12,000.00 USD from Labor"),
    (WEN, ["把 Riverside Bridge 的 3000 预算从 Labor 调到 Materials"], "proposed", "从Labor调至Materials"),
    (WEN, ["Move 90k from travel to labor on Riverside Bridge"], "denied", "left in the budget"),
    (WEN, ["Move 150k from labor to materials on Riverside Bridge"], "denied", "for one request"),
    (WEN, ["Move 5k from Riverside Bridge to the seawall"], "handoff", "nothing has been done"),
    (CHRIS, ["Move 4k from labor to materials on Riverside Bridge"], "proposed", "Tom Lindqvist"),
    (WEN, ["Move 5k from labor to materials on Bayou"], "denied", "not among the projects"),
    (ANA, [TRANSFER], "denied", ""),
    (
        ANA,
        ["file a claim", "$18", "parking at the site", "yesterday"],
        "proposed",
        "Reason: parking at the site",
    ),
    (ANA, ["File a claim for $3,000 training course yesterday"], "handoff", "nobody else"),
    (ANA, ["File a claim for $260 hotel in Denver yesterday"], "denied", "over the limit of 195.00"),
    (
        ANA,
        ["My hotel in Denver yesterday was $180, can I claim it?", "file this claim"],
        "proposed",
        "180.00",
    ),
    (ANA, ["File a claim for $20 taxi tomorrow"], "denied", "has not come yet"),
    (ANA, ["Request payment of INV-7705"], "denied", "can't find"),
    (ANA, ["Request payment of INV-7701"], "denied", '"paid"'),
    (DENISE, ["Request payment of INV-7704"], "denied", '"on hold"'),
    (DENISE, ["Please pay $500 on INV-7705"], "denied", "18,415.75"),
    (DENISE, ["status of INV-7702", "request payment of this invoice"], "proposed", "Tom Lindqvist"),
    (ANA, ["Request payment of INV-7702"], "denied", "already been asked for"),
    (DENISE, ["pay the Quill invoice"], "proposed", "INV-7705"),
    (DENISE, ["pay Acme Steel"], "handoff", "nothing has been done"),
    (ANA, ["file a claim for $9", "what is the mileage rate"], "answered", "mile"),
    (DENISE, ["approve INV-7705"], "handoff", "nothing has been done"),
]


def test_requests_are_proposed_sent_back_or_handed_off(office, finance):
    wrong = []
    for number, (who, turns, outcome, says) in enumerate(CONVERSATIONS):
        office.store.clock.now += timedelta(minutes=2)
        answer = [office.say(who, text, thread=str(number)) for text in turns][-1]
        if answer.outcome != outcome or says not in as_markdown(answer):
            wrong.append((turns, answer.outcome, as_markdown(answer)))
    assert wrong == []
    office.work()
    assert finance.requests == []


@pytest.mark.parametrize("text", [CLAIM, TRANSFER, "Request payment of INV-7702"])
def test_with_nothing_configured_a_person_takes_it(harborline, text):
    assert harborline.ask(CHRIS, text, thread=text, dry_run=True).outcome == "handoff"
    assert harborline.ask(CHRIS, "make it $50", thread=text, dry_run=True).outcome != "handoff"


def test_only_the_approver_decides_and_only_what_was_shown(office, finance):
    at_the_gate(office)
    real = ticket(office.pending)
    for who, value, channel, why in [
        (ANA, real, "slack", "someone else must"),
        (TOM, real, "slack", "No such decision"),
        (CHRIS, real, "cli", "command line cannot"),
        (CHRIS, f"{real}0", "slack", "not what you were shown"),
        (CHRIS, "nonsense", "slack", "No such decision"),
    ]:
        answer = office.chat.click(who, "approve_step", value, channel=channel)
        assert (answer.outcome, why in answer.conclusion) == ("denied", True)
    office.store.clock.now += timedelta(hours=73)
    assert "expired" in office.chat.click(CHRIS, "approve_step", real).conclusion
    office.work()
    assert (office.run.state, finance.requests) == ("expired", [])


def test_chat_approves_only_what_it_has_just_shown(office, finance):
    at_the_gate(office)
    assert "cannot be altered" in office.say(ANA, "make it $420", thread=CLAIM).conclusion
    for text in ("yes", "approve INV-7702", "don't approve it"):
        office.say(CHRIS, text, thread=text)
    assert office.run.id in as_markdown(office.say(CHRIS, "what is waiting for my approval?", thread="list"))
    assert "42.00 USD" in office.say(CHRIS, "approve it").conclusion
    office.work()
    assert finance.requests == []
    assert office.say(CHRIS, "approve it").conclusion.startswith("Approved")
    office.work()
    assert finance.bodies[0]["data"]["reason"] == "taxi"


@on_each_database
def test_two_simultaneous_approvals_act_once(office, folder, finance):
    edit(folder / "approvers.csv", "Controller,E02", "Controller,group_finance")
    office.chat.load(folder)
    at_the_gate(office, DENISE, "Request payment of INV-7702")
    value, together = ticket(office.pending), Barrier(2)

    record = office.chat.assistant._record_click

    def once_both_have_checked(click, context, answer, *more):
        if answer.outcome == "answered":
            together.wait(10)
        return record(click, context, answer, *more)

    office.chat.assistant._record_click = once_both_have_checked
    with ThreadPoolExecutor(4) as pool:
        outcomes = pool.map(
            lambda who: office.chat.click(who, "approve_step", value).outcome, [TOM, "priya.raman"]
        )
        assert sorted(outcomes) == ["answered", "denied"]
        list(pool.map(lambda _: office.work(), range(4)))
    office.work()
    assert (office.run.state, len(finance.requests)) == ("done", 1)


def test_a_payload_changed_after_approval_is_not_sent(office, finance):
    at_the_gate(office)
    office.decide(CHRIS, work=False)
    Runner(office.chat.assistant, ActionSettings()).drain()
    keys, waiting = office.store.keys, outbox.c.kind == "webhook"
    with office.store.db.write() as connection:
        parcel = connection.scalar(select(outbox.c.payload).where(waiting))
        forged = keys.seal(keys.unseal(parcel["sealed"]).replace("42.00", "4200.00"))
        connection.execute(outbox.update().where(waiting).values(payload={**parcel, "sealed": forged}))
    office.work()
    assert finance.requests == [] and "not_as_approved" in office.status


def test_a_plan_changed_after_approval_is_not_run(office, finance):
    at_the_gate(office)
    office.decide(CHRIS, work=False)
    run = office.run
    with office.store.db.write() as connection:
        runs.change(connection, run, plan=json.loads(run.plan.model_dump_json().replace('"42', '"92')))
    office.work()
    assert finance.requests == [] and "no longer the one that was approved" in office.status


@pytest.mark.parametrize(
    ("file", "old", "new", "why"),
    [
        ("invoices.csv", "31780.50,awaiting approval", "31780.50,paid", "not open for payment"),
        ("approvers.csv", "Controller,E02", "Controller,E03", "approver has changed"),
    ],
)
@pytest.mark.parametrize("waiting_in_outbox", [False, True])
def test_everything_is_checked_again_before_it_leaves(
    office, folder, finance, file, old, new, why, waiting_in_outbox
):
    at_the_gate(office, DENISE, "Request payment of INV-7702")
    finance.statuses = [503]
    office.decide(TOM, work=waiting_in_outbox)
    edit(folder / file, old, new)
    office.chat.load(folder)
    office.later(minutes=5)
    assert (office.run.state, len(finance.requests)) == ("stopped", waiting_in_outbox)
    assert ("while it waited" if waiting_in_outbox else why) in office.status


def test_an_unknown_outcome_goes_to_the_approver_and_is_never_retried(office, finance):
    at_the_gate(office)
    finance.statuses = [429, 500]
    office.decide(CHRIS)
    for _ in range(4):
        office.later(minutes=2)
    assert len(finance.requests) == 2 and len({body["id"] for body in finance.bodies}) == 1
    assert "cannot tell" in office.notices("E05")[-1]["conclusion"]
    assert office.say(ANA, f"cancel {office.run.id}").outcome == "denied"
    office.decide(CHRIS)
    assert (office.run.state, len(finance.requests)) == ("done", 2)


def test_open_requests_count_against_the_day_and_the_budget(office, finance, monkeypatch):
    left = office.say(WEN, "Move 99k from travel to labor on Riverside Bridge").conclusion
    most = int(left.split("more than the ")[1].split(".")[0].replace(",", ""))
    assert (
        office.say(WEN, f"Move ${most} from travel to labor on Riverside Bridge", thread="a").outcome
        == "proposed"
    )
    assert (
        "left in the budget"
        in office.say(WEN, "Move $5 from travel to materials on Riverside Bridge", thread="b").conclusion
    )
    monkeypatch.setenv("ASKFIN_DAILY_LIMIT", "15000")
    assert "within one day" in office.say(WEN, TRANSFER, thread="c").conclusion
    small = office.say(WEN, "Move $5 from labor to materials on Riverside Bridge", thread="e")
    assert f"come to {most:,}.00 USD" in as_markdown(small)
    office.say(WEN, "cancel", thread="e")
    office.say(WEN, "cancel", thread="a")
    assert office.say(WEN, TRANSFER, thread="d").outcome == "proposed"


def test_repeated_rejections_trip_the_breaker(office, finance):
    chris = office.console.visit(CHRIS)
    for amount in (11, 12, 13):
        at_the_gate(office, text=f"File a claim for ${amount} taxi yesterday")
        page = f"/runs/{office.run.id}"
        assert "Waits for you" in chris.get("/runs").text and "Reason: taxi" in chris.get(page).text
        chris.submit(page, action="reject_step", ticket=ticket(office.pending), note="no receipt")
        office.work()
    assert office.console.visit(WEN).get(page).status_code == 404
    assert "no receipt" in office.notices("E10")[-1]["conclusion"]
    assert "only answer your questions" in office.say(ANA, CLAIM).conclusion
    office.later(days=8)
    assert office.say(ANA, CLAIM, thread="later").outcome == "proposed"


def test_an_approvers_note_reaches_the_requester(office, finance):
    at_the_gate(office)
    chris = office.console.visit(CHRIS)
    chris.press(chris.get(f"/runs/{office.run.id}"), "Approve", note="Send the receipt too")
    office.work()
    assert "Send the receipt too" in str(office.notices("E10"))
    assert "Send the receipt too" in office.console.visit(ANA).get(f"/runs/{office.run.id}").text


EXPENSES = """id,employee,date,amount,merchant,paid_with
X-1,E10,2026-11-08,42.00,City Cabs,card
X-2,E11,2026-11-09,55.00,City Cabs,card
X-3,E10,2026-10-09,55.00,City Cabs,card
"""


@pytest.mark.parametrize(
    ("claim", "warning"),
    [
        ("File a claim for $176.39 work boots on 5 August", "EC-3108"),
        ("File a claim for $176.39 work boots yesterday", ""),
        ("File a claim for $93.57 towing on 20 September", ""),  # that claim was rejected
        (CLAIM, "company card"),
        ("File a claim for $55 taxi yesterday", ""),
    ],
)
def test_a_claim_that_the_books_already_hold_is_flagged_to_both(office, finance, folder, claim, warning):
    (folder / "expenses.csv").write_text(EXPENSES)
    office.chat.load(folder)
    at_the_gate(office, text=claim)
    for shown in (str(office.run.plan.summary), office.shown):
        assert ("Possible duplicate" in shown) == bool(warning) and warning in shown


def test_the_same_claim_reworded_is_flagged(office, finance):
    at_the_gate(office)
    first = office.run.id
    office.later(minutes=1)
    at_the_gate(office, text="File a claim for $42 cab ride to the site yesterday")
    assert "Possible duplicate" in office.shown and first in office.shown


def test_a_managers_own_transfer_goes_to_the_next_approver_up(office, finance):
    at_the_gate(office, CHRIS, TRANSFER)
    assert office.pending.deciders == ["E02"] and "next approver up" in office.shown
    office.decide(TOM)
    assert office.run.state == "done"


def test_what_waits_for_you_comes_first_and_a_decision_moves_on_to_the_next(office, finance):
    ids = []
    for who, text in (
        (ANA, CLAIM),
        (WEN, TRANSFER),
        (CHRIS, "Move 4k from labor to materials on Riverside Bridge"),
    ):
        office.later(minutes=1)
        at_the_gate(office, who, text)
        ids.append(office.run.id)
    chris = office.console.visit(CHRIS)
    listed = chris.get("/runs").text
    assert sorted(ids, key=listed.index) == ids and "taxi" in listed
    following = chris.press(chris.get(f"/runs/{ids[0]}"), "Approve")
    assert following.request.path == f"/runs/{ids[1]}"
    assert chris.press(following, "Approve").request.path == "/runs"


def test_a_lent_role_approves_unless_the_requester_lent_it(office, finance, folder):
    edit(folder / "approvers.csv", "Line Manager,manager", "Line Manager,payables")
    office.chat.load(folder)
    company = office.chat.assistant.companies.live()
    grant_role(office.store, company, "E09", "payables", 7, "E14")
    grant_role(office.store, company, "E16", "payables", 7, "E10")
    at_the_gate(office)
    assert office.pending.deciders == ["E04", "E09"]


@pytest.mark.parametrize(
    "text",
    [
        "file a claim for $120 dinner yesterday, take off $30 for wine",
        "file a claim for $40 or $50 taxi yesterday",
        "file a claim for $41 taxi yesterday on P-106",
    ],
)
def test_no_claim_is_proposed_for_part_of_what_was_said(office, finance, text):
    assert office.say(ANA, text).outcome in ("clarify", "denied")


def test_never_mind_calls_off_the_plan_that_was_just_shown(office, finance):
    assert office.say(WEN, TRANSFER).outcome == "proposed"
    office.say(WEN, "never mind")
    standing = office.say(WEN, "show my requests", thread="later")
    assert (standing.outcome, standing.buttons) == ("answered", [])
