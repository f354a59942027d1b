import pytest
from hypothesis import given
from hypothesis import strategies as st

from company.schema import Vendor
from core.errors import UserError
from graph.workflows.phrases import verdict_in
from tests.support.office import blank_w9
from tools.actions.mailbox import read_email
from tools.actions.plans import NeedsClarification, Parameter, Plan, Recipe, Rejected, compile_plan, recipes
from tools.actions.settings import ActionSettings
from tools.actions.w9 import pdf, rules
from tools.actions.w9.reading import address_lines, values_in
from tools.actions.w9.record import is_foreign

VENDOR = {"vendor": Parameter(value="V-1", words="Acme")}


def compiled(harborline, recipe, given=VENDOR, who="denise.kowalski"):
    return compile_plan(recipe, given, harborline.assistant.context(f"{who}@example.com").principal, 60)


def test_the_compiler_adds_what_the_contracts_require(harborline):
    plan = compiled(harborline, recipes()["collect_w9"])
    hear_back = ["wait_for_reply", "judge_reply", "ask_person"]
    assert [step.action for step in plan.steps] == [
        *("look_up", "send_email", *hear_back, "fill_form", "request_signature", *hear_back),
        *("file_document", "write_record", "hand_over", "notify"),
    ]
    assert Plan.model_validate_json(plan.model_dump_json()).terms() == plan.child().terms() == plan.terms()
    assert plan.child().child().child().child().child() is None


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ({"a": {"action": "wire_money"}}, "unknown_action"),
        ({"a": {"action": "fill_form", "uses": "b"}, "b": {"action": "send_email", "uses": "a"}}, "cycle"),
        ({"a": {"action": "look_up"}, "b": {"action": "file_document", "uses": "a"}}, "wrong_wiring"),
        ({"a": {"action": "fill_form", "uses": "absent"}}, "wrong_wiring"),
    ],
)
def test_a_faulty_recipe_is_rejected(harborline, steps, reason):
    recipe = Recipe(name="x", version=1, needs="vendors", parameters={"vendor": "name"}, steps=steps)
    assert compiled(harborline, recipe) == Rejected(reason)


def test_rights_and_parameters_are_checked(harborline):
    w9 = recipes()["collect_w9"]
    assert compiled(harborline, w9, who="tom.lindqvist") == Rejected("beyond_rights")
    assert compiled(harborline, w9, {}) == NeedsClarification("vendor")
    assert compiled(harborline, w9, {"vendor": Parameter(value=7)}) == NeedsClarification("vendor")
    assert compiled(harborline, w9, {**VENDOR, "to": Parameter(value="x")}) == Rejected("wrong_wiring")


@pytest.mark.parametrize(
    ("tax_class", "offered", "expected"),
    [
        ("", {"tax_class": "S-Corp."}, "s_corporation"),
        ("", {"tax_class": "L.L.C. taxed as a partnership"}, "llc_p"),
        ("", {"tax_class": "corporation"}, "w9.which_class"),
        ("", {"tax_class": "LLC"}, "w9.which_class"),
        ("individual", {"ssn": "219 09 9999"}, "219-09-9999"),
        ("individual", {"tin": "12–3456789"}, "12-3456789"),
        ("individual", {"tin": "123456789"}, "w9.which_number"),
        ("individual", {"ssn": "12-3456789"}, "w9.which_number"),
        ("individual", {"ssn": "219099999", "ein": "123456789"}, "w9.one_number"),
        ("partnership", {"tin": "１２３４５６７８９"}, "12-3456789"),
        ("llc_c", {"ssn": "219-09-9999"}, "w9.needs_ein"),
        ("trust", {"ein": "000000000"}, "w9.not_a_number"),
        ("individual", {"exempt_code": "5"}, "w9.individual_not_exempt"),
        ("partnership", {"exempt_code": "5"}, "w9.not_a_corporation"),
        ("c_corporation", {"exempt_code": "14"}, "w9.not_an_exempt_code"),
        ("c_corporation", {"fatca_code": "d"}, "D"),
        ("", {"locality": "Chicago, IL"}, "w9.not_a_locality"),
        ("", {"name": "Dana 219-09-9999"}, "w9.number_misplaced"),
        ("", {"name": "王芳"}, "w9.not_latin"),
    ],
)
def test_the_forms_own_rules(tax_class, offered, expected):
    accepted, faults = rules.accept({"tax_class": tax_class}, offered)
    assert [*accepted.values(), *(fault.key for fault in faults.values())] == [expected]


@given(
    st.dictionaries(
        st.sampled_from([*rules.FIELDS, "ssn", "ein"]), st.text() | st.from_regex(r"[0-9-]{9,11}")
    )
)
def test_what_is_accepted_once_is_accepted_again_unchanged(offered):
    accepted = rules.accept({}, offered)[0]
    assert rules.accept({}, accepted) == (accepted, {})


@pytest.mark.parametrize(
    "tax_class", [name for name in rules.word_lists()["classes"] if name != rules.FOREIGN]
)
def test_a_filled_form_reads_back(tax_class):
    lines = {
        "name": "Núñez (Jr) & Co",
        "tax_class": tax_class,
        "street": "1 Mill Rd",
        "locality": "Racine, WI 53403",
    }
    assert pdf.values_on(pdf.fill(blank_w9(), {**lines, "tin": "12-3456789"}, "Acme")) == {
        **lines,
        "ein": "123456789",
    }


@pytest.mark.parametrize(
    "document", [b"", b"%PDF-1.7 cut short", b"\x89PNG", blank_w9()[:2000]], ids=range(4)
)
def test_a_scan_or_a_damaged_form_has_no_values(document):
    assert pdf.values_on(document) == {}


@pytest.mark.parametrize(
    ("address", "street", "locality"),
    [
        ("1 Mill Rd, Suite 4, Racine, WI 53403, USA", "1 Mill Rd, Suite 4", "Racine, WI 53403"),
        ("1 Mill Rd\nSt. Paul MN 55101-1234", "1 Mill Rd", "St. Paul MN 55101-1234"),
        ("1 Mill Rd, Rear, Santa Fe, New Mexico 87501", "1 Mill Rd, Rear", "Santa Fe, New Mexico 87501"),
        ("1 Mill Rd, Rear, Racine, WI", "1 Mill Rd, Rear", "Racine, WI"),
        ("1 Mill Rd", "1 Mill Rd", None),
    ],
)
def test_an_address_becomes_two_lines(address, street, locality):
    lines = address_lines(address)
    assert (lines["street"], lines.get("locality")) == (street, locality)


@pytest.mark.parametrize(
    ("address", "foreign"), [("1 Quay, Cork, Ireland", True), ("1 Elm, Macon, Georgia", False), ("", False)]
)
def test_an_unclassified_vendor_is_foreign_by_its_address(address, foreign):
    assert is_foreign(Vendor(id="1", name="A", address=address)) is foreign


@pytest.mark.parametrize(
    ("email", "values"),
    [
        ("Our number is 12-3456789.\n> Name on your tax return:", {"tin": "12-3456789"}),
        ("> Federal tax classification: C corp", {"tax_class": "C corp"}),
        ("Either 12-3456789 or 219-09-9999", {}),
        ("Call 312-555-0142 about PO 12-34567890", {}),
    ],
)
def test_values_in_an_email(email, values):
    assert values_in(email) == values


def test_an_email_in_html_keeps_its_lines():
    raw = (
        b"From: A <A@x.org>\nContent-Type: text/html\n\n<div>Name: <b>A &amp; B</b><br>EIN: 12-3456789</div>"
    )
    reply, _ = read_email(raw)
    assert (reply.sender, values_in(reply.words)) == ("a@x.org", {"name": "A & B", "ein": "12-3456789"})


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Yes, go ahead please", "approved"),
        ("批准吧", "approved"),
        ("不同意", "rejected"),
        ("cancel RUN-BCDFGHJ", "cancelled"),
        ("approved?", ""),
        ("do not approve", ""),
        ("approve it but make it 20k", ""),
        ("ok", ""),
    ],
)
def test_a_verdict_in_chat_says_nothing_else(text, verdict):
    assert verdict_in(text) == verdict


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"WEBHOOK_URL": "http://erp.example.com"}, "WEBHOOK_URL"),
        ({"WEBHOOK_URL": "https://erp.example.com"}, "WEBHOOK_SECRET"),
        ({"SMTP_HOST": "mail.example.com"}, "MAIL_FROM"),
        ({"IMAP_HOST": "mail.example.com", "IMAP_SECURITY": "none"}, "IMAP_SECURITY"),
        ({"WAIT_MINUTES": "43201"}, "WAIT_MINUTES"),
    ],
)
def test_unsafe_settings_are_refused(monkeypatch, settings, named):
    for name, value in settings.items():
        monkeypatch.setenv(f"ASKFIN_{name}", value)
    with pytest.raises(UserError, match=named):
        ActionSettings.from_environment()
