"""What a drive pays."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from company.snapshot import Company
from core.answer import Answer, Sheet
from core.audience import EVERYONE
from core.messages import LANGUAGES, say
from core.money import Money
from core.text.tokens import terms
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from graph.requests.travel import grade_for, linked_place, today, units_of
from graph.requests.trip_wording import word_rates
from graph.requests.worksheet import Cost, note_figures, plan_with_costs, word_with_costs
from graph.requests.worksheet_wording import columns, drive_rows
from tools.calculators.mileage import Mileage as Driven
from tools.calculators.mileage import mileage
from tools.calculators.operands import Count, Earlier, Operand, Said
from tools.calculators.rates import Rates, look_up_rates
from tools.calculators.worksheet import Line
from tools.gate import Context, NotFound, Unclear
from tools.policies import Passages
from tools.rates import Where, Window, holding


class Mileage(Request, frozen=True):
    """What a drive pays, or with no distance the rate."""

    kind = "mileage"
    distances: Annotated[list[Decimal], Slot(ask="mileage.how_far")] = []
    """They are added."""
    unit: Literal["km", "mile"] | None = None
    """With none, the rate's own."""
    each_way: Annotated[bool | None, Slot(ask="mileage.which_ways")] = False
    """The distances are driven there and again back. Null where that is in doubt."""
    times: int = 1
    when: list[Window] = []
    """One, or one for each of the distances. With no distance, several compare rates."""
    place: Where | None = None
    """Where the drive is, if it is said."""
    vehicle: str = ""
    """Only if it is not the asker's own car."""
    grade: str = ""
    driven_before: Decimal | None = None
    """Earlier this year, where the rate steps down after a yearly distance."""
    rate: Money | None = None
    """Only if the asker states one."""
    other_costs: Annotated[list[Cost], Slot(merge="add")] = []
    """Tolls and parking, which are added as they stand."""
    wants_rate: bool = False

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.rates)

    def subjects(self) -> list[str]:
        return ["mileage"]

    def is_settled_by(self, found: Passages, context: Context) -> bool:
        """A rate is no answer to a question about a distance."""
        return not self.distances

    def plan(self, turn: RequestContext) -> Call:
        note_figures(turn)
        context, words = turn.context, turn.words
        if self.distances and self.each_way is None:
            options = [words("mileage.option_both_ways"), words("mileage.option_one_way")]
            self.ask("each_way", options, audience=EVERYONE)
        if not 0 < self.times <= 366:
            raise Unclear("mileage.in_all", "distances")
        is_each_dated = len(self.when) == len(self.distances) > 1 and self.driven_before is None
        if self.distances and self.when[1:] and not is_each_dated:
            raise Unclear("ask.one_period", "when")
        window = self.when[0] if self.when else today(context)
        if self.rate and self.distances:
            return self._at_the_stated_rate(self.rate, window, turn)
        item = self._item(context)
        where = linked_place(self.place, context) if self.place else Where()
        grade = grade_for([self.grade] if self.grade else [], [item], context, for_another=False)
        if not self.distances:
            if not (self.wants_rate or self.when):
                raise AskDocuments(Unclear("mileage.how_far", "distances"))
            rates = {"items": [item], "places": [where], "grades": [grade], "windows": self.when or [window]}
            return Call(look_up_rates, rates)
        drive = {
            "distances": self.distances,
            "unit": self.unit,
            "times": self.times * (2 if self.each_way else 1),
            "window": window,
            "item": item,
            "where": where,
            "grade": grade,
            "driven_before": self.driven_before,
        }
        if is_each_dated:
            dated = zip(self.distances, self.when, strict=True)
            drives = [drive | {"distances": [distance], "window": day} for distance, day in dated]
            return plan_with_costs(drives, self.other_costs, window, turn)
        if self.other_costs:
            return plan_with_costs([drive], self.other_costs, window, turn)
        return Call(mileage, drive)

    def reply(self, found: Any, arguments: Any, turn: RequestContext) -> Answer:
        words = turn.words
        if isinstance(found, Rates):
            return word_rates(words, found, dated=bool(self.when))
        for drive in [found] if isinstance(found, Driven) else found.parts:
            if drive.next_step:
                after, rate = drive.next_step
                turn.notes.append(
                    words("mileage.next_step", after=words.quantity(after, drive.unit), rate=rate)
                )
        if not isinstance(found, Driven):
            return word_with_costs(words, arguments, found)
        return words.answer(
            words(
                "mileage.pays", total=found.total, distance=words.quantity(found.driven, found.driven_unit)
            ),
            found,
            sheets=[Sheet(header=columns(words), rows=drive_rows(words, found))],
        )

    def _item(self, context: Context) -> str:
        """A company may pay another rate by distance, for a bicycle say. It applies only when named."""
        paid = [item for item, unit in units_of(context).items() if unit in ("km", "mile")]
        if not self.vehicle:
            if "mileage" not in paid:
                raise AskDocuments
            return "mileage"
        named = [item for item in paid if item == self.vehicle or _vehicles(item) & _vehicles(self.vehicle)]
        if len(named) != 1:
            raise AskDocuments(NotFound("mileage.other_vehicle"))
        return named[0]

    def _at_the_stated_rate(self, rate: Money, window: Window, turn: RequestContext) -> Call:
        context = turn.context
        for own in holding(context, "mileage", Where(), context.principal.person.grade, window.first)[:1]:
            if own.amount != rate.value:
                turn.notes.append(turn.words("mileage.other_rate", rate=rate))
        distances: list[Operand] = [Said(value=each, unit=self.unit or "") for each in self.distances]
        distances *= 2 if self.each_way else 1
        lines = [Line(operation="add", of=distances)] if distances[1:] else []
        factors = [Said(value=rate.value, currency=rate.currency), Earlier(line=1) if lines else distances[0]]
        factors += [Count(value=self.times, unit="trip")] if self.times > 1 else []
        lines.append(Line(operation="times", of=factors, label=turn.words.item("mileage")))
        return plan_with_costs([], self.other_costs, window, turn, before=lines)


def _vehicles(words: str) -> set[int]:
    """The kinds of vehicle that these words name, by their line in the catalogue."""
    said = terms(words)
    lines = (say(language, "mileage.vehicles").splitlines() for language in LANGUAGES)
    kinds = [[terms(name) for name in "|".join(names).split("|")] for names in zip(*lines, strict=True)]
    return set([at for at, names in enumerate(kinds) if any(name <= said for name in names)][:1])
