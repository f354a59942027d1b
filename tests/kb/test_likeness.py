import pytest

from admin.knowledge.grouping import Groups
from kb.figures import contradictions
from kb.likeness import answers

GYM = "Can I expense a gym membership?", "Yes, up to $50 a month."
FITNESS = "健身卡可以报销吗？", "可以，每月不超过200元。"
RECEIPT = "I lost a receipt. What do I do?", "Ask the merchant for a copy."
NUMBER = "What is our VAT registration number?", "It is GB 000 1234 00."
CARD = "How do I get a fuel card?", "Ask the fleet desk."
PAID = "When are expenses paid?", "Every Friday."
SMALL = "Do I need a receipt for a taxi under $25?", "No."


@pytest.mark.parametrize(
    ("entry", "asked"),
    [
        (GYM, "is my gym membership reimbursed"),
        (GYM, "Hi! Can I claim back gym memberships?"),
        (GYM, "how much can I expense for a gym membership"),
        (GYM, "does the company cover a fitness membership?"),
        (FITNESS, "请问健身卡能报吗"),
        (NUMBER, "A supplier is chasing me. What is our VAT registration number?"),
        (RECEIPT, "my taxi receipt went missing, what now"),
        (RECEIPT, "what do i do if i've lost my receipt"),
    ],
)
def test_an_answer_serves_its_question_in_other_words(entry, asked):
    assert answers(*entry, asked)


@pytest.mark.parametrize(
    ("entry", "asked"),
    [
        (GYM, "Can I expense a golf membership?"),
        (GYM, "Can I expense a Netflix membership?"),
        (GYM, "Can I expense a professional membership?"),
        (GYM, "Can I expense a spa membership?"),
        (GYM, "Can I expense a membership?"),
        (GYM, "Can I expense gym shoes?"),
        (GYM, "Can I expense a gym membership for my wife?"),
        (GYM, "My son wants to get fit. Can I expense his gym membership?"),
        (GYM, "Who approves a gym membership?"),
        (GYM, "Can I cancel my gym membership?"),
        (GYM, "I have a gym membership. Can I expense Spotify?"),
        (FITNESS, "高尔夫卡可以报销吗"),
        (FITNESS, "按摩卡可以报销吗"),
        (FITNESS, "视频会员可以报销吗"),
        (RECEIPT, "I lost my laptop. What do I do?"),
        (RECEIPT, "I have a receipt. What do I do?"),
        (NUMBER, "What is our company registration number?"),
        (CARD, "How do I get a library card?"),
        (CARD, "How do I cancel a fuel card?"),
        (CARD, "I have a fuel card. How do I get a parking permit?"),
        (PAID, "When are suppliers paid?"),
        (PAID, "When is the dividend paid?"),
        (PAID, "When is my expense sheet wanted, to be paid?"),
        (("When is the supplier payment run?", "On Mondays."), "Where do I send a supplier payment?"),
        (("发票盖章有什么要求？", "须盖发票专用章。"), "发票在哪里交"),
        (SMALL, "Do I need a receipt for a taxi?"),
        (SMALL, "Do I need a receipt for a taxi over $25?"),
        (SMALL, "Do I need a receipt for a taxi under $250?"),
        (("Can I fly business class?", "No."), "Can I fly economy class?"),
        (("Can I claim for my dog?", "Yes."), "Can I claim for my cat?"),
        (("Can I book a hotel before approval?", "No."), "Can I book a hotel after approval?"),
    ],
)
def test_an_answer_serves_no_other_question(entry, asked):
    assert not answers(*entry, asked)


def test_opposite_answers_and_other_subjects_are_never_grouped():
    tickets = [
        GYM,
        ("is a gym membership reimbursed", "Yes, it is."),
        ("Can I expense a gym membership?", "No, that is a personal cost."),
        ("Can I expense a gym membership?", "Yes, up to $80 a month."),
        ("Can I expense a golf membership?", "Yes, up to $50 a month."),
    ]
    groups = Groups()
    assert [groups.number(*ticket) for ticket in tickets] == [0, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("answer", "clause", "figures"),
    [
        ("Up to $50 a month.", "The limit is $60 a month.", ["$50"]),
        ("Within 30 days.", "Claim within forty-five (45) days, up to $30.", ["30 days"]),
        ("It is 10%.", "We hold back five percent.", ["10%"]),
        ("每人不超过500元。", "每人不超过六百元。", ["500元"]),
        ("£90.", "| Grade | Limit |\n| --- | --- |\n| A | 95 |", ["£90"]),
        ("Up to $1,500, within two weeks.", "At most 1500 dollars, within 14 days.", []),
        ("It is $0.67 a mile.", "The rate is 67 cents.", []),
        ("上限1万元。", "不得超过10000元。", []),
        ("Yes, up to $50. Call extension 4021.", "Wellbeing costs are covered as finance decides.", []),
    ],
)
def test_a_figure_is_contradicted_only_by_another_of_its_kind(answer, clause, figures):
    assert contradictions("", answer, clause) == figures
