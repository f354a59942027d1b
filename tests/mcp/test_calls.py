"""What a client can do, through the SDK's own."""

import json
import os
import re
import subprocess
import sys

import pytest
from mcp import MCPError, StdioServerParameters
from sqlalchemy import select

from admin.control.switches import SwitchPanel
from audit.log import chain
from audit.verify import verify
from bot.mcp.tools import KINDS
from graph.requests import request_kinds
from permissions.sessions import sessions
from tests.support.console import ADMIN, EMPLOYEE, FINANCE, PAYABLES, edit
from tests.support.mcp_client import connected

MANAGER = "chris.novak"
Q3 = {"first": "2026-07-01", "last": "2026-09-30"}
SEAWALL = {"source": "budgets", "projects": ["Lakefront Seawall"], "period": Q3}
BY_HAND = "How was the Lakefront Seawall budget in Q3 2026?"
ASKFIN = [sys.executable, "-c", "from bot.cli.main import askfin; askfin()"]


def turns(site):
    with site.store.db.read() as connection:
        return connection.execute(select(chain).where(chain.c.kind == "turn").order_by(chain.c.seq)).all()


def amounts(text):
    return re.findall(r"[\d,.]+ USD", text)


def over_stdio(*options):
    return connected(
        StdioServerParameters(command=ASKFIN[0], args=[*ASKFIN[1:], "mcp", *options], env=dict(os.environ))
    )


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("closed", ["sqlite", "postgresql"], indirect=True)
def test_two_people_get_different_answers_to_one_call(site, mode):
    manager, engineer = site.agent(MANAGER, mode=mode), site.agent(EMPLOYEE, mode=mode)
    seen, refused = manager.call("books", **SEAWALL), engineer.call("books", **SEAWALL)
    assert (seen["outcome"], refused["outcome"]) == ("answered", "denied")
    assert [(turn.id, turn.actor, json.loads(turn.facts)["door"]) for turn in turns(site)] == [
        (seen["id"], "E05", "mcp"),
        (refused["id"], "E10", "mcp"),
    ]
    assert json.loads(turns(site)[0].facts)["operator"].startswith("token:")
    assert amounts(seen["text"])[:2] == amounts(site.chat.text(MANAGER, BY_HAND))[:2] != []
    assert engineer.call("books", **SEAWALL | {"projects": ["Atlantis"]})["text"] == refused["text"]
    assert engineer.tools() == manager.tools()
    assert verify(site.store).without_content == 0


def test_the_command_serves_one_person_on_standard_input(closed):
    with over_stdio("--as", f"{MANAGER}@example.com") as agent:
        assert agent.ask(BY_HAND)["outcome"] == "answered"
        assert agent.call("books", **SEAWALL | {"projects": ["Bayou"]})["outcome"] == "denied"
        assert agent.ask("Open the console")["outcome"] == "denied"
    with over_stdio() as nobody:
        assert list(nobody.tools()) == ["ask"]
        assert nobody.ask(BY_HAND)["outcome"] == "denied"
    facts = json.loads(turns(closed)[0].facts)
    assert facts["door"] == "mcp_stdio" and facts["operator"]


def test_the_tools_are_ask_and_the_requests_that_only_read(site):
    agent = site.agent(FINANCE)
    tools = agent.tools()
    assert list(tools) == ["ask", *KINDS]
    for name in KINDS:
        kind = request_kinds()[name]
        assert not kind.acts and tools[name].annotations.read_only_hint
        assert tools[name].input_schema["properties"].keys() == kind.model_fields.keys() - kind.local_fields()
        assert "went wrong" not in agent.call(name)["text"], name
    for name in ("console_link", "file_claim", "decide_step"):
        with pytest.raises(MCPError, match="Unknown tool"):
            agent.call(name)


def test_a_result_has_its_citations_and_a_thread_is_the_clients_own(site):
    agent = site.agent(EMPLOYEE)
    question = "How long do I have to submit an expense claim?"
    [cited, *_], own = agent.call("policy", question=question)["citations"], site.chat.ask(EMPLOYEE, question)
    assert (cited["document"], cited["clause"], cited["quote"]) == tuple(
        getattr(own.citations[0], name) for name in ("document", "clause", "quote")
    )
    site.chat.ask(EMPLOYEE, "What can I claim for 3 nights in Chicago?", thread="t")
    assert "days" not in agent.ask("and in Boston?", thread="t")["parameters"]
    agent.ask("What can I claim for 3 nights in Chicago?", thread="u")
    assert agent.ask("and in Boston?", thread="u")["parameters"]["days"] == 4
    assert "days" not in agent.ask("and in Boston?")["parameters"]


def test_rows_are_masked_and_a_placeholder_can_be_used_again(site, folder):
    edit(folder / "claims.csv", "Wharf pile inspection trip", "Dinner with Thaddeus Okonkwo 414-555-0199")
    site.chat.load(folder)
    agent, year = site.agent(PAYABLES), {"first": "2026-01-01", "last": "2026-04-30"}
    listed = agent.call("books", source="claims", measure="list", period=year)
    for private in ("Ana", "Petrov", "Marcus", "Thaddeus", "Okonkwo", "555-0199", "999000"):
        assert private not in json.dumps(listed)
    row = next(row for row in listed["tables"][0]["rows"] if row[0] == "EC-3102")
    assert re.fullmatch(r"<PERSON_\d+>", row[1]) and "873.19 USD" in row
    theirs = agent.call("books", source="claims", people=[row[1]], period=year)
    assert "873.19 USD" in theirs["text"] and row[1] in theirs["text"] and "Bell" not in json.dumps(theirs)
    assert site.agent(MANAGER).call("books", source="claims", people=[row[1]])["outcome"] == "failed"
    vendors = site.agent(FINANCE).call("books", group_by=["vendor"], period=Q3, form="spreadsheet")
    assert "Larkspur Pipe and Precast" in vendors["text"] and "not sent to MCP clients" in vendors["text"]


def test_a_client_can_propose_and_never_approve(site, finance):
    agent = site.agent(EMPLOYEE)
    proposed = agent.ask("File a claim for $42 taxi yesterday", thread="t")
    assert proposed["outcome"] == "proposed" and f"/runs/{site.run.id}" in proposed["text"]
    waiting = site.pending
    for word in ("approve", "yes", "reject", "cancel it"):
        agent.ask(word, thread="t")
    assert agent.call("run_status", run=site.run.id, verdict="approved")["outcome"] == "failed"
    assert site.pending == waiting
    assert agent.ask("I need access to Northgate because of the audit")["outcome"] == "proposed"
    assert site.decide(EMPLOYEE, work=False).outcome == "answered"


def test_a_client_gets_no_sign_in_link_and_names_no_file_or_person(site):
    agent = site.agent(FINANCE)
    with site.store.db.read() as connection:
        before = connection.execute(select(sessions)).all()
    refused = agent.ask("Open the console")
    assert refused["outcome"] == "denied" and "sign-in" not in refused["text"]
    with site.store.db.read() as connection:
        assert connection.execute(select(sessions)).all() == before
    for extra in ({"files": ["receipt.pdf"]}, {"as": f"{ADMIN}@example.com"}, {"now": "2020-01-01T00:00Z"}):
        result = agent.ask("Can I claim this?", **extra)
        assert result["outcome"] == "failed" and next(iter(extra)) in result["text"]


def test_the_switches_and_rates_hold(site):
    agent, panel, admin = site.agent(MANAGER), SwitchPanel(site.store, "test"), site.console.visit(ADMIN)
    admin.submit("/control/order", kind="stop")
    assert [each["intent"] for each in (agent.ask(BY_HAND), agent.call("books", **SEAWALL))] == [
        "stopped"
    ] * 2
    admin.submit("/control/order", kind="resume")
    panel.switch_tool("query_books", on=False)
    assert agent.call("books", **SEAWALL)["outcome"] == "failed"
    panel.switch_tool("query_books", on=True)
    panel.limit_person(site.chat.assistant.companies.live(), "E05", 4)
    assert [agent.call("books", **SEAWALL)["outcome"] for _ in range(2)] == ["answered", "failed"]
    assert site.chat.ask(MANAGER, BY_HAND, channel="slack").intent == "too_often"


def test_nothing_else_imports_the_sdk(closed):
    script = (
        "import sys, bot.serve; from bot.cli.main import askfin\n"
        f"for words in ['--help'], ['ask', '--as', '{MANAGER}@example.com', 'Add 10% tax to 250 USD']:\n"
        "    askfin(words, standalone_mode=False)\n"
        "assert 'mcp' not in sys.modules and 'mcp_types' not in sys.modules"
    )
    assert (
        "275"
        in subprocess.run([sys.executable, "-c", script], check=True, capture_output=True, text=True).stdout
    )


def test_no_argument_is_dropped_or_overruled_in_silence(site):
    agent, chicago = site.agent(EMPLOYEE), {"places": [{"name": "Chicago"}], "nights": [2]}
    for tool, arguments, named in (
        ("trip", chicago | {"places": [{"city": "Chicago"}]}, "city"),
        ("tax", {"amounts": [{"value": 5, "currency": "USD", "quantity": 3}], "percent": 10}, "quantity"),
        ("trip", chicago | {"days": [9]}, "nights, days"),
        ("trip", chicago | {"starts": "2026-11-01", "ends": "2026-11-09"}, "nights, ends"),
    ):
        result = agent.call(tool, **arguments)
        assert result["outcome"] == "failed" and named in result["text"]
    agreeing = chicago | {"days": [3], "starts": "2026-11-01", "ends": "2026-11-03"}
    assert amounts(agent.call("trip", **agreeing)["text"])[0] == "575.00 USD"
    assert amounts(agent.call("trip", **chicago, without=["hotel"])["text"])[0] == "185.00 USD"
    assert agent.call("trip", **chicago, without=["the sleeping part"])["outcome"] == "clarify"
    assert "115.45 USD" in agent.call("currency", amount=100, currency="eur")["text"]


def test_no_figure_or_name_of_a_metric_is_masked(site):
    agent = site.agent(FINANCE)
    for aspect in ("why", "source"):
        result = agent.call("metric", metrics=["gross margin"], aspect=aspect)
        assert result["outcome"] == "answered" and "<" not in json.dumps(result["tables"])


def test_any_result_can_be_followed_up_in_its_thread(site):
    agent = site.agent(EMPLOYEE)
    refused = agent.call("books", **SEAWALL)
    why = agent.ask(refused["options"][0], thread=refused["thread"])
    assert why["outcome"] == "clarify" and "{" not in why["text"]
    assert agent.ask("I am covering the forecast", thread=why["thread"])["outcome"] == "proposed"
    assert "the project Lakefront Seawall" in site.notices("E05")[0]["conclusion"]
    first = agent.ask("What can I claim for 3 nights in Chicago?")
    assert agent.ask("and in Boston?", thread=first["thread"])["parameters"]["days"] == 4


def test_no_mask_tells_a_hidden_projects_code_from_an_absent_one(site, folder):
    with (folder / "projects.csv").open("a") as projects:
        projects.write("ZX9,Quiet Acquisition,,E07,E16,\n")
    site.chat.load(folder)
    agent = site.agent(MANAGER)
    hidden, absent, usual = (
        agent.ask(f"I need access to {code}")["text"] for code in ("ZX9", "QY9", "P-104")
    )
    assert hidden.replace("ZX9", "QY9") == absent and "<PROJECT_" in usual
