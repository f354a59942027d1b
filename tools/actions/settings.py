"""Where approved actions go, and the limits on proposals. With none of these set, nothing leaves."""

import base64
from decimal import Decimal
from pathlib import Path
from typing import Literal

import httpx
from pydantic import Field, SecretStr, ValidationInfo, field_validator

from core.settings import Section

Security = Literal["tls", "starttls", "none"]
LOOPBACK = ("127.0.0.1", "::1", "localhost")
SHORTEST_SECRET = 24


class ActionSettings(Section):
    wait_minutes: int = Field(default=72 * 60, ge=1, le=30 * 24 * 60)
    proposal_limit: Decimal = Field(default=Decimal(100_000), gt=0)
    daily_limit: Decimal = Field(default=Decimal(250_000), gt=0)

    webhook_url: str = ""
    webhook_secret: SecretStr | None = None
    export_folder: Path | None = None

    smtp_host: str = ""
    smtp_port: int = Field(default=587, ge=1, le=65535)
    smtp_security: Security = "starttls"
    imap_host: str = ""
    imap_port: int = Field(default=993, ge=1, le=65535)
    imap_security: Security = "tls"
    mail_from: str = ""
    finance_email: str = ""
    mail_user: str = ""
    mail_password: SecretStr = SecretStr("")
    mail_token_url: str = ""
    mail_client_id: str = ""
    mail_client_secret: SecretStr = SecretStr("")
    mail_scope: str = "https://outlook.office365.com/.default"
    mail_refresh_token: SecretStr = SecretStr("")

    @property
    def finance_system(self) -> Literal["webhook", "export", "email", ""]:
        if self.webhook_url or self.export_folder:
            return "webhook" if self.webhook_url else "export"
        return "email" if self.finance_email else ""

    @field_validator("webhook_url", "mail_token_url")
    @classmethod
    def _encrypted(cls, url: str) -> str:
        try:
            parts = httpx.URL(url := url.strip())
        except httpx.InvalidURL:
            raise ValueError("it is no address of the form https://HOST:PORT/PATH") from None
        local = parts.scheme == "http" and parts.host in LOOPBACK
        if url and not (local or (parts.scheme == "https" and parts.host)):
            raise ValueError("it must start with https://")
        return url

    @field_validator("webhook_secret")
    @classmethod
    def _strong(cls, secret: SecretStr | None, given: ValidationInfo) -> SecretStr | None:
        encoded = secret.get_secret_value().removeprefix("whsec_") if secret else ""
        if given.data.get("webhook_url") and len(base64.b64decode(f"{encoded}==")) < SHORTEST_SECRET:
            raise ValueError("a webhook needs a secret: make one with `openssl rand -base64 32`")
        return secret

    @field_validator("smtp_security", "imap_security")
    @classmethod
    def _clear_only_locally(cls, security: Security, given: ValidationInfo) -> Security:
        host = given.data.get(str(given.field_name).replace("security", "host"))
        if security == "none" and host and host not in LOOPBACK:
            raise ValueError("only a server on this machine may be reached without encryption")
        return security

    @field_validator("mail_token_url")
    @classmethod
    def _for_a_mailbox(cls, url: str, given: ValidationInfo) -> str:
        if url and not given.data.get("mail_user"):
            raise ValueError("a token needs the mailbox's address in ASKFIN_MAIL_USER")
        return url

    @field_validator("mail_client_id", "mail_client_secret")
    @classmethod
    def _with_a_token_url(cls, value: str | SecretStr, given: ValidationInfo) -> str | SecretStr:
        if bool(value) != bool(given.data.get("mail_token_url")):
            raise ValueError("it goes together with ASKFIN_MAIL_TOKEN_URL")
        return value

    @field_validator("mail_from")
    @classmethod
    def _an_address(cls, address: str, given: ValidationInfo) -> str:
        if given.data.get("smtp_host") and "@" not in address:
            raise ValueError("mail needs the address that it comes from")
        return address

    @field_validator("finance_email")
    @classmethod
    def _with_a_mail_server(cls, address: str, given: ValidationInfo) -> str:
        if address and not ("@" in address and given.data.get("smtp_host")):
            raise ValueError("it must be an address, and needs ASKFIN_SMTP_HOST")
        return address
