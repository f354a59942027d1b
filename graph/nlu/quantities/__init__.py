"""Amounts, percentages, durations, distances and dates, as people type them in English and Chinese.

A message is cut into tokens, and rules then fold neighbouring tokens into larger ones: `two` `grand`
becomes a number, and that with `usd` an amount. What a rule has taken, later rules cannot see.
"""

from decimal import Decimal

from graph.nlu.mentions import Amount, Distance, Mention, Percent
from graph.nlu.quantities import compounds, days, measures, money, noise, numbers, periods, ranges
from graph.nlu.quantities.grammar import fold
from graph.nlu.quantities.setting import Setting
from graph.nlu.quantities.tokens import tokenise

__all__ = ["Setting", "figures_in", "find_quantities", "loose_numbers"]

# The surest readings come first, and a bare number is an amount only if nothing else claimed it.
RULES = (
    *numbers.rules,
    *money.signed,
    *noise.rules,
    *measures.rules,
    *periods.rules,
    *days.rules,
    *compounds.rules,
    *ranges.rules,
    *money.rules,
)


def find_quantities(text: str, setting: Setting) -> list[Mention]:
    """The quantities in NFKC-normalised `text`, in order and without overlaps."""
    tokens = fold(RULES, tokenise(text, setting.country), text, setting)
    return [token.means["mention"] for token in tokens if "mention" in token.means]


def loose_numbers(text: str, setting: Setting) -> list[Amount]:
    """Every number that is no code, label or time of day, whatever it counts, but not the word "one"."""
    tokens = fold((*numbers.rules, *noise.rules), tokenise(text, setting.country), text, setting)
    found = ((token, token.means["number"]) for token in tokens if "number" in token.means)
    return [
        Amount(start=at.start, end=at.end, words=text[at.start : at.end], values=number.values, currencies=())
        for at, number in found
        if number.value != 1 or number.form == "figures"
    ]


def figures_in(text: str, setting: Setting) -> set[Decimal]:
    """Each value that the words may state: "72.5 cents" states 0.725."""
    found = [*find_quantities(text, setting), *loose_numbers(text, setting)]
    measures = {each.value for each in found if isinstance(each, Percent | Distance)}
    return measures.union(*(each.values for each in found if isinstance(each, Amount)))
