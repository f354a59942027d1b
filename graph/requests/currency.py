"""Converting an amount, and exchange rates."""

from decimal import Decimal
from functools import partial

from core.answer import Answer
from core.money import Money
from graph.nlu.mentions import Amount
from graph.requests.topic import AskDocuments, Call, Request, Topic
from graph.wording import Words
from tools.calculators.currency import Conversion, Converted, convert_currency
from tools.gate import Unclear


def plan_conversion(request: Request) -> Call[Converted]:
    home, named = request.context.company.profile.currency, request.currencies()
    if not request.frame.all(Amount):
        foreign = [currency for currency in named if currency != home]
        if len(foreign) != 1:
            raise AskDocuments(Unclear("currency.what", "amount"))
        arguments = {
            "amount": Money(value=Decimal(1), currency=foreign[0]),
            "to": home,
            "window": request.window_or_today(),
        }
        return Call(convert_currency, arguments, partial(_word_rate, request.words))
    amount = request.amount("currency.what")
    if not any(mention.currencies for mention in request.frame.all(Amount)):
        if len(named) != 2 and not (request.earlier and request.earlier[-1].asking == "currency"):
            raise Unclear("currency.which", "currency")
        amount = Money(value=amount.value, currency=named[0] if named else home)
    targets = [currency for currency in (*named, home) if currency != amount.currency]
    if not targets:
        raise Unclear("currency.into_which", "currency")
    arguments = {"amount": amount, "to": targets[0], "window": request.window_or_today()}
    return Call(convert_currency, arguments, partial(_word, request.words))


def rate_notes(words: Words, *conversions: Conversion) -> list[str]:
    rates = dict.fromkeys(rate for conversion in conversions for rate in conversion.rates)
    return [words("currency.rate", currency=rate.currency, rate=rate.rate, day=rate.day) for rate in rates]


def _word(words: Words, found: Converted) -> Answer:
    conversion = found.conversion
    conclusion = words("currency.converted", amount=conversion.amount, converted=conversion.converted)
    return words.answer(conclusion, found, notes=rate_notes(words, conversion))


def _word_rate(words: Words, found: Converted) -> Answer:
    return words.answer(words.sentences(*rate_notes(words, found.conversion)), found)


TOPICS = {
    "currency": Topic(
        plan=plan_conversion,
        slots=("amount", "currency", "period"),
        subject=("amount",),
        number=("amount",),
        looks_back=True,
        has_data=lambda company: company.fx or company.rates,
    )
}
