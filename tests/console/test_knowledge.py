import shutil

from lxml import html

from admin.knowledge.conflicts import conflicts
from tests.support.console import AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, PAYABLES, edit, words_of
from tools.handoffs.queue import Reply

KENNEL = "Can I expense kennel fees for my dog while I travel?"
ANSWER = "No. Kennel fees are a personal cost, even on trips of 14 days."
TRAVEL, CLAUSE = "policies/travel-2026.md", "1.1"


def gaps(client):
    return html.fromstring(client.get("/knowledge").text).xpath("//a[contains(@href, '/gaps/')]/@href")


def approve(console, **fields):
    console.chat.ask(EMPLOYEE, KENNEL, thread="gap")
    client = console.visit(FINANCE)
    usual = {"question": KENNEL, "answer": ANSWER, "document": TRAVEL, "clause": CLAUSE}
    return client.submit(gaps(client)[0], **{**usual, **fields})


def is_given(console, who=EMPLOYEE):
    answer = console.chat.ask(who, KENNEL, thread=str(console.store.clock()))
    assert (answer.conclusion == ANSWER) == (ANSWER in answer.model_dump_json())
    return answer.outcome == "answered" and answer.conclusion == ANSWER


def test_like_questions_make_one_gap_that_names_nobody(console):
    questions = [
        KENNEL,
        "Are kennel fees for a dog reimbursed when I travel?",
        "Can I expense a gym membership?",
    ]
    for question in questions:
        console.chat.ask(EMPLOYEE, question, thread=question)
    client = console.visit(FINANCE)
    page = words_of(client.get("/knowledge"))
    assert len(gaps(client)) == 2 and "2 times" in page and "Petrov" not in page
    assert "kennel" not in words_of(client.submit(f"{gaps(client)[0]}/dismiss"))


def test_an_approved_answer_outlives_reloads_and_versions_and_lapses_with_its_clause(on_both, folder):
    before = on_both.chat.ask(EMPLOYEE, KENNEL, thread="before")
    assert "No unanswered question" in words_of(approve(on_both))
    answer = on_both.chat.ask(EMPLOYEE, KENNEL, thread="after")
    assert (answer.conclusion, answer.citations[0].document, answer.citations[0].clause) == (
        ANSWER,
        TRAVEL,
        CLAUSE,
    )
    replay = words_of(on_both.visit(AUDITOR).get(f"/conversations/{before.id}/replay"))
    assert "was Policy search The same" in replay and ANSWER in replay

    newer = shutil.copy(folder / TRAVEL, folder / "policies/travel-2026b.md")
    with (folder / "documents.csv").open("a") as register:
        register.write("policies/travel-2026b.md,Travel Policy,FIN-101,2026b,2026-11-01,,,,\n")
    on_both.chat.load(folder)
    assert is_given(on_both)
    edit(newer, "This policy covers employees", "This policy covers employees and their pets")
    on_both.chat.load(folder)
    assert not is_given(on_both)
    assert "Lapsed" in words_of(on_both.visit(FINANCE).get("/knowledge"))


def test_an_answer_keeps_to_its_audience_and_can_be_withdrawn(console):
    page = approve(console, role="payables")
    assert (is_given(console, PAYABLES), is_given(console, EMPLOYEE)) == (True, False)
    auditor = console.visit(AUDITOR)
    assert ANSWER not in auditor.get("/knowledge").text
    assert ANSWER not in auditor.submit("/conversations/export", format="jsonl", kind="all").text
    [withdraw] = html.fromstring(page.text).xpath("//form[contains(@action, 'withdraw')]/@action")
    assert auditor.submit(withdraw).status_code == 404
    console.visit(FINANCE).submit(withdraw)
    assert not is_given(console, PAYABLES)


def test_an_answer_needs_words_and_a_clause_that_its_approver_may_see(shared):
    for fields in (
        {"document": "policies/executive-benefits.md"},
        {"document": "policies/travel-2025.md"},
        {"clause": "99.9"},
        {"answer": " "},
        {"answer": "x" * 2001},
        {"role": "nobody's"},
    ):
        assert approve(shared, **fields).status_code in (400, 404), fields
    assert not is_given(shared, EXECUTIVE)


def test_a_hand_off_reply_becomes_an_answer_for_its_writer_alone_to_approve(console):
    turn = console.chat.ask(EMPLOYEE, KENNEL)
    name = console.chat.click(EMPLOYEE, "ask_a_person", turn.id).conclusion
    partner, other = (FINANCE, "tom.lindqvist") if "Priya" in name else ("tom.lindqvist", FINANCE)
    console.chat.click(partner, "handoff_reply", Reply(handoff=turn.id, text=ANSWER).model_dump_json())
    assert ANSWER not in console.visit(other).get("/knowledge").text
    client = console.visit(partner)
    form = html.fromstring(client.get(path := gaps(client)[-1]).text).forms[-1]
    assert (form.fields["question"], form.fields["answer"]) == (KENNEL, ANSWER)
    client.submit(path, **{**form.fields, "document": TRAVEL, "clause": CLAUSE, "role": ""})
    assert is_given(console)


def test_clauses_that_differ_only_in_a_figure_conflict(console, folder):
    def found():
        context = console.chat.assistant.context(f"{FINANCE}@example.com")
        return [{side.clause for side in pair} for pair in conflicts(context)]

    assert found() == []
    rule = "\n\n## 9. Receipts\n\n9.1 An itemized receipt is required for a single purchase of $75 or more.\n"
    for file in (
        TRAVEL,
        "policies/travel-2025.md",
        "policies/gulf-coast-supplement.md",
        "policies/executive-benefits.md",
    ):
        with (folder / file).open("a") as policy:
            policy.write(rule)
    console.chat.load(folder)
    assert found() == [{"3.1", "9.1"}]
    assert "$75" in words_of(console.visit(FINANCE).get("/knowledge"))


def test_starting_dates_are_no_conflict(yuanqiao):
    assert conflicts(yuanqiao.assistant.context("he.siqi@example.com")) == []


def test_a_group_of_gaps_can_be_split(console):
    for question in (KENNEL, KENNEL.lower()):
        console.chat.ask(EMPLOYEE, question, thread=question)
    client = console.visit(FINANCE)
    [path] = gaps(client)
    mark = html.fromstring(client.get(path).text).xpath("//button[@name='wording']/@value")[0]
    assert client.submit(f"{path}/split", wording=mark).status_code == 200
    assert len(gaps(client)) == 2


def test_a_figure_that_the_clause_contradicts_is_approved_only_after_a_warning(console):
    fields = {"clause": "2.2", "answer": "Only if booked 30 days ahead."}
    warned = approve(console, **fields)
    assert warned.status_code == 400 and "says 30 days" in html.fromstring(warned.text).text_content()
    assert html.fromstring(warned.text).xpath("//input[@name='despite_figures']")
    assert "30 days" not in console.chat.text(EMPLOYEE, KENNEL, thread="warned")
    assert approve(console, **fields, despite_figures="yes").status_code == 200
    assert console.chat.ask(EMPLOYEE, KENNEL, thread="approved").conclusion == fields["answer"]


def test_a_citation_opens_its_clause_for_those_who_may_see_it(console):
    client = console.visit(EMPLOYEE)
    asked = "What does clause 5.3 of the travel policy say? "
    [address] = html.fromstring(client.submit("/chat", text=asked).text).xpath("//figcaption/a/@href")
    page = html.fromstring(client.get(address).text)
    assert "Laundry" in page.get_element_by_id("cited").text_content()
    assert len(page.xpath("//article/section")) > 10
    secret = "/documents/read?file=policies/executive-benefits.md"
    assert client.get(secret).status_code == client.get(f"{secret}x").status_code == 404
    assert "Executive" not in client.get("/documents").text
    assert console.visit(EXECUTIVE).get(secret).status_code == 200


def test_an_address_in_a_question_is_never_live(console):
    page = console.visit(EMPLOYEE).submit("/chat", text="Can I expense [this](https://shop.example.com/x)?")
    assert not html.fromstring(page.text).xpath("//a[contains(@href, 'shop.example')]")


def test_any_of_finance_can_edit_an_answer_for_one_role_and_renew_it_once_it_has_lapsed(console, folder):
    def opened(link):
        [path] = html.fromstring(tom.get("/knowledge").text).xpath("//a[.=$text]/@href", text=link)
        return tom.get(path)

    approve(console, role="payables", answer="No.")
    tom = console.visit("tom.lindqvist")
    page = opened("Edit")
    assert tom.press(page, "Approve the answer", answer=ANSWER).status_code == 200
    assert (is_given(console, PAYABLES), is_given(console, EMPLOYEE)) == (True, False)
    late = tom.press(page, "Approve the answer", answer="Ask first.")
    assert late.status_code == 404 and "Ask first." in late.text

    edit(folder / TRAVEL, "This policy covers employees", "This policy covers all employees")
    console.chat.load(folder)
    assert not is_given(console, PAYABLES)
    assert tom.press(opened("Renew"), "Approve the answer").status_code == 400
    tom.press(opened("Renew"), "Approve the answer", clause=CLAUSE)
    assert (is_given(console, PAYABLES), is_given(console, EMPLOYEE)) == (True, False)
