"""Numbers made of several tokens: "twenty-five", "2.5k", "half a million", 第三."""

from decimal import Decimal
from itertools import pairwise

from core.text.numerals import Number, tidy
from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Meanings

rules = Rules()


def _spelt(value: Decimal | int, scale: int = 1) -> Meanings:
    return Number((tidy(Decimal(value)),), "words", scale).meanings()


@rules("(@tens dash?)? @ordinal", "number_sign_zh @small")
def ordinal(m: Match) -> Meanings:
    return dict.fromkeys(("nth", "index"), (m["tens"] or 0) + (m["ordinal"] or m["small"] or 0))


@rules("(ones|teens|tens) (ones)? point ones{1,4}")
def decimal_in_words(m: Match) -> Meanings:
    point = next(place for place, token in enumerate(m.tokens) if "point" in token.means)
    whole = sum(value for token in m.tokens[:point] for value in token.means.values())
    return _spelt(Decimal(f"{whole}." + "".join(str(token.means["ones"]) for token in m.tokens[point + 1 :])))


@rules("@tens (dash? @ones)?", "@ones | @teens")
def below_a_hundred(m: Match) -> Meanings:
    return _spelt((m["tens"] or 0) + (m["teens"] or 0) + (m["ones"] or 0))


@rules("(@count:small | a) hundred (and? @rest:small (?!hundred))?")
def hundreds(m: Match) -> Meanings | None:
    if m["rest"] is not None and m.typed("rest").isdigit():
        return None
    return _spelt(100 * (m["count"] or 1) + (m["rest"] or 0))


@rules("(@whole:small and)? (@count:small | a)? dash? (@half | @quarter) of? a? (?=scale)")
def fraction_of_a_scale(m: Match) -> Meanings:
    return _spelt((m["whole"] or 0) + Decimal(m["count"] or 1) / (2 if m["half"] else 4))


@rules("@number @half:and_a_half? dash? @scale", "a @scale")
def scaled(m: Match) -> Meanings | None:
    number, scale = m["number"] or Number((Decimal(1),), "words"), m["scale"]
    if len(m.typed("scale")) == 1 and not (m["number"] and _letter_multiplies(m)):
        return None
    # "1.250 million" is no thousand millions.
    value = tidy((number.value + (Decimal("0.5") if m["half"] else 0)) * scale)
    return Number((value,), number.form, scale).meanings()


def _letter_multiplies(m: Match) -> bool:
    """Not so in "2 K-1 forms", "5 M&IE" or "500 w/ tax"."""
    letter, after = m.typed("scale").lower(), m.source[m.end : m.end + 1]
    if "-" in m.text:
        return False
    if m.unspaced:
        return letter + after != "w/"
    return letter in "km" and after not in ("-", "&")


@rules("@large:number (@tenths:small | and_a_half)")
def fraction_after_a_scale(m: Match) -> Meanings | None:
    """2k5, "a million and a half"."""
    large, tenths = m["large"], m["tenths"]
    if large.scale < 1000 or (tenths is not None and not (m.unspaced and m.text.isascii() and tenths < 10)):
        return None
    return Number(
        (large.value + large.scale * (5 if tenths is None else tenths) // 10,), large.form
    ).meanings()


@rules(*["@large:number and? @rest:number (?!day|night|counted|month)"] * 2)
def sum_of_scales(m: Match) -> Meanings | None:
    """Reads "two thousand and five". Run twice, it reaches from millions to units."""
    large, rest = m["large"], m["rest"]
    in_words = large.form == rest.form == "words" or (rest.scale > 1 and m.typed("rest")[-2:].isalpha())
    if not in_words or not 0 < rest.value < large.scale:
        return None
    return _spelt(large.value + rest.value, rest.scale)


@rules("@first:small @second:small")
def pair_in_words(m: Match) -> Meanings | None:
    """The pair "nineteen ninety" is a year; "two fifty" is 250 or 2.50."""
    if m["second"] < 10 or any(token.means["number"].form != "words" for token in m.tokens):
        return None
    value = Decimal(100 * m["first"] + m["second"])
    return _spelt(value) if 1960 <= value < 2050 else {"number": Number((value, value / 100), "words")}


@rules("@low:number (dash|to) @high:number")
def range_sharing_a_scale(m: Match) -> Meanings | None:
    """The range "3-5k" is no 3. It is offered as both of its ends."""
    low, high = m["low"], m["high"]
    if low.scale > 1 or high.scale < 1000 or not 0 < low.value * high.scale < high.value:
        return None
    if m.source[m.start - 1 : m.start].isalpha() and m.source[m.start - 1].isascii():
        return None
    return {"number": Number((tidy(low.value * high.scale), high.value), high.form, high.scale)}


@rules("several number", "number (several | odd) currency?")
def rough(m: Match) -> Meanings | None:
    """几十万 and 一万多 name no figure, and the nearest one may lie on the wrong side of a limit."""
    touching = all(left.end == right.start for left, right in pairwise(m.tokens))
    return NOTHING if touching else None
