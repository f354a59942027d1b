"""The conversation that a turn belongs to."""

from itertools import pairwise

from sqlalchemy import select

from audit.inheritance import SESSION_GAP
from audit.log import chain
from audit.search.entries import Reader, VisibleEntry

MOST_EACH_WAY = 15


def conversation_of(reader: Reader, turn: VisibleEntry) -> list[VisibleEntry]:
    """The turns of the same session, oldest first and with this one among them."""
    if turn.kind != "turn":
        return []
    same = select(chain.c.seq).where(
        chain.c.actor == turn.actor,
        chain.c.at.between(turn.at - 4 * SESSION_GAP, turn.at + 4 * SESSION_GAP),
        chain.c.kind == "turn",
        chain.c.facts.contains(turn.facts["conversation"], autoescape=True),
    )
    # In order of `seq` alone, the database would walk through everyone's turns, to the end of the log.
    before = same.where(chain.c.seq <= turn.seq).order_by(chain.c.at.desc(), chain.c.seq.desc())
    after = same.where(chain.c.seq > turn.seq).order_by(chain.c.at, chain.c.seq)
    with reader.store.db.read() as connection:
        seqs = [seq for side in (before, after) for seq in connection.scalars(side.limit(MOST_EACH_WAY))]
    turns = list(reader.entries(sorted(seqs), ["question", "answer", "told"]))
    starts = [later.seq for earlier, later in pairwise(turns) if later.at - earlier.at > SESSION_GAP]
    first = max((seq for seq in starts if seq <= turn.seq), default=0)
    end = min((seq for seq in starts if seq > turn.seq), default=turns[-1].seq + 1)
    return [each for each in turns if first <= each.seq < end]
