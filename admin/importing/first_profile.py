"""A first `company.yaml`, for a folder that has none, from what its exports show."""

from collections import Counter
from collections.abc import Iterator, Sequence

from admin.importing.planning import File
from company.exports.contents import currency_codes
from company.exports.pages import Page
from company.exports.vocabulary import TABLES
from company.folder.notation import read_figure
from company.folder.profile import HOME_CURRENCY, language_of
from company.folder.units import currencies_meant, units_of
from company.schema import Profile
from core.messages import say
from core.tabular import Formatted


def first_profile(files: Sequence[File]) -> Profile:
    pages = [page for file in files for page in file.pages]
    language = language_of(" ".join(page.heads) for page in pages)
    votes = Counter(codes[0] for page in pages for codes in _currencies(page) if codes)
    months = ([period.number for period in page.periods.values() if period.unit == "month"] for page in pages)
    starts = {year[0] for year in months if len(year) == 12}
    return Profile(
        language=language,
        currency=max(votes, key=votes.__getitem__, default=HOME_CURRENCY[language]),
        fiscal_year_starts=min(starts) if len(starts) == 1 else 1,
    )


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
    return say(profile.language, "exports.first_profile", **stated)
