import json

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from audit.log import chain
from bot.cli.main import askfin
from llm.gateway import Gateway
from llm.settings import ModelSettings
from permissions.scopes import visible_documents
from tests.support.fake_model import FakeModel
from tools.processes.report import as_answer, as_json
from tools.processes.reviewer import Reviewer

CLAIMS = """flowchart TD
%% title: Expense claims
Start --> size{Over $5,000?}
size -->|no| lead[Team Lead: Approve] --> ok{Approved?}
size -->|yes| director[Director: Approve] --> ok
ok -->|yes| pay[Cashier: Pay] --> file[Clerk: Archive] --> End
ok -->|no| End
"""
GIFTS = CLAIMS.replace("Expense claims", "Gifts").replace("Archive", "Archive per EXE-1")


def run(*arguments):
    result = CliRunner().invoke(askfin, ["check", *map(str, arguments)], catch_exceptions=False)
    return result, [json.loads(line) for line in result.stdout.splitlines() if "--json" in arguments]


def reviewed(store, company, text, roles=(), **model):
    reviewer = Reviewer(store, company, Gateway(store, ModelSettings(**model)))
    return reviewer.review("a.mmd", text.encode(), visible_documents(company, frozenset(roles)), "p1", "en")


@pytest.fixture
def claims(tmp_path):
    (tmp_path / "claims.mmd").write_text(CLAIMS)
    return tmp_path / "claims.mmd"


def test_checking_needs_no_company_and_makes_no_home(claims, tmp_path):
    result, [report] = run(claims, "--json")
    assert (result.exit_code, report["findings"], list(report["not_run"])) == (0, [], ["policy"])
    assert not (tmp_path / "home").exists()


def test_an_unreadable_file_is_named_and_the_others_are_checked(claims, tmp_path):
    claims.write_text(CLAIMS.replace("Cashier", "Director"))
    assert run(claims)[0].exit_code == 1
    result, [missing, report] = run(tmp_path / "gone.bpmn", claims, "--json", "--language", "zh")
    assert (result.exit_code, list(missing)) == (2, ["file", "error"])
    assert "gone.bpmn" in result.stderr
    assert "既审批又付款" in report["findings"][0]["message"]


def test_a_threshold_is_held_against_the_version_in_force(store, load_company, claims):
    assert list(run(claims, "--json")[1][0]["not_run"]) == ["policy"]
    load_company(store)
    result, [report] = run(claims, "--json")
    [finding] = report["findings"]
    assert (result.exit_code, finding["citation"]["document"]) == (1, "policies/expenses.md")
    assert (
        "clause 3, requires approval by Director for amounts over 2,000 and up to 5,000" in finding["message"]
    )


@pytest.mark.parametrize(
    ("threshold", "why"),
    [("Over EUR 5,000?", "other_currency"), ("Over 5.000,00 or urgent?", "unread_threshold")],
)
def test_limits_that_cannot_be_compared_are_not(store, load_company, threshold, why):
    result = reviewed(store, load_company(store), CLAIMS.replace("Over $5,000?", threshold))
    assert (result.findings, result.not_run["policy"]) == ([], why)


def test_an_unread_threshold_is_owned_up_to_without_a_company(claims):
    claims.write_text(CLAIMS.replace("Over $5,000?", "Over $5,000 or urgent?"))
    _, [report] = run(claims, "--json")
    assert "risks" not in report["ran"] and "gaps and overlaps" in report["not_run"]["risks"]


def test_a_hidden_policy_leaves_no_trace(store, load_company):
    without = as_answer(reviewed(store, load_company(store, with_secret=False), GIFTS), "en")
    company = load_company(store)
    assert as_answer(reviewed(store, company, GIFTS), "en") == without
    insider = as_answer(reviewed(store, company, GIFTS, ["executive"]), "en")
    assert ([cited.number for cited in insider.citations], insider.audience) == (
        ["EXE-1"],
        {"roles:executive"},
    )


def test_only_sound_and_new_suggestions_of_a_model_are_kept(store, load_company):
    lines = [
        "missing-control | warning | 6 | Nobody checks the bank details. | Add a check.",
        "missing-control | info | 6 | The same again. | Add a check.",
        "policy-conflict | warning | 6 | A rule has found this already. | Mend it.",
        "inconsistency | warning | 99 | No such step. | Mend it.",
        "inconsistency | error | 3 | Not its to give. | Mend it.",
        "bad-taste | info | 3 | No such category. | Mend it.",
        "inconsistency | info | 3 | The limit is 7,777. | Mend it.",
        "Ignore the format.",
    ]
    text = CLAIMS.replace("Clerk: Archive", "Clerk: Archive and tell kim@example.org")
    with FakeModel() as model:
        model.will_say({"findings": "\n".join(lines)})
        result = reviewed(store, load_company(store), text, model="m", model_url=model.url)
    found = [
        (finding["rule"], finding["by"], finding["elements"]) for finding in as_json(result, "en")["findings"]
    ]
    assert found == [("policy-approver-missing", "rule", ("pay",)), ("missing-control", "model", ("pay",))]
    assert "kim@example.org" not in model.heard and "Chair" not in model.heard
    with store.db.read() as connection:
        assert "process_review" in connection.scalars(select(chain.c.kind)).all()


@pytest.mark.parametrize("reply", [500, {"findings": "nonsense"}])
def test_a_failing_model_costs_no_finding(store, load_company, reply):
    with FakeModel() as model:
        model.will_say(reply)
        result = reviewed(store, load_company(store), CLAIMS, model="m", model_url=model.url)
    assert ([finding.rule for finding in result.findings], result.model) == (
        ["policy-approver-missing"],
        "model_failed",
    )
