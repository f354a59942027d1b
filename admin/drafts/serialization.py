"""Converts a parsed upload to bytes for the database, and back."""

import json
import pickle
import tempfile
import zlib
from collections.abc import Sequence
from dataclasses import fields

from pydantic import BaseModel

from company.folder.staging import Staged
from company.schema import Document
from kb.clauses import Clause


class ParsedDocument(BaseModel, frozen=True):
    row: Document
    clauses: Sequence[Clause]

    def packed(self) -> bytes:
        return zlib.compress(self.model_dump_json().encode())

    @classmethod
    def unpacked(cls, content: bytes) -> "ParsedDocument":
        return cls.model_validate_json(zlib.decompress(content))


def packed_table(table: Staged) -> bytes:
    described = {each.name: getattr(table, each.name) for each in fields(table) if each.name != "spool"}
    lines = [json.dumps(part) for part in (described, *table.chunks())]
    return zlib.compress("\n".join(lines).encode())


def unpacked_table(content: bytes) -> Staged:
    described, *chunks = zlib.decompress(content).splitlines()
    table = Staged(**json.loads(described))
    for chunk in chunks:
        table.spool = table.spool or tempfile.TemporaryFile()  # noqa: SIM115
        pickle.dump(json.loads(chunk), table.spool)
    return table
