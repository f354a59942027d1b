"""One step's turn at a run, inside one transaction, and what can come of it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from audit.log import Part
from company.snapshot import Company
from core.clock import local_date
from core.outbox import notify
from core.store import Store
from permissions.grants import holders
from permissions.principal import Principal
from tools.actions import attachments, decisions, notices, runs
from tools.actions.decisions import Decision, digest_of
from tools.actions.plans import MOST_ROUNDS, Step
from tools.actions.runs import Ending, Run
from tools.actions.settings import ActionSettings
from tools.actions.texts import Shown, Text, text
from tools.gate import Context
from tools.people import names


@dataclass(frozen=True)
class Done:
    result: dict[str, Any] | None = field(default_factory=dict)
    """None if the step was not needed."""
    news: Text | None = None


@dataclass(frozen=True)
class Wait:
    kind: Literal["decision", "decision or reply", "message", "reply", "load", "time"]
    on: str
    until: datetime
    status: Text


@dataclass(frozen=True)
class FollowUp:
    why: Text


@dataclass(frozen=True)
class End:
    state: Ending
    why: Text


Outcome = Done | Wait | FollowUp | End
NOT_NEEDED = Done(None)


@dataclass(frozen=True)
class Work:
    store: Store
    connection: Connection
    company: Company
    settings: ActionSettings
    run: Run
    now: datetime

    @property
    def step(self) -> Step:
        return self.run.step

    @property
    def place(self) -> str:
        """Names this step of this round for good: keys made from it are the same after a restart."""
        return f"{self.run.plan.round}/{self.step.id}"

    @property
    def given(self) -> dict[str, Any]:
        """What the step that feeds this one gave. Empty if that was not needed."""
        return self.run.results.get(self.step.uses) or {}

    @property
    def deadline(self) -> datetime:
        return self.run.step_since + self.run.plan.wait

    @property
    def requester(self) -> Principal | None:
        return notices.active(self.connection, self.company, self.run.requester)

    def as_requester(self) -> Context:
        principal = self.requester
        assert principal, "a run whose requester has left is stopped before any step"
        today = local_date(self.now, principal.timezone)
        return Context(
            store=self.store, company=self.company, principal=principal, today=today, id=self.run.id
        )

    def local(self, instant: datetime) -> datetime:
        return instant.astimezone(ZoneInfo(self.company.profile.timezone))

    def note(self, key: str, what: Text) -> bool:
        return runs.note(self.store, self.connection, self.run, f"{self.place} {key}", what)

    def tell(self, key: str, news: Text) -> None:
        notices.tell(self.store, self.connection, self.company, self.run, f"{self.place} {key}", news)

    def decision(self, payload: object, shown: Shown, lasts: timedelta | None = None) -> Decision:
        """The decision on this payload at this step, asked for if it has not been.

        Where money moves it is the approvers'. Otherwise anyone in the recipe's role may stand in.
        """
        run, connection = self.run, self.connection
        id = digest_of([run.id, self.place, payload])[:24]
        if found := decisions.find(connection, id):
            return found
        decisions.withdraw(self.store, connection, run.id, "")
        in_role = holders(connection, self.company, [run.plan.role], self.now)
        decision = decisions.ask(
            self.store,
            connection,
            id=id,
            kind=runs.KIND,
            subject=run.id,
            requester=run.requester,
            deciders=run.approvers or {run.requester, *(person.id for person in in_role)},
            payload=payload,
            shown=shown,
            audience=run.audience,
            four_eyes=bool(run.approvers),
            lasts=lasts or run.plan.wait,
        )
        self.note(id, text("run.asked", question=shown.title))
        for person in run.approvers or [run.requester]:
            if reader := notices.active(connection, self.company, person):
                answer = notices.asking(self.store, run.id, shown, ticket(decision), person, reader.language)
                notify(connection, key=f"{run.id} {id} {person}", person=person, answer=answer, now=self.now)
        return decision

    def short_of_yes(self, decision: Decision, if_rejected: Outcome) -> Outcome | None:
        """What follows unless the decision is a yes."""
        if decision.state == "approved":
            return None
        if decision.state == "rejected":
            return if_rejected
        question = Shown.model_validate(decision.shown).title
        if decision.state != "pending" or self.now >= decision.expires_at:
            return End("expired", text("run.undecided", question=question))
        asked = decision.deciders if decision.four_eyes else [self.run.requester]
        who = list(names(self.connection, self.company, asked).values())
        return Wait(
            "decision", decision.id, decision.expires_at, text("run.waits_for", who=who, question=question)
        )


def ticket(decision: Decision) -> str:
    return f"{decision.id}:{decision.digest}"


def settle(work: Work, outcome: Outcome) -> None:
    """Write what came of the step."""
    run, connection = work.run, work.connection
    moved_on = {"step_since": work.now, "waits_for": "", "waits_until": work.now, "faults": 0}
    match outcome:
        case Wait():
            waiting = {"waits_for": outcome.kind, "waits_on": outcome.on, "waits_until": outcome.until}
            runs.change(connection, run, status=outcome.status, **waiting)
        case Done():
            runs.change(connection, run, results={**run.results, work.step.id: outcome.result}, **moved_on)
            decisions.withdraw(work.store, connection, run.id, "")
            if outcome.news:
                work.note("done", outcome.news)
        case FollowUp() if child := run.plan.child():
            runs.change(connection, run, plan=child.model_dump(mode="json"), results={}, **moved_on)
            news = text("run.follow_up", why=outcome.why, round=child.round, most=MOST_ROUNDS)
            runs.note(
                work.store,
                connection,
                run,
                f"round {child.round}",
                news,
                parts=[Part("plan", run.audience, child)],
            )
        case FollowUp():
            settle(work, End("stopped", text("run.no_more_rounds", why=outcome.why, most=MOST_ROUNDS)))
        case End():
            end(work.store, connection, run, outcome)
            work.tell("end", outcome.why)


def end(store: Store, connection: Connection, run: Run, ending: End, actor: str = "") -> None:
    closed = {"held_subject": None, "gathered": "", "waits_for": "", "ended_at": store.clock()}
    runs.change(connection, run, state=ending.state, status=ending.why, **closed)
    attachments.clear_away(connection, run.id)
    decisions.withdraw(store, connection, run.id, actor)
    runs.note(store, connection, run, "end", ending.why, actor)
