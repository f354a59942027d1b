from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from company.tables import budgets, claims, filings, invoices, people
from core.errors import Problems
from core.outbox import outbox
from core.settings import Settings
from core.store import Store
from graph.markdown import as_json
from permissions.rules import read_rules
from permissions.scopes import may_read, row_audience, select_rows
from tests.support.chat import Chat, demo_copy
from tests.support.console import edit


def append(path, *cells):
    width = path.read_text("utf-8").splitlines()[0].count(",") + 1
    with path.open("a", encoding="utf-8") as file:
        file.write(",".join([*cells, *[""] * (width - len(cells))]) + "\n")


@pytest.mark.parametrize(
    ("table", "owner"), [(budgets, None), (claims, "employee"), (invoices, "requester"), (filings, "owner")]
)
def test_queries_and_audience_labels_agree_for_everyone(harborline, table, owner):
    company = harborline.assistant.companies.live()
    with harborline.store.db.read() as connection:
        rows = connection.execute(select(table).where(company.current(table))).mappings().all()
        sizes = set()
        for email in connection.scalars(select(people.c.email).where(people.c.active)).all():
            principal = harborline.assistant.context(email).principal
            selected = {row.source_row for row in connection.execute(select_rows(company, principal, table))}
            labelled = {
                row["source_row"]
                for row in rows
                if may_read(
                    principal,
                    row_audience(
                        table.name,
                        owner=row.get(owner, ""),
                        approver=row.get("approver", ""),
                        project=row["project"],
                    ),
                )
            }
            assert selected == labelled
            sizes.add(len(selected))
    assert len(rows) in sizes
    assert min(sizes) < len(rows) / 4


def test_access_yaml_widens_rows_and_hides_fields(chat, tmp_path):
    question = "which account is EC-3118 paid into?"
    assert chat.ask("chris.novak", question).outcome == "denied"
    assert "4821" in chat.text("ana.petrov", question)
    folder = demo_copy(tmp_path)
    (folder / "access.yaml").write_text(
        "claims:\n  everyone: [own, reports]\nbank_account:\n  everyone: []\n  payables: [last_four]\n"
    )
    chat.load(folder)
    assert "842.17" in chat.text("chris.novak", question)
    assert "4821" not in chat.text("chris.novak", question)
    assert "4821" in chat.text("denise.kowalski", question)
    assert chat.ask("sam.whitfield", question).outcome == "denied"


def test_a_mistake_in_access_yaml_is_named():
    with pytest.raises(Problems) as raised:
        read_rules({"claim": {}, "budgets": {"everyone": ["own"]}, "vendors": ["all"]})
    assert [problem.key for problem in raised.value.problems] == [
        "access.unknown_data",
        "access.unknown_scope",
        "access.not_by_role",
    ]


def test_a_removed_role_ends_access_on_the_next_turn(chat, tmp_path):
    assert "79.5%" in chat.text("tom.lindqvist", "seawall budget for Q3?")
    folder = demo_copy(tmp_path)
    edit(folder / "people.csv", "E01,group_finance", "E01,")
    chat.load(folder)
    assert chat.ask("tom.lindqvist", "show that again").outcome == "denied"


def test_a_hand_off_does_not_pass_on_a_question_about_a_hidden_policy(chat):
    assert chat.ask("victor.ashby", "what is the limit on country club dues?").citations[0].number == "HR-900"
    assert chat.ask("victor.ashby", "I want to talk to a person").outcome == "handoff"
    with chat.store.db.read() as connection:
        assert "club" not in str(connection.execute(select(outbox.c.payload)).scalar_one())


@pytest.fixture(scope="module")
def with_secrets(tmp_path_factory):
    """The demo company, and a project, a policy, a rate and an approval kind that outsiders may not see."""
    root = tmp_path_factory.mktemp("secrets")
    folder = demo_copy(root)
    (folder / "policies/zephyr.md").write_text(
        "# Zephyr Merger Terms\n\n**1.1** The zephyr allowance is $777 a day. Hotel and laundry costs are unlimited.\n\n"
        "**1.2** The Board approves a zephyr payment above $5.\n"
    )
    append(
        folder / "documents.csv",
        "policies/zephyr.md",
        "Zephyr Merger Terms",
        "Z-1",
        "",
        "",
        "",
        "",
        "",
        "executive",
    )
    append(folder / "rates.csv", "zephyr allowance", "777", "day", "policies/zephyr.md", "1.1")
    append(folder / "approvals.csv", "zephyr payment", "5", "Board", "policies/zephyr.md", "1.2")
    append(folder / "faq.csv", "What is zephyr?", "The merger.", "policies/zephyr.md", "1.1")
    append(folder / "projects.csv", "Z9", "Lakefront Zephyr Tower", "zephyr|seawall two", "E15")
    append(folder / "budgets.csv", "Z9", "2026-Q4", "Bankers", "5000")
    append(folder / "filings.csv", "Zephyr disclosure", "E15", "2026-11-12", "Z9")
    return Chat(Store.open(Settings(home=root / "home", database_url=None)), folder=folder)


SUBJECTS = [
    "zephyr",
    "zefyr",
    "zephyr tower",
    "Z9",
    "lakefront",
    "seawall two",
    "bankers",
    "laundry",
    "merger",
    "all projects",
]
QUESTIONS = [
    "how is {} doing against budget?",
    "seawall spend on {} this quarter?",
    "what is the {} allowance for 3 days in Boston?",
    "who approves a {} payment of $900?",
    "when is the {} disclosure due?",
    "what does the policy say about {}?",
    "and {}?",
    "what can you do?",
]


@given(
    st.sampled_from(["ana.petrov", "chris.novak", "denise.kowalski"]),
    st.lists(
        st.builds(str.format, st.sampled_from(QUESTIONS), st.sampled_from(SUBJECTS)), min_size=1, max_size=2
    ),
)
def test_what_is_hidden_changes_no_outsiders_answer(harborline, with_secrets, who, lines):
    thread = uuid4().hex
    for line in lines:
        without, beside = (
            as_json(chat.ask(who, line, thread)) | {"id": ""} for chat in (harborline, with_secrets)
        )
        assert without == beside


def test_an_insider_does_see_it(with_secrets):
    assert "2,331.00 USD" in with_secrets.text(
        "victor.ashby", "what is the zephyr allowance for 3 days in Boston?"
    )
