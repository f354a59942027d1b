"""The form's own rules: what each line may hold, and which lines must agree."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from core.data_files import read_yaml
from core.errors import UserError
from core.text.characters import normalised

Values = dict[str, str]

REQUIRED = ("name", "tax_class", "street", "locality", "tin")
FIELDS = ("name", "business_name", "tax_class", "exempt_code", "fatca_code", "street", "locality", "tin")
FOREIGN = "foreign"
CORPORATIONS = ("c_corporation", "s_corporation", "llc_c", "llc_s")
MAY_USE_SSN = ("individual", "trust")
"""A grantor trust reports under its grantor's number."""
LONGEST_LINE = 70

SSN = re.compile(r"(?<![\d-])\d{3}-\d\d-\d{4}(?![\d-])")
EIN = re.compile(r"(?<![\d-])\d\d-\d{7}(?![\d-])")
_LOCALITY = re.compile(r"[^\d,]+,? [A-Za-z. ]{2,20},? \d{5}(-\d{4})?")


@cache
def word_lists() -> dict[str, dict[str, list[str]]]:
    return read_yaml(Path(__file__).with_name("words.yaml"))


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold().replace(".", ""))


def classify(written: str) -> str:
    """Empty where the words do not settle which box is ticked."""
    said = set(words_of(written)).difference(word_lists()["ignored"])
    for name, spellings in word_lists()["classes"].items():
        if any(said == set(words_of(spelling)) for spelling in spellings):
            return name
    return ""


def missing(values: Mapping[str, object]) -> list[str]:
    return [field for field in REQUIRED if not values.get(field)]


def masked(field: str, value: str) -> str:
    return f"{'SSN' if SSN.fullmatch(value) else 'EIN'} …{value[-4:]}" if field == "tin" else value


def accept(known: Mapping[str, str], offered: Mapping[str, str]) -> tuple[Values, dict[str, UserError]]:
    """The offered values that the form can take, tidied, and what is wrong with each of the others.

    A number may be offered as `ssn`, as `ein`, or as `tin` where its hyphens or the classification say which.
    """
    tidy = {field: normalised(value) for field, value in offered.items()}
    given = {field: value for field, value in tidy.items() if value}
    accepted: Values = {}
    faults = {}
    for field in FIELDS:
        try:
            tax_class = accepted.get("tax_class") or known.get("tax_class", "")
            if field == "tin" and given.keys() & {"tin", "ssn", "ein"}:
                accepted[field] = _tin(given, tax_class)
            elif field in given:
                accepted[field] = _READERS.get(field, _line)(given[field], tax_class)
        except UserError as fault:
            faults[field] = fault
    return accepted, faults


def consistent(values: Mapping[str, str]) -> Values:
    """Without whatever a later answer has ruled out, such as an SSN once the vendor proves a corporation."""
    kept = accept({}, values)[0]
    if kept.get("business_name", "").casefold() == kept.get("name", "").casefold():
        kept.pop("business_name", None)  # line 2 is for a name that differs
    return kept


def _line(value: str, tax_class: str) -> str:
    if len(value) > LONGEST_LINE:
        raise UserError("w9.too_long", most=LONGEST_LINE)
    if not value.isprintable() or "?" in value.encode("cp1252", "replace").decode("cp1252"):
        raise UserError("w9.not_latin")
    if SSN.search(value) or EIN.search(value) or re.search(r"\d{9}", value):
        raise UserError("w9.number_misplaced")  # these lines are shown to people
    return value


def _tax_class(value: str, _: str) -> str:
    if found := classify(value):
        return found
    raise UserError("w9.which_class")


def _locality(value: str, tax_class: str) -> str:
    if not _LOCALITY.fullmatch(_line(value, tax_class)):
        raise UserError("w9.not_a_locality")
    return value


def _exempt_code(value: str, tax_class: str) -> str:
    if value not in map(str, range(1, 14)):
        raise UserError("w9.not_an_exempt_code")
    if tax_class == "individual":
        raise UserError("w9.individual_not_exempt")
    if value == "5" and tax_class not in (*CORPORATIONS, "nonprofit", ""):
        raise UserError("w9.not_a_corporation")
    return value


def _fatca_code(value: str, tax_class: str) -> str:
    if not re.fullmatch("[A-Ma-m]", value):
        raise UserError("w9.not_a_fatca_code")
    if tax_class == "individual":
        raise UserError("w9.individual_not_exempt")
    return value.upper()


def _tin(given: Mapping[str, str], tax_class: str) -> str:
    (kind, written), *others = [(kind, given[kind]) for kind in ("ssn", "ein", "tin") if kind in given]
    if others:
        raise UserError("w9.one_number")
    written = re.sub("[ ‐-―]+", "-", written)
    digits = written.replace("-", "")
    if not re.fullmatch("[0-9]{9}", digits) or len(set(digits)) == 1:
        raise UserError("w9.not_a_number")
    shape = "ssn" if SSN.fullmatch(written) else "ein" if EIN.fullmatch(written) else ""
    if kind == "tin":
        kind = shape or ("" if tax_class in (*MAY_USE_SSN, "") else "ein")
    if not kind or shape not in (kind, ""):
        raise UserError("w9.which_number")
    if kind == "ssn" and tax_class not in (*MAY_USE_SSN, ""):
        raise UserError("w9.needs_ein")
    return f"{digits[:3]}-{digits[3:5]}-{digits[5:]}" if kind == "ssn" else f"{digits[:2]}-{digits[2:]}"


_READERS: dict[str, Callable[[str, str], str]] = {
    "tax_class": _tax_class,
    "locality": _locality,
    "exempt_code": _exempt_code,
    "fatca_code": _fatca_code,
}
