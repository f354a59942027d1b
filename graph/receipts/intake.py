"""The files of a message, read and kept."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Sequence

from core.errors import UserError
from graph.nlu.linking import linker_for
from graph.nlu.reader import setting_for
from graph.receipts.reading.printed import read_receipt, shown_name
from graph.receipts.words import pattern
from graph.requests.travel import readings_of
from graph.turn.state import Upload
from graph.wording import Words
from tools.gate import Context
from tools.rates import Where
from tools.receipts import records
from tools.receipts.files import open_file
from tools.receipts.files.layout import Opened
from tools.receipts.receipt import MOST_RECEIPTS, Receipt

log = logging.getLogger(__name__)

LETTERHEAD = 6
"""The rows in which a hotel gives its own address."""


def take_in(
    uploads: Sequence[Upload], room: int, context: Context, words: Words
) -> tuple[list[Receipt], list[str]]:
    """The receipts, and why the other files were not read: a line for each reason."""
    read: dict[str, Receipt] = {}
    names_by_reason = defaultdict(list)
    for at, upload in enumerate(uploads):
        try:
            if at >= room:
                raise UserError("receipts.too_many", limit=MOST_RECEIPTS)
            receipt = _kept(upload, context)
            read[receipt.id] = receipt
        except UserError as fault:
            names_by_reason[fault.message(words.language)].append(shown_name(upload.name))
    unread = [
        words("errors.in_file", file=names[:MOST_RECEIPTS], what=why)
        for why, names in names_by_reason.items()
    ]
    return list(read.values()), unread


def _kept(upload: Upload, context: Context) -> Receipt:
    """It is kept at once, as a message is. One that joins no claim is forgotten with other working data."""
    if upload.fault:
        raise upload.fault
    store, owner, sha256 = context.store, context.principal.id, hashlib.sha256(upload.content).hexdigest()
    try:
        opened = open_file(upload.content)
        receipt = read_receipt(opened, setting_for(context, context.principal.language))
    except UserError:
        raise
    except Exception as error:  # one odd file must not cost the others their answer
        log.error("a receipt could not be read: %s", type(error).__name__)
        raise UserError("receipts.damaged") from None
    facts = {
        "id": records.id_of(store, owner, sha256),
        "file": shown_name(upload.name),
        "size": len(upload.content),
        "sha256": sha256,
        "place": _place(receipt, opened, context) if receipt.item else None,
    }
    receipt = receipt.model_copy(update=facts)
    records.keep(store, owner, receipt, upload.content)
    return receipt


def _place(receipt: Receipt, opened: Opened, context: Context) -> Where | None:
    """Only where the hotel's name and address show one town. A chain's invoice may bear its head office's."""
    rows = [] if receipt.number else [row.text for page in opened.pages[:1] for row in page[:LETTERHEAD]]
    address = pattern("printed.street").sub(" ", " , ".join([receipt.merchant, *rows]))
    names = linker_for(context).names(address)
    places = {
        where for name in names if name.kind == "place" and not name.misspelt for where in readings_of(name)
    }
    return places.pop() if len(places) == 1 else None
