import pytest
from hypothesis import given
from hypothesis import strategies as st

from permissions.identifiers import cut_identifiers

CUT = [
    ("my card 4111111111111111.", "my card [card …1111]."),
    ("4111 1111 1111 1111", "[card …1111]"),
    ("4111-1111-1111-1111, thanks", "[card …1111], thanks"),
    ("4111.1111.1111.1111", "[card …1111]"),
    ("4111\u00a01111\u00a01111\u00a01111", "[card …1111]"),
    ("3782 822463 10005", "[card …0005]"),
    ("4111 1111 1111 1111 500 dollars", "[card …1111] 500 dollars"),
    ("4111 1111 1111 1111 12/29", "[card …1111] 12/29"),
    ("on 2026-03-05 4111111111111111 was charged", "on 2026-03-05 [card …1111] was charged"),
    ("4111111111111111 5500005555555559", "[card …1111] [card …5559]"),
    ("卡号４１１１１１１１１１１１１１１１请查", "卡号[card …1111]请查"),
    ("打到账号6217 0012 3456 7890 123里", "打到账号[account …0123]里"),
    ("send 500 USD 314159265358 please", "send 500 USD [account …5358] please"),
    ("to 314159265358 USD 500", "to [account …5358] USD 500"),
    ("acct314159265358", "acct[account …5358]"),
    ("my account number is 31415926", "my account number is [account …5926]"),
    ("use 3141592653 instead", "use [number …2653] instead"),
    ("20-45-77 31415926", "[account …5926]"),
    ("GB82 WEST 1234 5698 7654 32 is mine", "[IBAN …5432] is mine"),
    ("be68 5390 0754 7034 from now on", "[IBAN …7034] from now on"),
    ("DE89370400440532013001", "[IBAN …3001]"),
    ("ssn 078-05-1120", "ssn [ID …1120]"),
    ("SSN: 078051120", "SSN: [ID …1120]"),
    ("身份证11010519491231002X已交", "身份证[ID …002X]已交"),
    ("110105 19491231 002x", "[ID …002x]"),
    ("NI is AB 12 34 56 C", "NI is [ID …456C]"),
    ("EIN 12-3456789", "EIN [tax ID …6789]"),
    ("税号91350100M000100Y43。", "税号[tax ID …0Y43]。"),
]
KEPT = [
    "1,250,000.00 USD and $125000000 and 1234567890.55",
    "预算1250000000元，已用123456789.12",
    "is 250000 too much for the company card?",
    "the account has 250000 left",
    "account balance 1234567",
    "2026-03-01 - 2026-03-31, 2026-03-01-2026-03-31, 01-03-2026 05-03-2026",
    "20260301-20260331 or 202601-202612",
    "compare 2023 2024 2025 2026",
    "bands of 1000 2500 5000 10000",
    "a rate of 0.123456789",
    "call +86 139 1234 5678 or 13912345678 or 212-555-0147",
    "PO 4500012345 and INV-2026-000123",
    "FY26 plan with 2025 data from 2024",
]


@pytest.mark.parametrize(("text", "cut"), CUT)
def test_an_identifier_keeps_only_its_type_and_last_four(text, cut):
    assert cut_identifiers(text) == cut
    assert cut_identifiers(cut) == cut


@pytest.mark.parametrize("text", KEPT)
def test_amounts_dates_and_references_stay(text):
    assert cut_identifiers(text) == text


def test_the_companys_own_ids_stay_but_do_not_shield_a_card():
    ours = {"202603050001", "RB-202603050002", "1111"}.__contains__
    text = "查202603050001和RB-202603050002, 4111 1111 1111 1111"
    assert cut_identifiers(text, ours) == "查202603050001和RB-202603050002, [card …1111]"


@given(
    number=st.text("123456789", min_size=14, max_size=19),
    gap=st.sampled_from(["", " ", "-", "\u3000"]),
    wide=st.booleans(),
    around=st.sampled_from(["{}", "pay {} today", "请转到{}谢谢", "({})", "*{}*", "for 3 nights, {}."]),
)
def test_no_long_number_survives_however_it_is_typed(number, gap, wide, around):
    typed = gap.join(number[at : at + 4] for at in range(0, len(number), 4))
    if wide:
        typed = typed.translate({code: code + 0xFEE0 for code in range(48, 58)})
    left = sum(map(str.isdigit, cut_identifiers(around.format(typed))))
    assert left - sum(map(str.isdigit, around)) <= 7
