"""Policy replies through the whole turn, on a small handbook."""

import pytest
from click.testing import CliRunner

from admin.publish import prepare, publish
from bot.cli.main import askfin
from bot.slack.blocks import render
from company.snapshot import Companies
from core.settings import Settings
from core.store import Store
from graph.markdown import as_markdown
from graph.nlu import reader
from tests.support.chat import Chat
from tests.support.folders import write_folder
from tools.citing import SentenceId, quote_sentences
from tools.policies import PolicyQuery, top_passages

FILLER = " ".join(
    f"Form {letter} is kept in the archive room with the other old papers." for letter in "ABCDEFGHIJ"
)
HANDBOOK = f"""
    # Staff Handbook

    ## 1. Wellbeing
    Gym membership is reimbursed up to $50 a month.

    ## 2. Supplier invoices
    A supplier invoice may exceed its order by 5% without a new approval.

    ## 3. Ordering a laptop
    To order a laptop:

    1. Ask your manager to agree in writing.
    2. Choose a model in the [laptop catalogue](https://it.example.com/laptops).
    3. Send the laptop order to desk@example.com.

    ## 4. Taxis
    {FILLER}

    Taxi fares to the airport are reimbursed. However, a limousine is not.

    ## 5. Mileage
    Driving your own car is paid at $0.60 a mile.
"""
FILES = {
    "policies/handbook.md": HANDBOOK,
    "policies/费用.md": "# 费用规定\n\n第一条 本规定适用于全体员工。\n\n第十二条 办理商务签证的费用由公司承担。\n",
    "policies/board.md": "# Board Perks\n\n## 7. Yachts\nDirectors may charter a yacht.\n",
    "documents.csv": """
        file,title,visible_to
        policies/handbook.md,Staff Handbook,
        policies/费用.md,费用规定,
        policies/board.md,Board Perks,board
    """,
    "faq.csv": """
        question,answer,document,clause
        Can I expense a gym membership?,"Yes, up to $50 a month.",policies/handbook.md,1
    """,
}
GYM = "Can I expense a gym membership?"


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    store = Store.open(Settings(home=tmp_path_factory.mktemp("home"), database_url=None))
    return Chat(store, folder=write_folder(tmp_path_factory.mktemp("company"), FILES))


def ask(chat, text, thread=None):
    return chat.ask("anyone", text, thread=thread or text)


def test_an_approved_answer_goes_to_its_own_question_alone(chat):
    assert ask(chat, "is my gym membership reimbursed?").conclusion == "Yes, up to $50 a month."
    for other in ("golf", "Netflix", "professional"):
        answer = ask(chat, f"Can I expense a {other} membership?")
        assert answer.outcome != "answered", other
        assert "Yes" not in answer.model_dump_json()


@pytest.mark.parametrize(
    "question",
    [
        "What interest do we pay a supplier on a late invoice?",
        "The order was $2,000. What may the supplier invoice exceed it by?",
        "How much can I spend on a laptop?",
        "How long does a laptop order take?",
        "I took 3 taxis to the airport at $40 each, how much do I get back?",
    ],
)
def test_a_figure_that_no_sentence_gives_is_not_answered(chat, question):
    assert ask(chat, question).outcome != "answered"


@pytest.mark.parametrize(
    "question",
    [
        "Can I expense a gym membership for my wife?",
        "Is a taxi to the office reimbursed?",
        "Do I need approval for a gym membership?",
    ],
)
def test_a_rule_for_another_person_purpose_or_act_is_only_related(chat, question):
    assert ask(chat, question).outcome == "related"


def test_a_similar_question_is_offered_after_the_rules_and_not_as_one_of_them(chat):
    text = as_markdown(ask(chat, "Can I expense a golf membership?", "offer"))
    assert text.index("> Gym membership") < text.index("similar question") < text.index(f"1. {GYM}")


@pytest.mark.parametrize(
    "question",
    ["How much is left in my wellbeing budget?", "Is a forged invoice for $3,000 taken out of my pay?"],
)
def test_with_no_books_a_question_goes_to_the_documents(chat, question):
    assert ask(chat, question).outcome in ("related", "not_found")


def test_search_is_weighed_against_the_chance_of_chatter(chat, monkeypatch):
    def outcome(chatter):
        def classify(text, language):
            odds = dict.fromkeys(real(text, language), 0.0) | {"policy": 1 - chatter, "off_topic": chatter}
            return dict(sorted(odds.items(), key=lambda pair: -pair[1]))

        monkeypatch.setattr(reader, "classify", classify)
        return ask(chat, "Can I expense a hire bicycle?", f"chatter {chatter}").outcome

    real = reader.classify
    assert (outcome(0.0), outcome(0.45)) == ("related", "not_found")


def test_an_approver_may_be_named_by_initials(store):
    answer = Chat(store).ask("margaret.okafor", "Do I need the CFO to approve a $200 purchase?")
    assert (answer.outcome, answer.verdict) == ("answered", "no")


def test_steps_keep_their_order_and_their_links(chat):
    answer = ask(chat, "How do I order a laptop?")
    text = as_markdown(answer)
    assert answer.outcome == "answered"
    assert (
        text.index("> 1. Ask")
        < text.index("> 2. Choose a model in the laptop catalogue.")
        < text.index("> 3.")
    )
    assert "laptop catalogue: https://it.example.com/laptops" in text
    blocks = render(answer, console="https://askfin.example.com")
    parts = [
        part for block in blocks if block["type"] == "rich_text" for part in block["elements"][0]["elements"]
    ]
    *quoted, source = [(part["text"], part["url"]) for part in parts if part["type"] == "link"]
    assert quoted == [
        ("https://it.example.com/laptops",) * 2,
        ("desk@example.com", "mailto:desk@example.com"),
    ]
    assert source[1] == "https://askfin.example.com/documents/read?file=policies%2Fhandbook.md&clause=3#cited"


def test_a_long_clause_gives_the_rule_with_its_exception_and_the_rest_on_a_tap(chat):
    answer = ask(
        chat, "Just got back from a long week away, so tired. Is a taxi to the airport reimbursed?", "t"
    )
    assert (
        answer.citations[0].quote == "Taxi fares to the airport are reimbursed. However, a limousine is not."
    )
    assert FILLER in ask(chat, answer.buttons[0].value, "t").citations[0].quote


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("What does clause 5 say?", "$0.60 a mile"),
        ("show me section 2 of the staff handbook", "5%"),
        ("第十二条原文是什么", "商务签证"),
    ],
)
def test_a_clause_is_read_by_its_label(chat, question, words):
    answer = ask(chat, question)
    assert answer.outcome == "answered"
    assert words in answer.citations[0].quote


def test_a_label_that_two_documents_have_is_asked_about(chat):
    asked = ask(chat, "What does clause 1 say?", "two")
    assert (asked.outcome, len(asked.options)) == ("clarify", 2)
    assert "Gym" in ask(chat, asked.options[0], "two").citations[0].quote


def test_a_hidden_clause_reads_as_an_absent_one(chat):
    hidden, absent = (as_markdown(ask(chat, f"What does clause {label} say?")) for label in "78")
    assert hidden.replace("7", "8") == absent


def test_the_top_passages_are_visible_ones_and_can_be_quoted_by_sentence(chat):
    context = chat.assistant.context("anyone@example.com")
    found = top_passages(context, PolicyQuery(question="order a laptop or a yacht", day=context.today), 20)
    assert "yacht" not in found.model_dump_json()
    ids = [id for id, _ in found.passages[0].sentences]
    [citation] = quote_sentences(context, [ids[3], ids[1]])
    assert [line[:2] for line in citation.quote.splitlines()] == ["To", "1.", "3."]
    with pytest.raises(LookupError):
        quote_sentences(context, [SentenceId("policies/board.md", 0, 0)])


def loaded(store, folder, files):
    prepared = prepare(store, write_folder(folder, files))
    publish(store, prepared, "test")
    return [note.message() for note in prepared.notes if note.file == "faq.csv"]


def test_a_faq_entry_lapses_with_its_clause_until_it_is_reworded(store, tmp_path):
    chat = Chat(store, folder=write_folder(tmp_path / "a", FILES))
    changed = {**FILES, "policies/handbook.md": HANDBOOK.replace("a month.", "a month, for permanent staff.")}
    for again in "bc":
        [note] = loaded(store, tmp_path / again, changed)
        assert "lapsed" in note
        assert "Yes" not in as_markdown(ask(chat, GYM, again))
    reworded = {**changed, "faq.csv": FILES["faq.csv"].replace("a month.", "a month, if permanent.")}
    assert loaded(store, tmp_path / "d", reworded) == []
    assert ask(chat, GYM).conclusion.startswith("Yes")
    chat.assistant.close()


def test_a_faq_entry_that_cites_no_clause_lapses_with_those_on_its_subject(store, tmp_path):
    files = {**FILES, "faq.csv": FILES["faq.csv"].replace("handbook.md,1", "handbook.md,")}
    assert loaded(store, tmp_path / "a", files) == []
    elsewhere = HANDBOOK.replace("agree in writing", "agree by email")
    assert loaded(store, tmp_path / "b", {**files, "policies/handbook.md": elsewhere}) == []
    withdrawn = HANDBOOK.replace("reimbursed up to $50 a month", "no longer reimbursed")
    [note] = loaded(store, tmp_path / "c", {**files, "policies/handbook.md": withdrawn})
    assert "lapsed" in note


def test_a_faq_entry_that_contradicts_its_clause_is_never_given(tmp_path):
    store = Store.open()
    [note] = loaded(store, tmp_path / "a", {**FILES, "policies/handbook.md": HANDBOOK.replace("$50", "$35")})
    assert "$50" in note
    text = as_markdown(ask(Chat(store, folder=tmp_path / "a"), GYM))
    assert "$35" in text and "$50" not in text


def test_the_starters_readme_is_no_policy_even_without_a_register(tmp_path):
    assert CliRunner().invoke(askfin, ["init", str(tmp_path / "new")]).exit_code == 0
    for file in (tmp_path / "new").glob("*.*"):
        if file.name != "README.md":
            file.unlink()
    store = Store.open()
    publish(store, prepare(store, tmp_path / "new"), "test")
    assert sorted(Companies(store).live().documents) == ["forms/expense-claim.md", "policies/travel.md"]
