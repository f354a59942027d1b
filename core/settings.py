"""Settings come from `ASKFIN_*` environment variables. Each area declares its own as a `Section`."""

from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from core.errors import UserError


class Section(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ASKFIN_", env_ignore_empty=True, frozen=True)

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            first = error.errors()[0]
            name = "_".join(["ASKFIN", *map(str, first["loc"][:1])]).upper()
            raise UserError("errors.setting", name=name, why=first["msg"]) from None


S = TypeVar("S", bound=Section)


class Settings(Section):
    """An installation's own settings, which the `Store` carries, and through `of` those of every area."""

    home: Path = Field(default_factory=lambda: Path.home() / ".askfin")
    database_url: SecretStr | None = None
    audit_key: SecretStr | None = Field(default=None, min_length=32)
    anchors: Path | None = None
    console_url: str = "http://127.0.0.1:8470"
    turns_per_minute: int = Field(default=60, ge=1)

    def of(self, section: type[S]) -> S:
        """Read once, when first needed, so that a bad setting stops only what uses it."""
        if section not in self._sections:
            self._sections[section] = section.from_environment()
        found: S = self._sections[section]
        return found

    def use(self, section: Section) -> None:
        """In place of what the environment says for that area."""
        self._sections[type(section)] = section

    @cached_property
    def _sections(self) -> dict[type[Section], Any]:
        return {}
