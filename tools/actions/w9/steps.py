"""The steps of collecting a W-9, but for its letters."""

from datetime import timedelta
from typing import Literal

from sqlalchemy import Connection, select

from audit.log import Entry, append
from company.schema import Vendor
from core.errors import UserError
from tools.actions import attachments, decisions
from tools.actions.attachments import Reply
from tools.actions.outbound import Draft, secret_id
from tools.actions.runs import Run
from tools.actions.texts import Shown, Text, text
from tools.actions.w9 import pdf, record, rules
from tools.actions.w9.reading import values_in
from tools.actions.w9.record import Fact, Facts, in_words, named, values_of
from tools.actions.w9.rules import FOREIGN
from tools.actions.work import NOT_NEEDED, Done, End, FollowUp, Outcome, Wait, Work
from tools.gate import Context, Refused

LONGEST_WAIT_FOR_BLANK = timedelta(days=30)


def vendor_of(work: Work) -> Vendor:
    vendor = record.find_vendor(work.connection, work.company, work.run.plan.value("vendor"))
    if vendor is None:
        raise UserError("w9.vendor_gone")
    return vendor


def facts_of(work: Work) -> Facts:
    return record.known(work.store, work.connection, vendor_of(work), work.run)


def look_up(work: Work) -> Outcome:
    vendor = vendor_of(work)
    if record.is_foreign(vendor):
        return End("stopped", text("w9.foreign", vendor=vendor.name))
    lacking = rules.missing(facts_of(work))
    return Done(news=text("w9.looked_up", fields=named(lacking)) if lacking else text("w9.nothing_missing"))


def judge_reply(work: Work) -> Outcome:
    if not work.given:
        return NOT_NEEDED
    reply, facts = reply_of(work), facts_of(work)
    told = told_by(work, reply, facts)[0]
    if lacking := rules.missing(facts):
        rest = rules.missing(rules.consistent(values_of(facts | told)))
        news = (
            text("w9.judged_partial", fields=named(rest))
            if rest
            else text("w9.judged_whole", fields=named(lacking))
        )
        return Done({**work.given, "about": "facts", "document": reply.document}, news)
    if not reply.document:
        return FollowUp(text("w9.no_copy"))
    return Done({**work.given, "about": "signature", "document": reply.document}, text("w9.copy_received"))


def ask_person(work: Work) -> Outcome:
    if not work.given:
        return NOT_NEEDED
    reply, facts, vendor = reply_of(work), facts_of(work), vendor_of(work)
    told, remarks = told_by(work, reply, facts)
    if reply.by == "email" and reply.sender != vendor.email:
        remarks.insert(0, text("w9.other_sender", sender=reply.sender, expected=vendor.email))
    confirm = _confirm_facts if work.given["about"] == "facts" else _confirm_signature
    return confirm(work, reply, facts, told, remarks)


def _confirm_facts(work: Work, reply: Reply, facts: Facts, told: Facts, remarks: list[Text]) -> Outcome:
    """A whole answer through the link needs nobody. Part of one does, and so does anything from an email."""
    vendor, merged = vendor_of(work).name, rules.consistent(values_of(facts | told))
    rest, foreign = rules.missing(merged), merged.get("tax_class") == FOREIGN
    if reply.by == "email" or (rest and not foreign):
        lines = [
            *(in_words(told) or [text("w9.nothing_read")]),
            *remarks,
            *([text("w9.attached")] if reply.document else []),
            text("w9.then_rest", fields=named(rest)) if rest and not foreign else text("w9.then_go_on"),
        ]
        decision = work.decision(
            _as_corrected(work.given, reply),
            Shown(title=text("w9.confirm_facts", vendor=vendor), lines=lines, from_vendor=True),
        )
        if outcome := work.short_of_yes(decision, FollowUp(text("w9.reply_set_aside"))):
            return outcome
    if foreign:
        return End("stopped", text("w9.foreign", vendor=vendor))
    record.gather(work.store, work.connection, work.run, told)
    if rest:
        return FollowUp(text("w9.judged_partial", fields=named(rest)))
    if reply.document:  # vendors often send a form of their own, already signed
        attachments.mark(work.connection, work.given["reply"], unread=True)
    return Done()


def _confirm_signature(work: Work, reply: Reply, facts: Facts, told: Facts, remarks: list[Text]) -> Outcome:
    """No code can tell that a form is signed."""
    changed = {
        field: fact for field, fact in told.items() if field not in facts or facts[field].value != fact.value
    }
    signed = rules.consistent(values_of(facts | changed))
    if rules.missing(signed) or signed["tax_class"] == FOREIGN:
        return FollowUp(text("w9.copy_inconsistent"))
    lines = [
        text("w9.check_signature"),
        *in_words(facts | changed),
        *([text("w9.changed", fields=named(changed))] if changed else []),
        *remarks,
    ]
    title = text("w9.confirm_signature", vendor=vendor_of(work).name)
    decision = work.decision(
        _as_corrected([work.given, secret_id(work), signed], reply),
        Shown(title=title, lines=lines, from_vendor=True),
    )
    if outcome := work.short_of_yes(decision, FollowUp(text("w9.copy_set_aside"))):
        return outcome
    record.gather(work.store, work.connection, work.run, facts | changed)
    return Done({"signed": reply.document})


def _as_corrected(payload: object, reply: Reply) -> object:
    """Each correction calls for a decision of its own."""
    return [payload, len(reply.corrections)] if reply.corrections else payload


def fill_form(work: Work) -> Outcome:
    values = values_of(facts_of(work))
    if lacking := rules.missing(values):  # a reload has taken something away
        return FollowUp(text("w9.judged_partial", fields=named(lacking)))
    if blank := pdf.blank_form(work.store, work.company):
        filled = pdf.fill(blank, values, work.company.profile.name)
        form = attachments.keep_document(work.store, work.connection, work.run.id, filled)
        return Done({"form": form}, text("w9.filled"))
    if attachments.first_unread(work.connection, work.run.id):
        return NOT_NEEDED  # the vendor has sent a form of their own
    needed = text("w9.needs_blank")
    if work.note("blank", needed):
        work.tell("blank", needed)
    until = work.run.step_since + LONGEST_WAIT_FOR_BLANK
    if work.now >= until:
        return End("expired", text("w9.no_blank"))
    return Wait("load", str(work.company.generation), until, needed)


def file_document(work: Work) -> Outcome:
    attachments.file_under(work.connection, work.given["signed"], work.run.subject)
    return Done({"filed": work.given["signed"]}, text("w9.filed"))


def write_record(work: Work) -> Outcome:
    facts = facts_of(work)
    record.write(work.store, work.connection, work.run, facts)
    return Done(news=text("w9.written", facts=in_words(facts)))


def record_for(work: Work, system: Literal["webhook", "export"]) -> Draft:
    """A file lies on a disk unencrypted, so it gets only the last four digits of the tax ID."""
    vendor, facts = vendor_of(work), record.gathered(work.store, work.run)
    facts = {field: facts[field] for field in rules.consistent(values_of(facts))}
    values = {
        field: {"value": value if system == "webhook" else rules.masked(field, value), "source": source}
        for field, (value, source) in facts.items()
    }
    payload = {
        "id": secret_id(work),
        "type": "vendor_w9",
        "run": work.run.id,
        "data": {"vendor": vendor.id, **values},
    }
    shown = Shown(title=text("w9.gate_record", vendor=vendor.name), lines=in_words(facts))
    return Draft(system, payload, shown, if_rejected=End("done", text("w9.filed_not_sent")))


def copy_for(context: Context, connection: Connection, run: Run) -> str | None:
    """The vendor's document, which shows a whole tax ID: for whoever must check it now, or by a grant."""
    person = context.principal
    if run.state != "open":
        filed = select(attachments.documents.c.id).where(attachments.documents.c.run == run.id)
        return connection.scalar(filed) if person.has("tax_id", "filed_forms") else None
    waiting = decisions.awaiting(connection, person.id, context.store.clock())
    if run.plan.role not in person.roles or run.id not in (decision.subject for decision in waiting):
        return None
    step = run.step
    return (run.results.get(step.uses) or {}).get("document") if step.action == "ask_person" else None


def open_copy(context: Context, run: Run) -> bytes:
    """The one place where a person can read a whole tax ID. It is logged."""
    with context.store.db.write() as connection:
        if not (document := copy_for(context, connection, run)):
            raise Refused("w9.no_copy_to_open")
        content = attachments.open_document(context.store, connection, document)
        facts = {"run": run.id, "document": document}
        append(context.store, connection, Entry(kind="form_opened", actor=context.principal.id, facts=facts))
    return content


def reply_of(work: Work) -> Reply:
    return attachments.open_reply(work.store, work.connection, work.given["reply"])


def told_by(work: Work, reply: Reply, facts: Facts) -> tuple[Facts, list[Text]]:
    """The values in a reply that the form can take, and a remark on each that it cannot."""
    document = (
        attachments.open_document(work.store, work.connection, reply.document) if reply.document else b""
    )
    typed = pdf.values_on(document)
    # The words that come with a signed form are not part of it.
    worded = (reply.values or values_in(reply.words)) if rules.missing(facts) else {}
    accepted, faults = rules.accept(values_of(facts), typed or worded)
    remarks = [
        text("w9.not_taken", field=text(f"w9.field_{field}"), why=text(fault.key, **fault.values))
        for field, fault in faults.items()
    ]
    told = {field: Fact(value, "form" if typed else reply.by) for field, value in accepted.items()}
    by_hand = {field: Fact(value, "scan") for each in reply.corrections for field, value in each.items()}
    return told | by_hand, remarks
