import pytest

from tools.processes.amounts import SMALLEST, UNLIMITED, read_band
from tools.processes.words import acts

ACTS = {
    "approve": [
        "Approve payment request",
        "Purchase request approval",
        "Approval by CFO",
        "CFO sign-off",
        "付款申请审批",
        "提交总经理审批",
    ],
    "pay": [
        "Pay approved invoice",
        "Treasury pays supplier",
        "Run payment batch",
        "Claim is paid by payroll",
        "支付已审批款项",
        "审批通过后付款",
    ],
    "request": [
        "File a claim",
        "Employee requests payment",
        "Submit claim for approval",
        "申请付款",
        "付款申请",
    ],
    "file": ["Clerk files the voucher", "Record retention", "付款凭证归档"],
    "approve pay": ["Approve and pay", "审批并付款"],
    "": [
        "Send payment reminder",
        "Wait for approval",
        "Distribute pay slips",
        "Check invoice and payment",
        "Customer pays",
        "通知付款",
        "等待审批",
    ],
}


@pytest.mark.parametrize(("name", "expected"), [(name, act) for act, names in ACTS.items() for name in names])
def test_what_a_step_does(name, expected):
    assert acts(name) - {"check", "other"} == set(expected.split())


@pytest.mark.parametrize(("condition", "low", "high"), [
    ("≤ 1,500", SMALLEST, 1500_00),
    ("${amount > 5000}", 5000_01, UNLIMITED),
    ("amount >= 1000 && amount < 5000", 1000_00, 4999_99),
    ("1000<金额≤5000", 1000_01, 5000_00),
    ("Over USD 5k?", 5000_01, UNLIMITED),
    ("not over 500", SMALLEST, 500_00),
    ("> 1.000,50 €", 1000_51, UNLIMITED),
    ("EUR 1.000 to 2.500.000", 1000_00, 2500000_00),
    ("≤ 499,9", SMALLEST, 499_90),
    ("over 10 000", 10000_01, UNLIMITED),
    ("1-5万", 10000_00, 50000_00),
    ("1万元（不含）至5万元（含）", 10000_01, 50000_00),
    ("大于五万", 50000_01, UNLIMITED),
])  # fmt: skip
def test_a_band_of_amounts(condition, low, high):
    band = read_band(condition)
    assert (band.low, band.high) == (low, high)


@pytest.mark.parametrize(
    "condition",
    [
        "> 30 days",
        "> 10%",
        "amount > 5000 or foreign",
        "> 1.250 million",
        "> 1,00,000",
        "< 5 or > 9",
        "Level 2",
    ],
)
def test_anything_else_is_not_guessed_at(condition):
    assert read_band(condition) is None
