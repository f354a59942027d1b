"""A trip: what it pays, the rates behind it, or a bill held against its limit."""

from datetime import date, timedelta
from typing import Annotated, Any, Literal

from company.snapshot import Company
from core.answer import Answer
from core.audience import EVERYONE
from core.messages import catalogue
from core.money import CurrencyCode, Money
from graph.requests.long_stays import check_not_long
from graph.requests.request import AskDocuments, Call, Request, RequestContext, Slot
from graph.requests.travel import (
    USUAL_ITEMS,
    check_unlisted,
    grade_for,
    is_paid,
    linked_grades,
    linked_item,
    linked_place,
    needs_place,
    today,
    units_of,
)
from graph.requests.trip_wording import understood, word_check, word_rates, word_trip
from graph.requests.worksheet import Cost, Question, note_figures, plan_with_costs, word_with_costs
from tools.calculators.rates import Rates, look_up_rates
from tools.calculators.spending import SpendCheck, check_spend
from tools.calculators.trips import Meal, TripAllowance, trip_allowance
from tools.gate import Context, NotFound, Unclear
from tools.policies import Passages
from tools.rates import Where, Window

GROUPS = {"per diem": USUAL_ITEMS[1:], "board and lodging": USUAL_ITEMS[:2], "everything": USUAL_ITEMS}


class Trip(Request, frozen=True):
    """What a trip pays, or with no length the rates, or with `spent` whether a bill is within the limit."""

    kind = "trip"
    intents = ("trip_allowance", "spend_check")
    places: Annotated[list[Where], Slot(ask="trip.where")] = []
    """Where the nights are spent, in order. Not the place that the traveller starts from."""
    nights: Annotated[list[int], Slot(ask="trip.how_long", clears=("days", "ends"))] = []
    """The nights at each place."""
    days: Annotated[list[int], Slot(clears=("nights", "ends"))] = []
    """The days at each place, if the length was given in days. A day trip is 1."""
    starts: Annotated[date | None, Slot(clears=("when",))] = None
    ends: date | None = None
    """The day of return. The last place takes the nights that the others leave."""
    when: Annotated[list[Window], Slot(clears=("starts", "ends"))] = []
    """The month or other period, if the dates are not known. Several compare rates."""
    items: Annotated[list[str], Slot(clears=("without", "spent", "other_costs", "question"))] = []
    """`lodging`, `meals`, `incidentals`, `per diem` or a rate's own name. With none, all that a trip pays."""
    without: Annotated[list[str], Slot(merge="add")] = []
    """Items to leave out."""
    grades: Annotated[list[str], Slot(clears=("whose",))] = []
    whose: Annotated[Literal["mine", "another's", "every grade's"], Slot(clears=("grades",))] = "mine"
    """Whose rate is meant, where no grade is named."""
    travellers: int = 1
    times: int = 1
    """How many such trips are made."""
    provided: dict[Meal, int | Literal["daily"] | None] = {}
    """How many of each meal someone else provides. Null where that was not said."""
    spent: Annotated[list[Money], Slot(ask="spending.how_much")] = []
    """What was paid for the first of `items`: one amount, each night's price, or amounts to be added."""
    spent_per: Literal["", "night", "day", "trip"] = ""
    other_costs: list[Cost] = []
    """Fares and the like, which are added as they stand."""
    currency: CurrencyCode = ""
    """To give the total in."""
    wants_total: bool = False
    """A total is asked for, so a rate alone is no answer."""
    question: Question = ""

    @classmethod
    def is_available(cls, company: Company) -> bool:
        return bool(company.rates)

    @property
    def intent(self) -> str:
        return "spend_check" if self.spent else "trip_allowance"

    def subjects(self) -> list[str]:
        return [*self.items, *(where.name for where in self.places)]

    def is_settled_by(self, found: Passages, context: Context) -> bool:
        """A rule is no answer to a question that asks for a sum."""
        has_length = bool(self.nights or self.days or self.ends)
        return bool(self.question) or not (has_length and (self.spent or self.wants_total))

    def parameters(self) -> dict[str, Any]:
        try:
            nights = sum(self.nights_in_each())
        except Unclear:
            return {}
        if not (self.nights or self.days or self.ends):
            return {}
        dates = self.starts and {"start": f"{self.starts}", "end": f"{self.starts + timedelta(nights)}"}
        return {"days": nights + 1, **({"period": dates} if dates and (self.ends or self.places) else {})}

    def contradiction(self) -> tuple[str, ...]:
        lengths = {"nights": sum(self.nights)} if self.nights else {}
        lengths |= {"days": sum(self.days) - 1} if self.days else {}
        if self.starts and self.ends and len(self.nights or self.days) >= len(self.places):
            lengths["ends"] = (self.ends - self.starts).days
        return tuple(lengths) if len(set(lengths.values())) > 1 else ()

    def nights_in_each(self) -> list[int]:
        """Empty where no length was given."""
        nights = self.nights or [*self.days[:-1], *(days - 1 for days in self.days[-1:])]
        if self.ends and not self.starts:
            raise Unclear("trip.from_when", "starts")
        if self.ends and self.starts:
            before = nights[: max(len(self.places), 1) - 1]
            nights = [*before, (self.ends - self.starts).days - sum(before)]
        if not all(0 <= count <= 730 for count in nights):
            self.ask("nights")
        return nights

    def plan(self, turn: RequestContext) -> Call:
        note_figures(turn)
        context = turn.context
        items, named = self._items(turn)
        places = [linked_place(where, context) for where in self.places]
        for where in places if needs_place(items, context, at_home=True) else ():
            check_unlisted(where, turn)
        nights = self.nights_in_each()
        if not places:
            self._check_no_place_is_needed(items, context, has_length=bool(nights))
        if not nights and not self.spent:
            return self._rates(items, places, turn)
        grade = grade_for(self.grades, items, context, for_another=self.whose != "mine")
        trip = self._trip(places or [Where()], nights, items, grade, context) if nights else None
        if not self.spent and trip:
            trip |= {"items_named": named}
            if self.other_costs:
                return plan_with_costs([trip], self.other_costs, self._window(context), turn, self.currency)
            return Call(trip_allowance, trip | {"convert_to": self.currency or None})
        bill = self._bill(items[0], places or [Where()], grade, trip, turn)
        if len(items) == 1 and not self.other_costs:
            return Call(check_spend, bill)
        if not trip:
            self.ask("nights")
        rest = [trip | {"items": items[1:], "items_named": named}] if items[1:] else []
        parts = [bill | {"next_steps": False}, *rest]
        return plan_with_costs(parts, self.other_costs, self._window(context), turn, self.currency)

    def reply(self, found: Any, arguments: Any, turn: RequestContext) -> Answer:
        words = turn.words
        if isinstance(found, Rates):
            return word_rates(words, found, dated=bool(self.when or self.starts))
        if isinstance(found, TripAllowance):
            return word_trip(words, arguments, found)
        if isinstance(found, SpendCheck):
            return word_check(words, arguments, found, self.question, dated=bool(self.when or self.starts))
        queries = [each.of for line in arguments.lines for each in line.of if each.source == "calculator"]
        turn.notes.append(understood(words, getattr(queries[-1], "trip", queries[-1]), ""))
        return word_with_costs(words, arguments, found)

    def _items(self, turn: RequestContext) -> tuple[list[str], bool]:
        """The items to price, and whether each was named singly. With no rates, the documents are asked."""
        context, grades = turn.context, linked_grades(self.grades, turn.context)

        def expanded(names: list[str]) -> list[str]:
            return [linked_item(item, context) for name in names for item in GROUPS.get(name, [name])]

        if unknown := set(expanded(self.without)) - {*catalogue("items"), *units_of(context)}:
            raise Unclear("trip.unknown_item", "without", words=min(unknown), audience=EVERYONE)
        wanted = dict.fromkeys(expanded(self.items or ["everything"]))
        items = [i for i in wanted if i not in expanded(self.without) and is_paid(i, grades, context)]
        if not items or (self.spent and items[0] != next(iter(wanted))):
            raise AskDocuments
        singly = [linked_item(name, context) for name in self.items if name not in GROUPS]
        missing = [item for item in singly if item not in items and item not in self.without]
        turn.notes += [turn.words("trip.no_separate", item=item) for item in missing]
        return items, bool(singly) and len(singly) == len(self.items)

    def _check_no_place_is_needed(self, items: list[str], context: Context, *, has_length: bool) -> None:
        where = Unclear("trip.where", "places")
        if self.spent and items[0] in USUAL_ITEMS[1:] and not has_length:
            raise AskDocuments(where)  # a meal with no trip is an ordinary expense
        if self.wants_total and not has_length and not self.spent and needs_place(items, context):
            raise Unclear("trip.where_and_how_long", "places")
        if needs_place(items, context, at_home=not has_length and not self.spent):
            raise where

    def _rates(self, items: list[str], places: list[Where], turn: RequestContext) -> Call:
        context = turn.context
        by_day = any(units_of(context)[item] in ("day", "night") for item in items)
        if by_day and (
            self.wants_total or self.provided or self.other_costs or self.travellers * self.times > 1
        ):
            self.ask("nights")
        if not places and needs_place(items, context):
            turn.notes.append(turn.words("trip.at_home"))
        grades = linked_grades(self.grades, context)
        if self.whose == "every grade's":
            grades = list(context.company.grades)
        arguments = {
            "items": items,
            "places": places or [Where()],
            "grades": grades or [grade_for([], items, context, for_another=self.whose == "another's")],
            "windows": self.when or [self._window(context)],
        }
        return Call(look_up_rates, arguments)

    def _trip(
        self, places: list[Where], nights: list[int], items: list[str], grade: str, context: Context
    ) -> dict[str, Any]:
        if len(nights) != len(places):
            if len(places) == 1 or len(nights) > 1:
                raise Unclear("trip.one_trip", "nights")
            names = [where.name for where in places]
            raise Unclear("trip.nights_in_each", "nights", places=names, audience=EVERYONE)
        if any(units_of(context)[item] not in ("day", "night") for item in items):
            raise AskDocuments
        check_not_long(sum(nights) + 1, items, grade, self._window(context), context)
        return {
            "legs": [{"where": where, "nights": count} for where, count in zip(places, nights, strict=True)],
            "items": items,
            "grade": grade,
            "starts": self.starts,
            "within": self._window(context) if self.when else None,
            "provided": self._provided(sum(nights) + 1, context) if "meals" in items else {},
            "travellers": self.travellers,
            "times": self.times,
        }

    def _provided(self, days: int, context: Context) -> dict[Meal, int]:
        for meal, count in self.provided.items():
            if meal not in units_of(context):
                raise NotFound("trip.no_deduction", item=meal, audience=EVERYONE)
            if count is None and days > 1:
                raise Unclear("trip.how_many_meals", "provided", item=meal, audience=EVERYONE)
        return {meal: count if isinstance(count, int) else days for meal, count in self.provided.items()}

    def _bill(
        self, item: str, places: list[Where], grade: str, trip: dict[str, Any] | None, turn: RequestContext
    ) -> dict[str, Any]:
        nights = sum(self.nights_in_each())
        if not trip and (
            len(places) > 1 or len(self.spent) > 1 or self.spent_per == "trip" or self.travellers > 1
        ):
            self.ask("nights")
        if not self.spent_per and len(self.spent) == 1 and (nights > 1 or self.travellers * self.times > 1):
            options = [turn.words("spending.option_each"), turn.words("spending.option_whole")]
            raise Unclear(
                "spending.each_or_whole", "spent_per", options, amount=self.spent[0], audience=EVERYONE
            )
        # One night's bill is held against one rate, also where the policy counts days.
        per = self.spent_per or ("night" if item == "lodging" and self.nights == [1] else "trip")
        return {
            "item": item,
            "amounts": self.spent,
            "where": places[0],
            "grade": grade,
            "window": self._window(turn.context),
            "trip": trip
            and trip | {"items": [item], "provided": trip["provided"] if item == "meals" else {}},
            "per": per,
        }

    def _window(self, context: Context) -> Window:
        if len(self.when) > 1:
            raise Unclear("trip.one_trip", "when")
        if self.starts:
            return Window(first=self.starts, last=self.starts)
        return self.when[0] if self.when else today(context)
