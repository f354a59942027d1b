"""What the audit entry of a turn says of its use of a model."""

from dataclasses import asdict
from typing import Any

from audit.log import Part
from core.audience import Audience
from llm.gateway import ModelSession


def model_facts(model: ModelSession | None) -> dict[str, Any]:
    return {"tier": model.tier if model else "local", "tokens": model.tokens if model else 0}


def model_parts(model: ModelSession | None, audience: Audience) -> list[Part]:
    """The requests hold passages, names and earlier questions, so only a reader of those may read them."""
    if not (model and model.exchanges):
        return []
    return [Part("model", audience | model.shown, list(map(asdict, model.exchanges)))]
