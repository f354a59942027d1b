"""Which model is used, and how much of it."""

from pydantic import Field, HttpUrl, SecretStr, ValidationInfo, field_validator

from core.settings import Section


class ModelSettings(Section):
    model: str | None = None
    model_large: str | None = None
    model_embeddings: str | None = None
    model_url: HttpUrl | None = Field(default=None, validate_default=True)
    model_key: SecretStr = SecretStr("none")  # never empty, or the client would look for OPENAI_API_KEY
    model_azure_version: str | None = None
    model_timeout: float = Field(default=15, gt=0)
    model_turn_calls: int = Field(default=6, ge=1)
    model_turn_tokens: int = Field(default=16_000, ge=1)
    model_daily_tokens: int = Field(default=2_000_000, ge=1)

    @field_validator("model_url")
    @classmethod
    def _named_outright(cls, url: HttpUrl | None, info: ValidationInfo) -> HttpUrl | None:
        """With no address the client would choose one from the environment, or OpenAI itself."""
        if url is None and any(info.data.values()):
            raise ValueError("a model needs its address, such as http://127.0.0.1:11434/v1")
        return url
