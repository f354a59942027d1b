"""Validating a submitted form into a model."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from core.errors import UserError

M = TypeVar("M", bound=BaseModel)

_FAULTS = {"missing": "empty", "string_too_short": "empty", "string_too_long": "too_long"}


class FieldError(UserError):
    """One field of a form was not accepted. The form comes back with that field marked."""

    def __init__(self, field: str, fault: str = "invalid") -> None:
        super().__init__(f"console.field_{fault}", name=field)
        self.field = field


def filled(model: type[M], fields: Mapping[str, str], **given: object) -> M:
    """A form or a query as its model. An empty field counts as not given."""
    values = {name: fields[name].replace("\r\n", "\n") for name in model.model_fields if fields.get(name)}
    try:
        return model.model_validate({**values, **given})
    except ValidationError as error:
        first = error.errors()[0]
        raise FieldError(str(first["loc"][0]), _FAULTS.get(first["type"], "invalid")) from None
