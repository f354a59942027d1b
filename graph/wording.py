"""Catalogue messages with amounts, dates and lists written as the reader's language writes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from babel.numbers import get_currency_name

from core.answer import Answer, Outcome, Sheet
from core.messages import Language, catalogue, say
from core.money import Money
from tools.gate import Evidence
from tools.rates import Window


@dataclass(frozen=True)
class Words:
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        if isinstance(item := values.get("item"), str):
            values["item"] = self.item(item)
        shown = {name: value if name == "count" else self.show(value) for name, value in values.items()}
        return say(self.language, key, **shown)

    def show(self, value: object) -> str:
        match value:
            case Money():
                return self._money(value)
            case datetime():
                return f"{self.show(value.date())} {value:%H:%M %Z}"
            case date():
                return say(self.language, "words.date", day=value)
            case Window() if value.first == value.last:
                return self.show(value.first)
            case Window():
                return self("words.window", first=value.first, last=value.last)
            case Decimal():
                return f"{value:,f}"
            case list():
                return say(self.language, "words.comma").join(map(self.show, value))
            case None:
                return ""
        return str(value)

    def item(self, name: str) -> str:
        """The contract's items have names in each language; any other keeps the company's own."""
        return say(self.language, f"items.{name}") if name in catalogue("items") else name

    def quantity(self, count: Decimal | int, unit: str) -> str:
        return self(f"units.{unit}", count=count, number=count)

    def sentences(self, *parts: str) -> str:
        return say(self.language, "words.space").join(part[0].upper() + part[1:] for part in parts if part)

    def aside(self, parts: Sequence[object]) -> str:
        """Whichever parts are given, in brackets."""
        given = [part for part in parts if part]
        return self("words.aside", parts=given) if given else ""

    def added(self, amounts: Sequence[Money]) -> str:
        """Amounts in different currencies stand side by side, and are never summed."""
        return " + ".join(map(self.show, amounts))

    def sheet(self, area: str, rows: Sequence[object], columns: Sequence[str], omitted: int = 0) -> Sheet:
        """These fields of each row, under the area's `column_` headings. Empty columns are left out."""
        filled = [name for name in columns if any(getattr(row, name) for row in rows)]
        return Sheet(
            header=[self(f"{area}.column_{name}") for name in filled],
            rows=[[self.show(getattr(row, name)) for name in filled] for row in rows],
            omitted=omitted,
        )

    def as_of(self, when: datetime | None) -> list[str]:
        return [self("words.as_of", when=when)] if when else []

    def answer(
        self, conclusion: str, evidence: Evidence | None = None, outcome: Outcome = "answered", **parts: Any
    ) -> Answer:
        """Citations and the audience come with the evidence, never from the words."""
        sources = {"citations": evidence.citations, "audience": evidence.audience} if evidence else {}
        return Answer(outcome=outcome, language=self.language, conclusion=conclusion, **sources, **parts)

    def _money(self, money: Money) -> str:
        if self.language == "en":
            return str(money)
        name = (
            self("words.yuan") if money.currency == "CNY" else get_currency_name(money.currency, locale="zh")
        )
        return str(money).replace(money.currency, name)
