"""Exact amounts with their currency. Rounding happens here and nowhere else."""

from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from typing import Annotated, Self

from babel.numbers import get_currency_precision
from pydantic import BaseModel, StringConstraints

CurrencyCode = Annotated[str, StringConstraints(to_upper=True)]


class CurrencyMismatch(ValueError):
    """Amounts in two currencies met without an exchange rate."""


def round_half_up(value: Decimal, places: int) -> Decimal:
    return value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP)


@cache
def minor_digits(currency: str) -> int:
    return get_currency_precision(currency)


def percent(part: Decimal, whole: Decimal) -> Decimal:
    return round_half_up(100 * part / whole, 1)


class Money(BaseModel, frozen=True):
    value: Decimal
    currency: CurrencyCode

    @classmethod
    def from_minor(cls, units: int, currency: str) -> Self:
        return cls(value=Decimal(units).scaleb(-minor_digits(currency)), currency=currency)

    @property
    def minor(self) -> int:
        return int(self.rounded().value.scaleb(minor_digits(self.currency)))

    def rounded(self) -> "Money":
        return Money(value=round_half_up(self.value, minor_digits(self.currency)), currency=self.currency)

    def __add__(self, other: "Money") -> "Money":
        if other.currency != self.currency:
            raise CurrencyMismatch(self.currency, other.currency)
        return Money(value=self.value + other.value, currency=self.currency)

    def __sub__(self, other: "Money") -> "Money":
        return self + other * -1

    def __mul__(self, factor: Decimal | int) -> "Money":
        return Money(value=self.value * factor, currency=self.currency)

    def __str__(self) -> str:
        """`1,350.00 USD`. A rate finer than the minor unit, such as 0.725 a mile, keeps its digits."""
        rounded = self.rounded().value
        return f"{rounded if rounded == self.value else self.value.normalize():,f} {self.currency}"
