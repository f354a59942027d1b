"""The tables and fields of `columns.yaml`, and how well a header names each."""

import re
from functools import cache, cached_property, lru_cache
from pathlib import Path

from pydantic import BaseModel

from company.folder.units import stated_units
from company.folder.words import plain
from core.data_files import read_yaml
from core.text.characters import HAN_RANGE

_COLUMNS = read_yaml(Path(__file__).with_name("columns.yaml"))
WORDS = read_yaml(Path(__file__).with_name("words.yaml"))
LOOSELY = 0.45
"""The score of a header that only fits a field's pattern."""
PACKED = " > "
"""Between the header of a column that holds several values, and the name of one of them."""


def key(header: str) -> str:
    return re.sub(r"[^\w#%]|_", "", plain(header).casefold())


def spelt_out(header: str) -> str:
    """`InvoiceDate` and `INVOICE_DATE` as `invoice date`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_\s]+", " ", plain(header)).casefold()


@cache
def _pattern(name: str) -> re.Pattern[str]:
    group, _, inner = name.partition(".")
    return re.compile(WORDS[group][inner] if inner else WORDS[group])


@lru_cache(maxsize=20_000)
def says(name: str, text: str) -> bool:
    """Whether the text fits this pattern of `words.yaml`."""
    return bool(text and _pattern(name).search(re.sub(rf"(?<=[{HAN_RANGE}])\s+", "", plain(text).casefold())))


@lru_cache(maxsize=5_000)
def forms(header: str) -> tuple[tuple[str, float], ...]:
    """The header, then what is left of it without a remark or the name of its group, each worth less."""
    text = plain(header).rpartition(PACKED)[2]
    bare = re.sub(r"\s*[(\[][^()\[\]]*[)\]]\W*$", "", text)
    remark = text[len(bare) :]
    if stated_units(last := text.rpartition(" ")[2]) != stated_units("") and last != text and not remark:
        bare, remark = text.removesuffix(last), last
    parts = re.split(r"\s*[:.|]\s*|\s-\s|(?<=[^\x00-\x7f])\d*[-_ ]", bare)
    found = [(text, 1.0), (bare, 0.98 if stated_units(remark) != stated_units("") else 0.85)]
    if len(parts) > 1:
        found.append((parts[0] if key(parts[-1]) in ("name", "名称") else parts[-1], 0.8))
    return tuple((key(form), worth) for form, worth in found if key(form))


class Field(BaseModel, frozen=True, coerce_numbers_to_str=True):
    kind: str
    names: tuple[str, ...]
    like: str = ""
    several: bool = False

    @cached_property
    def ranks(self) -> dict[str, float]:
        return {
            key(name): 1 - 0.3 * place / len(self.names) for place, name in reversed([*enumerate(self.names)])
        }


class Table(BaseModel, frozen=True):
    needs: list[list[str]]
    titles: str
    cues: str
    against: str = "(?!)"
    fields: dict[str, Field]

    @cached_property
    def listed(self) -> frozenset[str]:
        return frozenset(name for field in self.fields.values() for name in field.ranks) | _UNUSED

    def score(self, name: str, header: str) -> float:
        """From 0 to 1. A header that is listed for one field is never taken loosely for another."""
        field = self.fields[name]
        for form, worth in forms(header):
            if form in self.listed:
                return field.ranks.get(form, 0) * worth
        return LOOSELY if field.like and re.search(field.like, spelt_out(header).rpartition(PACKED)[2]) else 0


_UNUSED = frozenset(map(key, _COLUMNS["unused"]))
TABLES = {name: Table(**table) for name, table in _COLUMNS["tables"].items()}
_KNOWN = frozenset(name for table in TABLES.values() for name in table.listed)


def known_as(header: str) -> str:
    """The listed header that this is a form of, or nothing."""
    return next((form for form, _ in forms(header) if form in _KNOWN), "")
