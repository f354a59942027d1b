"""Getting a Form W-9 from a vendor."""

import re

from rapidfuzz import fuzz, process
from sqlalchemy import select

from company.tables import vendors
from graph.nlu.familiar import closest_names
from graph.nlu.tokens import terms
from graph.requests.runs import answering, names_another, plan_run
from graph.requests.topic import MOST_OPTIONS, Call, Request, Topic
from permissions.scopes import in_scope
from tools.actions.plans import Parameter, recipes
from tools.actions.requests import Proposed
from tools.gate import NotFound, Refused, Unclear

ALIKE = 80
_FORM = re.compile(r"(?:form )?w[- ]?9", re.IGNORECASE)


def plan_w9(request: Request) -> Call[Proposed]:
    recipe = recipes()["collect_w9"]
    if not recipe.open_to(request.context.principal):  # before any vendor is named back
        raise Refused("w9.needs_role", role=recipe.role)
    return plan_run(request, {"vendor": _vendor(request)})


def _vendor(request: Request) -> Parameter | None:
    context, text = request.context, _FORM.sub(" ", request.reading.text)
    listed = select(vendors.c.id, vendors.c.name).where(in_scope(context.company, context.principal, vendors))
    with context.store.db.read() as connection:
        names = {row.id: row.name for row in connection.execute(listed)}
    said = set(re.findall(r"[\w./-]*\w", text.casefold()))
    fitting = [id for id in names if id.casefold() in said and (not id.isdigit() or f"({id})" in text)]
    if not fitting:
        closest = set(closest_names(terms(text), names.values()))
        fitting = [id for id, name in names.items() if name in closest]
        fitting = [id for id in fitting if id in request.frame.keys("vendor")] or fitting
        fitting = [id for id in fitting if terms(names[id]) <= terms(text)] or fitting
    if len(fitting) == 1 and not names_another(request, f"{names[fitting[0]]} {fitting[0]}"):
        return Parameter(value=fitting[0], words=request.reading.text)
    unknown = " ".join(word.words for word in request.unknown)
    if not fitting and unknown:  # a misspelt name is offered back, never assumed
        alike = process.extract(
            unknown, names, scorer=fuzz.partial_ratio, processor=str.casefold, score_cutoff=ALIKE
        )
        if not (fitting := [id for _, _, id in alike]):
            raise NotFound("w9.no_vendor")
    if fitting:
        request.remember("vendor", *fitting)
        options = [f"{names[id]} ({id})" for id in fitting[:MOST_OPTIONS]]
        raise Unclear("run.ask_vendor", "vendor", options)
    return None


TOPICS = {
    "collect_w9": Topic(
        plan=plan_w9,
        slots=("vendor",),
        acts=True,
        takes=answering("collect_w9"),
        has_data=lambda company: company.has_people and company.batch("vendors"),
    )
}
