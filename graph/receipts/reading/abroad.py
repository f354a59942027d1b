"""Whether a receipt's address is in another country, where `$` and 02/11 may mean something else."""

import re
from collections.abc import Sequence

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_symbol, get_territory_currencies

from company.gazetteer import find_places
from company.place_index import us_state_name
from graph.receipts.reading.figures import FIGURE
from graph.receipts.words import pattern
from tools.receipts.files.layout import Row

ADDRESS = slice(1, 6)
"""Its rows. The first is the merchant's name, and a Tokyo Grill may be anywhere."""
_BEFORE_A_ZIP = re.compile(r"\b([A-Z]{2}) \d{5}\b")


def country_abroad(rows: Sequence[Row], home: str) -> str:
    """Empty unless every place in the address lies in one other country."""
    unpriced = (row.text for row in rows[ADDRESS] if not FIGURE.search(row.text))
    texts = [text for text in unpriced if not pattern("printed.to_a_person").search(text)]
    if home == "US" and any(us_state_name(code) != code for code in _BEFORE_A_ZIP.findall(" ".join(texts))):
        return ""
    places = find_places(pattern("printed.street").sub(" ", " , ".join(texts)))
    countries = {place.country for place in places if place.country}
    return countries.pop() if len(countries) == 1 and home not in countries else ""


def currency_of(country: str, *, as_dollars: bool) -> str:
    """With `as_dollars`, only one that is written `$` there."""
    currency = next(iter(get_territory_currencies(country)), "")
    if not (currency and as_dollars):
        return currency
    try:
        return currency if "$" in get_currency_symbol(currency, Locale.parse(f"und_{country}")) else ""
    except (UnknownLocaleError, ValueError):
        return ""
