"""Settings for the language model: its address, its method of structured output and its limits."""

from typing import Any, Literal

from pydantic import Field, HttpUrl, Json, SecretStr, ValidationInfo, field_validator

from core.settings import Section

Tier = Literal["local", "small", "large"]
Method = Literal["json_schema", "json_mode", "function_calling"]


class ModelSettings(Section):
    model: str | None = None
    model_large: str | None = None
    model_embeddings: str | None = None
    model_url: HttpUrl | None = Field(default=None, validate_default=True)
    model_key: SecretStr = SecretStr("none")  # never empty, or the client would look for OPENAI_API_KEY
    model_azure_version: str | None = None
    model_method: Method = "json_schema"
    model_reply_tokens: int = Field(default=8_000, ge=1)
    """A reasoning model's thinking counts too."""
    model_extra_body: Json[dict[str, Any]] = Field(default="{}", validate_default=True)
    model_embedding_batch: int = Field(default=64, ge=1)
    model_timeout: float = Field(default=60, gt=0)
    model_concurrency: int = Field(default=64, ge=1, le=256)
    model_turn_calls: int = Field(default=4, ge=1)
    model_turn_tokens: int = Field(default=60_000, ge=1)
    model_daily_tokens: int = Field(default=20_000_000, ge=1)

    @field_validator("model_url")
    @classmethod
    def _named_outright(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        """With no address the client would choose one from the environment, or OpenAI itself."""
        if url is None and any(info.data.values()):
            raise ValueError("a model needs its address, such as http://127.0.0.1:11434/v1")
        return url

    @property
    def models(self) -> dict[Tier, str]:
        """In the order in which they are asked."""
        named: dict[Tier, str | None] = {"small": self.model, "large": self.model_large}
        return {tier: name for tier, name in named.items() if name}

    @property
    def waiting_turns(self) -> int:
        """How many turns may wait for a model at once. A channel has that many threads more than it needs."""
        return self.model_concurrency if self.models else 0
