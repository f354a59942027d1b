"""Numbers that are plainly no quantity of ours: codes, labels, clock times, counts of other things."""

from graph.nlu.quantities.grammar import NOTHING, Match, Rules
from graph.nlu.quantities.lexicon import Meanings

rules = Rules()

rules.spend(
    "small colon small (colon small)? clock?",
    "(small (dash|to))? number clock",
    "(hash | serial | number_sign_zh) colon? number (?!month)",
)


@rules("label dot? @number (dot number){0,4} (?!day|night|currency|percent|month)")
def labelled(m: Match) -> Meanings | None:
    """Covers "clause 4.2" and "line 12", but not "business class 4500"."""
    return NOTHING if m["number"].value < 100 else None


@rules("(word|a|scale|cent) dash? number (dash number){0,4} (?!day|night|month_zh|year_zh|currency)")
def code(m: Match) -> Meanings | None:
    """EX-1 and P2023-018, but not the run-on "budget500"."""
    letters = m.source[m.start : m.tokens[0].end]
    is_code = m.unspaced and m.text.isascii() and (letters.isupper() or len(letters) <= 3)
    return NOTHING if is_code else None


@rules("@top:small slash @bottom:small (?=of|a? day)", "@top:small slash @bottom:small (?!slash)")
def fraction(m: Match) -> Meanings | None:
    if (m["top"], m["bottom"]) in ((24, 7), (50, 50)):
        return NOTHING
    of_something = any(kind in token.means for token in m.ahead(1) for kind in ("of", "day"))
    return NOTHING if of_something and m["top"] < m["bottom"] <= 4 else None
