"""The currency in which a clause prints an amount."""

import re
from decimal import Decimal

from company.folder.words import WORDS, plain
from core.text.amounts import IN_DIGITS, amounts_in_digits

_MARKED = {sign: codes for sign, codes in WORDS["signs"].items() if not sign.isalpha()}
_MARKED |= {code: [code] for codes in WORDS["signs"].values() for code in codes}
_MARK = re.compile(rf"({'|'.join(map(re.escape, _MARKED))}) ?$")


def printed_in_another_currency(text: str, currency: str) -> set[Decimal]:
    """The amounts that follow a currency's sign or code wherever they stand, and never this one's."""
    text, foreign, others = plain(text), set[Decimal](), set[Decimal]()
    for number in IN_DIGITS.finditer(text) if currency in _MARKED else ():
        mark = _MARK.search(text, max(number.start() - 8, 0), number.start())
        is_foreign = mark and currency not in _MARKED[mark[1]]
        (foreign if is_foreign else others).update(amounts_in_digits(number[0]))
    return foreign - others
