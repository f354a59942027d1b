"""Amounts, percentages, durations, distances and dates, as people type them in English and Chinese.

A message is cut into tokens, and rules then fold neighbouring tokens into larger ones: `two` `grand`
becomes a number, and that with `usd` an amount. What a rule has taken, later rules cannot see.
"""

from graph.nlu.mentions import Mention
from graph.nlu.quantities import compounds, days, measures, money, noise, numbers, periods, ranges
from graph.nlu.quantities.grammar import fold
from graph.nlu.quantities.setting import Setting
from graph.nlu.quantities.tokens import tokenise

__all__ = ["Setting", "find_quantities"]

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
