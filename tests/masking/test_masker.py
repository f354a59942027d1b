import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from permissions.masking.directory import Directory
from permissions.masking.masker import LONGEST_TEXT, Masker
from permissions.masking.placeholders import Placeholders

SITES = ["310 Fenwick Road", "77 Mill Lane Renovation", "Harbor Street", "学院路66号改造"]


@pytest.fixture(scope="module")
def masker():
    people = ["Will Price", "Zoë O'Hara-Ndlovu", "Austin Reyes", "Oyelaran Bamidele", "方向", "欧阳知夏"]
    return Masker(Directory(people, ["CC-4100", "7310", "ATLAS"], ["Austin", "格尔木"], SITES))


HIDDEN = [
    ("did will price get paid?", "did <PERSON_1> get paid?"),
    ("PRICE, WILL", "<PERSON_1>"),
    ("ask zoe o’hara-ndlovu", "ask <PERSON_1>"),
    ("is it with bamidele", "is it with <PERSON_1>"),
    ("方向的报销，知夏批了吗", "<PERSON_1>的报销，<PERSON_2>批了吗"),
    ("经办人：方 向", "经办人：<PERSON_1>"),
    ("I had lunch with Henrike van der Molen in Denver", "I had lunch with <PERSON_1> in Denver"),
    ("can tobias lindgren approve it?", "can <PERSON_1> approve it?"),
    ("请把发票交给郭晓峰或刘经理", "请把发票交给<PERSON_1>或<PERSON_2>"),
    ("和Jonathan Whitfield一起出差", "和<PERSON_1>一起出差"),
    ("ask <@U024BE7LH>", "ask <PERSON_1>"),
    ("a@corp.internal b@example.com, ok?", "<EMAIL_1> <EMAIL_2>, ok?"),
    ("邮箱ｌｉ＠ｅｘａｍｐｌｅ．ｃｎ请查", "邮箱<EMAIL_1>请查"),
    ("call (212) 555-0147 or +44 20 7946 0958.", "call <PHONE_1> or <PHONE_2>."),
    ("手机１３９１２３４５６７８找我", "手机<PHONE_1>找我"),
    ("卡号4111111111111111请查", "卡号<CARD_1>请查"),
    ("GB82 WEST 1234 5698 7654 32", "<IBAN_1>"),
    ("ssn 078-05-1120", "ssn <ID_1>"),
    ("it is [ID …1120] or [card ...1111]", "it is <ID_1> or <CARD_1>"),
    ("税号91350100M000100Y43", "税号<TAX_ID_1>"),
    ("passport no. K4821937", "passport no. <ID_1>"),
    ("from 192.168.4.20", "from <IP_ADDRESS_1>"),
    ("服务器10.0.0.7和fe80::1ff:fe23", "服务器<IP_ADDRESS_1>和<IP_ADDRESS_2>"),
    ("pay 16Yeky6GMjeNkAiNcBY7ZhrLoMSgg1BoyZ", "pay <ACCOUNT_1>"),
    ("write to PO Box 1450", "write to <ADDRESS_1>"),
    ("on a $95,000 salary", "on a <SALARY_1> salary"),
    ("my salary is $91,500, is 300 ok?", "my salary is <SALARY_1>, is 300 ok?"),
    ("我月薪23000元", "我月薪<SALARY_1>元"),
    ("the hotel at 48 Alder Street, Denver cost 180", "the hotel at <ADDRESS_1>, Denver cost 180"),
    ("post it to 9 Fenwick Road, Flat 2, Leeds LS1 4AP please", "post it to <ADDRESS_1> please"),
    ("寄到杭州市文三路128号3栋502室", "寄到杭州市<ADDRESS_1>"),
    ("is cc4100 or CC-9999 over?", "is <PROJECT_1> or <PROJECT_2> over?"),
    ("project 7310 and ATLAS spent 7310", "project <PROJECT_1> and <PROJECT_2> spent 7310"),
    ("who is <PERSON_1>?", "who is <TEXT_1>?"),
]
READABLE = [
    "will the price of 3 nights in Austin be over $1,250.00?",
    "whats the per diem in new york from 2026-03-03 to 2026-03-06",
    "## 1. Purpose\nMeals are reimbursed up to 75 USD a day for 14 days.",
    "| Chicago | 195 | 2026 |",
    "a budget of 1250000 against 1 200 000 in 2025",
    "A salary advance of up to 2,000 USD needs approval.",
    "下周去格尔木和成都出差3天，住宿费每晚450元，高铁二等座可以报销吗？谢谢",
    "福利费和加班费今年花了多少",
]


@pytest.mark.parametrize(("text", "masked"), HIDDEN)
def test_personal_data_becomes_a_placeholder(masker, text, masked):
    assert masker.mask(text, Placeholders()).text == masked


@pytest.mark.parametrize("text", READABLE)
def test_amounts_dates_cities_and_day_counts_stay(masker, text):
    assert masker.mask(text, Placeholders()).text == text


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("what did 310 Fenwick Road spend?", "what did 310 Fenwick Road spend?"),
        ("budget left on 77 mill lane", "budget left on 77 mill lane"),
        ("Harbor Street 2025 spend", "Harbor Street 2025 spend"),
        ("查一下学院路66号改造的预算", "查一下学院路66号改造的预算"),
        ("ask Will Price, 310 Fenwick Road", "ask <PERSON_1>, 310 Fenwick Road"),
        ("I live at 10 Fenwick Road", "I live at <ADDRESS_1>"),
        ("I live at 12 Harbor Street", "I live at <ADDRESS_1>"),
        ("I live at 310 Fenwick Road, Flat 2", "I live at <ADDRESS_1>"),
    ],
)
def test_a_project_named_like_an_address_stays_readable(masker, text, masked):
    listed = " / ".join(SITES)
    assert masker.mask(listed, Placeholders(), published=True).text == listed
    assert masker.mask(text, Placeholders(), in_clear=listed).text == masked


def test_the_name_of_a_project_that_the_asker_is_not_shown_is_masked_like_any_address(masker):
    masked = masker.mask("what did 310 Fenwick Road spend?", Placeholders(), in_clear="Harbor Street")
    assert masked.text == "what did <ADDRESS_1> spend?"


def test_a_value_keeps_its_placeholder_from_text_to_text(masker):
    placeholders = Placeholders()
    masker.mask("write to a@example.com", placeholders)
    assert masker.mask("b@example.com, a@example.com", placeholders).text == "<EMAIL_2>, <EMAIL_1>"


def test_a_text_beyond_the_limit_is_refused(masker):
    with pytest.raises(UserError, match="smaller pieces"):
        masker.mask("a" * (LONGEST_TEXT + 1), Placeholders())


SECRETS = ["a@example.com", "4111 1111 1111 1111", "078-05-1120", "Will Price", "欧阳知夏", "13912345678"]


@given(
    st.lists(
        st.tuples(
            st.sampled_from([*SECRETS, "<EMAIL_1>"]) | st.text(max_size=6),
            st.sampled_from([", ", "。", " and ", "\n", "; "]),
        ),
        max_size=5,
    )
)
def test_restoring_gives_back_the_original(masker, pieces):
    text, placeholders = "".join(map("".join, pieces)), Placeholders()
    masked = masker.mask(text, placeholders).text
    assert placeholders.restore(masked) == text
    assert not [secret for secret in SECRETS if secret in masked]
