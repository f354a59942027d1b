"""Filling the IRS's own PDF, and reading one that comes back."""

import logging
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from typing import Any

from company.snapshot import Company
from core.store import Store
from kb import document_store
from tools.actions.w9.rules import SSN, Values, classify

log = logging.getLogger(__name__)

LINES = {
    "name": "f1_01[0]",
    "business_name": "f1_02[0]",
    "exempt_code": "f1_05[0]",
    "fatca_code": "f1_06[0]",
    "street": "f1_07[0]",
    "locality": "f1_08[0]",
}
LLC_LETTER, OTHER, REQUESTER = "f1_03[0]", "f1_04[0]", "f1_09[0]"
NUMBERS = {"ssn": ("f1_11[0]", "f1_12[0]", "f1_13[0]"), "ein": ("f1_14[0]", "f1_15[0]")}
BOXES = ("individual", "c_corporation", "s_corporation", "partnership", "trust", "llc", "other")
"""Those of line 3a, in the order of their fields."""
_OTHERS = {"nonprofit": "Tax-exempt organization", "government": "Government entity"}
_EXPECTED = {*LINES.values(), LLC_LETTER, OTHER, REQUESTER, *NUMBERS["ssn"], *NUMBERS["ein"], "c1_1[6]"}


def blank_form(store: Store, company: Company) -> bytes | None:
    """The company's copy: whichever PDF in `forms/` has the form's fields, and nothing written in them."""
    for document in company.documents.values():
        if (
            document.kind == "form"
            and document.file.lower().endswith(".pdf")
            and _is_blank(store, document.digest)
        ):
            return document_store.original(store, document.digest)
    return None


def fill(blank: bytes, values: Mapping[str, str], requester: str) -> bytes:
    from pypdf import PdfWriter

    tax_class, tin = values["tax_class"], values["tin"]
    box = BOXES.index(
        "other" if tax_class in _OTHERS else "llc" if tax_class.startswith("llc") else tax_class
    )
    entries = {
        **{name: values.get(field, "") for field, name in LINES.items()},
        **dict(zip(NUMBERS["ssn" if SSN.fullmatch(tin) else "ein"], tin.split("-"), strict=True)),
        f"c1_1[{box}]": f"/{box + 1}",
        LLC_LETTER: tax_class[-1].upper() if BOXES[box] == "llc" else "",
        OTHER: _OTHERS.get(tax_class, ""),
        REQUESTER: requester.encode("cp1252", "ignore").decode("cp1252"),
    }
    writer = PdfWriter(clone_from=BytesIO(blank))
    # Acrobat would show the empty XFA copy of the form, and complain that its usage rights no longer hold.
    form: Any = writer.root_object["/AcroForm"]
    form.pop("/XFA", None)
    writer.root_object.pop("/Perms", None)
    written = {name: value for name, value in entries.items() if value}
    writer.update_page_form_field_values(writer.pages[0], written, auto_regenerate=False)
    writer.write(filled := BytesIO())
    return filled.getvalue()


def values_on(document: bytes) -> Values:
    """What is typed in the form's fields. Nothing for a scan, a photograph or another form."""
    fields = _fields(document)
    if not fields.keys() >= _EXPECTED:
        return {}
    values = {field: fields[name] for field, name in LINES.items()}
    values |= {kind: "".join(fields[name] for name in names) for kind, names in NUMBERS.items()}
    ticked = [box for at, box in enumerate(BOXES) if fields.get(f"c1_1[{at}]", "") not in ("", "/Off")]
    spelled = {"llc": f"llc {fields[LLC_LETTER]}", "other": fields[OTHER]}
    if len(ticked) == 1:
        values["tax_class"] = classify(spelled.get(ticked[0], ticked[0]))
    return {field: value for field, value in values.items() if value}


@lru_cache(maxsize=256)
def _is_blank(store: Store, digest: str) -> bool:
    content = document_store.original(store, digest) or b""
    return _fields(content).keys() >= _EXPECTED and not values_on(content)


def _fields(document: bytes) -> Values:
    from pypdf import PdfReader

    if not document.startswith(b"%PDF-"):
        return {}
    try:
        fields = PdfReader(BytesIO(document)).get_fields() or {}
        return {name.rpartition(".")[2]: str(field.get("/V") or "") for name, field in fields.items()}
    except Exception as error:  # a damaged or locked file is still shown to a person, as a scan is
        log.info("a form's fields cannot be read: %s", type(error).__name__)
        return {}
