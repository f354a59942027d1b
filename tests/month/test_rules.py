"""Rates and formulas from a document's own words, confirmed in the console or saved by the command."""

import pytest
from click.testing import CliRunner
from lxml import html
from sqlalchemy import select

from audit.log import chain
from bot.cli.main import askfin
from company.snapshot import Companies
from core.store import Store
from tests.month.conftest import CONTROLLER
from tests.support.console import EMPLOYEE, words_of
from tests.support.fake_model import FakeModel

TRAVEL, CONFIRM = "policies/travel-2026.md", "Put the ticked rows in the draft"
PERKS = (
    "# Perks\n\n1.1 We pay for:\n- Bicycle: $30/month\n- Glasses: $150 to $200 a year\n\n1.2 Ask Ana Petrov."
)
COVENANTS = """# Covenants

1.1 Cash cover is cash at bank divided by trade payables.

1.2 Cash cover must be at least 1.25.
"""


def next_year(team, old="", new=""):
    text = (team.folder / TRAVEL).read_text().replace("2026", "2027").replace(old, new)
    draft = team.draft()
    return draft, draft.document("travel-2027.md", text, follows=TRAVEL, effective="2027-01-01")


def rules(draft, name):
    return draft.author.get(f"{draft.path}/rules", query_string={"file": f"policies/{name}"})


def fields(page, value):
    """The prefix of each row that has a field with this value."""
    return [
        name.rpartition(".")[0]
        for name in html.fromstring(page.text).xpath("//input[@value=$v]/@name", v=value)
    ]


def rates(team, name):
    return [rate for rate in Companies(team.store).live().rates if rate.document == f"policies/{name}"]


def test_a_new_version_shows_the_figure_that_changed_and_carries_the_rest(team):
    draft, page = next_year(team, "$195", "$210")
    assert "lodging · 210 · night · Tier 2 · Staff" in words_of(page)
    assert "195 is no longer printed" in words_of(page)
    page = draft.author.press(rules(draft, "travel-2027.md"), CONFIRM)
    assert "no longer printed" not in words_of(page)
    assert "rates that this one lacks: lodging · Miami" in words_of(page), "its season is last year's"
    draft.release()
    assert len(rates(team, "travel-2027.md")) == len(rates(team, "travel-2026.md")) - 2
    asked = "Hotel limit for 2 nights in Chicago from 3 March {}?".format
    assert "420" in team.chat.ask(EMPLOYEE, asked(2027), thread="new").conclusion
    assert "390" in team.chat.ask(EMPLOYEE, asked(2026), thread="old").conclusion


def test_rows_that_all_still_hold_are_carried_with_the_upload(team):
    file, draft = "policies/gulf-coast-supplement.md", team.draft()
    page = draft.document("gulf.md", (team.folder / file).read_text(), follows=file, effective="2027-02-01")
    assert "1 row was carried forward" in words_of(page)
    draft.release()
    assert [rate.amount for rate in rates(team, "gulf.md")] == [38]


def test_only_ticked_rows_whose_figure_is_printed_are_kept(team):
    draft = team.draft()
    draft.document("perks.md", PERKS)
    page = rules(draft, "perks.md")
    (bicycle,) = fields(page, "Bicycle")
    refused = draft.author.press(page, CONFIRM, **{f"{bicycle}.amount": "35"})
    assert refused.status_code == 400
    assert "not printed in the clause" in refused.text
    assert fields(refused, "35"), "the form comes back as typed"
    assert "is not" in draft.author.press(page, CONFIRM, **{f"{bicycle}.unit": "fortnight"}).text
    draft.author.press(page, CONFIRM, **{f"{bicycle}.item": "cycling"})
    draft.release()
    assert [(r.item, r.amount, r.unit, r.clause) for r in rates(team, "perks.md")] == [
        ("cycling", 30, "month", "1.1")
    ]
    assert rates(team, "executive-benefits.md") == [
        rate for rate in Companies(team.store).at(1).rates if "executive" in rate.document
    ]


def test_formulas_are_tried_on_past_periods_for_author_and_approver(team):
    draft = team.draft()
    draft.document("covenants.md", COVENANTS)
    page = rules(draft, "covenants.md")
    assert fields(page, "cash_at_bank / trade_payables")
    trial = "Cash cover must be at least 1.25 Would have failed in"
    assert trial in words_of(page)
    (check,) = fields(page, "1.25")
    assert "failed in 0 of" in words_of(
        draft.author.press(page, "Try on past periods", **{f"{check}.right": "0.5"})
    )
    assert draft.author.press(page, CONFIRM, **{f"{check}.right": "nonsense"}).status_code == 400
    draft.author.press(page, CONFIRM)
    assert trial in words_of(team.visit(CONTROLLER).get(draft.path))
    draft.release()
    company = Companies(team.store).live()
    assert ("cash cover", "1.1") in {(row.metric, row.clause) for row in company.metrics}
    assert ("cash cover", ">=", "1.25") in {(row.left, row.relation, row.right) for row in company.checks}


def test_a_hidden_document_and_a_colleagues_draft_give_no_rows(team):
    draft = team.draft()
    assert rules(draft, "executive-benefits.md").status_code == rules(draft, "absent.md").status_code == 404
    assert team.visit(CONTROLLER).get(f"{draft.path}/rules?file={TRAVEL}").status_code == 403


@pytest.fixture
def command(team, monkeypatch, tmp_path):
    monkeypatch.setattr(Store, "open", lambda *settings: team.store)

    def command(text, *options):
        (tmp_path / "new.md").write_text(text)
        arguments = ["rates", "draft", tmp_path / "new.md", "--to", tmp_path / "out", *options]
        result = CliRunner().invoke(askfin, list(map(str, arguments)))
        return result.stderr, "".join(path.read_text("utf-8-sig") for path in (tmp_path / "out").glob("*"))

    return command


def test_the_command_carries_rates_and_tries_formulas(team, command):
    text = (team.folder / TRAVEL).read_text().replace("$195", "$210") + COVENANTS.replace("1.", "19.", 2)
    said, saved = command(text, "--follows", team.folder / TRAVEL)
    assert "4.2: 195 is no longer printed" in said
    assert "lodging,210,night,policies/new.md,4.2,Tier 2,Staff" in saved
    assert "cash cover: Worked out for" in said
    assert "cash cover,>=,1.25" in saved


@pytest.fixture
def model(monkeypatch):
    with FakeModel() as model:
        monkeypatch.setenv("ASKFIN_MODEL", "little")
        monkeypatch.setenv("ASKFIN_MODEL_URL", model.url)
        yield model


def test_a_models_rows_are_checked_against_the_clause_and_logged(team, command, model):
    model.will_say({"rows": "coffee | 45 | month | | |"}, {"rows": "coffee | 40 | month | | |"})
    _, saved = command("# Perks\n\n1.1 Ana Petrov refunds $40 of beans monthly.")
    assert "coffee,40,month,policies/new.md,1.1" in saved
    assert "not a sum of money that the clause prints" in model.requests[1].body["messages"][-1]["content"]
    assert "Petrov" not in model.heard
    with team.store.db.read() as connection:
        assert "rules_drafted" in connection.scalars(select(chain.c.kind)).all()


@pytest.mark.parametrize(
    ("formula", "kept"),
    [
        ("cash_at_bank / trade_payables", True),
        ("cash_at_bank / 7", False),
        ("cash_at_bank / deposits", False),
    ],
)
def test_a_models_formula_uses_only_known_names_and_printed_numbers(command, model, formula, kept):
    model.will_say({"metrics": f"cover | {formula} |", "checks": ""})
    _, saved = command("# Covenants\n\n1.1 By cover we understand the ratio between our money and our bills.")
    assert (formula in saved) == kept


def test_the_console_asks_the_model_only_when_told_to(model, team):
    model.will_say({"rows": "glasses | 200 | year | | |"})
    draft = team.draft()
    draft.document("perks.md", PERKS)
    page = rules(draft, "perks.md")
    assert not model.requests
    assert "From the model" in words_of(draft.author.press(page, "Draft again with the model"))
