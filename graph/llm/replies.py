"""The shape of a model's reply, and of the steps that are no request."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError

from core.answer import Verdict
from llm.calls import Rejected, what_is_invalid

M = TypeVar("M", bound=BaseModel)
Numbers = Annotated[list[int], Field(max_length=24)]


class Step(BaseModel, extra="allow"):
    kind: str

    def read(self, shape: type[M], fields: dict[str, Any] | None = None) -> M:
        try:
            return shape.model_validate(self.fields if fields is None else fields)
        except ValidationError as error:
            raise Rejected(f"in `{self.kind}`, {what_is_invalid(error)}") from None

    @property
    def fields(self) -> dict[str, Any]:
        return {name: value for name, value in (self.model_extra or {}).items() if value is not None}


class Reply(BaseModel):
    reasoning: str = ""
    follows_up: bool = False
    steps: list[Step] = Field(min_length=1, max_length=3)


class Ruling(BaseModel):
    verdict: Verdict | None = None
    text: str = Field(min_length=1)
    sentences: Numbers = Field(min_length=1)


class Formula(BaseModel):
    label: str = Field(default="", max_length=60)
    formula: str = Field(max_length=400)


class Working(BaseModel):
    lines: list[Formula] = Field(min_length=1, max_length=20)
    sentences: Numbers = []
    text: str = ""
    question: Literal["", "is it within", "is it over"] = ""


class Unanswerable(BaseModel):
    text: str = ""
    sentences: Numbers = []


class Search(BaseModel):
    queries: list[Annotated[str, Field(min_length=1, max_length=300)]] = Field(min_length=1)


class Clarify(BaseModel):
    text: str = Field(min_length=1)
    options: list[Annotated[str, Field(max_length=75)]] = Field(default=[], max_length=8)


class Approved(BaseModel):
    number: int
