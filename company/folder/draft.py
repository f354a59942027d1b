"""A company that has been read but not stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any

from company.folder.staging import Staged
from company.schema import Profile
from company.snapshot import Company


@dataclass(frozen=True)
class Draft:
    profile: Profile
    access: Mapping[str, Any]
    sources: Mapping[str, Any]
    tables: Mapping[str, Staged]
    read_at: datetime
    fetched: Mapping[str, datetime] = field(default_factory=dict)
    refresh_of: int | None = None

    @cached_property
    def company(self) -> Company:
        """For checks: it has the reference tables and the vocabulary, but no SQL table has its rows."""
        batches = {name: table.as_batch() for name, table in self.tables.items()}
        return Company(0, self.profile, self.read_at, self.access, batches, self.sources, self.fetched)
