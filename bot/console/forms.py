from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from core.errors import UserError

M = TypeVar("M", bound=BaseModel)


def filled(model: type[M], fields: Mapping[str, str], **given: object) -> M:
    """A form or a query as its model. An empty field counts as not given."""
    values = {name: fields[name].replace("\r\n", "\n") for name in model.model_fields if fields.get(name)}
    try:
        return model.model_validate({**values, **given})
    except ValidationError as error:
        raise UserError("console.check_field", name=error.errors()[0]["loc"][0]) from None
