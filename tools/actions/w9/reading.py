"""The form's values out of an address or an email. Code reads these: a tax ID never reaches a model."""

import re

from tools.actions.w9.rules import EIN, SSN, Values, word_lists, words_of

_QUOTE_BEGINS = re.compile(r"\s*(-+ ?Original Message|_{10,}|From: |On .{5,200} wrote:\s*$)", re.IGNORECASE)
_CITY_ONWARDS = re.compile(r"(.+?), ?([^,\d]+,? [A-Z]{2}(?:,? [-\d]+)?|[^,\d]+, [A-Za-z. ]+ [-\d]+)")
_HOME = re.compile(r",? (USA?|U\.S\.(A\.)?|United States( of America)?)$", re.IGNORECASE)


def address_lines(address: str) -> Values:
    """Lines 5 and 6. Where it cannot be told which part is the city, all of it is offered as the street."""
    address = _HOME.sub("", ", ".join(line.strip(" ,") for line in address[:300].splitlines()))
    parts = _CITY_ONWARDS.fullmatch(address)
    return {"street": parts[1], "locality": parts[2]} if parts else {"street": address}


def values_in(email: str) -> Values:
    """Lines such as `Tax classification: S corporation`, and a number whose hyphens say what it is."""
    labels = {
        tuple(words_of(label)): field
        for field, spellings in word_lists()["labels"].items()
        for label in spellings
    }
    values: Values = {}
    own, quoted = [], False
    for line in email.splitlines():
        quoted = quoted or bool(_QUOTE_BEGINS.match(line))
        own += [] if quoted or line.startswith(">") else [line]
        # People also type into the quoted letter, whose own lines end at the colon.
        label, _, value = line.partition(":")
        if (field := labels.get(tuple(words_of(label)))) and value.strip():
            values.setdefault(field, value.strip())
    if "street" in values:
        values = address_lines(values.pop("street")) | values
    numbers = {number for line in own for shape in (SSN, EIN) for number in shape.findall(line)}
    if len(numbers) == 1 and not values.keys() & {"tin", "ssn", "ein"}:
        values["tin"] = numbers.pop()
    return values
