"""The gazetteer's index of names, which `scripts/build_places.py` builds.

It is adapted from GeoNames (https://www.geonames.org), under CC BY 4.0, the Unicode CLDR and GB/T 2260.
"""

import gzip
import json
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from core.text.characters import HAN_RANGE

INDEX_FILE = Path(__file__).with_name("places.json.gz")
WORD_FILE = Path(__file__).with_name("place_words.yaml")
_LETTERS = rf"[^\W_{HAN_RANGE}]+"
WORD = re.compile(rf"[{HAN_RANGE}]|{_LETTERS}(?:['’](?!s\b){_LETTERS})*")
_SHORTENED = {"saint": "st", "fort": "ft", "mount": "mt"}


class Entry(NamedTuple):
    name: str
    kind: str
    """`city`, `region`, `country`, or `abbreviation` for a region's postal letters."""
    country: str
    region: str
    population: int


def fold(word: str) -> str:
    """São, Xi'an and Saint as people type them: sao, xian, st."""
    if not word.isascii():
        word = "".join(
            char for char in unicodedata.normalize("NFKD", word) if not unicodedata.combining(char)
        )
    word = word.lower().replace("'", "").replace("’", "")
    return _SHORTENED.get(word, word)


def key_of(name: str) -> str:
    return " ".join(map(fold, WORD.findall(name)))


@cache
def word_lists() -> dict[str, Any]:
    return dict(yaml.load(WORD_FILE.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(map(key_of, word_lists()[name].split()))


def entries(key: str) -> list[Entry]:
    """The places of that name, largest first."""
    rows = (row.split(",") for row in index().get(key, "").split("|") if row)
    return [Entry(name, kind, country, region, int(people)) for name, kind, country, region, people in rows]


def index() -> Mapping[str, str]:
    """Each name's places, packed in one string to load quickly. The mere beginning of a name has none."""
    packed: Mapping[str, str] = built()["index"]
    return packed


@cache
def known_places() -> frozenset[str]:
    """Countries and large cities, in lower case and in Chinese."""
    return frozenset(built()["well_known"])


def us_state_name(code: str) -> str:
    """The code itself, if no state has it."""
    return str(built()["us_states"].get(code, code))


@cache
def built() -> Mapping[str, Any]:
    return dict(json.loads(gzip.decompress(INDEX_FILE.read_bytes())))
