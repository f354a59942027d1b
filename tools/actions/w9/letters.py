"""The two letters to a vendor. Neither holds a tax ID, and so neither carries the filled form."""

from core.messages import say
from tools.actions import attachments
from tools.actions.outbound import Draft, secret_id
from tools.actions.texts import Shown, text, verbatim
from tools.actions.w9 import rules
from tools.actions.w9.links import expiry, link_for, to_mend
from tools.actions.w9.steps import facts_of, vendor_of
from tools.actions.work import NOT_NEEDED, Done, Outcome, Work


def ask_for_facts(work: Work) -> Draft | Outcome:
    lacking = rules.missing(facts_of(work))
    if not lacking:
        return NOT_NEEDED
    by_email = work.settings.imap_host and lacking != ["tin"]
    return _letter(
        work,
        "facts",
        say("en", "w9.letter_facts"),
        "\n".join(f"  {say('en', f'w9.field_{field}')}:" for field in lacking),
        say("en", "w9.letter_reply") if by_email else "",
        say("en", "w9.letter_no_number") if "tin" in lacking else "",
    )


def ask_for_signature(work: Work) -> Draft | Outcome:
    return _letter(work, "signature", say("en", "w9.letter_signature"))


def _letter(work: Work, about: str, *paragraphs: str) -> Draft | Outcome:
    """In English, as the form is."""
    run, vendor = work.run, vendor_of(work)
    if attachments.first_unread(work.connection, run.id):
        return Done(news=text("w9.letter_overtaken"))
    sender, link = work.as_requester().principal.person.name, link_for(work.store, run)
    company = work.company.profile.name or sender
    subject = " ".join(say("en", f"w9.subject_{about}", company=company, id=run.id).split())
    parts = (
        say("en", "w9.letter_greeting", vendor=vendor.name),
        say("en", "w9.letter_again" if run.plan.round > 1 else "w9.letter_why", company=company),
        to_mend(work.connection, run),
        *paragraphs,
        say("en", "w9.letter_link", link=link, day=f"{work.local(expiry(run)):%B %d, %Y}"),
        say("en", "w9.letter_closing", name=sender, company=work.company.profile.name).strip(),
    )
    body = "\n\n".join(filter(None, parts))
    by_hand = not (work.settings.smtp_host and vendor.email)
    payload = {
        "id": secret_id(work),
        "run": run.id,
        "to": vendor.email,
        "subject": subject,
        "body": body,
        "by_hand": by_hand,
    }
    lines = [
        *([text("w9.by_hand" if vendor.email else "w9.by_hand_no_address")] if by_hand else []),
        text("w9.letter_subject", subject=subject),
        # The link is a key, so it stays out of Slack and the log.
        *map(verbatim, filter(None, body.replace(link, say("en", "w9.link_withheld")).splitlines())),
    ]
    title = text("w9.gate_by_hand" if by_hand else "w9.gate_email", to=vendor.email or vendor.name)
    return Draft("by_hand" if by_hand else "email", payload, Shown(title=title, lines=lines, by_hand=by_hand))
