import pytest

from graph.llm.phrasing import Worded, checked_wording
from llm.calls import Rejected

CAP = "Employees may claim lodging up to $180 per night in cities and $120 per night elsewhere."
BAN = "Alcohol is not reimbursed unless a client attends."
WHO = "Directors may book business class on overnight flights."
DUE = "员工应在出差结束后15日内提交报销单。"


@pytest.mark.parametrize(
    ("quote", "wording"),
    [
        (CAP, "You may claim lodging up to $180 per night in cities, and $120 per night elsewhere."),
        (BAN, "Your alcohol will not be reimbursed unless a client attends."),
        (DUE, "你需要在出差结束后15日内提交报销单。"),
    ],
)
def test_a_faithful_wording_passes(quote, wording):
    assert checked_wording(quote, Worded(wording=wording)) == wording


@pytest.mark.parametrize(
    ("quote", "wording"),
    [
        (CAP, CAP.replace("180", "280")),
        (CAP, CAP.replace("$", "€").replace("Employees", "You")),
        (CAP, "You may claim lodging up to $120 per night in cities and $180 per night elsewhere."),
        (CAP, "You may claim lodging up to $180 per night elsewhere and $120 per night in cities."),
        (CAP, "You may claim lodging up to $180 per night."),
        (CAP, f"{CAP} That is $540 in all."),
        (CAP, f"Yes. {CAP}"),
        (CAP, f"{CAP} See clause nine."),
        (CAP, f"{CAP} claim.in"),
        (CAP, f"<!here> {CAP}"),
        (BAN, "Alcohol is reimbursed unless a client attends."),
        (BAN, "Alcohol is not reimbursed."),
        (BAN, "Alcohol is reimbursed unless a client does not attend."),
        (WHO, "You may book business class on overnight flights."),
        (WHO, "Directors may book business class on flights."),
        (DUE, "你需要在出差结束前15日内提交报销单。"),
        (DUE, "你需要在出差结束后三十日内提交报销单。"),
    ],
)
def test_a_wording_that_changes_the_rule_is_refused(quote, wording):
    with pytest.raises(Rejected):
        checked_wording(quote, Worded(wording=wording))


@pytest.mark.parametrize("wording", ["", BAN])
def test_a_wording_that_adds_nothing_is_not_shown(wording):
    assert checked_wording(BAN, Worded(wording=wording)) == ""
