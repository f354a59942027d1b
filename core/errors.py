"""Errors that a person can fix. Their words come from the catalogues and always give the remedy."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from core.audience import Audience
from core.messages import Language, say


class UserError(Exception):
    """Something the person can put right. Channels show its message; any other exception stays private.

    `audience` says who else may read its values and options in the log. With none given, nobody may.
    """

    def __init__(self, key: str, /, *, audience: Audience | None = None, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.audience = audience
        self.values = values

    def message(self, language: Language = "en") -> str:
        return say(language, self.key, **self.values)

    def for_operator(self) -> str:
        """What the command line and `askfin doctor` show."""
        return self.message()

    def __str__(self) -> str:
        return self.message()


class SetupError(UserError):
    """Only an operator can fix it. Anyone else gets a plain notice, with no paths or settings."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__("errors.not_set_up")
        self._cause = say("en", key, **values)

    def for_operator(self) -> str:
        return self._cause


@dataclass(frozen=True)
class Problem:
    """One thing wrong in one file. `row` counts as the person's editor does, from 1."""

    file: str
    row: int | None
    key: str
    values: Mapping[str, object] = field(default_factory=dict)

    def message(self, language: Language = "en") -> str:
        where = "errors.in_file" if self.row is None else "errors.in_row"
        return say(language, where, file=self.file, row=self.row, what=say(language, self.key, **self.values))


class Problems(UserError):
    """Every problem of an import at once, so that one round of corrections is enough."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("errors.problems", count=len(self.problems))

    def message(self, language: Language = "en") -> str:
        return "\n".join(
            [*(problem.message(language) for problem in self.problems), super().message(language)]
        )
