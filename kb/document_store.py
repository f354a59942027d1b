"""Documents as they were read, filed by the digest of their bytes: a reload redoes only what changed."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial

from pydantic import TypeAdapter
from safetensors.numpy import load, save
from sqlalchemy import Column, LargeBinary, Table, Text, delete, select

from company.schema import Faq
from core.chunks import in_chunks
from core.db import metadata, upsert
from core.store import Store
from kb import segments, words
from kb.clauses import Clause
from kb.embedding import LOCAL, Embedding
from kb.segments import Arrays
from llm.embeddings import MaskedEmbedding

texts = Table(
    "shelf_texts",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("clauses", Text, nullable=False),
)
originals = Table(
    "shelf_originals",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("content", LargeBinary, nullable=False),
)
# Made from the texts, and made again from them when the word lists or the embedder change.
indexes = Table(
    "shelf_indexes",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("part", Text, primary_key=True),
    Column("recipe", Text, nullable=False),
    Column("arrays", LargeBinary, nullable=False),
)

_CLAUSES = TypeAdapter(tuple[Clause, ...])
_AT_ONCE = 200


def has(store: Store, digest: str) -> bool:
    with store.db.read() as connection:
        return connection.scalar(select(texts.c.digest).where(texts.c.digest == digest)) is not None


def clauses(store: Store, digest: str) -> tuple[Clause, ...]:
    with store.db.read() as connection:
        found = connection.execute(select(texts.c.clauses).where(texts.c.digest == digest)).scalar_one()
    return _CLAUSES.validate_json(found)


def original(store: Store, digest: str) -> bytes | None:
    with store.db.read() as connection:
        content: bytes | None = connection.scalar(
            select(originals.c.content).where(originals.c.digest == digest)
        )
    return content


def add(store: Store, digest: str, read: Sequence[Clause], embedding: Embedding = LOCAL) -> None:
    """Keep and index a document. Nobody can find it until a generation names its digest."""
    _keep(store, texts, digest=digest, clauses=_CLAUSES.dump_json(tuple(read)).decode())
    indexed(store, [digest], embedding)


def keep_original(store: Store, digest: str, content: bytes) -> None:
    """Keep a form's own file, so that it can be sent to people."""
    _keep(store, originals, digest=digest, content=content)


def faq_digest(entry: Faq) -> str:
    return hashlib.sha256(f"{entry.question}\0{entry.answer}".encode()).hexdigest()


def faq_clause(entry: Faq) -> Clause:
    return Clause(label="", headings=(entry.question,), text=entry.answer)


def add_faq(store: Store, entries: Iterable[Faq], embedding: Embedding = LOCAL) -> None:
    saved = _digests(store)
    for entry in entries:
        if (digest := faq_digest(entry)) not in saved:
            add(store, digest, [faq_clause(entry)], embedding)


def prune(store: Store, keep: Collection[str]) -> None:
    """Forget every document and FAQ entry whose digest is not to be kept."""
    for chunk in in_chunks(sorted(_digests(store).difference(keep)), _AT_ONCE):
        with store.db.write() as connection:
            for table in (texts, originals, indexes):
                connection.execute(delete(table).where(table.c.digest.in_(chunk)))


def indexed(store: Store, digests: Sequence[str], embedding: Embedding) -> dict[str, Arrays]:
    """Each document's terms and vectors. Any that are missing or out of date are made and stored."""
    terms = _part(store, digests, "terms", words.edition(), segments.term_arrays)
    embed = partial(segments.vector_arrays, embedding=embedding)
    # An outside embedder's vectors are kept beside the local ones, and never in their place.
    part = "outside vectors" if isinstance(embedding, MaskedEmbedding) else "vectors"
    vectors = _part(store, digests, part, embedding.name, embed)
    return {digest: {**terms[digest], **vectors[digest]} for digest in digests}


def _part(
    store: Store, digests: Sequence[str], part: str, maker: str, make: Callable[[Sequence[Clause]], Arrays]
) -> dict[str, Arrays]:
    recipe = f"{segments.FORMAT} {maker}"
    current = select(indexes.c.digest, indexes.c.arrays).where(
        indexes.c.part == part, indexes.c.recipe == recipe
    )
    found: dict[str, Arrays] = {}
    with store.db.read() as connection:
        for chunk in in_chunks(digests, _AT_ONCE):
            rows = connection.execute(current.where(indexes.c.digest.in_(chunk)))
            found |= {row.digest: load(row.arrays) for row in rows}
    for digest in set(digests) - set(found):
        found[digest] = make(clauses(store, digest))
        made = {"recipe": recipe, "arrays": save(dict(found[digest]))}
        with store.db.write() as connection:
            insert = upsert(connection, indexes).values(digest=digest, part=part, **made)
            connection.execute(insert.on_conflict_do_update(index_elements=["digest", "part"], set_=made))
    return found


def _keep(store: Store, table: Table, **row: object) -> None:
    with store.db.write() as connection:
        connection.execute(upsert(connection, table).on_conflict_do_nothing(), row)


def _digests(store: Store) -> set[str]:
    with store.db.read() as connection:
        return set(connection.scalars(select(texts.c.digest)))
