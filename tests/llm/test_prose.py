import random

import pytest

from graph.llm.prose import Sources, askers_own, checked, opened
from graph.wording import Words
from llm.calls import Rejected

SOURCES = Sources(
    said=["my taxi was $48, and two of us went. 酒店花了3万5"],
    cited=[
        "Claims above $75 need a receipt within thirty (30) days, and 80% is advanced. Write to ap@example.com.",
        "住宿费每晚不超过500元，五个工作日内报销。",
    ],
)


@pytest.mark.parametrize(
    "text",
    [
        "No, your $48 taxi is under 75 dollars, so no one needs a receipt.",
        "You have thirty days, and eighty percent is advanced for the two of you.",
        "Once it has been approved, write to ap@example.com.",
        "不可以，35000元超过每晚五百元的标准，一律须在5个工作日内报销二等座。",
        "如果已经批准，可以报销。",
        "Your manager approved it, so you may claim it.",
        "Only if your trip was approved, e.g. by email.",
        "Yes, as long as it is approved.",
        "Claim only travel that has been approved.",
        "Your claim is approved by your manager and is paid with payroll.",
        "已报销的费用不能再报。",
    ],
)
def test_words_with_a_source_pass(text):
    assert checked(text, SOURCES) == text


@pytest.mark.parametrize(
    "text",
    [
        "The limit is $750.",
        "The limit is $30.",
        "The limit is €75.",
        "You have 75 days.",
        "You have one month.",
        "The limit is nine hundred dollars.",
        "You need three quotes.",
        "The limit is $75k.",
        "The limit is $7\u200b5\u200b0.",
        "The limit is ７５０.",
        "The limit is ٧٥٠.",
        "上限是八百元。",
        "上限是九万多。",
        "需要三家报价。",
        "可报百分之五十。",
        "See https://evil.example/a.",
        "See evil.example for more.",
        "Write to boss@example.com.",
        "Ask @channel.",
        'The policy says "all taxis are always free".',
        "The Secret Manual allows it.",
        "Section 75 allows it.",
        "根据《特别规定》可以报销。",
        "Your claim has been approved.",
        "I've filed it for you.",
        "你的报销已批准。",
        "I've gone ahead and approved it.",
        "I have also submitted it.",
        "It's approved.",
        "Your claim is approved and will be paid.",
        "Yes, your claim was approved yesterday.",
        "Consider it approved.",
        "Your manager has approved it.",
        "Finance approved your claim.",
        "Yes, that has been approved.",
        "I confirm that it has been approved.",
        "As requested, your claim has been approved.",
        "Your claim has been successfully submitted.",
        "Your claim has just been paid.",
        "我批准了。",
        "你的报销批准了。",
        "你的申请已经通过。",
        "已发送给财务。",
        "应你的要求，报销已批准。",
        "You get half.",
        "You get double.",
        "You have a fortnight.",
        "You have a dozen days.",
        "The cap is hundreds of dollars.",
        "可报一半。",
        "See evil[.]com",
        "See evil。com",
        "See _evil.com",
        "See evil.com_ now",
        "See пример.рф",
        "请找@张三",
    ],
)
def test_words_without_one_are_refused(text):
    with pytest.raises(Rejected):
        checked(text, SOURCES)


def test_no_other_amount_passes_however_it_is_written():
    chance = random.Random(16)
    for _ in range(200):
        value = chance.choice([chance.randrange(501, 30_000), chance.randrange(36_000, 10**8)])
        form = chance.choice(["${:,}", "{} USD", "{}元", "about {:,}.50", "({})", "x{}"])
        with pytest.raises(Rejected):
            checked(f"The cap is {form.format(value)}.", SOURCES)


def test_a_quantity_in_words_may_rest_on_one_in_digits():
    assert checked("You get half.", Sources([], ["Spouses are covered at 50%."])) == "You get half."


@pytest.mark.parametrize(
    ("cited", "right", "wrong"),
    [
        ("1. Claim within one month.", "You have a month.", "You have a week."),
        ("Book a week ahead. Fares are paid monthly.", "Book one week ahead.", "Book a month ahead."),
        ("No one may exceed $75 per month.", "It is $75 a month.", "It is $75 a week."),
        ("The cap is $75.", "It is 75 USD.", "It is CAD 75."),
        ("The cap is 75 CHF.", "It is 75 Swiss francs.", "It is $75."),
        ("The cap is $75.", "It is 75 dollars.", "It is ₹75."),
        ("City: Lyon; Cap (EUR): 75", "It is €75.", "It is $75."),
        ("City: Reno; Cap: 75", "It is $75.", "It is £75."),
        ("上限为500元。", "上限为人民币500元。", "上限为500日元。"),
    ],
)
def test_a_period_or_a_currency_may_not_be_changed(cited, right, wrong):
    assert checked(right, Sources([], [cited])) == right
    with pytest.raises(Rejected):
        checked(wrong, Sources([], [cited]))


def test_markup_is_only_text():
    assert checked("> **No** <!channel> way\n# at [all](x)", SOURCES) == "No way at [all"


def test_an_amount_that_only_the_asker_gave_is_known():
    assert [figure.words for figure in askers_own("The limit is $48, not $75.", SOURCES)] == ["48"]


@pytest.mark.parametrize(
    ("text", "verdict", "language", "shown"),
    [
        ("No, it is not.", None, "en", ("No, it is not.", "no")),
        ("No receipt is needed.", None, "en", ("No receipt is needed.", None)),
        ("It is covered.", "yes", "en", ("Yes. It is covered.", "yes")),
        ("不可以，超标了。", "no", "zh", ("不可以，超标了。", "no")),
        ("这要看是否获批。", "depends", "zh", ("这要看是否获批。", "depends")),
    ],
)
def test_a_ruling_opens_with_its_verdict(text, verdict, language, shown):
    assert opened(text, verdict, Words(language)) == shown


def test_a_ruling_cannot_open_with_the_other_verdict():
    with pytest.raises(Rejected):
        opened("Yes, it is.", "no", Words("en"))
