"""Budget execution: the conclusion first, then the figures, then advice."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from core.answer import Answer, Bar, Sheet
from core.fiscal import FiscalCalendar
from graph.nlu.familiar import closest_names, is_known, strange_words
from graph.nlu.mentions import Amount, Dates, Entity, Mention, Period
from graph.nlu.slots import is_excluded
from graph.nlu.tokens import HAN, phrase, terms
from graph.nlu.vocabulary import vocabulary_of
from graph.requests.topic import MOST_OPTIONS, Call, Request, Topic, topics
from graph.wording import Words
from permissions.scopes import visible_projects
from tools.budgets import Execution, Spend, Standing, YearBefore, budget_execution
from tools.gate import NotFound, Refused, Unclear
from tools.rates import Window
from tools.transactions import ledger_vendors

MOST_BARS = 12
_PHASE = re.compile(
    r"(?i) ?(?:(?:phase|stage|lot|part) ?|第)?"
    r"(\d\b(?![.,%])|(?:ii|iii|iv|two|three)\b|[\d一二三四五六](?=[期号标]))"
)


def plan_budget(request: Request) -> Call[Any] | Answer:
    if link_vendors(request, by_first_word=True):  # a vendor has no budget
        request.frame = request.frame.model_copy(update={"intent": "transactions"})
        return topics()["transactions"].plan(request)
    spend = spend_of(request)
    if any(isinstance(mention, Amount) for mention in request.reading.mentions):
        request.refuse_commands()
    if request.reading.has("beyond", "spending") and not spend["categories"]:
        raise NotFound("budget.only_spending")
    return Call(budget_execution, spend, partial(_word, request, spend))


def spend_of(request: Request) -> dict[str, Any]:
    """The projects, period and categories that a question about spending covers."""
    projects = _projects(request)
    _refuse_other_exclusions(request)
    categories = request.named("category")
    if (excluded := request.frame.keys("not_category")) and not categories:
        categories = [category for category in _categories(request) if category not in excluded]
    without = request.named("not_project")
    return {"projects": projects, "window": period_of(request), "categories": categories, "without": without}


def _refuse_other_exclusions(request: Request) -> None:
    """A vendor or a month that was to be left out would else be ignored, or be all that is counted."""
    reading, vendors = request.reading, terms(" ".join(request.frame.keys("vendor")))
    names = [
        word
        for word in strange_words(reading.text, reading.mentions, request.frame.intent)
        if terms(word.words) & vendors or not all(map(is_known, terms(word.words)))
    ]
    for mention in (*names, *(m for m in reading.mentions if isinstance(m, Period))):
        if is_excluded(reading, mention):
            raise NotFound("budget.cannot_leave_out", words=mention.words)


def link_vendors(request: Request, *, by_first_word: bool = False) -> list[str]:
    """A vendor's name is then no longer a strange word that might be a hidden project's."""
    said = terms(" ".join(word.words for word in (request.unknown if by_first_word else request.strange)))
    known = ledger_vendors(Spend(window=period_of(request)), request.context) if said else []
    vendors = closest_names(said, (name for name in known if not by_first_word or _opening(name) & said))
    if vendors:
        request.remember("vendor", *vendors)
        request.strange = [
            word for word in request.strange if not terms(word.words) & terms(" ".join(vendors))
        ]
    return vendors


def _opening(name: str) -> set[str]:
    return terms(name[:2] if HAN.match(name) else name.partition(" ")[0])


def _categories(request: Request) -> list[str]:
    """Those of the projects that the asker may see."""
    context = request.context
    visible = visible_projects(context.company, context.principal)
    meanings = vocabulary_of(context.store, context.company).qualifiers.meanings.values()
    return sorted({m.key for each in meanings for m in each if m.kind == "category" and visible & m.projects})


def names_unknown_project(request: Request) -> bool:
    """Whether the message seems to name a project that is not among the asker's, in whole or in part."""
    named = [m for m in request.reading.mentions if isinstance(m, Entity) and m.kind == "project"]
    if not named:
        return bool(request.strange) and not request.reading.has("across", "projects")
    if any(_is_another_phase(request, project) for project in named):
        return True
    text = request.reading.text
    beside = [
        (word, project)
        for word in request.strange
        for project in named
        if text[min(word.end, project.end) : max(word.start, project.start)] in ("", " ", "-")
    ]
    if all(project.partial for project in named):
        return bool(beside)
    return any(_is_another_name(request, project, word) for word, project in beside)


def _is_another_phase(request: Request, project: Entity) -> bool:
    """Someone who may see only phase one has not asked about it by naming phase two."""
    reading, projects = request.reading, request.context.company.projects
    phase = _PHASE.match(reading.text, project.end)
    if not phase or any(
        isinstance(m, Period) and m.start <= phase.start(1) < m.end for m in reading.mentions
    ):
        return False
    names = (name for key in project.keys for name in (projects[key].name, *projects[key].aliases))
    return not any(phrase(phase[1])[0] in phrase(name) for name in names)


def _is_another_name(request: Request, project: Entity, word: Mention) -> bool:
    """Where "North" is short for North Depot, "North Wharf" is still some other project."""
    full = request.context.company.projects[project.keys[0]].name
    return project.end <= word.start and word.words[0].isupper() and terms(project.words) < terms(full)


def _projects(request: Request) -> list[str]:
    visible = visible_projects(request.context.company, request.context.principal)
    if not visible or names_unknown_project(request):
        raise Refused("budget.no_project")
    if projects := request.named("project"):
        return projects
    if any(map(request.frame.keys, ("across", "vendor", "not_project"))) or request.frame.has(
        "figure", "flagged"
    ):
        return []
    if len(visible) == 1:
        return list(visible)
    options = [request.name_of("project", project) for project in sorted(visible)[: MOST_OPTIONS - 1]]
    raise Unclear("budget.which_project", "project", [*options, request.words("budget.option_all")])


def period_of(request: Request) -> Window:
    context = request.context
    fiscal = FiscalCalendar(context.company.profile.fiscal_year_starts)
    mentions = [_as_meant(mention, request) for mention in request.frame.mentions]
    if any(isinstance(m, Period) and m.grain in ("quarter", "half", "year") for m in mentions):
        # In "I am covering this week and need Q1", the week is background.
        mentions = [m for m in mentions if not (isinstance(m, Period) and m.grain in ("day", "week"))]
    request.revise(mentions)
    windows = sorted(map(request.window, request.frame.all(Period)), key=lambda window: window.first)
    if len(windows) == 2 and _a_year_apart(*windows):
        request.remember("compare", "year_before")
        return windows[1]
    window = request.one_window()
    if window is None:
        request.notes.append(request.words("budget.current_quarter", quarter=fiscal.label(context.today)))
    first, last = fiscal.quarter(*fiscal.quarter_of(context.today))
    if (
        window
        and window.last == context.today
        and window.first == fiscal.quarter(*fiscal.quarter_of(window.first))[0]
    ):
        return Window(first=window.first, last=last)  # "to date": the budget of every quarter that has begun
    return window or Window(first=first, last=last)


def _as_meant(period: Mention, request: Request) -> Mention:
    """Reads "the December quarter". The coming quarter is this year's unless spoken of as past."""
    reading, today = request.reading, request.context.today
    if not isinstance(period, Period) or period not in reading.mentions or len(period.readings) != 1:
        return period
    fiscal, dates = FiscalCalendar(request.context.company.profile.fiscal_year_starts), period.readings[0]
    year, quarter = fiscal.quarter_of(dates.first)
    if period.grain == "month" and any(
        m.slot == "grain" and m.start - period.end in (0, 1) for m in reading.mentions
    ):
        return replace(period, grain="quarter", readings=(Dates(*fiscal.quarter(year, quarter)),))
    is_next = (year + 1, quarter - 1) == fiscal.quarter_of(today)
    if period.grain == "quarter" and is_next and not period.year_given and not reading.has("tense", "past"):
        return replace(period, readings=(Dates(*fiscal.quarter(year + 1, quarter)),))
    return period


def _a_year_apart(earlier: Window, later: Window) -> bool:
    ends = (earlier.first, later.first), (earlier.last, later.last)
    return all((then.year + 1, then.month) == (now.year, now.month) for then, now in ends)


def subject_of(request: Request, spend: dict[str, Any], period: str) -> str:
    words = request.words
    projects = [request.name_of("project", project) for project in spend["projects"]]
    without = [words("ask.without", name=request.name_of("project", project)) for project in spend["without"]]
    return words.show([*(projects or [words("budget.all_visible")]), *without, *spend["categories"], period])


def _word(request: Request, spend: dict[str, Any], found: Execution) -> Answer:
    words, frame = request.words, request.frame
    quarters = list(dict.fromkeys(found.quarters[:1] + found.quarters[-1:]))
    period = " – ".join(quarters) or words.show(found.window)
    sentences = [
        words.sentences(
            words(
                "budget.lead",
                subject=subject_of(request, spend, period),
                figures=_figures(words, found.total),
            ),
            _warning(words, found),
        )
    ]
    if frame.keys("compare"):
        sentences.insert(
            0, _year_before(words, found.year_before) if found.year_before else words("budget.no_year_before")
        )
    elif found.year_before:
        sentences.append(_year_before(words, found.year_before))
    several = len(found.by_project) > 1
    rows = found.by_project if several else found.by_category
    if several and (picked := _picked(request, found)) is not None:
        key = "overrun" if frame.has("figure", "overrun") else "flagged"
        names = [f"{row.name} ({row.id}) {row.percent}%" for row in picked]
        sentences.insert(
            0,
            words(
                f"budget.{key}" if picked else f"budget.none_{key}",
                names=names,
                period=period,
                line=found.warning_percent,
            ),
        )
        rows = picked
    sheets = (
        [_sheet(words, "project" if several else "category", rows, found.omitted if several else 0)]
        if rows
        else []
    )
    if several and spend["projects"]:
        sheets.append(_sheet(words, "category", found.by_category, 0))
    return words.answer(
        sentences[0],
        found,
        details=[*sentences[1:], *_drivers(words, found)],
        sheets=sheets,
        chart=[
            Bar(label=row.name, percent=row.percent) for row in rows[:MOST_BARS] if row.percent is not None
        ],
        notes=[*([words("budget.advice")] if found.total.warning else []), *words.as_of(found.as_of)],
    )


def _picked(request: Request, found: Execution) -> list[Standing] | None:
    if request.frame.has("figure", "flagged"):
        return [row for row in found.by_project if row.warning]
    if request.frame.has("figure", "overrun"):
        return [row for row in found.by_project if row.remaining and row.remaining.value < 0 and row.percent]
    return None


def _figures(words: Words, total: Standing) -> str:
    if total.budget is None or total.remaining is None:
        return words("budget.actual_only", actual=total.actual)
    key = "budget.over" if total.remaining.value < 0 else "budget.left"
    rate = words("budget.rate", percent=total.percent) if total.percent is not None else ""
    return words(
        key,
        actual=total.actual,
        budget=total.budget,
        rate=rate,
        left=total.remaining,
        over=total.remaining * -1,
    )


def _warning(words: Words, found: Execution) -> str:
    if found.total.percent is None:
        return ""
    return words("budget.warning" if found.total.warning else "budget.no_warning", line=found.warning_percent)


def _year_before(words: Words, before: YearBefore) -> str:
    then = before.standing
    change = words(
        "budget.up" if before.change.value >= 0 else "budget.down",
        amount=before.change * (1 if before.change.value >= 0 else -1),
    )
    percent = [f"{before.change_percent:+}%"] if before.change_percent is not None else []
    comparison = words(
        "budget.year_before",
        now=before.this_year,
        then=then.actual,
        window=before.window,
        change=change + words.aside(percent),
    )
    rate = (
        words("budget.rate_then", percent=then.percent, budget=then.budget)
        if then.percent is not None
        else ""
    )
    return words.sentences(comparison, rate)


def _drivers(words: Words, found: Execution) -> list[str]:
    if len(found.by_category) < 2:
        return []
    largest = found.by_category[0]
    over = [row.name for row in found.by_category if row.remaining and row.remaining.value < 0]
    overrun = words("budget.categories_over", names=over) if over else ""
    return [words.sentences(words("budget.driver", name=largest.name, actual=largest.actual), overrun)]


def _sheet(words: Words, by: str, rows: list[Standing], omitted: int) -> Sheet:
    header = [words(f"budget.column_{name}") for name in (by, "budget", "actual", "remaining", "rate")]
    return Sheet(
        header=header,
        rows=[
            [
                row.name + words.aside([row.id]),
                *map(words.show, (row.budget, row.actual, row.remaining)),
                "" if row.percent is None else f"{row.percent}%",
            ]
            for row in rows
        ],
        omitted=omitted,
    )


SPEND_SLOTS = ("project", "across", "period", "category", "compare", "figure")
TOPICS = {
    "budget": Topic(
        plan=plan_budget,
        slots=SPEND_SLOTS,
        subject=("project", "across"),
        looks_back=True,
        fiscal=True,
        has_data=lambda company: company.projects,
    )
}
