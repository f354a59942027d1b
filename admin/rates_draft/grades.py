"""A document's grades, spelt as `people` spells them. A rate under any other spelling would reach nobody."""

import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from company.folder.layout import tables_of
from company.folder.profile import read_profile
from company.folder.reader import TableReader
from company.folder.report import Report
from company.folder.words import fold
from core.settings import Settings
from core.store import Store
from permissions.identifiers import cut_identifiers


def grades_in(folder: Path) -> tuple[str, ...]:
    """Those of a folder's `people`, loaded or not. Its faults are left for the load to report."""
    layout = tables_of(folder, Report())
    if "people" not in layout.sources:
        return ()
    with TemporaryDirectory() as home:
        store = Store.open(Settings(home=Path(home), database_url=None))
        with closing(store.db):
            reader = TableReader(store, read_profile(layout, (), Report()), Report(), cut_identifiers)
            tables = reader.read_sources({"people": layout.sources["people"]}, folder)
    return tuple(tables["people"].vocabulary.get("grade", ())) if "people" in tables else ()


def respelt(printed: str, known: tuple[str, ...]) -> list[str]:
    """One column may be for several grades, each printed at more length than `people` has it."""
    return [
        max((grade for grade in known if _opens(part, grade)), key=len, default=part)
        for part in printed.split("、")
    ]


def _opens(printed: str, grade: str) -> bool:
    """A plural opens with its grade, and L10 does not open with L1."""
    whole_word = "(?:s|es)?(?![a-z0-9])" if grade[-1:].isascii() else ""
    return bool(re.match(re.escape(fold(grade)) + whole_word, fold(printed)))
