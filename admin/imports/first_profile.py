"""A first `company.yaml`, for a folder that has none, from what its exports show."""

from collections import Counter
from collections.abc import Iterator, Sequence

from babel.numbers import get_territory_currencies

from admin.imports.planning import File
from company.exports.contents import country_code, currency_codes
from company.exports.pages import Page
from company.exports.vocabulary import TABLES
from company.folder.notation import read_figure
from company.folder.profile import HOME_CURRENCY
from company.folder.units import currencies_meant, units_of
from company.schema import Profile
from core.messages import say
from core.tabular import Formatted
from core.text.language import main_language


def first_profile(files: Sequence[File]) -> Profile:
    pages = [page for file in files for page in file.pages]
    language = main_language(" ".join(page.heads) for page in pages)
    votes = Counter(codes[0] for page in pages for codes in _currencies(page) if codes)
    months = ([period.number for period in page.periods.values() if period.unit == "month"] for page in pages)
    starts = {year[0] for year in months if len(year) == 12}
    currency = max(votes, key=votes.__getitem__, default=HOME_CURRENCY[language])
    return Profile(
        language=language,
        currency=currency,
        country=_country(pages, currency),
        fiscal_year_starts=min(starts) if len(starts) == 1 else 1,
    )


def _country(pages: Sequence[Page], currency: str) -> str:
    """Where most of the staff work, or else the currency's own. Empty if the two disagree."""
    votes = Counter(
        code
        for page in pages
        for at, head in enumerate(page.heads)
        if TABLES["people"].score("country", head)
        for row in page.sample
        if (code := country_code(row[at]))
    )
    country = max(votes, key=votes.__getitem__, default=currency[:2])
    return country if country != "EU" and currency in get_territory_currencies(country) else ""


def _currencies(page: Page) -> Iterator[Sequence[str]]:
    """What each row says, or its title for it."""
    stated = units_of([*page.title, *page.heads]).currencies
    columns = [at for at, head in enumerate(page.heads) if TABLES["actuals"].score("currency", head)]
    for row in page.sample[:200]:
        signs = (cell.shown.sign if isinstance(cell, Formatted) else read_figure(cell).unit for cell in row)
        marked = (currencies_meant(sign) for sign in signs if sign and not sign.isalpha())
        yield stated or next(filter(None, [*(currency_codes(row[at]) for at in columns), *marked]), ())


def written_profile(profile: Profile) -> str:
    stated = profile.model_dump(include={"currency", "language", "fiscal_year_starts"})
    return say(profile.language, "exports.first_profile", **stated, country=f'"{profile.country}"')
