"""Tax on top of an amount, or inside it."""

from functools import partial

from core.answer import Answer, Sheet
from core.audience import EVERYONE
from graph.nlu.mentions import Amount, Entity, Percent
from graph.requests.topic import AskDocuments, Call, Request, Topic
from graph.wording import Words
from tools.calculators.tax import Tax, tax
from tools.gate import Unclear


def plan_tax(request: Request) -> Call[Tax]:
    frame, words = request.frame, request.words
    if not frame.all(Amount):
        raise AskDocuments(Unclear("tax.which_amount", "amount"))
    amount = request.amount("tax.which_amount")
    rates = list(dict.fromkeys(percent.value for percent in request.take(Percent)))
    if len(rates) > 1:
        raise Unclear("tax.which_rate", "percent", [f"{rate}%" for rate in rates], audience=EVERYONE)
    name = next(iter(frame.keys("tax_name")), "")
    if not rates and not name:
        raise Unclear("tax.which_rate", "percent")
    side = _side(request)
    if side is None:
        raise Unclear(
            "tax.which_side",
            "tax_side",
            [words("tax.option_inside"), words("tax.option_on_top")],
            amount=amount,
            audience=EVERYONE,
        )
    arguments = {
        "amount": amount,
        "included": side == "inside",
        "percent": rates[0] if rates else None,
        "tax_name": name,
        "question": words("tax.search", name=name),
    }
    return Call(tax, arguments, partial(_word, words, side))


def _side(request: Request) -> str | None:
    """In "118 including tax, how much before tax?", the side named beside the amount describes it."""
    cues, amount = request.frame.entities("tax_side"), request.frame.all(Amount)[0]
    text = request.frame.question
    if not cues:
        return "on_top" if text[amount.end :].lstrip().startswith("+") else None
    if len({cue.keys[0] for cue in cues}) < 2:
        # "The net amount of this 118 total" names the side that is asked for, not the amount's.
        is_total = any(m.slot == "per" and 0 <= m.start - amount.end <= 1 for m in request.reading.mentions)
        return (
            None
            if is_total and cues[0].keys == ("on_top",) and cues[0].end < amount.start
            else cues[0].keys[0]
        )

    def distance(cue: Entity) -> int:
        between = text[min(amount.end, cue.end) : max(amount.start, cue.start)]
        return len(between) + 10 * sum(mark in between for mark in ",.?;。")

    nearest = min(cues, key=distance)
    rival = min((cue for cue in cues if cue.keys != nearest.keys), key=distance)
    return nearest.keys[0] if distance(nearest) < distance(rival) else None


def _word(words: Words, side: str, split: Tax) -> Answer:
    values = {"net": split.net, "tax": split.tax, "gross": split.gross, "percent": split.percent}
    header = [words(f"tax.column_{name}", percent=split.percent) for name in ("net", "tax", "gross")]
    sheet = Sheet(header=header, rows=[list(map(words.show, (split.net, split.tax, split.gross)))])
    return words.answer(words(f"tax.{side}", **values), split, sheets=[sheet])


TOPICS = {
    "tax": Topic(
        plan=plan_tax,
        slots=("amount", "percent", "tax_side", "tax_name"),
        subject=("amount",),
        number=("amount",),
    )
}
