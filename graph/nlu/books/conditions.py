"""The conditions of a question that are no names or dates: whose, in what state, how large, which number."""

import re
from decimal import Decimal

from sqlalchemy import select

from core.text.tokens import phrase
from graph.nlu.books import labels
from graph.nlu.books.filling import Filling
from graph.nlu.draft import open_question
from graph.nlu.mentions import Amount, Entity
from graph.nlu.tagger import Span
from permissions.scopes import in_scope
from tools.gate import Context, Refused
from tools.queries.request import Bound
from tools.queries.selection import spellings
from tools.queries.sources import BOOKS

_ABOUT = Decimal("0.1")
_SITS = re.compile(r"(?i)(?:\w+ )?(?:sit\w*|stuck|waiting|parked|held|still) (?:in|at)\b")
_SEVERAL = re.compile(r"s$|几个|项目$")


def fill_conditions(filling: Filling) -> None:
    for label, (name, value) in labels.FLAGS.items():
        if filling.has(label) and not (label == "card" and filling.source == "claims"):
            filling.patch[name] = value
    if filling.has("card") and filling.has("personal"):
        filling.patch["paid_with"] = None
        filling.left_over += filling.message.of("personal") * (filling["measure"] != "duplicates")
    if filling["measure"] == "duplicates" and filling.source == "expenses":
        # A charge is most often claimed twice by being on the card and on a claim.
        filling.patch |= {"paid_with": None, "is_claimed": None}
    _fill_statuses(filling)
    _fill_bounds(filling)
    _fill_whose(filling)


def _fill_statuses(filling: Filling) -> None:
    message, company = filling.message, filling.context.company
    own = {
        phrase(word): word for word in company.invoice_statuses if filling.source in ("invoices", "payables")
    }
    own |= {phrase(word): word for word in company.claim_statuses if filling.source != "invoices"}
    # In "sitting in approved", the sitting is no status of its own.
    stated = [span for span in message.of(*labels.STATES) if not _SITS.match(message.text, span.start)]
    states = [state for span in stated or message.of(*labels.STATES) for state in labels.STATES[span.label]]
    words = []
    for span in message.of("status", "not"):
        if span.label == "not" and not filling.is_a_status_left_out(span):
            continue
        mention = message.mention(span)
        said = mention.keys[0] if isinstance(mention, Entity) else span.words
        word, state = own.get(phrase(said)), company.state_of(said)
        if span.label == "not" and state and not span.type:
            filling.add_within("without", "statuses", [state])
        elif span.label == "not":
            filling.add_within("without", "status_words", [word or said])
        elif word:
            words.append(word)
        elif state and phrase(said)[-1:] != ("hold",):
            states.append(state)
        else:
            filling.left_over.append(span)
    narrower = [
        s for span in message.of("waiting", "approved", "returned") for s in labels.STATES[span.label]
    ]
    if filling.has("unpaid") and (narrower or words) and not filling.has("paid", "rejected"):
        states = narrower  # "approved but not paid"
    if filling.is_of_ledger:  # whatever is in the ledger has been spent
        filling.left_over += [span for span in message.of(*labels.STATES, "status") if span.label != "paid"]
    elif states or words:
        filling.patch |= {"statuses": list(dict.fromkeys(states)), "status_words": words}
    elif (filling.has("due") and not (filling["statuses"] or filling["status_words"])) or (
        filling.patch.get("lead") == "approver" and not filling["ids"]
    ):
        filling.patch["statuses"] = labels.OPEN


def _fill_bounds(filling: Filling) -> None:
    home = filling.context.company.profile.currency
    for span in filling.message.of(*labels.BOUNDS):
        amount = filling.message.mention(span)
        if not isinstance(amount, Amount):
            filling.left_over.append(span)
            continue
        if len(amount.values) > 1:
            filling.doubts.append(open_question("ask.one_amount", "above", map(str, amount.values)))
            continue
        if amount.currencies and home not in amount.currencies:
            if filling.is_of_ledger:
                filling.left_over.append(span)
                continue
            filling.patch["currency"] = amount.currencies[0]
        value, margin = amount.values[0], amount.values[0] * _ABOUT * (span.label == "about")
        is_inclusive = span.label not in ("above", "below") or bool(
            re.search("[≥≤]|[<>]=", _before(filling, span))
        )
        if span.label in ("about", "exactly") and _is_followed_by_more(filling, span):
            margin = Decimal(5).scaleb(int(value.normalize().as_tuple().exponent) - 1)
            value += margin
        if span.label not in ("below", "at_most"):
            filling.patch["above"] = Bound(value=value - margin, inclusive=is_inclusive)
        if span.label not in ("above", "at_least"):
            filling.patch["below"] = Bound(value=value + margin, inclusive=is_inclusive)


def _is_followed_by_more(filling: Filling, span: Span) -> bool:
    """两万多 lies between 20,000 and 30,000."""
    return bool(re.search("[万千百]多(?!少)", filling.message.text[span.start : span.end + 2]))


def _before(filling: Filling, span: Span) -> str:
    return filling.message.text[max(span.start - 3, 0) : span.start]


def _fill_whose(filling: Filling) -> None:
    patch, principal = filling.patch, filling.context.principal
    if filling.has("awaits_me"):
        patch["awaiting"] = [principal.id]
    if filling.has("whole", "everyone"):
        patch["whole_company"] = not (filling["awaiting"] or (patch.get("projects") and not filling["part"]))
        patch.setdefault("people" if filling.has("everyone") else "projects", [])
    elif patch.get("projects") or patch.get("people"):
        patch["whole_company"] = filling.before.whole_company and bool(filling["part"])
    if filling.has("all_units"):
        patch.setdefault("projects", [])
    if filling.has("team") and not filling.is_of_ledger and not filling.has("awaits_me"):
        if not principal.reports:
            raise Refused("books.not_yours")
        patch["people"] = sorted(principal.reports)
    elif filling.has("our", "team") and not (patch.get("projects") or filling.has("awaits_me")):
        _fill_own_projects(filling, filling.message.of("our", "team")[0])
    is_named = patch.get("people") or filling["awaiting"] or filling["ids"] or filling.has("everyone")
    is_vendors = filling.source == "invoices" and (filling["vendors"] or filling["purchase_orders"])
    if filling.has("me") and not (is_named or is_vendors or filling.is_of_ledger):
        patch["people"] = [principal.id]
    ranks_people = filling.source in ("claims", "expenses") and filling.has("by_person")
    is_narrowed = filling["people"] or filling["awaiting"] or filling["projects"] or filling["statuses"]
    sees_others = principal.has("claims", "all") or principal.has("claims", "reports")
    if ranks_people and filling.has("most", "least") and not (is_narrowed or sees_others):
        patch["whole_company"] = True  # whoever sees only their own would always come first


def _fill_own_projects(filling: Filling, span: Span) -> None:
    """Those that the asker manages, or else the one named as their department."""
    company, principal = filling.context.company, filling.context.principal
    own = [project.id for project in company.projects.values() if project.manager == principal.id]
    own = [id for id in own if not any(id != other and id in company.descendants(other) for other in own)]
    if not own and principal.person.department:
        own = filling.names.projects.whole(phrase(principal.person.department))
    sees_all = principal.has(filling.names.access, "all")
    if _SEVERAL.search(span.words) and (filling.is_of_ledger or sees_all):
        filling.patch["projects"] = []
    elif own:
        filling.patch["projects"] = own
    elif sees_all or not filling.is_of_ledger:
        filling.left_over.append(span)


def fill_numbers(filling: Filling) -> None:
    """A short number in a follow-up is the end of one like the last."""
    for label, name in (("id", "ids"), ("order", "purchase_orders")):
        if said := [span.words for span in filling.message.of(label)]:
            last = next(iter(getattr(filling.before, name)), "")
            said = [last[: -len(each)] + each if each.isdigit() else each for each in said]
            filling.patch[name] = said
    if orders := filling.patch.get("purchase_orders"):
        filling.patch["purchase_orders"] = [_in_full(filling, "purchase_order", each) for each in orders]
    if ids := filling.patch.get("ids"):
        filling.patch["ids"] = [_in_full(filling, "id", each) for each in ids]


def _in_full(filling: Filling, column: str, said: str) -> str:
    """ "PO 512" is PO-512, if that is the only visible one to end so."""
    context, book = filling.context, BOOKS.get(filling.source)
    digits = re.fullmatch(r"(?i)(?:po[-_]?)?(\d{3,})", said)
    if not (digits and book and column in book.columns):
        return said
    scope, cells = in_scope(context.company, context.principal, book.table), book.columns[column]
    with context.store.db.read() as connection:
        found = connection.scalars(
            select(cells).where(scope, cells.endswith(digits[1])).distinct().limit(9)
        ).all()
    found = [each for each in found if not each.removesuffix(digits[1]).rstrip("0")[-1:].isdigit()]
    return str(found[0]) if len(found) == 1 else said


def holder_of(context: Context, number: str) -> tuple[str, str] | None:
    """The source that has a visible row of this number, and the column in which it stands."""
    for source in ("claims", "invoices", "expenses", "actuals"):
        book = BOOKS[source]
        for column in [name for name in ("id", "purchase_order") if name in book.columns]:
            scope = in_scope(context.company, context.principal, book.table)
            fits = book.columns[column].in_(spellings([number]))
            with context.store.db.read() as connection:
                if connection.scalar(select(book.columns["id"]).where(scope, fits).limit(1)):
                    return source, column
    return None
