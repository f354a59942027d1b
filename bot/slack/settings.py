"""How this installation reaches Slack."""

from typing import Self

from pydantic import Field, SecretStr, field_validator

from core.errors import UserError
from core.settings import Section


def revealed(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


class SlackSettings(Section):
    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_finance_channel: str | None = Field(default=None, pattern=r"^[CG][A-Z0-9]+$")
    slack_api_url: str = Field(default="https://slack.com/api/", pattern=r"^https?://.+/$")

    @field_validator("slack_bot_token", "slack_app_token", "slack_signing_secret")
    @classmethod
    def _as_copied(cls, secret: SecretStr | None) -> SecretStr | None:
        """A file of secrets often adds a line break, and the error for a bad header quotes the token."""
        text = (revealed(secret) or "").strip()
        if not (text.isascii() and text.isprintable()):
            raise ValueError("it holds a character that Slack never uses, so copy it again")
        return SecretStr(text) if text else None

    def if_configured(self) -> Self | None:
        """None where Slack is not wanted. Half a configuration is an error, or nobody would be answered."""
        can_receive = self.slack_app_token or self.slack_signing_secret
        if self.slack_bot_token and not can_receive:
            raise UserError("slack.no_way_in")
        if can_receive and not self.slack_bot_token:
            raise UserError("slack.no_bot_token")
        return self if can_receive else None
