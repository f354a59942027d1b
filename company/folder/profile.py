"""`company.yaml`, and what to assume where it is silent."""

from collections.abc import Iterable

from babel.numbers import get_territory_currencies

from company.folder import cells
from company.folder.layout import Layout, validated
from company.folder.report import Report
from company.schema import Profile
from core.text.language import main_language

FILE = "company.yaml"
_CODES = {"country": cells.country, "currency": cells.currency, "timezone": cells.timezone}
HOME_CURRENCY = {"en": "USD", "zh": "CNY"}


def read_profile(layout: Layout, documents: Iterable[str], report: Report) -> Profile:
    """`documents` are their texts, which tell the language if the file does not."""
    stated = {name: value for name, value in layout.read_settings("company", report).items() if value}
    for name in _CODES.keys() & stated.keys():
        try:
            stated[name] = _CODES[name](str(stated[name]))
        except cells.BadCell as bad:
            report.problem(FILE, None, bad.key, column=name, value=stated.pop(name))
    if isinstance(reminders := stated.get("reminders"), dict) and "at" in reminders:
        reminders["at"] = str(reminders["at"]).zfill(5)
    language = stated.get("language") or main_language(documents)
    local = get_territory_currencies(stated["country"]) if "country" in stated else []
    assumed = {
        "language": language,
        "currency": local[0] if local else HOME_CURRENCY.get(str(language), "USD"),
        "timezone": "UTC",
    }
    if unsaid := [f"{name}: {value}" for name, value in assumed.items() if name not in stated]:
        report.note(FILE, None, "assumed", settings=", ".join(unsaid))
    settings = assumed | stated
    return validated(Profile, settings, FILE, report) or Profile(currency=settings["currency"])
