"""Amounts, and currencies named on their own."""

import re
from dataclasses import replace
from decimal import Decimal

from babel.numbers import get_currency_precision

from core.text.numerals import Number, read_figures, tidy
from graph.nlu.mentions import Amount, Currency
from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Denomination, Meanings

signed = Rules()
"""Run before dates are read: the 12 of "$12 March 3" is no day."""
rules = Rules()

_SPACED_THOUSANDS = re.compile(r"[1-9]\d{0,2}( \d{3})+([.,]\d{1,2})?")
_IDENTIFIER = re.compile(r"0\d+|\d{10,}|401 ?k", re.IGNORECASE)
_GLUED_BEFORE = re.compile(r"([A-Za-z]-|(?<![A-Za-z])[A-Za-z]{1,2}|[0-9][./:])\Z")
_GLUED_AFTER = re.compile(r"-?[A-Za-z]|[./:][0-9]")


def _amount(m: Match, values: tuple[Decimal, ...], currencies: tuple[str, ...]) -> Meanings:
    if len(values) > 1 and currencies and all(get_currency_precision(code) == 3 for code in currencies):
        values = values[:1]
    return _as_meanings(Amount(start=m.start, end=m.end, values=values, currencies=currencies))


def _as_meanings(amount: Amount) -> Meanings:
    return {"mention": amount, "amount": amount}


def _revised(m: Match, **changes: tuple[object, ...]) -> Meanings:
    return _as_meanings(replace(m["amount"], start=m.start, end=m.end, **changes))


def _is_meant(m: Match, *, after_number: bool) -> bool:
    """Whether a currency word that is also an everyday word, as TRY and "won" are, names money here."""
    means, typed = m.token("currency").means, m.typed("currency")
    if "also_a_word" in means:
        own = m["currency"].usual == (m.setting.currency,)
        return (own and after_number) or (typed.isupper() and (m.alone or not m.source[:200].isupper()))
    return after_number or "only_after_number" not in means


@signed("@dollar_prefix dollar_sign")
def dollar_of_a_country(m: Match) -> Meanings | None:
    """A$ and US$, but not "a $20 fee" or "send us $20"."""
    prefix = m.typed("dollar_prefix")
    if not m.unspaced and prefix != "US" and "also_a_word" in m.token("dollar_prefix").means:
        return None
    return {"currency": Denomination((m["dollar_prefix"],))}


@signed("@first:currency @second:currency")
def currency_named_twice(m: Match) -> Meanings | None:
    """USD$, 元人民币."""
    agreed = _agreed(m["first"], m["second"])
    return {"currency": agreed} if agreed else None


def _agreed(one: Denomination, other: Denomination) -> Denomination | None:
    """The more exact of two words for the same money."""
    for vague, exact in ((one, other), (other, one)):
        if exact == Denomination(exact.usual[:1]) and exact.usual[0] in vague.usual + vague.own:
            return exact
    return None


@signed("(?<=currency) number number{1,4}")
@rules("number number{1,4}")
def spaced_thousands(m: Match) -> Meanings | None:
    if not _SPACED_THOUSANDS.fullmatch(m.text):
        return None
    figures = read_figures(m.text.replace(" ", ""), m.setting.country)
    return figures and {"number": figures["number"]}


@signed("@currency @minus:dash? @number @after:currency")
def amount_between_currencies(m: Match) -> Meanings | None:
    """$100 CAD, 人民币500元."""
    agreed = _agreed(m["currency"], m["after"])
    return (
        _priced(m, agreed)
        if agreed and not m.follows("number") and _is_meant(m, after_number=False)
        else None
    )


@signed("@currency @minus:dash? @number")
def amount_after_a_sign(m: Match) -> Meanings | None:
    is_sign = not m.typed("currency")[-1].isalpha()
    closes_a_number = m.source[m.start - 1 : m.start].isdigit()
    opens_a_date = not m.unspaced and any("month" in token.means for token in m.ahead(1))
    if closes_a_number or opens_a_date or not (is_sign or (m.unspaced and m.text.isascii())):
        return None
    return amount_after_a_currency(m)


def _priced(m: Match, denomination: Denomination) -> Meanings:
    sign = -1 if m["minus"] and m.token("minus").end == m.token("number").start else 1
    return _amount(
        m, tuple(sign * value for value in m["number"].values), denomination.at(m.setting.currency)
    )


@signed("@number @scaled_currency", "@scaled_currency @number")
def amount_in_thousands_or_millions(m: Match) -> Meanings:
    """120 MEUR, 40 kUSD."""
    scale, code = m["scaled_currency"].split()
    return _amount(m, (tidy(m["number"].value * int(scale)),), (code,))


rules.spend(
    "(number (dash|to))? number dash? (measure_zh? (counted|week|year|month_unit|quarter) | measure_zh)"
)


@rules("@number dash? @currency (?!number)")
def amount_before_a_currency(m: Match) -> Meanings | None:
    if "weight" in m.token("currency").means and any("weighed" in token.means for token in m.ahead(2)):
        return NOTHING
    # 一块 is also "together" and "a piece".
    if m.text == "一块" and not m.alone and not any("number" in token.means for token in m.ahead(1)):
        return NOTHING
    return _priced(m, m["currency"]) if _is_meant(m, after_number=True) else None


@rules("(?<!number) @currency colon? @number")
def amount_after_a_currency(m: Match) -> Meanings | None:
    return _priced(m, m["currency"]) if _is_meant(m, after_number=False) else None


@rules("@number @currency (?=small (?!currency))")
def amount_before_its_change(m: Match) -> Meanings | None:
    """The units of 三块五 and "ten dollars fifty", as opposed to the day of "Nov 3 USD 20"."""
    return amount_before_a_currency(m)


rules("@currency @number")(amount_after_a_currency)
rules("@number @currency")(amount_before_a_currency)


@rules("@amount and? @tenths:small dime (and? @cents:small cent?)?", "@amount and? @cents:small cent")
def amount_with_change(m: Match) -> Meanings:
    change = Decimal(10 * (m["tenths"] or 0) + (m["cents"] or 0)) / 100
    return _revised(m, values=tuple(value + change for value in m["amount"].values))


@rules("@amount (@small | and_a_half)")
def amount_with_unnamed_change(m: Match) -> Meanings | None:
    if m["small"] is None:
        change = Decimal("0.5")
    elif m.unspaced and not m.text.isascii() and m.tokens[-1].start == m["amount"].end:
        change = Decimal(m["small"]) / (10 if m["small"] < 10 else 100)
    # Cents go unnamed after a currency's name ("five pounds 50"), never after its code or sign.
    elif m["small"] >= 10 and m.typed("amount")[-4:].isalpha():
        change = Decimal(m["small"]) / 100
    else:
        return None
    return _revised(m, values=tuple(value + change for value in m["amount"].values))


@rules("@number @cent")
def change_alone(m: Match) -> Meanings:
    if not m.text.isascii():
        return NOTHING
    currencies = () if m["cent"] == "any" else (m["cent"],)
    return _amount(m, (m["number"].value / 100,), currencies)


@rules("small dash small")
def small_range(m: Match) -> Meanings | None:
    """A bare "11-3" could be a date or a count, but is not two sums."""
    return NOTHING if m.unspaced else None


@rules("@number")
def bare_number(m: Match) -> Meanings | None:
    number: Number = m["number"]
    if _IDENTIFIER.fullmatch(m.text) or _GLUED_AFTER.match(m.source, m.end):
        return None
    if _GLUED_BEFORE.search(m.source[max(0, m.start - 3) : m.start]):
        return None
    # Small numerals are everywhere in ordinary speech: "one of my", 一线, 十分.
    least = {"figures": 0, "words": 2, "hanzi": 20}[number.form]
    return _amount(m, number.values, ()) if number.value >= least or m.alone else None


@rules("(?<!amount) dash @amount")
def negative(m: Match) -> Meanings | None:
    if m.source[m.start - 1 : m.start].strip(" (") or m.source[m.start : m["amount"].start] not in "-−":
        return None
    return _revised(m, values=tuple(-value for value in m["amount"].values))


@rules("@currency")
def currency_alone(m: Match) -> Meanings | None:
    asked_for = m.follows("into") or m.alone
    if not _is_meant(m, after_number=asked_for) or ("also_a_word" in m.tokens[0].means and not asked_for):
        return None
    return m.mention(Currency, currencies=m["currency"].at(m.setting.currency))
