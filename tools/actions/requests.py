"""What people do with runs: ask for one, decide on it, call it off, and see where it stands."""

from functools import partial

from sqlalchemy import Connection, true

from audit.log import Part, new_id
from core.audience import Audience, only
from tools.actions import decisions, notices, runs
from tools.actions.decisions import Decision, Verdict, digest_of
from tools.actions.limits import SentBack, check_breaker
from tools.actions.outbound import has_left
from tools.actions.plans import NeedsClarification, Parameter, Plan, Rejected, compile_plan, recipes
from tools.actions.proposals import NoApprover, Proposal, assess, subject_of
from tools.actions.runs import Run
from tools.actions.settings import ActionSettings
from tools.actions.texts import Shown, Text, text
from tools.actions.w9.record import outline
from tools.actions.work import End, Work, end, ticket
from tools.gate import Arguments, Context, Evidence, Refused, Unclear, run, tool
from tools.handoffs.raising import HandedOff, Handoff, hand_off

MOST_LISTED = 500


class RunRequest(Arguments, frozen=True):
    recipe: str
    parameters: dict[str, Parameter]
    replaces: str = ""
    """A run whose plan this one corrects."""
    otherwise: Handoff
    """What to pass to a person if nobody can approve it."""


class Proposed(Evidence, frozen=True):
    run: str = ""
    shown: Shown | None = None
    ticket: str = ""
    replaced: str = ""
    handed_off: HandedOff | None = None


@tool("act", per_minute=10)
def propose(request: RunRequest, context: Context) -> Proposed:
    """Compile a plan and put it to its requester. Nothing else happens until they approve it."""
    settings = context.store.settings.of(ActionSettings)
    plan = compile_plan(
        recipes()[request.recipe], request.parameters, context.principal, settings.wait_minutes
    )
    if isinstance(plan, NeedsClarification):
        raise Unclear(f"run.ask_{plan.parameter}", plan.parameter)
    if isinstance(plan, Rejected):
        raise Refused(f"run.{plan.reason}")
    check_breaker(context)
    replaced = _still_a_draft(context, request.replaces) or _asked_before(context, plan)
    try:
        proposal = _assessed(context, settings, plan, replaced)
    except NoApprover:
        handed = run(context, hand_off, request.otherwise)
        context.effects.append(partial(_replace, context, replaced))
        return Proposed(handed_off=handed, audience=handed.audience | _theirs(context))
    summary = proposal.summary
    shown = summary.model_copy(update={"title": text("run.go_ahead", title=summary.title)})
    now = context.store.clock()
    new = Run(
        id=runs.new_run_id(),
        requester=plan.requester,
        subject=proposal.subject,
        title=proposal.title,
        plan=plan.model_copy(update={"summary": shown}),
        approval=new_id(),
        approvers=proposal.approvers,
        audience=proposal.audience,
        amount_minor=proposal.amount.minor,
        status=text("run.waits_for_plan", who=context.principal.person.name),
        step_since=now,
        waits_until=now + plan.wait,
        created_at=now,
    )
    context.effects.extend([partial(_replace, context, replaced), partial(_start, context, new)])
    seen = f"{new.approval}:{digest_of(new.plan.terms())}"
    return Proposed(
        run=new.id,
        shown=shown,
        ticket=seen,
        replaced=replaced.id if replaced else "",
        audience=_theirs(context),
    )


def _assessed(context: Context, settings: ActionSettings, plan: Plan, replaced: Run | None) -> Proposal:
    others = runs.runs.c.id != replaced.id if replaced else true()
    if plan.recipe == "collect_w9":
        return outline(context, settings, plan, others)
    return assess(context, settings, plan, others, context.store.clock())


def _still_a_draft(context: Context, id: str) -> Run | None:
    """Chat may correct a plan that waits for approval. It cannot alter one that has it."""
    with context.store.db.read() as connection:
        found = runs.find(connection, id)
        approval = decisions.find(connection, found.approval) if found else None
    if not (found and approval and found.state == "open" and found.requester == context.principal.id):
        return None
    if approval.state == "approved":
        raise Refused("run.cannot_alter", id=id)
    return found


def _asked_before(context: Context, plan: Plan) -> Run | None:
    """Asking again for what one has not approved yet starts it afresh."""
    column = runs.runs.c
    with context.store.db.read() as connection:
        for same in runs.where(
            connection, column.held_subject == subject_of(plan), column.requester == plan.requester
        ):
            approval = decisions.find(connection, same.approval)
            if approval and approval.state != "approved":
                return same
    return None


def _replace(context: Context, replaced: Run | None, connection: Connection) -> None:
    if replaced:
        _cancel(context, replaced.id, text("run.replaced"), connection)


def _start(context: Context, new: Run, connection: Connection) -> None:
    if not runs.add(connection, new.model_copy(update={"waits_for": "decision", "waits_on": new.approval})):
        raise SentBack("run.just_asked")
    if new.plan.receipts:
        from tools.receipts.claims import attach

        attach(context.store, connection, new)
    decisions.ask(
        context.store,
        connection,
        id=new.approval,
        kind=runs.KIND,
        subject=new.id,
        requester=new.requester,
        deciders=[new.requester],
        payload=new.plan.terms(),
        shown=new.plan.summary,
        audience=new.audience,
        four_eyes=False,
        lasts=new.plan.wait,
    )
    plan = Part("plan", new.audience, new.plan)
    runs.note(
        context.store, connection, new, "start", text("run.proposed", title=new.title), new.requester, [plan]
    )


class StepVerdict(Arguments, frozen=True):
    ticket: str
    verdict: Verdict
    note: str = ""


class Decided(Evidence, frozen=True):
    run: str
    what: Text


@tool("act")
def decide_step(given: StepVerdict, context: Context) -> Decided:
    """Approve or reject a plan or one of its steps, as it was shown."""
    id, _, seen = given.ticket.partition(":")
    with context.store.db.read() as connection:
        found = decisions.find(connection, id)
        subject = runs.find(connection, found.subject) if found else None
    if subject is None or not _in_role(context, subject):
        raise Refused("decision.not_yours")
    question = Shown.model_validate(decisions.check(context, found, seen).shown).title
    what = text(f"run.{given.verdict}", question=question)

    def claim(connection: Connection) -> None:
        runs.find(connection, subject.id, lock=True)  # locks are taken in the order that a step takes them
        decisions.decide(context, connection, id, seen, given.verdict, given.note)
        runs.change(connection, subject, status=what)
        person, note = context.principal.person, given.note[: decisions.LONGEST_NOTE]
        noted = text("run.with_note", why=what, note=note) if note else what
        runs.note(context.store, connection, subject, f"decided {id}", noted, person.id)
        # A rejection that ends the run brings its note with it.
        if (
            note
            and person.id != subject.requester
            and not (given.verdict == "rejected" and subject.approvers)
        ):
            news = text("run.noted_by", name=person.name, what=noted)
            notices.tell(context.store, connection, context.company, subject, f"note {id}", news)

    context.effects.append(claim)
    return Decided(run=subject.id, what=what, audience=_theirs(context))


class RunId(Arguments, frozen=True):
    run: str


@tool("act")
def cancel_run(which: RunId, context: Context) -> Decided:
    """Call off a run of one's own, unless something of it is on its way out."""
    with context.store.db.read() as connection:
        found = _cancellable(context, connection, which.run)
    why = text("run.called_off")
    context.effects.append(partial(_cancel, context, found.id, why))
    return Decided(run=found.id, what=why, audience=_theirs(context))


def may_cancel(context: Context, subject: Run) -> bool:
    standing_in = subject.plan.role in context.principal.roles
    return subject.state == "open" and (subject.requester == context.principal.id or standing_in)


def _cancellable(context: Context, connection: Connection, id: str, *, lock: bool = False) -> Run:
    found = runs.find(connection, id, lock=lock)
    if found is None or not may_cancel(context, found):
        raise Refused("run.cannot_cancel")
    work = Work(
        context.store,
        connection,
        context.company,
        context.store.settings.of(ActionSettings),
        found,
        context.store.clock(),
    )
    if has_left(work) or work.step.action == "notify":
        raise Refused("run.on_its_way")
    return found


def _cancel(context: Context, id: str, why: Text, connection: Connection) -> None:
    found = _cancellable(context, connection, id, lock=True)
    end(context.store, connection, found, End("cancelled", why), context.principal.id)


class RunQuery(Arguments, frozen=True):
    run: str = ""


class Standing(Evidence, frozen=True):
    runs: list[Run]
    waiting: dict[str, tuple[str, Shown]]
    """By run: the ticket of what this person may decide now, and what they are shown for it."""


@tool("query")
def find_runs(query: RunQuery, context: Context) -> Standing:
    """The runs that this person asked for, approves, or may see the subject of. Open ones come first."""
    with context.store.db.read() as connection:
        pending = decisions.awaiting(connection, context.principal.id, context.store.clock())
        found = runs.seen_by(connection, context.principal, query.run, MOST_LISTED)
    asked: dict[str, Decision] = {decision.subject: decision for decision in pending}
    waiting = {
        each.id: (ticket(asked[each.id]), Shown.model_validate(asked[each.id].shown))
        for each in found
        if each.id in asked and _in_role(context, each)
    }
    return Standing(runs=found, waiting=waiting, audience=_theirs(context))


def _in_role(context: Context, subject: Run) -> bool:
    return not subject.plan.role or subject.plan.role in context.principal.roles


def _theirs(context: Context) -> Audience:
    return only("person", context.principal.id)
