"""What was read off a receipt, and what its sender has said of it since."""

import re
from datetime import date
from decimal import Decimal
from typing import Literal, Self

from pydantic import BaseModel

from core.money import Money
from core.text.tokens import terms
from tools.citing import SentenceId
from tools.rates import Where

MAX_MEGABYTES = 15
MAX_CLAIM_MEGABYTES = 50
MOST_RECEIPTS = 20
SUFFIXES = (".pdf", ".jpg", ".jpeg", ".png", ".webp", ".ofd", ".xml", ".zip")
Fact = Literal["total", "currency", "day", "count", "place"]


class Line(BaseModel, frozen=True):
    name: str
    amount: Decimal
    is_extra: bool = False
    """If the bill is a hotel's, this is not the room."""


def words_of(name: str) -> set[str]:
    """By which a line is known. The stem of "movies" is "movy", so "movie" is given that too."""
    return {re.sub("ie$", "y", word) for word in terms(name)}


class Ruling(BaseModel, frozen=True):
    """A model's reading of the policy's prose. It holds no words of the model's."""

    verdict: Literal["yes", "no", "depends"]
    lines: list[int] = []
    """Those that it is about, counted from 1. With none, it is about the whole receipt."""
    sentences: list[SentenceId] = []
    generation: int
    """Of the company's data. In another, the same sentences may stand elsewhere."""


class Facts(BaseModel, frozen=True):
    """Those that the sender can correct. Whatever is not certain is left empty."""

    merchant: str = ""
    total: Decimal | None = None
    currency: str = ""
    day: date | None = None
    tax: Decimal | None = None
    item: str = ""
    """The rate that it is held against, such as `lodging`."""
    count: int | None = None
    """The nights or the people that it pays for."""
    place: Where | None = None


class Receipt(Facts, frozen=True):
    id: str = ""
    file: str = ""
    """The file's name, as it may be shown."""
    suffix: str = ""
    size: int = 0
    sha256: str = ""
    by_ocr: bool = False
    guesses: dict[Fact, list[str]] = {}
    """Readings of a fact that is not certain. They are offered, and never used."""
    currency_assumed: bool = False
    lines: list[Line] = []
    lines_come_to: Decimal | None = None
    """With the tax, tip, discount and rounding that are printed under them."""
    other_totals: list[Decimal] = []
    """Where an invoice's own text states its total twice, and differently."""
    marked: Literal["", "unpaid", "void"] = ""
    """Its own words say that it is no proof of payment."""
    number: str = ""
    """Of a Chinese invoice, as are the buyer's name and tax number."""
    buyer: str = ""
    buyer_tax_number: str = ""

    @property
    def amount(self) -> Money | None:
        return Money(value=self.total, currency=self.currency) if self.total and self.currency else None

    @property
    def adds_up(self) -> bool:
        return self.total is not None and self.lines_come_to == self.total

    @property
    def missing(self) -> list[Fact]:
        needed: tuple[Fact, ...] = ("total", "currency", "day")
        return [name for name in needed if not getattr(self, name)]

    def corrected(self, said: Facts) -> Self:
        changes = {name: value for name, value in said if value not in (None, "")}
        return self.model_copy(update=changes | ({"currency_assumed": False} if said.currency else {}))
